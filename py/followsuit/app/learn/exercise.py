"""Directs one exercise: it accepts only a right move, and the other seats follow a script."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from followsuit.coach.explaining import Explainer
from followsuit.core.messages import Message
from followsuit.core.thinking import finished
from followsuit.players.kernel.faults import unless_faulty
from followsuit.presentation.lessons import Chip, on_the_way_to
from followsuit.presentation.scene import Interjection, Note, Tone

from ..context import Context
from ..play import coach
from ..play.coach import Comment, Verdict
from ..play.table_state import Beat, Control, TableState
from ..play.turn_loop import TurnLoop
from ..tasks import Task
from ..texts import Fault, Learn
from .texts import Solve

Attempt = Literal["solved", "missed", "shown"]


class Exercise(NamedTuple):
    says: tuple[Message, ...]
    right: tuple[str, ...]
    wrong: Message
    record: Callable[[Attempt], None]
    """Told of every answer, and of every request to be shown it."""
    replies: tuple[str, ...] = ()
    done: tuple[Message, ...] = ()
    explainer: Explainer | None = None
    """For a position that was found and not written: the coach has the last word."""
    chip: Chip | None = None


class ExerciseLoop(TurnLoop):
    def __init__(self, app: Context, table: TableState, exercise: Exercise) -> None:
        super().__init__(app, table)
        self.exercise, self.praise = exercise, exercise.done
        self.comment: Comment | None = None
        self.verdict: Verdict | None = None
        """Where any answer is taken, the grade of the one that was given."""

    @property
    def may_finish(self) -> bool:
        return False

    @property
    def interjection(self) -> Interjection | None:
        """An exercise about one opens at its question."""
        return None

    @property
    def _may_warn(self) -> bool:
        """An exercise judges each move itself, and the first lesson's game has no coach."""
        return False

    @property
    def is_done(self) -> bool:
        return self.table.control is Control.NOBODY

    def hint(self) -> None:
        table, right = self.table, self.exercise.right
        if table.may_move:
            giving = table.scene().giving
            marked = right[: giving.cards if giving else 1]
            label = table.presenter.label(table.view().board, right[0])
            title = coach.giving_title(giving) if marked[1:] else label
            table.note = Note(Tone.HINT, title, (), marked)
            self.exercise.record("shown")

    def _commit(self, move: str) -> None:
        self._play(move)

    def _play(self, *moves: str) -> None:
        if not {*moves} <= {*self.exercise.right}:
            self._refuse(self.exercise.wrong)
            self.exercise.record("missed")
            return
        if explainer := self.exercise.explainer:
            self._explain(explainer, *moves)
        for move in moves:
            self._apply(move)
        self.table.control = Control.SCRIPT
        self._app.tasks.start("play", self._replying())

    def _explain(self, explainer: Explainer, move: str) -> None:
        said = self.comment = finished(unless_faulty(coach.commenting(self.game, explainer, move)))
        if said is None:
            return
        is_best = explainer.are_equal(move, explainer.best)
        verdict = Learn.answer(move=said.note.title) if is_best else Solve.also_right()
        self.praise = (verdict, *said.note.lines)

    def _show_result(self) -> None:
        """An exercise ends with its own words."""

    def _replying(self) -> Task:
        table = self.table
        for move in self.exercise.replies:
            if table.beat:
                yield from self._sweeping()
            while (due := on_the_way_to(table.presenter, table.state, move)) != move:
                self._apply(due)
            yield self._pace().move
            self._apply(move)
        self._end()

    def _end(self) -> None:
        table = self.table
        board = table.view().board
        table.beat = Beat.RESTING if board.tricks and not board.trick else None
        table.control = Control.NOBODY
        self._sound("scored")
        self.exercise.record("solved")


class GradedLoop(ExerciseLoop):
    """It takes the first answer, right or wrong, and the coach grades it as in review."""

    def _play(self, *moves: str) -> None:
        (move,), exercise = moves, self.exercise
        assert exercise.explainer
        grade = finished(unless_faulty(coach.grade_by(self.game, exercise.explainer, move)))
        if grade:
            self.verdict, self.comment = grade.verdict, grade.comment
        self.praise = grade.comment.note.lines if grade else (Fault.no_verdict(),)
        is_right = move in exercise.right
        self._apply(move)
        self.table.control = Control.NOBODY
        self._sound("scored" if is_right else "conceded")
        exercise.record("solved" if is_right else "missed")
