"""The first lesson, the game's course and its daily puzzle. The person's own game waits."""

from collections.abc import Callable
from datetime import date
from typing import Any

from followsuit import games
from followsuit.core.course import Step, listed, read_puzzle, staged
from followsuit.core.game import Game
from followsuit.core.rules import Rules
from followsuit.core.scene import Table
from followsuit.core.state import State

from .director import Stage
from .sitting import Sitting
from .stored.learning import BASICS, Learning
from .stored.profile import Profile
from .stored.shelf import Item, Shelf
from .tasks import Task
from .texts import Learn
from .tutor import Exercise, Tutor

_A_LEAP_YEAR = 2024


class School:
    def __init__(self, stage: Stage, game: Game, shelf: Shelf, profile: Profile) -> None:
        self._stage, self._game, self._shelf, self._profile = stage, game, shelf, profile
        self.subject: str | None = None
        self.place = 0
        self.tutor: Tutor | None = None

    def steps(self, subject: str) -> tuple[Step, ...]:
        return () if subject == "puzzle" else self._course(subject)[2]

    def learning(self, subject: str) -> Learning:
        return self._shelf.read(self._item(subject)) or Learning()

    @property
    def has_solved_todays(self) -> bool:
        return self.learning("puzzle").last_puzzle == str(self._stage.host.today())

    def is_newcomer(self) -> bool:
        return not (self._shelf.read(self._profile.stats) or self.learning("course").steps)

    def open(self, subject: str) -> None:
        """A course opens where it was left, or at its start once it is finished."""
        self.subject = subject
        if subject == "puzzle":
            self._stage.tasks.start("play", self._setting_puzzle())
        else:
            done = self.learning(subject).steps
            self.go_to(done if done < len(self.steps(subject)) else 0)

    def close(self) -> None:
        self.subject = self.tutor = None

    def go_to(self, place: int) -> None:
        if not (subject := self.subject) or place not in range(len(self.steps(subject))):
            return
        kind, table, steps = self._course(subject)
        self.place, step = place, steps[place]

        def solved() -> None:
            learning = self.learning(subject)
            furthest = max(learning.steps, place + 1)
            self._shelf.write(self._item(subject), learning._replace(steps=furthest))

        right, replies = listed(step.right), listed(step.replies)
        exercise = Exercise((step.says(),), right, replies, step.wrong(), (step.done(),))
        self._stage.tasks.stop("play")
        self._seat(table, staged(kind, table, step), exercise, solved)

    def _course(self, subject: str) -> tuple[type[Rules[Any]], Table[Any, Any], tuple[Step, ...]]:
        if subject == "course":
            return self._game.rules, self._game.table, games.course(self._game.rules.name)
        from .basics.course import COURSE  # imported late, as most visits never need it
        from .basics.game import Basics, BasicsTable

        return Basics, BasicsTable(), COURSE

    def _item(self, subject: str) -> Item[Learning]:
        return BASICS if subject == "basics" else self._profile.learning

    def _seat(
        self, table: Table[Any, Any], state: State, exercise: Exercise, solved: Callable[[], None]
    ) -> None:
        sitting = Sitting(table, state, len(state.past))
        self.tutor = Tutor(self._stage, self._game, sitting, exercise, solved)

    def _setting_puzzle(self) -> Task:
        game, today = self._game, self._stage.host.today()
        lines = games.puzzle_file(game.rules.name).read_text(encoding="ascii").splitlines()
        day = today.replace(year=_A_LEAP_YEAR) - date(_A_LEAP_YEAR, 1, 1)
        state, answer = read_puzzle(game.rules, lines[day.days % len(lines)])
        view = state.view(state.turn or 0)
        reasons = game.explain(view, answer, (yield from game.weigh(view))).reasons

        def solved() -> None:
            if not self.has_solved_todays:
                before = self.learning("puzzle")
                after = before._replace(puzzles=before.puzzles + 1, last_puzzle=str(today))
                self._shelf.write(self._profile.learning, after)

        done = (Learn.answer(move=game.table.label(view.board, answer)), *reasons)
        exercise = Exercise((Learn.find_it(),), (answer,), (), Learn.not_best(), done)
        self._seat(game.table, state, exercise, solved)
