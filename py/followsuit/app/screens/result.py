"""The card that ends a round or a game."""

from followsuit.core.scene import Campaign, side_names
from followsuit.core.state import State
from followsuit.core.text import Text

from ..nodes import Child, Node, el
from ..sitting import Sitting
from ..texts import Bar, Journal, Study, Table
from .middle import trick_in_a_row
from .parts import Voice, button
from .scores import number


def result(say: Voice, sitting: Sitting, is_practice: bool) -> Node | None:
    if sitting.beat or not sitting.between_rounds:
        return None
    state, table = sitting.state, sitting.table
    summary = table.summary(sitting.view(), state.past[-1].points)
    has_rivals = len(state.rules.sides) > 1
    ending = _ending(state) if state.over and has_rivals else None
    lines = [el("span", f"{say(line)} ") for line in summary.lines]
    is_festive = summary.rare or 0 in state.winners
    return el(
        f"section result{' festive' * is_festive}",
        el("h2", say(ending or summary.headline)),
        el(f"p why{' itemised' * (len(lines) > 2)}", lines),
        trick_in_a_row(say, state.rules.seats, *summary.trick) if summary.trick else None,
        _totals(say, state) if has_rivals else None,
        el("p goal", say(table.goal(state.rules))) if not state.over else None,
        el("div buttons", _ways_on(say, state, table.campaign, is_practice)),
    )


def _ending(state: State) -> Text:
    return Table.won if 0 in state.winners else Table.lost if state.winners else Table.drawn


def _totals(say: Voice, state: State) -> Node:
    last = state.past[-1]
    totals = [
        el(
            f"div total{' leading' * (seat in state.winners)}",
            el("small", say(name)),
            el("b", number(last.scores[seat])),
            el("span gain", number(last.points[seat], signed=True) if last.points[seat] else ""),
        )
        for seat, name in side_names(state.rules)
    ]
    return el(f"div totals of-{len(totals)}", totals)


def _ways_on(say: Voice, state: State, campaign: Campaign | None, is_practice: bool) -> Child:
    help = say(Study.review_help)
    if is_practice:
        action = "end-practice" if state.over else "continue"
        return button("primary", action, say(Study.back), data_first=True)
    if not state.over:
        latest = str(len(state.past) - 1)
        return [
            button("second", "review", say(Study.review_round), value=latest, title=help),
            button("primary", "continue", say(Table.next_round), data_first=True),
        ]
    onwards = Bar.new
    if campaign and campaign.chapter_of(state.rules):
        onwards = Journal.next if state.winners else Journal.retry
    return [
        button("second", "review", say(Study.review_game), title=help),
        button("primary", "again", say(onwards), data_first=True),
    ]
