"""What the bidding has shown of the hidden hands."""

from collections.abc import Iterator

from followsuit.core.cards import named
from followsuit.core.messages import Message
from followsuit.core.seats import clockwise, seat_name
from followsuit.players.knowledge import Knowledge

from ..rules import EuchreView
from .family.texts import Seen
from .texts import Shown


def from_the_bidding(view: EuchreView, known: Knowledge) -> Iterator[Message]:
    board, maker = view.board, view.board.maker
    if maker is not None and maker != view.seat:
        if board.ranking.trump is None and not view.rules.is_stuck(board):
            yield Seen.no_trump(seat=seat_name(maker))
        elif board.alone and board.ranking.trump and not view.rules.partners_best:
            yield Shown.alone(seat=seat_name(maker))
        elif view.rules.is_stuck(board):
            yield Shown.stuck(seat=seat_name(maker))
        else:
            yield Shown.made(seat=seat_name(maker), suit=board.ranking.trump)
    if maker is not None and board.maker_has_discarded and not board.is_maker_side(view.seat):
        yield Seen.has_best(seat=seat_name(maker))
    if board.claim and board.claim.seat != view.seat:
        yield Seen.went_under(seat=seat_name(board.claim.seat), cards=named(board.claim.hand))
    passed = [seat for seat in clockwise(board.dealer + 1)[: board.passes] if seat != view.seat]
    if passed:
        yield Shown.passed(seats=tuple(map(seat_name, passed)), suit=board.upsuit)
    if board.turned_down:
        yield Shown.turned_down(card=board.upcard)
    is_playing = view.hand_sizes[board.dealer] and board.dealer not in board.sitting_out
    if board.picked_up and is_playing and known.may_have(board.dealer, board.upcard):
        yield Shown.picked_up(seat=seat_name(board.dealer), card=board.upcard)


def buried(view: EuchreView, known: Knowledge) -> Message:
    seats = [seat for seat in range(4) if seat not in (view.seat, *view.board.sitting_out)]
    in_play = sum(view.hand_sizes[seat] for seat in seats)
    return Shown.buried(unseen=len(known.unseen), n=len(known.unseen) - in_play)
