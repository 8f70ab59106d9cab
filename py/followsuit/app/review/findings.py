"""What a review would find, with no review in sight."""

from followsuit.core.state import State
from followsuit.core.thinking import Thinking
from followsuit.game import Game
from followsuit.presentation.sitting import Fault, Findings, Sitting

from .steps import replaying


def findings(game: Game, state: State, seat: int, sitting: Sitting) -> Thinking[Findings | None]:
    review = yield from replaying(game, state, None, seat, sitting)
    review.go_to(review.steps[-1], is_after=True)  # since the move in sight is graded too
    for _ in review.grading():
        yield
    if review.ungraded:
        return None
    grades = ((step, review.grades[step]) for step in review.costliest())
    faults = tuple(
        Fault(step, grade.comment.explainer.best, grade.loss, grade.is_blunder, grade.theme)
        for step, grade in grades
    )
    return Findings(len(review.decisions), faults)
