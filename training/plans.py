"""The shape of each game's networks and how long they train."""

from typing import NamedTuple


class Inputs(NamedTuple):
    width: int
    most_active: int


class Shape(NamedTuple):
    name: str
    position: Inputs
    move: Inputs
    hidden: tuple[int, int, int]
    results: int
    """Numbers predicted for each move."""
    chances: bool
    """Whether those are the chances of exclusive outcomes."""
    most_moves: int
    contrast: float
    """The weight of the differences between moves, beside that of their results."""


class Plan(NamedTuple):
    shapes: tuple[Shape, ...]
    steps: int
    rounds_a_step: int
    decisions_a_round: int
    uses_of_a_sample: float
    horizons: tuple[int, ...] = (0,)
    """How many of its own decisions a line looks ahead, stage by stage; 0 is to the end."""


PLANS = {
    "euchre": Plan(
        shapes=(
            Shape("bid", Inputs(88, 20), Inputs(34, 6), (128, 64, 64), 7, True, 7, contrast=0.5),
            Shape("play", Inputs(516, 80), Inputs(45, 4), (256, 64, 64), 4, True, 6, contrast=3.0),
        ),
        steps=1100,
        rounds_a_step=1000,
        decisions_a_round=16,
        uses_of_a_sample=2.5,
    ),
    "hearts": Plan(
        shapes=(
            Shape("pass", Inputs(150, 24), Inputs(75, 16), (128, 64, 64), 6, False, 13, contrast=5),
            Shape(
                "play", Inputs(415, 100), Inputs(118, 48), (192, 64, 64), 6, False, 13, contrast=3
            ),
        ),
        steps=1300,
        rounds_a_step=200,
        decisions_a_round=48,
        uses_of_a_sample=2.5,
        horizons=(1, 2, 2, 3),
    ),
    "spades": Plan(
        shapes=(
            Shape("bid", Inputs(121, 26), Inputs(46, 3), (128, 64, 64), 7, False, 14, contrast=3),
            Shape(
                "play", Inputs(430, 110), Inputs(106, 48), (192, 64, 64), 7, False, 13, contrast=8
            ),
        ),
        steps=1300,
        rounds_a_step=200,
        decisions_a_round=48,
        uses_of_a_sample=2.5,
        horizons=(1, 2, 2, 3),
    ),
    "whist": Plan(
        shapes=(
            Shape(
                "play", Inputs(305, 90), Inputs(106, 48), (192, 64, 64), 1, False, 13, contrast=8
            ),
        ),
        steps=1000,
        rounds_a_step=200,
        decisions_a_round=48,
        uses_of_a_sample=2.5,
        horizons=(1, 2, 3, 3),
    ),
    "prophecy": Plan(
        shapes=(
            Shape("bid", Inputs(266, 72), Inputs(53, 3), (128, 64, 64), 4, False, 7, contrast=8),
            Shape(
                "play", Inputs(355, 88), Inputs(107, 36), (192, 64, 64), 3, False, 20, contrast=10
            ),
        ),
        steps=1000,
        rounds_a_step=250,
        decisions_a_round=44,
        uses_of_a_sample=2.5,
        horizons=(1, 2, 2, 3),
    ),
    "bridge": Plan(
        shapes=tuple(
            Shape(name, Inputs(695, 124), Inputs(317, 56), (192, 64, 64), 2, False, 13, contrast=8)
            for name in ("declare", "defend")
        ),
        steps=2400,
        rounds_a_step=250,
        decisions_a_round=26,
        uses_of_a_sample=2.5,
        horizons=(1, 2, 2, 3),
    ),
    "expedition": Plan(
        shapes=(
            Shape(
                "play", Inputs(1117, 150), Inputs(387, 64), (192, 64, 64), 2, True, 14, contrast=6
            ),
        ),
        steps=1200,
        rounds_a_step=250,
        decisions_a_round=48,
        uses_of_a_sample=2.5,
        horizons=(1, 2, 2, 3),
    ),
}
