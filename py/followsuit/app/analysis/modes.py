"""The analyser, and its position played out on a guess at the cards that were not seen."""

from collections.abc import Callable
from functools import partial

from followsuit.analysis.telling import position_in
from followsuit.core.errors import BadInput
from followsuit.core.messages import Message
from followsuit.core.state import State
from followsuit.core.texts import Name
from followsuit.core.view import AnyView
from followsuit.presentation.extras import Actions
from followsuit.presentation.nodes import Child, Node
from followsuit.presentation.translator import Translator

from ..app import App
from ..detour import Detour
from ..dialogs import Panel
from ..mode import Mode, Screen
from ..play.coach import Comment
from ..play.trial import Trial
from ..review.modes import Reviewing
from ..tasks import Task
from ..texts import Notice
from . import screen
from .circumstances import score_sheet
from .guessing import guessing
from .keys import EDIT
from .place import InAnalysis
from .session import Analysis, analyser_of, linked
from .texts import Analyse

_DEALS = 999_999


class Analysing(Detour):
    hears_keys = False

    def __init__(self, app: App, analysis: Analysis, behind: Mode | None = None) -> None:
        super().__init__(app, behind)
        self.analysis = analysis

    @property
    def place(self) -> InAnalysis:
        return self.analysis.place

    @property
    def depth(self) -> int:
        """From a review, it shares that entry."""
        return max(1, self.behind.depth)

    @property
    def seat(self) -> int:
        return self.analysis.position.seat

    @property
    def comment(self) -> Comment | None:
        grade, decision = self.analysis.grade, self.analysis.reading.decision
        if grade and decision and decision.made:
            return grade.comment.as_made_by(Name.you())
        return grade.comment if grade else None

    def begin(self) -> None:
        self.app.tasks.start("review", self.analysis.answering())

    def report(self, status: Message) -> None:
        self.analysis.status = status

    def actions(self) -> Actions:
        analysis = self.analysis
        return {
            **super().actions(),
            EDIT: self._editing(analysis.edit),
            "type-in": self._editing(analysis.type_in),
            "typing": self._toggle_typing,
            "undo": self._editing(lambda _: analysis.undo()),
            "clear": self._editing(lambda _: analysis.clear()),
            "vary": self._editing(analysis.vary),
            "position-rules": self._show_rules,
            "position-score": self._show_score,
            "play-out": self.deal_again,
        }

    def screen(self, say: Translator) -> Screen:
        body = screen.screen(say, self.app.host.address(), self.analysis)
        is_thinking = self.app.tasks.is_running("review")
        return Screen("analysing", "waiting" if is_thinking else "turn", body, Analyse.title())

    def deal_again(self, _: str) -> None:
        analysis = self.analysis
        analysis.refusal = None if analysis.reading.playable else Analyse.not_playable()
        self.play_out(1 + self.app.host.random_below(_DEALS))

    def play_out(self, guess: int, tried: str = "") -> None:
        def dealing(view: AnyView) -> Task:
            start = yield from guessing(self.app.game, view, guess)
            self.app.enter(PlayingOut(self, guess, start, tried))

        if view := self.analysis.reading.playable:
            self.app.tasks.start("review", dealing(view))

    def _editing(self, edit: Callable[[str], None]) -> Callable[[str], None]:
        def act(value: str) -> None:
            try:
                edit(value)
            except BadInput as error:
                if self.app.dialog:
                    raise
                self.analysis.refusal = error.reason
            if self.app.dialog:
                self.app.dialog.status = None
            self.begin()

        return act

    def _toggle_typing(self, _: str) -> None:
        self.analysis.is_typing = not self.analysis.is_typing

    def _show_score(self, _: str) -> None:
        self.app.dialog = Panel("position-score", partial(score_sheet, self.analysis))

    def _show_rules(self, _: str) -> None:
        analysis = self.analysis
        actions = {
            "rule": self._editing(lambda choice: analysis.change_rule(*choice.split(" ", 1))),
            "rule-set": self._editing(analysis.choose_rule_set),
        }
        draw = partial(screen.house_rules, self.app, analysis)
        self.app.dialog = Panel("position-rules", draw, actions)


class PlayingOut(Trial):
    def __init__(self, analysing: Analysing, guess: int, start: State, tried: str) -> None:
        super().__init__(analysing.app, analysing, start, tried)
        self._analysing, self._guess = analysing, guess

    @property
    def place(self) -> InAnalysis:
        return self._analysing.place._replace(guess=self._guess, tried=self.tried)

    def actions(self) -> Actions:
        return {**super().actions(), "play-out": self._analysing.deal_again}

    def screen(self, say: Translator) -> Screen:
        """A guess has no deal number."""
        return super().screen(say)._replace(caption=None)

    def footer(self, say: Translator) -> Node:
        return screen.playing_bar(say)

    def ways_on(self, say: Translator) -> Child:
        return screen.ways_on(say)


def ask_about_the_move(app: App) -> None:
    if app.game.is_analysed and isinstance(mode := app.mode, Reviewing):
        position = position_in(analyser_of(app.name), mode.review.graded_state())
        app.enter(Analysing(app, Analysis(position), mode))


def arrive(app: App, place: InAnalysis) -> None:
    if not app.game.is_analysed:
        app.go_home()
        app.notify(Analyse.not_offered(game=app.game.presenter.title()))
        return
    analysis, problems = linked(place, app.profile.house_rules())
    for problem in problems:
        app.notify(Notice.bad_link(reason=problem))
    app.enter(analysing := Analysing(app, analysis))
    if place.guess:
        analysing.play_out(place.guess, place.tried)
