"""Plays the hand out with all cards face up, on deals that fit the play and the auction."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from followsuit.core.cards import Card
from followsuit.core.rules import POINT, Hands
from followsuit.core.thinking import Thinking
from followsuit.players.solver import Bits, OutOfWork

from ..bidding.hands import Hand
from ..rules import BridgeBoard
from .position import Position, picture_of
from .sampling import Dealer
from .solver import Facts, Solver

TRICKS = 12
"""From how many tricks before the end it searches."""
_EVERY_CARD, _DEALS, _CHEAP = 5, 20, 7
_MOST_WORK, _A_SLICE, _A_DEAL = 4800, 80, 20
"""In tricks opened by the solver, so that every device stops at the same place."""

Results = dict[Card, list[int]]
"""The side's further tricks after a card, on the first so many deals."""


class Race(NamedTuple):
    """Which cards are searched, and for how long."""

    networks_weight: int
    """The network counts as so many deals."""
    cards: int
    within: int
    """Of the network's best card, in POINTs."""
    spread: int
    """A card drops out when it trails by this much times the root of the number of deals."""
    least_deals: int = 3
    alike_deals: int = 8
    """After which cards that have never differed are taken to be equal."""
    most_deals: int = 32


_DEFENDING, _DECLARING = Race(7, 5, 450, 820), Race(3, 6, 700, 650)
_DECLARING_LATE = Race(3, 7, 900, 1100, least_deals=8, alike_deals=14, most_deals=48)


def race_at(at: Position) -> Race:
    """A defender trusts the search less, since it supposes that partner sees every card."""
    if not at.is_declaring:
        return _DEFENDING
    return _DECLARING_LATE if len(at.hand) <= _CHEAP else _DECLARING


def misfit_of(board: BridgeBoard, seats: Sequence[int]) -> Callable[[Hands], int]:
    """How far a deal is from what the calls of these seats showed."""
    pictures = [(seat, picture_of(board, seat), board.played_by(seat)) for seat in seats]
    return lambda hands: sum(shown.misfit(Hand([*hands[s], *gone])) for s, shown, gone in pictures)


def likely_deals(at: Position) -> Thinking[list[Hands]]:
    dealer, deals = Dealer(at), []
    for _ in range(_DEALS):
        deals.append((yield from dealer.deal()))
    return deals


def solved(at: Position, guesses: Mapping[Card, int], tricks: int) -> Thinking[Results]:
    """Of the cards that are worth it. `guesses` are the network's values; `tricks` is its count."""
    search = _Search(at, tricks)
    if len(at.hand) > _EVERY_CARD:
        return (yield from _raced(at, search, guesses))
    results: Results = {card: [] for card in guesses}
    for hands in (yield from likely_deals(at)):
        for card, taken in (yield from search.tricks(hands, [*guesses])).items():
            results[card].append(taken)
    return results


def _raced(at: Position, search: "_Search", guesses: Mapping[Card, int]) -> Thinking[Results]:
    """A card drops out once it is clearly behind, and the race ends when one is left."""
    race = race_at(at)
    cards = sorted(guesses, key=lambda card: -guesses[card])[: race.cards]
    cards = [card for card in cards if guesses[cards[0]] - guesses[card] < race.within]
    if len(cards) < 2:
        return {}
    results: Results = {card: [] for card in cards}
    totals, dealer = {card: race.networks_weight * guesses[card] for card in cards}, Dealer(at)
    for deals in range(1, race.most_deals + 1):
        if not (found := (yield from search.tricks((yield from dealer.deal()), cards))):
            break
        for card, taken in found.items():
            results[card].append(taken)
            totals[card] += POINT * taken + POINT // 2 * (taken >= at.needed)
        if deals >= race.least_deals:
            best = max(totals[card] for card in cards)
            limit = race.spread**2 * (race.networks_weight + deals)
            cards = [card for card in cards if (best - totals[card]) ** 2 < limit]
        are_alike = all(results[card] == results[cards[0]] for card in cards)
        if len(cards) == 1 or (are_alike and deals >= race.alike_deals):
            break
    return results


class _Search:
    def __init__(self, at: Position, guess: int) -> None:
        self._at, self._guess, self._work = at, guess, _MOST_WORK
        self._bits = Bits(at.ranking, at.view.rules.deck())
        self._facts: Facts = {}

    def tricks(self, hands: Hands, cards: Sequence[Card]) -> Thinking[dict[Card, int]]:
        """After each card, or after none if the work runs out."""
        at, bits, results = self._at, self._bits, {}
        masks, trick = [*map(bits.mask, hands)], [bits.of[play.card] for play in at.board.trick]
        for seat, card in at.board.trick:
            masks[seat] |= bits.of[card]
        solver, guess = Solver(masks, bits.trumps, self._facts), self._guess
        leader = (at.seat - len(trick)) % 4
        self._work -= _A_DEAL
        for card in cards:
            low, high = 0, len(at.hand)
            while low < high:
                if self._work < 0:
                    return {}
                need, solver.allowance = max(low + 1, min(high, guess)), _A_SLICE
                with suppress(OutOfWork):
                    takes = solver.takes(need, leader, [*trick, bits.of[card]])
                    low, high = (need, high) if takes else (low, need - 1)
                self._work -= _A_SLICE - solver.allowance
                yield
            results[card] = guess = low
        return results
