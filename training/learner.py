"""Fits one network to its latest decisions, by AdamW."""

from random import Random

import numpy as np

from followsuit.players.kernel.networks import Network

from .loss import Batch, loss_and_slopes
from .weights import LARGEST, Weights, encoded, rounded, widths_of

_REMEMBERED = 100_000
_A_BATCH = 256
_USES_OF_A_DECISION = 2.5
_SLOPE_MEMORY, _SQUARE_MEMORY = 0.9, 0.99
_DECAY = 0.03


class Adam:
    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self._slopes = [np.zeros_like(layer) for layer in weights]
        self._squares = [np.zeros_like(layer) for layer in weights]
        self._updates = 0

    def update(self, slopes: Weights, rate: float) -> None:
        self._updates += 1
        step = (
            rate * (1 - _SQUARE_MEMORY**self._updates) ** 0.5 / (1 - _SLOPE_MEMORY**self._updates)
        )
        layers = zip(self._weights, slopes, self._slopes, self._squares, strict=True)
        for layer, slope, mean, square in layers:
            slope += 1e-15  # or an unused weight's means sink to subnormal numbers, which are slow
            mean += (1 - _SLOPE_MEMORY) * (slope - mean)
            square += (1 - _SQUARE_MEMORY) * (slope * slope - square)
            layer -= step * mean / (np.sqrt(square) + 1e-8) + rate * _DECAY * layer
            layer.clip(-LARGEST, LARGEST, out=layer)


class Learner:
    def __init__(self, network: Network, weights: Weights, base: "Learner | None") -> None:
        self.network, self.weights, self._base = network, weights, base
        self._shared = widths_of(base.weights)[0] if base else 0
        self.losses: list[float] = []
        self._decisions: list[bytes] = []
        self._adam = Adam(weights)
        self._owed = 0.0
        self._follow_base()

    def remember(self, decision: bytes) -> None:
        self._decisions.append(decision)
        self._owed += _USES_OF_A_DECISION / _A_BATCH

    def learn(self, random: Random, rate: float, contrast: float, as_shipped: bool) -> None:
        """Fitted `as_shipped`, the weights learn to make up for their rounding."""
        del self._decisions[:-_REMEMBERED]
        self._follow_base()
        while self._owed >= 1:
            drawn = random.choices(self._decisions, k=_A_BATCH)
            batch = Batch(b"".join(drawn), widths_of(self.weights)[-1])
            weights = rounded(self.weights) if as_shipped else self.weights
            loss, slopes = loss_and_slopes(self.network, weights, batch, contrast)
            self._adam.update(slopes, rate)
            self._follow_base()
            self.losses.append(loss)
            self._owed -= 1

    def file(self) -> bytes:
        return encoded(self.weights, self._shared)

    def _follow_base(self) -> None:
        if self._base:
            self.weights[0][: self._shared] = self._base.weights[0][:-1]
