"""A lesson, a puzzle, and the search for one."""

from abc import abstractmethod
from functools import partial

from followsuit.core.errors import BadInput
from followsuit.core.messages import Message
from followsuit.players.kernel.door import KernelFault
from followsuit.players.kernel.faults import faults_told_to, tell_or_raise
from followsuit.presentation.extras import Actions
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, icon

from ..app import App
from ..detour import Detour
from ..dialogs import Panel
from ..mode import Screen
from ..play.coach import Comment
from ..play.replacing import next_deal, replace_game
from ..storage.learning import QUESTIONS, TO_PASS
from ..storage.saves import Terms
from ..tasks import Task
from ..texts import Ask, Learn
from ..ui import bar, felt
from . import panels
from .bidding import BiddingDrills
from .exercise import ExerciseLoop
from .lessons import Lesson, Lessons
from .place import InLesson
from .puzzles import Puzzle, Puzzles
from .screen import Frame, leaving, panel, searching
from .texts import Bids, Course, Solve


class Exercising(Detour):
    def __init__(self, app: App, loop: ExerciseLoop) -> None:
        super().__init__(app)
        self._loop = loop

    @abstractmethod
    def frame(self, say: Translator) -> Frame: ...

    @abstractmethod
    def go_on(self) -> None:
        """Once the exercise is done."""

    @property
    def loop(self) -> ExerciseLoop:
        return self._loop

    @property
    def comment(self) -> Comment | None:
        return self.loop.comment or self.table.hint

    def actions(self) -> Actions:
        done = {"continue": lambda _: self.go_on()} if self.loop.is_done else {}
        return {**super().actions(), **done}

    def screen(self, say: Translator) -> Screen:
        table = felt.in_play(say, self.loop, felt.Parts(is_steady=False))
        return Screen(
            "learning", self.table.status, [table, panel(say, self.loop, self.frame(say))]
        )


class Studying(Exercising):
    def __init__(self, app: App, lesson: Lesson) -> None:
        super().__init__(app, lesson.loop)
        self.lesson = lesson

    @property
    def place(self) -> InLesson:
        return InLesson(self.lesson.subject, self.lesson.step + 1)

    @property
    def is_at_rest(self) -> bool:
        return self.loop.is_done and self.lesson.step == self.lesson.unit[-1]

    def actions(self) -> Actions:
        return {**super().actions(), "lesson-step": lambda step: self._turn_to(int(step))}

    def screen(self, say: Translator) -> Screen:
        """The first lesson belongs to no game."""
        title = Learn.basics() if self.lesson.subject == "basics" else None
        return super().screen(say)._replace(title=title)

    def frame(self, say: Translator) -> Frame:
        subject, step, _, title, unit, _ = self.lesson
        count = Learn.step(n=step - unit.start + 1, of=len(unit)) if unit[1:] else None
        onwards = Course.choose if self.lesson.is_last and subject == "basics" else Learn.next
        back = button(
            "second",
            "lesson-step",
            icon("previous"),
            value=str(step - 1),
            aria_label=say(Learn.back),
        )
        return Frame(title(), count, onwards, [leaving(say), back if step else None])

    def go_on(self) -> None:
        if not self.lesson.is_last:
            self._turn_to(self.lesson.step + 1)
        elif self.lesson.subject == "basics":
            self.app.dialog = Panel("games", partial(panels.other_games, self.app))
        else:
            arrive(self.app, InLesson("test"))

    def _turn_to(self, step: int) -> None:
        arrive(self.app, InLesson(self.lesson.subject, step + 1))


class Solving(Exercising):
    def __init__(self, app: App, puzzle: Puzzle) -> None:
        super().__init__(app, puzzle.loop)
        self.puzzle = puzzle

    @property
    def place(self) -> InLesson:
        return self.puzzle.place

    @property
    def is_at_rest(self) -> bool:
        return self.loop.is_done

    def screen(self, say: Translator) -> Screen:
        """The score bears on a puzzle. What a game shows in its place does not."""
        if bar.own_standing(say, self.app):
            return super().screen(say)
        standing = bar.standing(say, self.app, self.table.scores())
        return super().screen(say)._replace(standing=standing)

    def frame(self, say: Translator) -> Frame:
        puzzle = self.puzzle
        onwards = Bids.next if self.place.subject == "bidding" else Learn.next
        frame = Frame(puzzle.title, puzzle.subtitle, onwards, caveat=puzzle.caveat())
        if self.loop.is_done and (result := self._result_of_test()):
            again = button("second", "lesson", say(Course.again), value="test")
            return frame._replace(onwards=Course.coached, ways_out=again, result=result)
        if self.loop.is_done and self.place.subject == "puzzle":
            more = button("second", "lesson", say(Solve.more), value="puzzles")
            return frame._replace(onwards=Learn.finish, ways_out=more)
        return frame

    def go_on(self) -> None:
        subject, theme = self.place.subject, self.place.theme
        if self._result_of_test():
            start_coached_game(self.app)
        elif subject == "puzzle":
            self.leave()
        else:
            arrive(self.app, InLesson("drills" if subject == "principle" else subject, theme=theme))

    def _result_of_test(self) -> Message | None:
        """If this is a test's last question."""
        sitting = Puzzles(self.app).learning.sitting
        if self.place.subject != "test" or self.puzzle.id not in sitting.questions[QUESTIONS - 1 :]:
            return None
        right = sitting.answers.count(True)
        sentence = Course.passed if right >= TO_PASS else Course.not_passed
        return sentence(n=right, of=QUESTIONS, needed=TO_PASS)


class Searching(Detour):
    def __init__(self, app: App, place: InLesson) -> None:
        super().__init__(app)
        self._place = place

    @property
    def place(self) -> InLesson:
        return self._place

    def begin(self) -> None:
        """A written step needs no thought, so it opens within the tap."""
        setting = self._setting()
        with faults_told_to(self.app.tell_of_fault):
            if next(setting, 0) is None:
                self.app.tasks.start("play", setting)

    def screen(self, say: Translator) -> Screen:
        return Screen("learning", "waiting", [felt.bare(), searching(say)])

    def _setting(self) -> Task:
        try:
            yield from self._finding()
        except KernelFault as fault:
            tell_or_raise(fault)
            self.leave()

    def _finding(self) -> Task:
        app, (subject, step, theme, _) = self.app, self._place
        lessons = Lessons(app)
        puzzles = BiddingDrills(app) if subject == "bidding" else Puzzles(app)
        if subject == "drills" and app.tracker.backlog() and not puzzles.due():
            yield None
            yield from app.tracker.catching_up()
        if subject in ("basics", "course") and lessons.parts(subject):
            lesson = yield from lessons.lesson(subject, step - 1 if step else None)
            app.enter(Studying(app, lesson))
        elif subject != "course" and (puzzle := (yield from puzzles.setting(self._place))):
            app.enter(Solving(app, puzzle))
        else:
            self.leave()
            if subject == "drills":
                app.dialog = Panel("drills", partial(panels.no_drills, app, theme or ""))
            elif theme:
                app.dialog = Panel("principle", partial(panels.principle, app, theme))


def start_coached_game(app: App) -> None:
    deal, terms = partial(next_deal, app), Terms(is_coached=True)
    replace_game(app, Ask.new(), Ask.new_yes, deal, Course.coaching(), terms=terms)


def arrive(app: App, place: InLesson) -> None:
    """Raises BadInput."""
    if place.theme:
        Puzzles(app).principle(place.theme)
    if place.subject == "bidding" and not BiddingDrills(app).exist:
        raise BadInput(Bids.none())
    app.enter(Searching(app, place))
