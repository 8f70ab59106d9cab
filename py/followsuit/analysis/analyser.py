"""What a game may add to its analyser. A game that needs nothing has this one as it is."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, NamedTuple

from followsuit.core.cards import Card
from followsuit.core.messages import Message, Text
from followsuit.core.round import Deal, Round
from followsuit.core.rules import Rules, Scores
from followsuit.core.setup import usual_dealer
from followsuit.core.view import AnyView
from followsuit.presentation.presenter import Presenter
from followsuit.presentation.scene import Offer

from .fields import Count, Field
from .position import Position
from .stage import BLANK, Stage
from .texts import ORDINALS, Compare, Edit, Wrong

PASS = "pass"
_HIGHEST_SCORE = 99_999


class Variant(NamedTuple):
    position: Position
    """It has a decision."""
    is_current: bool


class Comparison(NamedTuple):
    """A table of positions that differ from the one asked about in one respect."""

    title: Message
    columns: tuple[Message, ...]
    """The first stands over the rows' names."""
    rows: tuple[tuple[Message, tuple[Variant, ...]], ...]


class Analyser:
    offers: ClassVar[Mapping[str, Offer]] = {}
    """A key for each move that is more than a card. Any other goes by the presenter's label."""
    spellings: ClassVar[Mapping[str, str]] = {}
    """Its players' short forms of moves, in capitals."""
    turned: ClassVar[Text | None] = None
    """The caption of a card that the deal turns up."""
    presumes_turned: ClassVar[bool] = False
    """Whether advice comes before that card is entered."""
    kitty: ClassVar[int] = 0
    """The cards that a declarer takes up, which people write as part of the hand."""

    def __init__(self, presenter: Presenter[Any, Any]) -> None:
        self.presenter = presenter

    def fields(self, position: Position) -> Iterable[Field]:
        """Those that come after the score."""
        return ()

    def fields_in(self, view: AnyView) -> Mapping[str, str]:
        """The text of each of them, in a real game."""
        return {}

    def turned_in(self, board: Any) -> Card | None:
        return None

    def has_turned(self, position: Position) -> bool:
        rules = position.rules
        return bool(self.turned) and len(rules.deck()) > sum(rules.hand_sizes(position.round))

    def holds_turned(self, position: Position) -> bool:
        """Whether the turned card is one of the asker's own."""
        return False

    def completed(self, position: Position, parts: Mapping[str, str]) -> Position:
        """With what a link has left out and its cards give away."""
        return position

    def deal(self, position: Position) -> Deal:
        rules = position.rules
        hands = [(BLANK,) * size for size in rules.hand_sizes(position.round)]
        stock = (BLANK,) * (len(rules.deck()) - sum(map(len, hands)))
        hands[position.seat] = tuple(sorted(position.hand))
        return Deal(tuple(hands), (position.turned, *stock[1:]) if position.turned else stock)

    def opened(self, position: Position, board: Any) -> Any:
        """The first board, with the fields written in."""
        return board

    def presumed(self, stage: Stage) -> str | None:
        """Another seat's move before the asker's first, until it is entered."""
        return PASS if PASS in stage.moves else None

    def meanings(self, stage: Stage, entry: str) -> Iterable[str]:
        """What an entry may stand for. The first that is possible is taken."""
        return (entry,)

    def assumed(self, position: Position) -> Iterable[Message]:
        """What the fields take for granted, if the advice hangs on it."""
        return ()

    def shows(self, board: Any, move: str) -> int | None:
        """The seat whose hand the move turns face up."""
        return None

    def settled(self, position: Position, round: Round[Any]) -> Round[Any]:
        """With any unseen card put where the rules must find it."""
        return round

    def moved(self, position: Position, place: int) -> Position:
        return position._replace(place=place)

    def foreign(self, card: Card) -> Message:
        return Wrong.foreign(card=card)

    def against(self, stage: Stage, entry: str) -> Message | None:
        """A fault for which the game has words of its own."""
        return None

    def misfit(self, stage: Stage) -> Message | None:
        """Why no guess at the unseen cards fits; None if that proves nothing."""
        return Wrong.no_room()

    def comparisons(self, stage: Stage) -> Iterable[Comparison]:
        """Of the asker's choice. An opening bid is compared from every seat."""
        asked = stage.position
        if PASS in stage.moves and asked.entries == (PASS,) * asked.place:
            moved = (
                (name, asked._replace(place=place, entries=(PASS,) * place))
                for place, name in enumerate(self.place_names(asked.rules))
            )
            yield compared(Compare.by_seat(), Compare.seat(), asked, moved)

    def score(self, position: Position) -> Count:
        span = range(position.rules.lowest_score, _HIGHEST_SCORE + 1)
        return Count("score", Edit.score(), span, (0,) * len(position.teams))

    def scores(self, position: Position) -> Scores:
        rules, by_team = position.rules, self.score(position).by_team(position)
        return tuple(by_team[rules.teams.index(rules.team_of(s))] for s in range(rules.seats))

    def dealers_place(self, rules: Rules[Any]) -> int:
        """First or last, as the rules have it."""
        blanks = Deal(((BLANK,),) * rules.seats, (BLANK,))
        first: int = rules.opening(blanks, 0, 1, None).on_turn
        return -first % rules.seats

    def dealer(self, position: Position) -> int:
        rules = position.rules
        if not self.presenter.has_dealer:
            return usual_dealer(rules, position.round)
        return (position.seat - position.place + self.dealers_place(rules)) % rules.seats

    def place_names(self, rules: Rules[Any]) -> list[Message]:
        if not self.presenter.has_dealer:
            return []
        names = [nth() if rules.seats > 4 else Edit.place(nth=nth()) for nth in ORDINALS]
        names[self.dealers_place(rules)] = Edit.dealer()
        return names[: rules.seats]

    def hand_sizes(self, position: Position) -> tuple[int, int]:
        """As dealt, and with any kitty."""
        return position.size, position.size + self.kitty

    def missing(self, position: Position) -> int:
        """The cards that would make the hand whole."""
        held = len(position.hand)
        return next((size - held for size in self.hand_sizes(position) if size >= held), 0)

    def is_dealt(self, position: Position) -> bool:
        is_turned = position.turned or not self.has_turned(position)
        return bool(is_turned) and len(position.hand) in self.hand_sizes(position)


def by_move(offers: Iterable[Offer]) -> Mapping[str, Offer]:
    return {offer.move: offer for offer in offers}


def compared(
    title: Message, heading: Message, asked: Position, named: Iterable[tuple[Message, Position]]
) -> Comparison:
    """With one column of advice."""
    rows = tuple((name, (Variant(each, each == asked),)) for name, each in named)
    return Comparison(title, (heading, Compare.advice()), rows)
