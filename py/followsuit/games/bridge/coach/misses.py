"""What a call other than the book's would show, and how the hand misses it."""

from collections.abc import Iterator
from typing import NamedTuple

from followsuit.core.messages import Message, Text

from ..auction import DOUBLE, PASS, RANK, level_of, strain_of
from ..bidding.hands import MOST_POINTS, SUITS, Hand, Picture, Span, narrowed
from ..bidding.pages import Option
from ..bidding.situation import Situation
from ..bidding.system import chosen, is_stranded, meaning_of, must_bid, owes_game, situation_on
from ..bidding.terms import points_asked
from ..bidding.texts import Shows
from ..players.calls import is_game, nearest_rule
from ..rules import BridgeView
from ..wording import EVEN_LENGTHS, length_words, points_words, within
from . import bids
from .holdings import call_noun, cards_held, points_held
from .texts import Holds, Miss

_QUALITIES: dict[str, Text] = {
    "bal": Shows.balanced,
    "semi": Holds.no_short_suit,
    "!flat": Holds.not_flat,
    "stop": Holds.stopper,
    "good": Holds.good_suit,
    "tops": Holds.top_honours,
    "takeout": Holds.unbid_suits,
    "trumps": Holds.trump_tricks,
    "opens": Holds.opening,
    "control": Holds.control,
    "top": Holds.maximum,
    "H4|S4": Holds.major,
    "H4+|S4+": Holds.major,
}
"""By the book's term."""


class _Gap(NamedTuple):
    shown: Message
    held: Message
    is_short: bool
    is_plain_from: set[Message]
    """Figures that show the gap. Once one has been quoted, no other is."""


def against(view: BridgeView, call: str) -> Message:
    situation, hand = situation_on(view.board), Hand(view.hand)
    best, name = chosen(situation, view.hand), call_noun(call)
    rule = None if call == PASS else nearest_rule(situation, hand, call)
    if call == PASS and must_bid(situation):
        return Miss.passes_a_force()
    if call == PASS and is_stranded(situation, hand):
        return Miss.strands()
    if call == PASS and owes_game(situation, hand):
        return Miss.misses_game(call=name) if situation.is_ours else Miss.sells_out()
    if rule and rule.suits(hand):
        return _second_best(situation, hand, rule, best)
    if gap := next(_gaps(situation, hand, call, rule), None):
        if gap.is_plain_from.isdisjoint(bids.quoted(situation, view.hand)):
            return Miss.but(call=name, what=gap.shown, held=gap.held)
        return (Miss.overstates if gap.is_short else Miss.understates)(call=name, what=gap.shown)
    if call == PASS:
        return _of_a_pass(situation, best)
    if rule is None:
        return Miss.for_penalties() if call == DOUBLE else Miss.unknown(call=name)
    return _of_a_quality(name, rule, hand)


def is_telling(miss: Message) -> bool:
    return miss.template not in (Miss.is_silent, Miss.unknown, Miss.other_hand, Miss.second_choice)


def _gaps(situation: Situation, hand: Hand, call: str, rule: Option | None) -> Iterator[_Gap]:
    """Partner hears only what all the call's rules share, so that is quoted where it is missed."""
    heard, earlier = meaning_of(situation, call).picture, situation.mine.points
    yield from _in_length(hand, heard)
    unmet = rule.unmet(hand) if rule else []
    counts = [*filter(None, (points_asked(term, situation, hand) for term in unmet))]
    is_too_strong = call == PASS and hand.high_cards > heard.points[1]
    if is_too_strong or ("opens" in unmet and hand.points < heard.points[0]):
        counts.append((hand.high_cards, heard.points))
    for held, asked in counts:
        span = within(earlier, asked if _is_in(held, heard.points) else heard.points)
        if not _is_in(held, span) and span != earlier:
            yield _in_points(hand, held, span)
    if rule:
        yield from _in_length(hand, rule.meaning.picture)


def _in_points(hand: Hand, held: int, span: Span) -> _Gap:
    is_short, is_bare = held < span[0], held == hand.high_cards < hand.points
    words = Holds.high_cards(n=held) if is_bare else points_held(hand, held)
    outside = range(span[0]) if is_short else range(span[1] + 1, MOST_POINTS + 1)
    return _Gap(points_words(span, False), words, is_short, {points_held(hand, n) for n in outside})


def _in_length(hand: Hand, picture: Picture) -> Iterator[_Gap]:
    for suit, span in zip(SUITS, picture.lengths, strict=True):
        if span not in EVEN_LENGTHS and not _is_in(held := hand.length[suit], span):
            words = cards_held(hand, suit)
            yield _Gap(length_words(span, suit), words, held < span[0], {words})


def _is_in(number: int, span: Span) -> bool:
    return span[0] <= number <= span[1]


def _of_a_pass(situation: Situation, best: Option) -> Message:
    if best.call in RANK and level_of(best.call) > 5 and situation.is_ours:
        return Miss.misses_slam()
    if is_game(best.call) and not situation.is_game:
        return Miss.misses_game(call=Holds.a_pass())
    may_buy_it = best.call in RANK and situation.contract and not situation.is_ours
    return Miss.sells_out() if may_buy_it else Miss.is_silent()


def _of_a_quality(call: Message, rule: Option, hand: Hand) -> Message:
    for word in (term.partition(":")[0] for term in rule.unmet(hand)):
        if word in _QUALITIES:
            return Miss.lacks(call=call, what=_QUALITIES[word]())
        if word == "longest" or ">" in word:
            return Miss.wrong_suit(call=call)
        if word == "!major":
            return Miss.has_a_fit(call=call)
        if word.startswith(("aces", "keys", "kings")):
            return Miss.miscounts(call=call)
    return Miss.other_hand(call=call)


def _second_best(situation: Situation, hand: Hand, rule: Option, best: Option) -> Message:
    """Both calls suit the hand."""
    call = call_noun(rule.call)
    if is_game(best.call) and not is_game(rule.call) and not rule.meaning.force.startswith("!"):
        return Miss.misses_game(call=call)
    ours, books = (meaning_of(situation, each.call).picture for each in (rule, best))
    for suit in "SH":
        if books.least(suit) >= 4 > max(ours.least(suit), situation.mine.least(suit)):
            return Miss.hides(call=call, held=cards_held(hand, suit))
    if best.meaning.name == "stayman" and rule.call.endswith("NT"):
        return Miss.misses_a_major(call=call)
    length, longest = (_length_bid(situation, hand, each) for each in (rule, best))
    if 0 < length <= longest and strain_of(rule.call) != strain_of(best.call):
        return (Miss.shorter if length < longest else Miss.as_long)(call=call, n=length)
    is_vaguer = (
        best.call != PASS and narrowed(ours.points, books.points) == books.points != ours.points
    )
    return (Miss.is_vaguer if is_vaguer else Miss.second_choice)(call=call)


def _length_bid(situation: Situation, hand: Hand, rule: Option) -> int:
    """Of the suit that a natural bid names, unless it is partner's."""
    suit = strain_of(rule.call) if rule.call in RANK and not rule.meaning.name else "NT"
    return hand.length[suit] if suit != "NT" and situation.partner.least(suit) < 3 else 0
