"""How far the person has come in a course, and the daily puzzles solved."""

from typing import NamedTuple

from followsuit.core.text import Message

from ..texts import Stored
from .reading import Fields, count, field
from .shelf import Item


class Learning(NamedTuple):
    steps: int = 0
    puzzles: int = 0
    last_puzzle: str = ""
    """The date of the latest one solved."""


def learning_item(name: str, label: Message) -> Item[Learning]:
    return Item(f"{name}:learning", label, _read, Learning._asdict)


def _read(fields: Fields) -> Learning:
    steps, puzzles = count(fields, "steps"), count(fields, "puzzles")
    return Learning(steps, puzzles, field(fields, "last_puzzle", str))


BASICS = learning_item("basics", Stored.basics())
