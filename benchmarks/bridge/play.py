"""Tricks given away, card by card, by endplay's double-dummy solver."""

from collections.abc import Iterator
from itertools import count, islice, pairwise
from statistics import quantiles
from time import process_time

from endplay.dds import analyse_play

import followsuit as fs
from followsuit.core.state import State
from followsuit.games.bridge.dev.double_dummy import DENOMS, PLAYERS, open_deal
from followsuit.games.bridge.rules import VULNERABILITIES

from .boards import interval


def tricks_given_away(start: State, level: str, seconds: list[float]) -> tuple[int, int]:
    """By declarer and by the defenders, card by card, the opening lead included.

    The processor time of each choice is added to `seconds`.
    """
    state, contract = start, start.current.board.contract
    while state.turn is not None:
        view, began = state.view(state.turn), process_time()
        state = state.play(fs.choose(view, level))
        if len(view.moves) > 1:
            seconds.append(process_time() - began)
    deal = open_deal(each.hand for each in start.current.holdings)
    plays = state.current.board.plays()
    deal.trump, deal.first = DENOMS[contract.strain], PLAYERS[(contract.declarer + 1) % 4]
    outlook = list(analyse_play(deal, [str(card)[::-1] for _, card in plays]))
    changes = [after - before for before, after in pairwise(outlook)]
    return -sum(min(0, change) for change in changes), sum(max(0, change) for change in changes)


def _bid_out(deal: int) -> State:
    """By the book. Dealer and vulnerability go round with the deal number."""
    options = {"scoring": "duplicate", "vulnerable": [*VULNERABILITIES][deal // 4 % 4]}
    state = fs.new_game("bridge", deal=deal, dealer=deal % 4, options=options)
    while state.turn is not None and not state.current.board.contract:
        state = state.play(fs.choose(state.view(state.turn), "normal"))
    return state


def measure(first: int, boards: int, level: str = "expert") -> Iterator[str]:
    starts = islice((state for state in map(_bid_out, count(first)) if not state.over), boards)
    seconds: list[float] = []
    losses = [tricks_given_away(start, level, seconds) for start in starts]
    declaring, defending = zip(*losses, strict=True)
    yield f"{level}: declarer {interval(declaring)}, defenders {interval(defending)}"
    a_board, slow = 1000 * sum(seconds) / boards, 1000 * quantiles(seconds, n=20)[-1]
    yield f"ms: {a_board:.0f} a board; {slow:.0f} for a choice of cards at the 95th percentile"
