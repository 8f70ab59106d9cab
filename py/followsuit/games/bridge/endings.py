"""Solves the last few tricks on deals that fit the play and the auction."""

from collections.abc import Sequence

from followsuit.core.cards import Card
from followsuit.core.game import Thinking
from followsuit.core.tricks import Play
from followsuit.search.sampler import Hands, Sampler
from followsuit.search.solver import Bits, Solver

from .bidding.hands import Hand
from .position import Position

TRICKS = 6
DEALS = 16
_DEALT_FOR_EACH_KEPT = 3


def likely_deals(at: Position) -> Thinking[list[Hands]]:
    """Of many that the play allows, those nearest to what the calls showed."""
    hidden = [seat for seat in range(4) if seat not in (at.seat, at.open_seat)]
    pictures = {seat: (at.picture_of(seat), at.played_by(seat)) for seat in hidden}
    sampler, random, deals = Sampler(at), at.view.random(), []
    for _ in range(DEALS * _DEALT_FOR_EACH_KEPT):
        yield
        hands = sampler.sample(random)[:4]
        misfit = sum(shown.misfit(Hand(hands[s] + gone)) for s, (shown, gone) in pictures.items())
        deals.append((misfit, hands))
    return [hands for _, hands in sorted(deals, key=lambda deal: deal[0])[:DEALS]]


def solved(at: Position, cards: Sequence[Card]) -> Thinking[list[list[int]]]:
    """For each card, the further tricks that its side takes on each deal."""
    bits, trick = Bits(at.ranking, at.view.rules.deck()), at.board.trick
    leader, left = trick[0].seat if trick else at.seat, len(at.hand)
    results: list[list[int]] = [[] for _ in cards]
    known: dict[tuple[int, ...], list[int]] = {}
    tricks = left // 2
    for hands in (yield from likely_deals(at)):
        if (masks := tuple(map(bits.mask, hands))) not in known:
            solver, known[masks] = Solver(bits, masks, range(4), at.seat), []
            for card in cards:
                plays = (*trick, Play(at.seat, card))
                yield
                while tricks and not solver.takes(tricks, leader, plays):
                    tricks -= 1
                    yield
                while tricks < left and solver.takes(tricks + 1, leader, plays):
                    tricks += 1
                    yield
                known[masks].append(tricks)
        for column, result in zip(results, known[masks], strict=True):
            column.append(result)
    return results
