"""A round part way through its telling, with a blank for each card that the asker has not seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any, NamedTuple

from followsuit.core.cards import CARDS, Card, Cards, without
from followsuit.core.round import Board, Holding, Round
from followsuit.core.rules import Rules, Scores
from followsuit.core.state import view_of
from followsuit.core.view import AnyView, seen_by

from .position import Position

BLANK = CARDS["1C"]


class Due(Enum):
    """What the next entry is."""

    MOVE = auto()
    SHOWN = auto()
    """A card of a hand that is laid face up."""
    DRAWN = auto()
    """A card that has come into the asker's hand."""
    NOTHING = auto()


class Showing(NamedTuple):
    """A move that waits for the hand that it turns face up."""

    move: str
    seat: int
    cards: Cards = ()


@dataclass(frozen=True, eq=False)
class Stage:
    position: Position
    """Its entries are those made so far."""
    scores: Scores
    round: Round[Any]
    showing: Showing | None = None

    @property
    def rules(self) -> Rules[Any]:
        return self.position.rules

    @property
    def board(self) -> Board:
        board: Board = self.round.board
        return board

    @property
    def holding(self) -> Holding:
        return self.round.holdings[self.position.seat]

    @property
    def hand_on_turn(self) -> Cards:
        return self.round.holdings[self.board.on_turn].hand

    @property
    def due(self) -> Due:
        if self.board.turn is None or self.rules.is_formality(self.board):
            return Due.NOTHING
        if self.showing:
            return Due.SHOWN
        return Due.DRAWN if BLANK in self.holding.hand else Due.MOVE

    @property
    def is_askers_choice(self) -> bool:
        return self.due is Due.MOVE and self.rules.decider(self.board) == self.position.seat

    @cached_property
    def is_card_due(self) -> bool:
        if self.due is not Due.MOVE:
            return self.due is not Due.NOTHING
        return any(map(self.rules.card_in, self.moves_with(self.rules.deck()[:1])[:1]))

    def moves_with(self, hand: Cards) -> tuple[str, ...]:
        return self.rules.legal_moves(self.board, hand)

    @cached_property
    def moves(self) -> tuple[str, ...]:
        """Of a hand that is not known, those that any one card would allow."""
        if BLANK not in self.hand_on_turn:
            return self.moves_with(seen_by(self.rules, self.round, self.board.on_turn).hand)
        moves = (move for card in self.rules.deck() for move in self.moves_with((card,)))
        return tuple(dict.fromkeys(moves))

    @cached_property
    def view(self) -> AnyView:
        told, moves = self.position, self.moves if self.is_askers_choice else ()
        return view_of(told.rules, self.round, told.seat, told.round, self.scores, moves)


def is_gift(stages: Sequence[Stage], place: int) -> bool:
    """Whether the entry made at that stage was a card that the asker laid face down."""
    return stages[place + 1].holding.given != stages[place].holding.given


def known(cards: Cards) -> Cards:
    return tuple(card for card in cards if card != BLANK)


def with_card(hand: Cards, card: Card) -> Cards:
    """The hand turns out to hold it. It comes last."""
    return (*without(hand, card if card in hand else BLANK), card)


def with_hand(round: Round[Any], seat: int, hand: Cards) -> Round[Any]:
    return round.holding(seat, round.holdings[seat]._replace(hand=hand))
