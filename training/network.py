"""One network, as it is trained and as it is shipped."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import torch
from torch.nn.functional import linear

from followsuit.players.dev.training import Shape
from followsuit.players.network import WEIGHT_SCALE, Layer, decode_network, encode_network

Weights = Sequence[torch.Tensor]
"""For the position's inputs and the move's; then the first bias, and each later weight and bias."""


class Inputs(NamedTuple):
    position: int
    move: int
    fingerprint: int

    @property
    def words(self) -> tuple[int, int]:
        return -(-self.position // 64), -(-self.move // 64)


class Network:
    def __init__(self, shape: Shape, inputs: Inputs, device: str, base: "Network | None") -> None:
        self.shape, self.inputs, self._base = shape, inputs, base
        first = [0.06 * torch.randn(shape.hidden[0], 64 * words) for words in inputs.words]
        # Units that are mostly off cost nothing in the browser.
        weights = [*first, torch.full(shape.hidden[:1], -0.25)]
        for sizes in pairwise((*shape.hidden, shape.results)):
            weights += torch.nn.Linear(*sizes).parameters()
        self.weights = [each.detach().to(device).requires_grad_() for each in weights]
        if base:
            self.weights[1].data.zero_()
            for own, theirs in zip(self.weights[2:], base.weights[2:], strict=True):
                own.data.copy_(theirs)
            self.follow_base()

    def follow_base(self) -> None:
        if base := self._base:
            self.weights[0].data.copy_(base.weights[0])
            self.weights[1].data[:, : base.inputs.move] = base.weights[1][:, : base.inputs.move]

    def take_shipped(self, data: bytes) -> None:
        """The opposite of `encoded`."""
        first, *rest = (
            part / WEIGHT_SCALE
            for weights, biases in decode_network(data)
            for part in (torch.tensor(weights).view(-1, len(biases)).T, torch.tensor(biases))
        )
        whole = self._first_layer()
        whole[:, self._shared :] = first
        parts = whole.split([self.inputs.position, self.inputs.move], 1)
        for weight, value in zip(self.weights, (*parts, *rest), strict=True):
            weight.data[..., : value.shape[-1]] = value

    @property
    def _shared(self) -> int:
        return self._base.inputs.position + self._base.inputs.move if self._base else 0

    def _first_layer(self) -> torch.Tensor:
        for_position, for_move = (each.detach() for each in self.weights[:2])
        return torch.cat(
            [for_position[:, : self.inputs.position], for_move[:, : self.inputs.move]], 1
        )

    def logits(
        self, weights: Weights, positions: torch.Tensor, moves: torch.Tensor, owner: torch.Tensor
    ) -> torch.Tensor:
        """A row for each move. `owner` says which position it is a move of."""
        for_position, for_move, bias, *later = weights
        signal = linear(positions, for_position, bias).index_select(0, owner)
        signal = signal.addmm_(moves, for_move.T)
        for weight, bias in zip(later[::2], later[1::2], strict=True):
            signal = linear(signal.relu_(), weight, bias)
        return signal.float()

    def results(self, logits: torch.Tensor) -> torch.Tensor:
        if self.shape.are_exclusive:
            return logits.softmax(1)
        plain = self.shape.results - self.shape.chances
        return torch.cat([logits[:, :plain], logits[:, plain:].sigmoid()], 1)

    def encoded(self) -> bytes:
        self.follow_base()
        first, rest = self._first_layer()[:, self._shared :], self.weights[2:]
        whole = [(each * WEIGHT_SCALE).round().int() for each in (first, *rest)]
        pairs = zip(whole[::2], whole[1::2], strict=True)
        layers = [Layer(weight.T.flatten().tolist(), bias.tolist()) for weight, bias in pairs]
        return encode_network(self.inputs.fingerprint, layers)
