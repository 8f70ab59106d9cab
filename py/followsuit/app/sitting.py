"""A game as the table shows it, which may lag the true state by a trick or a round's result."""

from enum import Enum, auto
from itertools import count
from typing import Any, Literal, NamedTuple

from followsuit.core.cards import CARDS, SUITS, Cards, Suit
from followsuit.core.rules import Scores
from followsuit.core.scene import Scene, Table
from followsuit.core.state import AnyView, State
from followsuit.core.text import Message
from followsuit.core.tricks import Ranking

from .coach import Note

Status = Literal["turn", "waiting", "over"]

_ANNOUNCEMENTS_KEPT = 12
_SERIAL = count()


class Beat(Enum):
    """What is happening to a full trick."""

    RESTING = auto()
    SWEEPING = auto()


class Slot(NamedTuple):
    place: int
    of: int


class Sitting:
    def __init__(self, table: Table[Any, Any], state: State, rounds_seen: int) -> None:
        self.table, self.state, self.rounds_seen = table, state, rounds_seen
        self.beat: Beat | None = None
        self.note: Note | None = None
        self.selected: tuple[str, ...] = ()
        self.switched = False
        self.explaining = False
        """A first tap on a call says what it means."""
        self.played_from: Slot | None = None
        """Where the person's last card lay in the hand, for it to travel from."""
        self.announcements: list[tuple[int, Message]] = []
        self.watching = False
        """Expert plays the person's seat."""
        self.hurrying = False
        """The rest of a settled round plays itself."""
        self.claiming = False
        self.is_exercise = False
        self.is_scripted = False
        """A lesson plays every seat."""
        self.is_frozen = False
        """A lesson keeps the table as it is, to be talked about."""

    @property
    def person(self) -> int:
        return self.table.person(self.state.current.board)

    @property
    def between_rounds(self) -> bool:
        return len(self.state.past) > self.rounds_seen

    @property
    def status(self) -> Status:
        if self.is_frozen:
            return "turn"
        if self.beat or self.is_scripted:
            return "waiting"
        if self.state.over:
            return "over"
        return "turn" if self.between_rounds or self.may_move else "waiting"

    @property
    def may_move(self) -> bool:
        is_held = self.beat or self.between_rounds or self.watching or self.hurrying
        return self.state.turn == self.person and not (is_held or self.is_scripted)

    @property
    def may_hurry(self) -> bool:
        return self.may_move and not self.is_exercise

    def view(self) -> AnyView:
        if self.between_rounds:
            return self.state.past_view(self.table.person(self.state.past[-1].ending.board))
        return self.state.view(self.person)

    def hand(self) -> Cards:
        """The cards at the person's own seat, in the order shown."""
        view = self.state.past_view(0) if self.between_rounds else self.state.view(0)
        return arranged(view.hand, view.board.ranking)

    def scene(self) -> Scene:
        return self.table.scene(self.view())

    def scores(self) -> Scores:
        """The score does not change until the last trick has been seen."""
        state = self.state
        if not (self.beat and self.between_rounds):
            return state.scores
        return state.past[-2].scores if len(state.past) > 1 else state.setup.scores

    def apply(self, move: str) -> bool:
        """Makes a legal move, and says whether it filled a trick."""
        before, board = self.state, self.state.current.board
        if board.turn == 0 and CARDS.get(move) in (hand := self.hand()):
            self.played_from = Slot(hand.index(CARDS[move]), len(hand))
        is_persons, after = before.turn == self.person, before.play(move)
        self.state = after
        if is_persons:
            self.note, self.selected, self.switched = None, (), False
        elif self.note and self.note.kind == "refusal":
            self.note = None
        if not self.table.is_silent(board, move):
            self.announce(self.table.narration(board, board.turn, move))
        ended = after.past[-1].ending if len(after.past) > len(before.past) else after.current
        for message in self.table.aftermath(board, ended.board):
            self.announce(message)
        return len(ended.board.tricks) > len(board.tricks)

    def announce(self, message: Message) -> None:
        """A move that is made in parts, such as passing three cards, is told once."""
        if not self.announcements or message != self.announcements[-1][1]:
            latest = (next(_SERIAL), message)
            self.announcements = [*self.announcements, latest][-_ANNOUNCEMENTS_KEPT:]


def arranged(hand: Cards, ranking: Ranking) -> Cards:
    """Trump first, then colours alternating as far as they can; high cards to the left."""
    held = {ranking.suit_of(card) for card in hand}
    suits = [suit for suit in reversed(SUITS) if suit in held]
    reds = sum(suit.is_red for suit in suits)
    order: list[Suit] = []
    while suits:
        wants_red = not order[-1].is_red if order else 2 * reds > len(suits)
        order.append(min(suits, key=lambda s: (s != ranking.trump, s.is_red != wants_red)))
        suits.remove(order[-1])
    order = [Suit.JOKER, Suit.MAGES, Suit.STARS, *order, Suit.FOOLS]
    return tuple(card for suit in order for card in reversed(ranking.of_suit(hand, suit)))
