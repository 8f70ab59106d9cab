"""Writes boards in PBN's export format."""

import re
from collections.abc import Iterable, Iterator

from followsuit.core.cards import CARDS, SUITS, Cards
from followsuit.core.tricks import Play, Ranking

from ..auction import DOUBLE, PASS, REDOUBLE, Contract, is_closed
from ..boards.board import Board
from ..boards.notation import SEATS
from .scores import AWARD_TAGS

_NAMED = ("Event", "Site", "Date", "Board", "West", "North", "East", "South")
_VULNERABLE = {"none": "None", "ns": "NS", "ew": "EW", "both": "All"}
_CALLS = {PASS: "Pass", DOUBLE: "X", REDOUBLE: "XX"}
_NO_BRACES = str.maketrans("{}", "()")
_HEAD = ("% PBN 2.1", "% EXPORT", "%Content-type: text/x-pbn; charset=UTF-8")
_LONGEST_LINE = 255 - len("\r\n")
"""In bytes, for readers that count so."""


def write(boards: Iterable[Board]) -> str:
    return _text(_HEAD) + "\r\n".join(_text(_lines(board)) for board in boards)


def _text(lines: Iterable[str]) -> str:
    return "".join(f"{line}\r\n" for line in lines)


def _printable(text: str) -> str:
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())


def _cut(text: str, room: int) -> str:
    return text[:room].encode()[:room].decode(errors="ignore")


def _tag(name: str, value: object) -> str:
    """A tag has one line, so a value too long for it is cut, but never inside an escape."""
    text = _printable(str(value)).replace("\\", "\\\\").replace('"', '\\"')
    text = _cut(text, _LONGEST_LINE - len(f'[{name} ""]'))
    is_split = (len(text) - len(text.rstrip("\\"))) % 2
    return f'[{name} "{text[: len(text) - is_split]}"]'


def _comment(words: str) -> Iterator[str]:
    """A long one becomes several, since some readers take a line in it for a tag or an escape."""
    text, start = _printable(words.translate(_NO_BRACES)), 0
    while line := _cut(text[start : start + _LONGEST_LINE], _LONGEST_LINE - len("{}")):
        if start + len(line) < len(text):
            line = line[: line.rfind(" ") + 1] or line
        start += len(line)
        yield f"{{{line.strip()}}}"


def _date(given: str) -> str:
    """As YYYY.MM.DD, if it has that order. Any other could be read two ways, and stays."""
    parts = re.fullmatch(r"([0-9]{4})[-/. ]+([0-9]{1,2})[-/. ]+([0-9]{1,2})\.?", given.strip())
    return f"{parts[1]}.{parts[2]:0>2}.{parts[3]:0>2}" if parts else given


def _lines(board: Board) -> Iterator[str]:
    number = re.search(r"[0-9]{1,9}", board.tags.get("Board", ""))
    contract, tags = board.contract, board.tags | {"Board": number[0] if number else "1"}
    tags["Date"] = _date(tags.get("Date", "?"))
    yield from (_tag(name, tags.get(name, "?")) for name in _NAMED)
    yield _tag("Dealer", SEATS[board.dealer])
    yield _tag("Vulnerable", _VULNERABLE[board.vulnerable])
    hands = (_hand(board.hands[(2 + step) % 4]) for step in range(4))
    yield _tag("Deal", f"N:{' '.join(hands)}")
    yield _tag("Scoring", tags.get("Scoring", "?"))
    yield _tag("Declarer", SEATS[contract.declarer] if contract else "")
    yield _tag("Contract", _contract(contract) if contract else "Pass" * board.is_passed_out)
    yield _tag("Result", "" if board.result is None else board.result)
    yield from (line for each in board.comments for line in _comment(each))
    if board.auction:
        yield from _auction(board)
    if contract and board.play:
        yield from _play(contract, board.play, board.result is not None)
    if board.room:
        yield _tag("Room", board.room.title())
    for name, *figures in zip(AWARD_TAGS, *board.awards, strict=True):
        sides = zip(("NS", "EW"), figures, strict=True)
        if given := [f"{side} {figure:g}" for side, figure in sides if figure is not None]:
            yield _tag(name, " ".join(given))


def _auction(board: Board) -> Iterator[str]:
    notes = [*dict.fromkeys(words for _, words in sorted(board.explanations.items()))]
    calls = [_CALLS.get(call, call[4:]) for call in board.auction]
    for index, words in board.explanations.items():
        calls[index] += f" ={notes.index(words) + 1}="
    calls += ["+"] * (not is_closed(board.auction))
    yield _tag("Auction", SEATS[board.dealer])
    yield from (" ".join(calls[start : start + 4]) for start in range(0, len(calls), 4))
    yield from (_tag("Note", f"{n}:{words or 'Alert'}") for n, words in enumerate(notes, 1))


def _hand(cards: Cards) -> str:
    ordered = sorted(cards, reverse=True)
    return ".".join("".join(str(c)[0] for c in ordered if c.suit is s) for s in reversed(SUITS))


def _contract(contract: Contract) -> str:
    return f"{contract.level}{contract.strain}{'X' * (contract.doubling // 2)}"


def _play(contract: Contract, cards: tuple[str, ...], has_result: bool) -> Iterator[str]:
    """Play that stops short ends with a star if it was settled, as by a claim. If it is to go on,
    a plus stands for the card that is due."""
    leader = first = (contract.declarer + 1) % 4
    is_to_go_on = len(cards) < 52 and not has_result
    yield _tag("Play", SEATS[first])
    for start in range(0, len(cards) + is_to_go_on, 4):
        trick = enumerate(cards[start : start + 4], leader)
        plays = tuple(Play(seat % 4, CARDS[card]) for seat, card in trick)
        by_seat = {seat: str(card)[::-1] for seat, card in plays}
        if len(plays) == 4:
            leader = Ranking(contract.trump).winning(plays).seat
        elif is_to_go_on:
            by_seat[(leader + len(plays)) % 4] = "+"
        yield " ".join(by_seat.get((first + column) % 4, "-") for column in range(4))
    if len(cards) < 52 and has_result:
        yield "*"
