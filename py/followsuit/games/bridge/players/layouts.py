"""How each suit lies in one open deal, as the solver wants it, and which leads that favours."""

from collections.abc import Sequence
from typing import NamedTuple

LANES = tuple(0x1FFF << 16 * lane for lane in range(4))
LANE_OF = {1 << 16 * lane + rank: LANES[lane] for lane in range(4) for rank in range(13)}


class Layout(NamedTuple):
    """What is left of a suit."""

    holders: int
    """Two bits a card, from the top down."""
    shape: int
    """Four bits for each seat's length, above two that are left for the leader."""
    lengths: list[int]
    cards: list[int]
    """A zero, then the cards from the top down."""
    seats: list[int]
    """Who holds each, from the top down."""
    top_seat: int
    tops: int
    """How many cards in a row it holds."""
    leads: dict[int, list[tuple[int, int]]]
    """Rated cards, by the leader and who has trumps."""


class Layouts(dict[int, Layout]):
    """By the cards left in a suit."""

    def __init__(self, hands: Sequence[int]) -> None:
        self._seat_of = {
            bit: seat for seat, hand in enumerate(hands) for bit in LANE_OF if hand & bit
        }
        self[0] = Layout(0, 0, [0] * 4, [0], [], -1, 0, {})

    def __missing__(self, left: int) -> Layout:
        """It adds the lowest card to those above it."""
        low = left & -left
        holders, shape, lengths, cards, seats, top_seat, tops, _ = self[left ^ low]
        seat, lane, above = self._seat_of[low], low.bit_length() >> 4, len(seats)
        lengths = lengths.copy()
        lengths[seat] += 1
        if not above:
            top_seat = seat
        self[left] = suit = Layout(
            holders | seat << 26 * lane + 24 - 2 * above,
            shape + (4 << 16 * lane + 4 * seat),
            lengths,
            [*cards, low],
            [*seats, seat],
            top_seat,
            tops + (tops == above and seat == top_seat),
            {},
        )
        return suit


def rated_leads(suit: Layout, seat: int, ruffers: int) -> list[tuple[int, int]]:
    """The lowest card of each run, with its promise. `ruffers` has a bit for each seat that may."""
    lengths, seats, cards = suit.lengths, suit.seats, suit.cards
    second, partner, last = seat + 1 & 3, seat ^ 2, seat - 1 & 3
    ruffs = [not lengths[each] and ruffers >> each & 1 for each in range(4)]
    first, next_best = seats[0], seats[1] if len(seats) > 1 else -1
    base = -2 * ((lengths[second] or 4) + (lengths[last] or 4))
    if ruffs[second] or ruffs[last]:
        high = low = 25 if ruffs[partner] and not ruffs[last] else -20
    elif first == seat:
        high, low = 45, 50 if ruffs[partner] else 20 if next_best == partner else 0
    elif first == partner or ruffs[partner]:
        high, low = 15, 48
    elif first == second:
        high = low = 25 if next_best == partner and lengths[partner] > 1 else 5
        high += 12 * (next_best == seat)
    else:
        high = low = 20 if lengths[last] == 1 else -5
        high += 12 * (next_best == seat)
    if lengths[seat] == 1 and ruffers >> seat & 1:
        base += 10
    ends = [
        n for n, holder in enumerate(seats) if holder == seat and seats[n + 1 : n + 2] != [seat]
    ]
    rated = [(base + low - 8, cards[n + 1]) for n in ends]
    rated[-1] = base + low, rated[-1][1]
    if seat in (first, next_best):
        rated[0] = base + (high if len(ends) > 1 else max(high, low)), rated[0][1]
    return rated
