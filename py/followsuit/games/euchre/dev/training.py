"""Euchre's networks, and its terms in simulator.c."""

from collections.abc import Sequence

from followsuit.core.cards import CARDS, JOKER, SUITS
from followsuit.core.seats import us_and_them
from followsuit.core.state import State
from followsuit.players.dev.training import (
    Mirror,
    Plan,
    Shape,
    Shown,
    SimulatedRound,
    bits,
    shown,
    simulated,
)
from followsuit.players.knowledge import Knowledge

from ..board import EuchreBoard, Phase, call_in
from ..players import features
from ..players.stakes import POINTS
from ..rules import EuchreView

PLAN = Plan(
    (
        Shape("bid", (128, 64, 64), 7, 0.5, chances=7, are_exclusive=True),
        Shape("bid.family", (128, 64, 64), 7, 0.5, chances=7, are_exclusive=True),
        Shape("play", (256, 64, 64), 4, 3, chances=4, are_exclusive=True, is_final=True),
        Shape("play.family", (256, 64, 64), 4, 3, chances=4, are_exclusive=True, is_final=True),
        Shape("no-trump", (96, 48, 32), 4, 3, chances=4, are_exclusive=True, is_final=True),
    ),
    steps=300,
    options=({}, {"partners_best": True, "no_trump": True}),
)


def _number(move: str) -> int:
    if call := call_in(move):
        return 26 + 2 * (*SUITS, None).index(call.suit) + call.alone
    if card := CARDS.get(move):
        return 24 if card == JOKER else 6 * SUITS.index(card.suit) + card.rank - 9
    return 25 if move == "pass" else 36


def _round(state: State) -> SimulatedRound:
    view = state.view(0)
    rules = view.rules
    flags = bits(
        not rules.stick_the_dealer,
        rules.joker,
        rules.defend_alone,
        rules.canadian_loner,
        rules.loner_lead,
        rules.must_hold_trump,
        rules.partners_best,
        rules.no_trump,
        rules.super_euchre,
    )
    return simulated(state, _number, view.board.dealer, flags)


def _shown(view: EuchreView) -> Shown | None:
    if view.board.upcard == JOKER or view.board.outcome() is not None:
        return None
    network = features.network_for(view)
    if view.board.phase in (Phase.ORDERING, Phase.CALLING):
        return shown(network, features.of_bids(view), view.moves, _number)
    return shown(network, features.of_play(view, Knowledge(view), view.moves), view.moves, _number)


def _scored(view: EuchreView, results: Sequence[float], end: EuchreBoard) -> tuple[int, int]:
    seat, worth = view.seat, POINTS
    if view.board.maker is not None:
        seat, worth = view.board.maker, (-2, 1, 4 if end.alone else 2, -4, 0, 0, 0)
    ours, theirs = (view.rules.points(end, view.scores)[each] for each in us_and_them(seat))
    return worth[results.index(1)], ours - theirs


MIRROR = Mirror(_number, _round, _shown, _scored, {"farmers_hand": "off", "ace_no_face": False})
