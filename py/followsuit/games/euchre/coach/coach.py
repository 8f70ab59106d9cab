"""Euchre's coach."""

from collections.abc import Callable, Iterable, Iterator

from followsuit.coach.choice import Choice
from followsuit.coach.coach import Coach
from followsuit.coach.odds import Odds, in_words
from followsuit.coach.principles import principles_in
from followsuit.core.cards import Card, Cards
from followsuit.core.messages import Message, Text
from followsuit.core.rules import POINT, Hands
from followsuit.players.estimates import CERTAIN, unproved
from followsuit.players.exact import sure_trumps
from followsuit.players.knowledge import Knowledge

from ..board import (
    DEFEND_ALONE,
    PASS,
    REDEAL,
    SWAP,
    TRICKS,
    TRICKS_TO_MAKE,
    EuchreBoard,
    Phase,
    call_in,
)
from ..cards import Bowers, left_bower
from ..players import bidding
from ..players.stakes import chance_of
from ..rules import EuchreView
from . import bids, cards, discards, inferences, weighing
from .family import exchanges, no_trump
from .family.texts import FamilyIdea, Names
from .phrase_texts import Holds
from .texts import Event, Idea, Moot, Move, Result

_IDEAS: dict[Phase, Callable[[Choice[EuchreView]], Iterable[Message]]] = {
    Phase.SWAPPING: exchanges.of_laying_down,
    Phase.DISCARDING: discards.ideas,
    Phase.GIVING: exchanges.of_partners_best,
    Phase.DEFENDING: bids.of_defence,
    Phase.PLAYING: cards.ideas,
}


class _LeftBower(Card):
    """By its printed suit, it would make nonsense of any sentence about trumps."""

    def spoken(self) -> Message:
        return Holds.left_bower()


class EuchreCoach(Coach[EuchreView]):
    principles = principles_in(Idea, FamilyIdea)

    def ideas(self, choice: Choice[EuchreView]) -> Iterable[Message]:
        board = choice.view.board
        if board.phase in _IDEAS:
            return _IDEAS[board.phase](choice)
        if {choice.move, choice.rival} & {REDEAL, SWAP}:
            return exchanges.of_a_claim(choice)
        return (*no_trump.ideas(choice), *bids.ideas(choice))

    def causes(self, choice: Choice[EuchreView]) -> Iterable[Message]:
        if choice.view.board.phase is Phase.PLAYING:
            return cards.causes(choice)
        return weighing.causes(choice)

    def gift(self, view: EuchreView, cards: Cards) -> Iterable[Message]:
        return exchanges.of_the_three(view, cards)

    def is_tempting(self, choice: Choice[EuchreView]) -> bool:
        if choice.view.board.phase is Phase.DISCARDING:
            return discards.is_tempting(choice)
        return choice.view.board.maker is not None or bids.is_tempting(choice)

    def moot(self, view: EuchreView, known: Knowledge) -> Message | None:
        if view.board.phase is Phase.NAMING:
            return Moot.unseen_hand()
        if view.moves == (PASS,):
            return Moot.cannot_call()
        return Moot.decided() if view.board.outcome() is not None else None

    def prospects(self, choice: Choice[EuchreView]) -> list[Odds]:
        """First the event on which the two moves differ most."""
        if REDEAL in (choice.move, choice.rival):
            return []
        ours, theirs = (choice.estimates[move].results for move in (choice.move, choice.rival))
        events = dict(_events(choice))
        ranked = sorted(events, key=lambda n: -abs(chance_of(ours, n) - chance_of(theirs, n)))
        return [_odds(choice, events[points], points) for points in ranked]

    def stake(self, choice: Choice[EuchreView]) -> tuple[Message, Odds] | None:
        if call_in(choice.move) is None:
            return None
        odds = _odds(choice, Event.march, 4)
        return Event.lone_march(odds=odds, event=odds.event, chance=in_words(odds.chance)), odds

    def name(self, view: EuchreView, move: str) -> Message:
        if (call := call_in(move)) and call.suit:
            return (Move.loner if call.alone else Move.call)(suit=call.suit)
        if call:
            return Names.no_trump_alone() if call.alone else Names.no_trump()
        if move in (REDEAL, SWAP):
            return Names.redeal() if move == REDEAL else Names.swap()
        if view.board.phase is Phase.DEFENDING:
            return Move.alone() if move == DEFEND_ALONE else Move.together()
        return Move.a_pass() if move == PASS else super().name(view, move)

    def name_beside(self, view: EuchreView, move: str, other: str) -> Message:
        call = call_in(move)
        if call and not call.alone and other == str(call._replace(alone=True)):
            return Move.with_partner()
        return self.name(view, move)

    def as_called(self, view: EuchreView, card: Card) -> Card:
        trump = view.board.ranking.trump
        return _LeftBower(*card) if trump and card == left_bower(trump) else card

    def scale(self, view: EuchreView) -> Message:
        return Result.scale()

    def inferences(self, view: EuchreView, known: Knowledge) -> Iterator[Message]:
        yield from inferences.from_the_bidding(view)
        yield from super().inferences(view, known)
        yield inferences.buried(view, known)

    def is_plausible(self, view: EuchreView, hands: Hands) -> bool:
        return bidding.fits_the_bids(view, hands)

    def result(self, view: EuchreView, board: EuchreBoard) -> Message:
        points = self.score(view, board) // POINT
        if not points:
            return Result.nobody()
        return (Result.ours if points > 0 else Result.theirs)(n=abs(points))


def _events(choice: Choice[EuchreView]) -> Iterator[tuple[int, Text]]:
    """Each is a result of so many points or more. A march is nothing to makers who need one."""
    view, board = choice.view, choice.view.board
    if board.maker is None:
        yield 1, Event.make if call_in(choice.move) and call_in(choice.rival) else Event.score
        return
    is_making = board.is_maker_side(view.seat)
    yield 1, Event.make if is_making else Event.euchre
    if view.rules.target - view.scores[board.maker] > 1:
        yield (2, Event.march) if is_making else (-1, Event.stop)
    if board.super_euchre and board.lone_defender is None and board.phase is not Phase.DEFENDING:
        yield (-2, Names.one_trick) if is_making else (4, Names.super_euchre)


def _odds(choice: Choice[EuchreView], event: Text, at_least: int) -> Odds:
    """That the round ends with so many points or more for this side, less the other's."""
    view = choice.view

    def came_true(end: EuchreBoard) -> bool:
        points = view.rules.points(end, view.scores)
        return points[view.seat] - points[(view.seat + 1) % 4] >= at_least

    chance = chance_of(choice.estimates[choice.move].results, at_least)
    if view.board.phase is not Phase.PLAYING:
        chance = CERTAIN if _is_sure(choice, at_least) else unproved(chance)
    return Odds(event(), chance, came_true)


def _is_sure(choice: Choice[EuchreView], at_least: int) -> bool:
    """Before the play, only a caller's top trumps prove anything."""
    view, call = choice.view, call_in(choice.move)
    if call is None or call.suit is None:
        return False
    ranking, hand = Bowers(call.suit), bidding.hand_to_play(view, call.suit)
    is_buried = view.board.turned_down
    others = [c for c in view.rules.deck() if c not in (*hand, *[view.board.upcard] * is_buried)]
    sure = sure_trumps(ranking, ranking.of_suit(hand, call.suit), others)
    return sure >= (TRICKS_TO_MAKE if at_least == 1 else TRICKS)
