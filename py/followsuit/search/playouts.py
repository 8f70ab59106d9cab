"""Plays moves out on sampled deals, through the rules themselves. Not sent to the browser."""

from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from typing import Any

from followsuit.core.cards import CARDS
from followsuit.core.round import Holding, Round
from followsuit.core.state import AnyView, view_of

from .knowledge import Knowledge
from .sampler import Sampler

Policy = Callable[[AnyView], str]
Score = Callable[[AnyView, Any], float]
"""What a round's last board is worth to the seat of the view."""


def points_lead(view: AnyView, board: Any) -> float:
    """The side's points, less the mean of its rivals'."""
    rules, points = view.rules, view.rules.points(board, view.scores)
    rivals = [points[side[0]] for side in rules.sides if view.seat not in side]
    lead: float = points[view.seat] - fmean(rivals or [0])
    return lead if rules.high_score_wins else -lead


def outcomes(
    view: AnyView, moves: Sequence[str], policy: Policy, score: Score = points_lead
) -> Iterator[list[float]]:
    """For one sampled deal after another, how each card fares once `policy` has played on."""
    sampler, random = Sampler(Knowledge(view)), view.random()
    while True:
        *hands, stock = (tuple(sorted(cards)) for cards in sampler.sample(random))
        round = Round(view.board, tuple(map(Holding, hands)), stock)
        yield [score(view, _played_out(view, round, move, policy)) for move in moves]


def _played_out(view: AnyView, round: Round[Any], move: str, policy: Policy) -> Any:
    rules = view.rules
    while (round := rules.after(round, round.board.turn, move)).board.turn is not None:
        board = round.board
        moves = rules.legal_moves(board, round.holdings[board.turn].hand)
        move = moves[0]
        if len(moves) > 1:
            seat = rules.decider(board)
            move = policy(view_of(rules, round, seat, view.round, view.scores, moves))
    return round.board


def monte_carlo(otherwise: Policy, deals: int) -> Policy:
    """Plays cards by their mean result in random play, and leaves other moves to `otherwise`."""

    def choose(view: AnyView) -> str:
        if view.moves[0] not in CARDS or len(view.hand) < view.hand_sizes[view.seat]:
            return otherwise(view)
        random = view.random()
        results = outcomes(view, view.moves, lambda each: random.choice(each.moves))
        totals = [
            sum(column) for column in zip(*(next(results) for _ in range(deals)), strict=True)
        ]
        return view.moves[totals.index(max(totals))]

    return choose
