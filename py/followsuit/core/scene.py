"""What a game tells the table to show. The table draws it and knows no rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, Generic, Literal, NamedTuple

from .cards import CARDS, Card, Cards, Suit
from .round import B
from .rules import POINT, R, Rules, Scores, View
from .text import Message, Text
from .texts import Name, Talk
from .tricks import Trick

PLACES = {
    3: ("south", "west", "east"),
    4: ("south", "west", "north", "east"),
    5: ("south", "west", "northwest", "northeast", "east"),
    6: ("south", "west", "northwest", "north", "northeast", "east"),
}
"""Where each seat is, at a table of so many."""


class Token(NamedTuple):
    """A card that stands for something, such as a task or a signal."""

    card: Card
    spoken: Message
    mark: Message | None = None
    kind: Literal["open", "done", "failed", "signal", "spent"] = "open"


class Offer(NamedTuple):
    """A button for a move that is not a card. It may be shown though illegal, to say why."""

    move: str
    label: Message
    suit: Suit | None = None
    quiet: bool = False
    token: Token | None = None
    """Drawn in place of the label."""
    short: str = ""
    """Drawn in place of the label, before the suit."""


class Auction(NamedTuple):
    """Calls that each have a meaning, which `Table.meaning` gives."""

    calls: tuple[Offer, ...]
    """From the dealer's on."""
    is_open: bool


class Switch(NamedTuple):
    """Ticked beforehand, it adds its suffix to every offer that names a suit."""

    label: Message
    suffix: str
    forced: bool = False


class Fact(NamedTuple):
    label: Message
    value: Message
    suit: Suit | None = None
    spoken: Message | None = None
    """Where the value needs its picture to make sense."""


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
    tokens: tuple[Token, ...] = ()
    hand: Cards = ()
    """Its cards, if they lie face up."""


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
    tokens: tuple[Token, ...] = ()
    """They lie in the middle, and are nobody's yet."""
    banner: tuple[Message, ...] = ()
    auction: Auction | None = None
    may_claim: bool = False


class Summary(NamedTuple):
    """What a round scored, and why."""

    headline: Message
    lines: tuple[Message, ...]
    rare: bool = False
    trick: Trick | None = None
    """The one that decided it."""


class HouseRule(NamedTuple):
    label: Text
    help: Text
    names: Mapping[str, Text] | None = None
    """Words for those of its values that are not plain numbers."""


class Chapter(NamedTuple):
    story: Text
    terms: tuple[Message, ...]


class Campaign(NamedTuple):
    """A log of numbered games. The person's place in it stands in for two of the options."""

    option: str
    """It takes a chapter's number."""
    free_option: str
    """When set, the game is outside the log."""
    daily: int
    """The free option's value for the daily deal."""
    chapters: tuple[Chapter, ...]
    attempts: Callable[[Any], int]
    """How many a game counts as, from its last board."""

    @property
    def options(self) -> tuple[str, str]:
        return self.option, self.free_option

    def chapter_of(self, rules: object) -> int | None:
        return None if getattr(rules, self.free_option) else int(getattr(rules, self.option))


class Table(ABC, Generic[R, B]):
    title: ClassVar[Text]
    blurb: ClassVar[Text]
    emblem: ClassVar[str]
    """Three cards that stand for the game on the front page."""
    house_rules: ClassVar[Mapping[str, HouseRule]]
    minutes: ClassVar[int]
    """About how long a game takes at the normal pace."""
    difficulty: ClassVar[Literal[1, 2, 3]]
    has_dealer: ClassVar[bool] = True
    is_crowded: ClassVar[bool] = False
    """Whether the seats need the corners of the table."""
    itemises_sheet: ClassVar[bool] = False
    campaign: ClassVar[Campaign | None] = None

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
        return Talk.played(seat=seat_name(seat, board.seats), card=CARDS[move])

    def aftermath(self, before: B, after: B) -> Iterable[Message]:
        """What else a move brought to the table, for those who cannot see it."""
        return ()

    def is_silent(self, board: B, move: str) -> bool:
        """Whether the move is a mere formality, which gets no pause and no announcement."""
        return False

    def person(self, board: B) -> int:
        """The seat whose decisions the person makes."""
        return 0

    def meaning(self, view: View[R, B], place: int, move: str) -> tuple[Message, ...]:
        """What a call says, as the one at that place in the auction."""
        return ()

    def worth(self, board: B, value: int) -> Message | None:
        """A difference between two of Expert's estimates; None where it has no unit."""
        return Talk.points(n=f"{value / POINT:.1f}")

    def sheet_note(self, board: B, seat: int) -> str:
        """A few figures to stand beside a finished round's points."""
        return ""

    def is_settled(self, view: View[R, B]) -> bool:
        """Whether the rest of the round cannot change the score."""
        return False

    def counted_suit(self, board: B) -> Suit | None:
        """The suit that a player keeps count of."""
        return board.ranking.trump


def seat_name(seat: int, seats: int = 4) -> Message:
    """Seat 0 is the person."""
    name: Text = getattr(Name, PLACES[seats][seat]) if seat else Name.you
    return name()


def side_name(seat: int) -> Message:
    return Name.other_side() if seat % 2 else Name.your_side()


def side_names(rules: Rules[Any]) -> list[tuple[int, Message]]:
    """A seat to read each side's score from, and the side's name."""
    if len(rules.sides) == 2:
        return [(0, Name.us()), (1, Name.them())]
    return [(side[0], seat_name(side[0], rules.seats)) for side in rules.sides]


def bid_tally(taken: int, bid: int) -> Tally:
    return Tally(f"{taken}/{bid}", Talk.tally(taken=taken, bid=bid))


def tricks_tally(taken: int) -> Tally:
    return Tally(str(taken), Talk.tricks_taken(n=taken))
