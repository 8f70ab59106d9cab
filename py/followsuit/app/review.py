"""Steps through moves already made, with every hand face up."""

from followsuit.core.game import Game, Thinking
from followsuit.core.state import State

from . import coach
from .coach import Grade
from .tasks import Task


class Review:
    def __init__(self, game: Game, states: list[State], first: int) -> None:
        """A step is the index of a move. `states` runs from before the first to after the last."""
        self.game, self.states = game, states
        self.steps = range(first, len(states) - 1)
        self.step = first
        self.grades: dict[int, Grade] = {}
        self.lines: dict[tuple[int, str], str] = {}
        """Each step in words, by language, kept because a round lists them all on every screen."""
        self.decisions = [
            step
            for step in self.steps
            if self.is_persons(step) and len(states[step].legal_moves()) > 1
        ]

    def is_persons(self, step: int) -> bool:
        return self.states[step].turn == self.game.table.person(self.states[step].current.board)

    @property
    def state(self) -> State:
        return self.states[self.step]

    def whole_decision(self) -> State:
        """The state in sight, or the start of the person's choice of several cards."""
        view = self.state.view(0)
        is_partway = self.game.table.scene(view).giving is not None
        return self.states[self.step - len(view.given) * is_partway]

    def move_at(self, step: int) -> str:
        return self.states[-1].moves[step]

    @property
    def is_graded(self) -> bool:
        return all(step in self.grades for step in self.decisions)

    def costliest(self) -> list[int]:
        faults = [
            step for step in self.decisions if step in self.grades and self.grades[step].better
        ]
        return sorted(faults, key=lambda step: -self.grades[step].loss)

    def go_to(self, step: int) -> None:
        self.step = max(self.steps[0], min(self.steps[-1], step))

    def grading(self) -> Task:
        """The step in sight first, then each of the person's decisions."""
        for step in (self.step, *self.decisions):
            if step not in self.grades:
                view = self.states[step].view(self.states[step].turn or 0)
                self.grades[step] = yield from coach.grade(self.game, view, self.move_at(step))
                yield None


def replaying(game: Game, state: State, first: int, last: int) -> Thinking[Review]:
    """A review of the moves from `first` up to `last`, which is never past what may be shown."""
    states = []
    for each in state.replayed():
        states.append(each)
        if len(each.moves) == last:
            break
        yield
    return Review(game, states, first)
