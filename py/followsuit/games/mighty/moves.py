"""The notation of Mighty's moves."""

from typing import NamedTuple

from followsuit.core.cards import CARDS, JOKER, SUITS, Card, Suit

from .cards import DECK, POINTS

PASS, REDEAL, KEEP = "pass", "redeal", "keep"
FIRST_TRICK_FRIEND, NO_FRIEND = "friend first", "friend none"
STRAINS = (*SUITS, None)
_LOWEST_EVER = 12


class Bid(NamedTuple):
    points: int
    trump: Suit | None

    def __str__(self) -> str:
        return f"bid {self.points}{self.trump or 'NT'}"

    def outbids(self, other: "Bid") -> bool:
        """Suits have no order, but no trump beats a suit at the same number."""
        return (self.points, not self.trump) > (other.points, not other.trump)

    def may_replace(self, won: "Bid") -> bool:
        """Once declarer has seen the kitty, another suit costs two points and anything else one."""
        is_another_suit = self.trump is not None and self.trump != won.trump
        return self.points >= won.points + 1 + is_another_suit


class Lead(NamedTuple):
    """A card, and what its player says as it is led."""

    card: Card
    suit: Suit | None = None
    """Named for the joker."""
    calls: bool = False

    def __str__(self) -> str:
        return f"{self.card} call" if self.calls else f"{self.card} {self.suit or ''}".strip()


BIDS = {
    str(bid): bid
    for bid in (Bid(n, trump) for n in range(_LOWEST_EVER, POINTS + 1) for trump in STRAINS)
}
FRIEND_CARDS = {f"friend {card}": card for card in DECK}
FRIENDS = (*FRIEND_CARDS, FIRST_TRICK_FRIEND, NO_FRIEND)


def lead_in(move: str) -> Lead | None:
    """Of any move that plays or buries a card."""
    match move.split():
        case ["JK", "C" | "D" | "H" | "S" as suit]:
            return Lead(JOKER, Suit(suit))
        case [card, "call"] if card in CARDS:
            return Lead(CARDS[card], calls=True)
    return Lead(CARDS[move]) if move in CARDS else None
