"""How each board went for the person: its score, and what that earned against other tables."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from followsuit.core.cards import Cards

from ..boards.board import Board
from ..boards.traveller import Award, Awards, Row
from ..duplicate import Outcome
from ..extras.stored import NO_SEAT
from ..extras.summaries import Player
from ..scoring import imps
from .players import Seated, named, seated

_OF_THE_DEAL = ("Event", "Site", "Date", "Board", "Scoring")


class Line(NamedTuple):
    place: int
    """In the folder, from 0."""
    board: Board
    """With the pair's own result, if it came from a traveller."""
    seat: int
    """The person's, or NO_SEAT."""
    viewer: int
    """At another table, the seat that held the person's cards."""
    row: Row | None
    outcome: Outcome | None
    score: int | None
    """North and South's."""
    award: Award
    """For the viewer's side."""
    other_room: Board | None

    @property
    def is_graded(self) -> bool:
        return self.seat != NO_SEAT and self.board.has_record

    def ours(self, north_souths: int) -> int:
        return -north_souths if self.viewer % 2 else north_souths


class Results:
    def __init__(self, boards: Sequence[Board], player: Player) -> None:
        self._boards, self._usual_seat = boards, max(player.seat, 0)
        self._tables: dict[tuple[str, tuple[Cards, ...]], list[int]] = defaultdict(list)
        for place in _without_repeats(boards):
            self._tables[boards[place].number, boards[place].hands].append(place)
        self._seats: dict[int, Seated] = {}
        for places in self._tables.values():
            found = [(at, seat) for at in places if (seat := seated(player, boards[at]))]
            if player.name or not found[1:]:  # a seat alone does not tell which table was theirs
                self._seats.update(found[:1] if player.is_pair else found)
        self.own = sorted(self._seats)
        """The places of the boards that the person played."""
        self._lines: dict[int, Line] = {}

    def line(self, place: int) -> Line:
        if place not in self._lines:
            self._lines[place] = self._line(place)
        return self._lines[place]

    def _line(self, place: int) -> Line:
        board = self._boards[place]
        seat, row = self._seats.get(place, Seated(NO_SEAT))
        tables = self._tables[board.number, board.hands]
        own = _table_of(place, board)
        others = [self._boards[at] for at in tables if _table_of(at, self._boards[at]) != own]
        if row and not _is_the_record_of(row, board):
            board = _as_played_by(row, board)
        held = (self._seats[at].seat for at in (place, *tables) if at in self._seats)
        viewer = next(held, self._usual_seat)
        outcome, side = board.outcome, viewer % 2
        score = score_of(row, board) if row else outcome and outcome.score(board.vulnerable)
        award = _stated(row.awards if row else board.awards, side)
        if score is not None and award.imps is None and award.percentage is None:
            award = _worked_out(board, score, _field(board, score, others), side) or award
        other_room = others[0] if len(others) == 1 and others[0].outcome and not row else None
        return Line(place, board, seat, viewer, row, outcome, score, award, other_room)


def _table_of(place: int, board: Board) -> Hashable:
    """The same for a named table's board that was brought twice, as in a file and as a link."""
    if not named(board):
        return place
    return board.number, board.hands, board.moves, board.result, *board.players.items()


def _without_repeats(boards: Sequence[Board]) -> Iterable[int]:
    firsts: dict[Hashable, int] = {}
    for place, board in enumerate(boards):
        firsts.setdefault(_table_of(place, board), place)
    return firsts.values()


def _is_the_record_of(row: Row, board: Board) -> bool:
    """Only the names can tell, since several tables may have had the same result."""
    names = {name for pair in row.pairs for name in pair.names}
    return bool(names) and names == {*board.players.values()}


def _as_played_by(row: Row, board: Board) -> Board:
    tags = {name: board.tags[name] for name in _OF_THE_DEAL if name in board.tags}
    if row.tricks is not None:
        tags |= {"Result": str(row.tricks)} if row.contract else {"Contract": "Pass"}
    deal = Board(tags, board.hands, board.dealer, board.vulnerable, contract=row.contract)
    return deal._replace(traveller=board.traveller, assumed=board.assumed)


def score_of(row: Row, board: Board) -> int | None:
    if row.score is None and row.outcome and not row.adjusted:
        return row.outcome.score(board.vulnerable)
    return row.score


def _field(board: Board, score: int, others: Sequence[Board]) -> list[int]:
    """North and South's scores at the other tables."""
    if not board.traveller:
        return [outcome.score(board.vulnerable) for each in others if (outcome := each.outcome)]
    scores = [each for row in board.traveller if (each := score_of(row, board)) is not None]
    if score in scores:
        scores.remove(score)
    return scores


def _stated(awards: Awards, side: int) -> Award:
    """Both sides' matchpoints add up to the top."""
    ours, theirs = awards[side], awards[1 - side]
    if ours.percentage is None and ours.matchpoints is not None and theirs.matchpoints is not None:
        top = ours.matchpoints + theirs.matchpoints
        ours = ours._replace(percentage=100 * ours.matchpoints / top if top else None)
    return ours


def _worked_out(board: Board, score: int, field: Sequence[int], side: int) -> Award | None:
    """Unless the file says how it was scored, two tables are a match and more are a pairs game."""
    if not field:
        return None
    gains = [other - score if side else score - other for other in field]
    scoring = board.tags.get("Scoring", "").upper()
    is_pairs = any(word in scoring for word in ("MP", "MATCH", "PAIRS")) or bool(field[1:])
    if "IMP" in scoring or "BUTLER" in scoring or not is_pairs:
        return Award(imps=sum(map(imps, gains)) / len(gains))
    points = sum(2 if gain > 0 else 1 if gain == 0 else 0 for gain in gains)
    return Award(percentage=50 * points / len(gains))
