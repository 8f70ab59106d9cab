"""Two cards side by side, and who could beat them."""

from typing import NamedTuple

from followsuit.core.cards import Card, Suit
from followsuit.core.messages import Message, Text

from ..cards import is_point
from ..moves import Lead
from ..players.knowledge import MightyKnowledge
from ..wording import name_of


class Pair(NamedTuple):
    """The question "why `card`, and not `other`?", in the play."""

    known: MightyKnowledge
    move: Lead
    rival: Lead

    @property
    def card(self) -> Card:
        return self.move.card

    @property
    def other(self) -> Card:
        return self.rival.card

    @property
    def suits(self) -> tuple[Suit, Suit]:
        """Those that the two would ask for, if they were led."""
        return self.move.suit or self.card.suit, self.rival.suit or self.other.suit

    @property
    def adds_a_point(self) -> bool:
        return self._is_mere_point(self.card) and not is_point(self.other)

    @property
    def spares_a_point(self) -> bool:
        return self._is_mere_point(self.other) and not is_point(self.card)

    def _is_mere_point(self, card: Card) -> bool:
        return is_point(card) and card != self.known.mighty

    def says(self, sentence: Text, **words: object) -> Message:
        """With whichever of `card`, `other` and `best` the sentence speaks of."""
        best = self.known.best
        cards = {"card": self.card, "other": self.other, "best": best and best.card}
        return sentence(**{k: v for k, v in cards.items() if f"{{{k}}}" in sentence.en}, **words)


def is_friend(known: MightyKnowledge) -> bool:
    return known.is_declaring and known.seat != known.declarer


def may_beat(known: MightyKnowledge, seat: int, card: Card) -> bool:
    """With a higher card of the suit led or, if the seat is known to be out of that, a trump."""
    led = known.led or card.suit
    suit = led if known.may_hold(seat, led) else known.trump
    higher = (each for each in known.unseen_in(suit) if known.ranking.beats(each, card))
    return any(each != known.mighty and known.may_have(seat, each) for each in higher)


def should_hold(known: MightyKnowledge, card: Card) -> bool:
    """Stricter than `looks_good`: a seat that only seems to be an ally may beat it too."""
    rivals = (seat for seat in known.to_come if seat not in known.side)
    return known.looks_good(card) and not any(may_beat(known, seat, card) for seat in rivals)


def beater(known: MightyKnowledge, card: Card, unless: Card | None = None) -> Message | None:
    """The likeliest opponent to beat the card, with one that would not beat `unless` too."""
    threats = {*known.threats(card)} - {*(known.threats(unless) if unless else ())}
    seats = [
        seat
        for seat in known.to_come
        if seat not in known.side and any(known.may_have(seat, each) for each in threats)
    ]

    def danger(seat: int) -> tuple[bool, bool, bool]:
        return not known.seems_ally(seat), may_beat(known, seat, card), seat in known.opponents

    return name_of(max(seats, key=danger)) if seats else None
