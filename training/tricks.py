"""python build.py tricks: fits the network by which Bridge's bidder counts a deal's tricks.

It learns first from many deals that the card-play networks begin and the solver ends, and then
from a few that are solved whole.
"""

import argparse
import struct
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from followsuit.games.bridge.auction import STRAINS
from followsuit.games.bridge.dev.double_dummy import hands_of, tables
from followsuit.games.bridge.players.forecast import PIPELINE, mask_of
from followsuit.players.kernel.compiling import compiled
from followsuit.players.kernel.door import Kernel
from followsuit.players.kernel.in_cpython import starter_of
from followsuit.players.kernel.networks import packed_network, whole_network

from .learner import Adam
from .weights import Array, Weights, encoded, random_weights, rounded

Examples = NDArray[Any]
EXAMPLE = np.dtype([("hands", "<u8", 4), ("trump", "<i4"), ("tricks", "<i4")])
_FEATURES = np.dtype([("width", "<i8"), ("switches", "u1", 96)])
_SOURCE = Path(__file__).with_suffix(".c")
_WORK = _SOURCE.parent.parent / ".build" / "selfplay"
_LAYERS = (64, 32, 32, 14)
_AT_ONCE, _A_BATCH, _TRICKS_SOLVED = 4000, 512, 7
_POINTS = np.maximum(0, np.arange(52) % 13 - 8)


def started() -> Kernel:
    _WORK.mkdir(parents=True, exist_ok=True)
    kernel = starter_of(compiled(PIPELINE.folder, _SOURCE, _WORK / "tricks.wasm"))()
    for number, network in enumerate(PIPELINE.networks):
        data = whole_network(PIPELINE.folder, network.name)
        kernel.call("load_network", packed_network(number, network, data))
    return kernel


def answers(kernel: Kernel, export: str, examples: Examples) -> Iterator[bytes]:
    for start in range(0, len(examples), _AT_ONCE):
        part = examples[start : start + _AT_ONCE]
        yield kernel.call(export, struct.pack("<2i", len(part), _TRICKS_SOLVED) + part.tobytes())


def likely_contracts(random: np.random.Generator, count: int) -> Examples:
    """Deals and strains. Strong hands, long suits and good fits come up more than by chance."""
    drawn = 8 * count
    seats = random.permuted(np.tile(np.arange(52, dtype=np.int8) % 4, (drawn, 1)), axis=1)
    trump = random.integers(-1, 4, drawn)
    lengths = np.stack([(seats == seat).reshape(-1, 4, 13).sum(2) for seat in range(4)], 1)
    fit = np.where(trump < 0, 8, (lengths[:, 0] + lengths[:, 2])[np.arange(drawn), trump])
    points = (seats % 2 == 0) @ _POINTS
    appeal = 0.7 * np.minimum(fit, 10) + np.where(trump < 0, 0.22, 0.14) * (points - 20)
    appeal += 0.4 * lengths.max((1, 2)) + 0.4 * (trump < 0)
    kept = random.permutation(np.argsort(appeal + random.gumbel(size=drawn))[-count:])
    examples = np.zeros(count, EXAMPLE)
    bits = np.uint64(1) << np.arange(52, dtype=np.uint64)
    examples["hands"] = np.stack([(seats[kept] == seat) @ bits for seat in range(4)], 1)
    examples["trump"] = trump[kept]
    return examples


def played(kernel: Kernel, count: int, cache: Path) -> Examples:
    """They take a while, so each lot is added to the file."""
    cache.touch()
    for lot in range(cache.stat().st_size // EXAMPLE.itemsize // _AT_ONCE, count // _AT_ONCE):
        examples = likely_contracts(np.random.default_rng(lot), _AT_ONCE)
        with cache.open("ab") as file:
            file.write(next(answers(kernel, "play_examples", examples))[8:])
    return np.fromfile(cache, EXAMPLE, count)


def solved(deals: range, cache: Path) -> Examples:
    """Leaving out the suits in which a side has fewer than six cards."""
    rows = []
    for deal, table in tables(deals, cache).items():
        hands = [*map(mask_of, hands_of(deal))]
        for seat, (suit, strain) in product(range(4), enumerate(STRAINS)):
            fit = ((hands[seat] | hands[seat ^ 2]) >> 13 * suit & 0x1FFF).bit_count()
            if strain == "NT" or fit >= 6:
                trump = -1 if strain == "NT" else suit
                rows.append((hands[seat:] + hands[:seat], trump, table[strain][seat]))
    return np.array(rows, EXAMPLE)


class Lessons:
    def __init__(self, kernel: Kernel, examples: Examples) -> None:
        described = b"".join(answers(kernel, "describe_examples", examples))
        features = np.frombuffer(described, _FEATURES)
        self.width = int(features["width"][0] & 0xFFFF)
        self._switches, self.tricks = features["switches"], examples["tricks"]

    def inputs(self, rows: Any) -> Array:
        return np.unpackbits(self._switches[rows], 1, self.width, "little").astype(np.float32)


def signals_of(weights: Weights, inputs: Array) -> list[Array]:
    """What each layer is given, and last the chance of each number of tricks."""
    signals = [inputs]
    for layer in weights[:-1]:
        signals.append(np.maximum(signals[-1] @ layer[:-1] + layer[-1], 0))
    logits = signals[-1] @ weights[-1][:-1] + weights[-1][-1]
    odds = np.exp(logits - logits.max(1, keepdims=True))
    return [*signals, odds / odds.sum(1, keepdims=True)]


def fit(weights: Weights, lessons: Lessons, passes: float, rate: float, as_shipped: bool) -> None:
    random, adam = np.random.default_rng(0), Adam(weights)
    steps = int(passes * len(lessons.tricks) / _A_BATCH)
    for step in range(steps):
        rows = random.integers(len(lessons.tricks), size=_A_BATCH)
        used = rounded(weights) if as_shipped else weights
        *signals, slope = signals_of(used, lessons.inputs(rows))
        slope[np.arange(_A_BATCH), lessons.tricks[rows]] -= 1
        slope /= _A_BATCH
        slopes: Weights = []
        for layer, signal in zip(used[::-1], signals[::-1], strict=True):
            slopes.append(np.vstack([signal.T @ slope, slope.sum(0)]))
            if signal is not signals[0]:
                slope = slope @ layer[:-1].T * (signal > 0)
        adam.update(slopes[::-1], rate * (1 - step / steps))


def report(weights: Weights, lessons: Lessons) -> str:
    chances = signals_of(rounded(weights), lessons.inputs(slice(None)))[-1]
    errors = chances @ np.arange(chances.shape[1]) - lessons.tricks
    return f"off by {errors.mean():+.2f} tricks in the mean, and {errors.std():.2f} about that"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python build.py tricks", description=__doc__)
    parser.add_argument("--played", type=int, default=800_000)
    parser.add_argument("--solved", type=int, default=1000, help="a fifth is held out")
    parser.add_argument("--cache", type=Path, default=_WORK, help="a folder for the examples")
    asked = parser.parse_args()
    kernel, split = started(), asked.solved * 4 // 5 + 1
    many = Lessons(kernel, played(kernel, asked.played, asked.cache / "played.bin"))
    few, held_out = (
        Lessons(kernel, solved(deals, asked.cache / "double-dummy.jsonl"))
        for deals in (range(1, split), range(split, asked.solved + 1))
    )
    weights = random_weights((many.width, *_LAYERS), np.random.default_rng(0))
    fit(weights, many, passes=14, rate=4e-3, as_shipped=False)
    print(f"Taught by played deals, it is {report(weights, held_out)}.")
    fit(weights, few, passes=4, rate=3e-4, as_shipped=True)
    print(f"And then by solved ones, {report(weights, held_out)}.")
    (PIPELINE.folder / "tricks.net").write_bytes(encoded(weights))


if __name__ == "__main__":
    main()
