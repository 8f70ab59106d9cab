"""What a contract scores, item by item."""

from bisect import bisect_right
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from .auction import Contract

GAME = 100
_IMP_STEPS = (20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600, 750, 900, 1100, 1300, 1500)
_IMP_SCALE = (*_IMP_STEPS, 1750, 2000, 2250, 2500, 3000, 3500, 4000)
MOST_IMPS = len(_IMP_SCALE)


class Reason(Enum):
    TRICKS = auto()
    OVERTRICKS = auto()
    UNDERTRICKS = auto()
    INSULT = auto()
    PART_SCORE = auto()
    GAME = auto()
    SLAM = auto()
    HONOURS = auto()
    RUBBER = auto()


class Item(NamedTuple):
    reason: Reason
    side: int
    points: int


def trick_score(contract: Contract) -> int:
    """Below the line."""
    return (contract.level * _a_trick(contract) + 10 * (contract.trump is None)) * contract.doubling


def _a_trick(contract: Contract) -> int:
    return 20 if contract.strain in ("C", "D") else 30


def contract_items(contract: Contract, tricks: int, is_vulnerable: bool) -> Iterator[Item]:
    """All that rubber and duplicate scoring have in common."""
    side, over, doubling = contract.declarer % 2, tricks - contract.target, contract.doubling
    if over < 0:
        yield Item(Reason.UNDERTRICKS, 1 - side, _penalty(-over, doubling, is_vulnerable))
        return
    yield Item(Reason.TRICKS, side, trick_score(contract))
    if over:
        each = _a_trick(contract) if doubling == 1 else 50 * doubling * (1 + is_vulnerable)
        yield Item(Reason.OVERTRICKS, side, over * each)
    if doubling > 1:
        yield Item(Reason.INSULT, side, 25 * doubling)
    if contract.level > 5:
        yield Item(Reason.SLAM, side, (contract.level - 5) * (750 if is_vulnerable else 500))


def _penalty(down: int, doubling: int, is_vulnerable: bool) -> int:
    if doubling == 1:
        return down * (100 if is_vulnerable else 50)
    first_few = (200,) if is_vulnerable else (100, 200, 200)
    return sum((*first_few, *(300,) * down)[:down]) * doubling // 2


def duplicate_items(contract: Contract, tricks: int, is_vulnerable: bool) -> Iterator[Item]:
    yield from contract_items(contract, tricks, is_vulnerable)
    if tricks >= contract.target and trick_score(contract) >= GAME:
        yield Item(Reason.GAME, contract.declarer % 2, 500 if is_vulnerable else 300)
    elif tricks >= contract.target:
        yield Item(Reason.PART_SCORE, contract.declarer % 2, 50)


def duplicate_score(contract: Contract, tricks: int, is_vulnerable: bool) -> int:
    """For declarer's side."""
    items = duplicate_items(contract, tricks, is_vulnerable)
    return sum(
        item.points if item.side == contract.declarer % 2 else -item.points for item in items
    )


def imps(difference: int) -> int:
    """International match points for a difference in score, with its sign."""
    return bisect_right(_IMP_SCALE, abs(difference)) * (1 if difference > 0 else -1)


class Lines(NamedTuple):
    """How a rubber stands, for each side."""

    games: tuple[int, int] = (0, 0)
    below: tuple[int, int] = (0, 0)

    def after(self, contract: Contract) -> "Lines":
        """Once the contract is made. A game wipes out both part scores."""
        side = contract.declarer % 2
        below = _plus(self.below, side, trick_score(contract))
        if below[side] < GAME:
            return Lines(self.games, below)
        return Lines(_plus(self.games, side, 1))


def _plus(pair: tuple[int, int], side: int, gain: int) -> tuple[int, int]:
    return pair[0] + gain * (side == 0), pair[1] + gain * (side == 1)
