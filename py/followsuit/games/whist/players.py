"""Whist's three players, and their reasons. The features must agree with training/whist.c."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from followsuit.core.cards import CARDS, Card
from followsuit.core.game import POINT, Estimate, Estimates, Explanation, Thinking
from followsuit.search.beginner import eager_card
from followsuit.search.custom import by_custom, thrifty
from followsuit.search.features import Described, of_cards
from followsuit.search.habits import wanting_card
from followsuit.search.knowledge import Knowledge
from followsuit.search.network import UNIT, loaded
from followsuit.search.reasons import card_facts, in_tenths

from .rules import WhistView
from .texts import Why

_CUSTOM = 25
"""What Expert will give up, at most, to make the move that a club player expects."""
_PARTNERS_SUIT = 90
"""The same, to return the suit that its partner led."""
_CLEAR_GAIN = 200


def easy(view: WhistView) -> str:
    return str(eager_card(Knowledge(view)))


def normal(view: WhistView) -> str:
    return str(wanting_card(Knowledge(view)))


def described(view: WhistView, known: Knowledge, cards: Sequence[Card]) -> Described:
    shown = of_cards(known, cards, [view.board.shown.suit])
    shown.position.add_one((view.board.dealer - view.seat) % 4, 4)
    return shown


def weigh(view: WhistView) -> Thinking[Estimates]:
    """A move's one result is the tricks that its side can expect in all."""
    known, board = Knowledge(view), view.board
    runs, left = known.runs(), 13 - len(board.tricks)
    position, moves, _ = described(view, known, [run[0] for run in runs])
    network = yield from loaded(Path(__file__).with_name("play.net"))
    rated = []
    for (quarter_lead,) in (yield from network.outputs(position, moves)):
        tricks = board.side_tricks(view.seat) * UNIT + (left * UNIT + 4 * quarter_lead) // 2
        rated.append(Estimate((2 * tricks - 13 * UNIT) * POINT // (2 * UNIT), (tricks,)))
    usual = wanting_card(known)
    bonus = _PARTNERS_SUIT if known.returns_suit(usual) else _CUSTOM
    return thrifty(known, by_custom(known, runs, rated, str(usual), bonus), _CLEAR_GAIN)


def explain(view: WhistView, move: str, estimates: Estimates) -> Explanation:
    board, facts = view.board, islice(card_facts(Knowledge(view), CARDS[move]), 2)
    taken = board.side_tricks(view.seat) * UNIT
    expected = max(taken, min(taken + len(view.hand) * UNIT, estimates[move].results[0]))
    return Explanation((*facts, Why.expect(n=in_tenths(expected))))
