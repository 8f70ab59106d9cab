"""The log as a map: the forty missions along one route, and then the three trails."""

from collections.abc import Iterable, Iterator

from followsuit.core.messages import Message
from followsuit.presentation.nodes import Child, Node, el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, icon

from .. import wording
from ..endless import Trail, numbered_mission, trail_of
from ..missions import LOG
from ..rules import MOST_TASKS
from ..story import story_of
from ..texts import Journal
from . import scenery
from .log import Entry, Log
from .success import success_on
from .texts import Route

_IN_A_STAGE = len(LOG) // len(scenery.STAGES)
_BEHIND, _IN_SIGHT = 1, 4
"""Of a trail's missions."""


class Journey:
    def __init__(self, say: Translator, log: Log, here: int, is_under_way: bool) -> None:
        self._say, self._log, self._entries = say, log, log.entries()
        self._here, self._is_under_way = here, is_under_way

    def drawn(self, daily: int) -> Node:
        say = self._say
        camp = el("div camp", self._progress(), self._where(), self._today(daily))
        stages = [self._stage(place, land) for place, land in enumerate(scenery.STAGES)]
        beyond = el("div beyond", el("h3", say(Route.beyond)), el("p", say(Route.beyond_help)))
        chart = el("div missions", stages, beyond, map(self._trail, Trail))
        notes = Route.winnable(), Route.measured(n=success_on(Trail.EASY, 4).played)
        rest = el("p help", self._sentences(notes)), self._diary(), self._free_play()
        return el("div journey", camp, el("div route", chart, rest))

    def _progress(self) -> Node:
        won = [number for number, entry in self._entries.items() if entry.won]
        beyond = sum(number > len(LOG) for number in won)
        lines = [Route.progress(n=len(won) - beyond, of=len(LOG))]
        if beyond:
            lines.append(Route.beyond_count(n=beyond))
        return el("p", self._sentences(lines))

    def _where(self) -> Node:
        """It goes back to the mission if that is on the table, and does not deal it again."""
        words = self._words(Route.here(n=self._here), self._here)
        action = "leave" if self._is_under_way else "set-out"
        choice = f"mission={self._here}"
        return button("entry here", action, scenery.fox(), words, icon("play"), value=choice)

    def _today(self, number: int) -> Node:
        notes = self._sentences((*self._notes(number), Route.same_for_all()))
        words = el("span words", el("b", self._say(Route.today)), el("small", notes))
        is_won = self._is_won(number)
        sign = icon("done" if is_won else "play")
        return button(f"entry{' won' * is_won}", "daily", icon("daily"), words, sign)

    def _stage(self, place: int, land: scenery.Land) -> Node:
        first = 1 + place * _IN_A_STAGE
        numbers = range(first, first + _IN_A_STAGE)
        trodden = [self._is_won(number) for number in (max(1, first - 1), *numbers)]
        return el(
            f"section stage {land.kind}",
            el("h3", self._say(land.name)),
            scenery.stage(land, trodden),
            el("ol stones", map(self._stone, numbers)),
        )

    def _trail(self, trail: Trail) -> Node:
        say, land, missions = self._say, scenery.TRAILS[trail], trail.missions
        front = self._here if trail_of(self._here) is trail else self._log.first_unwon(missions)
        numbers = missions[max(0, missions.index(front) - _BEHIND) :][:_IN_SIGHT]
        three, four, five = (success_on(trail, players).percent for players in (3, 4, 5))
        picture = scenery.trail(land, [self._is_won(number) for number in (numbers[0], *numbers)])
        return el(
            f"section trail {land.kind}",
            el("h4", say(land.name)),
            el("p", say(Route.success(three=three, four=four, five=five))),
            el("div strip", picture, el("ol stones", map(self._stone, numbers))),
            el("p next", self._sentences((Route.next(n=front), *self._notes(front)))),
        )

    def _stone(self, number: int) -> Node:
        entry, is_here = self._entries.get(number, Entry()), number == self._here
        stone = button(
            f"stone{' won' * entry.won}",
            "chapter",
            el("span number", str(number)),
            scenery.fox() if is_here else None,
            icon("done") if entry.won else None,
            el("span tries", f"×{entry.attempts}") if entry.attempts else None,
            value=f"mission={number}",
            aria_current="step" if is_here else None,
            data_first=is_here,
            autofocus=is_here,
            aria_label=self._say(Route.mission(n=number)),
            title=self._sentences((story_of(number), *self._notes(number))),
        )
        return el("li", stone, key=str(number))

    def _diary(self) -> Node:
        """A finger cannot hover over a stone."""
        numbers = range(1, len(LOG) + 1)
        pages = [el("li", self._words(Route.mission(n=number), number)) for number in numbers]
        summary = el("summary", self._say(Route.diary(n=len(LOG))))
        return el("details diary", summary, el("ol", pages))

    def _free_play(self) -> Iterator[Child]:
        counts = map(str, range(1, MOST_TASKS + 1))
        free = [button("second", "chapter", n, value=f"tasks={n}", data_slot=n) for n in counts]
        yield el("h3", self._say(Journal.free))
        yield el("p help", self._say(Route.free_help))
        yield el("div numbers", free)

    def _words(self, heading: Message, number: int) -> Node:
        return el(
            "span words",
            el("b", f"{self._say(heading)} "),
            el("span", f"{self._say(story_of(number))} "),
            el("small", self._sentences(self._notes(number))),
        )

    def _notes(self, number: int) -> Iterator[Message]:
        yield from wording.terms(numbered_mission(number))
        if entry := self._entries.get(number):
            yield Route.attempts(n=entry.attempts)
        if self._is_won(number):
            yield Route.won()

    def _is_won(self, number: int) -> bool:
        return self._entries.get(number, Entry()).won

    def _sentences(self, messages: Iterable[Message]) -> str:
        return " ".join(map(self._say, messages))
