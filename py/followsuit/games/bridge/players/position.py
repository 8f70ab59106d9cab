"""The play as the hand on turn sees it, with the other hand that its player can see."""

from dataclasses import replace

from followsuit.core.cards import SUITS, Card, Cards, Suit
from followsuit.core.seats import partner_of
from followsuit.players.knowledge import Knowledge

from ..auction import Contract
from ..bidding.hands import Picture
from ..bidding.system import situation_on
from ..rules import BridgeBoard, BridgeView


class Position(Knowledge):
    """`seat` and `hand` are dummy's on dummy's turn, and then declarer's is the open hand."""

    board: BridgeBoard

    def __init__(self, view: BridgeView) -> None:
        board = view.board
        if board.contract is None or board.turn is None:
            raise ValueError("No card is due.")
        self.contract: Contract = board.contract
        is_dummys = board.turn != view.seat
        super().__init__(replace(view, seat=board.turn, hand=board.dummy) if is_dummys else view)
        self.open = view.hand if is_dummys else board.dummy
        self.open_seat = view.seat if is_dummys else partner_of(self.contract.declarer)
        self.holders = dict.fromkeys(self.open, self.open_seat)
        self.is_declaring = self.seat % 2 == self.contract.declarer % 2
        self._open = {suit: self.ranking.of_suit(self.open, suit) for suit in SUITS}
        self._hidden = {
            suit: tuple(card for card in self.unseen_in(suit) if card not in self._open[suit])
            for suit in SUITS
        }

    @property
    def needed(self) -> int:
        """The further tricks with which this side makes, or defeats, the contract."""
        aim = self.contract.target if self.is_declaring else 14 - self.contract.target
        return aim - self.board.side_tricks(self.seat)

    @property
    def is_decided(self) -> bool:
        return not 0 < self.needed <= len(self.hand)

    def open_in(self, suit: Suit | None) -> Cards:
        """Lowest first."""
        return self._open[suit] if suit else ()

    def hidden_in(self, suit: Suit | None) -> Cards:
        """Lowest first."""
        return self._hidden[suit] if suit else ()

    def hidden_above(self, card: Card) -> Cards:
        return tuple(other for other in self.hidden_in(card.suit) if other > card)

    def possible(self, seat: int, suit: Suit | None) -> Cards:
        """The cards of the suit that another seat may hold, lowest first."""
        return tuple(card for card in self.unseen_in(suit) if self.may_have(seat, card))

    def placed(self, seat: int, suit: Suit | None) -> Cards:
        """Those that it must hold."""
        others = [other for other in range(4) if other not in (seat, self.seat)]
        cards = self.possible(seat, suit)
        return tuple(c for c in cards if not any(self.may_have(other, c) for other in others))

    def may_beat(self, seat: int, card: Card) -> bool:
        """In this trick, on any layout at all."""
        led = self.led or card.suit
        trumps = () if self.placed(seat, led) else self.possible(seat, self.trump)
        return any(self.ranking.beats(c, card) for c in (*self.possible(seat, led), *trumps))

    def picture_of(self, seat: int) -> Picture:
        return picture_of(self.board, seat)


def picture_of(board: BridgeBoard, seat: int) -> Picture:
    """What its calls showed of all thirteen cards."""
    return situation_on(board).picture_of(seat - board.dealer)
