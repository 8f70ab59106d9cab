"""The one way in for a game's own screens. Each gets an address, and Back leaves it."""

from itertools import count

from followsuit.core.errors import BadInput, quoted
from followsuit.core.messages import Message
from followsuit.presentation.nodes import el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button

from ..app import App
from ..detour import Detour
from ..mode import Mode, Screen
from ..texts import Problem, Study
from .place import OnScreen

_VISITS = count()


class Reading(Detour):
    hears_keys = False

    def __init__(self, app: App, name: str) -> None:
        """Raises BadInput."""
        super().__init__(app)
        screens = {name: draw for extra in app.extras for name, draw in extra.screens().items()}
        if name not in screens:
            raise BadInput(Problem.no_such_screen(name=quoted(name)))
        self._name, self._draw = name, screens[name]
        self._status: Message | None = None
        self._key = f"reading {next(_VISITS)}"
        """A screen that is shown anew starts at its top."""

    @property
    def place(self) -> OnScreen:
        return OnScreen(self._name)

    def begin(self) -> None:
        self._status = None
        for extra in self.app.extras:
            extra.entering(self._name)

    def report(self, status: Message) -> None:
        self._status = status

    def screen(self, say: Translator) -> Screen:
        heading, content = self._draw(say)
        status = el("p status", say(self._status) if self._status else "", role="status")
        page = el("div body", el("h2", say(heading)), content)
        main = el(f"main reading {self._name}-screen", status, page, key=self._key, tabindex="0")
        leave = el("footer practice", button("primary", "leave", say(Study.leave)))
        return Screen("reading", "turn", [main, leave])


def screen_named(app: App, name: str) -> Mode:
    """The one that is in sight or waiting, if it is."""
    waiting = (mode for mode in app.mode.and_those_behind() if mode.place == OnScreen(name))
    return next(waiting, None) or Reading(app, name)


def show(app: App, name: str) -> None:
    app.dialog = None
    app.enter(Reading(app, name))


def arrive(app: App, place: OnScreen) -> None:
    app.enter(Reading(app, place.name))
