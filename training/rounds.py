"""python -m training.rounds: how Euchre rounds between Experts end, for euchre/stakes.py."""

from collections import Counter

import followsuit as fs

_DEALS = range(900_000_001, 900_002_001)


def dealers_points(deal: int) -> int:
    state = fs.new_game("euchre", deal=deal, dealer=0)
    while not state.past:
        state = state.play(fs.choose(state.view(state.turn or 0), "expert"))
    return state.scores[0] - state.scores[1]


print(dict(sorted(Counter(map(dealers_points, _DEALS)).items())))
