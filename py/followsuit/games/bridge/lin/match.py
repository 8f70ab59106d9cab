"""What a vugraph or a session's file says at its top, about all the boards that follow."""

import re
from typing import NamedTuple

from ..boards.board import PLAYERS, Room
from ..boards.notation import number_in
from ..boards.traveller import NO_AWARDS, Award, Awards, awards_of
from .syntax import Command, Record

_ROBOT = "~~"
_BOARD_NUMBER = re.compile(r"(?:board|^[^\W\d]*(?=\W*[0-9]+$))\W*([0-9]{1,4})", re.I)
"""After the English word, or after any one word."""


class Place(NamedTuple):
    number: int
    is_closed: bool


def place_of(record: Record) -> Place | None:
    """As in `qx|c12|`: board 12 in the closed room."""
    found = re.match(r"([oc]?) ?([0-9]{1,4})", record.value("qx").lower())
    return Place(int(found[2]), found[1] == "c") if found else None


class Match:
    def __init__(self, title: list[str]) -> None:
        self.has_rooms = False
        """A file of one table's boards also puts each in the open room."""
        self._title = title
        self._lists: dict[str, list[str]] = {}
        self._names: dict[bool, list[str]] = {}
        self._deals: dict[int, dict[str, Command]] = {}

    def take_in(self, record: Record) -> None:
        """Notes what holds from here on, and gives a record with no deal the other room's."""
        place = place_of(record)
        self._lists |= {key: record.items(key) for key in ("rs", "mp") if key in record.headings}
        if len(names := record.items("pn")) >= 8:
            self._names = {False: names[:4], True: names[4:8]}
            self.has_rooms |= any(names[4:8])
        elif "pn" in record.headings:
            self._names[bool(place and place.is_closed)] = names
        if place is None:
            return
        self.has_rooms |= place.is_closed
        if len(record.value("md")) > 1:
            self._deals[place.number] = record.headings
        else:
            other = self._deals.get(place.number, {})
            record.headings |= {key: other[key] for key in ("md", "sv") if key in other}

    def tags(self, record: Record) -> dict[str, str]:
        place = place_of(record)
        event, part, _, _, _, home, _, visitors = [*self._title, *[""] * 8][:8]
        tags = {"Event": ", ".join(filter(None, (event, part))), "Board": _number(record, place)}
        tags |= {"HomeTeam": home, "VisitTeam": visitors, "Scoring": "IMP" * self._is_in_imps}
        names = self._names.get(bool(place and place.is_closed), [])
        for seat, name in zip(PLAYERS, names, strict=False):
            tags[seat] = "Robot" if name.startswith(_ROBOT) else name
        return {name: value for name, value in tags.items() if value and value != name}

    def room(self, place: Place | None) -> Room:
        if not (place and self.has_rooms):
            return ""
        return "closed" if place.is_closed else "open"

    def result(self, place: Place | None) -> str:
        return self._listed("rs", place)[place.is_closed] if place else ""

    def awards(self, place: Place | None) -> Awards:
        """The list has North-South's and East-West's, in the open room."""
        if place is None or place.is_closed:
            return NO_AWARDS
        return awards_of(*map(self._award, self._listed("mp", place)))

    @property
    def _is_in_imps(self) -> bool:
        return self._title[2:3] == ["I"] or self._title[1:2] == ["IMPs"]

    def _award(self, text: str) -> Award:
        if text.endswith("%"):
            return Award(percentage=number_in(text[:-1]))
        return Award(imps=number_in(text) if self._is_in_imps else None)

    def _listed(self, key: str, place: Place) -> list[str]:
        """A list has two items for each board, from the first that the title names."""
        first = number_in("".join(self._title[3:4])) or 1
        start = 2 * (place.number - int(first))
        items = self._lists.get(key, [])[start : start + 2] if start >= 0 else []
        return [*items, "", ""][:2]


def _number(record: Record, place: Place | None) -> str:
    if heading := _BOARD_NUMBER.search(record.value("ah")[:100]):
        return heading[1]
    return str(place.number) if place else ""
