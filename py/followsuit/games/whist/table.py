"""Whist's part of the table."""

from followsuit.core.rules import Scores
from followsuit.core.scene import (
    Fact,
    HouseRule,
    Mark,
    Scene,
    SeatScene,
    Summary,
    Table,
    side_name,
    tricks_tally,
)
from followsuit.core.text import Message
from followsuit.core.texts import Talk

from .rules import Whist, WhistBoard, WhistView
from .texts import Option, Result, Word

_HOUSE_RULES = {
    "honours": HouseRule(Option.honours, Option.honours_help),
    "target": HouseRule(Talk.target, Talk.target_help),
}


class WhistTable(Table[Whist, WhistBoard]):
    title = Word.title
    blurb = Word.blurb
    emblem = "QC KD AC"
    minutes = 10
    difficulty = 1
    house_rules = _HOUSE_RULES

    def scene(self, view: WhistView) -> Scene:
        board, trump = view.board, view.board.shown.suit
        is_held = all(play.card != board.shown for play in board.plays())
        seats = [
            SeatScene(
                tricks_tally(board.taken_by(seat)),
                shown=board.shown if is_held and seat == board.dealer else None,
            )
            for seat in range(4)
        ]
        us, them = (_tricks(board, seat) for seat in (0, 1))
        return Scene(
            tuple(seats),
            (
                Fact(Talk.trump(), trump.spoken(), trump),
                Fact(Talk.tricks(), Talk.by_side(us=us, them=them)),
            ),
            marks=(Mark(board.shown, Word.shown_short(), Word.shown()),),
        )

    def summary(self, view: WhistView, points: Scores) -> Summary:
        board = view.board
        winner = 0 if board.odd_tricks(0) else 1
        tricks, odd = board.side_tricks(winner), board.odd_tricks(winner)
        lines = [Result.tricks(side=side_name(winner), tricks=tricks, n=odd)]
        for seat in (0, 1):
            if extra := points[seat] - board.odd_tricks(seat):
                lines.append(
                    Result.honours(side=side_name(seat), held=board.honours_held(seat), n=extra)
                )
        return Summary(
            (Result.ours, Result.theirs)[winner](), tuple(lines), rare=board.side_tricks(0) >= 12
        )

    def goal(self, rules: Whist) -> Message:
        return Talk.first_to(target=rules.target)


def _tricks(board: WhistBoard, seat: int) -> str:
    odd = board.odd_tricks(seat)
    return f"6 + {odd}" if odd else f"{board.side_tricks(seat)}/7"
