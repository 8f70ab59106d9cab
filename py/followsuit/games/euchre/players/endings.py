"""Solves a round with all cards face up, on deals that fit the play and the bidding."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import prod

from followsuit.core.cards import JOKER, SUITS, Card, Cards
from followsuit.core.rules import Hands
from followsuit.core.sampler import Sampler
from followsuit.core.thinking import Thinking
from followsuit.core.tricks import Play, Plays, Ranking
from followsuit.players.knowledge import Knowledge
from followsuit.players.solver import Bits, Solver

from ..board import TRICKS, TRICKS_TO_MAKE, EuchreBoard
from ..rules import EuchreView
from . import bidding
from .stakes import may_be_super

_LIKELY, _UNLIKELY = 16, 1
_DOUBT = 6
"""Hundredths of a trick by which a hand must miss a bid to lose one step of likelihood."""

_MOST_TRIES = 200
_FIFTH_LANE = 1 << 64


@cache
def bits_for(ranking: Ranking, deck: Cards) -> Bits:
    """At no trump the joker has a lane of its own, above the four suits."""
    bits = Bits(ranking, deck)
    if ranking.trump is None and JOKER in deck:
        bits.of[JOKER] = bits.suit[_FIFTH_LANE] = bits.trumps = _FIFTH_LANE
        bits.fences |= _FIFTH_LANE << 1
    return bits


class _Solver(Solver):
    """Its table of positions has four lanes, so it does without while a fifth is in play."""

    def _lead(self, seat: int, need: int, left: int, live: int) -> bool:
        if live >= _FIFTH_LANE and 0 < need <= left:
            return self._play(seat, seat, 0, 0, seat, need, left, live, 0)
        return super()._lead(seat, need, left, live)


def solver_for(board: EuchreBoard, bits: Bits, hands: Sequence[Sequence[Card]]) -> Solver:
    seats = [seat for seat in range(4) if seat not in board.sitting_out]
    masks = [bits.mask(hands[seat]) if seat in seats else 0 for seat in range(4)]
    return _Solver(bits, masks, seats, board.made_by)


def solved(board: EuchreBoard, solver: Solver, leader: int, plays: Plays = ()) -> int:
    """The most that the makers reach of five tricks, three and one. Only a super euchre is 0."""
    made = board.side_tricks(board.made_by)
    if not solver.takes(TRICKS_TO_MAKE - made, leader, plays):
        return int(not may_be_super(board) or solver.takes(1, leader, plays))
    return TRICKS if solver.takes(TRICKS - made, leader, plays) else TRICKS_TO_MAKE


def after_each(view: EuchreView, hands: Hands, cards: Cards) -> list[int]:
    board = view.board
    ranking: Ranking = board.ranking
    solver = solver_for(board, bits_for(ranking, view.rules.deck()), hands)
    tricks = [(*board.trick, Play(view.seat, card)) for card in cards]
    return [solved(board, solver, plays[0].seat, plays) for plays in tricks]


def sampled(
    view: EuchreView, known: Knowledge, cards: Cards, deals: int
) -> Thinking[list[tuple[int, list[int]]]]:
    """For each sampled deal, how likely its bidding was and how each card would end."""
    sampler, random, results = Sampler(known), view.random(), []
    for _ in range(deals):
        hands = sampler.sample(random)
        for _ in range(_MOST_TRIES if view.board.claim else 0):
            if view.rules.fits(view.board, hands[:4], tuple(hands[4])):
                break
            hands = sampler.sample(random)
        results.append((prod(_fits(view, hands)), after_each(view, hands, cards)))
        yield
    return results


def fits_the_bids(view: EuchreView, hands: Hands) -> bool:
    return all(fit > _UNLIKELY for fit in _fits(view, hands))


def _fits(view: EuchreView, hands: Hands) -> Iterator[int]:
    """How well the hands fit each bid of the others, if they bid about as a club player does."""
    board, whole = view.board, [hand.copy() for hand in hands]
    for seat, card in board.plays():
        whole[seat].append(card)
    for passes in range(board.passes + (board.maker is not None)):
        seat = (board.dealer + 1 + passes) % 4
        called = passes == board.passes
        if seat == view.seat or (called and view.rules.is_stuck(board)):
            continue
        if called:
            fit = bidding.margin(board, passes, whole[seat], board.ranking.trump)
            fit -= 80 * board.alone
        else:
            hand = [*whole[seat], board.upcard] if passes == 3 else whole[seat]
            strains = (*SUITS, None) if view.rules.no_trump else SUITS
            suits = [suit for suit in strains if (suit == board.upsuit) == (passes < 4)]
            fit = -max(bidding.margin(board, passes, hand, suit) for suit in suits)
        yield max(_UNLIKELY, min(_LIKELY, _LIKELY // 2 + fit // _DOUBT))
