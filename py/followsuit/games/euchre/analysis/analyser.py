"""Euchre's turned card, its two rounds of bidding, and the faults of its own."""

from collections.abc import Iterator

from followsuit.analysis.analyser import Analyser, Comparison, by_move
from followsuit.analysis.position import Position
from followsuit.analysis.stage import Due, Stage
from followsuit.analysis.texts import Edit
from followsuit.core.cards import CARDS, JOKER, SUITS, Card
from followsuit.core.messages import Message
from followsuit.core.seats import partner_of, seat_name
from followsuit.core.texts import Talk
from followsuit.presentation.scene import Offer

from .. import poor_hands
from ..board import (
    CARDS_SWAPPED,
    DEFEND_ALONE,
    PASS,
    REDEAL,
    SWAP,
    TRICKS,
    Call,
    EuchreBoard,
    Phase,
    call_in,
)
from ..rules import EuchreView
from ..texts import Word
from .comparisons import by_score, by_seat, has_only_passes, passed_to
from .texts import Key, Wrong


def _offer(call: Call) -> Offer:
    name = call.suit.spoken() if call.suit else Talk.no_trump()
    short = (Word.alone if call.alone else Key.call)() if call.suit else ""
    label = Word.said_alone(suit=name) if call.alone else name
    return Offer(str(call), label, call.suit, short=short)


_OFFERS = (
    Offer(PASS, Talk.pass_()),
    Offer(DEFEND_ALONE, Word.defend_alone()),
    Offer(REDEAL, Word.redeal()),
    Offer(SWAP, Word.go_under()),
    *(Offer(f"name {suit}", suit.spoken(), suit) for suit in SUITS),
    *(_offer(Call(suit, alone)) for suit in (*SUITS, None) for alone in (False, True)),
)


class EuchreAnalyser(Analyser):
    offers = by_move(_OFFERS)
    turned = Edit.turned

    def turned_in(self, board: EuchreBoard) -> Card:
        return board.upcard

    def shows(self, board: EuchreBoard, move: str) -> int | None:
        return board.turn if move == SWAP else None

    def moved(self, position: Position, place: int) -> Position:
        """While all have passed, it stays the asker's bid in the same round."""
        if not has_only_passes(position):
            return super().moved(position, place)
        return passed_to(position, place, second_round=position.entries.count(PASS) >= 4)

    def foreign(self, card: Card) -> Message:
        return Wrong.no_joker() if card == JOKER else Wrong.foreign(card=card)

    def against(self, stage: Stage, entry: str) -> Message | None:
        view: EuchreView = stage.view
        board, call = view.board, call_in(entry)
        if board.phase is Phase.NAMING:
            return None if entry in stage.moves else Wrong.must_name()
        if stage.is_card_due:
            return None if stage.is_askers_choice else _against_card(stage, CARDS[entry])
        is_with_partner = call is not None and not call.alone and call.suit == board.upsuit
        return (
            Wrong.must_go_alone() if is_with_partner and view.rules.must_go_alone(board) else None
        )

    def misfit(self, stage: Stage) -> Message | None:
        view: EuchreView = stage.view
        board = view.board
        if board.has_best and board.maker == partner_of(view.seat):
            return None  # a guess takes the card that the asker gave to be out of play
        if view.rules.must_hold_trump and board.maker is not None and board.claim is None:
            return Wrong.no_trump_held(seat=seat_name(board.maker))
        return super().misfit(stage)

    def comparisons(self, stage: Stage) -> Iterator[Comparison]:
        """A card is played after bids that no other seat could have heard, so only a bid moves."""
        asked, view = stage.position, stage.view
        if has_only_passes(asked) and view.board.phase in (Phase.ORDERING, Phase.CALLING):
            yield by_seat(asked, self.place_names(asked.rules))
        yield by_score(asked, self.score(asked), view.rules.target)


def _against_card(stage: Stage, card: Card) -> Message | None:
    view: EuchreView = stage.view
    board = view.board
    if stage.due is Due.SHOWN:
        return None if poor_hands.is_farmers((card,)) else Wrong.not_farmers(card=card)
    if card == board.upcard and (stage.due is Due.DRAWN or board.turn != board.dealer):
        return Wrong.dealers(card=card)
    if board.claim is None or board.claim.seat == view.seat:
        return None
    seat, shown = board.claim
    if card in view.rules.ruled_out(board, board.on_turn):
        return Wrong.shown_by(card=card, seat=seat_name(seat))
    kept = sum(each in shown for each in (card, *board.played_by(seat)))
    is_too_many = board.turn == seat and kept > TRICKS - CARDS_SWAPPED
    return Wrong.kept_two(seat=seat_name(seat)) if is_too_many else None


ANALYSER = EuchreAnalyser
