"""Why a defender signals with one card and not another, and what partner's signals ask for."""

from collections.abc import Iterator

from followsuit.core.cards import Card
from followsuit.core.messages import Message

from ..players.position import Position
from ..players.signals import Kind, occasion_now, partners_wishes, signal_in, spot_cards
from .texts import Signals


def giving(at: Position, card: Card, other: Card) -> Iterator[Message]:
    """Against a card that tries for the trick, a signal is no reason, unless partner is winning."""
    suit, held = card.suit, at.held(card.suit)
    occasion, signal = occasion_now(at, suit), signal_in(at, suit)
    if not (occasion and signal and is_signal(at, card) and other.suit is suit):
        return
    is_asking = signal.is_high and (at.partner_is_winning or not at.would_win(other))
    if not (is_asking or other in spot_cards(at, suit)):
        return
    honour = occasion.honour(held)
    if signal.kind is Kind.COUNT:
        yield (Signals.even if signal.is_high else Signals.odd)(n=len(held), suit=suit, card=card)
    elif not signal.is_high:
        sentence = Signals.throws_low if signal.kind is Kind.DISCARD else Signals.discourages
        yield sentence(suit=suit, card=card)
    elif honour:
        sentence = Signals.asks if signal.kind is Kind.DISCARD else Signals.encourages
        yield sentence(honour=honour, card=card, suit=suit)
    else:
        yield Signals.wants_a_ruff(suit=suit, card=card)


def is_signal(at: Position, card: Card) -> bool:
    """The one that is due or, if that is high, an equal of it that is not the suit's lowest."""
    signal = signal_in(at, card.suit)
    if not signal or not signal.is_high:
        return bool(signal and signal.card == card)
    return card in at.run_of(signal.card) and card in spot_cards(at, card.suit)[1:]


def is_high_signal(at: Position, card: Card) -> bool:
    return is_signal(at, card) and card != at.held(card.suit)[0]


def heeding(at: Position, card: Card, other: Card) -> Iterator[Message]:
    wishes = partners_wishes(at)
    ours, theirs = wishes.get(card.suit), wishes.get(other.suit)
    if ours and ours.is_high:
        yield Signals.was_asked(signal=ours.card, suit=card.suit, card=card)
    elif theirs and not theirs.is_high:
        yield Signals.was_warned(signal=theirs.card, suit=other.suit, card=card)
