"""Fits one network to the latest samples."""

import torch
from torch.nn.functional import binary_cross_entropy_with_logits

from followsuit.players.network import WEIGHT_SCALE

from .network import Network
from .selfplay import Samples
from .steps import Steps

_USES_OF_A_SAMPLE = 2.5
_EACH_RESULT = 0.3
_CHANCES = 0.3
_LARGEST_WEIGHT = 127 / WEIGHT_SCALE
_WARM_UP = 3


class Learner:
    """A batch has a fixed number of moves, so that on a GPU one recorded graph serves them all."""

    def __init__(self, network: Network, steps: Steps, batch: int, memory: int) -> None:
        self.network, self._steps, self._batch, self._memory = network, steps, batch, memory
        self._on_gpu = steps.device == "cuda"
        self._rate, self._rounded = steps.empty().zero_(), steps.empty().zero_()
        self.optimiser = torch.optim.AdamW(
            network.weights,
            self._rate,
            (0.9, 0.99),
            weight_decay=0.03,
            fused=True,
            capturable=self._on_gpu,
        )
        self._decisions: list[torch.Tensor] = []
        self._moves: list[torch.Tensor] = []
        self._decisions_seen = self._moves_seen = self._updates = 0
        self._oldest, self._span = (steps.empty(kind=torch.int64).zero_() for _ in range(2))
        self._graph: torch.cuda.CUDAGraph | None = None
        self._owed = 0.0
        self.misfit = steps.empty().zero_()

    def learn(self, fresh: Samples, rate: float, rounded: bool) -> None:
        self._remember(fresh)
        self._rate.fill_(rate)
        self._rounded.fill_(rounded)
        self._owed += _USES_OF_A_SAMPLE * len(fresh.moves) / self._batch
        while self._owed >= 1:
            self._owed, self._updates = self._owed - 1, self._updates + 1
            if self._on_gpu and self._updates == _WARM_UP:
                self.optimiser.zero_grad()
                self._graph = torch.cuda.CUDAGraph()
                with torch.cuda.graph(self._graph):
                    self._update()
            self._graph.replay() if self._graph else self._update()

    def _remember(self, fresh: Samples) -> None:
        """In two rings. A decision has at least two moves, so its ring outlasts theirs."""
        device, size = self._steps.device, self._memory
        first_row = self._moves_seen + fresh.move_count.cumsum(0) - fresh.move_count
        of_decisions = (fresh.position, fresh.worth, fresh.move_count, first_row)
        if not self._decisions:
            self._decisions = [each.new_zeros(size // 2, *each.shape[1:]) for each in of_decisions]
            self._moves = [each.new_zeros(size, *each.shape[1:]) for each in fresh[3:]]
        for rings, columns, seen in (
            (self._decisions, of_decisions, self._decisions_seen),
            (self._moves, fresh[3:], self._moves_seen),
        ):
            places = torch.arange(seen, seen + len(columns[0]), device=device) % len(rings[0])
            for ring, column in zip(rings, columns, strict=True):
                ring[places] = column
        self._decisions_seen += len(fresh.worth)
        self._moves_seen += len(fresh.moves)
        self._moves_a_decision = self._moves_seen / self._decisions_seen
        span = min(self._decisions_seen, int(0.7 * size / self._moves_a_decision))
        self._oldest.fill_(self._decisions_seen - span)
        self._span.fill_(span)

    def _update(self) -> None:
        self.optimiser.zero_grad()
        self._loss().backward()
        self.optimiser.step()
        with torch.no_grad():
            for weight in self.network.weights:
                weight.clamp_(-_LARGEST_WEIGHT, _LARGEST_WEIGHT)
            self.network.follow_base()

    def _loss(self) -> torch.Tensor:
        network, device, count = (
            self.network,
            self._steps.device,
            int(self._batch / self._moves_a_decision),
        )
        drawn = self._oldest + torch.randint(1 << 40, (count,), device=device) % self._span
        position, worth, move_count, first_row = (
            ring[drawn % len(ring)] for ring in self._decisions
        )
        ends, rows = move_count.cumsum(0), torch.arange(self._batch, device=device)
        owner = torch.searchsorted(ends, rows, right=True).clamp_(max=count - 1)
        is_whole = (ends[owner] <= self._batch) & (rows < ends[-1])
        share, places = is_whole / move_count[owner], rows + (first_row - ends + move_count)[owner]
        moves, results = (ring[places % len(ring)] for ring in self._moves)

        weights = [each + self._rounded * _rounding(each.detach()) for each in network.weights]
        position, moves = (self._steps.unpacked(each).float() for each in (position, moves))
        logits = network.logits(weights, position, moves, owner)
        errors = network.results(logits) - results
        error = (errors * worth[owner]).sum(1, keepdim=True)
        if not network.shape.are_exclusive:  # the score changes what each result is worth
            error = torch.cat([error, errors * _EACH_RESULT], 1)
        common = error.new_zeros(count, error.shape[1]).index_add(0, owner, error * share[:, None])
        contrast = (error - common.index_select(0, owner)).square().sum(1)
        misfit = self._misfit(logits, results) + network.shape.contrast * contrast
        loss = (misfit * share).sum() / count
        self.misfit.lerp_(loss.detach(), 0.01)
        return loss

    def _misfit(self, logits: torch.Tensor, results: torch.Tensor) -> torch.Tensor:
        shape = self.network.shape
        if shape.are_exclusive:
            return -(logits.log_softmax(1) * results).sum(1)
        plain = shape.results - shape.chances
        odds = binary_cross_entropy_with_logits(logits, results.clamp(0, 1), reduction="none")
        return (logits - results)[:, :plain].square().sum(1) + _CHANCES * odds[:, plain:].sum(1)


def _rounding(values: torch.Tensor) -> torch.Tensor:
    """What takes the values to those that will be shipped."""
    return (values * WEIGHT_SCALE).round() / WEIGHT_SCALE - values
