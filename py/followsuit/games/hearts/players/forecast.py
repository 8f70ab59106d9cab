"""Hearts' way into the kernel: what it is told of a view, what it foresees, and how it searches."""

from pathlib import Path
from typing import NamedTuple

from followsuit.core.rules import POINT
from followsuit.players.kernel.networks import Network
from followsuit.players.kernel.table import as_bits, cards_played, plain_number
from followsuit.players.pipeline import Pipeline, Plan

from ..rules import HeartsView
from .stakes import MOON_STING, point_weights

SOLVED_FROM = 14
"""Cards in the four hands together: three tricks, and the second half of the one before."""
_TEN_POINTS = 10 * POINT
"""The kernel's unit of worth."""
_USUAL_STING = 6 * POINT
"""Expert does not count on the others to fight a moon as hard as it does."""

_PASSING = Plan(
    work=70_000, least_layouts=24, within=0.07, precision=0.01, trust=0.8, network_as_layouts=200
)
_PLAYING = Plan(
    work=80_000,
    tries=6,
    least_layouts=24,
    within=0.2,
    precision=0.008,
    trust=0.9,
    network_as_layouts=20,
)
_ENDING = Plan(work=15_000, tries=4, solved_share=0.3, least_layouts=48, within=10, precision=0.02)


class Forecast(NamedTuple):
    """First come the points still to go to each seat, in tens."""

    own_points: int
    left_points: int
    across_points: int
    right_points: int
    moon: int
    queen: int
    others_moon: int


def is_ending(view: HeartsView) -> bool:
    return sum(view.hand_sizes) <= SOLVED_FROM


def _plan(view: HeartsView) -> Plan:
    if view.board.passing:
        return _PASSING
    return _ENDING if is_ending(view) else _PLAYING


def _situation(view: HeartsView) -> str:
    if view.board.sole_scorer() == view.seat:
        return "with every point"
    return "with points taken" if any(view.board.penalties()) else "with no points taken"


def _terms(view: HeartsView) -> list[int]:
    rules, board = view.rules, view.board
    house_rules = as_bits(
        rules.first_trick_points,
        rules.queen_breaks_hearts,
        rules.jack_of_diamonds,
        rules.moon_subtracts,
    )
    terms = [house_rules, board.direction, view.seat, board.passing, rules.target, *view.scores]
    for seat in range(4):
        sting = MOON_STING if seat == view.seat else _USUAL_STING
        terms += [*point_weights(view, seat), 0, 0, -sting * POINT // _TEN_POINTS]
    return terms


PIPELINE = Pipeline(
    Path(__file__).parent,
    networks=(Network("pass", Forecast, chances=3), Network("play", Forecast, chances=3)),
    number=plain_number,
    terms=_terms,
    history=cards_played,
    plan=_plan,
    situation=_situation,
    covers=lambda view: not view.rules.is_settled(view.board),
)
