"""Vulnerability, a rubber's part scores, and dummy."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from followsuit.analysis.analyser import Analyser, Comparison, compared
from followsuit.analysis.fields import Choice, Count, Field, count_text
from followsuit.analysis.position import Position
from followsuit.analysis.stage import Stage
from followsuit.core.round import Deal
from followsuit.core.seats import us_and_them
from followsuit.core.texts import Name

from ..auction import DOUBLE, REDOUBLE
from ..presenter import OFFERS
from ..rules import Bridge, BridgeBoard, BridgeView
from ..scoring import GAME, Lines
from ..texts import Word
from .texts import Compare

_NAMES = {"none": Word.nobody(), "us": Name.us(), "them": Name.them(), "both": Word.both()}
_BELOW = Count("below", Word.below(), range(GAME), (0, 0))


def _vulnerability(board: BridgeBoard, seat: int) -> str:
    we_are, they_are = (side % 2 in board.vulnerable for side in us_and_them(seat))
    return ("both" if they_are else "us") if we_are else "them" if they_are else "none"


def _is_rubber(position: Position) -> bool:
    return isinstance(position.rules, Bridge) and position.rules.form == "rubber"


class BridgeAnalyser(Analyser):
    offers = OFFERS
    spellings = {"X": DOUBLE, "DBL": DOUBLE, "더블": DOUBLE, "XX": REDOUBLE, "리더블": REDOUBLE} | {
        f"{level}N": f"bid {level}NT" for level in range(1, 8)
    }

    def _vulnerable(self, position: Position) -> Choice:
        board = position.rules.opening(Deal((), ()), self.dealer(position), position.round, None)
        return Choice("vul", Word.vulnerable(), _NAMES, _vulnerability(board, position.seat))

    def fields(self, position: Position) -> Iterator[Field]:
        yield self._vulnerable(position)
        if _is_rubber(position):
            yield _BELOW

    def fields_in(self, view: BridgeView) -> Mapping[str, str]:
        below = (view.board.lines.below[seat % 2] for seat in us_and_them(view.seat))
        return {"vul": _vulnerability(view.board, view.seat), "below": count_text(below)}

    def opened(self, position: Position, board: BridgeBoard) -> BridgeBoard:
        """In a rubber, a side is vulnerable by having won a game."""
        chosen, ours = self._vulnerable(position).of(position), position.seat % 2
        sides = {"none": (), "us": (ours,), "them": (1 - ours,), "both": (0, 1)}[chosen]
        if not _is_rubber(position):
            return replace(board, vulnerable=sides)
        first, second = _BELOW.by_team(position)
        lines = Lines((sides.count(0), sides.count(1)), (first, second))
        return replace(board, vulnerable=sides, lines=lines)

    def shows(self, board: BridgeBoard, move: str) -> int | None:
        return None if board.trick or board.tricks else board.dummy_seat

    def comparisons(self, stage: Stage) -> Iterator[Comparison]:
        yield from super().comparisons(stage)
        if not stage.is_card_due:
            asked, field = stage.position, self._vulnerable(stage.position)
            rows = ((name, field.read(asked, value)) for value, name in _NAMES.items())
            yield compared(Compare.by_vulnerability(), Word.vulnerable(), asked, rows)


ANALYSER = BridgeAnalyser
