"""The bowers, and how Euchre's cards rank once trump is made."""

from dataclasses import dataclass

from followsuit.core.cards import ACE, JACK, JOKER, Card, Suit
from followsuit.core.tricks import Ranking

SAME_COLOUR = {
    Suit.CLUBS: Suit.SPADES,
    Suit.SPADES: Suit.CLUBS,
    Suit.DIAMONDS: Suit.HEARTS,
    Suit.HEARTS: Suit.DIAMONDS,
}
LEFT_BOWER, RIGHT_BOWER, BEST_BOWER = range(ACE + 1, ACE + 4)


def right_bower(trump: Suit) -> Card:
    return Card(trump, JACK)


def left_bower(trump: Suit) -> Card:
    return Card(SAME_COLOUR[trump], JACK)


@dataclass(frozen=True)
class Bowers(Ranking):
    trump: Suit

    def suit_of(self, card: Card) -> Suit:
        """The left bower and the joker count as trumps, not as their printed suit."""
        return self.trump if self.rank_of(card) > ACE else card.suit

    def rank_of(self, card: Card) -> int:
        if card.rank != JACK:
            return card.rank
        if card == JOKER:
            return BEST_BOWER
        if card.suit == self.trump:
            return RIGHT_BOWER
        return LEFT_BOWER if card.suit == SAME_COLOUR[self.trump] else JACK


@dataclass(frozen=True)
class NoTrump(Ranking):
    """There are no bowers. A joker is a suit by itself, and the only trump."""

    trump: None = None

    def is_trump(self, card: Card) -> bool:
        return card == JOKER
