"""The score: in the bar, at the end of a round, and round by round."""

from typing import Any

from followsuit.core.rules import Rules, Scores
from followsuit.core.scene import seat_name
from followsuit.core.state import State
from followsuit.core.text import Message
from followsuit.core.texts import Name

from ..nodes import Child, Node, el
from ..sitting import Sitting
from ..texts import Bar, Study, Table
from .parts import Voice, button, unseen


def sides(rules: Rules[Any]) -> list[tuple[int, Message]]:
    """A seat to read each side's score from, and the side's name."""
    if len(rules.sides) == 2:
        return [(0, Name.us()), (1, Name.them())]
    return [(side[0], seat_name(side[0])) for side in rules.sides]


def number(score: int, signed: bool = False) -> str:
    return (f"{score:+}" if signed and score else str(score)).replace("-", "−")


def scoreboard(say: Voice, rules: Rules[Any], scores: Scores) -> Node:
    cells = [
        el("span side", el("small", say(name)), el("b", number(scores[seat])))
        for seat, name in sides(rules)
    ]
    return button(f"scoreboard of-{len(cells)}", "scores", cells, unseen(say(Bar.score_sheet)))


def result(say: Voice, sitting: Sitting, is_practice: bool) -> Node:
    state, table = sitting.state, sitting.game.table
    last = state.past[-1]
    summary = table.summary(sitting.view(), last.points)
    ending = (Table.won if 0 in state.winners else Table.lost) if state.over else None
    totals = [
        el(
            f"div total{' leading' * (seat in state.winners)}",
            el("small", say(name)),
            el("b", number(last.scores[seat])),
            el("span gain", number(last.points[seat], signed=True) if last.points[seat] else ""),
        )
        for seat, name in sides(state.rules)
    ]
    lines = [el("span", f"{say(line)} ") for line in summary.lines]
    is_festive = summary.rare or 0 in state.winners
    return el(
        f"section result{' festive' * is_festive}",
        el("h2", say(ending or summary.headline)),
        el(f"p why{' itemised' * (len(lines) > 2)}", lines),
        el("div totals", totals),
        el("p goal", say(table.goal(state.rules))) if not state.over else None,
        el("div buttons", _ways_on(say, state, is_practice)),
    )


def _ways_on(say: Voice, state: State, is_practice: bool) -> Child:
    if is_practice:
        return button(
            "primary",
            "end-practice" if state.over else "continue",
            say(Study.back),
            data_first=True,
        )
    if state.over:
        return [
            button("second", "review", say(Study.review_game), title=say(Study.review_help)),
            button("primary", "again", say(Bar.new), data_first=True),
        ]
    return [
        button(
            "second",
            "review",
            say(Study.review_round),
            value=str(len(state.past) - 1),
            title=say(Study.review_help),
        ),
        button("primary", "continue", say(Table.next_round), data_first=True),
    ]


def sheet(say: Voice, state: State, reviewable: bool) -> Child:
    if not state.past:
        return el("p", say(Table.no_rounds))
    columns = sides(state.rules)
    head = el(
        "tr",
        el("th", say(Table.round), scope="col"),
        [el("th", say(name), scope="col") for _, name in columns],
        el("td") if reviewable else None,
    )
    rows = [
        el(
            "tr",
            el("th", str(finished.number), scope="row"),
            [
                el(
                    "td",
                    el("small", number(finished.points[seat], signed=True)),
                    el("b", number(finished.scores[seat])),
                )
                for seat, _ in columns
            ],
            el("td", button("link", "review", say(Study.review), value=str(index)))
            if reviewable
            else None,
        )
        for index, finished in enumerate(state.past)
    ]
    return el("table sheet", el("thead", head), el("tbody", rows))
