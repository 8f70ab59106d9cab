"""A beginner, who knows part of the book and takes every trick in sight."""

from followsuit.players.beginner import eager_card

from ..rules import BridgeView
from .normal import book_call
from .position import Position

_BEYOND_A_BEGINNER = (
    "preempt",
    "raise_preempt",
    "weak_two",
    "michaels",
    "unusual",
    "blackwood",
    "keycard",
    "control",
    "sacrifice",
    "penalty",
    "competes",
)


def choose(view: BridgeView) -> str:
    if view.board.contract is None:
        return book_call(view, without=_BEYOND_A_BEGINNER)
    return str(eager_card(Position(view)))
