"""The mighty, the joker and the point cards, and how they rank."""

from collections.abc import Iterable
from dataclasses import dataclass

from followsuit.core.cards import ACE, JOKER, TEN, Card, Cards, Suit, deck_from
from followsuit.core.tricks import Plays, Ranking

DECK = (*deck_from(2), JOKER)
POINTS = 20


def is_point(card: Card) -> bool:
    return card.rank >= TEN and card != JOKER


def points_in(cards: Iterable[Card]) -> int:
    return sum(map(is_point, cards))


def mighty_for(trump: Suit | None) -> Card:
    return Card(Suit.DIAMONDS if trump == Suit.SPADES else Suit.SPADES, ACE)


@dataclass(frozen=True)
class MightyRanking(Ranking):
    """The joker is played once, so what it did then holds for the rest of the round."""

    joker_suit: Suit | None = None
    """The suit that it named, if it was led."""
    joker_has_power: bool = False
    """In the trick that holds it or, until then, in the trick being played."""

    @property
    def mighty(self) -> Card:
        return mighty_for(self.trump)

    def suit_led(self, plays: Plays) -> Suit | None:
        return self.joker_suit if plays and plays[0].card == JOKER else super().suit_led(plays)

    def is_free(self, card: Card) -> bool:
        return card in (JOKER, self.mighty)

    def beats(self, card: Card, best: Card) -> bool:
        if self.mighty in (card, best):
            return card == self.mighty
        if card == JOKER:
            return self.joker_has_power
        if best == JOKER:
            return not self.joker_has_power and card.suit in (self.trump, self.joker_suit)
        return super().beats(card, best)

    def playable(self, hand: Cards, plays: Plays) -> Cards:
        led = self.suit_led(plays)
        if all(card.suit != led for card in hand):
            return hand
        return tuple(card for card in hand if card.suit == led or self.is_free(card))
