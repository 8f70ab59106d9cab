"""A seat: its face, its name, its tricks and whatever it shows."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from followsuit.core.cards import SUITS, Card, Cards, Suit
from followsuit.core.messages import Message
from followsuit.core.tricks import Ranking
from followsuit.core.view import AnyView
from followsuit.presentation.nodes import Node, el
from followsuit.presentation.scene import Offer, SeatScene, Token
from followsuit.presentation.translator import BRIEF, Translator
from followsuit.presentation.widgets import pip, rank, seat_face, short_form, tally, token, unseen

from ..texts import Study, Table

Mood = Literal["calm", "to-move", "glad", "glad spotlit", "sad"]

_MOST_BACKS, _WHOLE_HAND = 7, 13


class Sitter(NamedTuple):
    number: int
    shown: SeatScene
    mood: Mood
    deals: bool
    face_up: Node | None = None


def side_of(view: AnyView, number: int) -> str:
    """As far as the view knows."""
    allies, opponents = view.sides
    return "ours" if number in (view.seat, *allies) else "theirs" if number in opponents else ""


def seat(say: Translator, view: AnyView, sitter: Sitter) -> Node:
    (number, shown, mood, deals, face_up), board = sitter, view.board
    is_own, place = number == say.viewer, say.place_of(number, board.seats)
    is_partner = not is_own and {say.viewer, number} == {view.seat, *view.sides.allies}
    dealer = el("span dealer", say(Table.dealer_short), role="img", aria_label=say(Table.dealer))
    held = 0 if is_own or face_up or shown.hand else view.hand_sizes[number]
    face = seat_face(say, number, board.seats)
    portrait = el("div portrait", _backs(held), face, dealer if deals else None)
    has_begun = shown.tally and (shown.tally.taken or not shown.said)
    name, brief = say.name_of(number, board.seats), say.name_of(number, board.seats, BRIEF)
    plate = el(
        "div plate",
        el("span name", name),
        el("span brief", brief, aria_hidden="true") if face_up and brief != name else None,
        el("span role", say(Table.partner)) if is_partner else None,
        tally(say, shown.tally) if shown.tally and has_begun else None,
        unseen(say(Table.to_move)) if mood == "to-move" else None,
    )
    badge = el("span badge", pip(shown.badge_suit), say(shown.badge)) if shown.badge else None
    known = [Token(card, card.spoken()) for card in shown.shown]
    is_out = number in board.sitting_out and number != board.turn
    tokens = [token(say, each) for each in (*known, *shown.tokens)]
    tags = el("div tags", _said(say, shown.said) if shown.said else badge, tokens)
    kind = f"div seat {place} {side_of(view, number)} {mood}{' out' * is_out}"
    haul = None if face_up else _haul(say, shown.haul, board.ranking)
    return el(kind, portrait, plate, tags, haul, face_up, key=place)


def _haul(say: Translator, cards: Cards, ranking: Ranking) -> Node | None:
    lines = suit_lines(say, cards, ranking)
    return el("div haul", lines, role="group", aria_label=say(Table.haul)) if cards else None


def _said(say: Translator, said: Message | Offer) -> Node:
    if isinstance(said, Offer):
        words = say(said.label)
        return el("span said", short_form(say, said), key=words, role="img", aria_label=words)
    return el("span said", say(said), key=say(said))


def _backs(count: int) -> Node:
    count = min(count, _MOST_BACKS)
    return el(f"div backs n{count}", [el(f"i i{place}") for place in range(count)])


def holding(
    say: Translator,
    name: Message,
    hand: Cards,
    ranking: Ranking,
    marked: Card | None = None,
    flagged: Collection[Card] = (),
) -> Node:
    lines = suit_lines(say, hand, ranking, marked, flagged)
    kind = "div holding whole" if len(hand) >= _WHOLE_HAND else "div holding"
    return el(kind, lines, role="group", aria_label=say(Study.hand_of(seat=name)))


def suit_lines(
    say: Translator,
    hand: Cards,
    ranking: Ranking,
    marked: Card | None = None,
    flagged: Collection[Card] = (),
) -> list[Node]:
    """In the order of a newspaper's Bridge column."""

    def line(suit: Suit) -> Node:
        ranks = [
            el(
                f"span mini{' ten' * (card.rank == 10)}{' marked' * (card == marked)}",
                rank(card),
                pip(card.suit) if card.suit != suit and card.suit.is_ranked else None,
                key=str(card),
                data_flag=card in flagged,
                role="img",
                aria_label=say(card.spoken()),
            )
            for card in reversed(ranking.of_suit(hand, suit))
        ]
        heading = pip(suit) if suit.is_ranked else None
        return el(f"div suit{' void' * (not ranks)}", heading, ranks, key=suit)

    own_suits = sorted({*map(ranking.suit_of, hand)} - {*SUITS})
    return [*map(line, (*own_suits, *reversed(SUITS)) if hand else ())]
