"""python build.py calibrate GAME: fits the factors that make Expert's chances come true.

Experts play rounds from random scores, half of them under house rules. Each chance's odds get one
factor in each situation, which stays near 1 where the rounds say little.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import exp
from typing import Any, NamedTuple
from zlib import crc32

from tqdm import trange

from followsuit import games
from followsuit.arena.players import baselines_of
from followsuit.core.shuffle import Pcg32
from followsuit.core.thinking import finished
from followsuit.players.calibration import FILE, UNCHANGED, scaled
from followsuit.players.dev.hindsight import came_to
from followsuit.players.dev.openings import varied_round
from followsuit.players.kernel.networks import Network, whole_network
from followsuit.players.pipeline import Pipeline

_DOUBT = 16
"""How firmly a factor is held to 1: one over the variance of its logarithm, before any round."""
_ROUNDS_WORTH = 3
"""A round's forecasts share its luck, so together they count as no more than this many."""
_PASSES = 40


class Case(NamedTuple):
    deal: int
    said: tuple[float, ...]
    came_true: tuple[float, ...]


@dataclass(frozen=True)
class Group:
    network: Network
    situation: str


def cases_in(
    name: str, pipeline: Pipeline[Any], deal: int, is_rehearsed: bool
) -> Iterator[tuple[Group, Case]]:
    game, forecasts = games.load(name), []
    states = [varied_round(game.rules, baselines_of(name), deal)]
    training = games.part(name, "dev", "training")
    if is_rehearsed and training:
        states = [training.rehearsal(states[0], Pcg32(deal, 2))]
    while not states[-1].past:
        view = states[-1].view_on_turn()
        pipeline.answers.clear()
        move = finished(game.choosing(view, "expert"))
        table = pipeline.table(view) if pipeline.answers and pipeline.covers(view) else None
        for question, answer in pipeline.answers.items():
            if table and question.startswith(table) and pipeline.number(move) in answer.results:
                group = Group(answer.network, pipeline.situation(view))
                forecasts.append((len(states) - 1, group, answer.results[pipeline.number(move)]))
        states.append(states[-1].play(move))
    is_tested = getattr(training, "is_put_to_the_test", None)
    end = states[-1].past[-1].ending.board
    for place, group, results in forecasts:
        move = states[place + 1].moves[-1]
        if is_tested and not is_tested(states[place].view_on_turn(), move, end):
            continue
        if truth := came_to(pipeline, states[place:]):
            chances = group.network.calibrated
            yield group, Case(deal, results[chances], truth[: len(results)][chances])


def fitted(network: Network, cases: list[Case], firmness: int = _DOUBT) -> list[float]:
    """By Newton's method on the likelihood, a half step at a time."""
    sizes = Counter(case.deal for case in cases)
    logs = [0.0] * len(network.names[network.calibrated])
    for _ in range(_PASSES):
        slopes, curves = [-firmness * each for each in logs], [float(firmness)] * len(logs)
        for deal, said, came_true in cases:
            weight = min(1, _ROUNDS_WORTH / sizes[deal])
            for at, chance in enumerate(scaled(said, [*map(exp, logs)], network.is_exclusive)):
                slopes[at] += weight * (came_true[at] - chance)
                curves[at] += weight * chance * (1 - chance)
        steps = zip(logs, slopes, curves, strict=True)
        logs = [each + slope / curve / 2 for each, slope, curve in steps]
    return [*map(exp, logs)]


def checksum(pipeline: Pipeline[Any], network: str) -> str:
    return f"{crc32(whole_network(pipeline.folder, network)):08x}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python build.py calibrate", description=__doc__)
    parser.add_argument("game", choices=games.GAMES)
    parser.add_argument("--rounds", type=int, default=600)
    parser.add_argument("--effort", type=float, default=1, help="the share of each search's work")
    parser.add_argument("--firmness", type=int, default=_DOUBT, help="more keeps factors nearer 1")
    parser.add_argument("--rehearsed", action="store_true", help="on the game's own rehearsals")
    asked = parser.parse_args()
    if (pipeline := games.load(asked.game).pipeline) is None:
        parser.error(f"{asked.game} has no kernel")
    Pipeline.effort, pipeline.factors = asked.effort, {}
    groups = defaultdict(list)
    for deal in trange(1, asked.rounds + 1, unit="round", leave=False, disable=None):
        for group, case in cases_in(asked.game, pipeline, deal, asked.rehearsed):
            groups[group].append(case)
    lines = []
    for group, cases in groups.items():
        network = group.network
        names = network.names[network.calibrated]
        for name, factor in zip(names, fitted(network, cases, asked.firmness), strict=True):
            source = f"{network.name} {checksum(pipeline, network.name)}"
            lines.append(f"{source} {name} {round(UNCHANGED * factor)} {group.situation}")
    command = f"python build.py calibrate {asked.game} --rounds {asked.rounds}"
    command += f" --firmness {asked.firmness}"
    if asked.rehearsed:
        command += " --rehearsed"
    text = "\n".join([f"# {command} --effort {asked.effort:g}", *sorted(lines), ""])
    (pipeline.folder / FILE).write_text(text, encoding="ascii")
    print(text)


if __name__ == "__main__":
    main()
