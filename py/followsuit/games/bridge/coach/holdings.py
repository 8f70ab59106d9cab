"""A hand and a call, as the coach names them."""

from collections.abc import Iterator

from followsuit.core.messages import Message

from ..auction import DOUBLE, PASS, RANK
from ..bidding.hands import SUITS, Hand
from ..bidding.pages import Option
from ..bidding.situation import Situation
from ..bidding.terms import points_asked
from ..bidding.texts import Shows
from ..wording import call_name, length_words, points_words
from .texts import Holds


def call_noun(call: str) -> Message:
    if call in RANK:
        return call_name(call)
    return {PASS: Holds.a_pass, DOUBLE: Holds.a_double}.get(call, Holds.a_redouble)()


def counted(situation: Situation, hand: Hand, rule: Option) -> int:
    """The hand's points, with whatever the rule adds for shape."""
    asked = filter(None, (points_asked(term, situation, hand) for term in rule.tests))
    return max(hand.high_cards, next((held for held, _ in asked), 0))


def points_held(hand: Hand, points: int) -> Message:
    if points < hand.high_cards:
        return Holds.flat(n=points)
    return points_words((points, points), counts_shape=points > hand.high_cards)


def cards_held(hand: Hand, suit: str) -> Message:
    return length_words((hand.length[suit],) * 2, suit)


def features(situation: Situation, hand: Hand, rule: Option) -> Iterator[Message]:
    """Those that the rule looks for."""
    picture = rule.meaning.picture
    yield points_held(hand, counted(situation, hand, rule))
    asks_for_a_major = any("H4" in term and "|" in term for term in rule.tests)
    for suit in reversed(SUITS):
        is_major = asks_for_a_major and suit in "HS" and hand.length[suit] >= 4
        if is_major or (picture.least(suit) >= 3 and "takeout" not in rule.tests):
            yield cards_held(hand, suit)
    if picture.is_balanced:
        yield Shows.balanced()
    if "stop" in rule.tests and situation.their_suits:
        yield Holds.stopper()
    if "takeout" in rule.tests:
        yield Holds.unbid_suits()
