"""The way into a game's own screen."""

from collections.abc import Callable

from ..app import App
from .modes import show

ACTIONS: dict[str, Callable[[App, str], None]] = {"screen": show}
