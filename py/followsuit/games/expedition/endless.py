"""The missions beyond the log. Each is drawn from its number, as a deal's cards are.

Records and links hold only that number, so nothing here may change. A test pins it.
"""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache

from followsuit.core.shuffle import Pcg32

from .missions import LOG, NEVER, Goal, Mission

LAST_MISSION = 999_999


class Trail(IntEnum):
    """A difficulty. The numbers beyond the log go to each in turn."""

    EASY = 0
    MODERATE = 1
    HARD = 2

    @property
    def missions(self) -> range:
        return range(len(LOG) + 1 + self, LAST_MISSION + 1, len(Trail))


_LOADS = {Trail.EASY: range(-200, -60), Trail.MODERATE: range(5, 65), Trail.HARD: range(160, 260)}
_WEIGHTS = {
    "a number": 5,
    "a number, a task": 4,
    "an arrow": 16,
    "deadline 4": -157,
    "deadline 4, a task": 103,
    "deadline 6": -154,
    "deadline 6, a task": 60,
    "every_star": -109,
    "every_star, a task": 36,
    "everyone": -108,
    "everyone, a task": 23,
    "last": -14,
    "last, a task": 6,
    "late signals": 1,
    "no signals": 19,
    "no_stars": -109,
    "no_stars, a task": 36,
    "no_trick": -101,
    "no_trick, a task": 0,
    "none": -174,
    "none, a task": 31,
    "ones 1": -81,
    "ones 1, a task": 44,
    "ones 2": 104,
    "ones 2, a task": 6,
    "relay": -110,
    "relay, a task": 37,
    "unmarked": 13,
}
"""As `python build.py endless --fit` gave them. Each 100 multiplies the odds of failure by e."""

_GOALS = (
    *((Goal.NONE, 0, 9),) * 3,
    (Goal.NO_TRICK, 0, 1),  # a second task would go to the seat that must take no trick
    (Goal.ONES, 1, 6),
    (Goal.ONES, 2, 3),
    (Goal.EVERY_STAR, 0, 8),
    (Goal.EVERYONE, 0, 8),
    (Goal.NO_STARS, 0, 6),
    (Goal.RELAY, 0, 8),
    (Goal.DEADLINE, 4, 4),
    (Goal.DEADLINE, 6, 6),
)
"""Each with its amount and its most tasks. With more, few deals for five can be proved."""
_SIGNALS = (*((0, False),) * 4, (2, False), (3, False), (NEVER, False), (0, True))
_TWISTS = (2, 3)
"""Each is a sentence at the top of the table, which has room for three."""
_DRAWS_OF_A_GOAL = 24
"""With one, the goals that most often suit a trail would crowd out the others."""
_DAILY_STAGES = range(320, 3320)
_DAILY_CHOICES = 30
_DATES = range(2000_01_01, 3000_01_01)


def trail_of(number: int) -> Trail | None:
    """None for a mission of the log."""
    return Trail((number - len(LOG) - 1) % len(Trail)) if number > len(LOG) else None


@lru_cache(maxsize=64)
def numbered_mission(number: int) -> Mission:
    if (trail := trail_of(number)) is None:
        return LOG[number - 1]
    drawn = mixes(Pcg32(number), _DRAWS_OF_A_GOAL)
    return next(mix for mix in drawn if _load(mix) in _LOADS[trail])


def daily_missions(deal: int) -> Iterator[int]:
    """The day's mission is the first of these that can be won on the day's deal."""
    random = Pcg32(deal)
    for _ in range(_DAILY_CHOICES):
        yield Trail.MODERATE.missions[random.choice(_DAILY_STAGES)]


def is_daily(number: int, deal: int) -> bool:
    return deal in _DATES and number in daily_missions(deal)


def mixes(random: Pcg32, draws: int = 1) -> Iterator[Mission]:
    """Of every difficulty, without end. A goal is kept for so many draws."""
    while True:
        goal, amount, most_tasks = random.choice(_GOALS)
        for _ in range(draws):
            tasks = 1 + random.below(most_tasks)
            numbers = random.choice((0, 0, 0, 1, 2, 3))
            arrows = random.choice((0, 0, 0, 0, 2, 3))
            last = not random.below(4)
            signals_from, unmarked = random.choice(_SIGNALS)
            twists = sum(map(bool, (numbers, arrows, last, goal, signals_from, unmarked)))
            every_mark_matters = numbers + arrows + last < tasks
            if twists in _TWISTS and every_mark_matters:
                yield Mission(tasks, numbers, arrows, last, goal, amount, signals_from, unmarked)


def traits_of(mix: Mission) -> dict[str, int]:
    """What makes it hard, and how much it has of each."""
    goal = f"{mix.goal.name.lower()} {mix.amount or ''}".strip()
    return {
        goal: 1,
        f"{goal}, a task": mix.tasks - 1,
        "a number": mix.numbers,
        "a number, a task": mix.numbers * mix.tasks,
        "an arrow": max(0, mix.arrows - 1),
        "last": mix.last,
        "last, a task": mix.last * mix.tasks,
        "late signals": mix.signals_from in (2, 3),
        "no signals": mix.signals_from == NEVER,
        "unmarked": mix.unmarked,
    }


def _load(mix: Mission) -> int:
    return sum(_WEIGHTS[trait] * amount for trait, amount in traits_of(mix).items())
