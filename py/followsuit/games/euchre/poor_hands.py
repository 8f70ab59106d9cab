"""The farmer's hand and ace no face, which may ask for a redeal or go under for the kitty."""

from dataclasses import replace

from followsuit.core.cards import ACE, TEN, Card, Cards
from followsuit.core.round import Round

from .board import CARDS_SWAPPED, REDEAL, Claim, EuchreBoard, Phase


def is_farmers(hand: Cards) -> bool:
    return all(card.rank <= TEN for card in hand)


def is_ace_no_face(hand: Cards) -> bool:
    return [card.rank for card in hand if card.rank > TEN] == [ACE]


def after_claim(round: Round[EuchreBoard], seat: int, move: str) -> Round[EuchreBoard]:
    board = replace(round.board, claim=Claim(seat, round.holdings[seat].hand))
    if move == REDEAL:
        return round.showing(replace(board, phase=Phase.REDEALT, turn=None))
    return round.showing(replace(board, phase=Phase.SWAPPING))


def after_laying_down(round: Round[EuchreBoard], seat: int, card: Card) -> Round[EuchreBoard]:
    """The third card brings the three that lie under the turned one, and the seat then bids."""
    holding = round.holdings[seat].giving(card)
    if len(holding.given) < CARDS_SWAPPED:
        return round.holding(seat, holding)
    upcard, *kitty = round.stock
    board, stock = replace(round.board, phase=Phase.ORDERING), (upcard, *kitty[CARDS_SWAPPED:])
    holding = holding.receiving(tuple(kitty[:CARDS_SWAPPED]))
    return Round(board, round.holdings, stock).holding(seat, holding)
