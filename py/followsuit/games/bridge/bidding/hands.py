"""A hand as a bidder counts it, and a hand as the calls picture it."""

from collections.abc import Iterable
from typing import NamedTuple

from followsuit.core.cards import ACE, JACK, KING, QUEEN, TEN, Card

SUITS = "CDHS"
MOST_POINTS = 37

Span = tuple[int, int]
ANY_LENGTH, ANY_POINTS = (0, 13), (0, MOST_POINTS)


def points_of(card: Card) -> int:
    return max(0, card.rank - TEN)


class Hand:
    def __init__(self, cards: Iterable[Card]) -> None:
        self.ranks: dict[str, list[int]] = {suit: [] for suit in SUITS}
        self.high_cards = 0
        for card in cards:
            self.ranks[card.suit].append(card.rank)
            self.high_cards += points_of(card)
        self.length = {suit: len(ranks) for suit, ranks in self.ranks.items()}
        self.shape = shape = sorted(self.length.values(), reverse=True)
        self.points = self.high_cards + sum(n - 4 for n in shape if n > 4) - (shape[3] == 3)
        """One more for each card past the fourth of a suit, and one less for 4-3-3-3."""

    def in_support(self, trump: str, partners: int) -> int:
        """Short suits are worth most to a hand with four trumps opposite at least as many."""
        is_dummy = 4 <= self.length[trump] <= partners + 1
        worth = (5, 3, 1) if is_dummy else (3, 2, 1)
        short = [worth[n] for suit, n in self.length.items() if suit != trump and n < 3]
        bare = sum(len(ranks) == 1 and TEN < ranks[0] < ACE for ranks in self.ranks.values())
        return max(self.points, self.high_cards + sum(short) - (short.count(1) > 1) - bare)

    @property
    def is_balanced(self) -> bool:
        return self.shape[3] >= 2 and self.shape[2] >= 3

    def count(self, rank: int) -> int:
        return sum(rank in ranks for ranks in self.ranks.values())

    def honours(self, suit: str, lowest: int) -> int:
        return sum(rank >= lowest for rank in self.ranks[suit])

    def is_good(self, suit: str) -> bool:
        return self.honours(suit, QUEEN) >= 2 or self.honours(suit, TEN) >= 3

    def key_cards(self, trump: str) -> int:
        return self.count(ACE) + (KING in self.ranks.get(trump, ()))

    def controls(self, suit: str) -> bool:
        """Whether it can win the first round of the suit, with another as trump."""
        return ACE in self.ranks[suit] or not self.ranks[suit]

    @property
    def losers(self) -> int:
        """The top honours that each suit lacks, among its first three cards."""
        firsts = (min(3, n) for n in self.length.values())
        return sum(n - self.honours(s, ACE + 1 - n) for s, n in zip(SUITS, firsts, strict=True))

    def stops(self, suit: str) -> bool:
        top = max(self.ranks[suit], default=0)
        return (top >= JACK and self.length[suit] > ACE - top) or (
            top == TEN and self.length[suit] > 4
        )


class Picture(NamedTuple):
    points: Span = ANY_POINTS
    lengths: tuple[Span, ...] = (ANY_LENGTH,) * 4
    is_balanced: bool = False
    counts_shape: bool = False
    """Whether the points allow for long and short suits."""

    def least(self, suit: str) -> int:
        return self.lengths[SUITS.index(suit)][0]

    def most(self, suit: str) -> int:
        others = sum(low for low, _ in self.lengths) - self.least(suit)
        return min(self.lengths[SUITS.index(suit)][1], 13 - others)

    def and_then(self, later: "Picture") -> "Picture":
        """Both are true. Where they cannot be, the later call is believed."""
        if later == _ANY_HAND:
            return self
        return Picture(
            narrowed(self.points, later.points),
            tuple(map(narrowed, self.lengths, later.lengths)),
            self.is_balanced or later.is_balanced,
            self.counts_shape or later.counts_shape,
        )

    def or_else(self, other: "Picture") -> "Picture":
        return Picture(
            _widened(self.points, other.points),
            tuple(map(_widened, self.lengths, other.lengths)),
            self.is_balanced and other.is_balanced,
            self.counts_shape or other.counts_shape,
        )

    def misfit(self, hand: Hand) -> int:
        """How far the hand is from the picture, in points, with a card counting as two."""
        (low, high), most = self.points, hand.high_cards + 3 * self.counts_shape
        cards = sum(
            max(0, least - n, n - longest)
            for (least, longest), n in zip(self.lengths, hand.length.values(), strict=True)
        )
        return max(0, low - most, hand.high_cards - high) + 2 * cards


_ANY_HAND = Picture()


def narrowed(earlier: Span, later: Span) -> Span:
    low, high = max(earlier[0], later[0]), min(earlier[1], later[1])
    if low <= high:
        return low, high
    return (low, low) if later[0] > earlier[1] else (high, high)


def _widened(one: Span, other: Span) -> Span:
    return min(one[0], other[0]), max(one[1], other[1])
