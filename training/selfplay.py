"""Many lines of play at once. At each decision every move is tried on the same hidden cards."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch

from followsuit.players.dev.simulator import MOST_RESULTS

from .network import Network
from .steps import Steps

_ENDED = -1
_LONGEST_ROUND = 64


class Samples(NamedTuple):
    position: torch.Tensor
    worth: torch.Tensor
    move_count: torch.Tensor
    """These three have a row for each decision, and the rest one for each of its moves."""
    moves: torch.Tensor
    results: torch.Tensor


class _Lines(NamedTuple):
    lines: torch.Tensor
    network: torch.Tensor
    move_count: torch.Tensor


class _Decisions(NamedTuple):
    which: torch.Tensor
    first_row: torch.Tensor
    position: torch.Tensor
    worth: torch.Tensor
    moves: torch.Tensor
    costs: torch.Tensor
    owner: torch.Tensor


class SelfPlay:
    """The `fixed` networks get no samples, and a line that comes to a final one is dealt afresh."""

    def __init__(
        self, steps: Steps, networks: Sequence[Network], lines: int, seed: int, fixed: Sequence[int]
    ) -> None:
        self._steps, self._networks = steps, networks
        self._fixed = torch.tensor(fixed, dtype=torch.int32, device=steps.device)
        self._spent = self._fixed.new_tensor([at for at in fixed if networks[at].shape.is_final])
        self._main, self._is_kept = self._blank(lines), steps.empty(lines, kind=torch.bool)
        self._main.network.fill_(_ENDED)
        self._take_weights()
        self._deal(seed)
        head_start = torch.randint(_LONGEST_ROUND, (lines,), device=steps.device)
        for moves in range(_LONGEST_ROUND):  # so that the lines are not all at the same trick
            self._move(self._main, among=head_start > moves)
            self._deal()

    def step(self, horizon: int) -> list[Samples | None]:
        """Each network's samples from the decisions now due, which are then made."""
        self._take_weights()
        samples: list[Samples | None] = [None] * len(self._networks)
        for number, due in self._described(self._main, among=self._is_kept):
            samples[number] = self._tried(due, horizon)
        self._move(self._main)
        self._deal()
        return samples

    def _take_weights(self) -> None:
        kind = torch.float16 if self._steps.device == "cuda" else torch.float32
        self._weights = [[each.detach().to(kind) for each in net.weights] for net in self._networks]

    def _blank(self, count: int) -> _Lines:
        empty = self._steps.empty
        lines = empty(count, self._steps.line_size, kind=torch.uint8)
        return _Lines(lines, empty(count, kind=torch.int32), empty(count, kind=torch.int32))

    def _deal(self, seed: int = 0) -> None:
        fields, due = self._main._asdict(), self._main.network
        due.masked_fill_(torch.isin(due, self._spent), _ENDED)
        self._steps.run("deal_lines", len(due), seed=seed, is_kept=self._is_kept, **fields)
        self._is_kept &= ~torch.isin(due, self._fixed)

    def _described(
        self, lines: _Lines, among: torch.Tensor | None
    ) -> Iterator[tuple[int, _Decisions]]:
        empty, due = self._steps.empty, lines.network.clone()
        due = due if among is None else due.masked_fill_(~among, _ENDED)
        for number, network in enumerate(self._networks):
            if not len(which := (due == number).nonzero().flatten()):
                continue
            counts = lines.move_count[which]
            ends, (position_words, move_words) = counts.cumsum(0), network.inputs.words
            rows, results = int(ends[-1]), network.shape.results
            decisions = _Decisions(
                which,
                ends - counts,
                empty(len(which), position_words, kind=torch.int64),
                empty(len(which), results),
                empty(rows, move_words, kind=torch.int64),
                empty(rows),
                empty(rows, kind=torch.int32),
            )
            sizes = {"position_words": position_words, "move_words": move_words, "results": results}
            self._steps.run(
                "describe_lines", len(which), lines=lines.lines, **decisions._asdict(), **sizes
            )
            yield number, decisions

    def _move(
        self, lines: _Lines, among: torch.Tensor | None = None, **trial: torch.Tensor
    ) -> bool:
        """Makes one decision in each line, and says whether there was any to make."""
        has_moved, unpacked = False, self._steps.unpacked
        for number, due in self._described(lines, among):
            network, inputs = self._networks[number], (unpacked(due.position), unpacked(due.moves))
            predicted = network.results(network.logits(self._weights[number], *inputs, due.owner))
            fields = {**lines._asdict(), **due._asdict(), **trial, "predicted": predicted}
            self._steps.run("move_lines", len(due.which), results=due.worth.shape[1], **fields)
            has_moved = True
        return has_moved

    def _tried(self, due: _Decisions, horizon: int) -> Samples:
        steps, rows, size = self._steps, len(due.moves), due.worth.shape[1]
        trials, future = self._blank(rows), steps.empty(rows, MOST_RESULTS).zero_()
        fields = {**trials._asdict(), **due._asdict()}
        fields |= {"lines": self._main.lines, "trials": trials.lines, "future": future}
        steps.run("start_trials", rows, horizon=horizon, **fields)
        while self._move(trials, future=future):
            pass
        results = steps.empty(rows, size)
        steps.run("measure_trials", rows, measured=results, results=size, **fields)
        counts = self._main.move_count[due.which].long()
        return Samples(due.position, due.worth, counts, due.moves, results)
