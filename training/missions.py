"""python build.py missions: how many Expedition missions can be won with open hands."""

from collections import Counter
from ctypes import c_int, c_long

import followsuit as fs
from followsuit.core.setup import numbered_deal
from followsuit.games.expedition.missions import Mission

from .simulator import compiled

_WIDTHS = (3, 4, 3, 3, 1, 3, 4, 4, 1)
_DEALS = range(1_000_001, 1_000_301)
_NODES = 5_000_000


def packed(seats: int, mission: Mission) -> int:
    """As expedition.h lays it out."""
    fields = enumerate((seats, *mission))
    return sum(int(value) << sum(_WIDTHS[:place]) for place, value in fields)


def main() -> None:
    solver = compiled("ceiling")
    for tasks in range(1, 9):
        rules, verdicts = fs.new_game("expedition", options={"tasks": tasks}).rules, Counter[int]()
        for number in _DEALS:
            deal = numbered_deal(rules, number, 1)
            cards = [card for pile in (*deal.hands, deal.drawn) for card in pile]
            deck = (c_int * len(cards))(*(13 * "CDHSX".index(c.suit) + c.rank - 1 for c in cards))
            verdicts[solver.solve(deck, packed(rules.seats, Mission(tasks)), c_long(_NODES))] += 1
        print(f"{tasks} tasks: {verdicts[1]} won, {verdicts[0]} lost, {verdicts[-1]} undecided")


if __name__ == "__main__":
    main()
