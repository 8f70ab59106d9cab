"""Deals read from another program's file, for the person to pick from."""

from typing import Protocol

from followsuit.core.errors import BadInput
from followsuit.core.game import Exchange, Imported
from followsuit.core.text import Message

from .dialogs import Dialog, Panel
from .director import Stage
from .tasks import Task
from .texts import Backup


class Counter(Stage, Protocol):
    dialog: Dialog | None


class Imports:
    def __init__(self, counter: Counter) -> None:
        self._counter = counter
        self.deals: list[Imported] = []
        self.problems: list[Message] = []
        self.place = 0

    @property
    def chosen(self) -> Imported:
        return self.deals[self.place]

    def open(self, exchange: Exchange, data: bytes) -> None:
        self._counter.dialog = Panel("record", status=Backup.checking())
        self._counter.tasks.start("file", self._reading(exchange, data))

    def choose(self, place: int) -> None:
        self.place = max(0, min(len(self.deals) - 1, place))

    def _reading(self, exchange: Exchange, data: bytes) -> Task:
        try:
            self.deals, self.problems = yield from exchange.read(data)
        except BadInput as error:
            self._counter.dialog = Panel("record", status=error.reason, is_error=True)
        else:
            self.place, self._counter.dialog = 0, Panel("boards")
