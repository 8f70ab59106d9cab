"""The one way in for a game's own screens. Each gets an address, and Back leaves it."""

from followsuit.core.errors import BadInput, quoted
from followsuit.core.messages import Message
from followsuit.presentation.nodes import el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button

from ..app import App
from ..detour import Detour
from ..mode import Screen
from ..texts import Problem, Study
from .place import OnScreen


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

    @property
    def place(self) -> OnScreen:
        return OnScreen(self._name)

    def begin(self) -> None:
        for extra in self.app.extras:
            extra.entering(self._name)

    def report(self, status: Message) -> None:
        self._status = status

    def screen(self, say: Translator) -> Screen:
        heading, content = self._draw(say)
        status = el("p status", say(self._status) if self._status else "", role="status")
        page = el("div body", el("h2", say(heading)), content)
        main = el(f"main reading {self._name}-screen", status, page, tabindex="0")
        leave = el("footer practice", button("primary", "leave", say(Study.leave)))
        return Screen("reading", "turn", [main, leave])


def show(app: App, name: str) -> None:
    app.dialog = None
    app.enter(Reading(app, name))


def arrive(app: App, place: OnScreen) -> None:
    app.enter(Reading(app, place.name))
