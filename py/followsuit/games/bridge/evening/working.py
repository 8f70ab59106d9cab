"""The slow part of a summary, a board at a time: what could be made, and what the mistakes cost."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, cast

from followsuit.core.cards import CARDS
from followsuit.core.ids import id_of
from followsuit.core.state import State
from followsuit.core.thinking import Thinking
from followsuit.presentation.extras import Services
from followsuit.presentation.sitting import Fault

from ..boards.board import Board
from ..duplicate import Outcome
from ..extras.summaries import SUMMARIES, Costly, Graded, Solved, Summaries, summaries
from ..par import Makeable, Par, par
from ..players.makeable import Slip, makeable, slips
from ..rules import Bridge
from ..scoring import imps
from ..second_table import opening
from .results import Line
from .sitting import calls_of, sitting_at

_KEPT_OF_A_BOARD, _FEWEST_LISTED, _MOST_LISTED = 3, 3, 5


class Entry(NamedTuple):
    """A line, with what has been worked out of it."""

    line: Line
    key: str
    """Of its grades."""
    solved: Solved | None
    graded: Graded | None

    @property
    def par(self) -> Par | None:
        board = self.line.board
        return self.solved and _par(self.solved, board.dealer, board.vulnerable)


@lru_cache(maxsize=256)
def _par(solved: Solved, dealer: int, vulnerable: str) -> Par:
    return par(solved.table, dealer, vulnerable)


def entries(app: Services, lines: Sequence[Line]) -> list[Entry]:
    known, conventions = summaries(app), _card(app).conventions

    def entry(line: Line) -> Entry:
        board, mark = line.board, line.board.dealt.mark
        key = id_of(f"{mark} {line.seat} {board.moves} {[*board.explanations]} {conventions}")
        return Entry(line, key, known.solved.get(mark), known.graded.get(key))

    return [*map(entry, lines)]


def costliest(page: Sequence[Entry]) -> list[tuple[Line, Costly]]:
    """Mistakes that cost nothing only fill a short list."""
    found = [(each.line, fault) for each in page if each.graded for fault in each.graded.faults]
    found = [(line, fault) for line, fault in found if 0 <= fault.step < len(line.board.moves)]
    found.sort(key=lambda each: each[1].weight, reverse=True)
    harmful = sum(bool(fault.imps or fault.tricks) for _, fault in found)
    return found[: max(_FEWEST_LISTED, min(harmful, _MOST_LISTED))]


def record_of(app: Services, board: Board, moves: int | None = None) -> State:
    """Under the person's convention card."""
    state = opening(_card(app), board.dealt)
    for move in board.moves[:moves]:
        state = state.play(move)
    return state


def _card(app: Services) -> Bridge:
    return cast("Bridge", app.house_rules())


def solving(app: Services, board: Board) -> Thinking[None]:
    table = yield from makeable(board.hands)
    solved = Solved.of(summaries(app).next_time(app.today()), table)
    app.write(SUMMARIES, Summaries({}, {board.dealt.mark: solved}, {}))


def grading(app: Services, entry: Entry, solved: Solved) -> Thinking[bool]:
    """Says whether it could."""
    line, board = entry.line, entry.line.board
    found = yield from app.findings(record_of(app, board), line.seat, sitting_at(board, line.seat))
    if found is None:
        return False
    lost: list[Slip] = []
    if board.contract and any(board.moves[fault.step] in CARDS for fault in found.faults):
        lost = yield from slips(board.hands, board.contract, [CARDS[card] for card in board.play])
    faults = [*_costed(line, found.faults, solved, lost)]
    faults.sort(key=lambda each: each.weight, reverse=True)
    time = summaries(app).next_time(app.today())
    graded = Graded(time, found.decisions, len(found.faults), (*faults[:_KEPT_OF_A_BOARD],))
    app.write(SUMMARIES, Summaries({}, {}, {entry.key: graded}))
    return True


def _costed(
    line: Line, faults: Sequence[Fault], solved: Solved, lost: Sequence[Slip]
) -> Iterator[Costly]:
    """What an auction lost is put down to its worst call alone."""
    board, calls = line.board, len(calls_of(line.board))
    by_step = {calls + slip.place: slip for slip in lost}
    in_the_auction = _short_of_par(line, solved)
    for fault in faults:
        if fault.step < calls:
            yield Costly(*fault, tricks=0, imps=in_the_auction)
            in_the_auction = 0
        elif slip := by_step.get(fault.step):
            before, after = (_score(board, tricks) for tricks in (slip.before, slip.after))
            yield Costly(*fault, tricks=slip.cost, imps=abs(imps(before - after)))
        else:
            yield Costly(*fault, tricks=0, imps=0)


def _short_of_par(line: Line, solved: Solved) -> int:
    """In IMPs. Nothing, if the play made up for it."""
    board, best = (
        line.board,
        line.ours(_par(solved, line.board.dealer, line.board.vulnerable).score),
    )
    if not (board.contract or board.is_passed_out):
        return 0
    if line.score is not None and line.ours(line.score) >= best:
        return 0
    return max(0, imps(best - line.ours(_score(board, _makes(board, solved.table)))))


def _makes(board: Board, table: Makeable) -> int:
    return table[board.contract.declarer, board.contract.strain] if board.contract else 0


def _score(board: Board, tricks: int) -> int:
    return Outcome((), board.contract, tricks).score(board.vulnerable)
