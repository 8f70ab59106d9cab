"""Who the person may have been, and where that player sat on each board."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from followsuit.core.messages import Message
from followsuit.core.seats import seat_name
from followsuit.core.texts import Talk

from ..boards.board import PLAYERS, Board
from ..boards.traveller import Pair, Row
from ..extras.stored import NO_SEAT
from ..extras.summaries import Player
from ..texts import SIDES
from .texts import Who

NOBODY = Player()
_COMPASS = (2, 3, 0, 1)
"""Clockwise from North."""


class Seated(NamedTuple):
    seat: int
    row: Row | None = None
    """Of the traveller, where that is how they were found."""


class Candidates(NamedTuple):
    names: dict[Player, int]
    """With how many boards each played, the most first."""
    pairs: list[Player]
    seats: list[Player]

    @property
    def all(self) -> list[Player]:
        return [NOBODY, *self.seats, *self.pairs, *self.names]


def named(board: Board) -> dict[int, str]:
    """A compass point is no name, and nor is one that several seats share, as robots do."""
    players = board.players
    folded = [name.casefold() for name in (*players.values(), *PLAYERS)]
    return {seat: name for seat, name in players.items() if folded.count(name.casefold()) == 1}


def candidates(boards: Sequence[Board]) -> Candidates:
    spelt: dict[str, str] = {}
    counts = Counter(
        spelt.setdefault(name.casefold(), name)
        for board in boards
        for name in named(board).values()
    )
    names = sorted(counts, key=lambda name: (-counts[name], name.casefold()))
    rooms = sorted({board.room for board in boards if board.room}, reverse=True)
    seats = [Player(seat=s, room=room) for room in (rooms if rooms[1:] else [""]) for s in _COMPASS]
    return Candidates({Player(name): counts[name] for name in names}, _pairs(boards), seats)


def _pairs(boards: Sequence[Board]) -> list[Player]:
    """Where one board has a number in both directions, the number alone is not the pair."""
    keeps_direction = any(_ids(board, 0) & _ids(board, 1) for board in boards)
    found = {
        Player(_names_of(pair), seat=0, is_pair=True)
        if pair.names
        else Player(pair.id, seat=0, is_pair=True, side=side if keeps_direction else NO_SEAT)
        for board in boards
        for row in board.traveller
        for side, pair in enumerate(row.pairs)
        if pair.id or pair.names
    }
    return sorted(found, key=lambda each: (each.side, each.name.casefold().zfill(4), each.name))


def _ids(board: Board, side: int) -> set[str]:
    return {row.pairs[side].id for row in board.traveller} - {""}


def _names_of(pair: Pair) -> str:
    return " & ".join(sorted(pair.names))


def seated(player: Player, board: Board) -> Seated | None:
    if player.is_pair:
        sides = (0, 1) if player.side == NO_SEAT else (player.side,)
        rows = (
            Seated(player.seat + side, row)
            for row in board.traveller
            for side in sides
            if player.name in (_names_of(row.pairs[side]), row.pairs[side].id)
        )
        return next(rows, None)
    if player.name:
        seats = {name.casefold(): seat for seat, name in named(board).items()}
        seat = seats.get(player.name.casefold())
        return None if seat is None else Seated(seat)
    is_there = player.seat != NO_SEAT and player.room in ("", board.room)
    return Seated(player.seat) if is_there else None


def known(earlier: Iterable[Player], choice: Candidates) -> Player | None:
    """The latest answer, of those for other files, that names someone in this one."""
    names = {each.name.casefold() for each in (*choice.names, *choice.pairs)}
    by_name = (each for each in earlier if each.name and not _is_a_number(each))
    return next((each for each in by_name if each.name.casefold() in names), None)


def _is_a_number(player: Player) -> bool:
    """Or a section's letter and a number."""
    return player.is_pair and any(map(str.isdigit, player.name))


def label(player: Player) -> Message:
    if player.side != NO_SEAT:
        return Who.one_way(id=player.name, side=SIDES[player.side]())
    if player.name:
        return (
            Who.numbered(id=player.name) if _is_a_number(player) else Talk.just(words=player.name)
        )
    if player.seat == NO_SEAT:
        return Who.not_me()
    seat = seat_name(player.seat).to(NO_SEAT)
    room = Who.open if player.room == "open" else Who.closed
    return room(seat=seat) if player.room else seat
