"""Open-hand results on a board's result and in its review."""

from collections.abc import Iterator
from itertools import groupby

from followsuit.core.cards import CARDS, Card, Cards
from followsuit.core.messages import Message
from followsuit.presentation.extras import Flags, Sight
from followsuit.presentation.nodes import Node, el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, icon, pip, rank

from ..auction import Contract
from .comparison import for_viewer, signed
from .open_texts import Open as Words
from .solution import Solution

_ALL_THE_SAME = {"best": Words.but_right, "fine": Words.but_fine}
_FAULTS = ("mistake", "blunder")


def in_a_line(say: Translator, solution: Solution, index: int) -> Node:
    par = solution.par
    score = say(Words.par_score(score=signed(for_viewer(say, par.score)) if par else "…"))
    content = el("span where", say(Words.title)), el("b swing", score), icon("next")
    return button(
        "other-table makeable", "makeable", content, value=str(index), data_slot=str(index)
    )


def flags(sight: Sight, solution: Solution) -> Flags:
    worse = [card for _, cards in _by_result(sight, solution)[1:] for card in cards]
    return Flags(Words.flag(), {slip.card for slip in solution.slips}, worse)


def aside(sight: Sight, solution: Solution, index: int) -> Node:
    say, contract = sight.say, sight.view.board.contract
    if contract is None:
        return in_a_line(say, solution, index)
    opener = button(
        "heading-link", "makeable", el("span", say(Words.short)), icon("next"), value=str(index)
    )
    words = " ".join(map(say, _remarks(sight, solution, contract)))
    results = el("div results", opener, _results(sight, solution, contract))
    return el("div open-hands", results, el("p", words) if words else None)


def against_target(contract: Contract, tricks: int) -> str:
    return signed(tricks - contract.target) if tricks != contract.target else "="


def cards_in_a_row(say: Translator, cards: Cards, marked: Card | None = None) -> Node:
    """Suit by suit, from the ace of spades."""
    ordered = sorted(cards, key=lambda card: ("SHDC".index(card.suit), -card.rank))
    suits = [
        el("span suit", pip(suit), [_mini(say, card, card == marked) for card in run])
        for suit, run in groupby(ordered, lambda card: card.suit)
    ]
    return el("span in-a-row", suits)


def _mini(say: Translator, card: Card, is_marked: bool) -> Node:
    kind = f"span mini{' ten' * (card.rank == 10)}{' marked' * is_marked}"
    return el(kind, rank(card), role="img", aria_label=say(card.spoken()))


def _by_result(sight: Sight, solution: Solution) -> list[tuple[int, Cards]]:
    """The cards that may be played now, by declarer's tricks, the best for their side first."""
    board = sight.view.board
    if not (solution.cards and board.contract and sight.move in CARDS):
        return []
    results = solution.cards[len(board.plays())]
    is_declaring = board.turn % 2 == board.contract.declarer % 2
    return [
        (tricks, tuple(card for card in results if results[card] == tricks))
        for tricks in sorted({*results.values()}, reverse=is_declaring)
    ]


def _results(sight: Sight, solution: Solution, contract: Contract) -> Iterator[Node]:
    say, groups = sight.say, _by_result(sight, solution)
    if solution.cards is None:
        yield el("span waiting", say(Words.working))
    for place, (tricks, cards) in enumerate(groups):
        spoken = say(Words.declarer_takes(n=tricks))
        result = el(
            "b", against_target(contract, tricks), role="img", aria_label=spoken, title=spoken
        )
        shown = cards_in_a_row(say, cards, CARDS.get(sight.move or ""))
        is_any = len(groups) == 1 < len(cards)
        yield el(
            f"span equals{' worse' * bool(place)}",
            result,
            el("span", say(Words.any_card)) if is_any else shown,
        )


def _remarks(sight: Sight, solution: Solution, contract: Contract) -> Iterator[Message]:
    if solution.par is None:
        return
    slips, place = solution.slips, len(sight.view.board.plays())
    if sight.move is None:
        at_first = solution.table[contract.declarer, contract.strain]
        yield Words.from_here(n=slips[-1].after if slips else at_first)
    elif slip := next((each for each in slips if each.place == place), None):
        yield Words.cost(n=slip.cost)
        if sight.grade in _ALL_THE_SAME:
            yield _ALL_THE_SAME[sight.grade]()
    elif sight.grade in _FAULTS:
        yield Words.unpunished()
