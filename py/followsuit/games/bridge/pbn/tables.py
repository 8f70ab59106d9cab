"""Splits the text under a table's tag into rows of named cells."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .syntax import Tag

Cells = dict[str, str]
"""By the column's name in lower case. A cell that holds nothing is empty."""

_COLUMN = re.compile(r"[+-]?(\w*)(?:\\+([0-9]{1,3})([LR]?))?", re.I)
_CELL = re.compile(r'"(?:[^"\\]|\\.)*+"|\S+')
_NAME = re.compile(r'"[^"]*+"|\S+(?: \S+)*')
_MOST_COLUMNS, _MOST_ROWS = 60, 2000


class _Column(NamedTuple):
    name: str
    width: int
    is_on_the_right: bool

    @property
    def is_name(self) -> bool:
        return self.name.startswith("name")


def rows_in(table: Tag) -> Iterator[Cells | None]:
    """None is a line with figures in it that does not fit the columns."""
    headings = "".join(table.value.split()).strip(";").split(";")[:_MOST_COLUMNS]
    columns = [_column(heading) for heading in headings]
    size = len(columns)
    text = "".join(word.text for word in table.words)
    lines = [line for line in text.split("\n") if line.strip()][:_MOST_ROWS][::-1]
    while lines:
        line = lines.pop()
        cells = _CELL.findall(line)
        if lines and len(cells) < size == len(wrapped := _CELL.findall(f"{line} {lines[-1]}")):
            cells = wrapped
            lines.pop()
        if len(cells) != size:
            cells = _by_position(line, columns)
        if cells:
            yield {column.name: _value(cell) for column, cell in zip(columns, cells, strict=True)}
        elif re.search("[0-9]", line):
            yield None


def _column(heading: str) -> _Column:
    """As in `Score_NS\\6R`. A sign before the name says how the rows are sorted."""
    name, width, side = _COLUMN.findall(heading)[0]
    return _Column(name.lower(), int(width or 0), side.upper() == "R")


def _by_position(line: str, columns: list[_Column]) -> list[str]:
    """Some programs leave a cell blank, or put no quotation marks round a name with a space."""
    cells = []
    for column in columns:
        end = len(line) if column.is_name and column is columns[-1] else _end(line, column)
        cell, line = line[:end], line[end + 1 :]
        is_adrift = column.is_on_the_right and cell.strip() and cell.endswith(" ")
        if not column.is_name and (is_adrift or not end or len(_CELL.findall(cell)) > 1):
            return []
        cells.append(cell.strip())
    return [] if line.strip() else cells


def _end(line: str, column: _Column) -> int:
    """A width is the least that a cell takes."""
    first = (_NAME if column.is_name and not column.width else _CELL).search(line)
    is_blank = first is None or 0 < column.width <= first.start()
    end = max(column.width, first.end() if first and not is_blank else 0)
    return f"{line:{end}} ".index(" ", end) if end else 0


def _value(cell: str) -> str:
    value = re.sub(r'\\([\\"])', r"\1", cell.removeprefix('"').removesuffix('"')).strip()
    return value if value.strip("-?") else ""
