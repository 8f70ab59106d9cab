"""What the app does for a game's extras. A feature is imported when an extra first asks for it."""

from collections.abc import Callable, Collection, Iterable
from datetime import date
from typing import Any, TypeVar

from followsuit.core.items import Item
from followsuit.core.messages import Language, Message
from followsuit.core.record import write_record
from followsuit.core.rules import Rules
from followsuit.core.state import State
from followsuit.core.thinking import Thinking
from followsuit.core.view import AnyView
from followsuit.players.kernel.faults import unless_faulty
from followsuit.presentation.extras import Line, Sheet, sitting_of
from followsuit.presentation.scene import Note
from followsuit.presentation.sitting import Findings, Sitting
from followsuit.presentation.translator import Translator

from ..app import App
from ..dialogs import Panel
from ..play import coach
from ..storage.drills import Drill, Drills
from ..storage.saves import Terms
from ..texts import Ask
from .replacing import replace_game

T = TypeVar("T")


class AppServices:
    def __init__(self, app: App) -> None:
        self._app = app

    @property
    def language(self) -> Language:
        return self._app.language

    @property
    def is_at_the_table(self) -> bool:
        return bool(self._app.mode.loop) and not self._app.dialog

    def today(self) -> date:
        return self._app.host.today()

    def daily_rules(self) -> Rules[Any]:
        return self._app.dealing.daily().rules

    def view_in_sight(self) -> AnyView:
        return self._app.mode.view()

    def whole_game(self) -> State:
        return self._app.mode.whole_game

    def game_in_sight(self) -> State:
        return self._app.mode.game_in_sight

    def round_in_sight(self) -> int:
        return self._app.mode.round_in_sight

    def house_rules(self) -> Rules[Any]:
        return self._app.profile.house_rules()

    def say(self, note: Note) -> None:
        self._app.mode.table.note = note

    def report(self, status: Message, is_error: bool = False) -> None:
        self._app.report(status, is_error)

    def open_panel(self, name: str, draw: Callable[[Translator], Sheet]) -> None:
        self._app.dialog = Panel(name, draw)

    def ask_for_a_file(self) -> None:
        from ..sharing.records import ask_for_one

        ask_for_one(self._app)

    def show_screen(self, name: str) -> None:
        from ..screens.modes import show

        show(self._app, name)

    def work(self, thinking: Thinking[None]) -> None:
        self._app.tasks.start("file", thinking)

    def finish_round(self, line: Line, why: Message) -> None:
        self._app.dialog = None
        if loop := self._app.mode.loop:
            loop.finish_round(line, why)

    def start_game(self, state: State, seat: int = 0) -> None:
        replace_game(self._app, Ask.new(), Ask.open_yes, lambda: state, terms=Terms(seat=seat))

    def deal_with(self, change: Callable[[Rules[Any]], Rules[Any]]) -> None:
        dealing = self._app.dealing
        rules = change(dealing.next_rules(self._app.current.own_state))
        replace_game(self._app, Ask.new(), Ask.new_yes, lambda: dealing.dealt(rules))

    def open_review(self, state: State, seat: int = 0, step: int | None = None) -> None:
        from ..review.modes import open_review

        open_review(self._app, state, seat, move=None if step is None else step + 1)

    def findings(self, state: State, seat: int, sitting: Sitting) -> Thinking[Findings | None]:
        from ..review.findings import findings

        return findings(self._app.game, state, seat, sitting)

    def drill(self, mistakes: Iterable[tuple[State, str]]) -> None:
        store, item, today = self._app.store, self._app.profile.drills, str(self.today())
        drills = [Drill(write_record(state), theme, today) for state, theme in mistakes]
        store.write(item, (store.read(item) or Drills()).with_new(drills))

    def is_mistake(self, before: State, move: str) -> Thinking[bool | None]:
        game = self._app.game.at(sitting_of(self._app.extras, before))
        view = before.view_on_turn()
        grade = yield from unless_faulty(coach.grade(game, view, move))
        if grade is None or (yield from coach.is_in_doubt(game, view, move, grade)):
            return None
        return grade.is_fault

    def hurried_in(self, state: State) -> Collection[int]:
        from ..review.modes import hurried_in

        return hurried_in(self._app, state)

    def export(self, name: str, text: str) -> None:
        from ..sharing.export import export

        export(self._app, name, text)

    def read(self, item: Item[T]) -> T | None:
        return self._app.store.read(item)

    def write(self, item: Item[T], value: T) -> None:
        self._app.store.write(item, value)
