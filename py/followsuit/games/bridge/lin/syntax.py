"""Splits LIN into records. It is a run of commands, each `key|value|`, with no other structure."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

OPENING_KEY = r"(?:pn|qx|md|st|vg)\|"
WIDEST_MAIL = 100

_COMMAND = re.compile(
    rf"""
    (?<![a-z0-9]) ([a-z]) (?:[ ]?\n\s*+)? ([a-z]) \s*+ \|
    (?: (?=(?:mb|pc|md|pg|qx|mc)\|) | ((?: [^|\n]++ | \s(?!{OPENING_KEY}) )*+) (\|?) )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_MOVES = {"mb", "an", "pc", "mc", "ub", "up"}
_HEADINGS = {"vg", "rs", "mp", "qx", "pn", "md", "sv", "ah"}


class Command(NamedTuple):
    line: int
    key: str
    value: str
    is_cut: bool = False
    """It lacks its closing bar, so it may be the last of a text that was cut short."""


@dataclass
class Record:
    line: int
    headings: dict[str, Command] = field(default_factory=dict)
    moves: list[Command] = field(default_factory=list)

    def value(self, key: str) -> str:
        return self.headings[key].value if key in self.headings else ""

    def items(self, key: str) -> list[str]:
        return [item.strip() for item in self.value(key).split(",")]

    def ends_before(self, key: str) -> bool:
        """Names, number and vulnerability may come before the deal or after it."""
        if key in ("vg", "qx"):
            return "md" in self.headings or "qx" in self.headings
        is_next = key in self.headings or (key == "pn" and bool(self.moves))
        return "md" in self.headings and is_next


def records_in(text: str) -> Iterator[Record | None]:
    """None comes now and then, so that a page can paint."""
    record = None
    for count, command in enumerate(_commands(text)):
        if not count % 200:
            yield None
        if command.key in _HEADINGS:
            if record and record.ends_before(command.key):
                yield record
                record = None
            record = record or Record(command.line)
            record.headings[command.key] = command
        elif command.key in _MOVES:
            record = record or Record(command.line)
            record.moves.append(command)
    yield record


def _commands(text: str) -> Iterator[Command]:
    text = "\n".join(with_spaces_at_breaks(text.split("\n")))
    line, counted = 1, 0
    for found in _COMMAND.finditer(text):
        line += text.count("\n", counted, found.start())
        counted = found.start()
        first, second, value, bar = found.groups("")
        value = value.replace("\n", "") if bar else value.strip().partition("\n")[0]
        yield Command(line, (first + second).lower(), " ".join(value.split()), not bar)


def with_spaces_at_breaks(lines: list[str]) -> Iterator[str]:
    """Mail breaks a line in place of a space, or else inside a word once the line is full."""
    sizes = [0, *map(len, lines), 0]
    widest = min(max(sizes), WIDEST_MAIL + 1)
    for line, before, after in zip(lines, sizes, sizes[2:], strict=False):
        yield line if len(line) in (widest, before, after) else f"{line} "
