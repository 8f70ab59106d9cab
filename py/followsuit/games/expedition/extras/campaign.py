"""The way through the missions: which comes next, and what each has cost."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, cast

from followsuit.core.options import parse_options
from followsuit.core.rules import Rules
from followsuit.core.state import State
from followsuit.presentation.extras import Actions, Extra, Parts, Sheet, Sight
from followsuit.presentation.nodes import Node, el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, unseen

from ..endless import is_daily, trail_of
from ..rules import Expedition
from ..texts import Journal
from .log import EMPTY_LOG, STORED_LOG, Log, Try


def _mission_of(state: State) -> int | None:
    """None in free play."""
    rules = state.rules
    return rules.mission if isinstance(rules, Expedition) and not rules.tasks else None


def _is_daily(state: State) -> bool:
    return is_daily(_mission_of(state) or 0, state.setup.deal)


class Campaign(Extra):
    items = (STORED_LOG,)
    own_options = ("mission", "tasks")

    @property
    def log(self) -> Log:
        return self.app.read(STORED_LOG) or EMPTY_LOG

    def actions(self) -> Actions:
        return {"chapter": self._play, "set-out": self._play}

    def parts(self) -> Parts:
        return {"standing": self._standing, "onwards": self._onwards}

    def screens(self) -> Mapping[str, Callable[[Translator], Sheet]]:
        return {"log": self._journey}

    def count(self, id: str, state: State) -> None:
        if (mission := _mission_of(state)) and not self.log.has(id):
            attempts = 1 + bool(state.current.board.direction)
            game = Try(bool(state.winners), attempts, mission)
            enter = self.log.noting if _is_daily(state) else self.log.after
            self.app.write(STORED_LOG, enter(id, game))

    def next_rules(self, rules: Rules[Any], last: State | None) -> Rules[Any]:
        """Free play goes on, and so does a mission that was left unfinished, but for the day's."""
        if last and not (_is_daily(last) or (last.over and _mission_of(last))):
            return self._placed(rules, last.rules)
        return self._placed(rules, Expedition(mission=self.log.upcoming))

    def _journey(self, say: Translator) -> Sheet:
        from .journey import Journey  # which start-up does not need

        game, log, daily = self.app.whole_game(), self.log, self.app.daily_rules()
        under_way = None if game.over or _is_daily(game) else _mission_of(game)
        journey = Journey(say, log, under_way or log.upcoming, is_under_way=bool(under_way))
        return Sheet(Journal.title, journey.drawn(cast(Expedition, daily).mission))

    def _standing(self, sight: Sight) -> Node:
        say, mission = sight.say, _mission_of(sight.game)
        label, value = (Journal.mission, mission) if mission else (Journal.free, "–")
        cell = el("span side", el("small", say(label)), el("b", str(value)))
        return button("scoreboard", "screen", cell, unseen(say(Journal.title)), value="log")

    def _onwards(self, sight: Sight) -> Node | None:
        if not (mission := _mission_of(sight.game)):
            return None
        words = Journal.next if sight.game.winners else Journal.retry
        if _is_daily(sight.game):
            words = Journal.resume
        elif trail_of(mission) is None and trail_of(self.log.upcoming) is not None:
            choose = sight.say(Journal.choose)
            return button("primary", "screen", choose, value="log", data_first=True)
        return button("primary", "again", sight.say(words), data_first=True)

    def _play(self, choice: str) -> None:
        """`choice` is an option, as in `mission=3`."""
        self.app.deal_with(lambda rules: self._placed(rules, parse_options(Expedition, choice)))

    def _placed(self, rules: Rules[Any], place: Rules[Any]) -> Rules[Any]:
        return replace(rules, **{name: getattr(place, name) for name in self.own_options})
