"""Deals that fit an auction, as one of its seats hears it."""

from collections.abc import Iterator

from followsuit.core.cards import Card, Cards, deck_from
from followsuit.core.shuffle import Pcg32
from followsuit.core.thinking import Thinking

from ..auction import PASS
from ..bidding.hands import SUITS, Hand, Picture, points_of
from ..bidding.situation import Situation
from ..bidding.system import choices, rules_for, situation_after

_POINTS = {card: points_of(card) for card in deck_from(2)}
_FIRST_SWAPS, _SWAPS = 240, 48
_DOUBT_BITS = 3
"""Each point by which a hand misses its picture makes it eight times less likely."""
_TELLING_PASSES = 5
"""An opponent's pass says little after the first round."""


class _Hidden:
    """A hand that is kept close to its picture while cards come and go."""

    def __init__(self, cards: list[Card], picture: Picture) -> None:
        self.cards, self.points = cards, sum(map(points_of, cards))
        self.length = {suit: sum(card.suit == suit for card in cards) for suit in SUITS}
        self._spans = dict(zip(SUITS, picture.lengths, strict=True))
        self._low, self._high = picture.points
        self._low -= picture.counts_shape

    def harm(self, out: Card, into: Card) -> int:
        """What the exchange would add to its misfit."""
        low, high, now = self._low, self._high, self.points
        then, harm = now - _POINTS[out] + _POINTS[into], 0
        if not (low <= now <= high and low <= then <= high):
            harm = max(0, low - then, then - high) - max(0, low - now, now - high)
        if out.suit is not into.suit:
            (low, high), n = self._spans[out.suit], self.length[out.suit]
            harm += 2 * ((n <= low) - (n > high))
            (low, high), n = self._spans[into.suit], self.length[into.suit]
            harm += 2 * ((n >= high) - (n < low))
        return harm

    def exchange(self, place: int, into: Card) -> None:
        out, self.cards[place] = self.cards[place], into
        self.points += _POINTS[into] - _POINTS[out]
        self.length[out.suit] -= 1
        self.length[into.suit] += 1


def pictured(situation: Situation, own: Cards, random: Pcg32) -> Iterator[list[Hand] | None]:
    """Without end, from the dealer on; None is a pause. Cards swap by the Metropolis rule."""
    turn, mine = len(situation.calls) % 4, Hand(own)
    unseen = random.shuffled(card for card in _POINTS if card not in own)
    hidden = [_Hidden(unseen[n::3], situation.picture_of(turn + 1 + n)) for n in range(3)]
    swaps = _FIRST_SWAPS
    while True:
        for _ in range(swaps):
            luck, draw = divmod(random.next(), 3 * 13 * 13)
            one, other = hidden[draw % 3], hidden[draw % 3 - 1]
            here, there = divmod(draw // 3, 13)
            card, another = one.cards[here], other.cards[there]
            harm = one.harm(card, another) + other.harm(another, card)
            if harm <= 0 or not luck % (1 << _DOUBT_BITS * harm):
                one.exchange(here, another)
                other.exchange(there, card)
        if swaps == _FIRST_SWAPS:
            yield None
        swaps, hands = _SWAPS, [mine, *(Hand(each.cards) for each in hidden)]
        yield hands[-turn:] + hands[:-turn]


def _doubt(situation: Situation, hands: list[Hand]) -> int:
    """How far the hidden hands are from making their calls. Partner's count double."""
    calls, doubt = situation.calls, 0
    for place, call in enumerate(calls):
        away, hand = (len(calls) - place) % 4, hands[place % 4]
        if away == 2 or (away and (call != PASS or place < _TELLING_PASSES)):
            before = situation_after(calls[:place], situation.conventions)
            if next(choices(before, hand)).call != call:
                unmet = min((len(rule.unmet(hand)) for rule in rules_for(before, call)), default=0)
                doubt += (1 + unmet) * (1 + (away == 2))
    return doubt


def likeliest(
    situation: Situation, deals: Iterator[list[Hand] | None], kept: int, of: int
) -> Thinking[list[list[Hand]]]:
    """A picture leaves out what a call denies, so the book itself is asked of each deal."""
    found: list[tuple[int, list[Hand]]] = []
    while len(found) < of and sum(not doubt for doubt, _ in found) < kept:
        if hands := next(deals):
            found.append((_doubt(situation, hands), hands))
        yield
    return [hands for _, hands in sorted(found, key=lambda each: each[0])[:kept]]
