"""python build.py missions: how many Expedition missions can be won with open hands."""

from collections import Counter

from followsuit.core.state import State
from followsuit.core.thinking import finished

from ..open_hands import judging
from ..rules import Expedition

_DEALS = range(1_000_001, 1_000_301)
_PATIENCE = 10_000_000


def main() -> None:
    for tasks in range(1, 9):
        rules = Expedition(tasks=tasks)
        states = (State.numbered(rules, deal) for deal in _DEALS)
        found = Counter(finished(judging(state, _PATIENCE)).is_winnable for state in states)
        print(f"{tasks} tasks: {found[True]} won, {found[False]} lost, {found[None]} undecided")


if __name__ == "__main__":
    main()
