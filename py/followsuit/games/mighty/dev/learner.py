"""python -m followsuit.games.mighty.dev.learner CHECKPOINT: remakes the networks on one core."""

import argparse
import subprocess
import tempfile
from array import array
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from followsuit.core.setup import checked_setup
from followsuit.core.state import State
from followsuit.players.dev import simulator
from followsuit.players.dev.training import Shown
from followsuit.players.inputs import fingerprint
from followsuit.players.network import WEIGHT_SCALE, Layer, encode_network

from ..players import normal
from ..rules import Mighty
from .training import MIRROR, PLAN

_HERE = Path(__file__).parent
_MOST_INPUTS, _LANES = 576, 8
"""The sizes that learner.c keeps room for."""


def _examples() -> dict[str, Shown]:
    """What each network is shown, from one round."""
    rules, found = Mighty(), {}
    state = State.start(rules, checked_setup(rules, 1))
    while len(found) < len(PLAN.shapes):
        if shown := MIRROR.shown(view := state.view_on_turn()):
            found[shown.network] = shown
        state = state.play(normal.choose(view))
    return found


def _layer(numbers: Iterator[int], room: tuple[int, int], used: tuple[int, int]) -> Layer:
    (height, width), (inputs, outputs) = room, used
    *rows, biases = ([next(numbers) for _ in range(width)][:outputs] for _ in range(height + 1))
    return Layer([weight for row in rows[:inputs] for weight in row], biases)


def write_networks(checkpoint: Path, folder: Path) -> None:
    numbers = (round(WEIGHT_SCALE * each) for each in array("f", checkpoint.read_bytes()))
    examples = _examples()
    for shape in PLAN.shapes:
        _, position, moves = examples[shape.name]
        move = next(iter(moves.values()))
        room = (_MOST_INPUTS, *shape.hidden, _LANES)
        used = (position.width + move.width, *shape.hidden, shape.results)
        layers = [
            _layer(numbers, *each) for each in zip(pairwise(room), pairwise(used), strict=True)
        ]
        encoded = encode_network(fingerprint(position, move), layers)
        (folder / f"{shape.name}.net").write_bytes(encoded)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path, help="a file to go on from, if it exists")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=1800)
    parser.add_argument("--rate", type=float, default=1e-3, help="the peak learning rate")
    parser.add_argument("--horizons", type=int, nargs="+", default=PLAN.horizons)
    options = parser.parse_args()
    headers = Path(simulator.__file__).with_name("c")
    with tempfile.TemporaryDirectory() as folder:
        program, fast = f"{folder}/learner", ("-O3", "-march=native", "-ffast-math")
        source = str(_HERE / "learner.c")
        subprocess.run(["cc", *fast, f"-I{headers}", source, "-o", program, "-lm"], check=True)
        arguments = (options.checkpoint, options.seed, options.seconds, options.rate)
        subprocess.run([program, *map(str, (*arguments, *options.horizons))], check=True)
    write_networks(options.checkpoint, _HERE.with_name("players"))


if __name__ == "__main__":
    main()
