"""Calls and their meanings, in words."""

from collections.abc import Iterator

from followsuit.core.cards import Suit
from followsuit.core.messages import Message, Text
from followsuit.core.texts import Talk

from .auction import DOUBLE, PASS, RANK, Contract, level_of, strain_of, suit_of
from .bidding.hands import ANY_LENGTH, MOST_POINTS, SUITS, Picture, Span, narrowed
from .bidding.situation import Force, Situation
from .bidding.system import meaning_of
from .bidding.texts import Shows
from .texts import Call

EVEN_LENGTHS = ((2, 5), (2, 7))
"""What a balanced or nearly balanced hand implies of every suit."""

_NOTHING_YET = Picture()
_FORCES = {
    Force.SIGN_OFF: Shows.sign_off,
    Force.INVITES: Shows.invites,
    Force.ONE_ROUND: Shows.one_round,
    Force.TO_GAME: Shows.to_game,
}


def call_name(call: str) -> Message:
    if call not in RANK:
        return {PASS: Talk.pass_, DOUBLE: Call.double}.get(call, Call.redouble)()
    return _bid_name(level_of(call), strain_of(call))


def _bid_name(level: int, strain: str) -> Message:
    if (suit := suit_of(strain)) is None:
        return Call.no_trump(level=level)
    return Call.bid(level=level, suit=suit if level > 1 else suit.singular())


def contract_name(contract: Contract) -> Message:
    name = _bid_name(contract.level, contract.strain)
    return {1: name, 2: Call.doubled(bid=name), 4: Call.redoubled(bid=name)}[contract.doubling]


def meaning_words(situation: Situation, call: str) -> Iterator[Message]:
    meaning = meaning_of(situation, call)
    name = "off_book" if meaning.name == "reply" and not situation.is_forced else meaning.name
    if name:
        yield getattr(Shows, name)()
    if parts := tuple(picture_words(meaning.picture, situation.mine)):
        yield Shows.shows(what=parts)
    elif not name:
        yield Shows.nothing_new()
    if meaning.force and name != "quantitative":
        yield _FORCES[meaning.force]()


def picture_words(picture: Picture, earlier: Picture = _NOTHING_YET) -> Iterator[Message]:
    """What it adds to the bidder's earlier calls, within the limits that those have set."""
    if (points := within(earlier.points, picture.points)) != earlier.points:
        is_old_floor = 0 < points[0] == earlier.points[0]
        yield points_words(points, picture.counts_shape or (is_old_floor and earlier.counts_shape))
    if picture.is_balanced and not earlier.is_balanced:
        yield Shows.balanced()
    suits = reversed([*zip(SUITS, earlier.lengths, picture.lengths, strict=True)])
    for suit, before, span in sorted(suits, key=lambda each: not each[2][0]):
        if span not in EVEN_LENGTHS and within(before, span) != before:
            yield length_words(within(before, span), suit)


def within(earlier: Span, later: Span) -> Span:
    """Where the two do not meet, the later call is believed."""
    return (
        narrowed(earlier, later)
        if max(earlier[0], later[0]) <= min(earlier[1], later[1])
        else later
    )


def points_words(span: Span, counts_shape: bool) -> Message:
    forms = Shows.points, Shows.points_from, Shows.points_to, Shows.points_between
    words = _form(span, MOST_POINTS, *forms)(low=span[0], high=span[1])
    return Shows.with_shape(points=words) if counts_shape else words


def length_words(span: Span, suit: str) -> Message:
    forms = Shows.cards, Shows.cards_from, Shows.cards_to, Shows.cards_between
    name = Suit(suit).singular() if span[1] == 1 else Suit(suit).spoken()
    return _form(span, ANY_LENGTH[1], *forms)(low=span[0], high=span[1], suit=name)


def _form(span: Span, most: int, exact: Text, at_least: Text, at_most: Text, between: Text) -> Text:
    low, high = span
    if low == high:
        return exact
    if high == most:
        return at_least
    return between if low else at_most
