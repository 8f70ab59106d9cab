"""The ways into the analyser. Other buttons are sought here too, so it loads only on a press."""

from collections.abc import Callable

from ..app import App
from .place import InAnalysis


def _open(app: App, _: str) -> None:
    from .modes import arrive

    app.dialog = None
    arrive(app, InAnalysis())


def _from_review(app: App, _: str) -> None:
    from .modes import ask_about_the_move

    ask_about_the_move(app)


ACTIONS: dict[str, Callable[[App, str], None]] = {"analyse": _open, "analyse-move": _from_review}
