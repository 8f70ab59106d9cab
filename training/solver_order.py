"""python build.py solver: fits the points by which the open-hand solver orders its tries.

Each number in solver_order.h is raised and lowered in turn, and the change is kept if random
positions then take fewer nodes. No answer changes, but a search's work goes further.
"""

import argparse
import re
import struct
import tempfile
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path
from random import Random

from followsuit import games
from followsuit.players.kernel.compiling import HEADERS, compiled
from followsuit.players.kernel.in_cpython import starter_of

HEADER = HEADERS / "solver_order.h"
_POINTS = re.compile(r"(promise [-+]?= -?)([1-9]\d*)")
_COUNTER = """
static int points[64];
%s
#include "kernel.c"

EXPORT int count_nodes(void) {
    int allowance = INT32_MAX;
    OpenHands deal = *(const OpenHands *)mailbox;
    __builtin_memcpy(points, (const OpenHands *)mailbox + 1, sizeof points);
    forget_positions();
    open_tricks(&deal, count_of(deal.hands[0]) / 2, &allowance);
    *(int32_t *)mailbox = INT32_MAX - allowance;
    return sizeof(int32_t);
}
"""

Cost = Callable[[Sequence[int], Sequence[bytes]], int]
"""Of some points, on some positions."""


def points_in(header: str) -> list[int]:
    return [int(number) for _, number in _POINTS.findall(header)]


def with_points(header: str, points: Sequence[object]) -> str:
    places = count()
    return _POINTS.sub(lambda found: f"{found[1]}{points[next(places)]}", header)


def random_position(random: Random, tricks: int) -> bytes:
    """An OpenHands, with any trump or none."""
    cards = random.sample(range(52), 4 * tricks)
    hands = (sum(1 << card for card in cards[seat::4]) for seat in range(4))
    return struct.pack("<4Q2i16x", *hands, random.randrange(-1, 4), random.randrange(4))


def node_counter(header: str) -> Cost:
    """Compiles the solver once, with a variable in place of each number."""
    variables = [f"points[{place}]" for place in range(len(points_in(header)))]
    with tempfile.TemporaryDirectory() as folder:
        source, players = Path(folder, "counter.c"), games.folder("bridge") / "players"
        source.write_text(_COUNTER % with_points(header, variables), encoding="utf-8")
        kernel = starter_of(compiled(players, source, source.with_suffix(".wasm")))()

    def nodes(points: Sequence[int], positions: Sequence[bytes]) -> int:
        tried = struct.pack(f"<{len(points)}i", *points)
        answers = (kernel.call("count_nodes", position + tried) for position in positions)
        return sum(int.from_bytes(answer, "little") for answer in answers)

    return nodes


def fitted(points: Sequence[int], cost: Cost, positions: Sequence[bytes], passes: int) -> list[int]:
    best, least = [*points], cost(points, positions)
    for place in [*range(len(points))] * passes:
        step = 1 + best[place] // 4
        for number in (best[place] + step, max(1, best[place] - step)):
            tried = [*best[:place], number, *best[place + 1 :]]
            if (nodes := cost(tried, positions)) < least:
                best, least = tried, nodes
                break
    return best


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python build.py solver", description=__doc__)
    parser.add_argument("--positions", type=int, default=1000)
    parser.add_argument("--tricks", type=int, default=13, choices=range(2, 14), metavar="N")
    parser.add_argument("--passes", type=int, default=3)
    parser.add_argument("--to", type=Path, default=HEADER, help="a file other than the header")
    asked = parser.parse_args(arguments)
    header, random = HEADER.read_text(encoding="utf-8"), Random(1)
    positions = [random_position(random, asked.tricks) for _ in range(2 * asked.positions)]
    shipped, nodes = points_in(header), node_counter(header)
    points = fitted(shipped, nodes, positions[::2], asked.passes)
    asked.to.write_text(with_points(header, points), encoding="utf-8")
    before, after = (nodes(each, positions[1::2]) for each in (shipped, points))
    print(f"Nodes on positions that were held out: {after:,}, from {before:,}")


if __name__ == "__main__":
    main()
