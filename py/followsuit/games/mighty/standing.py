"""How a round stands, as far as one seat can tell."""

from typing import NamedTuple

from .board import KITTY, SEATS, Phase
from .cards import POINTS, points_in
from .rules import MightyView


class Span(NamedTuple):
    least: int
    most: int


def known_side(view: MightyView) -> tuple[int, ...] | None:
    """Declarer and then any friend, if this seat knows. The friend card's holder always does."""
    board = view.board
    if board.declarer is not None and board.friend_card in (*view.hand, *view.given):
        return tuple(dict.fromkeys((board.declarer, view.seat)))
    return board.declarers_side


def keeps_the_secret(view: MightyView) -> bool:
    return known_side(view) != view.board.declarers_side


def needs(view: MightyView) -> tuple[Span, Span]:
    """The points that declarer's side still needs, and those that the defenders do."""
    board, (declarer, contract) = view.board, view.board.declared
    friends, buried = _friends_points(view), _buried_points(view)
    ours, theirs = (Span(0, 0), buried) if board.kitty_to_defenders else (buried, Span(0, 0))
    to_make = contract.points - board.points_of(declarer)
    to_beat = POINTS + 1 - contract.points - board.points_of(*{*range(SEATS)} - {declarer})
    return (
        _span(to_make - friends.most - ours.most, to_make - friends.least - ours.least),
        _span(to_beat + friends.least - theirs.most, to_beat + friends.most - theirs.least),
    )


def is_settled(view: MightyView) -> bool:
    """Whether the seat can tell that no point card is left to be won."""
    is_playing = view.board.phase is Phase.PLAYING
    return is_playing and view.board.points_of(*range(SEATS)) + points_in(view.given) == POINTS


def _span(least: int, most: int) -> Span:
    return Span(max(0, least), max(0, most))


def _friends_points(view: MightyView) -> Span:
    """To any seat but declarer's, an unseen friend card may be declarer's own or buried."""
    board, (declarer, _) = view.board, view.board.declared
    if side := known_side(view):
        return Span(taken := board.points_of(*side[1:]), taken)
    each = [board.points_of(seat) for seat in range(SEATS) if seat not in (declarer, view.seat)]
    return Span(min(each) if view.seat == declarer else 0, max(each))


def _buried_points(view: MightyView) -> Span:
    board = view.board
    if view.seat == board.declarer:
        return Span(points_in(view.given), points_in(view.given))
    unseen = POINTS - points_in((*view.hand, *(card for _, card in board.plays())))
    still_held = sum(view.hand_sizes) - len(view.hand)
    return Span(max(0, unseen - still_held), min(KITTY, unseen))
