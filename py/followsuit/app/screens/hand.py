"""What the person can tap: the cards in hand, and the bids on offer."""

from followsuit.core.cards import Card
from followsuit.core.scene import Offer, Scene
from followsuit.core.state import AnyView

from ..coach import Note
from ..nodes import Node, el, flag
from ..sitting import Sitting, Slot, arranged
from ..texts import Bar, Table
from .parts import Voice, button, face, icon, pip
from .seats import slot_classes


def hand(say: Voice, sitting: Sitting, view: AnyView, scene: Scene) -> Node:
    cards = arranged(view.hand, view.board.ranking)
    legal = view.moves if sitting.may_move else ()
    choosing = any(str(card) in legal for card in cards)
    buttons = [
        _card(say, sitting, scene, card, Slot(place, len(cards)), str(card) in legal)
        for place, card in enumerate(cards)
    ]
    kind = f"div hand{' choosing' * choosing}"
    return el(kind, buttons, key=f"hand {view.round}", role="group", aria_label=say(Table.hand))


def _card(
    say: Voice, sitting: Sitting, scene: Scene, card: Card, slot: Slot, is_legal: bool
) -> Node:
    move = str(card)
    mark = next((mark for mark in scene.marks if mark.card == card), None)
    is_hinted = bool(sitting.note and move in sitting.note.moves)
    return el(
        f"button card {slot_classes(slot)}{' hinted' * is_hinted}",
        face(card),
        el("span mark", say(mark.short)) if mark else None,
        key=move,
        type="button",
        data_move=move,
        aria_label=say(Table.marked(card=card, mark=mark.spoken) if mark else card.spoken()),
        aria_disabled=None if is_legal else "true",
        aria_pressed=flag(move in sitting.selected) if scene.giving else None,
    )


def asking(say: Voice, sitting: Sitting, view: AnyView, scene: Scene) -> Node:
    """The note, the question and its answers, stacked above the hand."""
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
    kind = f"div offers of-{len(offers)}"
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
    return el(
        "div note-place", el(f"div note {note.kind.partition(' ')[0]}", words, close), role="status"
    )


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
    return el(
        f"button offer{' quiet' * offer.quiet}{' hinted' * is_hinted}",
        pip(offer.suit),
        say(offer.label),
        key=offer.move,
        type="button",
        data_move=move,
        aria_disabled=None if move in view.moves else "true",
    )
