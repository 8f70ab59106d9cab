"""The one trick: what follows what, and what wins."""

from dataclasses import dataclass
from typing import NamedTuple

from .cards import Card, Cards, Suit


class Play(NamedTuple):
    seat: int
    card: Card


Plays = tuple[Play, ...]


class Trick(NamedTuple):
    """A finished trick."""

    plays: Plays
    winner: int


@dataclass(frozen=True)
class Ranking:
    """How cards compare in one round. A game with stranger cards overrides a method or two."""

    trump: Suit | None

    def suit_of(self, card: Card) -> Suit:
        return card.suit

    def rank_of(self, card: Card) -> int:
        return card.rank

    def suit_led(self, plays: Plays) -> Suit | None:
        return self.suit_of(plays[0].card) if plays else None

    def is_free(self, card: Card) -> bool:
        """Whether the card may be played whatever was led."""
        return False

    def is_trump(self, card: Card) -> bool:
        return self.suit_of(card) == self.trump

    def of_suit(self, cards: Cards, suit: Suit | None) -> Cards:
        """The cards that belong to the suit in play, lowest first."""
        return tuple(sorted((c for c in cards if self.suit_of(c) == suit), key=self.rank_of))

    def beats(self, card: Card, best: Card) -> bool:
        """Whether the card takes a trick that `best` holds so far."""
        if self.suit_of(card) == self.suit_of(best):
            return self.rank_of(card) > self.rank_of(best)
        return self.is_trump(card)

    def winning(self, plays: Plays) -> Play:
        best = plays[0]
        for play in plays[1:]:
            if self.beats(play.card, best.card):
                best = play
        return best

    def playable(self, hand: Cards, plays: Plays) -> Cards:
        """Follow suit if able."""
        led = self.suit_led(plays)
        return tuple(card for card in hand if self.suit_of(card) == led) or hand
