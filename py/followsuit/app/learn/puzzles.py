"""Positions to solve: today's, fresh ones, a course's test, and the person's own mistakes."""

from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from followsuit import games
from followsuit.coach.principles import Principle
from followsuit.core.errors import BadInput, quoted
from followsuit.core.ids import id_of
from followsuit.core.messages import Message
from followsuit.core.record import write_record
from followsuit.core.thinking import Thinking
from followsuit.core.view import AnyView
from followsuit.presentation.extras import sitting_of
from followsuit.presentation.lessons import Syllabus
from followsuit.presentation.puzzles import read_puzzle

from ..context import Context
from ..storage.drills import Drill, Drills
from ..storage.learning import QUESTIONS, Learning
from ..storage.played import state_of
from ..storage.streaks import keep_up
from ..texts import Learn, Notice
from . import themes
from .exercise import Attempt, Exercise, ExerciseLoop
from .finding import Found, answer_to, grade_of, is_of_cards, is_one_move
from .lessons import on_a_principle, seated
from .place import InLesson
from .texts import Course, Solve, grade_name

_A_LEAP_YEAR = 2024
_NUMBERS = 300_000
_TEST_GRADES = (1, 1, 2, 2, 2)


class Puzzle(NamedTuple):
    place: InLesson
    title: Message
    subtitle: Message | None
    loop: ExerciseLoop
    id: str = ""
    """Of a fresh puzzle or a question, in what is stored."""
    caveat: Callable[[], Message | None] = lambda: None
    """What would keep it from counting, or already does."""


class Puzzles:
    def __init__(self, app: Context) -> None:
        self._app, self._game, self._store, self._profile = app, app.game, app.store, app.profile
        self._name, self._item = app.game.rules.name, app.profile.learning

    @property
    def learning(self) -> Learning:
        return self._store.read(self._item) or Learning()

    @property
    def has_daily(self) -> bool:
        return games.puzzle_file(self._name).exists()

    @property
    def has_solved_todays(self) -> bool:
        return self.learning.has_solved(self._app.host.today())

    @property
    def drills(self) -> tuple[Drill, ...]:
        return self._stored_drills().waiting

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
            return (yield from self._lesson(theme)) if theme else None
        if place.subject == "drills" and ((drill := (yield from self._drill(place))) or not theme):
            return drill
        if syllabus is None or (theme and theme not in themes.shipped(self._name)):
            return None
        if place.subject == "test":
            return (yield from self._question(syllabus, place))
        return (yield from self._endless(syllabus, place))

    def _daily(self) -> Thinking[Puzzle]:
        """It counts for the day on which it was opened. The coach, not the file, has the answer."""
        day = self._app.host.today()
        lines = games.puzzle_file(self._name).read_text(encoding="ascii").splitlines()
        number = day.replace(year=_A_LEAP_YEAR) - date(_A_LEAP_YEAR, 1, 1)
        state = read_puzzle(self._game.rules, lines[number.days % len(lines)]).state
        explainer = yield from self._game.explainer(state.view_on_turn())

        def record(attempt: Attempt) -> None:
            if self.learning.is_spent(day):
                return
            if attempt == "solved":
                keep_up(self._store, "puzzle", day, self._name)
                self._change(lambda before: before.solving(day))
            elif attempt == "shown":
                self._change(lambda before: before.showing(day))

        def caveat() -> Message | None:
            if self.learning.has_solved(day):
                return None
            return Solve.was_shown() if self.learning.is_spent(day) else Solve.showing_voids()

        right = answer_to(self._game, explainer).right
        question = Solve.find_a_card() if right[1:] else Learn.find_it()
        exercise = Exercise((question,), right, Learn.not_best(), record, explainer=explainer)
        loop = ExerciseLoop(self._app, seated(self._app, state), exercise)
        return Puzzle(InLesson("puzzle"), Learn.puzzle(), None, loop, caveat=caveat)

    def _endless(self, syllabus: Syllabus, place: InLesson) -> Thinking[Puzzle | None]:
        theme = place.theme
        place = place._replace(
            subject="puzzles", step=place.step or self._number_at(self.learning.grade)
        )
        found = yield from self._found(syllabus, place, [theme] if theme else ())
        if found is None:
            return None
        is_on_theme = theme == found.answer.principle.key
        title = found.answer.principle.name() if is_on_theme else Solve.puzzles()
        grade = grade_name(grade_of(self._game, found.answer))
        return self._counted(place, found, title, Learning.after_puzzle)._replace(subtitle=grade)

    def _question(self, syllabus: Syllabus, place: InLesson) -> Thinking[Puzzle | None]:
        """On the principles that the course has taught."""
        number = place.step or self._number_at(_TEST_GRADES[self.learning.question()])
        place = place._replace(step=number, theme=None)
        taught = {step for unit in syllabus.units for step in unit.steps if isinstance(step, str)}
        found = yield from self._found(syllabus, place, taught | {*syllabus.tested})
        if found is None:
            return None
        puzzle = self._counted(place, found, Course.test(), Learning.after_question)
        count = Learn.step(n=self.learning.question(puzzle.id) + 1, of=QUESTIONS)
        return puzzle._replace(subtitle=count)

    def _found(
        self, syllabus: Syllabus, place: InLesson, on: Collection[str]
    ) -> Thinking[Found | None]:
        """The position that a link carries, or else the one that its number leads to."""
        if place.position:
            if found := (yield from self._position_of(place.position)):
                return found
            self._app.notify(Notice.bad_link(reason=Solve.bad_position()))
        return (yield from self._fresh(syllabus, place.step or 1, on))

    def _fresh(
        self, syllabus: Syllabus, number: int, on: Collection[str]
    ) -> Thinking[Found | None]:
        return themes.fresh(self._game, syllabus, number, on)

    def _counted(
        self,
        place: InLesson,
        found: Found,
        title: Message,
        after: Callable[[Learning, str, bool], Learning],
    ) -> Puzzle:
        """Its id is its position's, unless version 1 knew it by its number."""
        position, number = write_record(found.state), str(place.step)
        id = number if self.learning.has_tried(number) else id_of(position)
        is_new = not self.learning.has_tried(id)

        def record(attempt: Attempt) -> None:
            self._change(lambda before: after(before, id, attempt == "solved"))

        def caveat() -> Message | None:
            if not is_new:
                return Solve.tried_before()
            return None if self.learning.has_tried(id) else Solve.first_try()

        loop = self._loop(found, record)
        return Puzzle(place._replace(position=position), title, None, loop, id, caveat)

    def _lesson(self, theme: str) -> Thinking[Puzzle | None]:
        """A principle too rare to have a puzzle of its own is shown where the person met it."""
        found = yield from themes.example(self._game, theme)
        for drill in self.drills:
            if found is None and drill.theme == theme:
                met = yield from self._position_of(drill.record)
                found = met if met and _has_mistake_on(met, theme) else None
        if found is None:
            return None
        found = found._replace(answer=found.answer._replace(principle=self.principle(theme)))
        loop = on_a_principle(self._app, found, lambda _: None)
        return Puzzle(InLesson("principle", theme=theme), Learn.title(), None, loop)

    def _drill(self, place: InLesson) -> Thinking[Puzzle | None]:
        due = [drill for drill in self.due() if place.theme in (None, drill.theme)]
        for drill in due:
            yield
            if found := (yield from self._position_of(drill.record)):
                loop = self._loop(found, self._recorder_of(drill), Solve.was_missed())
                place = InLesson("drills", theme=place.theme)
                return Puzzle(place, Solve.drills(), Solve.due(n=len(due)), loop)
        return None

    def _recorder_of(self, drill: Drill) -> Callable[[Attempt], None]:
        def record(attempt: Attempt) -> None:
            before = self._stored_drills()
            after = before.after_answer(drill, attempt == "solved", self._app.host.today())
            if after != before:
                self._store.write(self._profile.drills, after)

        return record

    def _stored_drills(self) -> Drills:
        return self._store.read(self._profile.drills) or Drills()

    def _position_of(self, record: str) -> Thinking[Found | None]:
        """With today's answer, whatever it was when the record was made."""
        with suppress(BadInput):
            state = state_of(self._name, record)
            if not state.over and self._asks(state.view_on_turn()):
                game = self._game.at(sitting_of(self._app.extras, state))
                explainer = yield from game.explainer(state.view_on_turn())
                return Found(state, answer_to(self._game, explainer))
        return None

    def _asks(self, view: AnyView) -> bool:
        return is_one_move(self._game, view)

    def _loop(
        self, found: Found, record: Callable[[Attempt], None], *says: Message
    ) -> ExerciseLoop:
        explainer, right, _ = found.answer
        question = Solve.find_a_card() if is_of_cards(explainer.view) else Solve.find_a_move()
        exercise = Exercise(
            (*says, question), right, Solve.not_best(), once(record), explainer=explainer
        )
        return ExerciseLoop(self._app, seated(self._app, found.state), exercise)

    def _number_at(self, grade: int) -> int:
        return themes.number_at(grade, self._app.host.random_below(_NUMBERS))

    def _change(self, changed: Callable[[Learning], Learning]) -> None:
        if (after := changed(before := self.learning)) != before:
            self._store.write(self._item, after)


def _has_mistake_on(found: Found, theme: str) -> bool:
    """Whether today's coach still faults a move there on that principle."""
    explainer, right, _ = found.answer
    wrong = (move for move in explainer.view.moves if move not in right)
    return any(explainer.of(move).principle.key == theme for move in wrong)


def once(record: Callable[[Attempt], None]) -> Callable[[Attempt], None]:
    """Only a first try counts, whatever another tab has stored since."""
    waiting = [record]
    return lambda attempt: waiting.pop()(attempt) if waiting else None
