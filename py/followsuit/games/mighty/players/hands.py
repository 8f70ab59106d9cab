"""What a hand is worth to a declarer, and how a club player gets it ready. Counts are in tenths."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from followsuit.core.cards import ACE, JACK, JOKER, KING, QUEEN, SUITS, TEN, Card, Cards, Suit

from ..board import TRICKS
from ..cards import is_point, mighty_for

_TRUMP_HONOURS = {ACE: 9, KING: 6, QUEEN: 4, JACK: 2, TEN: 1}
_SIDE_HONOURS = {0: 5, 1: 2}
_NO_TRUMP_HONOURS = {0: 13, 1: 7, 2: 3}
"""By how many cards of the suit rank higher, the mighty apart."""
_MIGHTY, _JOKER, _A_TRUMP, _A_LONG_CARD = 17, 14, 10, 7
_FRIEND, _FRIEND_AT_NO_TRUMP, _KITTY = 59, 50, 19
_A_KITTY_CARD_KEPT = 2
_TRUMPS_LEAD = 3
"""As a friend card, a trump is as good as a side card so many ranks higher."""
_A_POINT, _A_VOID, _A_WINNER, _A_GUARD, _A_KEPT_CARD, _IN_ITS_SUIT = 100, 120, 400, 80, 150, 10
_A_FORFEIT, _A_SMALL_TRUMP = 150, 200
"""In hundredths, for a burial."""


class Count(NamedTuple):
    """The point cards that declarer's side can expect, in tenths, by where they come from."""

    length: int
    """Of trumps or, at no trump, of suits headed by a winner."""
    trump_honours: int
    specials: int
    """The mighty and the joker."""
    side_honours: int
    help: int
    """From the friend, and from the kitty while it is unseen."""

    @property
    def total(self) -> int:
        return sum(self)


def of_suit(hand: Cards, suit: Suit | None, trump: Suit | None) -> Cards:
    """Lowest first, and without the mighty."""
    mighty = mighty_for(trump)
    return tuple(sorted(card for card in hand if card.suit is suit and card != mighty))


def specials(hand: Cards, trump: Suit | None) -> Cards:
    return tuple(card for card in (mighty_for(trump), JOKER) if card in hand)


def side_cards(hand: Cards, trump: Suit | None) -> Cards:
    apart = specials(hand, trump)
    return tuple(card for card in hand if card.suit is not trump and card not in apart)


def spare_cards(hand: Cards, trump: Suit | None, banks: bool) -> Cards:
    """Those to bury before any trump. `banks` is whether buried points count for declarer."""
    return tuple(card for card in side_cards(hand, trump) if banks or not is_point(card))


def cards_above(card: Card, trump: Suit | None) -> int:
    """In its suit, where the king is top if the ace is the mighty."""
    return ACE - card.rank - (card.suit is mighty_for(trump).suit)


def side_winners(hand: Cards, trump: Suit | None) -> Cards:
    """Side cards with no higher card of their suit outside the hand."""
    side = side_cards(hand, trump)
    return tuple(
        card
        for card in side
        if cards_above(card, trump) == sum(c.suit is card.suit and c > card for c in side)
    )


@lru_cache(maxsize=8)
def count(hand: Cards, trump: Suit | None) -> Count:
    """Of the ten cards dealt, or of the thirteen with the kitty."""
    trumps, side = of_suit(hand, trump, trump), side_cards(hand, trump)
    honours = _SIDE_HONOURS if trump else _NO_TRUMP_HONOURS
    headed = {card.suit for card in side_winners(hand, trump)}
    long_cards = sum(max(0, len(of_suit(hand, suit, trump)) - 3) for suit in headed)
    kitty = _KITTY if len(hand) <= TRICKS else _A_KITTY_CARD_KEPT * (len(hand) - TRICKS)
    return Count(
        _A_TRUMP * len(trumps) if trump else _A_LONG_CARD * long_cards,
        sum(_TRUMP_HONOURS.get(card.rank, 0) for card in trumps),
        _MIGHTY * (mighty_for(trump) in hand) + _JOKER * (JOKER in hand),
        sum(honours.get(cards_above(card, trump), 0) for card in side),
        (_FRIEND if trump else _FRIEND_AT_NO_TRUMP) + kitty,
    )


def top_missing(seen: Cards, suit: Suit, trump: Suit | None) -> Card | None:
    """The suit's best card that declarer has not seen, the mighty apart."""
    cards = (Card(suit, rank) for rank in range(ACE, 1, -1))
    return next((card for card in cards if card not in seen and card != mighty_for(trump)), None)


def wanted_cards(seen: Cards, trump: Suit | None) -> Cards:
    """Friend cards in the usual order: the mighty, the joker, the top trump, the side aces."""
    tops = [card for suit in SUITS if (card := top_missing(seen, suit, trump))]
    tops.sort(key=lambda card: cards_above(card, trump) - _TRUMPS_LEAD * (card.suit is trump))
    return (*(card for card in (mighty_for(trump), JOKER) if card not in seen), *tops)


def burial(hand: Cards, trump: Suit | None, kept: Cards, banks: bool) -> Cards:
    """The cards to bury: losers, above all those that leave a void or bank a point."""
    spare, winners = len(hand) - TRICKS, side_winners(hand, trump)
    side, short = side_cards(hand, trump), spare - len(spare_cards(hand, trump, banks))
    choice = (*side, *of_suit(hand, trump, trump)[: max(0, short)])
    a_point = _A_POINT if banks else -_A_FORFEIT
    losers = [card for card in side if card not in winners]

    def gain_of(card: Card) -> int:
        cost = _A_WINNER * (card in winners) + _A_GUARD * (cards_above(card, trump) == 1)
        cost += _A_KEPT_CARD * (card in kept) + _IN_ITS_SUIT * len(of_suit(hand, card.suit, trump))
        cost += _A_SMALL_TRUMP * (card.suit is trump and not banks)
        return (a_point if is_point(card) else -card.rank) - cost

    def gain(buried: Cards) -> int:
        open_suits = {card.suit for card in losers if card not in buried}
        return sum(gains[card] for card in buried) - _A_VOID * len(open_suits) * bool(trump)

    gains = {card: gain_of(card) for card in choice}
    return max(combinations(choice, spare), key=gain)
