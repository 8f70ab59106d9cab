"""Positions to solve: today's, fresh ones, a course's test, and the person's own mistakes."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from followsuit import games
from followsuit.coach.principles import Principle
from followsuit.core.errors import BadInput, quoted
from followsuit.core.messages import Message
from followsuit.core.thinking import Thinking
from followsuit.presentation.lessons import Syllabus
from followsuit.presentation.puzzles import read_puzzle

from ..address.links import InLesson
from ..context import Context
from ..modes import Puzzle
from ..storage.drills import Drill, Drills, after_answer
from ..storage.learning import QUESTIONS, Learning
from ..storage.played import state_of
from ..storage.streaks import keep_up
from ..texts import Learn
from . import themes
from .exercise import Attempt, Exercise, ExerciseLoop
from .finding import Found, answer_to, grade_of, is_of_cards
from .lessons import on_a_principle, seated
from .texts import Course, Solve

_A_LEAP_YEAR = 2024
_NUMBERS = 300_000
_TEST_GRADES = (1, 1, 2, 2, 2)


class Puzzles:
    def __init__(self, app: Context) -> None:
        self._app, self._game, self._store, self._profile = app, app.game, app.store, app.profile
        self._name = app.game.rules.name

    @property
    def learning(self) -> Learning:
        return self._store.read(self._profile.learning) or Learning()

    @property
    def has_daily(self) -> bool:
        return games.puzzle_file(self._name).exists()

    @property
    def has_solved_todays(self) -> bool:
        return self.learning.last_puzzle == str(self._app.host.today())

    @property
    def drills(self) -> Drills:
        return self._store.read(self._profile.drills) or ()

    def due(self) -> list[Drill]:
        return [drill for drill in self.drills if drill.is_due(self._app.host.today())]

    def principle(self, theme: str) -> Principle:
        if (principle := themes.principles_of(self._game).get(theme)) is None:
            raise BadInput(Solve.unknown_theme(name=quoted(theme)))
        return principle

    def setting(self, place: InLesson) -> Thinking[Puzzle | None]:
        """None where there is nothing of the kind to solve."""
        syllabus, theme = games.syllabus(self._name), place.theme
        if place.subject == "puzzle":
            return (yield from self._daily()) if self.has_daily else None
        if place.subject == "principle":
            return (yield from self._lesson(place, theme)) if theme else None
        if place.subject == "drills" and ((drill := (yield from self._drill(place))) or not theme):
            return drill
        if syllabus is None or (theme and theme not in themes.shipped(self._name)):
            return None
        if place.subject == "test":
            return (yield from self._question(syllabus, place.step))
        return (yield from self._endless(syllabus, place.step, theme))

    def _daily(self) -> Thinking[Puzzle]:
        today = self._app.host.today
        day, lines = today(), games.puzzle_file(self._name).read_text(encoding="ascii").splitlines()
        number = day.replace(year=_A_LEAP_YEAR) - date(_A_LEAP_YEAR, 1, 1)
        state, move = read_puzzle(self._game.rules, lines[number.days % len(lines)])
        explainer = yield from self._game.explainer(state.view_on_turn())

        def record(attempt: Attempt) -> None:
            if attempt == "solved" and not self.learning.is_spent(day, today()):
                keep_up(self._store, "puzzle", day, self._name)
                self._change(lambda before: before.solving(day, today()))
            elif attempt == "shown":
                self._change(lambda before: before.showing(day, today()))

        exercise = Exercise(
            (Learn.find_it(),), (move,), Learn.not_best(), record, explainer=explainer
        )
        loop = ExerciseLoop(self._app, seated(self._app, state), exercise)
        return Puzzle(InLesson("puzzle"), Learn.puzzle(), None, loop)

    def _endless(
        self, syllabus: Syllabus, number: int | None, theme: str | None
    ) -> Thinking[Puzzle | None]:
        asked = number or self._number_at(self.learning.grade)
        found = yield from themes.fresh(self._game, syllabus, asked, [theme] if theme else ())
        if found is None:
            return None

        def record(attempt: Attempt) -> None:
            self._change(lambda before: before.after_puzzle(asked, attempt == "solved"))

        title = self.principle(theme).name() if theme else Solve.puzzles()
        grade = getattr(Solve, f"grade_{grade_of(self._game, found.answer)}")()
        return Puzzle(InLesson("puzzles", asked, theme), title, grade, self._loop(found, record))

    def _question(self, syllabus: Syllabus, number: int | None) -> Thinking[Puzzle | None]:
        """On the principles that the course has taught."""
        place = self.learning.question(number)
        asked = number or self._number_at(_TEST_GRADES[place])
        taught = {step for unit in syllabus.units for step in unit.steps if isinstance(step, str)}
        found = yield from themes.fresh(self._game, syllabus, asked, taught | {*syllabus.tested})
        if found is None:
            return None

        def record(attempt: Attempt) -> None:
            self._change(lambda before: before.after_question(asked, attempt == "solved"))

        count = Learn.step(n=place + 1, of=QUESTIONS)
        return Puzzle(InLesson("test", asked), Course.test(), count, self._loop(found, record))

    def _lesson(self, place: InLesson, theme: str) -> Thinking[Puzzle | None]:
        """A principle too rare to have a puzzle of its own is shown where the person met it."""
        found = yield from themes.example(self._game, theme)
        for drill in self.drills:
            if found is None and drill.theme == theme:
                found = yield from self._position_of(drill)
        if found is None:
            return None
        found = found._replace(answer=found.answer._replace(principle=self.principle(theme)))
        return Puzzle(place, Learn.title(), None, on_a_principle(self._app, found, lambda _: None))

    def _drill(self, place: InLesson) -> Thinking[Puzzle | None]:
        due = [drill for drill in self.due() if place.theme in (None, drill.theme)]
        for drill in due:
            if found := (yield from self._position_of(drill)):
                loop = self._loop(found, self._recorder_of(drill), Solve.was_missed())
                return Puzzle(
                    place._replace(step=None), Solve.drills(), Solve.due(n=len(due)), loop
                )
        return None

    def _recorder_of(self, drill: Drill) -> Callable[[Attempt], None]:
        def record(attempt: Attempt) -> None:
            after = after_answer(self.drills, drill, attempt == "solved", self._app.host.today())
            if after != self.drills:
                self._store.write(self._profile.drills, after)

        return record

    def _position_of(self, drill: Drill) -> Thinking[Found | None]:
        with suppress(BadInput):
            state = state_of(self._name, drill.record)
            if seated(self._app, state).may_move:
                explainer = yield from self._game.explainer(state.view_on_turn())
                return Found(state, answer_to(self._game, explainer))
        return None

    def _loop(
        self, found: Found, record: Callable[[Attempt], None], *says: Message
    ) -> ExerciseLoop:
        explainer, right, _ = found.answer
        question = Solve.find_a_card() if is_of_cards(explainer.view) else Solve.find_a_move()
        exercise = Exercise(
            (*says, question), right, Solve.not_best(), _once(record), explainer=explainer
        )
        return ExerciseLoop(self._app, seated(self._app, found.state), exercise)

    def _number_at(self, grade: int) -> int:
        return themes.number_at(grade, self._app.host.random_below(_NUMBERS))

    def _change(self, changed: Callable[[Learning], Learning]) -> None:
        if (after := changed(before := self.learning)) != before:
            self._store.write(self._profile.learning, after)


def _once(record: Callable[[Attempt], None]) -> Callable[[Attempt], None]:
    """Only a first try counts, whatever another tab has stored since."""
    waiting = [record]
    return lambda attempt: waiting.pop()(attempt) if waiting else None
