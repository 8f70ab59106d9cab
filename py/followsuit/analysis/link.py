"""A position as the parts of an address. docs/formats.md describes them."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from followsuit.core.errors import BadInput, quoted
from followsuit.core.messages import Message
from followsuit.core.rules import Rules
from followsuit.core.seats import PLACES
from followsuit.core.texts import Refuse

from .analyser import Analyser
from .fields import Choice
from .hands import read_hand
from .moves import read_moves
from .position import Position
from .texts import Unread

_DEALER = "dealer"
_MOST_CARDS = 30
"""Beyond any hand."""
_CARDS_AT_FIRST = 5
"""Where hands grow."""


def write(analyser: Analyser, position: Position) -> dict[str, str]:
    """Never empty, so that a link to a blank position still fixes its rules.

    Defaults are left out, unless reading would then infer something else.
    """
    rules, has_dealer = position.rules, analyser.presenter.has_dealer
    is_dealing_last = has_dealer and position.place == analyser.dealers_place(rules) > 0
    says_round = position.round > 1 or position.hands_grow or not has_dealer
    parts = {
        "hand": ",".join(map(str, position.hand)),
        "up": str(position.turned or ""),
        "seat": _DEALER if is_dealing_last else str(position.place + 1) if has_dealer else "",
        **dict(position.filled),
        "moves": ",".join(entry.replace(" ", "-") for entry in position.entries),
        "as": PLACES[rules.seats][position.seat] if position.seat else "",
        "round": str(position.round) if says_round else "",
    }
    said = {key: text for key, text in parts.items() if text}
    if analyser.completed(position, said) == position:
        return said
    choices = (field for field in analyser.fields(position) if isinstance(field, Choice))
    return said | {field.key: field.of(position) for field in choices}


def blank(rules: Rules[Any]) -> Position:
    return Position(rules).holding(rules.deck()[:_CARDS_AT_FIRST])._replace(hand=())


def read(
    analyser: Analyser, rules: Rules[Any], parts: Mapping[str, str]
) -> tuple[Position, tuple[Message, ...]]:
    """All that can be read, and what is wrong with the rest."""
    position, problems = blank(rules), list[Message]()

    def take(key: str, reader: Callable[[Position, str], Position]) -> None:
        nonlocal position
        try:
            if words := parts.get(key, "").lower().split():
                position = reader(position, words[0])
        except BadInput as error:
            problems.append(error.reason)

    position = _with_hand(position, parts.get("hand", ""), problems)
    take("as", _with_seat)
    take("round", _with_round)
    if analyser.presenter.has_dealer:
        take("seat", partial(_with_place, analyser))
    if analyser.has_turned(position):
        take("up", _with_turned)
    take("score", analyser.score(position).read)
    for field in analyser.fields(position):
        take(field.key, field.read)
    position = position.then(*read_moves(analyser, parts.get("moves", ""), position.unnamed))
    return analyser.completed(position, parts), tuple(problems)


def names_a_position(analyser: Analyser, rules: Rules[Any], parts: Mapping[str, str]) -> bool:
    keys = ("hand", "up", "seat", "score", "moves", "as", "round")
    return any(key in parts for key in (*keys, *(f.key for f in analyser.fields(blank(rules)))))


def _with_hand(position: Position, text: str, problems: list[Message]) -> Position:
    """In a list with commas, what follows the last card may be someone's sentence."""
    deck = position.rules.deck()
    cards, unread = read_hand(text, deck)
    listed, comma, last = text.rpartition(",")
    if unread and comma:
        shorter = read_hand(f"{listed},{last.strip().partition(' ')[0]}", deck)
        cards, unread = (cards, unread) if shorter.unread else shorter
    problems += [Refuse.not_a_card(text=quoted(each)) for each in unread[:1]]
    if len(cards) > _MOST_CARDS:
        problems.append(Unread.far_too_many(n=len(cards)))
        return position
    return position.holding(cards)


def _with_turned(position: Position, word: str) -> Position:
    cards, unread = read_hand(word, position.unnamed)
    if unread or len(cards) != 1:
        raise BadInput(Refuse.not_a_card(text=quoted(word)))
    return position._replace(turned=cards[0])


def _with_place(analyser: Analyser, position: Position, word: str) -> Position:
    places = {str(place + 1): place for place in range(position.rules.seats)}
    places[_DEALER] = analyser.dealers_place(position.rules)
    if word not in places:
        raise BadInput(Unread.seat(n=position.rules.seats, text=quoted(word)))
    return position._replace(place=places[word])


def _with_seat(position: Position, word: str) -> Position:
    if word not in (names := PLACES[position.rules.seats]):
        raise BadInput(Unread.viewer(known=", ".join(names), text=quoted(word)))
    return position._replace(seat=names.index(word))


def _with_round(position: Position, word: str) -> Position:
    last = position.rules.last_round
    if not (word.isascii() and word.isdigit() and 1 <= int(word[:9]) <= last):
        raise BadInput(Unread.round(last=last, text=quoted(word)))
    return position._replace(round=int(word[:9]))
