"""The tricks that a claimer is sure of, on what it can see. c/sure_tricks.h proves them."""

import struct
from enum import Enum
from itertools import count
from typing import NamedTuple

from followsuit.core.cards import Card, Cards, deck_from
from followsuit.core.sampling import sampled_round
from followsuit.core.shuffle import Pcg32
from followsuit.core.thinking import Thinking
from followsuit.players.kernel.door import KernelFault
from followsuit.players.kernel.table import plain_number

from ..rules import BridgeView
from .forecast import PIPELINE, mask_of
from .makeable import OpenHands, solved
from .normal import usual_card
from .position import Position
from .tells import suit_number

_CLAIM = struct.Struct("<7Q11b5x2iq")
_ANY_CARD = -1
_BUDGET = 4_000_000
_LEAST_BUDGET = 100_000
_LIES = 12


class Proof(Enum):
    TOO_LONG = 0
    HOLDS = 1
    FAILS = 2


class Lie(NamedTuple):
    """One way in which the cards could lie, for all that the claimer has seen."""

    hands: tuple[Cards, ...]
    tricks: int
    """What the claimer's side would take of the rest, with the best play all round."""


def tricks_left(view: BridgeView) -> int:
    return 13 - len(view.board.tricks)


def proof(
    view: BridgeView, tricks: int, first: Card | None = None, budget: int = _BUDGET
) -> Thinking[Proof]:
    """Whether one line takes so many of the rest against every lie and all play, a defender's
    partner's included. It is the viewer's turn, or its dummy's, and dummy is in sight."""
    at, board = Position(view), view.board
    seen = {at.seat: at.hand, at.open_seat: at.open}
    seats = [(at.seat + step) % 4 for step in range(4)]
    hidden = [seat for seat in seats if seat not in seen]
    pool = [card for card in at.unseen if card not in at.open]
    lacks = [[card for card in deck_from(2) if card.suit in at.lacks[seat]] for seat in hidden]
    best = (seats.index(at.best.seat), plain_number(str(at.best.card))) if at.best else (0, 0)
    question = _CLAIM.pack(
        *map(mask_of, (*(seen.get(seat, ()) for seat in seats), pool, *lacks)),
        *map(seats.index, hidden),
        *(view.hand_sizes[seat] for seat in hidden),
        *(suit_number(at.trump), tricks_left(view)),
        *(0, len(board.trick), suit_number(at.led), *best),
        *(tricks, plain_number(str(first)) if first else _ANY_CARD, budget),
    )
    (answer,) = yield from PIPELINE.asking("prove_claim", question, "prove_more")
    return Proof(answer)


def worst_lie(view: BridgeView) -> Thinking[Lie]:
    """Of a few that are dealt at random."""
    at, random = Position(view), Pcg32(0)
    lies = []
    for _ in range(_LIES):
        lies.append(tuple(holding.hand for holding in sampled_round(view, random).holdings))
        yield
    taken = view.board.side_tricks(0)
    endings = [
        OpenHands(hands, at.ranking, at.seat, at.seat, at.board.trick, taken) for hands in lies
    ]
    totals = yield from solved(endings)
    return Lie(lies[totals.index(min(totals))], min(totals) - view.board.side_tricks(at.seat))


def most_that_is_sure(view: BridgeView, at_most: int) -> Thinking[int]:
    """As far as it can be proved. A proof that is too long leaves less for the next."""
    budget = _BUDGET
    for tricks in range(at_most, 0, -1):
        found = yield from proof(view, tricks, budget=budget)
        if found is Proof.HOLDS:
            return tricks
        if found is Proof.TOO_LONG:
            budget = max(_LEAST_BUDGET, budget // 2)
    return 0


def claimed_card(total: int, view: BridgeView) -> Thinking[str]:
    """The next card of a claim that has been proved, for so many tricks in all. There is one, so
    the cards take ever longer turns until it is found. Normal's goes first."""
    at = Position(view)
    usual = usual_card(at)
    cards = sorted(at.playable, key=lambda card: card != usual)
    wanted = total - view.board.side_tricks(at.seat)
    for doublings in count():
        for card in [*cards]:
            found = yield from proof(view, wanted, card, _LEAST_BUDGET << doublings)
            if found is Proof.HOLDS:
                return str(card)
            if found is Proof.FAILS:
                cards.remove(card)
        if not cards:
            break
    raise KernelFault("A claim that was proved has no line.")
