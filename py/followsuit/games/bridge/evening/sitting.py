"""What the app must know of a file's record: who sat where, and what the coach cannot read."""

from dataclasses import replace
from functools import partial

from followsuit.core.messages import Message
from followsuit.presentation.names import short_name
from followsuit.presentation.sitting import Sitting

from ..auction import Calls
from ..boards.board import Board
from ..extras.stored import NO_SEAT
from ..extras.summaries import SCREEN
from ..rules import BridgeView
from .players import named
from .texts import Told

_ROOM_IN_A_SENTENCE, _LONGEST_EXPLANATION = 16, 200


def sitting_at(board: Board, seat: int) -> Sitting:
    calls = calls_of(board)
    remarks = {place: _remark(board, place) for place in range(_readable(board), len(calls))}
    trusted = partial(_trusted, calls, _readable(board))
    return Sitting(None if seat == NO_SEAT else seat, _names(board), remarks, trusted, SCREEN)


def calls_of(board: Board) -> Calls:
    """With those that stand in for a missing auction."""
    moves = board.moves
    return moves[: len(moves) - len(board.play)]


def _readable(board: Board) -> int:
    """How many calls our system can read. Each rests on those before it."""
    return min(board.explanations, default=len(board.auction))


def _remark(board: Board, place: int) -> tuple[Message, ...]:
    if not board.auction:
        return (Told.supplied(),)
    if (words := board.explanations.get(place)) is None:
        return (Told.follows(),)
    shown = words[:_LONGEST_EXPLANATION] + "…" * bool(words[_LONGEST_EXPLANATION:])
    return Told.explained(words=shown) if words else Told.alerted(), Told.own_system()


def _trusted(calls: Calls, readable: int, view: BridgeView) -> BridgeView:
    """In the play, the coach infers nothing from calls that it cannot read."""
    if view.board.contract is None or view.board.calls != calls or readable == len(calls):
        return view
    return replace(view, board=replace(view.board, calls=calls[:readable]))


def _names(board: Board) -> dict[int, str]:
    whole = named(board)
    short = {seat: short_name(name, _ROOM_IN_A_SENTENCE) for seat, name in whole.items()}
    is_unique = len({*short.values()}) == len(short)
    return short if is_unique else whole
