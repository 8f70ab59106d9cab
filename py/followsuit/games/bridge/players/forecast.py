"""Bridge's way into the kernel: what it foresees of a card, and how it searches."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from followsuit.core.cards import Card, deck_from
from followsuit.players.kernel.networks import Network
from followsuit.players.kernel.table import plain_number
from followsuit.players.pipeline import Pipeline, Plan

from ..rules import BridgeView
from . import tells
from .position import Position
from .signals import partners_wishes

LATE = 8
"""With so many tricks left, every card that is not far behind is solved on many layouts."""

_BITS = {card: 1 << plain_number(str(card)) for card in deck_from(2)}
_FIRST_TRICK = Plan(
    work=60_000,
    tries=3,
    least_layouts=24,
    within=0.2,
    precision=0.01,
    trust=0.65,
    network_as_layouts=25,
)
"""To solve thirteen tricks is so dear that playouts tell more."""
_EARLY = Plan(
    work=120_000,
    tries=8,
    solved_share=0.85,
    contenders=5,
    least_layouts=10,
    within=0.3,
    precision=0.012,
    network_as_layouts=5,
)
_LATE = Plan(
    work=40_000,
    tries=6,
    solved_share=0.85,
    contenders=13,
    least_layouts=24,
    within=0.4,
    precision=0.018,
    network_as_layouts=2,
)


class Forecast(NamedTuple):
    quarter_lead: int
    """A quarter of the tricks by which the side outplays the other from here on."""
    chance: int
    """To make the contract, or to defeat it."""


def _tricks_left(view: BridgeView) -> int:
    return 13 - len(view.board.tricks)


def _plan(view: BridgeView) -> Plan:
    if not view.board.tricks:
        return _FIRST_TRICK
    plan = _LATE if _tricks_left(view) <= LATE else _EARLY
    if not view.board.trick and partners_wishes(Position(view)):
        # The networks know no signals, so the lead that partner wants may seem far behind.
        return plan._replace(contenders=13, within=1, network_as_layouts=1)
    return plan


PIPELINE = Pipeline(
    Path(__file__).parent,
    networks=[Network(name, Forecast, 1, gives_logits=False) for name in ("declare", "defend")],
    number=plain_number,
    terms=tells.terms,
    history=tells.history,
    plan=_plan,
    covers=lambda view: view.board.contract is not None and not view.board.shown,
    situation=lambda view: "late" if _tricks_left(view) <= LATE else "early",
)


def mask_of(cards: Iterable[Card]) -> int:
    return sum(map(_BITS.__getitem__, cards))


def cards_in(mask: int) -> list[Card]:
    return [card for card, bit in _BITS.items() if bit & mask]
