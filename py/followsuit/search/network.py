"""Runs a small fitted network in integers, so that every device gets the same answer.

Each row of weights is packed into one big integer, a 32-bit lane for each output. One
multiplication then does a whole row's work in C, some thirty times faster than a Python loop.
"""

import struct
from collections.abc import Iterable, Sequence
from itertools import accumulate, compress, pairwise
from operator import mul
from pathlib import Path
from typing import NamedTuple

from followsuit.core.game import CERTAIN, Thinking

WEIGHT_SCALE = 128
UNIT = 1024
"""An output or an activation of 1.0."""

_HALF_LANE = 1 << 31
_WEIGHT_BITS = WEIGHT_SCALE.bit_length() - 1
_HEADER = struct.Struct("<5H")
_EXP_STEP = 16
_DECAY = list(accumulate(range(1023), lambda x, _: x * 64520 >> 16, initial=1 << 30))
"""exp(-n / 64), since 64520 / 65536 is exp(-1 / 64)."""


class Layer(NamedTuple):
    weights: list[int]
    """A row for each input, from -127 to 127."""
    biases: list[int]


def encode_network(layers: Sequence[Layer]) -> bytes:
    inputs = len(layers[0].weights) // len(layers[0].biases)
    parts = [_HEADER.pack(inputs, *(len(layer.biases) for layer in layers))]
    for layer in layers:
        parts.append(struct.pack(f"<{len(layer.biases)}h", *layer.biases))
        parts.append(bytes(weight + WEIGHT_SCALE for weight in layer.weights))
    return b"".join(parts)


class Features:
    """The inputs that are switched on, built up group by group."""

    def __init__(self) -> None:
        self.active: list[int] = []
        self.width = 0

    def add_set(self, members: Iterable[int], width: int) -> None:
        self.active += [self.width + member for member in members]
        self.width += width

    def add_one(self, index: int | None, width: int) -> None:
        """The last place stands for all that lie beyond it."""
        if index is not None:
            self.active.append(self.width + min(index, width - 1))
        self.width += width

    def add_count(self, count: int, width: int) -> None:
        """From one up; nothing is switched on for fewer."""
        self.add_one(count - 1 if count > 0 else None, width)

    def add_group(self, group: "Features") -> None:
        self.add_set(group.active, group.width)

    def add_flags(self, *flags: bool) -> None:
        self.add_set((index for index, flag in enumerate(flags) if flag), len(flags))


class _Layer:
    def __init__(self, biases: Sequence[int]) -> None:
        self._lanes = struct.Struct(f"<{len(biases)}I")
        self._bias = self._packed([_HALF_LANE + bias * UNIT for bias in biases])
        self._offset = self._packed([WEIGHT_SCALE] * len(biases))
        self.rows: list[int] = []

    def _packed(self, lanes: list[int]) -> int:
        return int.from_bytes(self._lanes.pack(*lanes), "little")

    def add_row(self, weights: bytes) -> None:
        widened = bytearray(self._lanes.size)
        widened[::4] = weights
        self.rows.append(int.from_bytes(widened, "little") - self._offset)

    def lanes(self, weighted: int) -> tuple[int, ...]:
        """Each output, raised by half a lane so that none is negative."""
        return self._lanes.unpack((weighted + self._bias).to_bytes(self._lanes.size, "little"))


class Network(NamedTuple):
    layers: tuple[_Layer, ...]

    def outputs(self, position: Features, moves: Iterable[Features]) -> Thinking[list[list[int]]]:
        """The predicted results of each move, in UNITs."""
        first, *later = self.layers
        shared, move_rows = _total(first.rows, position), first.rows[position.width :]
        results = []
        for move in moves:
            yield
            lanes = first.lanes((shared + _total(move_rows, move)) * UNIT)
            for layer in later:
                signals = [(x - _HALF_LANE) >> _WEIGHT_BITS if x > _HALF_LANE else 0 for x in lanes]
                lanes = layer.lanes(
                    sum(map(mul, filter(None, signals), compress(layer.rows, signals)))
                )
            results.append([(lane - _HALF_LANE) >> _WEIGHT_BITS for lane in lanes])
        return results


def _total(rows: list[int], features: Features) -> int:
    return sum(map(rows.__getitem__, features.active))


_LOADED: dict[Path, Network] = {}


def loaded(path: Path) -> Thinking[Network]:
    if path not in _LOADED:
        data, layers, at = path.read_bytes(), [], _HEADER.size
        for inputs, outputs in pairwise(_HEADER.unpack_from(data)):
            layers.append(_Layer(struct.unpack_from(f"<{outputs}h", data, at)))
            at += 2 * outputs
            for _ in range(inputs):
                layers[-1].add_row(data[at : at + outputs])
                at += outputs
                yield
        _LOADED[path] = Network(tuple(layers))
    return _LOADED[path]


def softmax(logits: Sequence[int]) -> list[int]:
    """Chances out of CERTAIN, from logits in UNITs."""
    top = max(logits)
    weights = [_DECAY[min((top - logit) // _EXP_STEP, len(_DECAY) - 1)] for logit in logits]
    total = sum(weights)
    return [(weight * CERTAIN + total // 2) // total for weight in weights]


def as_chance(output: int) -> int:
    """A predicted frequency, which may stray a little past either end."""
    return max(0, min(CERTAIN, output * CERTAIN // UNIT))
