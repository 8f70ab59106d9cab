"""Tricks given away, card by card, by endplay's double-dummy solver."""

from collections.abc import Iterator
from itertools import count, islice, pairwise

from endplay.dds import analyse_play

import followsuit as fs
from followsuit.core.state import State
from followsuit.games.bridge.dev.double_dummy import DENOMS, PLAYERS, open_deal

from .boards import bid_out, interval


def tricks_given_away(start: State, level: str) -> tuple[int, int]:
    """By declarer and by the defenders, card by card, the opening lead included."""
    state, contract = start, start.current.board.contract
    while state.turn is not None:
        state = state.play(fs.choose(state.view(state.turn), level))
    deal = open_deal(each.hand for each in start.current.holdings)
    plays = state.current.board.plays()
    deal.trump, deal.first = DENOMS[contract.strain], PLAYERS[(contract.declarer + 1) % 4]
    outlook = list(analyse_play(deal, [str(card)[::-1] for _, card in plays]))
    changes = [after - before for before, after in pairwise(outlook)]
    return -sum(min(0, change) for change in changes), sum(max(0, change) for change in changes)


def measure(first: int, boards: int) -> Iterator[str]:
    bid = (bid_out(deal, "normal") for deal in count(first))
    starts = list(islice((state for state in bid if not state.over), boards))
    for level in ("expert", "normal", "easy"):
        declaring, defending = zip(*(tricks_given_away(s, level) for s in starts), strict=True)
        yield f"{level}: declarer {interval(declaring)}, defenders {interval(defending)}"
