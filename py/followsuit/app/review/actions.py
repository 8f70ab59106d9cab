"""The ways into a review."""

from collections.abc import Callable
from functools import partial

from followsuit.core.record import write_record

from ..app import App
from ..storage.played import state_of
from .modes import Replaying, open_review
from .place import InReview


def _review(app: App, index: str) -> None:
    """One finished round by its place in the game, or all of them."""
    state = app.current.state.finished_rounds()
    if state.past:
        round = state.past[int(index)].number if index else None
        open_review(app, state, app.current.terms.seat, round)


def _review_past(app: App, id: str) -> None:
    for finished in app.store.read(app.profile.history) or ():
        if finished.id == id:
            open_review(app, state_of(app.name, finished.record), finished.seat)


def _at_a_move(app: App, step: str, practice: str | None = None) -> None:
    """Of a finished round at the table in sight."""
    state, move = app.mode.game_in_sight.finished_rounds(), int(step) + 1
    if round := next((each for each in state.past if move <= each.moves_made), None):
        place = InReview(write_record(state), round.number, move, practice, seat=app.mode.seat)
        app.enter(Replaying(app, None, state, place))
        app.dialog = None


ACTIONS: dict[str, Callable[[App, str], None]] = {
    "review": _review,
    "review-past": _review_past,
    "see-move": _at_a_move,
    "retry-move": partial(_at_a_move, practice=""),
}
