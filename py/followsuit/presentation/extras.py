"""What a game may add to the table. Each extra owns its actions, its screens and its storage."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, TypeVar

from followsuit.core.cards import Card
from followsuit.core.items import Item
from followsuit.core.messages import Language, Message, Text
from followsuit.core.rules import Rules
from followsuit.core.state import State
from followsuit.core.thinking import Thinking
from followsuit.core.view import AnyView

from .nodes import Child, Node
from .scene import Note, Scene
from .sitting import Findings, Sitting
from .translator import Translator

T = TypeVar("T")
Line = Callable[[AnyView], Thinking[str]]
"""The viewer's next move in a round that plays itself."""
Actions = Mapping[str, Callable[[str], None]]
"""By a button's `data-action` or a field's `name`. Each is given its value."""


class Sheet(NamedTuple):
    """What a dialog or a game's own screen shows."""

    heading: Message | Text
    content: Child


class Services(Protocol):
    """What an extra may ask of the app."""

    @property
    def language(self) -> Language: ...

    @property
    def is_at_the_table(self) -> bool:
        """A game is under way in sight, with no dialog over it."""

    def today(self) -> date: ...

    def daily_rules(self) -> Rules[Any]: ...

    def view_in_sight(self) -> AnyView: ...

    def whole_game(self) -> State:
        """The one in review, or else the person's own."""

    def game_in_sight(self) -> State:
        """The one in review, or else whatever is on the table: practice or a lesson too."""

    def round_in_sight(self) -> int:
        """Its place among the whole game's rounds, from 0."""

    def house_rules(self) -> Rules[Any]: ...

    def say(self, note: Note) -> None: ...

    def report(self, status: Message, is_error: bool = False) -> None:
        """At the foot of the open dialog."""

    def open_panel(self, name: str, draw: Callable[[Translator], Sheet]) -> None:
        """A dialog over whatever is in sight. `name` is for the style sheets."""

    def ask_for_a_file(self) -> None: ...

    def show_screen(self, name: str) -> None:
        """One of the game's own."""

    def work(self, thinking: Thinking[None]) -> None:
        """Runs it in slices, until it ends or its panel is closed."""

    def finish_round(self, line: Line, why: Message) -> None:
        """Shuts any dialog, and plays the round out at once."""

    def start_game(self, state: State, seat: int = 0) -> None: ...

    def deal_with(self, change: Callable[[Rules[Any]], Rules[Any]]) -> None:
        """Starts a random deal, under the next game's rules so changed."""

    def open_review(self, state: State, seat: int = 0, step: int | None = None) -> None:
        """At that move, from 0, or else at the costliest decision."""

    def findings(self, state: State, seat: int, sitting: Sitting) -> Thinking[Findings | None]:
        """What a review would find. None if the coach cannot grade it all."""

    def drill(self, mistakes: Iterable[tuple[State, str]]) -> None:
        """Adds each position, with its principle's key, to the person's own mistakes."""

    def is_mistake(self, before: State, move: str) -> Thinking[bool | None]:
        """As review grades it, from the view of whoever made it. None if the coach cannot say."""

    def hurried_in(self, state: State) -> Collection[int]:
        """The steps of that game which were played for the person, to finish a round at once."""

    def export(self, name: str, text: str) -> None: ...

    def read(self, item: Item[T]) -> T | None: ...

    def write(self, item: Item[T], value: T) -> None: ...


class Sight(NamedTuple):
    """What a region of the page shows."""

    say: Translator
    view: AnyView
    game: State
    """The one that the view is of, perhaps further on."""
    may_finish: bool = False
    """Whether the person may have the rest of the round played out."""
    offers: Sequence[Node] = ()
    """For the region "offers", the buttons to arrange."""
    move: str | None = None
    """In review, the one that was made next."""
    grade: str | None = None
    """The coach's for that move, once it has one: "best", "fine", "mistake" and so on."""


class Flags(NamedTuple):
    """Cards that a review sets apart, in a way that is not the coach's."""

    meaning: Message
    played: Collection[Card]
    """Of the round in sight."""
    held: Collection[Card]


Region = Literal[
    "standing",  # in the bar, in place of the score
    "tools",  # in the toolbar
    "centre",  # the middle of the table, while no trick lies there
    "offers",  # in place of the row of bids
    "chips",  # small buttons beside the hand
    "afterword",  # under a round's result: on its card, in the score sheet and in review
    "onwards",  # in place of New game, once a game is over
    "beside",  # among the open hands of a review, in place of the centre
    "aside",  # in review, after what the coach says of a move or where a record breaks off
    "sharing",  # under the links to a deal or a review
]
Parts = Mapping[Region, Callable[[Sight], Node | Iterable[Node] | None]]


class Brought(NamedTuple):
    """A file, or pasted text."""

    name: str
    data: bytes
    encoding: str | None = None
    """Where it is known."""


Reader = Callable[[Sequence[Brought]], None]


class Extra:
    """Every hook does nothing until it is overridden."""

    items: ClassVar[tuple[Item[Any], ...]] = ()
    """What it stores, for backups to hold."""
    own_options: ClassVar[tuple[str, ...]] = ()
    """Options that it chooses for the person, in place of Settings. A visit then opens the next
    game, where it would otherwise show the end of the last."""

    def __init__(self, app: Services) -> None:
        self.app = app

    def actions(self) -> Actions:
        return {}

    def parts(self) -> Parts:
        """What it draws in the app's screens."""
        return {}

    def screens(self) -> Mapping[str, Callable[[Translator], Sheet]]:
        """Whole screens of its own. The action `screen`, or `screen=` in an address, names one."""
        return {}

    def entering(self, screen: str) -> None:
        """Called each time that one of the game's screens is entered or returned to."""

    def sitting(self, state: State) -> Sitting | None:
        """If the game is one that people played somewhere else, or practice from it."""
        return None

    def readers(self) -> Mapping[str, Reader]:
        """By the name of each format. One is called with whatever is not a record."""
        return {}

    def intercepts(self, move: str) -> bool:
        """Whether it has dealt with a first tap on a legal move, which is then not made. It
        leaves a note that `confirms` the move."""
        return False

    def preparing(self) -> Thinking[None] | None:
        """Work for idle moments, if it has any. It is asked again whenever the page is painted."""
        return None

    def looking_back(self, game: State, index: int) -> Thinking[None] | None:
        """Work for the round in review. It runs beside the grading, and is asked for until there
        is none."""
        return None

    def flags(self, sight: Sight) -> Flags | None:
        """In review."""
        return None

    def count(self, id: str, state: State) -> None:
        """Called once or many times for each finished game that was not a friend's challenge."""

    def next_rules(self, rules: Rules[Any], last: State | None) -> Rules[Any]:
        return rules

    def deal_name(self, state: State) -> Message | None:
        """For cards that were set by hand, in place of a deal number."""
        return None

    def restaged(self, scene: Scene) -> Scene:
        """The scene in sight, with what no view can tell."""
        return scene


def sitting_of(extras: Iterable[Extra], state: State) -> Sitting | None:
    return next(filter(None, (extra.sitting(state) for extra in extras)), None)


def drawn(extras: Iterable[Extra], region: Region, sight: Sight) -> Iterator[Node]:
    for extra in extras:
        if (draw := extra.parts().get(region)) and (part := draw(sight)):
            yield from (part,) if isinstance(part, Node) else part
