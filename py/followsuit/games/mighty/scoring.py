"""What a contract scores."""

from enum import Enum, auto
from typing import NamedTuple

from followsuit.core.rules import Scores

from .board import SEATS
from .cards import POINTS
from .moves import Bid

_USUAL_LOWEST_BID, _BACK_RUN = 13, 9


class Doubling(Enum):
    RUN = auto()
    BACK_RUN = auto()
    NO_TRUMP = auto()
    NO_FRIEND = auto()


class Stake(NamedTuple):
    """What each defender pays, or if it is negative receives."""

    base: int
    doublings: tuple[Doubling, ...]

    @property
    def total(self) -> int:
        return self.base << len(self.doublings)


def stake(contract: Bid, taken: int, called_no_friend: bool) -> Stake:
    """A bid of 12, which a house rule allows, earns no less than one of 13."""
    over = taken - contract.points
    bonus = 2 * max(0, contract.points - _USUAL_LOWEST_BID)
    reasons = (taken == POINTS, taken <= _BACK_RUN, not contract.trump, called_no_friend)
    doublings = (doubling for doubling, holds in zip(Doubling, reasons, strict=True) if holds)
    return Stake(over + bonus if over >= 0 else over, tuple(doublings))


def shares(total: int, side: tuple[int, ...]) -> Scores:
    """`side` is declarer and then any friend. The five scores add up to nothing."""
    parts = dict(zip(side, (2, 1) if side[1:] else (4,), strict=True))
    return tuple(total * parts.get(seat, -1) for seat in range(SEATS))
