"""Between the table's games and PBN's boards."""

from collections.abc import Iterator
from functools import lru_cache

from followsuit.core.state import State

from ..boards.board import PLAYERS, Board
from ..duplicate import Outcome, board_in, dealt_in, rules_of
from ..texts import Pbn
from ..wording import contract_name
from .reader import read
from .writer import write

_LONGEST_COMMENTS = 2000


def text_of(board: Board, other_room: Board | None = None) -> str:
    """For keeping in storage. The other room's cards are not needed."""
    others = [_to_keep(other_room)._replace(play=(), comments=())] if other_room else []
    return write([_to_keep(board), *others])


def _to_keep(board: Board) -> Board:
    """With its result spelt out, so that none need be replayed."""
    is_wordy = sum(map(len, board.comments)) > _LONGEST_COMMENTS
    if outcome := board.outcome:
        board = board._replace(tags=board.tags | {"Result": str(outcome.tricks)})
    return board._replace(comments=()) if is_wordy else board


@lru_cache(maxsize=4)
def boards_of(text: str) -> list[Board]:
    return read(text.encode(errors="replace"), "utf-8").boards


def exported(state: State, source: Board | None = None) -> str:
    """`source` is the board of a file that the game replays. Its players did not play this."""
    if source is None:
        return write(_boards(state))
    (played,) = _boards(state)
    tags = {name: value for name, value in source.tags.items() if name not in PLAYERS}
    tags["Result"] = played.tags.get("Result", "")
    remarks = (_remark(source.outcome),) if source.outcome else ()
    return write([played._replace(tags=tags, comments=remarks)])


def _remark(outcome: Outcome) -> str:
    if (contract := outcome.contract) is None:
        return str(Pbn.passed_there())
    name, seat = contract_name(contract), PLAYERS[contract.declarer]
    return str(Pbn.played_there(contract=name, seat=seat, n=outcome.tricks))


def _boards(state: State) -> Iterator[Board]:
    has_begun = not state.over and bool(state.current.board.calls or not state.past)
    for index in range(len(state.past) + has_begun):
        board, (hands, dealer, vulnerable, _) = board_in(state, index), dealt_in(state, index)
        tags = {"Event": "Follow Suit", "Board": str(state.setup.round + index)}
        if rules_of(state).form == "teams":
            tags["Scoring"] = "IMP"
        if board.turn is None or board.shown:
            tags["Result"] = str(board.made)
        play = tuple(str(card) for _, card in board.plays())
        yield Board(tags, hands, dealer, vulnerable, board.calls, board.contract, play)
