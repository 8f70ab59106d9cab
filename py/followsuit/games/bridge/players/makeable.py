"""What can be made with every hand face up. c/makeable.h solves it."""

import struct
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise, product
from typing import NamedTuple

from followsuit.core.cards import Card, Cards, without
from followsuit.core.thinking import Thinking
from followsuit.core.tricks import Play, Plays, Ranking
from followsuit.players.kernel.table import plain_number

from ..auction import STRAINS, Contract, suit_of
from ..par import Makeable
from .forecast import PIPELINE, mask_of
from .tells import suit_number

_POSITION = struct.Struct("<4Q7i4x")
_SOLVED = [*product(("NT", "C", "D", "H", "S"), (3, 1, 0, 2))]
"""Strains and declarers. Partners mostly make the same, so one's result is a guess at the next."""


class Slip(NamedTuple):
    """A card at which a trick changed hands."""

    place: int
    """In the play, from 0 for the opening lead."""
    seat: int
    """The hand that it came from, which may be dummy."""
    card: Card
    before: int
    """Declarer's tricks in all, with the best play on both sides."""
    after: int

    @property
    def cost(self) -> int:
        return abs(self.after - self.before)


class OpenHands(NamedTuple):
    hands: tuple[Cards, ...]
    ranking: Ranking
    declarer: int
    turn: int
    trick: Plays = ()
    taken: int = 0
    """By North and South."""

    @classmethod
    def at_the_lead(cls, hands: Sequence[Cards], strain: str, declarer: int) -> "OpenHands":
        if [*map(len, hands)] != [13] * 4 or len({card for hand in hands for card in hand}) != 52:
            raise ValueError("A deal is four hands of 13 cards, with no card twice.")
        return cls(tuple(hands), Ranking(suit_of(strain)), declarer, (declarer + 1) % 4)

    @property
    def playable(self) -> Cards:
        return self.ranking.playable(self.hands[self.turn], self.trick)

    def after(self, card: Card) -> "OpenHands":
        if card not in self.playable:
            raise ValueError(f"{card} cannot be played here.")
        hands = tuple(without(hand, card) if card in hand else hand for hand in self.hands)
        trick = (*self.trick, Play(self.turn, card))
        if len(trick) < 4:
            return self._replace(hands=hands, trick=trick, turn=(self.turn + 1) % 4)
        winner = self.ranking.winning(trick).seat
        taken = self.taken if winner % 2 else self.taken + 1
        return self._replace(hands=hands, trick=(), turn=winner, taken=taken)

    def packed(self) -> bytes:
        size = len(self.trick)
        trick = [plain_number(str(play.card)) for play in self.trick] + [0] * (3 - size)
        terms = suit_number(self.ranking.trump), (self.turn - size) % 4, *trick, size, self.taken
        return _POSITION.pack(*map(mask_of, self.hands), *terms)


def makeable(hands: Sequence[Cards]) -> Thinking[Makeable]:
    """Of a whole deal, from South clockwise."""
    tricks = yield from solved([OpenHands.at_the_lead(hands, *each) for each in _SOLVED])
    found = dict(zip(_SOLVED, tricks, strict=True))
    return {(seat, strain): found[strain, seat] for seat, strain in product(range(4), STRAINS)}


def slips(hands: Sequence[Cards], contract: Contract, play: Sequence[Card]) -> Thinking[list[Slip]]:
    """Of a whole deal, and as much of its play as is known."""
    positions = _positions(hands, contract, play)
    # From the end, since what the solver learns of an ending shortens the search before it.
    tricks = (yield from solved(positions[::-1]))[::-1]
    return [
        Slip(place, positions[place].turn, play[place], before, after)
        for place, (before, after) in enumerate(pairwise(tricks))
        if before != after
    ]


def card_results(
    hands: Sequence[Cards], contract: Contract, play: Sequence[Card]
) -> Thinking[list[dict[Card, int]]]:
    """At each place in the play, declarer's tricks in all after each card that was legal."""
    turns = _positions(hands, contract, play)[:-1]
    tried: list[OpenHands] = []
    for at in reversed(turns):
        tried += map(at.after, at.playable)
        yield
    tricks = iter((yield from solved(tried)))
    return [{card: next(tricks) for card in at.playable} for at in reversed(turns)][::-1]


def _positions(hands: Sequence[Cards], contract: Contract, play: Iterable[Card]) -> list[OpenHands]:
    start = OpenHands.at_the_lead(hands, contract.strain, contract.declarer)
    return [*accumulate(play, OpenHands.after, initial=start)]


def solved(positions: Sequence[OpenHands]) -> Thinking[list[int]]:
    """Declarer's tricks in all."""
    if not positions:
        return []
    question = struct.pack("<q", len(positions))
    for at in positions:
        question += at.packed()
        yield
    answer = yield from PIPELINE.asking("solve_positions", question, "solve_more")
    return [
        13 - tricks if at.declarer % 2 else tricks
        for at, tricks in zip(positions, answer, strict=True)
    ]
