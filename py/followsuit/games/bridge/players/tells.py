"""What the calls and the small cards have told of each hand, as the `Terms` of c/tells.h."""

from collections.abc import Iterable, Iterator

from followsuit.core.cards import KING, SUITS, Card, Suit
from followsuit.core.seats import partner_of
from followsuit.players.kernel.table import ON_TRUST, plain_number

from ..auction import Contract
from ..rules import BridgeBoard, BridgeView
from .position import Position, picture_of
from .signals import Kind, Occasion, given_by, other_side_suits, partners_preference

NO_SUIT = -1
_TWO = 2
_ANY_CONTRACT = Contract(1, "NT", 1, 0)
"""During the auction the kernel only deals."""

_Signals = dict[tuple[int, Suit], tuple[Occasion, Card]]


def suit_number(suit: Suit | None) -> int:
    return SUITS.index(suit) if suit else NO_SUIT


def terms(view: BridgeView) -> list[int]:
    board = view.board
    contract, signals = board.contract or _ANY_CONTRACT, _signals(board)
    denied = [*_denied(board, _signal_cards(board))]
    found = [contract.declarer, suit_number(contract.trump), contract.target]
    for seat in range(4):
        picture = picture_of(board, seat)
        found += [*map(picture.least, SUITS), *map(picture.most, SUITS), *picture.points]
        found.append(picture.counts_shape)
        ranks = dict.fromkeys(SUITS, 0)
        for by, suit, lower in denied:
            if by == seat:
                ranks[suit] |= _as_set(lower)
        found += ranks.values()
    for seat in _defenders(contract):
        for suit in SUITS:
            found += _signal_terms(*signals[seat, suit]) if (seat, suit) in signals else [0] * 4
    return [*found, _preference(view)]


def _preference(view: BridgeView) -> int:
    """A byte each for partner's seat, the suit that it asked for and the one that it did not."""
    board = view.board
    if not (board.contract and board.contract.trump and board.tricks and board.turn == view.seat):
        return 0
    if not (signal := partners_preference(Position(view))):
        return 0
    lower, higher = map(suit_number, other_side_suits(signal.card.suit, board.contract.trump))
    suits = (higher, lower) if signal.is_high else (lower, higher)
    return int.from_bytes((partner_of(view.seat), *suits), "little")


def history(view: BridgeView) -> list[int]:
    """The networks know no signals, so they are not asked what one means, nor about a duck."""
    signals = _signal_cards(view.board) | {*_ducks(view.board)}
    return [
        plain_number(str(card)) + (ON_TRUST if card in signals else 0)
        for _, card in view.board.plays()
    ]


def _ducks(board: BridgeBoard) -> Iterator[Card]:
    """Declarer's cards under a king that held at no trump, which do not deny the ace."""
    if board.contract is None or board.contract.trump:
        return
    for plays in (trick.plays for trick in board.tricks):
        if plays[0].card.rank == KING and board.ranking.winning(plays) == plays[0]:
            yield from (card for seat, card in plays[1::2] if seat == board.contract.declarer)


def _defenders(contract: Contract) -> range:
    return range(1 - contract.declarer % 2, 4, 2)


def _signals(board: BridgeBoard) -> _Signals:
    return {
        (seat, card.suit): (occasion, card)
        for seat in _defenders(board.contract or _ANY_CONTRACT)
        for occasion, card in given_by(board, seat)
        if occasion.kind is not Kind.PREFERENCE
    }


def _signal_cards(board: BridgeBoard) -> set[Card]:
    defenders = _defenders(board.contract or _ANY_CONTRACT)
    return {card for seat in defenders for _, card in given_by(board, seat)}


def _signal_terms(occasion: Occasion, card: Card) -> list[int]:
    lengths = sum(1 << length for length in occasion.high_lengths)
    return [card.rank - _TWO, occasion.ceiling - _TWO, _as_set(occasion.honours), lengths]


def _as_set(ranks: Iterable[int]) -> int:
    return sum(1 << rank - _TWO for rank in ranks)


def _denied(board: BridgeBoard, signals: set[Card]) -> Iterator[tuple[int, Suit, range]]:
    """The ranks that would have done the same to a trick as the higher one that a seat played."""
    for plays in (*(trick.plays for trick in board.tricks), board.trick):
        for place, (seat, card) in enumerate(plays[1:], 1):
            best = board.ranking.winning(plays[:place]).card
            if board.ranking.beats(card, best):
                if place == 3:
                    cheapest = best.rank + 1 if best.suit is card.suit else _TWO
                    yield seat, card.suit, range(cheapest, card.rank - 1)
            elif card not in signals:
                yield seat, card.suit, range(_TWO, card.rank)
