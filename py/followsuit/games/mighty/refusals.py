"""Why a move that is not legal is refused, where Mighty has a reason of its own."""

from typing import TYPE_CHECKING

from followsuit.core.cards import JOKER, Card, Cards
from followsuit.core.messages import Message
from followsuit.core.texts import Refuse as Common

from .board import SEATS, MightyBoard, Phase
from .cards import POINTS
from .moves import BIDS, FRIENDS, KEEP, PASS, REDEAL, Bid, Lead, lead_in
from .texts import Refuse

if TYPE_CHECKING:
    from .rules import Mighty

_DUE = {
    Phase.BIDDING: Refuse.bidding,
    Phase.CHANGING: Refuse.changing,
    Phase.BURYING: Refuse.burying,
    Phase.NAMING: Refuse.naming,
    Phase.PLAYING: Refuse.playing,
}


def against(rules: "Mighty", board: MightyBoard, hand: Cards, move: str) -> Message | None:
    bid, lead = BIDS.get(move), lead_in(move)
    match board.phase:
        case Phase.BIDDING if move == REDEAL:
            return _against_a_redeal(rules, board)
        case Phase.BIDDING if bid:
            return _against_a_bid(rules, board, bid)
        case Phase.CHANGING if bid:
            return _against_a_change(board.declared[1], bid)
        case Phase.BURYING | Phase.PLAYING if lead and lead.card not in hand:
            return None
        case Phase.PLAYING if lead:
            return _against_a_card(rules, board, hand, lead)
    is_a_move = bid or lead or move in (PASS, REDEAL, KEEP, *FRIENDS)
    return _DUE[board.phase]() if is_a_move else None


def _against_a_redeal(rules: "Mighty", board: MightyBoard) -> Message:
    if len(board.calls) >= SEATS:
        return Refuse.redeal_too_late()
    if rules.counted_redeal:
        return Refuse.counts_more_than_a_ten() if rules.lone_ten_redeal else Refuse.counts_points()
    return Refuse.more_than_a_ten() if rules.lone_ten_redeal else Refuse.has_points()


def _against_a_bid(rules: "Mighty", board: MightyBoard, bid: Bid) -> Message:
    if (high := board.contract) is None or bid.outbids(high):
        return Refuse.too_low(n=rules.least_bid(bid.trump))
    return (Refuse.must_outbid if high.trump else Refuse.must_outbid_no_trump)(n=high.points)


def _against_a_change(won: Bid, bid: Bid) -> Message:
    if bid.trump and bid.trump != won.trump:
        least = won.points + 2
        return Refuse.another_suit(n=least) if least <= POINTS else Refuse.too_high_to_change()
    return Refuse.must_raise(n=won.points)


def _against_a_card(rules: "Mighty", board: MightyBoard, hand: Cards, lead: Lead) -> Message | None:
    if lead.card not in rules.playable(board, hand):
        return _against_playing(rules, board, hand, lead.card)
    if board.trick:
        return Refuse.only_when_led()
    if not lead.calls:
        return Refuse.name_a_suit()
    if lead.card != (card := rules.call_card(board.ranking.trump)):
        return Refuse.not_the_call_card(card=card)
    return Refuse.too_late_to_call() if rules.first_trick_call else Refuse.cannot_call_now()


def _against_playing(
    rules: "Mighty", board: MightyBoard, hand: Cards, card: Card
) -> Message | None:
    ranking = board.ranking
    if card == JOKER:
        return Refuse.joker_is_barred()
    if rules.joker_is_due(board) and JOKER in hand:
        return Refuse.joker_is_due()
    if board.is_called and JOKER in hand:
        has_an_answer = ranking.mighty in rules.playable(board, hand)
        return Refuse.joker_or_mighty() if has_an_answer else Refuse.joker_is_called()
    if not board.plays():
        return Refuse.no_trump_lead()
    led = ranking.suit_led(board.trick)
    if [each for each in hand if each.suit == led] == [ranking.mighty]:
        return Refuse.mighty_follows(suit=led)
    if board.trick[0].card == JOKER:
        return Refuse.joker_named(suit=led)
    return Common.must_follow_suit(suit=led) if ranking.mighty.suit == led else None
