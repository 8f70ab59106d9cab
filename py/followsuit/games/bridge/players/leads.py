"""Standard opening leads."""

from enum import Enum, auto
from itertools import pairwise

from followsuit.core.cards import ACE, JACK, SUITS, TEN, Card, Cards, Suit
from followsuit.core.seats import partner_of

from .position import Position


class Style(Enum):
    SINGLETON = auto()
    DOUBLETON = auto()
    SEQUENCE = auto()
    INNER_SEQUENCE = auto()
    ACE = auto()
    FOURTH = auto()
    LOW = auto()
    NOTHING = auto()


def lead_from(at: Position, suit: Suit) -> tuple[Card, Style]:
    return standard_lead(at.held(suit), at.trump)


def standard_lead(held: Cards, trump: Suit | None) -> tuple[Card, Style]:
    """From a suit, lowest first."""
    cards = held[::-1]
    top, touching = cards[0], [high.rank == low.rank + 1 for high, low in pairwise(cards)]
    if len(cards) < 3:
        return top, Style.DOUBLETON if touching else Style.SINGLETON
    has_body = trump or len(cards) == 3 or cards[2].rank >= top.rank - 3
    if touching[0] and top.rank >= TEN and has_body:
        return top, Style.SEQUENCE
    if top.rank == ACE and trump and top.suit is not trump:
        return top, Style.ACE
    if touching[1] and cards[1].rank >= TEN:
        return cards[1], Style.INNER_SEQUENCE
    if len(cards) > 3:
        return cards[3], Style.FOURTH
    return (top, Style.NOTHING) if top.rank < TEN and not trump else (cards[-1], Style.LOW)


def opening_lead(at: Position) -> Card:
    held = [suit for suit in SUITS if at.held(suit)]
    return lead_from(at, max(held, key=lambda suit: _appeal(at, suit)))[0]


def is_partners(at: Position, suit: Suit) -> bool:
    return at.picture_of(partner_of(at.seat)).least(suit) >= 4 and suit is not at.trump


def _appeal(at: Position, suit: Suit) -> int:
    cards, style = at.held(suit), lead_from(at, suit)[1]
    is_theirs = any(at.picture_of(seat).least(suit) >= 4 for seat in at.opponents)
    appeal = 7 * is_partners(at, suit) - 5 * is_theirs + 5 * (style is Style.SEQUENCE)
    if at.trump is None:
        return appeal + 3 * len(cards) + sum(card.rank >= JACK for card in cards)
    if suit is at.trump:
        return appeal - 4 * (cards[-1].rank >= JACK)
    can_ruff = style is Style.SINGLETON and bool(at.held(at.trump))
    return appeal + 6 * can_ruff - 4 * (style is Style.ACE) - (cards[-1].rank > JACK)
