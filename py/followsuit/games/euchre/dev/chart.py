"""Works out the guide's calling chart from Expert, and writes it to chart.txt.

    python -m followsuit.games.euchre.dev.chart

A line is a call, a place in the bidding, the column, a kind of hand, what Expert bid, with how many
hands of how many, the turned card, and an example. Where that bid is not the column's, the line is
an exception to one above it.
"""

from collections import Counter
from collections.abc import Iterator
from enum import Enum
from functools import cache
from itertools import chain, combinations, islice
from math import sqrt
from pathlib import Path
from random import Random
from typing import NamedTuple

from followsuit.analysis.position import Position
from followsuit.analysis.replay import replayed
from followsuit.core.cards import ACE, JACK, Card, Cards, Suit, notation, parse_cards
from followsuit.core.thinking import finished
from followsuit.players.estimates import best_move

from ..analysis.analyser import EuchreAnalyser
from ..analysis.comparisons import passed_to
from ..board import TRICKS, call_in
from ..cards import Bowers
from ..game import GAME
from ..rules import Euchre

FILE = Path(__file__).with_name("chart.txt")
ANALYSER = EuchreAnalyser(GAME.presenter)
DEALER = 3
TURNED = Suit.HEARTS
CALLS = {"first": TURNED, "next": Suit.DIAMONDS, "across": Suit.SPADES}

_ENOUGH = 0.75
"""A kind counts if Expert makes the bid with this share of its hands."""
_FEWEST_HANDS, _MOST_HANDS = 4, 100
_PLAINLY = 2.3
"""The standard errors from that share at which no more hands are tried."""
_BEYOND_DOUBT = 350
"""A bid that a glance puts so far behind is not searched."""

_RULES = Euchre()
_UPCARDS = [card for card in _RULES.deck() if card.suit is TURNED and card.rank != JACK]


class Bid(Enum):
    """The chart's columns are the first two."""

    CALL = "call"
    ALONE = "alone"
    PASS = "pass"
    OTHER_SUIT = "other"


class Kind(NamedTuple):
    """Of the five cards dealt, without the turned one."""

    trumps: int
    bowers: int
    """Among the trumps."""
    aces: int
    """In other suits."""

    @property
    def is_common(self) -> bool:
        """Five trumps, or three side aces, would fill the chart with rare hands."""
        return self.trumps <= 4 and self.aces <= 2

    def is_at_least(self, other: "Kind") -> bool:
        return all(mine >= theirs for mine, theirs in zip(self, other, strict=True))


class Dealt(NamedTuple):
    upcard: Card
    hand: Cards


class Cell(NamedTuple):
    call: str
    place: int
    column: Bid

    @property
    def trump(self) -> Suit:
        return CALLS[self.call]

    @property
    def is_stuck(self) -> bool:
        return self.call != "first" and self.place == DEALER and self.column is Bid.CALL

    def position(self, dealt: Dealt) -> Position:
        start = Position(_RULES, dealt.hand, dealt.upcard)
        return passed_to(start, self.place, second_round=self.call != "first")

    def bid_in(self, move: str) -> Bid:
        """In the first column, a call that is made alone counts as a call too."""
        call = call_in(move)
        if call is None:
            return Bid.PASS
        if call.suit != self.trump:
            return Bid.OTHER_SUIT
        return self.column if call.alone else Bid.CALL


class Line(NamedTuple):
    cell: Cell
    kind: Kind
    bid: Bid
    times: int
    tried: int
    example: Dealt

    @property
    def is_exception(self) -> bool:
        return self.bid is not self.cell.column

    @property
    def position(self) -> Position:
        return self.cell.position(self.example)

    def __str__(self) -> str:
        (call, place, column), (upcard, hand) = self.cell, self.example
        counted = self.bid.value, self.times, self.tried
        words = call, place, column.value, *self.kind, *counted, upcard, notation(hand)
        return " ".join(map(str, words))


def read() -> Iterator[Line]:
    for line in FILE.read_text(encoding="utf-8").splitlines():
        call, place, column, *counts, bid, times, tried, cards = line.split(maxsplit=9)
        cell, kind = Cell(call, int(place), Bid(column)), Kind(*map(int, counts))
        upcard, *hand = parse_cards(cards)
        yield Line(cell, kind, Bid(bid), int(times), int(tried), Dealt(upcard, tuple(hand)))


def kind_of(hand: Cards, trump: Suit) -> Kind:
    trumps = Bowers(trump).of_suit(hand, trump)
    aces = sum(card.rank == ACE and card not in trumps for card in hand)
    return Kind(len(trumps), sum(card.rank == JACK for card in trumps), aces)


@cache
def _hands(trump: Suit) -> dict[Kind, list[Cards]]:
    hands: dict[Kind, list[Cards]] = {}
    for hand in combinations(_RULES.deck(), TRICKS):
        if not {*_UPCARDS} <= {*hand}:
            hands.setdefault(kind_of(hand, trump), []).append(hand)
    return hands


def _sample(cell: Cell, kind: Kind) -> Iterator[Dealt]:
    """Without end. Both columns get the same hands, so that one search serves both."""
    random = Random(f"{cell.call} {cell.place} {tuple(kind)}")
    while True:
        upcard, hand = random.choice(_UPCARDS), random.choice(_hands(cell.trump)[kind])
        if upcard not in hand:
            yield Dealt(upcard, _arranged(hand, cell.trump))


def _arranged(hand: Cards, trump: Suit) -> Cards:
    trumps = Bowers(trump).of_suit(hand, trump)[::-1]
    return (*trumps, *sorted({*hand} - {*trumps}, key=lambda card: (-card.rank, card.suit)))


@cache
def experts_move(position: Position) -> str:
    return best_move(finished(GAME.evaluate(replayed(ANALYSER, position).stages[-1].view)))


@cache
def _close_moves(position: Position) -> list[str]:
    glanced = finished(GAME.glancing(replayed(ANALYSER, position).stages[-1].view))
    best = max(estimate.appeal for estimate in glanced.values())
    return [move for move in glanced if best - glanced[move].appeal < _BEYOND_DOUBT]


def _bid_with(cell: Cell, dealt: Dealt) -> Bid:
    position = cell.position(dealt)
    bid, *others = {*map(cell.bid_in, _close_moves(position))}
    return cell.bid_in(experts_move(position)) if others else bid


def _errors_ahead(times: int, tried: int) -> float:
    return (times - _ENOUGH * tried) / sqrt(_ENOUGH * (1 - _ENOUGH) * tried)


def measured(cell: Cell, kind: Kind, is_implied: bool) -> Line | None:
    """None for a kind that is too weak. One that a weaker kind implies is then an exception.

    Hands are tried until the answer is plain. An exception gets all, since its share is quoted.
    """
    bids: Counter[Bid] = Counter()
    for dealt in islice(_sample(cell, kind), _MOST_HANDS):
        bids[_bid_with(cell, dealt)] += 1
        ahead = _errors_ahead(bids[cell.column], bids.total())
        is_plain = abs(ahead) >= _PLAINLY and bids.total() >= _FEWEST_HANDS
        if is_plain and (ahead > 0 or not is_implied):
            break
    if ahead >= 0:
        bid = cell.column
    elif is_implied:
        bid = max((each for each in Bid if each is not cell.column), key=bids.__getitem__)
    else:
        return None
    return Line(cell, kind, bid, bids[bid], bids.total(), _example(cell, kind, bid, bids.total()))


def _example(cell: Cell, kind: Kind, bid: Bid, tried: int) -> Dealt:
    """If it can be, a call is one with partner, and a second-round hand was passed in the first."""

    def is_bid_so(dealt: Dealt, at: Cell, wanted: Bid) -> bool:
        return at.bid_in(experts_move(at.position(dealt))) is wanted

    hands = [dealt for dealt in islice(_sample(cell, kind), tried) if _bid_with(cell, dealt) is bid]
    exactly, earlier = cell._replace(column=Bid.ALONE), cell._replace(call="first")
    plain = (each for each in hands if is_bid_so(each, exactly, bid))
    typical = (each for each in plain if cell == earlier or is_bid_so(each, earlier, Bid.PASS))
    return next(chain(typical, (each for each in hands if is_bid_so(each, cell, bid))))


def lines_of(cell: Cell) -> list[Line]:
    """The weakest kinds that are enough, and then each stronger kind that is not."""
    weakest: list[Line] = []
    exceptions: list[Line] = []
    for kind in sorted(_hands(cell.trump)):
        is_implied = any(kind.is_at_least(line.kind) for line in weakest)
        line = measured(cell, kind, is_implied) if is_implied or kind.is_common else None
        if line and line.is_exception:
            exceptions.append(line)
        elif line and not is_implied:
            weakest.append(line)
    return weakest + exceptions


def main() -> None:
    columns = Bid.CALL, Bid.ALONE
    cells = (Cell(call, place, each) for call in CALLS for place in range(4) for each in columns)
    lines = [line for cell in cells if not cell.is_stuck for line in lines_of(cell)]
    FILE.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")


if __name__ == "__main__":
    main()
