"""The arena's Monte Carlo peer for 52-card games. It is not sent to the browser."""

from collections.abc import Callable
from random import Random

from followsuit.core.cards import Card, Suit

from .knowledge import Knowledge
from .peers import SAMPLED_DEALS
from .sampler import Hands, Sampler

Taken = list[list[Card]]
"""The cards in each seat's tricks."""


def best_by_rollouts(
    known: Knowledge, score: Callable[[Taken], float], guarded: Suit | None = None
) -> str:
    """Plays each card out at random on every sampled deal. `guarded` may not be led yet."""
    sampler, deals = Sampler(known), known.view.random()
    random, totals = Random(deals.next()), dict.fromkeys(known.playable, 0.0)
    taken: Taken = [[] for _ in range(known.board.seats)]
    for plays, winner in known.board.tricks:
        taken[winner] += [play.card for play in plays]
    for _ in range(SAMPLED_DEALS):
        hands = sampler.sample(deals)[:-1]
        for card in totals:
            copies = ([cards.copy() for cards in each] for each in (hands, taken))
            totals[card] += score(_played_out(known, card, guarded, random, *copies))
    return str(max(totals, key=totals.__getitem__))


def _played_out(
    known: Knowledge, card: Card, guarded: Suit | None, random: Random, hands: Hands, taken: Taken
) -> Taken:
    trick, seat, best = [play.card for play in known.board.trick], known.seat, known.best
    winner, top = best or (seat, card)
    trump, draw = known.trump, random.random
    while True:
        hands[seat].remove(card)
        if not trick or (card > top if card.suit is top.suit else card.suit is trump):
            winner, top = seat, card
        if card.suit is guarded:
            guarded = None
        trick.append(card)
        seat = (seat + 1) % len(hands)
        if len(trick) == len(hands):
            taken[winner] += trick
            trick, seat = [], winner
        if not (hand := hands[seat]):
            return taken
        if trick:
            led = trick[0].suit
            hand = [each for each in hand if each.suit is led] or hand
        elif guarded:
            hand = [each for each in hand if each.suit is not guarded] or hand
        card = hand[int(draw() * len(hand))]
