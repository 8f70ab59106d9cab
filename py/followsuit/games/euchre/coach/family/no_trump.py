"""Why no trump and not another bid, or the other way round."""

from collections.abc import Iterator
from dataclasses import replace

from followsuit.coach.choice import Choice
from followsuit.coach.odds import percent
from followsuit.core.cards import ACE, JOKER, SUITS, Card
from followsuit.core.messages import Message
from followsuit.core.seats import partner_of

from ...board import Call, call_in
from ...cards import Bowers
from ...players import bidding
from ...players.stakes import chance_of
from ...rules import EuchreView
from ..holdings import holding
from ..texts import Alone
from .texts import Best, NoTrump

_FAIR_CHANCE, _GOOD_CHANCE, _EVEN, _SAFE = 22, 33, 50, 75
"""In percent."""
_A_FEW = 2


def bears_on(choice: Choice[EuchreView]) -> bool:
    return any(call and not call.suit for call in map(call_in, (choice.move, choice.rival)))


def ideas(choice: Choice[EuchreView]) -> Iterator[Message]:
    view, call, other = choice.view, call_in(choice.move), call_in(choice.rival)
    if call is None or call.suit:
        yield from _against(view, call)
    elif other and not other.suit:
        yield from _of_going_alone(choice, call)
    else:
        if call.alone:
            yield from _of_going_alone(choice, call)
        yield from _in_favour(view, call)


def _chance(choice: Choice[EuchreView], move: str, points: int) -> int:
    return percent(chance_of(choice.estimates[move].results, points))


def _aces(view: EuchreView) -> int:
    return sum(card.rank == ACE for card in view.hand)


def _first_leader(view: EuchreView, alone: bool) -> int:
    """If this seat calls."""
    sitting_out = (partner_of(view.seat),) if alone else ()
    board = replace(view.board, maker=view.seat, alone=alone, sitting_out=sitting_out)
    return view.rules.first_leader(board)


def _in_favour(view: EuchreView, call: Call) -> Iterator[Message]:
    held, aces = holding(view.hand, None), _aces(view)
    if aces and _first_leader(view, call.alone) == view.seat:
        yield NoTrump.on_lead(holding=held)
    elif aces >= _A_FEW and (JOKER in view.hand or not view.rules.joker):
        yield NoTrump.stops(holding=held)


def _against(view: EuchreView, call: Call | None) -> Iterator[Message]:
    if call and call.suit:
        trumps = Bowers(call.suit).of_suit(view.hand, call.suit)
        if sum(card.rank != ACE and card != JOKER for card in trumps) >= _A_FEW:
            yield NoTrump.has_a_suit(suit=call.suit, holding=holding(view.hand, call.suit))
    open_suits = tuple(suit for suit in SUITS if Card(suit, ACE) not in view.hand)
    if _aces(view) < _A_FEW and JOKER not in view.hand:
        yield (
            NoTrump.too_few(holding=holding(view.hand, None)) if _aces(view) else NoTrump.no_aces()
        )
    elif open_suits and (_first_leader(view, alone=False) - view.seat) % 2:
        yield NoTrump.open_suits(suits=open_suits)


def _of_going_alone(choice: Choice[EuchreView], call: Call) -> Iterator[Message]:
    view, held = choice.view, holding(choice.view.hand, None)
    alone = choice.move if call.alone else choice.rival
    makes, sweeps = (_chance(choice, alone, points) for points in (1, 2))
    if call.alone and not bidding.needs_no_loner(view):
        if sweeps >= _GOOD_CHANCE:
            yield (Best.to_come if view.rules.partners_best else NoTrump.sweeps)(holding=held)
        elif makes >= _SAFE:
            yield Alone.little_risk(holding=held)
    elif not call.alone:
        if bidding.needs_no_loner(view) and not view.rules.partners_best:
            yield Alone.no_gain(n=view.rules.target - view.scores[view.seat])
        if makes < _EVEN < _chance(choice, choice.move, 1):
            yield Alone.needs_help(holding=held)
        elif sweeps < _FAIR_CHANCE:
            yield Alone.too_ambitious(holding=held)
