"""python build.py bridge fit: the weights of judgement/tricks.py, by ridge regression."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ..auction import STRAINS
from ..bidding.hands import Hand
from ..judgement.tricks import TRICK, WEIGHTS, described, encoded
from .double_dummy import hands_of, tables

DEALS = range(1, 1601)
_RIDGE, _ONE_IN = 6.0, 8


def fit(cache: Path) -> Iterator[str]:
    """The error is taken on every eighth deal, left out. The weights then use them all."""
    rows, results, left_out = [], [], []
    for deal, table in tables(DEALS, cache).items():
        hands = [Hand(cards) for cards in hands_of(deal)]
        for side, strain in ((side, strain) for side in (0, 1) for strain in STRAINS):
            features = described(hands, side, strain)
            rows.append(np.bincount(features.active, minlength=features.width))
            results.append(sum(table[strain][side::2]) / 2)
            left_out.append(deal % _ONE_IN == 0)
    inputs, tricks, is_out = np.array(rows, float), np.array(results), np.array(left_out)

    def solved(used: "np.ndarray | slice") -> np.ndarray:
        gram = inputs[used].T @ inputs[used] + _RIDGE * np.eye(features.width)
        return np.asarray(np.linalg.solve(gram, inputs[used].T @ tricks[used]))

    errors = (inputs @ solved(~is_out) - tricks)[is_out].reshape(-1, len(STRAINS))
    suits, no_trump = (np.sqrt(np.mean(each**2)) for each in (errors[:, :-1], errors[:, -1]))
    weights = [round(TRICK * weight) for weight in solved(slice(None))]
    WEIGHTS.write_bytes(encoded(features, weights))
    yield f"Root mean square error: {suits:.2f} tricks in a suit, {no_trump:.2f} at no trump"
