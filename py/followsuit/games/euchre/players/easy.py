"""A beginner, who counts printed suits and forgets who gets the turned card."""

from followsuit.core.cards import ACE, JACK, Suit
from followsuit.players.beginner import eager_card
from followsuit.players.knowledge import Knowledge

from ..board import PASS, REDEAL, SWAP, Call, Phase, call_in
from ..rules import EuchreView

_TRUMPS_TO_CALL = 3


def choose(view: EuchreView) -> str:
    match view.board.phase:
        case Phase.NAMING:
            return view.random().choice(view.moves)
        case Phase.DEFENDING:
            return PASS
        case Phase.DISCARDING | Phase.SWAPPING:
            return str(Knowledge(view).lowest(view.hand))
        case Phase.GIVING:
            return str(Knowledge(view).highest(view.hand))
        case Phase.PLAYING:
            return str(eager_card(Knowledge(view)))
    if claims := [move for move in view.moves if move in (REDEAL, SWAP)]:
        return claims[0]
    calls = [call for move in view.moves if (call := call_in(move)) and not call.alone]
    best = max(calls, key=lambda call: _count(view, call.suit), default=None)
    if best is None or (PASS in view.moves and _count(view, best.suit) < _TRUMPS_TO_CALL):
        return PASS
    return str(Call(best.suit, alone=_count(view, best.suit) > len(view.hand)))


def _count(view: EuchreView, suit: Suit | None) -> int:
    """The jack counts double. At no trump only aces count."""
    if suit is None:
        return sum(card.rank == ACE for card in view.hand)
    return sum(1 + (card.rank == JACK) for card in view.hand if card.suit == suit)
