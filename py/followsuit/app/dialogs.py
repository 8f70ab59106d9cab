"""The dialog that is open. Each kind draws itself, and may have actions of its own."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from followsuit.core.messages import Message
from followsuit.presentation.extras import Actions, Sheet
from followsuit.presentation.nodes import el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, radios


class Dialog(ABC):
    name: str
    """For the style sheets."""
    is_closable = True
    status: Message | None = None
    """What came of the latest action in it."""
    is_error = False

    @abstractmethod
    def sheet(self, say: Translator) -> Sheet: ...

    def actions(self) -> Actions:
        return {}


class Panel(Dialog):
    """It shows the app as it stands: settings, statistics, the score sheet."""

    def __init__(
        self, name: str, draw: Callable[[Translator], Sheet], actions: Actions | None = None
    ) -> None:
        self.name, self._draw, self._actions = name, draw, actions or {}

    def sheet(self, say: Translator) -> Sheet:
        return self._draw(say)

    def actions(self) -> Actions:
        return self._actions


class Choice(NamedTuple):
    name: str
    label: Message
    options: dict[str, Message]
    """The first is the default."""


class Question(Dialog):
    name, is_closable = "question", False

    def __init__(
        self,
        title: Message,
        lines: tuple[Message, ...],
        yes: Message,
        no: Message,
        then: Callable[..., None],
        choices: tuple[Choice, ...] = (),
    ) -> None:
        """`then` is given what was chosen, by the name of each choice."""
        self.title, self.lines, self.choices = title, lines, choices
        self._yes, self._no, self._then = yes, no, then
        self.chosen = {each.name: next(iter(each.options)) for each in choices}

    def sheet(self, say: Translator) -> Sheet:
        fields = [
            radios(name, say(label), {v: say(w) for v, w in options.items()}, self.chosen[name])
            for name, label, options in self.choices
        ]
        no = button("second", "close", say(self._no), autofocus=True)
        buttons = el("div buttons", no, button("primary", "confirm", say(self._yes)))
        return Sheet(self.title, [[el("p", say(line)) for line in self.lines], fields, buttons])

    def actions(self) -> Actions:
        return {name: partial(self.chosen.__setitem__, name) for name in self.chosen}

    def confirm(self) -> None:
        self._then(**self.chosen)
