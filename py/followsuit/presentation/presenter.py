"""How a game looks and what its moves are called. It is handed views, and knows no page."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import ClassVar, Generic, Literal, NamedTuple

from followsuit.core.cards import CARDS, Suit
from followsuit.core.messages import Jargon, Language, Message, Text
from followsuit.core.round import B
from followsuit.core.rules import Scores
from followsuit.core.seats import seat_name
from followsuit.core.texts import Talk
from followsuit.core.view import R, View

from .scene import Interjection, Mark, Offer, Scene, Summary, Twist
from .texts import Rounds


class HouseRule(NamedTuple):
    label: Text
    help: Text
    names: Mapping[str, Text] | None = None
    """Words for those of its values that are not plain numbers."""
    section: Text | None = None
    """The heading under which Settings folds it away with others."""


class RuleSet(NamedTuple):
    """House rules that go together under a name."""

    label: Text
    help: Text
    options: str


class Presenter(ABC, Generic[R, B]):
    title: ClassVar[Text]
    tagline: ClassVar[Text]
    """A few words for the front page, with none that a newcomer would not know."""
    blurb: ClassVar[Text]
    akin_to: ClassVar[Text | None] = None
    """A published game whose players would like this one. Its title is not ours."""
    emblem: ClassVar[str]
    """Three cards that stand for the game on the front page."""
    house_rules: ClassVar[Mapping[str, HouseRule]]
    rule_sets: ClassVar[Mapping[str, RuleSet]] = {}
    victory: ClassVar[str] = "win"
    """The picture for a game won, as a `Summary` names its `moment`."""
    minutes: ClassVar[int]
    """About how long a game takes at the normal pace."""
    difficulty: ClassVar[Literal[1, 2, 3]]
    rounds: ClassVar[type[Rounds]] = Rounds
    jargon: ClassVar[type[Jargon]] = Jargon
    home_language: ClassVar[Language | None] = None
    """In this language the front page puts it beside the first game."""
    has_dealer: ClassVar[bool] = True
    is_crowded: ClassVar[bool] = False
    """Whether the other seats need a whole row to themselves on a phone, even with four."""
    tools: ClassVar[Mapping[str, Text]] = {}
    """What its extras add to the toolbar, by icon, so that the loading page keeps room for it."""
    counting: ClassVar[Text | None] = None
    """For Statistics: what counts as a win, where that is not plain."""

    @abstractmethod
    def scene(self, view: View[R, B]) -> Scene: ...

    @abstractmethod
    def summary(self, view: View[R, B], points: Scores) -> Summary:
        """`view` is of a finished round, and its scores include the points."""

    @abstractmethod
    def goal(self, rules: R) -> Message:
        """When the game ends, in a few words."""

    def target(self, rules: R) -> int:
        """The score that ends the game, or 0 if none does."""
        return getattr(rules, "target", 0)

    def is_contest(self, rules: R) -> bool:
        """Whether the last card of a game is headed by who won, and not by its round's result."""
        return True

    def outlook(self, view: View[R, B]) -> Message:
        """After a round that has not ended the game."""
        if 0 < self.target(view.rules) <= max(view.scores):
            best = (max if view.rules.high_score_wins else min)(view.scores)
            return Talk.tied(n=best)
        return self.goal(view.rules)

    def bids(self, view: View[R, B]) -> Iterable[tuple[int, Offer]]:
        """The round's bids so far, each with its seat."""
        return ()

    def label(self, board: B, move: str) -> Message:
        """A move as advice: “Play the ace of clubs”. A `MoveText` can also be told as made."""
        return Talk.play(card=CARDS[move])

    def narration(self, board: B, seat: int, move: str) -> Message:
        """A move as the table saw it, which gives away no hidden card."""
        return Talk.played(seat=seat_name(seat, board.seats), card=CARDS[move])

    def aftermath(self, before: B, after: B) -> Iterable[Message]:
        """What else a move brought to the table, for those who cannot see it."""
        return ()

    def asides(self, before: B, view: View[R, B]) -> Iterable[Message]:
        """What a move has told this seat alone."""
        return ()

    def twist(self, before: B, after: B) -> Twist | None:
        return None

    def played_marks(self, board: B) -> tuple[Mark, ...]:
        """For cards in this round's tricks that are more than they look."""
        return ()

    def is_silent(self, board: B, move: str) -> bool:
        """Whether the move is a mere formality, which gets no pause, announcement or grade."""
        return False

    def interjection(self, view: View[R, B]) -> Interjection | None:
        """While there is one, the table makes the seat's silent move until it is pressed."""
        return None

    def seat_played_by(self, board: B, viewer: int) -> int:
        """The seat whose decisions the viewer makes now."""
        return viewer

    def sheet_note(self, board: B, seat: int) -> tuple[Message, ...]:
        """A word and a figure a line, to stand over a finished round's points."""
        return ()

    def sheet_lines(self, view: View[R, B], points: Scores) -> tuple[Message, ...]:
        """Sums to stand under a finished round's points."""
        return ()

    def is_settled(self, view: View[R, B]) -> bool:
        """Whether the rest of the round cannot change the score."""
        return False

    def counted_suit(self, board: B) -> Suit | None:
        """The suit that a player keeps count of."""
        return board.ranking.trump
