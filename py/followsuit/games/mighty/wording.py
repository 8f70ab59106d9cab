"""Mighty's moves, in words."""

from followsuit.core.cards import CARDS
from followsuit.core.messages import Message
from followsuit.core.seats import seat_name
from followsuit.core.texts import Talk

from .board import SEATS, MightyBoard, Phase
from .moves import BIDS, FIRST_TRICK_FRIEND, FRIEND_CARDS, KEEP, PASS, Bid, lead_in
from .texts import Move, Told, Word


def name_of(seat: int) -> Message:
    return seat_name(seat, SEATS)


def bid_name(bid: Bid) -> Message:
    return Word.bid(n=bid.points, strain=bid.trump or Word.no_trump())


def label(board: MightyBoard, move: str) -> Message:
    match board.phase:
        case Phase.BIDDING if move in BIDS:
            return Move.bid(bid=bid_name(BIDS[move]))
        case Phase.BIDDING:
            return Talk.pass_() if move == PASS else Move.redeal()
        case Phase.CHANGING:
            words = Move.keep if move == KEEP else Move.change
            return words(bid=bid_name(BIDS.get(move, board.declared[1])))
        case Phase.BURYING:
            return Move.bury(card=CARDS[move])
        case Phase.NAMING if card := FRIEND_CARDS.get(move):
            return Move.mighty_friend() if card == board.ranking.mighty else Move.friend(card=card)
        case Phase.NAMING:
            return Move.first_trick_friend() if move == FIRST_TRICK_FRIEND else Move.no_friend()
    lead = lead_in(move)
    assert lead
    if lead.suit:
        return Move.lead_joker(suit=lead.suit)
    return (Move.call_joker if lead.calls else Talk.play)(card=lead.card)


def narration(board: MightyBoard, seat: int, move: str) -> Message:
    name, mighty = name_of(seat), board.ranking.mighty
    match board.phase:
        case Phase.BIDDING if move in BIDS:
            return Told.bid(seat=name, bid=bid_name(BIDS[move]))
        case Phase.BIDDING:
            return (Talk.passed if move == PASS else Told.redeal)(seat=name)
        case Phase.CHANGING:
            words = Told.kept if move == KEEP else Told.changed
            return words(seat=name, bid=bid_name(BIDS.get(move, board.declared[1])))
        case Phase.BURYING:
            return Told.buried(seat=name)
        case Phase.NAMING if card := FRIEND_CARDS.get(move):
            return (Told.mighty_friend if card == mighty else Told.friend)(seat=name, card=card)
        case Phase.NAMING:
            words = Told.first_trick_friend if move == FIRST_TRICK_FRIEND else Told.no_friend
            return words(seat=name)
    lead = lead_in(move)
    assert lead
    if lead.suit:
        return Told.led_joker(seat=name, suit=lead.suit)
    if lead.calls:
        return Told.called_joker(seat=name, card=lead.card)
    return (Told.played_mighty if lead.card == mighty else Talk.played)(seat=name, card=lead.card)
