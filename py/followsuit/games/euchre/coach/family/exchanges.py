"""Why a redeal, a swap or a card for a loner, and why not."""

from collections.abc import Iterator

from followsuit.coach.choice import Choice
from followsuit.core.cards import ACE, JACK, JOKER, Cards
from followsuit.core.messages import Message
from followsuit.core.seats import partner_of

from ...board import REDEAL, SWAP
from ...cards import Bowers
from ...players import bidding
from ...poor_hands import is_farmers
from ...rules import EuchreView
from ..holdings import holding
from .texts import Best, PoorHand

_WORTH_KEEPING = 3


def of_a_claim(choice: Choice[EuchreView]) -> Iterator[Message]:
    """One of the two moves is a redeal or a swap."""
    view, board = choice.view, choice.view.board
    if choice.move == SWAP:
        yield PoorHand.goes_under()
    elif choice.move == REDEAL:
        yield PoorHand.farmers() if is_farmers(view.hand) else PoorHand.one_ace()
    elif choice.rival == REDEAL:
        suit, hand = board.upsuit, bidding.hand_to_play(view, board.upsuit)
        is_top = board.upcard == JOKER or (board.upcard.rank == JACK and not view.rules.joker)
        if len(Bowers(suit).of_suit(hand, suit)) >= _WORTH_KEEPING:
            yield PoorHand.has_trumps(suit=suit, holding=holding(hand, suit))
        elif is_top and board.dealer in (view.seat, partner_of(view.seat)):
            yield PoorHand.gets_a_bower(card=board.upcard)


def of_laying_down(choice: Choice[EuchreView]) -> Iterator[Message]:
    card, other = choice.cards
    if card.suit != choice.view.board.upsuit == other.suit:
        yield PoorHand.spares_a_trump(card=card, other=other)


def of_the_three(view: EuchreView, cards: Cards) -> Message:
    first, second = (card for card in view.hand if card not in cards)
    trumps = [card for card in (first, second) if card.suit == view.board.upsuit]
    if len(trumps) == 1:
        return PoorHand.keeps_a_trump(other=trumps[0])
    if first.suit != second.suit:
        return PoorHand.all_low()
    return (PoorHand.keeps_trumps if trumps else PoorHand.keeps_a_pair)(first=first, second=second)


def of_partners_best(choice: Choice[EuchreView]) -> Iterator[Message]:
    hand, ranking, card = choice.view.hand, choice.view.board.ranking, choice.cards[0]
    if trumps := [*filter(ranking.is_trump, hand)]:
        if card == max(trumps, key=ranking.rank_of):
            yield Best.joker() if card == JOKER else Best.top_trump(card=card)
    elif card.rank == ACE:
        yield (Best.an_ace if ranking.trump else Best.ace_first)(card=card)
    elif card.rank == max(each.rank for each in hand):
        yield Best.highest(card=card)
