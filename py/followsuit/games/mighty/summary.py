"""How a round ended, and the sums of its score."""

from collections.abc import Iterator

from followsuit.core.messages import Message, Text
from followsuit.core.rules import Scores
from followsuit.presentation.scene import Summary

from .board import SEATS, MightyBoard, Phase
from .cards import POINTS
from .moves import REDEAL
from .rules import MightyView
from .scoring import Doubling, Stake
from .texts import Result
from .wording import bid_name, name_of

_DOUBLINGS = {
    Doubling.RUN: Result.run,
    Doubling.BACK_RUN: Result.back_run,
    Doubling.NO_TRUMP: Result.no_trump,
    Doubling.NO_FRIEND: Result.no_friend,
}


def summary(view: MightyView, points: Scores) -> Summary:
    board = view.board
    if board.phase is Phase.THROWN_IN:
        return _thrown_in(board)
    side, stake = board.declarers_side or (), view.rules.stake(board)
    (to_defenders, to_declarers), moment = _outcome(board, stake)
    headline = to_declarers if view.seat in side else to_defenders
    lines = (*_taken(board, side), *_sums(board, stake), _shares(side, points))
    return Summary(headline(), lines, moment)


def _thrown_in(board: MightyBoard) -> Summary:
    seat, move = board.calls[-1]
    if move != REDEAL:
        return Summary(Result.passed_out(), (Result.does_not_count(),))
    lines = (Result.asked_redeal(seat=name_of(seat)), Result.does_not_count())
    return Summary(Result.redealt(), lines)


def _outcome(board: MightyBoard, stake: Stake) -> tuple[tuple[Text, Text], str | None]:
    """The headlines for a defender and for declarer's side, and the moment."""
    if Doubling.RUN in stake.doublings:
        return (Result.they_ran, Result.we_ran), "run"
    if Doubling.BACK_RUN in stake.doublings:
        return (Result.we_back_ran, Result.they_back_ran), "back-run"
    if board.made >= board.declared[1].points:
        return (Result.they_made, Result.we_made), None
    return (Result.they_failed, Result.we_failed), None


def _taken(board: MightyBoard, side: tuple[int, ...]) -> Iterator[Message]:
    declarer, bid = name_of(side[0]), bid_name(board.declared[1])
    if side[1:]:
        yield Result.took(declarer=declarer, friend=name_of(side[1]), n=board.made, bid=bid)
    else:
        yield Result.took_alone(declarer=declarer, n=board.made, bid=bid)
    if buried := POINTS - board.points_of(*range(SEATS)):
        yield (Result.buried_for_them if board.kitty_to_defenders else Result.buried)(n=buried)


def _sums(board: MightyBoard, stake: Stake) -> Iterator[Message]:
    over, base = board.made - board.declared[1].points, abs(stake.base)
    if over < 0:
        yield Result.failed(n=base)
    else:
        yield Result.made(above=(base - over) // 2, over=over, n=base)
    for times, doubling in enumerate(stake.doublings, 1):
        yield _DOUBLINGS[doubling](n=base << times)


def _shares(side: tuple[int, ...], points: Scores) -> Message:
    shown = [f"{n:+}".replace("-", "\N{MINUS SIGN}") if n else "0" for n in points]
    defender = next(shown[seat] for seat in range(SEATS) if seat not in side)
    if side[1:]:
        return Result.shares(declarer=shown[side[0]], friend=shown[side[1]], defender=defender)
    return Result.shares_alone(declarer=shown[side[0]], defender=defender)
