"""Review and practice. While either is open the person's own game waits, untouched."""

from followsuit.core.game import Game
from followsuit.core.state import State

from .director import Director, Stage
from .review import Review, replaying
from .sitting import Sitting
from .tasks import Task


class Study:
    def __init__(self, stage: Stage, game: Game) -> None:
        self._stage, self._game = stage, game
        self.is_open = False
        self.review: Review | None = None
        self.practice: Director | None = None

    def open(self, state: State, first: int, last: int) -> None:
        self.close()
        self.is_open = True
        self._stage.tasks.start("review", self._opening(state, first, last))

    def close(self) -> None:
        self._stage.tasks.stop("play", "coach", "review")
        self.is_open, self.review, self.practice = False, None, None

    def go_to(self, step: int) -> None:
        if self.review:
            self.review.go_to(step)
            self._stage.tasks.start("review", self.review.grading())

    def start_practice(self, watching: bool) -> None:
        if self.review:
            state = self.review.whole_decision()
            sitting = Sitting(self._game.table, state, len(state.past))
            sitting.watching = watching
            self.practice = Director(self._stage, self._game, sitting)
            self.practice.resume()

    def end_practice(self) -> None:
        self._stage.tasks.stop("play", "coach")
        self.practice = None

    def _opening(self, state: State, first: int, last: int) -> Task:
        self.review = yield from replaying(self._game, state, first, last)
        yield from self.review.grading()
