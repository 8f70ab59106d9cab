"""Deals the hidden cards in ways that fit the auction, the signals and the play."""

from followsuit.core.cards import SUITS, Card
from followsuit.core.rules import Hands
from followsuit.core.sampler import Sampler
from followsuit.core.thinking import Thinking

from .position import Position
from .tells import Tells

_SWAPS_A_CARD, _ROUNDS_TO_SETTLE = 4, 4
_MOST_DOUBT = 30
_A_SUIT = (1 << 16) - 1


class _Doubts(dict[int, int]):
    """Of one seat, by the cards that it holds."""

    def __init__(self, tells: Tells, bits: dict[Card, int]) -> None:
        self._tells, self._bits = tells, bits
        self._suits: list[dict[int, tuple[int, int, int]]] = [{} for _ in SUITS]

    def __missing__(self, hand: int) -> int:
        doubt = honours = length = 0
        for lane, known in enumerate(self._suits):
            cards = hand & _A_SUIT << 16 * lane
            if not (suit := known.get(cards)):
                left = tuple(card for card, bit in self._bits.items() if bit & cards)
                suit = known[cards] = self._tells.of_suit(SUITS[lane], left)
            doubt, honours, length = doubt + suit[0], honours + suit[1], length + suit[2]
        self[hand] = doubt = doubt + self._tells.of_points(honours, length)
        return doubt


class Dealer:
    """Each deal comes from the last by swapping cards, under the Metropolis rule."""

    def __init__(self, at: Position) -> None:
        self._random, self._is_settled = at.view.random(), False
        self._hands = hands = Sampler(at).sample(self._random)[:4]
        hidden = [s for s in range(4) if s != at.seat and not (at.open and s == at.open_seat)]
        bits = {c: 1 << 16 * SUITS.index(c.suit) + c.rank for s in hidden for c in hands[s]}
        self._bits, self._doubts = bits, {seat: _Doubts(Tells(at, seat), bits) for seat in hidden}
        self._masks = {seat: sum(bits[card] for card in hands[seat]) for seat in hidden}
        free = {card for card in bits if all(at.may_have(seat, card) for seat in hidden)}
        places = [(s, n) for s in hidden for n, card in enumerate(hands[s]) if card in free]
        self._pairs = [(*one, *two) for one in places for two in places if one[0] < two[0]]
        self._swaps = _SWAPS_A_CARD * len(places) if self._pairs else 0

    def deal(self) -> Thinking[Hands]:
        for _ in range(1 if self._is_settled else _ROUNDS_TO_SETTLE):
            yield
            self._mix()
        self._is_settled = True
        return [hand.copy() for hand in self._hands]

    def _mix(self) -> None:
        """The number of swaps is now odd and now even, so that every deal can be reached."""
        hands, masks, doubts, random = self._hands, self._masks, self._doubts, self._random
        for _ in range(self._swaps and self._swaps + random.below(2)):
            one, here, two, there = random.choice(self._pairs)
            card, other = hands[one][here], hands[two][there]
            both, first, second = self._bits[card] | self._bits[other], masks[one], masks[two]
            added = doubts[one][first ^ both] + doubts[two][second ^ both]
            added -= doubts[one][first] + doubts[two][second]
            if added <= 0 or not random.below(1 << min(added, _MOST_DOUBT)):
                hands[one][here], hands[two][there] = other, card
                masks[one], masks[two] = first ^ both, second ^ both
