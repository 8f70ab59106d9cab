"""What each mission asks. A mission's number is part of links and records, so it never changes."""

from enum import IntEnum
from typing import NamedTuple

NEVER = 15
"""A trick that no round reaches."""


class Goal(IntEnum):
    """What must hold besides the tasks."""

    NONE = 0
    NO_TRICK = 1
    """The seat on the captain's left takes no trick."""
    ONES = 2
    """So many tricks are won with a 1."""
    EVERY_STAR = 3
    """Each star wins a trick."""
    EVERYONE = 4
    """Each seat takes a trick."""
    NO_STARS = 5
    """No trick is won with a star."""
    RELAY = 6
    """No seat takes two tricks running."""
    DEADLINE = 7
    """The tasks are done within so many tricks."""


class Mission(NamedTuple):
    """Marks go to the tasks in the order drawn: numbers, then arrows, and "last" to the last."""

    tasks: int
    numbers: int = 0
    arrows: int = 0
    last: bool = False
    goal: Goal = Goal.NONE
    amount: int = 0
    signals_from: int = 0
    unmarked: bool = False
    """A signal does not say whether its card is highest, lowest or alone."""


LOG = (
    *(
        Mission(1 + n % 4, n % 3 * (n % 4 > 1), 0, n % 8 == 7, Goal(n % 8), 1 + n % 8 // 7 * 5)
        for n in range(40)
    ),
)
