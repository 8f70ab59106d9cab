"""A round as one seat tells it."""

from typing import NamedTuple

from followsuit.core.cards import Card, Cards
from followsuit.core.rules import Scores
from followsuit.core.state import State

from ..board import CARDS_SWAPPED, PASS, SWAP, Phase
from ..rules import Euchre, EuchreRound

DEALER = 3
"""The last place in the bidding."""


class Position(NamedTuple):
    rules: Euchre
    hand: Cards = ()
    """As dealt."""
    upcard: Card | None = None
    place: int = 0
    """In the bidding, from the dealer's left."""
    score: tuple[int, int] = (0, 0)
    """The asker's side first."""
    entries: tuple[str, ...] = ()
    """Every move that the asker saw, and every card shown or handed to the asker, in order."""
    seat: int = 0
    round: int = 1
    """With `seat`, it seeds Expert's guesses, which so repeat those of a review."""

    @property
    def dealer(self) -> int:
        return (self.seat - self.place - 1) % 4

    @property
    def scores(self) -> Scores:
        return tuple(self.score[(seat - self.seat) % 2] for seat in range(4))

    @property
    def naming(self) -> tuple[str, ...]:
        """The entry that gave a turned joker its suit."""
        return tuple(entry for entry in self.entries[:1] if entry.startswith("name "))

    @property
    def has_only_passes(self) -> bool:
        return all(entry == PASS for entry in self.entries[len(self.naming) :])

    def passed_to(self, place: int, second_round: bool) -> "Position":
        """The same cards in that place, with every bid before them a pass."""
        passes = (PASS,) * (place + 4 * second_round)
        return self._replace(place=place, entries=(*self.naming, *passes))

    def before(self, entry: int) -> "Position":
        return self._replace(entries=self.entries[:entry])


def position_in(state: State) -> Position:
    view, at = state.view_on_turn(), state.finished_rounds()
    seat, dealt = view.seat, at.current.holdings[view.seat].hand
    entries: list[str] = []
    for move in state.moves[len(at.moves) :]:
        before, at = at.current, at.play(move)
        entries += _witnessed(seat, before, move, at.current)
    place = (seat - view.board.dealer - 1) % 4
    score = (view.scores[seat], view.scores[(seat + 1) % 4])
    upcard = view.board.upcard
    return Position(view.rules, dealt, upcard, place, score, tuple(entries), seat, view.round)


def _witnessed(seat: int, before: EuchreRound, move: str, after: EuchreRound) -> list[str]:
    board, holding = before.board, after.holdings[seat]
    if board.turn == seat:
        has_drawn = board.phase is Phase.SWAPPING and len(holding.given) == CARDS_SWAPPED
        return [move, *map(str, holding.received if has_drawn else ())]
    if move == SWAP:
        return [move, *map(str, before.holdings[board.on_turn].hand)]
    if board.phase is Phase.GIVING:
        return [move] * (board.maker == seat)
    return [] if board.phase in (Phase.SWAPPING, Phase.DISCARDING) else [move]
