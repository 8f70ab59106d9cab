"""Plays one deal once for each side, with the first player on that side.

Where all are on one side, the first player takes seat 0 and the second the rest.
"""

from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from followsuit import games
from followsuit.core.errors import IllegalMove
from followsuit.core.options import parse_options
from followsuit.core.setup import checked_setup
from followsuit.core.shuffle import Pcg32
from followsuit.core.state import State
from followsuit.core.thinking import finished

from .audit import Audit
from .players import baselines_of, player

LOCAL_SITE = "http://127.0.0.1:8000/"
"""Where `followsuit serve` puts it."""

_FEW_ROUNDS = 20


class Match(NamedTuple):
    game: str
    first: str
    second: str
    options: str = ""
    whole_games: bool = False
    calibrate: bool = False
    """Whether to ask the coach about each of the first player's moves."""
    any_score: bool = False
    site: str = LOCAL_SITE
    """Where the links to faults lead."""


@dataclass
class DealResult:
    """The first player's results, one for each side that it sat on."""

    leads: list[float] = field(default_factory=list)
    points: list[int] = field(default_factory=list)
    wins: list[bool] = field(default_factory=list)
    seconds: list[float] = field(default_factory=lambda: [0.0, 0.0])
    decisions: list[int] = field(default_factory=lambda: [0, 0])
    rates: dict[str, list[float]] = field(default_factory=dict)
    audit: Audit = field(default_factory=Audit)


def opening(match: Match, deal: int) -> State:
    """Single rounds vary in number, and with it the dealer and whatever else rotates."""
    rules = parse_options(games.load(match.game).rules, match.options)
    rounds = rules.last_round if rules.last_round <= _FEW_ROUNDS else rules.seats
    round = 1 if match.whole_games else 1 + deal % rounds
    scores = baselines_of(match.game).scores(rules, Pcg32(deal)) if match.any_score else None
    return State.start(rules, checked_setup(rules, deal, scores=scores, round=round))


def play_deal(match: Match, deal: int) -> DealResult:
    start, result = opening(match, deal), DealResult()
    rules = start.rules
    for side in rules.teams if len(rules.teams) > 1 else [(0,)]:
        end = _played(match, start, side, result)
        points = [after - before for before, after in zip(start.scores, end.scores, strict=True)]
        rivals = [points[other[0]] for other in rules.teams if side[0] not in other]
        lead = points[side[0]] - fmean(rivals or [0])
        for name, rate in (baselines_of(match.game).rates or {}).items():
            boards = (each.ending.board for each in end.past)
            result.rates.setdefault(name, []).extend(rate(board, side[0]) for board in boards)
        result.leads.append(lead if rules.high_score_wins else -lead)
        result.points.append(points[side[0]])
        result.wins.append(side[0] in end.winners)
    return result


def _played(match: Match, state: State, side: tuple[int, ...], result: DealResult) -> State:
    game = games.load(match.game)
    while not state.over and (match.whole_games or not state.past):
        who, rounds = int(state.turn not in side), len(state.past)
        name, move = (match.first, match.second)[who], state.legal_moves()[0]
        is_formality = state.rules.is_formality(state.current.board)
        if is_formality:
            move = finished(game.choosing(state.view_on_turn(), "expert"))
        if has_choice := len(state.legal_moves()) > 1 and not is_formality:
            move, seconds = player(match.game, name)(state)
            result.seconds[who] += seconds
            result.decisions[who] += 1
        try:
            before, state = state, state.play(move)
        except IllegalMove as error:
            raise ValueError(
                f"{name} moved illegally in deal {state.setup.deal}: {error}"
            ) from None
        if has_choice and who == 0:
            result.audit.note_faults(game, before, state.moves[-1])
            if match.calibrate:
                explainer = finished(game.explainer(before.view_on_turn()))
                result.audit.note_coaching(game, explainer, state.moves[-1])
        if len(state.past) > rounds:
            result.audit.end_round(state.past[-1].ending.board)
    result.audit.end_game(state, match.site)
    return state
