"""Reads the book both ways: from a hand to a call, and from a call to a picture of the hand."""

from collections.abc import Iterator
from functools import cache, lru_cache, reduce
from itertools import groupby
from typing import NamedTuple

from followsuit.core.cards import Cards

from ..auction import DOUBLE, PASS, RANK, STRAINS, Calls, Conventions, strain_of
from ..rules import BridgeBoard
from .book import BOOK, SHORTHAND
from .hands import ANY_LENGTH, SUITS, Hand, Picture
from .patterns import calls_for, matched
from .situation import Force, Meaning, Situation
from .terms import Test, demands


class Rule(NamedTuple):
    call: str
    terms: tuple[str, ...]
    name: str
    force: Force


class Page(NamedTuple):
    auctions: list[list[str]]
    lines: list[str]


class Option(NamedTuple):
    """A rule as it applies to one call in one auction."""

    line: str
    call: str
    meaning: Meaning
    tests: dict[str, Test]

    def suits(self, hand: Hand) -> bool:
        return all(test(hand) for test in self.tests.values())

    def unmet(self, hand: Hand) -> list[str]:
        return [term for term, test in self.tests.items() if not test(hand)]


@cache
def pages() -> list[Page]:
    book: list[Page] = []
    for line in filter(None, map(str.strip, BOOK.splitlines())):
        if line.endswith(":"):
            book.append(
                Page([words for each in line[:-1].split("|") for words in _spelt(each)], [])
            )
        elif not line.startswith("#"):
            book[-1].lines.append(line)
    return book


def _spelt(auction: str) -> list[list[str]]:
    first, _, rest = auction.strip().partition(" ")
    return [f"{start} {rest}".split() for start in SHORTHAND.get(first, (first,))]


@cache
def rule_in(line: str) -> Rule:
    call, *terms = line.split()
    force = Force(terms.pop()) if terms and terms[-1] in tuple(Force) else Force.NONE
    name = terms.pop()[1:] if terms and terms[-1].startswith("=") else ""
    return Rule(call, tuple(terms), name, force)


def options(situation: Situation, only: str | None = None) -> Iterator[Option]:
    """In order of preference. A bid means only what the first page that has it says."""
    taken: set[str] = set()
    for page in pages():
        bindings = (matched(auction, situation) for auction in page.auctions)
        if (binding := next((each for each in bindings if each is not None), None)) is None:
            continue
        defined = set()
        for line in page.lines:
            rule = rule_in(line)
            for call, bound in calls_for(rule.call, binding, situation):
                if call in taken or only not in (None, call):
                    continue
                if asked := demands(rule.terms, situation, call, bound):
                    defined.add(call)
                    meaning = Meaning(asked.picture, rule.name, rule.force)
                    yield Option(line, call, meaning, asked.tests)
        if only in defined:
            return
        taken |= defined - {PASS}


def must_bid(situation: Situation) -> bool:
    """A double may be passed for penalties, and their double gives partner another turn."""
    return situation.is_forced and situation.calls[-1] == PASS and situation.calls[-2] != DOUBLE


@lru_cache(maxsize=256)
def situation_after(calls: Calls, conventions: Conventions = ()) -> Situation:
    if not calls:
        return Situation((), ())
    before = situation_after(calls[:-1], conventions)
    return Situation(calls, (*before.meanings, meaning_of(before, calls[-1])))


def situation_on(board: BridgeBoard) -> Situation:
    return situation_after(board.calls, board.conventions)


@lru_cache(maxsize=64)
def rules_for(situation: Situation, call: str) -> tuple[Option, ...]:
    return tuple(options(situation, call))


@lru_cache(maxsize=1)
def chosen(situation: Situation, cards: Cards) -> Option:
    return next(choices(situation, Hand(cards)))


def meaning_of(situation: Situation, call: str) -> Meaning:
    """Where several rules make the call, it shows no more than they all do."""
    meanings = [option.meaning for option in rules_for(situation, call)]
    meanings = [each for each in meanings if each.name != "reply"] or meanings
    if not meanings:
        return _off_book(call)
    picture, first = reduce(Picture.or_else, (each.picture for each in meanings)), meanings[0]
    name = first.name if all(each.name for each in meanings) else ""
    agreed = all(each.force is first.force for each in meanings)
    return Meaning(picture, name, first.force if agreed else Force.NONE)


def _off_book(call: str) -> Meaning:
    if call not in RANK:
        return Meaning(name="penalty" if call == DOUBLE else "")
    lengths = tuple((4, 13) if suit == strain_of(call) else ANY_LENGTH for suit in SUITS)
    return Meaning(Picture(lengths=lengths), "off_book")


def choices(situation: Situation, hand: Hand) -> Iterator[Option]:
    """The calls that suit the hand, best first. There is always one."""
    barred = PASS if must_bid(situation) else None
    for _, group in groupby(options(situation), lambda option: option.line):
        fitting = [option for option in group if option.call != barred and option.suits(hand)]
        yield from sorted(fitting, key=lambda option: _preference(situation, hand, option.call))
    yield Option("", _least_lie(situation, hand) if barred else PASS, Meaning(), {})


def _least_lie(situation: Situation, hand: Hand) -> str:
    cheapest = [call for call in situation.legal if call in RANK][: len(STRAINS)]
    return min(cheapest, key=lambda call: meaning_of(situation, call).picture.misfit(hand))


def _preference(situation: Situation, hand: Hand, call: str) -> tuple[int, int]:
    """The longest suit; of two long ones the higher, and of two short ones the cheaper."""
    if call not in RANK or (suit := strain_of(call)) == "NT":
        return 0, 0
    fit = situation.fit(hand, suit)
    return -fit, -SUITS.index(suit) if fit > 4 else RANK[call]
