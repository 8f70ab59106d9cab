"""What Spades' two networks are shown. It must agree with training/spades.c."""

from collections.abc import Sequence

from followsuit.core.cards import Card, Suit
from followsuit.search.features import RANKS, Described, clockwise, in_order, of_cards
from followsuit.search.knowledge import Knowledge
from followsuit.search.network import Features

from .rules import BIDS, SpadesView
from .stakes import fears_bags


def _add_house_rules(position: Features, view: SpadesView) -> None:
    position.add_flags(view.rules.failed_nil_helps, view.rules.lead_spades_any_time)
    position.add_flags(*(fears_bags(view, seat) for seat in clockwise(view.seat)[:2]))


def of_bids(view: SpadesView, known: Knowledge) -> Described:
    def shape(suit: Suit) -> tuple[int, ...]:
        return len(known.held(suit)), sum(1 << card.rank for card in known.held(suit))

    board, position, suits = view.board, Features(), in_order([Suit.SPADES], shape)
    me, left, *_ = seats = clockwise(view.seat)
    for suit in suits:
        position.add_set((card.rank - 2 for card in known.held(suit)), RANKS)
        position.add_one(len(known.held(suit)), 8)
    for seat in seats[1:]:
        position.add_one(0 if (bid := board.bids[seat]) is None else bid + 1, 11)
    _add_house_rules(position, view)
    moves = [Features() for _ in BIDS]
    for tricks, move in enumerate(moves):
        move.add_one(tricks, 14)
        move.add_one(tricks + board.contract(me), 15)
        move.add_one(tricks + board.contract(me) + board.contract(left), 17)
    return Described(position, moves, suits)


def of_play(view: SpadesView, known: Knowledge, cards: Sequence[Card]) -> Described:
    shown = of_cards(known, cards, [Suit.SPADES])
    board, position, seats = view.board, shown.position, clockwise(view.seat)
    left, needs = len(view.hand), [view.rules.needed(board, seat) for seat in seats[:2]]
    for seat in seats:
        bid, taken = board.bids[seat], board.taken_by(seat)
        position.add_one(1 + bid if bid else taken > 0, 9)
        position.add_one(max(0, bid - taken + 1) if bid else None, 7)
    for need in needs:
        position.add_one(max(0, need + 4), 14)
        position.add_one(max(0, left - max(0, need) + 1), 11)
    position.add_one(max(0, left - sum(max(0, need) for need in needs) + 3), 10)
    position.add_flags(board.broken)
    _add_house_rules(position, view)
    return shown
