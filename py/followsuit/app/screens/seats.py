"""The seats, with their cards face down or face up."""

from itertools import groupby

from followsuit.core.cards import Card, Cards
from followsuit.core.scene import PLACES, SeatScene, seat_name
from followsuit.core.state import AnyView
from followsuit.core.text import Message

from ..nodes import Child, Node, el
from ..texts import Study, Table
from .parts import Voice, corner, pip, token, unseen


def seat(
    say: Voice,
    view: AnyView,
    number: int,
    shown: SeatScene,
    cards: Child,
    *,
    deals: bool,
    to_move: bool,
) -> Node:
    board, side = view.board, view.rules.side_of(0)
    plate = el(
        "div plate",
        el("span name", say(seat_name(number, board.seats))),
        el("span role", say(Table.partner)) if side == (0, number) else None,
        el("span dealer", say(Table.dealer_short), role="img", aria_label=say(Table.dealer))
        if deals
        else None,
        el("span tally", shown.tally.short, role="img", aria_label=say(shown.tally.spoken))
        if shown.tally
        else None,
        unseen(say(Table.to_move)) if to_move else None,
    )
    badge = el("span badge", pip(shown.badge_suit), say(shown.badge)) if shown.badge else None
    said = el("span said", say(shown.said), key=say(shown.said)) if shown.said else None
    tokens = [token(say, each) for each in shown.tokens]
    place = PLACES[board.seats][number]
    return el(
        f"div seat {place}{' to-move' * to_move}{' out' * (number in board.sitting_out)}",
        cards,
        plate,
        el("div tags", _shown(say, shown.shown), badge, said, tokens),
        key=place,
    )


def _shown(say: Voice, card: Card | None) -> Node | None:
    return (
        el("span shown", corner(card), role="img", aria_label=say(card.spoken())) if card else None
    )


def face_down(count: int) -> Node:
    return el(f"div backs n{count}", [el("i")] * count, aria_hidden="true")


def face_up(say: Voice, name: Message, hand: Cards, marked: str | None) -> Node:
    cards = [_mini(say, card, str(card) == marked) for card in hand]
    return el("div minis", cards, role="group", aria_label=say(Study.hand_of(seat=name)))


def in_columns(say: Voice, name: Message, hand: Cards) -> Node:
    """A column for each suit, as a dummy is laid out."""
    columns = [
        el("div suit", [_mini(say, card, False) for card in cards], key=suit)
        for suit, cards in groupby(hand, lambda card: card.suit)
    ]
    return el("div columns", columns, role="group", aria_label=say(Study.hand_of(seat=name)))


def _mini(say: Voice, card: Card, is_marked: bool) -> Node:
    kind = f"span mini{' marked' * is_marked}"
    return el(kind, corner(card), key=str(card), role="img", aria_label=say(card.spoken()))
