"""Which board of a file a game came from.

The cards cannot tell, since a file may hold one deal for each table that played it. A game of one
board, set by hand, has no other use for its deal number, so that names the board. It is part of
the record, and goes wherever the game goes.
"""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple
from zlib import crc32

from followsuit.core.state import State
from followsuit.presentation.extras import Services
from followsuit.presentation.sitting import Sitting

from ..duplicate import dealt_in, rules_of
from .stored import UNNUMBERED, Place, Taken, bookmark

if TYPE_CHECKING:
    from ..boards.board import Board

_NUMBERS = range(100_000_000, 1_000_000_000)
"""None of them is a daily deal's."""


class Origin(NamedTuple):
    board: "Board"
    taken: Taken
    is_the_record: bool
    """The game is what the file's players did, and not a replay of their cards."""
    other_room: "Board | None"

    @property
    def is_at_their_table(self) -> bool:
        """The game is their record, or practice from some point in it."""
        return self.is_the_record or not self.taken.is_played


def deal_number(pbn: str, is_played: bool) -> int:
    return _NUMBERS[crc32(f"{is_played} {pbn}".encode(errors="replace")) % len(_NUMBERS)]


def numbered(state: State, deal: int) -> State:
    return replace(state, setup=state.setup._replace(deal=deal))


def origin_of(app: Services, state: State) -> Origin | None:
    """Games without a number of their own may fit several boards. None is then guessed at."""
    if not (state.setup.layout and rules_of(state).form == "duplicate"):
        return None
    name = dealt_in(state, 0).mark, state.setup.deal
    fitting = (each for each in bookmark(app).taken if (each.cards, each.deal) == name)
    origins = [origin for each in fitting if (origin := _origin(each, state))]
    if len(origins) > 1:
        origins = [each for each in origins if each.is_the_record]
    return origins[0] if len(origins) == 1 else None


def source_of(app: Services, state: State) -> "Board | None":
    origin = origin_of(app, state)
    return origin.board if origin else None


def sitting_in(app: Services, state: State) -> Sitting | None:
    if not ((origin := origin_of(app, state)) and origin.is_at_their_table):
        return None
    from ..evening.sitting import sitting_at

    return sitting_at(origin.board, origin.taken.seat)


def following(app: Services, state: State, file: str) -> int:
    """The place of the board after this game's, if that is in the file of this mark, or else 0."""
    if (origin := origin_of(app, state)) is None or origin.taken.file != file:
        return 0
    size = bookmark(app).places.get(file, Place()).size
    return origin.taken.following if origin.taken.following < size else 0


def _origin(taken: Taken, state: State) -> Origin | None:
    from ..pbn.exchange import boards_of

    if not (boards := boards_of(taken.pbn)):
        return None
    board, other_room = boards[0], boards[1] if boards[1:] else None
    may_be_the_record = not (board.is_passed_out if taken.deal == UNNUMBERED else taken.is_played)
    return Origin(board, taken, may_be_the_record and state.moves == board.moves, other_room)
