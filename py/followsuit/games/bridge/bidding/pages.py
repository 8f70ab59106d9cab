"""The book's text as pages of rules, and the rules that are open in an auction."""

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from ..auction import PASS
from .book import BOOK, SHORTHAND
from .hands import Hand, Picture
from .patterns import Binding, calls_for, matched
from .situation import Force, Meaning, Situation
from .terms import Needs, Term, Use, term_in

_NO_HAND = Hand(())
_FORCES = {force.value: force for force in Force}


class Rule(NamedTuple):
    call: str
    name: str
    force: Force
    of_auction: tuple[str, ...]
    of_call: tuple[Term, ...]
    of_hand: dict[str, Term]
    is_code: bool


class Page(NamedTuple):
    auctions: list[list[str]]
    when: list[str]
    lines: list[str]


class Option:
    """A rule as it applies to one call in one auction."""

    def __init__(self, line: str, use: Use, is_general: bool) -> None:
        self.line, self.call, self._use, self._rule = line, use.call, use, rule_in(line)
        self.name, self.tests, self.is_general = self._rule.name, self._rule.of_hand, is_general
        if self.name == "blackwood" and "keycard" in use.at.conventions and use.at.trump != "N":
            self.name = "keycard"

    @cached_property
    def meaning(self) -> Meaning:
        picture = Picture()
        for term in self.tests.values():
            picture = term.shown(self._use, picture)
        return Meaning(picture, self.name, self._rule.force)

    def suits(self, hand: Hand) -> bool:
        for term in self.tests.values():  # noqa: SIM110 - a loop is twice as quick, and this is hot
            if not term.holds(self._use, hand):
                return False
        return True

    def unmet(self, hand: Hand) -> list[str]:
        return [text for text, term in self.tests.items() if not term.holds(self._use, hand)]


@cache
def pages() -> list[Page]:
    book: list[Page] = []
    for line in filter(None, map(str.strip, BOOK.splitlines())):
        if line.endswith(":"):
            auctions = [words for each in line[:-1].split("|") for words in _spelt(each)]
            book.append(Page(auctions, [], []))
        elif line.startswith("when "):
            book[-1].when.extend(line.split()[1:])
        elif not line.startswith("#"):
            book[-1].lines.append(line)
    return book


def _spelt(auction: str) -> list[list[str]]:
    first, _, rest = auction.strip().partition(" ")
    return [f"{start} {rest}".split() for start in SHORTHAND.get(first, (first,))]


def parts_of(line: str) -> tuple[str, list[str], str, Force]:
    """A rule's call, terms, name and force."""
    call, *words = line.split()
    force = _FORCES[words.pop()] if words and words[-1] in _FORCES else Force.NONE
    name = words.pop()[1:] if words and words[-1].startswith("=") else ""
    return call, words, name, force


@cache
def rule_in(line: str) -> Rule:
    call, words, name, force = parts_of(line)
    auction, bid, hand = ([w for w in words if term_in(w).needs is each] for each in Needs)
    of_hand = {word: term_in(word) for word in hand}
    is_code = Meaning(name=name).is_artificial
    return Rule(call, name, force, tuple(auction), tuple(map(term_in, bid)), of_hand, is_code)


@cache
def _auctions_of(lengths: tuple[int, int, int], asked: str) -> list[tuple[Page, list[list[str]]]]:
    """Those that could match: so many calls in all, without their doubles, and of ours."""

    def may_match(auction: list[str]) -> bool:
        first = auction[0] if auction else ""
        if first.startswith("@"):
            return asked.startswith(first[1:])
        if first == "~":
            return len(auction) - 1 == lengths[2]
        return first == "..." or len(auction) in lengths[:2]

    found = ((page, [*filter(may_match, page.auctions)]) for page in pages())
    return [(page, auctions) for page, auctions in found if auctions]


def _open_pages(situation: Situation) -> Iterator[tuple[Page, Binding]]:
    said = situation.said
    lengths = (
        len(said),
        sum(bool(call.is_ours or call.level) for call in said),
        sum(call.is_ours for call in said),
    )
    for page, auctions in _auctions_of(lengths, situation.asked.name):
        for auction in auctions:
            if (binding := matched(auction, situation)) is not None:
                yield page, binding | {"a": situation.trump}
                break


@lru_cache(maxsize=192)
def options(situation: Situation) -> list[list[Option]]:
    """By rule, in order of preference.

    A bid means only what the first page that has it says, and there it is either code or natural.
    One that forces is never also a last resort.
    """
    found, taken, truths, auction = [], set[str](), dict[str, bool](), Use(situation, "", {})

    def is_true(text: str) -> bool:
        if text not in truths:
            truths[text] = term_in(text).holds(auction, _NO_HAND)
        return truths[text]

    for page, binding in _open_pages(situation):
        defined, forcing, is_general = dict[str, bool](), set[str](), page is pages()[-1]
        for line in page.lines if all(map(is_true, page.when)) else ():
            rule, group = rule_in(line), []
            is_open = all(map(is_true, rule.of_auction))
            for call, bound in calls_for(rule.call, binding, situation) if is_open else ():
                use = Use(situation, call, bound)
                if call in taken or (rule.name == "reply" and call in forcing):
                    continue
                if all(term.holds(use, _NO_HAND) for term in rule.of_call):
                    forcing |= {call} if rule.force.startswith("!") else set()
                    is_first_kind = defined.setdefault(call, rule.is_code) == rule.is_code
                    group += [Option(line, use, is_general)] * (is_first_kind or call == PASS)
            found += [group] * bool(group)
        taken |= defined.keys() - {PASS}
    return found
