"""What the measures share."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

import followsuit as fs
from followsuit.core.state import State


def interval(values: Sequence[float]) -> str:
    return f"{fmean(values):.2f} ± {1.96 * stdev(values) / sqrt(len(values)):.2f}"


def bid_out(deal: int, level: str = "expert") -> State:
    options = {"scoring": "duplicate"}
    state = fs.new_game("bridge", deal=deal, dealer=deal % 4, options=options)
    while state.turn is not None and not state.current.board.contract:
        state = state.play(fs.choose(state.view(state.turn), level))
    return state
