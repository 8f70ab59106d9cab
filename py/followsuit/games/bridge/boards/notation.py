"""Seats, calls, cards, contracts and results, as files spell them. None is what cannot be read."""

import re
from functools import lru_cache
from typing import NamedTuple

from followsuit.core.cards import Card, deck_from

from ..auction import BIDS, DOUBLE, PASS, REDOUBLE, Contract

SEATS = "SWNE"
PASSED_OUT = ("PASS", "P", "AP", "ALL PASS", "PASSED", "PASSED OUT")
DECK = {str(card): card for card in deck_from(2)}

_LETTERS = str.maketrans("♠♥♦♣♤♡♢♧–—−×", "SHDCSHDC---X")
_SEATS = {"SOUTH": 0, "WEST": 1, "NORTH": 2, "EAST": 3, "S": 0, "W": 1, "N": 2, "E": 3}
_CALLS = {bid[4:]: bid for bid in BIDS} | {bid[4:6]: bid for bid in BIDS}
_CALLS |= dict.fromkeys(("P", "PASS"), PASS)
_CALLS |= dict.fromkeys(("X", "D", "DBL", "DOUBLE"), DOUBLE)
_CALLS |= dict.fromkeys(("XX", "R", "RDBL", "REDOUBLE"), REDOUBLE)
_CONTRACT = re.compile(r"([1-7])(NT?|[CDHS])([X*]{0,2})([NESW]?)(X{0,2})(=|[+-][0-9]{1,2})?")
_RESULT = re.compile(r"\^?(NS|EW)? ?(=|[+-]?[0-9]{1,2}\b)")
_NUMBER = re.compile(r"\^?([+-]?[0-9]{1,6}(?:[.,][0-9]{1,9})?)\*?")


class Stated(NamedTuple):
    """A contract in writing, which may go on to its declarer and result, as `4SNx-1` does."""

    level: int
    strain: str
    doubling: int
    declarer: int | None
    result: str

    def by(self, declarer: int) -> Contract:
        return Contract(self.level, self.strain, self.doubling, declarer)


def plain(text: str) -> str:
    """In capitals, with letters for suit symbols."""
    return (text if text.isascii() else text.translate(_LETTERS)).strip().upper()


def seat_in(text: str) -> int | None:
    return _SEATS.get(plain(text).lstrip("^"))


def call_in(text: str) -> str | None:
    return _CALLS.get(plain(text))


@lru_cache(maxsize=256)
def card_in(text: str) -> Card | None:
    name = plain(text).replace("10", "T")
    return DECK.get(name[::-1]) or DECK.get(name)


def contract_in(text: str) -> Stated | None:
    if not (parts := _CONTRACT.fullmatch(plain(text).replace(" ", ""))):
        return None
    level, strain, before, seat, after, result = parts.groups("")
    doubling = 2 ** len(before or after)
    return Stated(int(level), "NT" if strain == "N" else strain, doubling, seat_in(seat), result)


def tricks_in(text: str, contract: Contract | None) -> int | None:
    """Declarer's, from `9`, from either side's as in `EW 4`, or from `=`, `+1` or `-2`."""
    if not (contract and (given := _RESULT.match(plain(text)))):
        return None
    side, figure = given.groups()
    tricks = 0 if figure == "=" else int(figure)
    if not figure.isdecimal():
        tricks += contract.target
    elif side == ("EW", "NS")[contract.declarer % 2]:
        tricks = 13 - tricks
    return tricks if 0 <= tricks <= 13 else None


def number_in(text: str) -> float | None:
    given = _NUMBER.fullmatch(plain(text))
    return float(given[1].replace(",", ".")) if given else None
