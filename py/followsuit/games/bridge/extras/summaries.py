"""What is kept of an evening's boards: who the person was, and all that took time to work out."""

from collections.abc import Mapping
from datetime import date
from itertools import product
from typing import NamedTuple, TypeVar

from followsuit.core.cards import CARDS
from followsuit.core.errors import BadInput, quoted
from followsuit.core.items import Fields, Item, choice, count, entries, field
from followsuit.core.texts import Refuse
from followsuit.presentation.extras import Services

from ..auction import CALLS, STRAINS
from ..texts import File
from .stored import NO_SEAT, by_key, time_after

SCREEN = "boards"
ANSWERS_KEPT, SOLVED_KEPT, GRADED_KEPT = 20, 150, 100

_CONTRACTS = [*product(range(4), STRAINS)]


class Player(NamedTuple):
    """With no name and no seat, the person did not play."""

    name: str = ""
    """Or a pair's names or number."""
    seat: int = NO_SEAT
    """For a pair, the one that they take as North and South. Otherwise it is the next."""
    room: str = ""
    is_pair: bool = False
    side: int = NO_SEAT
    """Where a pair's number is shared with one in the other direction."""


class Answer(NamedTuple):
    time: int
    player: Player


class Solved(NamedTuple):
    time: int
    tricks: str
    """A hexadecimal digit for each strain, from clubs, of each declarer, from South."""

    @classmethod
    def of(cls, time: int, table: Mapping[tuple[int, str], int]) -> "Solved":
        return cls(time, "".join(f"{table[contract]:x}" for contract in _CONTRACTS))

    @property
    def table(self) -> dict[tuple[int, str], int]:
        return {each: int(digit, 16) for each, digit in zip(_CONTRACTS, self.tricks, strict=True)}


class Costly(NamedTuple):
    """One of the coach's faults, and what it cost with open hands."""

    step: int
    better: str
    loss: int
    is_blunder: bool
    theme: str
    tricks: int
    imps: int

    @property
    def weight(self) -> tuple[int, int, int]:
        return self.imps, self.tricks, self.loss


class Graded(NamedTuple):
    time: int
    decisions: int
    mistakes: int
    faults: tuple[Costly, ...]
    """The costliest few."""


_Fact = TypeVar("_Fact", Answer, Solved, Graded)


class Summaries(NamedTuple):
    """Each has the oldest first."""

    answers: dict[str, Answer]
    """By the file's mark."""
    solved: dict[str, Solved]
    """By the deal's mark."""
    graded: dict[str, Graded]
    """By a checksum of the deal, the seat, the moves and the convention card."""

    def next_time(self, today: date) -> int:
        times = [each.time for each in self.answers.values()]
        times += [each.time for each in self.solved.values()]
        return time_after(times + [each.time for each in self.graded.values()], today)

    def united(self, other: "Summaries") -> "Summaries":
        return Summaries(
            _latest(self.answers, other.answers, ANSWERS_KEPT),
            _latest(self.solved, other.solved, SOLVED_KEPT),
            _latest(self.graded, other.graded, GRADED_KEPT),
        )


def _latest(own: dict[str, _Fact], other: dict[str, _Fact], kept: int) -> dict[str, _Fact]:
    both = own | {key: max(fact, own.get(key, fact)) for key, fact in other.items()}
    return {key: both[key] for key in sorted(both, key=lambda key: (both[key].time, key))[-kept:]}


def _read_answer(fields: Fields) -> Answer:
    is_pair = field(fields, "is_pair", bool)
    player = Player(
        field(fields, "name", str),
        choice(fields, "seat", (0, 2) if is_pair else range(NO_SEAT, 4)),
        field(fields, "room", str),
        is_pair,
        choice(fields, "side", range(NO_SEAT, 2)),
    )
    return Answer(count(fields, "time"), player)


def _read_solved(fields: Fields) -> Solved:
    tricks = field(fields, "tricks", str)
    if len(tricks) != len(_CONTRACTS) or tricks.strip("0123456789abcd"):
        raise BadInput(Refuse.field(name=quoted("tricks")))
    return Solved(count(fields, "time"), tricks)


def _read_graded(fields: Fields) -> Graded:
    time, decisions, mistakes = (count(fields, name) for name in ("time", "decisions", "mistakes"))
    return Graded(time, decisions, mistakes, (*map(_read_fault, entries(fields, "faults", str)),))


def _read_fault(text: str) -> Costly:
    try:
        better, theme, *figures = text.split(",")
        step, loss, is_blunder, tricks, imps = map(int, figures)
    except ValueError:
        better = ""
    if better not in CARDS and better not in CALLS:
        raise BadInput(Refuse.field(name=quoted("faults")))
    return Costly(step, better, loss, bool(is_blunder), theme, tricks, imps)


def _write_fault(fault: Costly) -> str:
    figures = (fault.step, fault.loss, int(fault.is_blunder), fault.tricks, fault.imps)
    return ",".join((fault.better, fault.theme, *map(str, figures)))


def _read(fields: Fields) -> Summaries:
    return Summaries(
        {key: _read_answer(each) for key, each in by_key(fields, "answers").items()},
        {key: _read_solved(each) for key, each in by_key(fields, "solved").items()},
        {key: _read_graded(each) for key, each in by_key(fields, "graded").items()},
    )


def _write(kept: Summaries) -> Fields:
    return {
        "answers": {key: {"time": at, **who._asdict()} for key, (at, who) in kept.answers.items()},
        "solved": {key: each._asdict() for key, each in kept.solved.items()},
        "graded": {
            key: each._asdict() | {"faults": [*map(_write_fault, each.faults)]}
            for key, each in kept.graded.items()
        },
    }


SUMMARIES = Item("bridge:evenings", File.stored_summaries(), _read, _write, Summaries.united)


def summaries(app: Services) -> Summaries:
    return app.read(SUMMARIES) or Summaries({}, {}, {})
