"""Reads the Auction and Play sections."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from followsuit.core.errors import quoted
from followsuit.core.messages import Message, Text
from followsuit.core.seats import Seat

from ..auction import Contract, is_closed
from ..boards.board import BadBoard
from ..boards.draft import Draft, Tricks, Word
from ..boards.notation import call_in, plain
from ..boards.texts import Assumed, Fault
from .syntax import Tag

_MARKS = "=$!?*{"
_LIKE_A_MOVE = re.compile(r"[-+]+|AP|[0-9][A-Z]{1,2}|[SHDC][0-9TJQKA]0?|(?:10|[TJQKA])[SHDC]")


class _Layout(NamedTuple):
    """One way in which the cards of a play may be meant."""

    contract: Contract
    first: int | None
    """The seat of the first column, or None if the cards come in the order of play."""
    assumed: Message | None = None


def bid(draft: Draft, tag: Tag, notes: list[str]) -> int | None:
    """Makes the calls, and gives the seat of the first if the tag names it."""
    words, skipped = _section(draft, tag), 0
    parts = (note.partition(":") for note in reversed(notes))
    explanations = {f"={number.strip()}=": text for number, _, text in parts}
    last = max(
        (at for at, word in enumerate(words) if word.text[0] not in _MARKS + "-+"), default=0
    )
    for place, word in enumerate(words):
        text = word.text
        if text[0] == "=":
            draft.explain(explanations.get(text, ""))
        elif text == "!" or (text == "*" and place < last):
            draft.explain()
        elif text[0] == "{" and not is_closed(draft.calls):
            _check_hides_no_move(word)
        elif text == "-" and not draft.calls:
            skipped += 1
        elif text[0] not in _MARKS and place <= last and (draft.calls or text[0] != "+"):
            draft.call(word)
    return (tag.seat + skipped) % 4 if draft.calls and (skipped or tag.is_known) else None


def cards_in(draft: Draft, tag: Tag) -> list[Word]:
    """With a dash for each that is not known, as is the one for which a plus stands."""
    cards: list[Word] = []
    is_over = False
    for word in _section(draft, tag):
        if word.text[0] == "{" and not is_over:
            _check_hides_no_move(word)
        elif word.text[0] not in _MARKS:
            is_known = word.text.strip("-") and word.text[0] != "+"
            cards.append(word if is_known else word._replace(text="-"))
        is_over = word.text == "*" or len(cards) >= 52
    return cards if any(card.text != "-" for card in cards) else []


def play(draft: Draft, tag: Tag, cards: list[Word]) -> list[str]:
    """By the first layout under which every card is legal."""
    if draft.contract is None:
        raise BadBoard(tag.line, Fault.no_contract())
    faults = []
    for layout in _layouts(draft, draft.contract, tag):
        try:
            played = _played(Tricks(draft.hands, layout.contract), cards, layout.first)
        except BadBoard as bad:
            faults.append(bad)
        else:
            draft.contract = layout.contract
            draft.assumed += filter(None, [layout.assumed])
            return played
    raise faults[0]


def other_declarer(text: Text, named: int, seat: int) -> Message:
    """By the compass, since the reader may not be the one who sat there."""
    return text(named=Seat(named, 4).as_seen_by(None), seat=Seat(seat, 4).as_seen_by(None))


def _layouts(draft: Draft, contract: Contract, tag: Tag) -> Iterator[_Layout]:
    leader = (contract.declarer + 1) % 4
    first = tag.seat if tag.is_known else leader
    if first == contract.declarer and not draft.calls:
        declarer = (first - 1) % 4
        assumed = other_declarer(Assumed.by_lead, first, declarer)
        yield _Layout(contract._replace(declarer=declarer), first, assumed)
    yield _Layout(contract, first)
    yield _Layout(contract, leader, Assumed.first_column())
    yield _Layout(contract, None, Assumed.in_order())


def _played(tricks: Tricks, cards: list[Word], first: int | None) -> list[str]:
    """Each row is a trick, and each column a seat. It ends at the first card that is not known."""
    while True:
        place = len(tricks.cards)
        if first is not None:
            place += (tricks.turn - first) % 4 - place % 4
        if place >= len(cards) or cards[place].text == "-":
            return tricks.cards
        tricks.play(cards[place])


def _section(draft: Draft, tag: Tag) -> list[Word]:
    """Up to the first line that is mostly not moves, such as a letter's signature."""
    words: list[Word] = []
    for _, group in groupby(tag.words, key=lambda word: word.line):
        line = [*group]
        texts = [word.text for word in line if word.text[0] not in _MARKS]
        if 2 * sum(map(_is_like_a_move, texts)) < len(texts):
            draft.assumed.append(Assumed.prose(text=quoted(" ".join(texts))))
            break
        words += line
    return words


@lru_cache(maxsize=256)
def _is_like_a_move(text: str) -> bool:
    return bool(_LIKE_A_MOVE.fullmatch(plain(text)) or call_in(text))


def _check_hides_no_move(comment: Word) -> None:
    """Where moves are still due, there is no telling what an unclosed comment should hold."""
    if any(map(_is_like_a_move, comment.text[1:].split()[-1:])):
        raise BadBoard(comment.line, Fault.broken(text=quoted(comment.text)))
