"""The joker sign, which declarer and the friend each give with their first losing lead."""

from collections.abc import Iterator
from typing import NamedTuple

from followsuit.core.cards import JACK, JOKER, KING, QUEEN, SUITS, TEN, Card, Cards

from ..board import SEATS, MightyBoard
from ..cards import DECK
from ..rules import MightyView

_DENIALS = (3, 6, 9, TEN, JACK, QUEEN, KING)
"""From declarer. The friend shows the joker with these."""


class JokerSign(NamedTuple):
    seat: int
    card: Card
    shows: bool
    ways_out: Cards
    """With one of these the seat could have said the opposite."""


def _meanings(board: MightyBoard, seat: int, trick: int) -> dict[Card, bool]:
    """Whether each losing lead shows the joker.

    A card tops its suit once the whole table has seen all the higher ones, the mighty apart.
    """
    gone = {card for _, card in board.plays()[: SEATS * trick]}
    left = [card for card in DECK if card not in gone and not board.ranking.is_free(card)]
    losers = (card for suit in SUITS for card in [c for c in left if c.suit is suit][:-1])
    is_declarers = seat == board.declarer
    return {card: (card.rank in _DENIALS) != is_declarers for card in losers}


def _are_in_use(view: MightyView) -> bool:
    """A joker call speaks for itself, and leaves nothing to sign."""
    board = view.board
    if not view.rules.signs or board.declarers_side == (board.declarer,):
        return False
    return board.call_trick is None and not board.is_joker_gone


def signs_of(view: MightyView, seats: tuple[int, ...]) -> Iterator[JokerSign]:
    """Those that these seats of declarer's side have given so far."""
    if not _are_in_use(view):
        return
    leads = view.board.plays()[::SEATS]
    for seat in seats:
        for trick, (leader, card) in enumerate(leads):
            if leader == seat and card in (meanings := _meanings(view.board, seat, trick)):
                ways_out = tuple(each for each in meanings if meanings[each] != meanings[card])
                yield JokerSign(seat, card, meanings[card], ways_out)
                break


def signs_to_give(view: MightyView) -> dict[Card, bool]:
    """For a seat of declarer's side that is on lead: whether each losing lead would be true."""
    board = view.board
    if not _are_in_use(view) or board.trick or any(signs_of(view, (view.seat,))):
        return {}
    meanings = _meanings(board, view.seat, len(board.tricks))
    cards = view.rules.playable(board, view.hand)
    return {card: meanings[card] == (JOKER in view.hand) for card in cards if card in meanings}
