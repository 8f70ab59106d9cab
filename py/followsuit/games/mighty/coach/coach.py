"""Mighty's coach. The shared ideas assume known sides and plain cards, so it uses none of them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from followsuit.coach.choice import Choice
from followsuit.coach.coach import Coach, signed
from followsuit.coach.odds import Odds
from followsuit.coach.principles import principles_in
from followsuit.coach.texts import Compare
from followsuit.core.cards import Card, Cards
from followsuit.core.messages import Message
from followsuit.core.rules import POINT, Hands
from followsuit.players.knowledge import Knowledge

from ..board import KITTY, MightyBoard, Phase
from ..moves import (
    BIDS,
    FIRST_TRICK_FRIEND,
    FRIEND_CARDS,
    KEEP,
    NO_FRIEND,
    PASS,
    REDEAL,
    lead_in,
)
from ..players.knowledge import MightyKnowledge
from ..rules import MightyView
from ..wording import bid_name
from . import bids, chances, declaring, inferences, playing, signing
from .phrase_texts import Holds, Move, Result
from .texts import Bury, Idea, Naming

_NAMES = {
    PASS: Move.a_pass,
    REDEAL: Move.a_redeal,
    FIRST_TRICK_FRIEND: Move.first_trick_friend,
    NO_FRIEND: Move.no_friend,
}
_OF_BIDS = (Phase.BIDDING, Phase.CHANGING)
_DECLARERS_FEWEST_TRUMPS = 4


class _Mighty(Card):
    """By its printed name, it would read as one more ace."""

    def spoken(self) -> Message:
        return Holds.mighty()


class MightyCoach(Coach[MightyView]):
    principles = principles_in(Idea)

    def knowledge(self, view: MightyView) -> Knowledge:
        return MightyKnowledge(view) if view.board.phase is Phase.PLAYING else Knowledge(view)

    def ideas(self, choice: Choice[MightyView]) -> Iterable[Message]:
        if isinstance(choice.known, MightyKnowledge):
            return playing.ideas(choice, choice.known)
        if choice.view.board.phase is Phase.BURYING:
            return declaring.of_burying(choice)
        if choice.view.board.phase is Phase.NAMING:
            return declaring.of_naming(choice)
        return bids.ideas(choice)

    def causes(self, choice: Choice[MightyView]) -> Iterable[Message]:
        if isinstance(choice.known, MightyKnowledge):
            return playing.causes(choice, choice.known)
        if choice.view.board.phase is Phase.BURYING:
            return Bury.leaves_ruffs(), Bury.leaves_more()
        return [Naming.brings_more()] if choice.view.board.phase is Phase.NAMING else ()

    def is_tempting(self, choice: Choice[MightyView]) -> bool:
        view = choice.view
        if view.board.phase is Phase.NAMING:
            return declaring.is_a_usual_call(view, choice.rival)
        return view.board.phase not in _OF_BIDS or bids.is_tempting(choice)

    def gift(self, view: MightyView, cards: Cards) -> Iterator[Message]:
        return declaring.of_the_burial(view, cards)

    def prospects(self, choice: Choice[MightyView]) -> Iterable[Odds]:
        is_unsettled = choice.view.board.phase is Phase.BIDDING
        return () if is_unsettled else chances.of_the_contract(choice)

    def stake(self, choice: Choice[MightyView]) -> tuple[Message, Odds | None] | None:
        """A burial's rival goes unnamed while it may be the next card to be buried."""
        if choice.view.board.phase is Phase.BURYING and len(choice.view.given) < KITTY - 1:
            return Compare.gains(amount=self.amount(choice.view, choice.gain)), None
        if isinstance(choice.known, MightyKnowledge):
            sign = signing.beside_the_reason(choice, choice.known)
            return (sign, None) if sign else None
        return chances.of_a_bid(choice)

    def gives_a_sign(self, known: Knowledge) -> bool:
        return (
            isinstance(known, MightyKnowledge) and len({*map(known.is_true_sign, known.leads)}) > 1
        )

    def equals(self, view: MightyView, known: Knowledge) -> Sequence[Cards]:
        if not isinstance(known, MightyKnowledge):
            return ()
        by_sign = (groupby(run, known.signs_to_give.get) for run in known.runs())
        return [tuple(cards) for groups in by_sign for _, cards in groups]

    def name(self, view: MightyView, move: str) -> Message:
        lead = lead_in(move)
        if move in _NAMES:
            return _NAMES[move]()
        if move in BIDS:
            return bid_name(BIDS[move])
        if move == KEEP:
            return Move.keeping(bid=bid_name(view.board.declared[1]))
        if move in FRIEND_CARDS:
            return Move.friend(card=self.as_called(view, FRIEND_CARDS[move]))
        if lead and lead.suit:
            return Move.joker_for(suit=lead.suit)
        if lead and lead.calls:
            return Move.joker_call()
        if lead and str(lead._replace(calls=True)) in view.moves:
            return Move.uncalled(card=lead.card)
        return super().name(view, move)

    def as_called(self, view: MightyView, card: Card) -> Card:
        is_mighty = view.board.phase not in _OF_BIDS and card == view.board.ranking.mighty
        return _Mighty(*card) if is_mighty else card

    def scale(self, view: MightyView) -> Message:
        return Result.scale()

    def inferences(self, view: MightyView, known: Knowledge) -> Iterator[Message]:
        if isinstance(known, MightyKnowledge):
            yield from inferences.from_the_play(known)
        yield from inferences.from_the_bidding(view)

    def is_plausible(self, view: MightyView, hands: Hands) -> bool:
        """Declarer has some trumps, and has called a card that somebody else holds."""
        board, declarer = view.board, view.board.declarer
        if declarer is None or declarer == view.seat:
            return True
        trumps = sum(map(board.ranking.is_trump, (*hands[declarer], *board.played_by(declarer))))
        others = [card for seat, hand in enumerate(hands) if seat != declarer for card in hand]
        has_friend = board.declarers_side or board.friend_card in (None, *others)
        return bool(has_friend) and (trumps >= _DECLARERS_FEWEST_TRUMPS or not board.ranking.trump)

    def score(self, view: MightyView, board: MightyBoard) -> int:
        return POINT * view.rules.points(board, view.scores)[view.seat]

    def result(self, view: MightyView, board: MightyBoard) -> Message:
        if board.contract is None:
            return Result.thrown_in()
        n = signed(self.score(view, board), 0)
        return Result.scores(taken=board.made, bid=bid_name(board.contract), n=n)
