"""What Bridge keeps between visits: Experts' results, the open file, and boards taken from it."""

from typing import TYPE_CHECKING, NamedTuple

from followsuit.core.errors import BadInput, quoted
from followsuit.core.items import Fields, Item, count, field, typed
from followsuit.core.state import State
from followsuit.core.texts import Refuse
from followsuit.presentation.extras import Services

from ..auction import CALLS, Calls, is_closed
from ..duplicate import dealt_in, rules_of
from ..texts import File, Match

if TYPE_CHECKING:
    from ..pbn.board import Board

Results = dict[str, tuple[Calls, int]]
"""Each auction and declarer's tricks, by the second table's key."""


def _read_results(fields: Fields) -> Results:
    results = {}
    for key, entry in field(fields, "boards", dict).items():
        calls = tuple(field(typed(entry, dict, "boards"), "calls", str).split(","))
        if not (is_closed(calls) and {*calls} <= {*CALLS}):
            raise BadInput(Refuse.field(name=quoted("calls")))
        results[key] = calls, count(entry, "tricks", most=13)
    return results


def _write_results(results: Results) -> Fields:
    entries = {key: {"calls": ",".join(calls), "tricks": n} for key, (calls, n) in results.items()}
    return {"boards": entries}


class KeptFile(NamedTuple):
    packed: str = ""
    """Its bytes, compressed with zlib, in Base64. Empty when none is kept."""
    encoding: str = ""
    is_assumed: bool = False


def _read_file(fields: Fields) -> KeptFile:
    packed, encoding = field(fields, "packed", str), field(fields, "encoding", str)
    return KeptFile(packed, encoding, field(fields, "is_assumed", bool))


class Bookmark(NamedTuple):
    """Apart from the file, which is large and seldom changes."""

    opened: dict[str, str]
    """Boards that were played or stepped through, as PBN by their marks, the latest last."""
    size: int = 0
    """How many boards the kept file has."""
    place: int = 0
    """Of the one that is chosen, from 0."""
    following: int = 0
    """The place after the latest that was opened, or 0 if that came from another file."""


def _read_bookmark(fields: Fields) -> Bookmark:
    opened = {k: typed(text, str, "opened") for k, text in field(fields, "opened", dict).items()}
    return Bookmark(opened, *(count(fields, name) for name in Bookmark._fields[1:]))


RESULTS = Item("bridge:tables", Match.stored(), _read_results, _write_results)
FILE = Item("bridge:file", File.stored(), _read_file, KeptFile._asdict)
BOOKMARK = Item("bridge:boards", File.stored_boards(), _read_bookmark, Bookmark._asdict)


def bookmark(app: Services) -> Bookmark:
    return app.read(BOOKMARK) or Bookmark({})


def source_of(app: Services, state: State) -> "Board | None":
    """The board of a file that this game is, if it is one."""
    if not (state.setup.layout and rules_of(state).form == "duplicate"):
        return None
    if (text := bookmark(app).opened.get(dealt_in(state, 0).mark)) is None:
        return None
    from ..pbn.exchange import board_of

    return board_of(text)
