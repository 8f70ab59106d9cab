"""The first lesson and the game's course. The person's own game waits."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from followsuit import games
from followsuit.core.items import Item
from followsuit.core.messages import Text
from followsuit.core.state import State
from followsuit.core.thinking import Thinking
from followsuit.presentation.extras import sitting_of
from followsuit.presentation.lessons import Step, Syllabus, listed, staged, step_id
from followsuit.presentation.scene import Scene

from ..context import Context
from ..play.table_state import TableState
from ..storage.learning import BASICS, Learning
from ..texts import Learn
from . import themes
from .exercise import Attempt, Exercise, ExerciseLoop
from .finding import LEARNER, Found, dealt
from .guided import GuidedLoop
from .texts import Course


class Part(NamedTuple):
    """A unit, as it lies in its course."""

    title: Text
    start: int
    steps: tuple[Step | str | Syllabus, ...]
    """A written step, a principle's key, or the syllabus for its guided hand."""

    @property
    def end(self) -> int:
        return self.start + len(self.steps)

    @property
    def places(self) -> range:
        return range(self.start, self.end)


class Lesson(NamedTuple):
    subject: str
    step: int
    """From 0."""
    steps: int
    title: Text
    unit: range
    """The steps under that title."""
    loop: ExerciseLoop

    @property
    def is_last(self) -> bool:
        return self.step + 1 == self.steps


class _StepTable(TableState):
    """It leaves out the chips that later steps bring in, and marks the one that this step does."""

    unmet: Collection[Text] = ()
    new: Text | None = None

    def scene(self) -> Scene:
        scene = super().scene()
        met = (fact for fact in scene.facts if fact.label.template not in self.unmet)
        facts = (fact._replace(is_new=fact.label.template is self.new) for fact in met)
        return scene._replace(facts=tuple(facts))


def on_a_principle(app: Context, found: Found, record: Callable[[Attempt], None]) -> ExerciseLoop:
    explainer, right, principle = found.answer
    stated = Course.stated(name=principle.name(), meaning=principle.meaning())
    exercise = Exercise(
        (stated, Course.apply_it()), right, Course.not_it(), record, explainer=explainer
    )
    return ExerciseLoop(app, seated(app, found.state), exercise)


def seated(app: Context, state: State) -> TableState:
    """The learner takes the seat that decides there."""
    board, presenter = state.current.board, app.game.presenter
    seats = range(state.rules.seats)
    playing = [seat for seat in seats if presenter.seat_played_by(board, seat) == state.turn]
    if (sitting := sitting_of(app.extras, state)) and sitting.seat in playing:
        playing = [sitting.seat]
    return TableState(presenter, state, len(state.past), min(playing, default=LEARNER))


class Lessons:
    def __init__(self, app: Context) -> None:
        self._app, self._game, self._store, self._profile = app, app.game, app.store, app.profile

    def parts(self, subject: str) -> list[Part]:
        """A new game may not have its course yet."""
        if subject == "basics":
            from .basics.course import COURSE  # imported late, as most visits never need it

            return [Part(Learn.basics, 0, COURSE)]
        if (syllabus := games.syllabus(self._game.rules.name)) is None:
            return []
        parts = [Part(Course.rules, 0, games.course(self._game.rules.name))]
        for title, steps in syllabus.units:
            parts.append(Part(title, parts[-1].end, steps))
        return [*parts, Part(Course.guided, parts[-1].end, (syllabus,))]

    def length(self, subject: str) -> int:
        return len(self._steps(subject))

    def learning(self, subject: str) -> Learning:
        return self._store.read(self._item(subject)) or Learning()

    def done(self, subject: str) -> set[int]:
        """The places, in today's course, of the steps that have been done."""
        learning = self.learning(subject)
        ids = [step_id(step) for step in self._steps(subject)]
        counted = (self._first_order(subject).split() or ids)[: learning.earlier_steps]
        return {place for place, id in enumerate(ids) if id in learning.steps or id in counted}

    def next_in(self, subject: str, places: range) -> int:
        """The first that has not been done, or else the first of all."""
        return min({*places} - self.done(subject), default=places.start)

    def lesson(self, subject: str, place: int | None = None) -> Thinking[Lesson]:
        length = self.length(subject)
        if place is None or place not in range(length):
            place = self.next_in(subject, range(length))
        part = next(part for part in self.parts(subject) if place in part.places)

        def record(attempt: Attempt) -> None:
            before = self.learning(subject)
            if attempt == "solved" and (after := before.having_done(step_id(step))) != before:
                self._store.write(self._item(subject), after)

        step, app = part.steps[place - part.start], self._app
        if isinstance(step, Step):
            loop = self._written(subject, place, step, record)
        elif isinstance(step, Syllabus):
            exercise = Exercise((Course.guiding(),), (), Course.not_it(), record)
            table = TableState(
                app.game.presenter, dealt(app.game, step, step.guided_deal), 0, LEARNER
            )
            loop = GuidedLoop(app, table, exercise)
        elif found := (yield from themes.example(self._game, step)):
            loop = on_a_principle(app, found, record)
        else:
            raise LookupError(f"themes.txt has no puzzle on {step}. Mine it again.")
        return Lesson(subject, place, length, part.title, part.places, loop)

    def _steps(self, subject: str) -> list[Step | str | Syllabus]:
        return [step for part in self.parts(subject) for step in part.steps]

    def _written(
        self, subject: str, place: int, step: Step, record: Callable[[Attempt], None]
    ) -> ExerciseLoop:
        kind, presenter = self._game.rules, self._game.presenter
        if subject == "basics":
            from .basics.game import Basics, BasicsPresenter

            kind, presenter = Basics, BasicsPresenter()
        right, replies, state = (
            listed(step.right),
            listed(step.replies),
            staged(kind, presenter, step),
        )
        exercise = Exercise((step.says(),), right, step.wrong(), record, replies, (step.done(),))
        table = _StepTable(presenter, state, len(state.past), LEARNER)
        later = self._steps(subject)[place + 1 :]
        table.unmet = [each.chip.label for each in later if isinstance(each, Step) and each.chip]
        table.new = step.chip.label if step.chip else None
        return ExerciseLoop(self._app, table, exercise._replace(chip=step.chip))

    def _first_order(self, subject: str) -> str:
        if subject == "basics":
            from .basics.course import FIRST_ORDER

            return FIRST_ORDER
        syllabus = games.syllabus(self._game.rules.name)
        return syllabus.first_order if syllabus else ""

    def _item(self, subject: str) -> Item[Learning]:
        return BASICS if subject == "basics" else self._profile.learning
