"""Solves open hands for two sides, by alpha-beta search on bitmasks."""

from collections.abc import Iterable, Sequence

from followsuit.core.cards import SUITS, Card, Cards
from followsuit.core.tricks import Plays, Ranking

_LANE = 16


class Bits:
    """A bit for each card. Each suit has a lane, low to high, and trump has the top lane."""

    def __init__(self, ranking: Ranking, deck: Cards) -> None:
        self.of: dict[Card, int] = {}
        self.suit: dict[int, int] = {}
        self.trumps = self.fences = 0
        for lane, suit in enumerate(sorted(SUITS, key=lambda suit: suit == ranking.trump)):
            cards = ranking.of_suit(deck, suit)
            mask = (1 << len(cards)) - 1 << lane * _LANE
            self.of |= {card: 1 << lane * _LANE + rank for rank, card in enumerate(cards)}
            self.suit |= {self.of[card]: mask for card in cards}
            self.fences |= 1 << (lane + 1) * _LANE - 1
            if suit == ranking.trump:
                self.trumps = mask

    def mask(self, cards: Iterable[Card]) -> int:
        return sum(map(self.of.__getitem__, cards))


class Solver:
    """One deal with all cards face up. A seat with no cards sits out."""

    def __init__(self, bits: Bits, hands: Sequence[int], seats: Sequence[int], side: int) -> None:
        self._bits, self._hands, self._side = bits, list(hands), side % 2
        self._next = dict(zip(seats, (*seats[1:], seats[0]), strict=True))
        self._known: dict[tuple[int, int, int], bool] = {}

    def takes(self, need: int, leader: int, plays: Plays = ()) -> bool:
        """Whether the side takes `need` more tricks against any defence.

        `plays` is the trick so far, which may be full. Its cards may still be in the hands.
        """
        bits, before = self._bits, self._hands
        live = sum(before) | bits.mask(play.card for play in plays)
        left = (before[leader] | bits.mask(play.card for play in plays[:1])).bit_count()
        if not plays or need <= 0 or need > left:
            return self._lead(leader, need, left, live)
        self._hands = before.copy()
        led, best, winner, table = bits.suit[bits.of[plays[0].card]], 0, leader, 0
        for seat, card in plays:
            bit = bits.of[card]
            self._hands[seat] &= ~bit
            table |= bit
            if bit > best and bit & (led | bits.trumps):
                best, winner = bit, seat
        after = self._next[plays[-1].seat]
        result = self._play(after, leader, led, best, winner, need, left, live, table)
        self._hands = before
        return result

    def _lead(self, seat: int, need: int, left: int, live: int) -> bool:
        if need <= 0 or need > left:
            return need <= 0
        if trumps := live & self._bits.trumps:
            top, hands = 1 << trumps.bit_length() - 1, self._hands
            ours = bool(top & (hands[self._side] | hands[self._side + 2]))
            if need == (1 if ours else left):
                return ours
        key = (live, seat, need)
        if key not in self._known:
            self._known[key] = self._play(seat, seat, 0, 0, seat, need, left, live, 0)
        return self._known[key]

    def _play(
        self,
        seat: int,
        leader: int,
        led: int,
        best: int,
        winner: int,
        need: int,
        left: int,
        live: int,
        table: int,
    ) -> bool:
        if table and seat == leader:
            return self._lead(winner, need - (winner % 2 == self._side), left - 1, live ^ table)
        bits, hands, after = self._bits, self._hands, self._next[seat]
        hand, wanted = hands[seat], seat % 2 == self._side
        cards = rest = hand & led or hand
        winners = cards & -best & (led | bits.trumps) if led else 0
        eager = winners and (winner ^ seat) & 1
        while rest:
            pool = rest & winners if eager else 0
            pool = pool or rest
            bit = pool & -pool if led else 1 << pool.bit_length() - 1
            rest ^= bit
            higher = (live | bits.fences) & -(bit << 1)
            if higher & -higher & cards:
                continue  # the next card up is its equal
            hands[seat] = hand ^ bit
            if not led or bit & winners:
                suit = led or bits.suit[bit]
                result = self._play(after, leader, suit, bit, seat, need, left, live, table | bit)
            else:
                result = self._play(after, leader, led, best, winner, need, left, live, table | bit)
            hands[seat] = hand
            if result == wanted:
                return wanted
        return not wanted
