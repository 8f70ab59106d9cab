"""Bridge's coach."""

from collections.abc import Iterator

from followsuit.coach.choice import Choice
from followsuit.coach.coach import Coach
from followsuit.coach.odds import Odds
from followsuit.coach.principles import principles_in
from followsuit.coach.texts import Compare
from followsuit.core.messages import Message
from followsuit.core.rules import POINT, Hands
from followsuit.players.estimates import CERTAIN
from followsuit.players.knowledge import Knowledge

from ..players.endings import misfit_of
from ..players.expert import CHANCE, MAY_BE_SETTLED
from ..players.position import Position
from ..rules import BridgeBoard, BridgeView
from ..texts import Match, Result
from ..wording import contract_name
from . import bids, declaring, defending, inferences, misses
from .holdings import call_noun
from .signal_texts import SignalIdea
from .texts import Declare, Idea, Outcome

_PLAUSIBLE_MISFIT, _FAR_FETCHED = 3, 700
_TOO_HOPEFUL = CERTAIN // 3


class BridgeCoach(Coach[BridgeView]):
    principles = principles_in(Idea, SignalIdea)

    def knowledge(self, view: BridgeView) -> Knowledge:
        return Position(view) if view.board.contract and not view.board.shown else Knowledge(view)

    def moot(self, view: BridgeView, known: Knowledge) -> Message | None:
        return Match.no_decision() if view.board.shown else None

    def ideas(self, choice: Choice[BridgeView]) -> Iterator[Message]:
        if not isinstance(at := choice.known, Position):
            yield from bids.ideas(choice)
            return
        ours, theirs = (choice.estimates[m].results[CHANCE] for m in (choice.move, choice.rival))
        if ours == CERTAIN > theirs and choice.gain <= 0:
            yield Declare.plays_safe(card=choice.cards[0], event=_event(at))
        yield from (declaring if at.is_declaring else defending).ideas(choice, at)

    def is_tempting(self, choice: Choice[BridgeView]) -> bool:
        if choice.view.board.contract:
            return True
        is_near = choice.gain < _FAR_FETCHED
        return is_near and misses.is_telling(misses.against(choice.view, choice.rival))

    def is_weighty(self, choice: Choice[BridgeView]) -> bool:
        """A card must bear on the contract, and not just on an extra trick."""
        if not choice.view.board.contract:
            return True
        ours, theirs = (choice.estimates[move].results for move in (choice.move, choice.rival))
        return ours[CHANCE] - theirs[CHANCE] >= CERTAIN // 10

    def prospects(self, choice: Choice[BridgeView]) -> Iterator[Odds]:
        if not isinstance(at := choice.known, Position):
            return
        ours, theirs = (choice.estimates[move].results for move in (choice.move, choice.rival))
        if not (ours[MAY_BE_SETTLED] or theirs[MAY_BE_SETTLED]):
            target, is_declaring = at.contract.target, at.is_declaring
            chance = ours[CHANCE] if is_declaring else _against_expert(ours[CHANCE])
            yield Odds(_event(at), chance, lambda end: (end.made >= target) == is_declaring)

    def stake(self, choice: Choice[BridgeView]) -> tuple[Message, None] | None:
        """A call's value is no average of anything, so no figure is quoted."""
        if choice.view.board.contract:
            return None
        worse = choice.rival if choice.gain > 0 else choice.move
        return misses.against(choice.view, worse), None

    def name(self, view: BridgeView, move: str) -> Message:
        return super().name(view, move) if view.board.contract else call_noun(move)

    def amount(self, view: BridgeView, value: int) -> Message:
        return Compare.tricks(n=self.figure(view, value))

    def has_unit(self, view: BridgeView) -> bool:
        return view.board.contract is not None

    def figure(self, view: BridgeView, value: int) -> str:
        return super().figure(view, value).lstrip("+")

    def scale(self, view: BridgeView) -> Message:
        return Outcome.of_cards() if view.board.contract else Outcome.of_calls()

    def inferences(self, view: BridgeView, known: Knowledge) -> Iterator[Message]:
        yield from inferences.from_the_auction(view)
        if isinstance(known, Position):
            yield from inferences.from_the_play(known)

    def is_plausible(self, view: BridgeView, hands: Hands) -> bool:
        return misfit_of(view.board, inferences.hidden_seats(view))(hands) <= _PLAUSIBLE_MISFIT

    def result(self, view: BridgeView, board: BridgeBoard) -> Message:
        if (contract := board.contract) is None:
            return Outcome.passed_out()
        over, points = board.made - contract.target, self.score(view, board) // POINT
        ending = Result.down if over < 0 else Result.over if over else Result.made
        words = ending(contract=contract_name(contract), n=abs(over))
        return (Outcome.ours if points > 0 else Outcome.theirs)(ending=words, n=abs(points))


def _event(at: Position) -> Message:
    return Outcome.make() if at.is_declaring else Outcome.defeat()


def _against_expert(chance: int) -> int:
    """The defence's network learnt against a declarer who did not search, and so hopes too much."""
    return chance - _TOO_HOPEFUL * chance * (CERTAIN - chance) // CERTAIN**2
