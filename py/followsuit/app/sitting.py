"""A game as the table shows it, which may lag the true state by a trick or a round's result."""

from enum import Enum, auto
from typing import Literal, NamedTuple

from followsuit.core.cards import CARDS, SUITS, Cards, Suit
from followsuit.core.game import Game
from followsuit.core.rules import Scores
from followsuit.core.scene import Scene
from followsuit.core.state import AnyView, State
from followsuit.core.text import Message
from followsuit.core.tricks import Ranking

from .coach import Note

Status = Literal["turn", "waiting", "over"]

_ANNOUNCEMENTS_KEPT = 6


class Beat(Enum):
    """What is happening to a full trick."""

    RESTING = auto()
    SWEEPING = auto()


class Slot(NamedTuple):
    place: int
    of: int


class Sitting:
    def __init__(self, game: Game, state: State, rounds_seen: int) -> None:
        self.game, self.state, self.rounds_seen = game, state, rounds_seen
        self.beat: Beat | None = None
        self.note: Note | None = None
        self.selected: tuple[str, ...] = ()
        self.switched = False
        self.played_from: Slot | None = None
        """Where the person's last card lay in the hand, for it to travel from."""
        self.announcements: list[tuple[int, Message]] = []
        self.watching = False
        """Expert plays the person's seat."""
        self.hurrying = False
        """The rest of a settled round plays itself."""

    @property
    def between_rounds(self) -> bool:
        return len(self.state.past) > self.rounds_seen

    @property
    def status(self) -> Status:
        if self.beat:
            return "waiting"
        if self.state.over:
            return "over"
        return "turn" if self.between_rounds or self.may_move else "waiting"

    @property
    def may_move(self) -> bool:
        is_held = self.beat or self.between_rounds or self.watching or self.hurrying
        return self.state.turn == 0 and not is_held

    def view(self) -> AnyView:
        return self.state.last_round_view(0) if self.between_rounds else self.state.view(0)

    def scene(self) -> Scene:
        return self.game.table.scene(self.view())

    def scores(self) -> Scores:
        """The score does not change until the last trick has been seen."""
        state = self.state
        if not (self.beat and self.between_rounds):
            return state.scores
        return state.past[-2].scores if len(state.past) > 1 else state.setup.scores

    def apply(self, move: str) -> bool:
        """Makes a legal move, and says whether it filled a trick."""
        before, seat = self.state, self.state.turn or 0
        board = before.current.board
        self.state = after = before.play(move)
        if seat == 0:
            self._note_slot(before, move)
            self.note, self.selected, self.switched = None, (), False
        elif self.note and self.note.kind == "refusal":
            self.note = None
        self.announce(self.game.table.narration(board, seat, move))
        ended = after.past[-1].ending if len(after.past) > len(before.past) else after.current
        return len(ended.board.tricks) > len(board.tricks)

    def announce(self, message: Message) -> None:
        """A move that is made in parts, such as passing three cards, is told once."""
        number, last = self.announcements[-1] if self.announcements else (0, None)
        if message != last:
            self.announcements = [*self.announcements, (number + 1, message)][-_ANNOUNCEMENTS_KEPT:]

    def _note_slot(self, before: State, move: str) -> None:
        if move in CARDS:
            hand = arranged(before.current.holdings[0].hand, before.current.board.ranking)
            self.played_from = Slot(hand.index(CARDS[move]), len(hand))


def arranged(hand: Cards, ranking: Ranking) -> Cards:
    """Trump first, then colours alternating as far as they can; high cards to the left."""
    held = {ranking.suit_of(card) for card in hand}
    suits = [suit for suit in (Suit.JOKER, *reversed(SUITS)) if suit in held]
    reds = sum(suit.is_red for suit in suits)
    order: list[Suit] = []
    while suits:
        wants_red = not order[-1].is_red if order else 2 * reds > len(suits)
        order.append(
            min(suits, key=lambda s: (s not in (ranking.trump, Suit.JOKER), s.is_red != wants_red))
        )
        suits.remove(order[-1])
    return tuple(card for suit in order for card in reversed(ranking.of_suit(hand, suit)))
