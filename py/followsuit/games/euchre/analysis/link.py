"""A position as the parts of an address. docs/formats.md describes them."""

from collections.abc import Mapping

from followsuit.core.cards import find_card
from followsuit.core.errors import quoted
from followsuit.core.messages import Message
from followsuit.core.seats import PLACES
from followsuit.core.state import plain_move
from followsuit.core.texts import Refuse

from ..board import TRICKS
from ..rules import Euchre
from .position import Position
from .texts import Unread

KEYS = ("hand", "up", "seat", "score", "moves", "as", "round")

_SEATS = ("1", "2", "3", "dealer")
_MOST_ENTRIES, _LONGEST_ENTRY = 60, 24
"""Beyond any round, and any move."""


def write(position: Position) -> dict[str, str]:
    parts = {
        "hand": ",".join(map(str, position.hand)),
        "up": str(position.upcard or ""),
        "seat": _SEATS[position.place],
        "score": "{}-{}".format(*position.score) if any(position.score) else "",
        "moves": ",".join(entry.replace(" ", "-") for entry in position.entries),
        "as": PLACES[4][position.seat] if position.seat else "",
        "round": str(position.round) if position.round > 1 else "",
    }
    return {key: text for key, text in parts.items() if text}


def read(rules: Euchre, parts: Mapping[str, str]) -> tuple[Position, tuple[Message, ...]]:
    position, problems = Position(rules), list[Message]()
    for key, text in parts.items():
        if words := _words(text):
            position = _with_part(position, key, words, problems)
    return position, tuple(problems)


def _words(text: str) -> list[str]:
    """In a list with commas, what follows a space after the last item is someone's sentence."""
    *items, last = (" ".join(item.split()) for item in text.split(","))
    if not items:
        return last.split()
    if len(items[-1].split()) < 2 and not last.lower().startswith(("call ", "name ", "defend ")):
        last = last.partition(" ")[0]
    return [item for item in (*items, last) if item]


def _with_part(position: Position, key: str, words: list[str], problems: list[Message]) -> Position:
    word = words[0].lower()
    match key:
        case "hand":
            cards = [card for card in map(find_card, words) if card]
            unread = [each for each in words if not find_card(each)]
            problems += [Refuse.not_a_card(text=quoted(each)) for each in unread[:1]]
            problems += [Unread.too_many(n=len(cards))] * (len(cards) > TRICKS)
            return position._replace(hand=tuple(cards[:TRICKS]))
        case "moves":
            entries = (each[:_LONGEST_ENTRY].replace("-", " ") for each in words[:_MOST_ENTRIES])
            return position._replace(entries=tuple(filter(None, map(plain_move, entries))))
        case "up" if card := find_card(word):
            return position._replace(upcard=card)
        case "seat" if word in (*_SEATS, "4"):
            return position._replace(place=_SEATS.index(word.replace("4", "dealer")))
        case "score" if len(score := word.split("-")) == 2 and all(map(_is_number, score)):
            return position._replace(score=(int(score[0]), int(score[1])))
        case "as" if word in PLACES[4]:
            return position._replace(seat=PLACES[4].index(word))
        case "round" if _is_number(word) and int(word):
            return position._replace(round=int(word))
    unreadable = Refuse.not_a_card if key == "up" else getattr(Unread, key.replace("as", "viewer"))
    problems.append(unreadable(text=quoted(" ".join(words))))
    return position


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) <= 4
