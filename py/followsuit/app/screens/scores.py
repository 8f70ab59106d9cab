"""The score: in the bar, and round by round."""

from collections.abc import Iterator
from typing import Any

from followsuit.core.rules import Rules, Scores
from followsuit.core.scene import Table, side_names
from followsuit.core.state import FinishedRound, State

from ..nodes import Child, Node, el
from ..texts import Bar, Study
from ..texts import Table as Words
from .parts import Voice, button, unseen

_ROOM_IN_THE_BAR = 4


def number(score: int, signed: bool = False) -> str:
    return (f"{score:+}" if signed and score else str(score)).replace("-", "−")


def scoreboard(say: Voice, rules: Rules[Any], scores: Scores) -> Node:
    """With too many sides for the bar, it shows the person and the best of the rest."""
    sides = side_names(rules)
    if len(sides) > _ROOM_IN_THE_BAR:
        sides = [sides[0], max(sides[1:], key=lambda side: scores[side[0]])]
    cells = [
        el("span side", el("small", say(name)), el("b", number(scores[seat])))
        for seat, name in sides
    ]
    return button(f"scoreboard of-{len(cells)}", "scores", cells, unseen(say(Bar.score_sheet)))


def sheet(say: Voice, table: Table[Any, Any], state: State, reviewable: bool) -> Child:
    if not state.past:
        return el("p", say(Words.no_rounds))
    columns = side_names(state.rules)
    head = el(
        "tr",
        el("th", unseen(say(Words.round)), scope="col"),
        [el("th", say(name), scope="col") for _, name in columns],
    )
    rows = [_rows(say, table, state, index, reviewable) for index in range(len(state.past))]
    return [
        el(f"table sheet of-{len(columns)}", el("thead", head), el("tbody", rows)),
        el("p help", say(Study.tap_round)) if reviewable else None,
    ]


def _rows(
    say: Voice, table: Table[Any, Any], state: State, index: int, reviewable: bool
) -> Iterator[Node]:
    finished, seats = state.past[index], [seat for seat, _ in side_names(state.rules)]
    label, name = str(finished.number), say(Study.review_numbered(n=finished.number))
    link = button("link", "review", label, value=str(index), aria_label=name)
    cells = [_cell(table, finished, seat) for seat in seats]
    yield el("tr", el("th", link if reviewable else label, scope="row"), cells)
    if table.itemises_sheet:
        summary = table.summary(state.past_view(0, index), finished.points)
        lines = [el("span", say(line)) for line in (summary.headline, *summary.lines)]
        yield el("tr sums", el("td", lines, colspan=str(len(seats) + 1)))


def _cell(table: Table[Any, Any], finished: FinishedRound, seat: int) -> Node:
    note = table.sheet_note(finished.ending.board, seat)
    return el(
        "td",
        el("small", note) if note else None,
        el("small", number(finished.points[seat], signed=True)),
        el("b", number(finished.scores[seat])),
    )
