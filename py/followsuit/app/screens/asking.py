"""The note, the question and its answers, stacked above the hand."""

from followsuit.core.scene import Offer, Scene
from followsuit.core.state import AnyView

from ..coach import Note
from ..nodes import Child, Node, el
from ..sitting import Sitting
from ..texts import Bar, Learn, Table
from .auction import short_form
from .parts import Voice, button, icon, pip, token

_FEW_OFFERS = 5


def asking(say: Voice, sitting: Sitting, view: AnyView, scene: Scene) -> Node:
    if not sitting.may_move:
        return el("div ask", _note(say, sitting.note))
    prompt = el("p prompt", say(scene.prompt)) if scene.prompt and not sitting.note else None
    offers = [_offer(say, sitting, view, scene, offer) for offer in scene.offers]
    if giving := scene.giving:
        is_short = len(sitting.selected) < giving.cards
        disabled = "true" if is_short else None
        offers.append(
            button("offer primary", "continue", say(giving.confirm), aria_disabled=disabled)
        )
    if scene.auction and offers:
        box = el("input sr", type="checkbox", name="explain", checked=sitting.explaining)
        explain = el("label switch", box, say(Table.explain), title=say(Table.explain_help))
        return el("div ask", _note(say, sitting.note), el("div offers box", offers, explain))
    kind = f"div offers of-{len(offers)}{' many' * (len(offers) > _FEW_OFFERS)}"
    return el(
        "div ask",
        _note(say, sitting.note),
        prompt,
        _switch(say, sitting, scene),
        el(kind, offers) if offers else None,
    )


def _note(say: Voice, note: Note | None) -> Node:
    """The live region stays in the page, so that a screen reader hears it fill."""
    if note is None:
        return el("div note-place", role="status")
    words = el(
        "p",
        el("strong", f"{say(note.title)}. ") if note.title else None,
        " ".join(map(say, note.lines)),
    )
    close = button("plain", "dismiss-note", icon("close"), aria_label=say(Bar.close))
    terms = button("plain", "terms", icon("guide"), aria_label=say(Learn.terms))
    tools = el("div note-tools", close, terms if note.title and note.lines else None)
    shown = el(f"div note {note.kind.partition(' ')[0]}", words, tools, key=note.kind)
    return el("div note-place", shown, role="status")


def _switch(say: Voice, sitting: Sitting, scene: Scene) -> Node | None:
    if (switch := scene.switch) is None:
        return None
    box = el(
        "input",
        type="checkbox",
        name="switch",
        checked=sitting.switched or switch.forced,
        disabled=switch.forced,
    )
    return el("label switch", box, say(switch.label))


def _offer(say: Voice, sitting: Sitting, view: AnyView, scene: Scene, offer: Offer) -> Node:
    switch, move = scene.switch, offer.move
    if switch and offer.suit and (sitting.switched or switch.forced):
        move += switch.suffix
    is_hinted = bool(sitting.note and move in sitting.note.moves)
    content: Child = [pip(offer.suit), el("span", say(offer.label))]
    if offer.token or offer.short:
        content = token(say, offer.token) if offer.token else short_form(say, offer)
    return el(
        f"button offer{' quiet' * offer.quiet}{' hinted' * is_hinted}",
        content,
        key=offer.move,
        type="button",
        data_move=move,
        aria_label=say(offer.label) if offer.token or offer.short else None,
        aria_disabled=None if move in view.moves else "true",
    )
