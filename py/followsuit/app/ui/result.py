"""The card that ends a round or a game."""

from followsuit.core.messages import Text
from followsuit.core.state import State
from followsuit.presentation.extras import Sight, drawn
from followsuit.presentation.nodes import Child, Node, el
from followsuit.presentation.scene import Summary, team_names
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button

from ..play.table_state import TableState
from ..play.turn_loop import TurnLoop
from ..progress.outcomes import number
from ..texts import Table
from .middle import moment, trick

_SHORT = 2
"""A summary of more lines shows its first, and the rest are a tap away."""


def result(say: Translator, loop: TurnLoop, ways_on: Child, afterwards: Child = None) -> Node:
    """The mode gives the buttons, and whatever stands above them."""
    table = loop.table
    state, summary = table.state, summary_of(table)
    has_rivals = len(state.rules.teams) > 1
    is_decided = _is_decided(table)
    ending = _ending(state, say.viewer) if is_decided and has_rivals else None
    is_long = len(summary.lines) > _SHORT
    lines = (table.cut_short,) if table.cut_short else summary.lines[: 1 if is_long else _SHORT]
    more = button("link", "sums", say(Table.sums)) if lines != summary.lines else None
    is_festive = bool(summary.moment or is_decided) and table.went_well_for(say.viewer)
    return el(
        f"section result{' festive' * is_festive}",
        el("h2", say(ending or summary.headline)),
        el("p why", "".join(f"{say(line)} " for line in lines), more),
        drawn(loop.extras, "afterword", Sight(say, table.view(), state)),
        _totals(say, state) if has_rivals else None,
        None if state.over else el("p goal", say(table.presenter.outlook(table.view()))),
        afterwards,
        el("div buttons", ways_on),
    )


def middle(say: Translator, table: TableState) -> Node | None:
    """The trick that decided the round, or a picture of a feat."""
    state, summary = table.state, summary_of(table)
    if summary.trick:
        return trick(say, state.rules.seats, *summary.trick)
    is_won = _is_decided(table) and say.viewer in state.winners
    name = table.presenter.victory if is_won else summary.moment
    return moment(name, table.went_well_for(say.viewer)) if name else None


def summary_of(table: TableState) -> Summary:
    return table.presenter.summary(
        table.state.past_view(table.view().seat), table.state.past[-1].points
    )


def _is_decided(table: TableState) -> bool:
    return table.state.over and table.presenter.is_contest(table.state.rules)


def _ending(state: State, viewer: int) -> Text:
    return Table.won if viewer in state.winners else Table.lost if state.winners else Table.drawn


def _totals(say: Translator, state: State) -> Node:
    last = state.past[-1]
    totals = [
        el(
            f"div total{' leading' * (seat in state.winners)}{' moved' * bool(last.points[seat])}",
            el("small", say(name)),
            el("b", number(last.scores[seat])),
            el("span gain", number(last.points[seat], signed=True) if last.points[seat] else ""),
        )
        for seat, name in team_names(state.rules, say.viewer)
    ]
    return el(f"div totals of-{len(totals)}", totals)
