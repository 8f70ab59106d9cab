"""A board as it travels between tables, and what one table makes of it."""

from functools import lru_cache
from typing import NamedTuple, cast
from zlib import crc32

from followsuit.core.cards import Cards, notation
from followsuit.core.setup import Setup, first_deal, numbered_deal
from followsuit.core.state import State

from .auction import Calls, Contract
from .rules import VULNERABILITIES, Bridge, BridgeBoard
from .scoring import duplicate_score, imps


class Dealt(NamedTuple):
    hands: tuple[Cards, ...]
    dealer: int
    vulnerable: str
    mark: str
    """Stands for the rest in storage."""


class Outcome(NamedTuple):
    calls: Calls
    contract: Contract | None
    tricks: int
    """Declarer's."""

    @classmethod
    def of(cls, board: BridgeBoard) -> "Outcome":
        return cls(board.calls, board.contract, board.made)

    def score(self, vulnerable: str) -> int:
        """North and South's, as a duplicate board."""
        if self.contract is None:
            return 0
        side = self.contract.declarer % 2
        points = duplicate_score(self.contract, self.tricks, side in VULNERABILITIES[vulnerable])
        return -points if side else points

    def swing(self, other: "Outcome", vulnerable: str) -> int:
        """The IMPs that this table's North and South gain on the other's."""
        return imps(self.score(vulnerable) - other.score(vulnerable))


def dealt(hands: tuple[Cards, ...], dealer: int, sides: tuple[int, ...]) -> Dealt:
    hands = tuple(tuple(sorted(hand)) for hand in hands)
    vulnerable = next(name for name, each in VULNERABILITIES.items() if each == sides)
    words = " / ".join((*map(notation, hands), str(dealer), vulnerable))
    return Dealt(hands, dealer, vulnerable, f"{crc32(words.encode()):08x}")


def rules_of(state: State) -> Bridge:
    return cast("Bridge", state.rules)


def board_in(state: State, index: int) -> BridgeBoard:
    """A finished one by its place in the game, or else the one in progress."""
    round = state.past[index].ending if index < len(state.past) else state.current
    board: BridgeBoard = round.board
    return board


def dealt_in(state: State, index: int) -> Dealt:
    board = board_in(state, index)
    return _dealt_in(state.rules, state.setup, index, board.dealer, board.vulnerable)


@lru_cache(maxsize=256)
def _dealt_in(
    rules: Bridge, setup: Setup, index: int, dealer: int, sides: tuple[int, ...]
) -> Dealt:
    number = setup.round + index
    deal = numbered_deal(rules, setup.deal, number) if index else first_deal(rules, setup)
    return dealt(deal.hands, dealer, sides)
