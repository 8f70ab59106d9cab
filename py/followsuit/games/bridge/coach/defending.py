"""Why a defender plays one card and not another, with the auction and dummy in mind.

The ideas are only proposed here, the most telling first.
"""

from collections.abc import Iterator

from followsuit.coach import following, leading
from followsuit.coach.choice import Choice
from followsuit.core.cards import ACE, JACK, SUITS, TEN, Card
from followsuit.core.messages import Message
from followsuit.core.seats import partner_of

from ..players.position import Position
from ..rules import BridgeView
from ..wording import Length
from . import signalling
from .caller import length_in, lengths_in, shown_so_far
from .texts import Defend, Either, Opening

_STYLES = (
    Opening.top_of_two,
    Opening.top_of_a_run,
    Opening.ace_first,
    Opening.fourth_down,
    Opening.low_of_three,
    Opening.top_of_nothing,
)
_A_SUIT = 4
"""A call that shows so many cards has named a real suit."""


def ideas(choice: Choice[BridgeView], at: Position) -> Iterator[Message]:
    card, other = choice.cards
    if at.best:
        yield from _following(choice, at)
    elif card.suit is not other.suit:
        yield from (_switching if at.board.plays() else _opening)(choice, at)
    else:
        yield from signalling.giving(at, card, other)
        yield from (style() for style in _STYLES)
    if not at.best:
        yield from leading.of_the_rank(choice)


def _shown_in(at: Position, seat: int, card: Card) -> list[Length]:
    return lengths_in(shown_so_far(at.board, seat), card.suit)


def _partners_suit(at: Position, card: Card) -> Iterator[Message]:
    return (Defend.partners_bid(shown=each) for each in _shown_in(at, partner_of(at.seat), card))


def _opening(choice: Choice[BridgeView], at: Position) -> Iterator[Message]:
    card, other = choice.cards
    yield from _partners_suit(at, card)
    yield Opening.from_a_run()
    yield from leading.of_the_suit(choice)
    yield from _avoiding(choice, at)
    if other.rank == ACE:
        yield Opening.keeps_the_ace()


def _switching(choice: Choice[BridgeView], at: Position) -> Iterator[Message]:
    card, other = choice.cards
    dummy = choice.name(at.open_seat)
    yield Either.cashes_now(suit=card.suit.singular())
    yield from signalling.heeding(at, card, other)
    yield from (Defend.cuts_ruffs(seat=dummy, suit=suit) for suit in SUITS)
    yield from leading.of_the_suit(choice)
    yield from _partners_suit(at, card)
    for top in at.open_in(card.suit)[-1:]:
        if top.rank >= JACK:
            yield Defend.through_strength(seat=dummy, honour=top)
        if top.rank <= TEN:
            yield Defend.up_to_weakness(seat=dummy, top=top)
    if len(avoided := at.open_in(other.suit)) >= 3 and other.suit is not at.trump:
        yield Defend.dummys_suit(seat=dummy, n=len(avoided), suit=other.suit)
    if at.open_in(card.suit) or not at.open_in(at.trump):  # or they have a ruff and a discard
        yield Defend.forces(seat=choice.name(at.contract.declarer), suit=card.suit)
    yield from _avoiding(choice, at)


def _avoiding(choice: Choice[BridgeView], at: Position) -> Iterator[Message]:
    """What is wrong with the rival's suit, and not with the card's."""
    card, other = choice.cards
    for honour in reversed(at.held(other.suit)):
        if honour.rank >= JACK and at.unseen_above(honour):
            yield Either.guards_an_honour(honour=honour)
    for seat in at.opponents:
        is_hidden = seat != at.open_seat or not at.open
        if is_hidden and length_in(shown_so_far(at.board, seat), card.suit) < _A_SUIT:
            for shown in _shown_in(at, seat, other):
                yield Defend.their_bid(seat=choice.name(seat), shown=shown)


def _following(choice: Choice[BridgeView], at: Position) -> Iterator[Message]:
    card, other = choice.cards
    dummy, declarer = choice.name(at.open_seat), at.contract.declarer
    yield from signalling.giving(at, card, other)
    if card.suit is other.suit and card < other and signalling.is_high_signal(at, other):
        return
    if not (at.would_win(card) or at.would_win(other)) and card.suit is not other.suit:
        yield Defend.stops_dummy(seat=dummy, suit=other.suit)
        for shown in _shown_in(at, declarer, other):
            yield Defend.matches_declarer(seat=choice.name(declarer), shown=shown)
    yield from (Defend.under_dummy(seat=dummy, top=top) for top in at.open_in(at.led)[-1:])
    yield from following.ideas(choice)
    yield Defend.waits_with_the_top()
