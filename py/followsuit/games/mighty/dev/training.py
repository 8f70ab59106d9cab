"""Mighty's networks, and its terms in simulator.c."""

from collections.abc import Sequence

from followsuit.core.cards import JOKER, SUITS
from followsuit.core.state import State
from followsuit.players.dev.training import (
    Mining,
    Mirror,
    Plan,
    Shape,
    Shown,
    SimulatedRound,
    bits,
    shown,
    simulated,
)

from ..board import MightyBoard, Phase
from ..cards import DECK, POINTS
from ..moves import FRIENDS, KEEP, PASS, REDEAL, Bid, Lead
from ..players import features
from ..players.features import A_RESULT, A_SCORE, SQUEEZE
from ..players.knowledge import MightyKnowledge
from ..rules import MightyView

BY_ROTE = -1
"""A horizon at which trials are played out by the rules in rote.h."""

PLAN = Plan(
    (Shape("bid", (192, 64, 32), 5, 4, chances=2), Shape("play", (192, 64, 32), 5, 10, chances=2)),
    steps=600,
    horizons=(BY_ROTE, 1, 1, 2),
)

_CALL = "call"
_MOVES = (
    *DECK,
    *(Lead(JOKER, suit) for suit in SUITS),
    *(_CALL, PASS, REDEAL, KEEP),
    *(Bid(points, trump) for points in range(12, POINTS + 1) for trump in (None, *SUITS)),
    *FRIENDS,
)
_NUMBERS = {str(move): number for number, move in enumerate(_MOVES)}


def _number(move: str) -> int:
    return _NUMBERS[_CALL if move.endswith(_CALL) else move]


def _round(state: State) -> SimulatedRound:
    view = state.view(0)
    rules = view.rules
    jokers = (rules.last_trick_joker, rules.mighty_answers_call, rules.three_of_hearts_calls)
    flags = bits(rules.lowest_bid == 14, rules.low_no_trump, *jokers)
    return simulated(state, _number, view.board.dealer, flags)


def _shown(view: MightyView) -> Shown | None:
    if len(view.moves) == 1:
        return None
    if view.board.phase is not Phase.PLAYING:
        moves = features.candidates(view)
        return shown("bid", features.of_preparing(view, moves), moves, _number)
    known = MightyKnowledge(view)
    leads = features.distinct_leads(known)
    return shown("play", features.of_play(known, leads), leads, _number)


def _scored(view: MightyView, results: Sequence[float], end: MightyBoard) -> tuple[object, object]:
    score, lost, *_ = results
    if view.board.phase is Phase.PLAYING:
        known = MightyKnowledge(view)
        score *= A_RESULT * known.doubling * (1 + (view.seat == known.declarer))
        lost += known.points_lost / A_RESULT
    else:
        score = A_SCORE * min(score, SQUEEZE * (score + 1) - 1)
    points, ruled = round(POINTS - A_RESULT * lost), view.rules.points(end, view.scores)[view.seat]
    return (round(score), points), (ruled, end.made if end.contract else points)


MIRROR = Mirror(_number, _round, _shown, _scored)
MINING = Mining(rounds=(1,))
