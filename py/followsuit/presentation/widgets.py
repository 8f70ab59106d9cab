"""Small pieces that every screen uses. The pictures are symbols in the page's sprite."""

from collections.abc import Mapping
from functools import cache
from typing import Literal

from followsuit.core.cards import Card, Suit
from followsuit.core.seats import ANIMALS, Animal

from .nodes import Child, Node, el
from .scene import Mark, Offer, Tally, Token
from .translator import Translator

_VERDICTS = {"done": "done", "failed": "close"}
_MOST_MARKS = 4


@cache
def picture(kind: str, symbol: str, box: str, card: str | None = None) -> Node:
    """`card` is the one that it shows, by which a tap on the coach's words finds it."""
    drawing = el("use", href=f"#{symbol}")
    return el(f"svg {kind}", drawing, viewBox=box, aria_hidden="true", data_card=card)


def face(card: Card) -> Node:
    return picture("face", f"card-{card}", "0 0 100 140", str(card))


def back() -> Node:
    return picture("face", "back", "0 0 100 140")


def corner(card: Card) -> Node:
    return picture("corner", f"index-{card}", "0 0 32 58", str(card))


def rank(card: Card) -> Node:
    return picture("rank", f"index-{card}", "1 3 30 32", str(card))


def pip(suit: Suit | None) -> Node | None:
    return picture(f"pip suit-{suit}", f"suit-{suit}", "-12 -12 24 24") if suit else None


def token(say: Translator, shown: Token) -> Node:
    card = shown.card
    return el(
        f"span token {shown.kind}",
        el("span value", rank(card), pip(card.suit) if card.suit.is_ranked else None),
        el("small", say(shown.mark)) if shown.mark else None,
        icon(_VERDICTS[shown.kind]) if shown.kind in _VERDICTS else None,
        key=f"{card} {shown.kind in ('signal', 'spent')}",
        role="img",
        aria_label=say(shown.spoken),
    )


def mark(say: Translator, shown: Mark | None) -> Node | None:
    return el("span mark", pip(shown.suit) or say(shown.short)) if shown else None


def tally(say: Translator, shown: Tally) -> Node:
    taken = shown.taken
    count = el("b", str(taken), key=str(taken))
    pile = el(
        f"span {'points' if shown.suit else 'pile'}{' empty' * (not taken)}", pip(shown.suit), count
    )
    goal = None if shown.needed is None else _goal(taken, shown.needed)
    return el("span tally", pile, goal, role="img", aria_label=say(shown.spoken))


def _goal(taken: int, needed: int) -> Node | None:
    """Marks while they can be taken in at a glance, and then the number."""
    if max(taken, needed) > _MOST_MARKS:
        return el("span needed", icon("flag"), str(needed))
    kinds = ["won"] * min(taken, needed) + [""] * (needed - taken) + ["over"] * (taken - needed)
    return el("span marks", [el(f"i {kind}") for kind in kinds]) if kinds else None


def animal(name: Animal | Literal["you"]) -> Node:
    return picture(f"animal {name}", f"animal-{name}", "0 0 64 64")


def seat_face(say: Translator, seat: int, seats: int) -> Node:
    return animal("you" if seat == say.viewer else ANIMALS[seats][seat])


def icon(name: str) -> Node:
    return picture("icon", f"icon-{name}", "0 0 24 24")


def button(kind: str, action: str, *content: Child | str, **attributes: str | bool | None) -> Node:
    key = f"{action} {attributes.get('data_slot') or ''}"
    return el(f"button {kind}", *content, key=key, type="button", data_action=action, **attributes)


def file_button(name: str, label: str, kind: str = "second", takes_several: bool = False) -> Node:
    field = el("input sr", type="file", name=name, multiple=takes_several)
    return el(f"label file {kind}", field, label)


def unseen(text: str) -> Node:
    """For screen readers."""
    return el("span sr", text)


def short_form(say: Translator, offer: Offer) -> Child:
    if offer.short:
        short = offer.short if isinstance(offer.short, str) else say(offer.short)
        return [el("span", short), pip(offer.suit)]
    return el("span", say(offer.label))


def radios(
    name: str, label: str, options: Mapping[str, str], chosen: str, help: str | None = None
) -> Node:
    """`options` are the words for each value."""
    choices = [
        el(
            "label option",
            el("input sr", type="radio", name=name, value=value, checked=value == chosen),
            words,
            data_option=f"{name} {value}",
        )
        for value, words in options.items()
    ]
    under = el("p help", help) if help else None
    return el("fieldset", el("legend", label), el("div options", choices), under, key=name)


def toggle(name: str, label: str, is_on: bool, help: str | None = None) -> Node:
    words = el("span words", el("b", label), el("small", help) if help else None)
    box = el("input", type="checkbox", role="switch", name=name, checked=is_on)
    return el("label toggle", words, box, key=name)
