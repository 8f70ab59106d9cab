"""The person's way through a game's log of missions."""

from typing import NamedTuple

from followsuit.core.errors import BadInput, quoted

from ..texts import Problem
from .reading import Fields, count, field, typed


class Entry(NamedTuple):
    attempts: int = 0
    won: bool = False


class Log(NamedTuple):
    entries: dict[int, Entry]
    upcoming: int
    last_counted: str
    """The id of the latest game entered, so that no reload enters it again."""

    def entry(self, number: int) -> Entry:
        return self.entries.get(number, Entry())

    def after(self, id: str, number: int, attempts: int, won: bool, length: int) -> "Log":
        """A mission stays next until it is won. Then comes the first after it that is not."""
        before = self.entry(number)
        entries = self.entries | {number: Entry(before.attempts + attempts, before.won or won)}
        onwards = [(number + step) % length + 1 for step in range(length)]
        unwon = [each for each in onwards if not entries.get(each, Entry()).won]
        return Log(entries, (unwon or onwards)[0] if won else number, id)


EMPTY_LOG = Log({}, 1, "")


def read_log(length: int, fields: Fields) -> Log:
    def number(of: Fields, name: str) -> int:
        if not (found := count(of, name, most=length)):
            raise BadInput(Problem.field(name=quoted(name)))
        return found

    missions = [typed(each, dict, "missions") for each in field(fields, "missions", list)]
    entries = {
        number(each, "number"): Entry(count(each, "attempts"), field(each, "won", bool))
        for each in missions
    }
    return Log(entries, number(fields, "next"), field(fields, "counted", str))


def write_log(log: Log) -> Fields:
    missions = [{"number": n, **entry._asdict()} for n, entry in sorted(log.entries.items())]
    return {"missions": missions, "next": log.upcoming, "counted": log.last_counted}
