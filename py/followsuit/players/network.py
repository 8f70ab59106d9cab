"""Runs a small fitted network in integers, so that every device gets the same answer.

Each row of weights is packed into one big integer, a 32-bit lane for each output. One
multiplication then does a whole row's work in C, some thirty times faster than a Python loop.
"""

import struct
from collections.abc import Sequence
from itertools import accumulate, compress, pairwise
from operator import mul
from pathlib import Path
from typing import NamedTuple

from followsuit.core.thinking import Thinking

from .estimates import CERTAIN
from .inputs import Features, fingerprint

WEIGHT_SCALE = 128
UNIT = 1024
"""An output or an activation of 1.0."""

_HALF_LANE = 1 << 31
_WEIGHT_BITS = WEIGHT_SCALE.bit_length() - 1
_HEADER = struct.Struct("<I5H")
"""The fingerprint of the features, then the width of the input and of each layer."""
_EXP_STEP = 16
_DECAY = list(accumulate(range(1023), lambda x, _: x * 64520 >> 16, initial=1 << 30))
"""exp(-n / 64), since 64520 / 65536 is exp(-1 / 64)."""


class Layer(NamedTuple):
    weights: list[int]
    """A row for each input, from -127 to 127."""
    biases: list[int]


def encode_network(fingerprint: int, layers: Sequence[Layer]) -> bytes:
    inputs = len(layers[0].weights) // len(layers[0].biases)
    parts = [_HEADER.pack(fingerprint, inputs, *(len(layer.biases) for layer in layers))]
    for layer in layers:
        parts.append(struct.pack(f"<{len(layer.biases)}h", *layer.biases))
        parts.append(bytes(weight + WEIGHT_SCALE for weight in layer.weights))
    return b"".join(parts)


def decode_network(data: bytes) -> list[Layer]:
    layers, at = [], _HEADER.size
    for inputs, outputs in pairwise(_HEADER.unpack_from(data)[1:]):
        biases, at = struct.unpack_from(f"<{outputs}h", data, at), at + 2 * outputs
        weights, at = data[at : at + inputs * outputs], at + inputs * outputs
        layers.append(Layer([weight - WEIGHT_SCALE for weight in weights], list(biases)))
    return layers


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


class StaleNetwork(ValueError):
    """It was trained on other features than those that it is shown."""


class Network:
    def __init__(self, path: Path, trained_on: int, layers: Sequence[_Layer]) -> None:
        self._path, self._trained_on, self.layers = path, trained_on, layers
        self._accepted: object = None

    def _check(self, position: Features, move: Features) -> None:
        if self._accepted != (groups := (position.groups, move.groups)):
            if fingerprint(position, move) != self._trained_on:
                raise StaleNetwork(f"{self._path} was trained on other features. Train it again.")
            self._accepted = groups

    def outputs(self, position: Features, moves: Sequence[Features]) -> Thinking[list[list[int]]]:
        """The predicted results of each move, in UNITs."""
        self._check(position, moves[0])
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
    """`play.family.net` extends `play.net`: its first inputs, and their weights, are that one's."""
    if path not in _LOADED:
        data, layers, at = path.read_bytes(), [], _HEADER.size
        trained_on, *widths = _HEADER.unpack_from(data)
        for inputs, outputs in pairwise(widths):
            layers.append(_Layer(struct.unpack_from(f"<{outputs}h", data, at)))
            at += 2 * outputs
            for _ in range(inputs):
                layers[-1].add_row(data[at : at + outputs])
                at += outputs
                yield
        if base := path.stem.rpartition(".")[0]:
            layers[0].rows[:0] = (yield from loaded(path.with_stem(base))).layers[0].rows
        _LOADED[path] = Network(path, trained_on, layers)
    return _LOADED[path]


def softmax(logits: Sequence[int]) -> list[int]:
    """Chances out of CERTAIN, from logits in UNITs."""
    top = max(logits)
    weights = [_DECAY[min((top - logit) // _EXP_STEP, len(_DECAY) - 1)] for logit in logits]
    total = sum(weights)
    return [(weight * CERTAIN + total // 2) // total for weight in weights]


def sigmoid(logit: int) -> int:
    """A chance out of CERTAIN, from a logit in UNITs."""
    return softmax((logit, 0))[0]


def as_chance(output: int) -> int:
    """A predicted frequency, which may stray a little past either end."""
    return max(0, min(CERTAIN, output * CERTAIN // UNIT))
