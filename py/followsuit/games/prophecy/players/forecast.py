"""Prophecy's way into the kernel: what it is told, what it foresees, and how it searches."""

from pathlib import Path
from typing import NamedTuple

from followsuit.core.seats import clockwise
from followsuit.players.kernel.networks import Network
from followsuit.players.kernel.table import as_bits, cards_played
from followsuit.players.pipeline import Pipeline, Plan

from ..cards import MAGE_CARDS
from ..rules import BIDS, CALLS, DECK, ProphecyView

_SEALED = "a sealed bid"
_NUMBERS = {str(move): number for number, move in enumerate((*DECK, *BIDS, *CALLS, _SEALED))}
_SOLVED_FROM = 10
"""Cards in all the hands together."""

_BIDDING = Plan(
    work=70_000, tries=2, least_layouts=32, within=0.1, precision=0.003, network_as_layouts=80
)
_PLAYING = Plan(
    work=45_000,
    tries=4,
    least_layouts=24,
    within=0.08,
    precision=0.003,
    trust=0.9,
    network_as_layouts=25,
)
_ENDING = _PLAYING._replace(work=20_000, solved_share=0.25, least_layouts=100, within=0.3)


class AfterCard(NamedTuple):
    """The networks give `exact` as a plain number, which may stray past either end of a chance."""

    exact: int
    miss: int
    """The tricks by which the bid will be out, in fours."""
    tricks: int
    """Those that the seat goes on to take, in fours."""


class AfterBid(NamedTuple):
    """Or after naming trump. It begins as `AfterCard` does."""

    exact: int
    miss: int
    tricks: int
    tricks_score: int
    """What the tricks of an exact bid score, in hundreds."""


def _plan(view: ProphecyView) -> Plan:
    if view.board.bidding:
        return _BIDDING
    return _ENDING if sum(view.hand_sizes) <= _SOLVED_FROM else _PLAYING


def _situation(view: ProphecyView) -> str:
    """Where the bids add up to the tricks, every seat wants what suits the others."""
    board = view.board
    if board.bidding or None in board.bids:
        return "with bids unknown"
    gap = board.bid_so_far() - board.size
    return "overbid" if gap > 0 else "underbid" if gap else "evenly bid"


def _terms(view: ProphecyView) -> list[int]:
    rules, board = view.rules, view.board
    house_rules = as_bits(rules.uneven_bids and not rules.hidden_bids, rules.hidden_bids)
    turned = _NUMBERS[str(board.turned)] if board.turned else -1
    return [house_rules, board.seats, board.size, board.dealer, turned]


def _history(view: ProphecyView) -> list[int]:
    board = view.board
    is_named = board.turned in MAGE_CARDS and not board.naming
    moves = [f"call {board.ranking.trump}"] if is_named else []
    for seat in clockwise(board.dealer + 1, board.seats)[: board.bids_made]:
        moves.append(_SEALED if (bid := board.bids[seat]) is None else BIDS[bid])
    return [*map(_NUMBERS.__getitem__, moves), *cards_played(view, _NUMBERS.__getitem__)]


PIPELINE = Pipeline(
    Path(__file__).parent,
    networks=(Network("bid", AfterBid), Network("play", AfterCard, begins_with_a_chance=True)),
    number=_NUMBERS.__getitem__,
    terms=_terms,
    history=_history,
    plan=_plan,
    situation=_situation,
)
