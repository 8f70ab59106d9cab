"""How often a crew of Experts won on each trail, as `python build.py endless` measured it."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from ..endless import Trail

FILE = Path(__file__).with_suffix(".txt")


class Success(NamedTuple):
    won: int
    played: int

    @property
    def percent(self) -> int:
        return round(100 * self.won / self.played)


@cache
def success_on(trail: Trail, players: int) -> Success:
    table = FILE.read_text(encoding="ascii")
    result = table.partition(f"{trail.name.lower()} for {players}: won ")[2].partition(";")[0]
    return Success(*map(int, result.split(" of ")))
