"""Writes boards in PBN's export format."""

import re
from collections.abc import Iterable, Iterator

from followsuit.core.cards import CARDS, SUITS, Cards
from followsuit.core.tricks import Play, Ranking

from ..auction import DOUBLE, PASS, REDOUBLE, Contract, is_closed
from .board import SEATS, Board

_NAMED = ("Event", "Site", "Date", "Board", "West", "North", "East", "South")
_VULNERABLE = {"none": "None", "ns": "NS", "ew": "EW", "both": "All"}
_CALLS = {PASS: "Pass", DOUBLE: "X", REDOUBLE: "XX"}
_NO_BRACES = str.maketrans("{}", "()")


def write(boards: Iterable[Board]) -> str:
    games = ("".join(f"{line}\n" for line in _lines(board)) for board in boards)
    return "% PBN 2.1\n% EXPORT\n%Content-type: text/x-pbn; charset=UTF-8\n" + "\n".join(games)


def _tag(name: str, value: object) -> str:
    text = " ".join(str(value).split()).replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{text}"]'


def _lines(board: Board) -> Iterator[str]:
    number = re.search(r"[0-9]{1,9}", board.tags.get("Board", ""))
    contract, tags = board.contract, board.tags | {"Board": number[0] if number else "1"}
    yield from (_tag(name, tags.get(name, "?")) for name in _NAMED)
    yield _tag("Dealer", SEATS[board.dealer])
    yield _tag("Vulnerable", _VULNERABLE[board.vulnerable])
    hands = (_hand(board.hands[(2 + step) % 4]) for step in range(4))
    yield _tag("Deal", f"N:{' '.join(hands)}")
    yield _tag("Scoring", tags.get("Scoring", "?"))
    yield _tag("Declarer", SEATS[contract.declarer] if contract else "")
    yield _tag("Contract", _contract(contract) if contract else "Pass" * is_closed(board.auction))
    yield _tag("Result", "" if board.result is None else board.result)
    yield from (f"{{{' '.join(each.translate(_NO_BRACES).split())}}}" for each in board.comments)
    if board.auction:
        yield _tag("Auction", SEATS[board.dealer])
        calls = [_CALLS.get(call, call[4:]) for call in board.auction]
        yield from (" ".join(calls[start : start + 4]) for start in range(0, len(calls), 4))
        yield from ["*"] * (not is_closed(board.auction))
    if contract and board.play:
        yield from _play(contract, board.play)


def _hand(cards: Cards) -> str:
    ordered = sorted(cards, reverse=True)
    return ".".join("".join(str(c)[0] for c in ordered if c.suit is s) for s in reversed(SUITS))


def _contract(contract: Contract) -> str:
    return f"{contract.level}{contract.strain}{'X' * (contract.doubling // 2)}"


def _play(contract: Contract, cards: tuple[str, ...]) -> Iterator[str]:
    leader = first = (contract.declarer + 1) % 4
    yield _tag("Play", SEATS[first])
    for start in range(0, len(cards), 4):
        trick = enumerate(cards[start : start + 4], leader)
        plays = tuple(Play(seat % 4, CARDS[card]) for seat, card in trick)
        by_seat = {seat: str(card)[::-1] for seat, card in plays}
        yield " ".join(by_seat.get((first + column) % 4, "-") for column in range(4))
        leader = Ranking(contract.trump).winning(plays).seat
    if len(cards) < 52:
        yield "*"
