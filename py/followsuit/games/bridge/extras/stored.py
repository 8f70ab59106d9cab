"""What Bridge keeps between visits: Experts' results, the open file, and boards taken from it.

Each fact has a `time`, so that any two devices agree on which are the latest and are kept.
"""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple
from zlib import crc32

from followsuit.core.errors import BadInput, quoted
from followsuit.core.items import Fields, Item, choice, count, field, optional, typed
from followsuit.core.texts import Refuse
from followsuit.presentation.extras import Services

from ..auction import CALLS, Calls, is_closed
from ..texts import File, Match

RESULTS_KEPT = 400
BOARDS_KEPT = 100
"""Of those that were played, and as many of those that were stepped through."""
UNNUMBERED = 1
"""Version 1 gave this deal number to every game from a file."""
NO_SEAT = -1

_PLACES_KEPT = 20
_TIMES_A_DAY = 1000
_UNMARKED = "unmarked"
"""The mark of the file that version 1 kept."""


def time_after(times: Iterable[int], today: date) -> int:
    """Later than all of them, and than anything that another device did on an earlier day."""
    return max(today.toordinal() * _TIMES_A_DAY, max(times, default=0) + 1)


def by_key(fields: Fields, name: str) -> dict[str, Fields]:
    return {key: typed(entry, dict, name) for key, entry in field(fields, name, dict).items()}


class Result(NamedTuple):
    time: int
    calls: Calls
    tricks: int
    """Declarer's."""


Results = dict[str, Result]
"""By the second table's key."""


def _read_result(fields: Fields) -> Result:
    calls = tuple(field(fields, "calls", str).split(","))
    if not (is_closed(calls) and {*calls} <= {*CALLS}):
        raise BadInput(Refuse.field(name=quoted("calls")))
    return Result(count(fields, "time"), calls, count(fields, "tricks", most=13))


def _read_results(fields: Fields) -> Results:
    return {key: _read_result(entry) for key, entry in by_key(fields, "boards").items()}


def _write_results(results: Results) -> Fields:
    boards = {
        key: result._asdict() | {"calls": ",".join(result.calls)} for key, result in results.items()
    }
    return {"boards": boards}


def united_results(own: Results, other: Results) -> Results:
    """Where Experts have played a board twice, the first result stands."""
    first: Results = {}
    for result, key in sorted((each, key) for side in (own, other) for key, each in side.items()):
        first.setdefault(key, result)
    return dict([*first.items()][-RESULTS_KEPT:])


def _upgraded_results(fields: Fields) -> Fields:
    entries = enumerate(by_key(fields, "boards").items())
    return fields | {"boards": {key: entry | {"time": time} for time, (key, entry) in entries}}


class Part(NamedTuple):
    """One of several files that are kept end to end."""

    name: str
    size: int
    encoding: str
    is_assumed: bool


class KeptFile(NamedTuple):
    packed: str = ""
    """Its bytes, compressed with zlib, in Base64. Empty when none is kept."""
    encoding: str = ""
    is_assumed: bool = False
    mark: str = ""
    """Stands for it in the bookmark."""
    parts: tuple[Part, ...] = ()
    """None, for a single file."""


def _read_part(fields: Fields) -> Part:
    name, encoding = field(fields, "name", str), field(fields, "encoding", str)
    return Part(name, count(fields, "size"), encoding, field(fields, "is_assumed", bool))


def _read_file(fields: Fields) -> KeptFile:
    parts: list[object] = optional(fields, "parts", [])
    return KeptFile(
        field(fields, "packed", str),
        field(fields, "encoding", str),
        field(fields, "is_assumed", bool),
        field(fields, "mark", str),
        tuple(_read_part(typed(each, dict, "parts")) for each in parts),
    )


def _write_file(kept: KeptFile) -> Fields:
    return kept._asdict() | {"parts": [part._asdict() for part in kept.parts]}


def _upgraded_file(fields: Fields) -> Fields:
    return fields | {"mark": _UNMARKED, "parts": []}


class Taken(NamedTuple):
    """A board of a file. The games made from it have its cards and its deal number."""

    time: int
    cards: str
    """The mark of the hands, the dealer and the vulnerability."""
    deal: int
    pbn: str
    """The board, and after it the other room's, if it is from a match."""
    is_played: bool
    """Or else stepped through."""
    file: str
    following: int
    """The place in that file to which Next board leads, or 0."""
    seat: int = 0
    """The person's at the file's table, or NO_SEAT."""

    @property
    def id(self) -> str:
        return f"{self.deal}-{crc32(self.pbn.encode(errors='replace')):08x}"


class Place(NamedTuple):
    time: int = 0
    size: int = 0
    """How many boards the file has."""
    chosen: int = 0
    """From 0."""


class Bookmark(NamedTuple):
    """Apart from the file, which is large and seldom changes."""

    taken: tuple[Taken, ...]
    places: dict[str, Place]
    """By the file's mark."""

    def next_time(self, today: date) -> int:
        times = [each.time for each in self.taken] + [each.time for each in self.places.values()]
        return time_after(times, today)

    def united(self, other: "Bookmark") -> "Bookmark":
        taken = _latest_taken((*self.taken, *other.taken))
        return Bookmark(taken, _latest_places(self.places, other.places))


def _latest_taken(boards: Iterable[Taken]) -> tuple[Taken, ...]:
    """No amount of stepping through displaces a board that was played."""
    once = sorted({each.id: each for each in sorted(boards)}.values())
    played = [each for each in once if each.is_played]
    stepped = [each for each in once if not each.is_played]
    return (*stepped[-BOARDS_KEPT:], *played[-BOARDS_KEPT:])


def _latest_places(own: dict[str, Place], other: dict[str, Place]) -> dict[str, Place]:
    """Two devices' unmarked files may differ. Each keeps its own file, and so its own place."""
    places = other | own
    for mark, place in other.items():
        if mark != _UNMARKED or place.size == places[mark].size:
            places[mark] = max(place, places[mark])
    by_time = sorted(places, key=lambda mark: (places[mark].time, mark))
    return {mark: places[mark] for mark in by_time[-_PLACES_KEPT:]}


def _read_taken(fields: Fields) -> Taken:
    return Taken(
        count(fields, "time"),
        field(fields, "cards", str),
        count(fields, "deal"),
        field(fields, "pbn", str),
        field(fields, "is_played", bool),
        field(fields, "file", str),
        count(fields, "following"),
        choice({"seat": 0} | fields, "seat", range(NO_SEAT, 4)),
    )


def _read_bookmark(fields: Fields) -> Bookmark:
    taken = (_read_taken(typed(each, dict, "taken")) for each in field(fields, "taken", list))
    places = {
        mark: Place(*(count(entry, name) for name in Place._fields))
        for mark, entry in by_key(fields, "places").items()
    }
    return Bookmark(tuple(taken), places)


def _write_bookmark(bookmark: Bookmark) -> Fields:
    return {
        "taken": [{"id": each.id, **each._asdict()} for each in bookmark.taken],
        "places": {mark: place._asdict() for mark, place in bookmark.places.items()},
    }


def _upgraded_bookmark(fields: Fields) -> Fields:
    """Version 1 had one board for each deal, the latest last, and only the latest led on."""
    opened = field(fields, "opened", dict)
    texts = {cards: typed(pbn, str, "opened") for cards, pbn in opened.items()}
    taken = [
        Taken(time, cards, UNNUMBERED, pbn, is_played=True, file=_UNMARKED, following=0)
        for time, (cards, pbn) in enumerate(texts.items())
    ]
    if taken:
        taken[-1] = taken[-1]._replace(following=count(fields, "following"))
    place = Place(0, count(fields, "size"), count(fields, "place"))
    replaced = ("opened", "size", "place", "following")
    others = {name: value for name, value in fields.items() if name not in replaced}
    return others | _write_bookmark(Bookmark(tuple(taken), {_UNMARKED: place}))


RESULTS = Item(
    "bridge:tables",
    Match.stored(),
    _read_results,
    _write_results,
    united_results,
    _upgraded_results,
)
FILE = Item("bridge:file", File.stored(), _read_file, _write_file, upgrade=_upgraded_file)
"""Which file is open is a choice. No game depends on it."""
BOOKMARK = Item(
    "bridge:boards",
    File.stored_boards(),
    _read_bookmark,
    _write_bookmark,
    Bookmark.united,
    _upgraded_bookmark,
)


def bookmark(app: Services) -> Bookmark:
    return app.read(BOOKMARK) or Bookmark((), {})
