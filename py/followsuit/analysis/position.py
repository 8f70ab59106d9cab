"""A round as one seat tells it. It may be unfinished, or impossible."""

from typing import Any, NamedTuple

from followsuit.core.cards import Card, Cards
from followsuit.core.rules import Rules, Teams


class Position(NamedTuple):
    rules: Rules[Any]
    hand: Cards = ()
    """As dealt."""
    turned: Card | None = None
    place: int = 0
    """In the order in which the seats first act."""
    entries: tuple[str, ...] = ()
    """Every move that the asker saw, and every card shown or handed to the asker, in order."""
    seat: int = 0
    round: int = 1
    """With `seat`, it seeds Expert's guesses, which so repeat those of a review."""
    filled: tuple[tuple[str, str], ...] = ()
    """The text of each field that has been set, by its key."""

    @property
    def size(self) -> int:
        return self.rules.hand_sizes(self.round)[self.seat]

    @property
    def teams(self) -> Teams:
        """From the asker's, clockwise."""

        def distance(team: tuple[int, ...]) -> int:
            return min((seat - self.seat) % self.rules.seats for seat in team)

        return tuple(sorted(self.rules.teams, key=distance))

    @property
    def hands_grow(self) -> bool:
        return self.rules.hand_size(1) != self.rules.hand_size(self.rules.last_round)

    @property
    def unnamed(self) -> Cards:
        """The cards that are neither in the hand nor among the entries."""
        named = {*map(str, self.hand), *self.entries}
        return tuple(card for card in self.rules.deck() if str(card) not in named)

    def holding(self, hand: Cards) -> "Position":
        """Where hands grow, in the first round that deals so many."""
        rules, round = self.rules, self.round
        if self.hands_grow and hand:
            rounds = range(1, rules.last_round + 1)
            round = next((n for n in rounds if rules.hand_size(n) >= len(hand)), rounds[-1])
        return self._replace(hand=hand, round=round)

    def before(self, entry: int) -> "Position":
        return self._replace(entries=self.entries[:entry])

    def then(self, *entries: str) -> "Position":
        return self._replace(entries=(*self.entries, *entries))
