"""What the calls and the cards played show of the hidden hands."""

from collections.abc import Iterator

from followsuit.coach.texts import Known
from followsuit.core.cards import named
from followsuit.core.messages import Message
from followsuit.core.seats import partner_of, seat_name

from ..bidding.hands import points_of
from ..players.position import Position
from ..players.signals import partners_signals
from ..rules import BridgeView
from .caller import shown_so_far
from .facts import hidden_seats
from .signalling import reading
from .texts import Shown

_FEW_ENOUGH_TO_NAME = 4


def from_the_auction(view: BridgeView) -> Iterator[Message]:
    for seat in hidden_seats(view):
        if what := shown_so_far(view.board, seat):
            yield Shown.by_calls(seat=seat_name(seat), what=what)
            if spent := sum(map(points_of, view.board.played_by(seat))):
                yield Shown.spent(seat=seat_name(seat), n=spent)


def from_the_play(at: Position) -> Iterator[Message]:
    for seat, suits in enumerate(at.lacks):
        if suits and seat not in (at.seat, at.open_seat):
            yield Known.void(seat=seat_name(seat), suits=tuple(suits))
    yield from _from_signals(at)
    if len(trumps := at.hidden_in(at.trump)[::-1]) > _FEW_ENOUGH_TO_NAME:
        yield Shown.hidden_trumps_counted(n=len(trumps), top=trumps[0])
    else:
        yield Shown.hidden_trumps_named(cards=named(trumps)) if trumps else Shown.no_hidden_trump()


def _from_signals(at: Position) -> Iterator[Message]:
    """Only in suits whose lie is still open."""
    partner = partner_of(at.seat)
    for signal in partners_signals(at):
        suit = signal.preferred or signal.card.suit
        if at.possible(partner, suit) != at.placed(partner, suit):
            yield reading(signal)
