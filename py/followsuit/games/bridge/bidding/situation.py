"""An auction as the next player to call sees it."""

from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from ..auction import (
    BIDS,
    DOUBLE,
    PASS,
    RANK,
    REDOUBLE,
    Calls,
    Contract,
    Conventions,
    contract_of,
    strain_of,
)
from ..scoring import GAME, trick_score
from .hands import SUITS, Hand, Picture

GAME_POINTS = 25
_USUAL_SPREAD = 5
_TO_PLAY = {"", "game", "slam", "competes", "sacrifice", "preference", "reply", "off_book", "stops"}
_TO_PLAY |= {"preempt", "weak_two", "raise_preempt", "completes", "super_accept", "slam_try"}
_TO_PLAY |= {"quantitative", "jump_shift", "reverse", "major_minor", "penalty", "escapes"}


class Force(StrEnum):
    NONE = ""
    SIGN_OFF = "."
    INVITES = "?"
    ONE_ROUND = "!"
    TO_GAME = "!!"


class Meaning(NamedTuple):
    picture: Picture = Picture()
    name: str = ""
    """Of a convention or a purpose, as in `texts.Shows`."""
    force: Force = Force.NONE

    @property
    def is_artificial(self) -> bool:
        """Any name is, until it is listed as an offer to play, so a new one cannot be left in."""
        return self.name not in _TO_PLAY

    @property
    def is_forcing(self) -> bool:
        return self.force in (Force.ONE_ROUND, Force.TO_GAME)


class Said(NamedTuple):
    """A call in the book's notation."""

    strain: str
    """A suit, N, or else P, X or R."""
    level: int
    jump: int
    is_ours: bool


_LETTERS = {PASS: "P", DOUBLE: "X", REDOUBLE: "R"}
_STRAINS = "CDHSN"


class Situation:
    """Seats are counted from the dealer."""

    def __init__(
        self,
        conventions: Conventions = (),
        calls: Calls = (),
        meanings: tuple[Meaning, ...] = (),
        pictures: tuple[Picture, ...] = (Picture(),) * 4,
    ) -> None:
        self.conventions, self.calls, self.meanings = conventions, calls, meanings
        self.mine, self.left, self.partner, self.right = self._pictures = pictures
        self.contract: Contract | None = contract_of(calls, 0)
        self.asked = meanings[-2] if len(calls) > 1 else Meaning()
        """What partner's last call meant."""
        self.is_ours = bool(self.contract and self.contract.declarer % 2 == len(calls) % 2)
        self.is_game = bool(self.contract and trick_score(self.contract) >= GAME)
        self._last_bid = max((at for at, call in enumerate(calls) if call in RANK), default=None)
        self._rank = -1 if self._last_bid is None else RANK[calls[self._last_bid]]
        self.bids = BIDS[self._rank + 1 :]
        doubling = self.contract.doubling if self.contract else 0
        raises = {(False, 1): (DOUBLE,), (True, 2): (REDOUBLE,)}.get((self.is_ours, doubling), ())
        self.legal = (PASS, *raises, *self.bids)
        self._counted: tuple[Hand, str, int] | None = None

    def after(self, call: str, meaning: Meaning) -> "Situation":
        pictures = (*self._pictures[1:], self.mine.and_then(meaning.picture))
        return Situation(self.conventions, (*self.calls, call), (*self.meanings, meaning), pictures)

    def picture_of(self, place: int) -> Picture:
        """Of whoever calls at that place, from all their calls."""
        return self._pictures[(place - len(self.calls)) % 4]

    @cached_property
    def their_suits(self) -> list[str]:
        named = {call[5:] for call in self.calls[::-2]}
        return [
            suit
            for suit in SUITS
            if max(self.left.least(suit), self.right.least(suit)) >= (3 if suit in named else 5)
            and self.partner.least(suit) < 5
        ]

    @cached_property
    def agreed(self) -> str | None:
        """The suit in which both of us have shown length, eight cards in all. A major first."""
        for suit in reversed(SUITS):
            lengths = self.mine.least(suit), self.partner.least(suit)
            if min(lengths) >= 2 and sum(lengths) >= 8 - (min(lengths) > 2 and suit in "HS"):
                return suit
        return None

    @cached_property
    def trump(self) -> str:
        """For slam bidding: the agreed suit, or the last that we bid naturally, or else N."""
        for call, meaning in zip(self.calls[-2::-2], self.meanings[-2::-2], strict=True):
            is_placing = meaning.name in ("stops", "slam")
            if call in RANK and not (meaning.is_artificial or is_placing or self.agreed):
                return strain_of(call)[0]
        return self.agreed or "N"

    @cached_property
    def said(self) -> list[Said]:
        """From the opening bid on, without the other side's passes."""
        said, rank = [], -1
        for place, call in enumerate(self.calls):
            is_ours = place % 2 == len(self.calls) % 2
            if call in RANK:
                said.append(Said(call[5], int(call[4]), (RANK[call] - rank - 1) // 5, is_ours))
                rank = RANK[call]
            elif said and (is_ours or call != PASS):
                said.append(Said(_LETTERS[call], 0, 0, is_ours))
        return said

    @property
    def standing(self) -> Meaning:
        """What the last bid meant."""
        return Meaning() if self._last_bid is None else self.meanings[self._last_bid]

    @property
    def is_free(self) -> bool:
        """Whether the last player has bid, so that partner gets another turn in any case."""
        return bool(self.calls) and self.calls[-1] in RANK

    @property
    def is_last(self) -> bool:
        """Whether a pass ends the auction."""
        return len(self.calls) > 2 and self.calls[-2:] == (PASS, PASS)

    @property
    def may_end(self) -> bool:
        """Whether, after a pass, partner may not get another turn."""
        return bool(self.contract) and self.calls[-1] == PASS

    @property
    def is_contested(self) -> bool:
        return any(call != PASS for call in self.calls[::-2])

    @property
    def is_heard(self) -> bool:
        """Whether partner has done more than pass."""
        return any(call != PASS for call in self.calls[-2::-4])

    @property
    def is_limited(self) -> bool:
        """Whether the caller has already told its points, within a few."""
        return self.mine.points[1] - self.mine.points[0] <= _USUAL_SPREAD

    @property
    def is_doubled(self) -> bool:
        return bool(self.contract and self.contract.doubling > 1)

    @cached_property
    def in_game_force(self) -> bool:
        if self.is_game:
            return False
        has_values = self.mine.points[0] + self.partner.points[0] >= GAME_POINTS
        return has_values or any(each.force is Force.TO_GAME for each in self.meanings[-2::-2])

    @cached_property
    def is_forced(self) -> bool:
        is_due = self.asked.is_forcing or (self.in_game_force and self.is_ours)
        return is_due and not self.is_free and bool(self.bids)

    def cheapest_level(self, strain: str) -> int:
        return (self._rank - _STRAINS.index(strain)) // 5 + 2

    def fit(self, hand: Hand, suit: str) -> int:
        return hand.length[suit] + self.partner.least(suit)

    def best_fit(self, hand: Hand) -> str:
        """Any major fit of eight comes first."""
        return self._count(hand)[1]

    def support_points(self, hand: Hand) -> int:
        return self._count(hand)[2]

    def _count(self, hand: Hand) -> tuple[Hand, str, int]:
        """Kept, since rule after rule asks it of the same hand."""
        if self._counted is None or self._counted[0] is not hand:
            fits = {suit: self.fit(hand, suit) for suit in SUITS}
            trump = max(SUITS, key=lambda s: (s in "HS" and fits[s] > 7, fits[s], s))
            shown = self.partner.least(trump)
            points = hand.in_support(trump, shown) if shown and fits[trump] > 7 else hand.points
            self._counted = hand, trump, points
        return self._counted
