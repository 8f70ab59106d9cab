"""Why a defender signals with one card and not another, and what partner's signals ask for."""

from collections.abc import Iterator

from followsuit.core.cards import Card
from followsuit.core.messages import Message

from ..players.position import Position
from ..players.signals import Kind, Signal, occasion_now, partners_wishes, signal_in, spot_cards
from .texts import Shown, Signals

_PREFERENCES = (
    Signals.high_for_a_ruff,
    Signals.low_for_a_ruff,
    Signals.high_for_a_switch,
    Signals.low_for_a_switch,
)


def giving(at: Position, card: Card, other: Card) -> Iterator[Message]:
    """Against a card that tries for the trick, a signal is no reason, unless partner is winning."""
    suit, held = card.suit, at.held(card.suit)
    occasion, signal = occasion_now(at, suit), signal_in(at, suit)
    if not (occasion and signal and other.suit is suit):
        return
    is_asking = signal.is_high and (at.partner_is_winning or not at.would_win(other))
    if not (is_asking or other in spot_cards(at, suit)):
        return
    if signal.kind is Kind.QUEEN:
        yield Signals.drops_the_queen()
    if signal.preferred:
        yield from (each(suit=signal.preferred) for each in _PREFERENCES)
    yield Signals.prefers_neither()
    if honour := occasion.honour(held):
        yield from (each(honour=honour, suit=suit) for each in (Signals.encourages, Signals.asks))
    yield Signals.wants_a_ruff()
    yield from (Signals.discourages(suit=suit), Signals.throws_low(suit=suit))
    yield from (Signals.even(n=len(held)), Signals.odd(n=len(held)))


def is_high_signal(at: Position, card: Card) -> bool:
    signal = signal_in(at, card.suit)
    is_due = bool(signal and signal.is_high and card in at.run_of(signal.card))
    return is_due and card != at.held(card.suit)[0]


def heeding(at: Position, card: Card, other: Card) -> Iterator[Message]:
    """Why a signal, given or read, makes this suit the one to lead."""
    wishes, signal = partners_wishes(at), signal_in(at, card.suit)
    if signal and signal.preferred:
        yield Signals.ruff_then_higher(suit=signal.preferred)
        yield Signals.ruff_then_lower(suit=signal.preferred)
    if (wish := wishes.get(card.suit)) and wish.is_asking:
        yield reading(wish)
    if (wish := wishes.get(other.suit)) and not wish.is_asking:
        yield reading(wish)


def reading(signal: Signal) -> Message:
    """Of partner's."""
    if signal.kind is Kind.QUEEN:
        return Signals.promised_the_jack(signal=signal.card)
    low, high = {
        Kind.COUNT: (Shown.an_odd_number, Shown.an_even_number),
        Kind.PREFERENCE: (Signals.preferred_low, Signals.preferred_high),
    }.get(signal.kind, (Signals.was_warned, Signals.was_asked))
    sentence = high if signal.is_high else low
    return sentence(signal=signal.card, suit=signal.preferred or signal.card.suit)
