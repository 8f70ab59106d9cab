"""What the calls and the cards played show of the hidden hands."""

from collections.abc import Iterator

from followsuit.coach.texts import Known
from followsuit.core.cards import named
from followsuit.core.messages import Message
from followsuit.core.seats import clockwise, partner_of, seat_name

from ..bidding.hands import points_of
from ..players.position import Position, picture_of
from ..players.signals import Kind, partners_signals
from ..rules import BridgeView
from ..wording import picture_words
from .texts import Shown, Suggests

_FEW_ENOUGH_TO_NAME = 4


def hidden_seats(view: BridgeView) -> list[int]:
    dummy = view.board.dummy_seat if view.board.plays() else None
    return [seat for seat in clockwise(view.seat)[1:] if seat != dummy]


def from_the_auction(view: BridgeView) -> Iterator[Message]:
    for seat in hidden_seats(view):
        picture, name = picture_of(view.board, seat), seat_name(seat)
        if what := tuple(picture_words(picture)):
            yield Shown.by_calls(seat=name, what=what)
            if spent := sum(map(points_of, view.board.played_by(seat))):
                yield Shown.spent(seat=name, n=spent)


def from_the_play(at: Position) -> Iterator[Message]:
    for seat, suits in enumerate(at.lacks):
        if suits and seat not in (at.seat, at.open_seat):
            yield Known.void(seat=seat_name(seat), suits=tuple(suits))
    yield from _from_signals(at)
    if len(trumps := at.hidden_in(at.trump)[::-1]) > _FEW_ENOUGH_TO_NAME:
        yield Known.trumps_counted(n=len(trumps), card=trumps[0])
    elif trumps:
        yield Known.trumps_named(cards=named(trumps))
    elif at.trump:
        yield Shown.no_hidden_trump()


def _from_signals(at: Position) -> Iterator[Message]:
    """Only in suits whose lie is still open."""
    for kind, card, is_high in partners_signals(at):
        if at.possible(partner_of(at.seat), card.suit) == at.placed(partner_of(at.seat), card.suit):
            continue
        if kind is Kind.COUNT:
            sentence = Suggests.an_even_number if is_high else Suggests.an_odd_number
        else:
            sentence = Suggests.liking if is_high else Suggests.no_liking
        yield sentence(card=card, suit=card.suit)
