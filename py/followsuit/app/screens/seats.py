"""The seats, and the middle of the table between them."""

from followsuit.core.cards import Card, Cards
from followsuit.core.round import Board
from followsuit.core.scene import Centre, Fact, SeatScene, seat_name
from followsuit.core.tricks import Play, Plays

from ..nodes import Child, Node, el
from ..sitting import Slot
from ..texts import Study, Table
from .parts import Voice, back, corner, face, pip, unseen

PLACES = ("south", "west", "north", "east")


def seat(
    say: Voice,
    number: int,
    shown: SeatScene,
    cards: Child,
    *,
    deals: bool,
    to_move: bool,
    is_out: bool,
    is_partner: bool,
) -> Node:
    plate = el(
        "div plate",
        el("span name", say(seat_name(number))),
        el("span role", say(Table.partner)) if is_partner else None,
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
    kind = f"div seat {PLACES[number]}{' to-move' * to_move}{' out' * is_out}"
    return el(
        kind,
        cards,
        plate,
        el("div tags", _shown(say, shown.shown), badge, said),
        key=PLACES[number],
    )


def _shown(say: Voice, card: Card | None) -> Node | None:
    return (
        el("span shown", corner(card), role="img", aria_label=say(card.spoken())) if card else None
    )


def face_down(count: int) -> Node:
    return el(f"div backs n{count}", [el("i")] * count, aria_hidden="true")


def face_up(say: Voice, number: int, hand: Cards, marked: str | None) -> Node:
    cards = [
        el(
            f"span mini{' marked' * (str(card) == marked)}",
            corner(card),
            key=str(card),
            role="img",
            aria_label=say(card.spoken()),
        )
        for card in hand
    ]
    return el(
        "div minis", cards, role="group", aria_label=say(Study.hand_of(seat=seat_name(number)))
    )


def facts(say: Voice, shown: list[Fact]) -> Node:
    rows = [
        el(
            "div fact",
            el("dt", say(fact.label)),
            el("dd", pip(fact.suit), say(fact.value)),
            key=fact.label.key,
        )
        for fact in shown
    ]
    return el("dl facts", rows)


def trick(
    say: Voice, plays: Plays, winner: int | None, sweeping: bool = False, slot: Slot | None = None
) -> Node:
    to = f" to-{PLACES[winner]}" if sweeping and winner is not None else ""
    cards = [_played(say, play, play.seat == winner, slot) for play in plays]
    return el(f"div trick{to}", cards, role="group", aria_label=say(Table.trick))


def _played(say: Voice, play: Play, wins: bool, slot: Slot | None) -> Node:
    origin = f" {slot_classes(slot)}" if slot and play.seat == 0 else ""
    label = say(Table.card_by(seat=seat_name(play.seat), card=play.card))
    kind = f"div played by-{PLACES[play.seat]}{origin}{' winner' * wins}"
    return el(kind, face(play.card), key=str(play.card), role="img", aria_label=label)


def slot_classes(slot: Slot) -> str:
    return f"i{slot.place} n{slot.of}"


def centre(say: Voice, shown: Centre, board: Board) -> Node:
    if shown.face_up:
        card = el("div kitty", face(shown.card), role="img", aria_label=say(shown.card.spoken()))
    else:
        card = el("div kitty", back())
    return el(
        f"div centre dealt-by-{PLACES[board.dealer]}", card, el("p caption", say(shown.caption))
    )
