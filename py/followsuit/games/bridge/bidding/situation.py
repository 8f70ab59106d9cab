"""An auction as the next player to call sees it."""

from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from ..auction import DOUBLE, PASS, RANK, REDOUBLE, Calls, contract_of, legal_calls
from ..scoring import GAME, trick_score
from .hands import SUITS, Hand, Picture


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


class Said(NamedTuple):
    """A call in the book's notation."""

    strain: str
    """A suit, N, or else P, X or R."""
    level: int
    jump: int
    is_ours: bool


_LETTERS = {PASS: "P", DOUBLE: "X", REDOUBLE: "R"}


class Situation:
    def __init__(self, calls: Calls, meanings: tuple[Meaning, ...]) -> None:
        self.calls, self.meanings = calls, meanings
        self.legal, self.contract = legal_calls(calls), contract_of(calls, 0)
        self.mine, self.left, self.partner, self.right = (
            self.picture_of(len(calls) + step) for step in range(4)
        )
        self.asked = meanings[-2] if len(calls) > 1 else Meaning()
        """What partner's last call meant."""
        self.is_ours = bool(self.contract and self.contract.declarer % 2 == len(calls) % 2)
        self.is_game = bool(self.contract and trick_score(self.contract) >= GAME)
        self.their_suits = [
            suit for suit in SUITS if self._is_theirs(suit) and self.partner.least(suit) < 5
        ]

    def picture_of(self, place: int) -> Picture:
        """Of whoever calls at that place, from all their calls."""
        picture = Picture()
        for meaning in self.meanings[place % 4 :: 4]:
            picture = picture.and_then(meaning.picture)
        return picture

    def _is_theirs(self, suit: str) -> bool:
        is_named = any(call[5:] == suit for call in self.calls[::-2])
        return max(self.left.least(suit), self.right.least(suit)) >= (3 if is_named else 5)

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
    def is_free(self) -> bool:
        """Whether the last player has bid, so that partner gets another turn in any case."""
        return bool(self.calls) and self.calls[-1] in RANK

    @property
    def is_contested(self) -> bool:
        return any(call != PASS for call in self.calls[::-2])

    @cached_property
    def in_game_force(self) -> bool:
        ours = self.meanings[-2::-2]
        return not self.is_game and any(meaning.force is Force.TO_GAME for meaning in ours)

    @cached_property
    def is_forced(self) -> bool:
        is_asked = self.asked.force in (Force.ONE_ROUND, Force.TO_GAME)
        is_due = is_asked or (self.in_game_force and self.is_ours)
        return is_due and not self.is_free and self.legal[-1] in RANK

    def cheapest_level(self, strain: str) -> int:
        return next((int(bid[4]) for bid in self.legal if bid[5:6] == strain and bid in RANK), 8)

    def fit(self, hand: Hand, suit: str) -> int:
        return hand.length[suit] + self.partner.least(suit)

    def best_fit(self, hand: Hand) -> str:
        """Any major fit of eight comes first."""
        return max(SUITS, key=lambda s: (s in "HS" and self.fit(hand, s) > 7, self.fit(hand, s), s))

    def support_points(self, hand: Hand) -> int:
        trump = self.best_fit(hand)
        has_fit = self.fit(hand, trump) > 7 and self.partner.least(trump) > 0
        return hand.in_support(trump, self.partner.least(trump)) if has_fit else hand.points
