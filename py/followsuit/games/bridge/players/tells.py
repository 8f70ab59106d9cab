"""What a hidden hand's calls and cards say of it, as doubts. Each point halves the odds."""

from collections.abc import Iterator

from followsuit.core.cards import JACK, KING, Card, Cards, Suit, cards_of
from followsuit.core.seats import partner_of

from ..bidding.hands import points_of
from .leads import Style, standard_lead
from .position import Position
from .signals import given_by

_A_CARD_OFF, _ODD_LEAD, _FALSE_HIGH, _FALSE_LOW = 4, 4, 3, 2
_SHORT_LEAD = _UNLED_ACE_KING = _WASTEFUL = _TIMID = 2


class Tells:
    def __init__(self, at: Position, seat: int) -> None:
        self._picture, self._trump = at.picture_of(seat), at.trump
        self._partners = at.picture_of(partner_of(seat))
        self._played = at.board.played_by(seat)
        is_defender = (seat - at.contract.declarer) % 2
        signals = given_by(at.board, seat) if is_defender else ()
        self._signals = {card.suit: (occasion, card) for occasion, card in signals}
        plays = at.board.plays()
        self._lead = plays[0].card if plays and plays[0].seat == seat else None
        self._denied = [*_denied(at, seat, [card for _, card in self._signals.values()])]

    def of_suit(self, suit: Suit, left: Cards) -> tuple[int, int, int]:
        """The doubt that these cards are left, and the suit's points for honours and for length."""
        held = tuple(sorted((*left, *(card for card in self._played if card.suit is suit))))
        least, most = self._picture.least(suit), self._picture.most(suit)
        doubt = _A_CARD_OFF * max(0, least - len(held), len(held) - most)
        doubt += sum(weight for cards, weight in self._denied if not cards.isdisjoint(held))
        if self._lead and self._lead.suit is suit:
            doubt += self._of_lead(held)
        elif self._lead and self._trump not in (None, suit) and len(held) > 1:
            doubt += _UNLED_ACE_KING * (held[-2].rank == KING)
        if suit in self._signals:
            occasion, card = self._signals[suit]
            if card != held[0]:
                doubt += _FALSE_HIGH * (not occasion.calls_for_high(held))
            elif signal := occasion.signal(held):
                doubt += _FALSE_LOW * signal.is_high
        return doubt, sum(map(points_of, held)), max(0, len(held) - 4)

    def _of_lead(self, held: Cards) -> int:
        """A short suit is seldom led with an honour or at no trump, unless partner has bid it."""
        card, style = standard_lead(held, self._trump)
        if card != self._lead:
            return _ODD_LEAD
        if style is Style.SEQUENCE or self._partners.least(card.suit) >= 4 or len(held) > 3:
            return 0
        return _SHORT_LEAD * (not self._trump or JACK <= card.rank <= KING)

    def of_points(self, honours: int, length: int) -> int:
        low, high = self._picture.points
        if not self._picture.counts_shape:
            return 2 * max(0, low - honours, honours - high)
        roughly = max(0, low - honours - length - 1, honours + length - high - 1)
        return roughly + 2 * max(0, low - honours - 3, honours - high)


def _denied(at: Position, seat: int, signals: list[Card]) -> Iterator[tuple[set[Card], int]]:
    """Cards that it would have played instead, had it held any of them."""
    gone: set[Card] = set()
    for plays in (*(trick.plays for trick in at.board.tricks), at.board.trick):
        for place, (by, card) in enumerate(plays):
            gone.add(card)
            if by != seat or not place:
                continue
            best = at.ranking.winning(plays[:place])
            suit = [each for each in cards_of(card.suit) if each not in gone]
            lower = [each for each in suit if each < card]
            winners = {each for each in suit if at.ranking.beats(each, best.card)}
            is_theirs, follows = (best.seat - seat) % 2, card.suit is plays[0].card.suit
            if at.ranking.beats(card, best.card):
                if place == 3:
                    yield winners.intersection(lower[:-1]), _WASTEFUL
                elif place == 2 and follows and card.rank < JACK and seat != at.contract.declarer:
                    yield {each for each in suit if each.rank >= JACK}, 1
                continue
            if card not in signals:
                yield {*lower}, _WASTEFUL
            if is_theirs and place > 1 and follows:
                yield winners, _TIMID
