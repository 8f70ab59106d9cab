"""Corrects a forecast's chances by how they came true among Experts.

A game's `players/calibration.txt` is written by `python build.py calibrate GAME`. After a heading,
each line is a network, its checksum, an outcome, a factor for that outcome's odds in thousandths,
and the situation in which it holds.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from .kernel.networks import Network

FILE = "calibration.txt"
UNCHANGED = 1000


class Slice(NamedTuple):
    network: str
    outcome: str
    situation: str


Factors = dict[Slice, int]


def read_factors(folder: Path) -> Factors:
    path, factors = folder / FILE, {}
    for line in path.read_text(encoding="ascii").splitlines()[1:] if path.exists() else ():
        network, _, outcome, factor, situation = line.split(maxsplit=4)
        factors[Slice(network, outcome, situation)] = int(factor)
    return factors


def calibrated(
    network: Network, results: Sequence[float], factors: Factors, situation: str
) -> list[float]:
    truer, places = [*results], network.calibrated
    scales = [
        factors.get(Slice(network.name, name, situation), UNCHANGED) / UNCHANGED
        for name in network.names[places]
    ]
    truer[places] = scaled(results[places], scales, network.is_exclusive)
    return truer


def scaled(chances: Sequence[float], scales: Sequence[float], is_exclusive: bool) -> list[float]:
    """Only the four operations are used, in a fixed order, so every device gets the same digits."""
    weights = [chance * scale for chance, scale in zip(chances, scales, strict=False)]
    if not is_exclusive:
        return [each / (each + 1 - chance) for each, chance in zip(weights, chances, strict=False)]
    total = 0.0
    for weight in weights:  # `sum` rounds otherwise from Python 3.12 on
        total += weight
    return [weight / total for weight in weights]
