"""All that open hands say of one board, as far as it has been worked out."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice

from followsuit.core.cards import Card, Cards
from followsuit.core.state import State
from followsuit.core.thinking import Thinking

from ..duplicate import Dealt, Outcome
from ..par import Makeable, Par, par
from ..players.makeable import Slip, card_results, makeable, slips


@dataclass
class Solution:
    dealt: Dealt
    outcome: Outcome
    play: Cards

    par: Par | None = None
    """The table and the slips come with it."""
    table: Makeable = field(default_factory=dict)
    slips: list[Slip] = field(default_factory=list)
    cards: list[dict[Card, int]] | None = None
    """At each place in the play, declarer's tricks after each legal card."""
    mistakes: dict[int, bool | None] = field(default_factory=dict)
    """What the coach makes of each slip, by its place."""

    def solving(self) -> Thinking[None]:
        dealt, contract = self.dealt, self.outcome.contract
        self.table = self.table or (yield from makeable(dealt.hands))
        if contract:
            self.slips = yield from slips(dealt.hands, contract, self.play)
        yield
        self.par = par(self.table, dealt.dealer, dealt.vulnerable)

    def solving_cards(self) -> Thinking[None]:
        hands, contract = self.dealt.hands, self.outcome.contract
        self.cards = (yield from card_results(hands, contract, self.play)) if contract else []

    def grading(
        self, game: State, lead: int, is_mistake: Callable[[State, str], Thinking[bool | None]]
    ) -> Thinking[None]:
        """`lead` is the step of the opening lead in the game."""
        if not (due := {slip.place for slip in self.slips} - {*self.mistakes}):
            return
        for step, state in enumerate(islice(game.replayed(), lead + max(due) + 1)):
            yield
            if step - lead in due:
                self.mistakes[step - lead] = yield from is_mistake(state, game.moves[step])
