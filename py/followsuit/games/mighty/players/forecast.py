"""Mighty's way into the kernel: what it is told of a view, what it foresees and how it searches."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from followsuit.core.cards import JOKER, SUITS
from followsuit.players.kernel.networks import Network
from followsuit.players.kernel.table import ON_TRUST, as_bits
from followsuit.players.pipeline import Pipeline, Plan

from ..board import KITTY, SEATS, MightyBoard, Phase
from ..cards import DECK, POINTS
from ..moves import BIDS, FRIENDS, KEEP, PASS, REDEAL, Bid, Lead
from ..rules import MightyView
from . import manners
from .knowledge import MightyKnowledge, knowledge_of

A_RESULT = 4
"""The kernel's unit of point cards, and of points of the stake."""
A_SCORE = 8
"""Its unit of score before the play."""
_SOLVED_FROM = 3
"""Cards in the hand."""

_CALL = "call"
_MOVES = (
    *DECK,
    *(Lead(JOKER, suit) for suit in SUITS),
    *(_CALL, PASS, REDEAL, KEEP),
    *(Bid(points, trump) for points in range(12, POINTS + 1) for trump in (None, *SUITS)),
    *FRIENDS,
)
_NUMBERS = {str(move): number for number, move in enumerate(_MOVES)}
_NOBODY = _SECRET_BURIAL = -1

_BIDDING = Plan(
    work=80_000,
    tries=1,
    contenders=3,
    least_layouts=24,
    within=1.5,
    precision=0.05,
    network_as_layouts=15,
)
_DECLARING = Plan(
    work=70_000, contenders=3, least_layouts=40, within=0.3, precision=0.02, network_as_layouts=80
)
_PLAYING = Plan(
    work=40_000, tries=3, least_layouts=24, within=0.5, precision=0.015, network_as_layouts=40
)
_ENDING = Plan(
    work=12_000,
    tries=4,
    solved_share=0.5,
    least_layouts=48,
    within=0.5,
    precision=0.01,
    network_as_layouts=4,
)
_CLOSE_LOOK = Plan(
    work=90_000,
    tries=4,
    contenders=8,
    least_layouts=60,
    within=1.5,
    precision=0.015,
    network_as_layouts=8,
)
_LESS_TRUST = 3
"""The networks were taught that buried points are declarer's, and only the trials know better."""


class Forecast(NamedTuple):
    """For a bid, all but the score suppose that it wins, and are of the final contract."""

    score: int
    lost: int
    """The point cards that declarer's side ends without, beyond those that seem lost already."""
    back_run: int
    """What that doubling adds to the stake."""
    made: int
    run: int


def _number(move: str) -> int:
    return _NUMBERS[_CALL if move.endswith(_CALL) else move]


def _plan(view: MightyView) -> Plan:
    if view.board.phase is not Phase.PLAYING:
        plan = _BIDDING if view.board.phase is Phase.BIDDING else _DECLARING
    elif len(view.hand) <= _SOLVED_FROM:
        plan = _ENDING
    else:
        plan = _CLOSE_LOOK if _needs_a_close_look(knowledge_of(view)) else _PLAYING
    if view.rules.kitty_to_defenders:
        return plan._replace(network_as_layouts=plan.network_as_layouts / _LESS_TRUST)
    return plan


def _needs_a_close_look(known: MightyKnowledge) -> bool:
    """The network misjudges these, or knows nothing of the house rule that bears on them."""
    if known.best:
        return manners.is_joker_needless(known) or manners.has_a_sure_ruff(known, known.best)
    if any(lead.calls for lead in known.leads) and (known.signs or not known.trick_number):
        return True
    return known.view.rules.trump_lead and not known.trick_number


def _terms(view: MightyView) -> list[int]:
    rules, board = view.rules, view.board
    house_rules = as_bits(
        rules.lowest_bid == 14,
        rules.low_no_trump,
        rules.last_trick_joker,
        rules.mighty_answers_call,
        rules.three_of_hearts_calls,
        rules.joker_barred,
        rules.first_trick_call,
        rules.trump_lead,
        rules.kitty_to_defenders,
    )
    last_bids = {seat: move for seat, move in board.calls if move in BIDS}
    if board.declarer is not None:
        last_bids[board.declarer] = str(board.contract)
    return [
        house_rules,
        board.dealer,
        _NOBODY if board.declarer is None else board.declarer,
        FRIENDS.index(board.friend_call) if board.friend_call else _NOBODY,
        *(_number(last_bids.get(seat, PASS)) for seat in range(SEATS)),
        *_signs(view),
    ]


def _signs(view: MightyView) -> Iterator[int]:
    is_signing = view.rules.signs and view.board.phase is Phase.PLAYING
    signs = knowledge_of(view).signs if is_signing else ()
    yield len(signs)
    for seat, _, shows, ways_out in signs:
        yield from (seat, shows)
        for suit in SUITS:
            yield sum(1 << card.rank - 2 for card in ways_out if card.suit is suit)


def _history(view: MightyView) -> list[int]:
    """What c/doubt.h accounts for is taken on trust, or it would count twice."""
    board = view.board
    moves = [_number(move) + (ON_TRUST if move in BIDS else 0) for _, move in board.calls]
    if board.phase not in (Phase.BIDDING, Phase.CHANGING):
        moves.append(ON_TRUST + _number(str(board.contract)))
        moves += [_SECRET_BURIAL] * (KITTY if board.friend_call else len(view.given))
    if board.friend_call:
        moves.append(ON_TRUST + _number(board.friend_call))
    return moves + _cards_played(board)


def _cards_played(board: MightyBoard) -> list[int]:
    moves = [
        str(Lead(card, board.ranking.joker_suit if card == JOKER else None))
        for _, card in board.plays()
    ]
    if board.call_trick is not None:
        moves[SEATS * board.call_trick] = _CALL
    return [*map(_number, moves)]


def _situation(view: MightyView) -> str:
    board = view.board
    if board.phase is Phase.BIDDING:
        return "late in the bidding" if len(board.passed) >= SEATS - 2 else "early in the bidding"
    return "as declarer" if view.seat == board.declarer else "as friend or defender"


PIPELINE = Pipeline(
    Path(__file__).parent,
    networks=(Network("bid", Forecast, chances=2), Network("play", Forecast, chances=2)),
    number=_number,
    terms=_terms,
    history=_history,
    plan=_plan,
    situation=_situation,
)
