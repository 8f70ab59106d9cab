"""What a game tells the table to show. The table draws it and knows no rules."""

from collections.abc import Iterable, Iterator
from enum import Enum
from typing import Any, Literal, NamedTuple

from followsuit.core.cards import Card, Cards, Suit
from followsuit.core.messages import Message
from followsuit.core.rules import Rules
from followsuit.core.seats import seat_name
from followsuit.core.texts import Name, Talk
from followsuit.core.tricks import Trick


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
    short: str | Message = ""
    """Drawn in place of the label, before the suit."""


class FollowUp(NamedTuple):
    """Moves that lie behind one tap, which asks which of them is meant."""

    opener: Card | Offer
    """A card in the hand, or a button whose `move` is only a name."""
    prompt: Message
    offers: tuple[Offer, ...]

    @property
    def name(self) -> str:
        return self.opener.move if isinstance(self.opener, Offer) else str(self.opener)

    def holds(self, *moves: str) -> bool:
        return any(offer.move in moves for offer in self.offers)


class Interjection(NamedTuple):
    """A button for a move that the rules offer at every trick, and that is seldom wanted."""

    icon: str
    label: Message
    promise: Message
    """Said when it is pressed before the move can be made."""


class Switch(NamedTuple):
    """Ticked beforehand, it adds its suffix to every offer that is not quiet."""

    label: Message
    suffix: str
    forced: bool = False


class Tally(NamedTuple):
    """Tricks, drawn as a pile beside those that are needed."""

    taken: int
    spoken: Message
    needed: int | None = None
    suit: Suit | None = None
    """Given where it counts points, and drawn in place of the pile."""


class Fact(NamedTuple):
    label: Message
    value: Message | Tally | Token
    suit: Suit | None = None
    spoken: Message | None = None
    """Where the value needs its picture to make sense."""
    side: Literal["ours", "theirs"] | None = None
    is_new: bool = False
    """A lesson is bringing it in."""

    @property
    def in_words(self) -> Message:
        return self.spoken or self.value if isinstance(self.value, Message) else self.value.spoken


class SeatScene(NamedTuple):
    tally: Tally | None = None
    said: Message | Offer | None = None
    """Its latest bid, while the bidding matters."""
    badge: Message | None = None
    badge_suit: Suit | None = None
    shown: Cards = ()
    """Cards that all know this seat to hold, or to have taken."""
    tokens: tuple[Token, ...] = ()
    hand: Cards = ()
    """Its cards, if they lie face up."""
    haul: Cards = ()
    """The cards that count among those that it has won."""


class Centre(NamedTuple):
    """A card that lies in the middle while no trick does."""

    card: Card
    caption: Message
    face_up: bool = True


class Mark(NamedTuple):
    card: Card
    short: Message
    spoken: Message
    suit: Suit | None = None
    """Drawn in place of `short`."""


class Giving(NamedTuple):
    """The person picks several cards and then confirms."""

    cards: int
    confirm: Message
    advice: Message | None = None
    """The title of a hint, where the cards are not passed to another seat."""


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
    story: Message | None = None
    """It sets the scene, and gives way where room is short."""
    follow_ups: tuple[FollowUp, ...] = ()
    traits: tuple[str, ...] = ()
    """Classes of the table, for the game's style sheet."""


class Twist(NamedTuple):
    """A turn of events, such as a secret coming out. It gets a sound and a longer look."""

    seat: int
    words: Message


class Tone(Enum):
    HINT = "hint"
    REFUSAL = "refusal"
    WARNING = "warning"
    MEANING = "meaning"
    READOUT = "readout"


class Note(NamedTuple):
    """Something said to the person at the table."""

    tone: Tone
    title: Message | None
    lines: tuple[Message, ...]
    moves: tuple[str, ...] = ()
    """Marked on the table while the note stands."""
    confirms: str | None = None
    """The move that a second tap makes."""

    @property
    def words(self) -> tuple[Message, ...]:
        return (self.title, *self.lines) if self.title else self.lines


class Summary(NamedTuple):
    """What a round scored, and why."""

    headline: Message
    lines: tuple[Message, ...]
    moment: str | None = None
    """For a feat, its picture: `medal`, or NAME where the game's sprite has `moment-NAME`."""
    trick: Trick | None = None
    """The one that decided it."""


def bid_tally(taken: int, bid: int) -> Tally:
    return Tally(taken, Talk.tally(taken=taken, bid=bid), bid)


def tricks_tally(taken: int) -> Tally:
    return Tally(taken, Talk.tricks_taken(n=taken))


def race(taken: Iterable[int], needed: Iterable[int]) -> Iterator[Fact]:
    """Each side's tricks against those that it needs, the viewer's side first."""
    ours, theirs = (
        Tally(n, Talk.towards(taken=n, needed=of), of) for n, of in zip(taken, needed, strict=True)
    )
    yield Fact(Name.us(), ours, side="ours")
    yield Fact(Name.them(), theirs, side="theirs")


def team_names(rules: Rules[Any], viewer: int) -> list[tuple[int, Message]]:
    """A seat to read each team's score from, and the team's name. The viewer's comes first."""
    teams = sorted(rules.teams, key=lambda team: min((s - viewer) % rules.seats for s in team))
    if len(teams) == 2 and len(teams[0]) > 1:
        return [(teams[0][0], Name.us()), (teams[1][0], Name.them())]
    return [(team[0], seat_name(team[0], rules.seats)) for team in teams]
