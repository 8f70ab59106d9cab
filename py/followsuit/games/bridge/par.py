"""Par: where the auction ends if every seat knows what each can make.

A seat declares what it bids. A contract that makes is left alone, and one that fails is doubled.
"""

from itertools import groupby, product, takewhile
from typing import NamedTuple

from .auction import STRAINS, Contract
from .duplicate import Outcome

Makeable = dict[tuple[int, str], int]
"""Declarer's tricks, by its seat and the strain."""


class Par(NamedTuple):
    score: int
    """North and South's."""
    contracts: tuple[Outcome, ...]
    """Each strain and declarer that comes to it, at the lowest level that the other side would
    leave alone. With none, the board is passed out."""


class _Bid(NamedTuple):
    rank: int
    contract: Contract
    score: int
    """North and South's, if it is left there."""


def par(table: Makeable, dealer: int, vulnerable: str) -> Par:
    bids = []
    for rank, (level, strain) in enumerate(product(range(1, 8), STRAINS)):
        for seat in range(4):
            contract = Contract(level, strain, 1, seat)
            if table[seat, strain] < contract.target:
                contract = contract._replace(doubling=2)
            bids.append(_Bid(rank, contract, _outcome(contract, table).score(vulnerable)))
    score = _best_auction(bids, dealer)
    final = [bid.contract for bid in bids if bid.score == score and _stands(bid, bids, dealer)]
    return Par(score, tuple(_outcome(contract, table) for contract in _plainest(final)))


def _outcome(contract: Contract, table: Makeable) -> Outcome:
    return Outcome((), contract, table[contract.declarer, contract.strain])


def _best(seat: int, one: int, other: int) -> int:
    return min(one, other) if seat % 2 else max(one, other)


def _best_auction(bids: list[_Bid], dealer: int) -> int:
    """Worked back from 7NT. `above` has the best that each seat comes to with a higher bid."""
    above: dict[int, int] = {}
    for _, equals in groupby(reversed(bids), lambda bid: bid.rank):
        ends = {}
        for _, contract, score in equals:
            seat = contract.declarer
            end = _ending(score, range(seat + 1, seat + 4), above)
            ends[seat] = _best(seat, end, above.get(seat, end))
        above = ends
    return _ending(0, range(dealer, dealer + 4), above)


def _ending(if_all_pass: int, turns: range, by_bidding: dict[int, int]) -> int:
    """Each seat in turn bids on, or leaves it to those who follow."""
    score = if_all_pass
    for seat in (turn % 4 for turn in reversed(turns)):
        score = _best(seat, score, by_bidding.get(seat, score))
    return score


def _stands(bid: _Bid, bids: list[_Bid], dealer: int) -> bool:
    """Whether no seat would score more with a higher bid, or by making this one first."""
    equals = [each for each in bids if each.rank == bid.rank]
    in_turn = equals[dealer:] + equals[:dealer]
    rivals = [*takewhile(lambda each: each.score != bid.score, in_turn)]
    rivals += (each for each in bids if each.rank > bid.rank)
    return all(_best(each.contract.declarer, each.score, bid.score) == bid.score for each in rivals)


def _plainest(contracts: list[Contract]) -> list[Contract]:
    """No sacrifice that gains nothing, and no higher level than is needed."""
    lowest: dict[tuple[str, int], Contract] = {}
    for contract in [each for each in contracts if each.doubling == 1] or contracts:
        lowest.setdefault((contract.strain, contract.declarer), contract)
    return [*lowest.values()]
