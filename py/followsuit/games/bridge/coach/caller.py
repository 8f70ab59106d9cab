"""The hand that is to call, as the coach counts it, and what each seat has shown."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

from followsuit.core.cards import Cards, Suit
from followsuit.core.messages import Message

from ..auction import DOUBLE, PASS, RANK, Calls, Conventions, strain_of, suit_of
from ..bidding.hands import SUITS, Hand
from ..bidding.situation import Situation
from ..bidding.system import choices, chosen, rules_for, situation_after, situation_on
from ..bidding.terms import points_asked
from ..players.calls import nearest_rule
from ..rules import BridgeBoard, BridgeView
from ..wording import Balanced, Feature, Length, Points, call_name, shown_by
from .noun_texts import Noun, Quality

_QUALITIES = {
    "bal": Quality.even_shape,
    "semi": Quality.even_shape,
    "stop": Quality.stoppers,
    "covers": Quality.fourth_stopper,
    "good": Quality.good_suit,
    "tops": Quality.good_suit,
    "takeout": Quality.takeout_shape,
    "opens": Quality.opening,
    "control": Quality.control,
    "top": Quality.maximum,
    "H4|S4": Quality.major,
    "H4+|S4+": Quality.major,
}
"""By the book's term."""


class Caller:
    def __init__(self, situation: Situation, cards: Cards) -> None:
        self.situation, self.hand = situation, Hand(cards)
        self.book = chosen(situation, cards)

    @cached_property
    def count(self) -> int:
        """The hand's points, with what the book's call adds for shape. A hint quotes no other."""
        at, hand = self.situation, self.hand
        if self.book.call == PASS and at.contract and (at.is_ours or at.mine.points[0]):
            return max(hand.high_cards, at.support_points(hand))
        asked = filter(None, (points_asked(term, at, hand) for term in self.book.tests))
        return max(hand.high_cards, next((held for held, _ in asked), 0))

    @property
    def points(self) -> Points:
        return Points((self.count, self.count), self.count > self.hand.high_cards)

    def cards(self, suit: str) -> Length:
        return Length((self.hand.length[suit],) * 2, Suit(suit))

    def features(self) -> Iterator[Feature]:
        """The points, and the lengths that the book's call looks for."""
        yield self.points
        tests, picture = self.book.tests, self.book.meaning.picture
        asks_for_a_major = any("H4" in term and "|" in term for term in tests)
        for suit in reversed(SUITS) if "takeout" not in tests else ():
            is_major = asks_for_a_major and suit in "HS" and self.hand.length[suit] >= 4
            if is_major or picture.least(suit) >= 3:
                yield self.cards(suit)

    def measures(self, feature: Points | Length) -> tuple[int, ...]:
        """Each figure that the hand has for it. Shape is counted in more ways than one."""
        if isinstance(feature, Length):
            return (self.hand.length[feature.suit],)
        if not feature.counts_shape:
            return (self.hand.high_cards,)
        return self.hand.high_cards, self.hand.points, self.situation.support_points(self.hand)

    def has(self, feature: Feature) -> bool:
        if isinstance(feature, Balanced):
            return self.hand.is_balanced
        low, high = feature.span
        return any(low <= each <= high for each in self.measures(feature))

    def falls_short_of(self, feature: Points | Length) -> bool:
        """Also by the count that the hint quotes."""
        quoted = (self.count,) if isinstance(feature, Points) else ()
        return max((*self.measures(feature), *quoted)) < feature.span[0]

    def exceeds(self, feature: Points | Length) -> bool:
        counts_shape = isinstance(feature, Points) and feature.counts_shape
        return (self.count if counts_shape else self.measures(feature)[0]) > feature.span[1]

    def lacks_high_cards_for(self, feature: Feature) -> bool:
        if not isinstance(feature, Points) or feature.counts_shape:
            return False
        return self.hand.high_cards < feature.span[0]

    def suits(self, call: str) -> bool:
        """Whether the hand meets one of the call's rules, other than as a last resort."""
        rules = (rule for rule in rules_for(self.situation, call) if rule.name != "reply")
        return call == self.book.call or any(rule.suits(self.hand) for rule in rules)

    def is_only_read(self, call: str) -> bool:
        """The book knows what the call means, but makes it with no hand."""
        return all("never" in rule.tests for rule in rules_for(self.situation, call))

    def has_a_bid(self) -> bool:
        suited = choices(self.situation, self.hand)
        return any(each.call != PASS and each.name != "reply" for each in suited)

    def unmet(self, call: str) -> list[str]:
        """The words that the hand fails in the call's nearest rule, if it suits none."""
        rule = None if self.suits(call) else nearest_rule(self.situation, self.hand, call)
        return [term.partition(":")[0] for term in rule.unmet(self.hand)] if rule else []

    def lacking(self, call: str) -> list[Message]:
        return [_QUALITIES[word]() for word in self.unmet(call) if word in _QUALITIES]

    def suit_shown(self, call: str) -> Suit | None:
        """That of a bid which shows length in the suit that it names."""
        suit = suit_named(call)
        return suit if length_in(shown_by(self.situation, call), suit) >= 3 else None


_caller = lru_cache(maxsize=1)(Caller)


def caller_of(view: BridgeView) -> Caller:
    return _caller(situation_on(view.board), view.hand)


def call_noun(call: str) -> Message:
    if call in RANK:
        return call_name(call)
    return {PASS: Noun.a_pass, DOUBLE: Noun.a_double}.get(call, Noun.a_redouble)()


def suit_named(call: str) -> Suit | None:
    return suit_of(strain_of(call)) if call in RANK else None


def shown_so_far(board: BridgeBoard, seat: int) -> tuple[Feature, ...]:
    """The latest that Explain gives of the seat's points, its shape and each of its suits."""
    return _shown_so_far(board.calls, board.conventions, (seat - board.dealer) % 4)


@lru_cache(maxsize=8)
def _shown_so_far(calls: Calls, conventions: Conventions, first: int) -> tuple[Feature, ...]:
    latest: dict[object, Feature] = {}
    for place in range(first, len(calls), 4):
        for each in shown_by(situation_after(calls[:place], conventions), calls[place]):
            latest[each.suit if isinstance(each, Length) else type(each)] = each
    return tuple(sorted(latest.values(), key=lambda each: not isinstance(each, Points)))


def points_in(features: tuple[Feature, ...]) -> Points | None:
    return next((each for each in features if isinstance(each, Points)), None)


def lengths_in(features: tuple[Feature, ...], suit: Suit | None) -> list[Length]:
    return [each for each in features if isinstance(each, Length) and each.suit is suit]


def length_in(features: tuple[Feature, ...], suit: Suit | None) -> int:
    """The least that they allow."""
    return max((each.span[0] for each in lengths_in(features, suit)), default=0)
