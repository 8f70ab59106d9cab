"""What a rule of the book asks of a hand, and so what its call shows.

A range is `12-14`, `12+`, `2-` or `3`. Alone it counts high-card points; `p` adds length, and `s`
short suits once there is a fit. `t`, `tp` and `ts` are the same three with partner's least added.
After a suit it counts cards, after `fit` the cards that both hold in the suit called, and after
`lv` it is the call's level. The other words are in words.py: `word:x` names a suit, `!word` denies
and `a|b` takes either. `x>y` and `x>=y` compare lengths, and `x/y` says that x is the lower suit.
"""

import re
from collections.abc import Callable
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from .hands import ANY_LENGTH, MOST_POINTS, SUITS, Hand, Picture, Span, narrowed
from .patterns import Binding
from .situation import Situation
from .words import (
    COUNTS_OF_THE_AUCTION,
    COUNTS_OF_THE_HAND,
    OF_A_SUIT,
    OF_THE_AUCTION,
    OF_THE_HAND,
    OPENING_POINTS,
)

_RANGE = re.compile(r"([A-Za-z]*)(\d+)(\+|-\d*|)")
_COMPARISON = re.compile(r"(\w)(>=|>|/)(\w)")
_MOST_IMPLIED_POINTS, _MOST_IMPLIED_CARDS, _STRONG = 19, 6, 22


class Use(NamedTuple):
    """A rule's call in one auction."""

    at: Situation
    call: str
    binding: Binding

    def suit(self, name: str = "") -> str:
        """With no name, that of the call."""
        return self.binding.get(name, name) or self.call[5:]


class Needs(IntEnum):
    """The most that must be known to tell whether a term holds."""

    AUCTION = 0
    CALL = 1
    HAND = 2


class Term(NamedTuple):
    needs: Needs
    holds: Callable[[Use, Hand], bool]
    shown: Callable[[Use, Picture], Picture] = lambda _, picture: picture
    """The picture with what the term adds to it."""


@cache
def term_in(text: str) -> Term:
    if "|" in text:
        parts = [term_in(part) for part in text.split("|")]
        needs = max(part.needs for part in parts)
        return Term(needs, lambda use, hand: any(part.holds(use, hand) for part in parts))
    if text.startswith("!"):
        denied = term_in(text[1:])
        return Term(denied.needs, lambda use, hand: not denied.holds(use, hand))
    if ranged := _range(text):
        return _ranged(*ranged)
    if compared := _COMPARISON.fullmatch(text):
        return _compared(*compared.groups())
    return _word(*text.partition(":")[::2])


@cache
def _range(term: str) -> tuple[str, int, int] | None:
    if not (found := _RANGE.fullmatch(term)):
        return None
    kind, number, tail = found.groups()
    low, high = {"": (number, number), "+": (number, 99), "-": (0, number)}.get(
        tail, (number, tail[1:])
    )
    return kind, int(low), int(high)


def _compared(one: str, sign: str, other: str) -> Term:
    if sign == "/":
        return Term(Needs.CALL, lambda use, _: use.suit(one) < use.suit(other))
    gap = sign == ">"
    return Term(
        Needs.HAND,
        lambda use, hand: hand.length[use.suit(one)] >= hand.length[use.suit(other)] + gap,
    )


def _word(word: str, name: str) -> Term:
    if word in OF_THE_AUCTION:
        return Term(Needs.AUCTION, lambda use, _: OF_THE_AUCTION[word](use.at, ""))
    if word in OF_A_SUIT:
        return Term(Needs.CALL, lambda use, _: OF_A_SUIT[word](use.at, use.suit(name)))
    if word == "more":
        return _lengths(name, lambda use: (max(5, use.at.mine.least(use.suit(name)) + 1), 13))
    test = OF_THE_HAND[word]
    return Term(
        Needs.HAND,
        lambda use, hand: test(use.at, hand, use.suit(name)),
        lambda use, picture: _with_word(word, use.at, picture),
    )


def _with_word(word: str, at: Situation, picture: Picture) -> Picture:
    if word in ("bal", "semi"):
        even = _with_lengths(picture, dict.fromkeys(SUITS, (2, 5 if word == "bal" else 7)))
        return even._replace(is_balanced=word == "bal")
    if word == "takeout":
        return _with_lengths(picture, {s: (3, 13) for s in SUITS if s not in at.their_suits})
    least = {"opens": OPENING_POINTS, "huge": _STRONG, "top": at.mine.points[0] + 1}.get(word)
    return picture if least is None else _with_points(picture, (least, MOST_POINTS), True)


def _ranged(kind: str, low: int, high: int) -> Term:
    if kind == "lv":
        return Term(Needs.CALL, lambda use, _: low <= int(use.call[4]) <= high)
    if kind in COUNTS_OF_THE_AUCTION:
        return Term(
            Needs.AUCTION, lambda use, _: low <= COUNTS_OF_THE_AUCTION[kind](use.at) <= high
        )
    if kind == "fit":
        return _fit(low, high)
    if kind.removeprefix("t") in ("", "p", "s"):
        return _points(kind, low, high)
    if kind in COUNTS_OF_THE_HAND:
        count = COUNTS_OF_THE_HAND[kind]
        return Term(Needs.HAND, lambda use, hand: low <= count(use.at, hand) <= high)
    return _lengths(kind, lambda _: (low, min(13, high)))


def _lengths(name: str, span: Callable[[Use], Span]) -> Term:
    def holds(use: Use, hand: Hand) -> bool:
        low, high = span(use)
        return low <= hand.length[use.suit(name)] <= high

    return Term(
        Needs.HAND, holds, lambda use, picture: _with_lengths(picture, {use.suit(name): span(use)})
    )


def _fit(low: int, high: int) -> Term:
    def shown(use: Use, picture: Picture) -> Picture:
        held = use.at.partner.least(use.suit())
        span = max(0, min(low - held, _MOST_IMPLIED_CARDS)), min(13, high - held)
        return _with_lengths(picture, {use.suit(): span})

    return Term(Needs.HAND, lambda use, hand: low <= use.at.fit(hand, use.suit()) <= high, shown)


def _points(kind: str, low: int, high: int) -> Term:
    is_joint, count = kind.startswith("t"), COUNTS_OF_THE_HAND[kind.removeprefix("t")]

    def holds(use: Use, hand: Hand) -> bool:
        return low <= count(use.at, hand) + is_joint * use.at.partner.points[0] <= high

    def shown(use: Use, picture: Picture) -> Picture:
        held = is_joint * use.at.partner.points[0]
        least = min(low, _MOST_IMPLIED_POINTS) if is_joint and not held else low - held
        span = max(0, least), max(0, min(MOST_POINTS, high - held))
        return _with_points(picture, span, kind[-1:] in ("p", "s"))

    return Term(Needs.HAND, holds, shown)


def _with_points(picture: Picture, span: Span, counts_shape: bool) -> Picture:
    points = narrowed(picture.points, span)
    return picture._replace(points=points, counts_shape=counts_shape or picture.counts_shape)


def _with_lengths(picture: Picture, spans: dict[str, Span]) -> Picture:
    given = (spans.get(suit, ANY_LENGTH) for suit in SUITS)
    return picture._replace(lengths=tuple(map(narrowed, picture.lengths, given)))


def counts_points(term: str) -> bool:
    kind, *_ = _range(term) or ("no range",)
    return kind.removeprefix("t") in ("", "p", "s")


def points_asked(term: str, situation: Situation, hand: Hand) -> tuple[int, Span] | None:
    """For a range of points: the hand's own as the term counts them, and what they must be."""
    kind, low, high = _range(term) or ("no range", 0, 0)
    if not counts_points(term):
        return None
    partners = situation.partner.points[0] if kind.startswith("t") else 0
    span = max(0, low - partners), max(0, min(MOST_POINTS, high - partners))
    return COUNTS_OF_THE_HAND[kind.removeprefix("t")](situation, hand), span
