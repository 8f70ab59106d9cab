"""A game that people played somewhere else, and what the coach finds in it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from followsuit.core.messages import Message
from followsuit.core.view import AnyView


class Sitting(NamedTuple):
    seat: int | None
    """The person's, if they were there. They made that seat's decisions, and no other's."""
    names: Mapping[int, str]
    """By seat, short enough for a sentence."""
    remarks: Mapping[int, tuple[Message, ...]]
    """By step, what is said in place of a grade, of each move that the coach cannot judge."""
    trusted: Callable[[AnyView], AnyView]
    """A view without whatever the coach would misread. With nothing to leave out, the same one."""
    screen: str
    """The game's own, to which a review leads back."""


class Fault(NamedTuple):
    step: int
    better: str
    loss: int
    is_blunder: bool
    theme: str


class Findings(NamedTuple):
    decisions: int
    faults: tuple[Fault, ...]
    """The costliest first."""
