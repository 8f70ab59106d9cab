"""All that is stored for one game."""

from datetime import date
from functools import partial
from typing import Any

from followsuit import games
from followsuit.core.options import options_text, parse_options
from followsuit.core.record import write_record
from followsuit.core.rules import Rules

from ..texts import Stored
from .reading import field
from .saves import GAMES_KEPT, Finished, Save, read_history, read_save, write_history, write_save
from .shelf import Item, Shelf
from .stats import NO_STATS, Stats, read_stats, write_stats


class Profile:
    def __init__(self, shelf: Shelf, name: str) -> None:
        self._shelf, self._game = shelf, games.load(name)
        title = self._game.table.title()
        self.save = Item(
            f"{name}:game", Stored.game(game=title), partial(read_save, name), write_save
        )
        self.stats = Item(f"{name}:stats", Stored.stats(game=title), read_stats, write_stats)
        self.history = Item(
            f"{name}:history", Stored.history(game=title), read_history, write_history
        )
        self.rules: Item[Rules[Any]] = Item(
            f"{name}:rules",
            Stored.rules(game=title),
            lambda fields: parse_options(self._game.rules, field(fields, "options", str)),
            lambda rules: {"options": options_text(rules)},
        )

    def items(self) -> list[Item[Any]]:
        return [self.save, self.stats, self.history, self.rules]

    def house_rules(self) -> Rules[Any]:
        return self._shelf.read(self.rules) or self._game.rules()

    def statistics(self) -> Stats:
        return self._shelf.read(self.stats) or NO_STATS

    def count(self, save: Save, today: date) -> None:
        """Enters a finished game. Each step checks the id, so it is safe to repeat or resume."""
        state, stats = save.state, self.statistics()
        if not state.over or save.id in stats.counted:
            return
        won, history = 0 in state.winners, self._shelf.read(self.history) or ()
        # The statistics go first: if storage is nearly full, they matter more.
        margin = state.rules.margin(state.scores)
        self._shelf.write(self.stats, stats.after(save.id, save.level, won, margin))
        if all(finished.id != save.id for finished in history):
            score = " : ".join(str(state.scores[side[0]]) for side in state.rules.sides)
            record = write_record(state)
            entry = Finished(save.id, str(today), save.level, state.setup.deal, won, score, record)
            self._shelf.write(self.history, (*history, entry)[-GAMES_KEPT:])
