"""A beginner, who bids on length, buries the smallest cards and spends the big ones at once."""

from followsuit.core.cards import JOKER, SUITS

from ..board import Phase
from ..cards import is_point
from ..moves import KEEP, NO_FRIEND, PASS, Lead
from ..rules import MightyView
from . import hands
from .knowledge import MightyKnowledge
from .normal import cheapest_bids, with_a_true_sign

_BID_WITHOUT_TRUMPS = 9


def choose(view: MightyView) -> str:
    hand, trump = view.hand, view.board.ranking.trump
    match view.board.phase:
        case Phase.BIDDING:
            return _bid(view)
        case Phase.CHANGING:
            return KEEP
        case Phase.BURYING:
            spare = hands.side_cards(hand, trump) or hands.of_suit(hand, trump, trump)
            return str(min(spare, key=lambda card: card.rank))
        case Phase.NAMING:
            wanted = hands.wanted_cards((*hand, *view.given), trump)
            return f"friend {wanted[0]}" if wanted else NO_FRIEND
    return str(_card(MightyKnowledge(view)))


def _bid(view: MightyView) -> str:
    """A point for each trump, however small, and for the mighty and the joker."""
    suit = max(SUITS, key=lambda suit: len(hands.of_suit(view.hand, suit, suit)))
    worth = len(hands.of_suit(view.hand, suit, suit)) + len(hands.specials(view.hand, suit))
    bid = cheapest_bids(view).get(suit)
    return str(bid) if bid and bid.points <= _BID_WITHOUT_TRUMPS + worth else PASS


def _card(known: MightyKnowledge) -> Lead:
    """It hoards trumps on lead, and half the time forgets whose trick it is."""
    if known.best is None:
        card = with_a_true_sign(known, known.highest(known.side_cards() or known.playable))
        return Lead(card, (known.trump or SUITS[0]) if card == JOKER else None)
    if known.partner_is_winning and known.view.random().below(2):
        points = [card for card in known.playable if is_point(card) and card != known.mighty]
        return Lead(known.lowest(points or known.playable))
    winners = [c for c in known.winners() if known.at_stake or not known.is_special(c)]
    return Lead(winners[-1] if winners else known.lowest(known.playable))
