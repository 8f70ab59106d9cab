"""The person's way through the log of missions."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from followsuit.core.errors import BadInput, NotKnown, quoted
from followsuit.core.items import Fields, Item, count, field, typed
from followsuit.core.texts import Refuse

from ..endless import LAST_MISSION, Trail, trail_of
from ..missions import LOG
from ..texts import Journal


class Entry(NamedTuple):
    attempts: int = 0
    won: bool = False


class Try(NamedTuple):
    """One finished game. With a distress call it is two attempts."""

    won: bool
    attempts: int
    mission: int


class Log(NamedTuple):
    games: dict[str, Try]
    """By the game's id."""
    upcoming: int
    earlier: dict[int, Entry]
    """By mission, the totals of version 1, which did not keep its games."""
    counted: frozenset[str]
    """The ids of those games that are known to be in `earlier`."""

    def entries(self) -> dict[int, Entry]:
        entries = dict(self.earlier)
        for game in self.games.values():
            before = entries.get(game.mission, Entry())
            entries[game.mission] = Entry(before.attempts + game.attempts, before.won or game.won)
        return entries

    def entry(self, number: int) -> Entry:
        return self.entries().get(number, Entry())

    def has(self, id: str) -> bool:
        return id in self.games or id in self.counted

    def after(self, id: str, game: Try) -> "Log":
        """A mission stays next until it is won."""
        log = self.noting(id, game)._replace(upcoming=game.mission)
        return log._moved_on() if game.won else log

    def noting(self, id: str, game: Try) -> "Log":
        """Without moving from where the person is."""
        return self._replace(games=self.games | {id: game})

    def first_unwon(self, *numbers: Iterable[int]) -> int:
        entries = self.entries()
        unwon = (each for each in chain(*numbers) if not entries.get(each, Entry()).won)
        return next(unwon, 1)

    def united(self, other: "Log") -> "Log":
        """The log that is further on says what is next, unless the other has won that."""
        counted = self.counted | other.counted
        ahead = max(self, other, key=Log._progress)
        log = Log(
            _united_games(self.games, other.games, counted),
            ahead.upcoming,
            _united_totals(self.earlier, other.earlier),
            counted,
        )
        is_overtaken = log.entry(log.upcoming).won and not ahead.entry(log.upcoming).won
        return log._moved_on() if is_overtaken else log

    def _progress(self) -> tuple[int, int, int]:
        entries = self.entries().values()
        won = [entry for entry in entries if entry.won]
        return len(won), sum(entry.attempts for entry in entries), self.upcoming

    def _moved_on(self) -> "Log":
        """To the first mission after this that is not won, on its own trail or in the log."""
        if (trail := trail_of(self.upcoming)) is None:
            onwards = ((self.upcoming + step) % len(LOG) + 1 for step in range(len(LOG)))
            return self._replace(upcoming=self.first_unwon(onwards, Trail.EASY.missions))
        ahead = trail.missions[trail.missions.index(self.upcoming) :]
        return self._replace(upcoming=self.first_unwon(ahead, trail.missions))


EMPTY_LOG = Log({}, 1, {}, frozenset())


def _united_games(
    own: dict[str, Try], other: dict[str, Try], counted: frozenset[str]
) -> dict[str, Try]:
    """A game that was finished on both devices counts once, as a win if either won it."""
    games = sorted((*own.items(), *other.items()))
    return {id: game for id, game in games if id not in counted}


def _united_totals(own: dict[int, Entry], other: dict[int, Entry]) -> dict[int, Entry]:
    """They may be totals of the same games, so the greater holds."""
    totals = dict(own)
    for number, theirs in other.items():
        ours = own.get(number, Entry())
        totals[number] = Entry(max(ours.attempts, theirs.attempts), ours.won or theirs.won)
    return totals


def _mission(fields: Fields, name: str) -> int:
    if not (number := count(fields, name)):
        raise BadInput(Refuse.field(name=quoted(name)))
    if number > LAST_MISSION:
        raise NotKnown(Refuse.field(name=quoted(name)))
    return number


def _read_try(fields: Fields) -> Try:
    return Try(field(fields, "won", bool), count(fields, "attempts"), _mission(fields, "mission"))


def _read(fields: Fields) -> Log:
    games = {
        id: _read_try(typed(each, dict, "games"))
        for id, each in field(fields, "games", dict).items()
    }
    missions = [typed(each, dict, "missions") for each in field(fields, "missions", list)]
    earlier = {
        _mission(each, "number"): Entry(count(each, "attempts"), field(each, "won", bool))
        for each in missions
    }
    counted = frozenset(typed(id, str, "counted") for id in field(fields, "counted", list))
    return Log(games, _mission(fields, "next"), earlier, counted)


def _write(log: Log) -> Fields:
    return {
        "games": {id: game._asdict() for id, game in log.games.items()},
        "next": log.upcoming,
        "missions": [{"number": n, **entry._asdict()} for n, entry in sorted(log.earlier.items())],
        "counted": sorted(log.counted),
    }


def _upgraded(fields: Fields) -> Fields:
    return fields | {"games": {}, "counted": [field(fields, "counted", str)]}


STORED_LOG = Item("expedition:log", Journal.stored(), _read, _write, Log.united, _upgraded)
