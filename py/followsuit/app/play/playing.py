"""The person's own game. In every other mode it waits, untouched."""

from followsuit.core.state import State
from followsuit.presentation.extras import drawn
from followsuit.presentation.nodes import Child, Node, el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, icon

from ..app import App
from ..friends.texts import Dare, Rank
from ..mode import Mode, Screen
from ..progress.report import Report
from ..progress.texts import Reported
from ..storage.saves import OWN
from ..texts import Bar, Study
from ..ui import bar, felt, result
from ..ui.idle_coach import idle_coach
from ..ui.toolbar import toolbar
from .table_state import TableState
from .turn_loop import TurnLoop


class Playing(Mode):
    def __init__(self, app: App) -> None:
        self._app = app

    @property
    def loop(self) -> TurnLoop:
        return self._app.current.loop

    @property
    def table(self) -> TableState:
        return self.loop.table

    @property
    def whole_game(self) -> State:
        return self.table.state

    @property
    def round_in_sight(self) -> int:
        return self.table.rounds_seen

    @property
    def is_at_rest(self) -> bool:
        return self.table.status == "over"

    def screen(self, say: Translator) -> Screen:
        app, table = self._app, self.table
        card, report = None, app.current.report
        if table.shows_result:
            afterwards = [self._lesson(say), _afterwards(say, report) if table.state.over else None]
            card = result.result(say, self.loop, self._ways_on(say), afterwards)
        invites = not table.state.past and self._is_newcomer()
        idle = None if table.note else idle_coach(say, app, table, report.card)
        parts = felt.usual_parts(say, table, card, app.settings, idle)._replace(invites=invites)
        is_own = app.current.slot == OWN
        tools = drawn(app.extras, "tools", bar.sight(say, self))
        return Screen(
            "playing",
            table.status,
            [felt.in_play(say, self.loop, parts), toolbar(say, is_own, tools)],
            title=None if is_own else Dare.at_the_table(game=app.game.presenter.title()),
            caption=bar.deal(say, app),
            standing=bar.standing(say, app, table.scores()),
        )

    def _lesson(self, say: Translator) -> Node | None:
        if not self._app.settings.lesson_aid:
            return None
        from ..hints.lesson import lesson  # which start-up does not need

        return lesson(say, self._app.current.report.card, len(self.table.state.past) - 1)

    def _ways_on(self, say: Translator) -> Child:
        state, help = self.table.state, say(Study.review_help)
        if state.over:
            review = button("second", "review", say(Study.review_game), title=help)
            return [review, self._onwards(say)]
        latest = str(len(state.past) - 1)
        return [
            button("second", "review", say(say.rounds.review), value=latest, title=help),
            button("primary", "continue", say(say.rounds.next), data_first=True),
        ]

    def _onwards(self, say: Translator) -> Node:
        if self._app.current.is_among_friends:
            return button("primary", "standings", say(Rank.title), data_first=True)
        if self._app.current.slot != OWN:
            return button("primary", "own-game", say(Dare.own_game), data_first=True)
        usual = button("primary", "again", say(Bar.new), data_first=True)
        return [*drawn(self._app.extras, "onwards", bar.sight(say, self)), usual][0]

    def _is_newcomer(self) -> bool:
        store, profile = self._app.store, self._app.profile
        learning = store.read(profile.learning)
        has_learnt = learning and (learning.steps or learning.earlier_steps)
        return not (has_learnt or store.read(profile.stats))


def _afterwards(say: Translator, report: Report) -> Node:
    accuracy = report.card.accuracy if report.card.is_up_to_date else None
    label = Reported.short() if accuracy is None else Reported.with_accuracy(n=accuracy)
    return el(
        "div buttons afterwards",
        button("second", "report", icon("stats"), say(label)),
        button("second", "challenge", icon("send"), say(Dare.short)),
    )
