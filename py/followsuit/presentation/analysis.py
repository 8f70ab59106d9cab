"""What a game gives the page so that a person can enter a position and ask the coach about it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from followsuit.core.messages import Message
from followsuit.core.rules import Rules
from followsuit.core.state import State
from followsuit.core.view import AnyView

from .nodes import Child
from .translator import Translator

P = TypeVar("P")
"""A position as it was entered: an immutable value, which may be unfinished or impossible."""

EDIT = "edit"
"""The action of an editor's buttons, and the first word in the names of its fields."""


class Decision(NamedTuple):
    view: AnyView
    made: str | None = None
    """The move entered for it, if the position has gone on since."""


class Reading(NamedTuple):
    """What a position comes to."""

    problem: Message | None = None
    decision: Decision | None = None
    """The asker's latest."""
    playable: AnyView | None = None
    """What the asker knows, if the round can be played on from here."""


class Variant(NamedTuple, Generic[P]):
    position: P
    """It has a decision."""
    is_current: bool


class Comparison(NamedTuple, Generic[P]):
    """A table of positions that differ from the one asked about in one respect."""

    title: Message
    columns: tuple[Message, ...]
    """The first stands over the rows' names."""
    rows: tuple[tuple[Message, tuple[Variant[P], ...]], ...]


class Analyser(ABC, Generic[P]):
    keys: ClassVar[tuple[str, ...]]
    """The parts of an address that are its own."""

    @abstractmethod
    def read(self, rules: Any, parts: Mapping[str, str]) -> tuple[P, tuple[Message, ...]]:
        """All that can be read, and what is wrong with the rest. No parts give a blank."""

    @abstractmethod
    def write(self, position: P) -> dict[str, str]:
        """Never empty, so that a link to a blank position still fixes its rules."""

    @abstractmethod
    def position_in(self, state: State) -> P:
        """As the seat on turn knows it. Its decision has that seat's very view."""

    @abstractmethod
    def rules(self, position: P) -> Rules[Any]: ...

    @abstractmethod
    def under(self, position: P, rules: Any) -> P: ...

    @abstractmethod
    def asker(self, position: P) -> int: ...

    @abstractmethod
    def reading(self, position: P) -> Reading: ...

    @abstractmethod
    def comparisons(self, position: P) -> Iterable[Comparison[P]]:
        """Of a position that has a decision."""

    @abstractmethod
    def editor(self, say: Translator, position: P, rules: Child, refusal: Child) -> Child:
        """It places the page's button for the house rules, and the reason for a refusal."""

    @abstractmethod
    def edited(self, position: P, edit: str) -> P:
        """By a button's value, or the rest of a field's name and its value. Raises BadInput."""

    @abstractmethod
    def shortened(self, position: P) -> P:
        """Without its last entry, if it has any."""
