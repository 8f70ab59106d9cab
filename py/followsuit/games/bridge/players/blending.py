"""Corrects the network's opinion of each card by the search's."""

from followsuit.core.cards import TEN, Card
from followsuit.core.rules import POINT
from followsuit.core.thinking import Thinking
from followsuit.players.estimates import CERTAIN
from followsuit.players.network import UNIT

from .endings import Results, race_at, solved
from .position import Position
from .signals import signal_in

Outlook = tuple[int, int]
"""The side's further tricks in UNITs, and the chance of its aim."""

_EIGHT = TEN - 2
_LATE = 8
"""With more tricks to go, the search is trusted only for the differences between cards."""


def worth(at: Position, outlook: Outlook) -> int:
    """The contract is worth half a trick more than the trick that decides it."""
    tricks, chance = outlook
    return max(0, min(len(at.hand) * UNIT, tricks)) * POINT // UNIT + chance * POINT // (
        2 * CERTAIN
    )


def searched(at: Position, guesses: dict[Card, Outlook]) -> Thinking[tuple[list[Outlook], Results]]:
    """Each card's outlook, and the results of those that were searched late in the play."""
    stand_ins = {card: _stand_in(at, card) for card in guesses}
    values = {card: worth(at, guesses[card]) for card in stand_ins.values()}
    results = yield from solved(at, values, (max(guesses.values())[0] + UNIT // 2) // UNIT)
    if not any(results.values()):
        return [*guesses.values()], {}
    best = max(
        results, key=lambda c: (len(results[c]), worth(at, _blended(at, guesses[c], results[c])))
    )
    is_late = len(at.hand) <= _LATE
    level = _blended(at, guesses[best], results[best]) if is_late else guesses[best]
    shifts = {}
    for card, own in results.items():
        beside = _blended(at, guesses[best], results[best][: len(own)])
        gap = _less(beside, _blended(at, guesses[card], own))
        shifts[card] = _less(guesses[card], _less(level, gap))
    # A card that was not searched moves with the others, and never gains on the best.
    tricks, chance = (sum(each) // len(shifts) for each in zip(*shifts.values(), strict=True))
    usual = max(tricks, shifts[best][0]), max(chance, shifts[best][1])
    outlooks = [_less(guesses[card], shifts.get(stand_ins[card], usual)) for card in guesses]
    return [(n, max(0, min(CERTAIN, p))) for n, p in outlooks], results if is_late else {}


def _stand_in(at: Position, card: Card) -> Card:
    """Early on, one card is searched for all of a suit's idle spot cards."""
    if len(at.hand) <= _LATE or card.rank >= TEN or not at.best:
        return card
    signal, lowest = signal_in(at, card.suit), at.held(card.suit)[0]
    usual = at.run_of(signal.card)[0] if signal else lowest
    is_idle = not at.would_win(card) or (signal and len(at.board.trick) == 1 and card.rank < _EIGHT)
    return usual if card in (usual, lowest) or is_idle else card


def _blended(at: Position, outlook: Outlook, results: list[int]) -> Outlook:
    weight = race_at(at).networks_weight
    tricks, chance = (weight * each for each in outlook)
    tricks += sum(results) * UNIT
    chance += sum(result >= at.needed for result in results) * CERTAIN
    return tricks // (len(results) + weight), chance // (len(results) + weight)


def _less(one: Outlook, other: Outlook) -> Outlook:
    return one[0] - other[0], one[1] - other[1]
