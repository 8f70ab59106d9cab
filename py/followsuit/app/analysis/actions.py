"""The ways into the analyser."""

from collections.abc import Callable

from followsuit.analysis.telling import position_in

from ..app import App
from ..review.modes import Reviewing
from .modes import Analysing, arrive
from .place import InAnalysis
from .session import Analysis, analyser_of


def _open(app: App, _: str) -> None:
    app.dialog = None
    arrive(app, InAnalysis())


def _from_review(app: App, _: str) -> None:
    if app.game.is_analysed and isinstance(mode := app.mode, Reviewing):
        position = position_in(analyser_of(app.name), mode.review.graded_state())
        app.enter(Analysing(app, Analysis(position), mode))


ACTIONS: dict[str, Callable[[App, str], None]] = {"analyse": _open, "analyse-move": _from_review}
