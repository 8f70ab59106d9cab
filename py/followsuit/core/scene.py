"""What a game tells the table to show. The table draws it and knows no rules."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Generic, NamedTuple

from .cards import CARDS, Card, Suit
from .round import B
from .rules import R, Scores, View
from .text import Message, Text
from .texts import Name, Talk


class Offer(NamedTuple):
    """A button for a move that is not a card. It may be shown though illegal, to say why."""

    move: str
    label: Message
    suit: Suit | None = None
    quiet: bool = False


class Switch(NamedTuple):
    """Ticked beforehand, it adds its suffix to every offer that names a suit."""

    label: Message
    suffix: str
    forced: bool = False


class Fact(NamedTuple):
    label: Message
    value: Message
    suit: Suit | None = None


class Tally(NamedTuple):
    short: str
    spoken: Message


class SeatScene(NamedTuple):
    tally: Tally | None = None
    said: Message | None = None
    badge: Message | None = None
    badge_suit: Suit | None = None
    shown: Card | None = None
    """A card that all know this seat to hold, or to have taken."""


class Centre(NamedTuple):
    """A card that lies in the middle while no trick does."""

    card: Card
    caption: Message
    face_up: bool = True


class Mark(NamedTuple):
    card: Card
    short: Message
    spoken: Message


class Giving(NamedTuple):
    """The person picks several cards and then confirms."""

    cards: int
    confirm: Message


class Scene(NamedTuple):
    seats: tuple[SeatScene, ...]
    facts: tuple[Fact, ...] = ()
    prompt: Message | None = None
    """What the person must decide, if it is more than which card to play."""
    offers: tuple[Offer, ...] = ()
    switch: Switch | None = None
    centre: Centre | None = None
    marks: tuple[Mark, ...] = ()
    giving: Giving | None = None


class Summary(NamedTuple):
    """What a round scored, and why."""

    headline: Message
    lines: tuple[Message, ...]
    rare: bool = False


class HouseRule(NamedTuple):
    label: Text
    help: Text


class Table(ABC, Generic[R, B]):
    title: ClassVar[Text]
    blurb: ClassVar[Text]
    emblem: ClassVar[str]
    """Three cards that stand for the game on the front page."""
    house_rules: ClassVar[Mapping[str, HouseRule]]
    has_dealer: ClassVar[bool] = True

    @abstractmethod
    def scene(self, view: View[R, B]) -> Scene: ...

    @abstractmethod
    def summary(self, view: View[R, B], points: Scores) -> Summary:
        """`view` is of a finished round, and its scores include the points."""

    @abstractmethod
    def goal(self, rules: R) -> Message:
        """When the game ends, in a few words."""

    def label(self, board: B, move: str) -> Message:
        """A move as advice: “Play the ace of clubs”."""
        return Talk.play(card=CARDS[move])

    def narration(self, board: B, seat: int, move: str) -> Message:
        """A move as the table saw it, which gives away no hidden card."""
        return Talk.played(seat=seat_name(seat), card=CARDS[move])

    def is_settled(self, view: View[R, B]) -> bool:
        """Whether the rest of the round cannot change the score."""
        return False

    def counted_suit(self, board: B) -> Suit | None:
        """The suit that a player keeps count of."""
        return board.ranking.trump


def seat_name(seat: int) -> Message:
    """Seat 0 is the person."""
    return (Name.you, Name.west, Name.north, Name.east)[seat]()


def side_name(seat: int) -> Message:
    return Name.other_side() if seat % 2 else Name.your_side()


def tricks_tally(taken: int) -> Tally:
    return Tally(str(taken), Talk.tricks_taken(n=taken))
