"""Reads what a board earned: a traveller's `ScoreTable`, and one table's own tags."""

import re
from collections.abc import Iterable

from ..auction import Contract
from ..boards.board import Board
from ..boards.draft import Draft
from ..boards.notation import PASSED_OUT, contract_in, number_in, plain, seat_in, tricks_in
from ..boards.texts import Assumed
from ..boards.traveller import Award, Awards, Pair, Row, awards_of
from ..duplicate import Outcome
from .syntax import Tag
from .tables import Cells, rows_in

AWARD_TAGS = ("ScoreIMP", "ScoreMP", "ScorePercentage")

Roster = dict[str, list[Cells]]
"""The rows of a `TotalScoreTable`, by the pair's id."""

_SIDES = ("ns", "ew")
_SEATS = (("north", "south"), ("east", "west"))
_LONGEST_WORDS = 60
_BY_SIDE = re.compile(r"(?:(NS|EW) *)?([+-]?[0-9.,]+)")
_ADJUSTMENT = re.compile(r"A(?:VE?|VG|DJ)?\b.*|A[0-9]+|.*%.*|[0-9]+[/-][0-9]+", re.I)
_BETWEEN_NAMES = re.compile(r" [-–+] | and |[&/;]")


def awards_in(tags: dict[str, str], contract: Contract | None) -> Awards:
    figures = [_by_side(tags.get(name, ""), contract) for name in AWARD_TAGS]
    return awards_of(*(Award(*(each.get(side) for each in figures)) for side in _SIDES))


def _by_side(text: str, contract: Contract | None) -> dict[str, float | None]:
    """As in `NS 4 EW -4`. A figure with no side is declarer's."""
    declaring = _SIDES[contract.declarer % 2] if contract else ""
    found = _BY_SIDE.findall(plain(text))
    return {side.lower() or declaring: number_in(figure) for side, figure in found}


def traveller(draft: Draft, table: Tag) -> tuple[Row, ...]:
    lines = [*rows_in(table)]
    if None in lines:
        draft.assumed.append(Assumed.row())
    rows = (_row(cells, draft.vulnerable) for cells in lines if cells)
    return tuple(row for row in rows if row[1:] != Row(row.pairs)[1:])


def _row(cells: Cells, vulnerable: str) -> Row:
    contract, tricks = _result(cells)
    score = _score(cells, contract)
    if contract and tricks is None:
        fitting = (n for n in range(14) if Outcome((), contract, n).score(vulnerable) == score)
        tricks = next(fitting, None)
    adjusted = _adjustment(cells)
    if score is None and tricks is not None and not adjusted:
        score = Outcome((), contract, tricks).score(vulnerable)
    awards = awards_of(*(_award(cells, side) for side in _SIDES))
    return Row((_pair(cells, 0), _pair(cells, 1)), contract, tricks, score, awards, adjusted)


def _result(cells: Cells) -> tuple[Contract | None, int | None]:
    if plain(cells.get("contract") or cells.get("score_ns", "")) in PASSED_OUT:
        return None, 0
    if (stated := contract_in(cells.get("contract", ""))) is None:
        return None, None
    declarer = seat_in(cells["declarer"]) if cells.get("declarer") else stated.declarer
    contract = None if declarer is None else stated.by(declarer)
    return contract, tricks_in(cells.get("result") or stated.result, contract)


def _score(cells: Cells, contract: Contract | None) -> int | None:
    either = _by_side(cells.get("score", ""), contract)
    ours, theirs = (either.get(side, number_in(cells.get(f"score_{side}", ""))) for side in _SIDES)
    if theirs is not None and not ours:
        return -round(theirs)
    return None if ours is None else round(ours)


def _adjustment(cells: Cells) -> str:
    """Words where the scores belong, or else where the contract does."""
    scores = (cells.get(f"score_{side}", "") for side in _SIDES)
    words = [text for text in scores if text and number_in(text) is None]
    if not words and _ADJUSTMENT.fullmatch(contract := cells.get("contract", "")):
        words = [contract]
    return " / ".join(text for text in words if plain(text) not in PASSED_OUT)[:_LONGEST_WORDS]


def _award(cells: Cells, side: str) -> Award:
    texts = (cells.get(f"{name}_{side}", "") for name in ("imp", "mp", "percentage"))
    return Award(*(number_in(text.rstrip("%")) for text in texts))


def _pair(cells: Cells, side: int) -> Pair:
    """In an individual event each seat has an id and a name of its own."""
    players = _filled(cells.get(f"playerid_{seat}", "") for seat in _SEATS[side])
    number = cells.get(f"pairid_{_SIDES[side]}") or "+".join(players)
    seated = _filled(cells.get(f"name_{seat}", "") for seat in _SEATS[side])
    return Pair(_id(cells, number), seated or _names(cells.get(f"names_{_SIDES[side]}", "")))


def _id(cells: Cells, number: str) -> str:
    """Each section numbers its pairs from 1."""
    section = cells.get("section", "")
    is_whole = not (section and number.isdecimal())
    return (number if is_whole else section + "-" * section.isdecimal() + number)[:_LONGEST_WORDS]


def _names(text: str) -> tuple[str, ...]:
    names = _BETWEEN_NAMES.split(text)
    if len(names) == 1 and text.count("-") == 1:
        names = text.split("-")
    return _filled(names)


def _filled(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(text.strip()[:_LONGEST_WORDS] for text in texts if text.strip())


def roster_in(table: Tag) -> Roster:
    roster: Roster = {}
    for cells in filter(None, rows_in(table)):
        if number := cells.get("pairid"):
            for each in {number, _id(cells, number)}:
                roster.setdefault(each, []).append(cells)
    return roster


def with_names(board: Board, roster: Roster) -> Board:
    rows = (
        row._replace(pairs=(_named(row.pairs[0], "ns", roster), _named(row.pairs[1], "ew", roster)))
        for row in board.traveller
    )
    return board._replace(traveller=tuple(rows))


def _named(pair: Pair, side: str, roster: Roster) -> Pair:
    """Two pairs with one id are told apart by their direction, or else not at all."""
    found = roster.get(pair.id, [])
    if len(found) > 1:
        found = [each for each in found if each.get("direction", "")[:1].lower() == side[0]]
    if pair.names or len(found) != 1:
        return pair
    return pair._replace(names=_names(found[0].get("names", "")))
