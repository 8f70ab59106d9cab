"""Expert: the book for calls, networks fitted by self-play for cards, and a solver for endings."""

from pathlib import Path

from followsuit.core.cards import CARDS, SUITS, Card
from followsuit.core.rules import POINT
from followsuit.core.thinking import Thinking
from followsuit.players.conventions import by_custom
from followsuit.players.estimates import CERTAIN, Estimate, Estimates, unproved
from followsuit.players.manners import wasted
from followsuit.players.network import UNIT, as_chance, loaded

from ..bidding.system import situation_after
from ..rules import BridgeView
from . import calls, certainty, endings
from .features import described
from .leads import lead_from
from .normal import usual_card
from .position import Position

CHANCE, MAY_BE_SETTLED = range(2)
"""Places in a card's results: the chance to make, or to defeat, the contract; and whether every
solved deal went the same way without a proof, so that odds could misstate a certainty."""

_CUSTOM = 15
"""What Expert will give up, at most, to make the move that a club player expects."""
_DRAWING_TRUMPS = _THRIFT = 60
_NETWORKS_WEIGHT = 6
_SURE_CONTRACT = 10 * POINT
"""About what a contract is worth in overtricks, for which a sure one is not to be risked."""


def evaluate(view: BridgeView) -> Thinking[Estimates]:
    """A card's value is in tricks. A call's says only how well it describes the hand."""
    return _evaluated(view, searches=True)


def glance(view: BridgeView) -> Thinking[Estimates]:
    return _evaluated(view, searches=False)


def _evaluated(view: BridgeView, searches: bool) -> Thinking[Estimates]:
    for length in range(len(view.board.calls)):
        situation_after(view.board.calls[: length + 1], view.board.conventions)
        yield
    if view.board.contract:
        return (yield from _of_cards(view, Position(view), searches))
    return (yield from calls.evaluate(view)) if searches else calls.glance(view)


def _of_cards(view: BridgeView, at: Position, searches: bool) -> Thinking[Estimates]:
    runs = at.runs()
    cards = [run[0] for run in runs]
    yield
    outlooks = yield from _predicted(at, cards)
    solves = searches and len(at.hand) <= endings.TRICKS and len(runs) > 1
    deals = (yield from endings.solved(at, cards)) if solves else []
    solved = [[deal[n] for deal in deals] for n in range(len(cards))]
    outlooks = [_blended(at, *each) for each in zip(outlooks, solved, strict=True)]
    chances = [unproved(chance) for _, chance in outlooks]
    if at.is_decided:
        chances = [CERTAIN * (at.needed <= 0)] * len(cards)
    elif searches:
        chances = yield from certainty.chances(view, at, cards, chances)
    rated = [
        _estimate(at, tricks, chance, results)
        for (tricks, _), chance, results in zip(outlooks, chances, solved, strict=True)
    ]
    if CERTAIN in chances:
        risks = (_SURE_CONTRACT * (CERTAIN - chance) // CERTAIN for chance in chances)
        rated = [each.nudged(-risk) for each, risk in zip(rated, risks, strict=True)]
    usual = usual_card(at)
    estimates = by_custom(at, runs, rated, str(usual), _bonus(at, usual))
    for move in map(str, wasted(at)):
        estimates[move] = estimates[move].nudged(-_THRIFT)
    return estimates if at.board.plays() else _by_standard_leads(at, estimates)


def _predicted(at: Position, cards: list[Card]) -> Thinking[list[tuple[int, int]]]:
    """The side's further tricks in UNITs, and the chance of its aim."""
    position, moves, _ = described(at, cards)
    name = "declare.net" if at.is_declaring else "defend.net"
    network = yield from loaded(Path(__file__).with_name(name))
    outputs = yield from network.outputs(position, moves)
    left = len(at.hand) * UNIT
    return [((left + 4 * quarter_lead) // 2, as_chance(chance)) for quarter_lead, chance in outputs]


def _bonus(at: Position, usual: Card) -> int:
    draws = at.is_declaring and not at.best and usual.suit is at.trump and at.hidden_in(at.trump)
    return _DRAWING_TRUMPS if draws and not at.hidden_above(usual) else _CUSTOM


def _blended(at: Position, outlook: tuple[int, int], results: list[int]) -> tuple[int, int]:
    """The network counts as a few more deals."""
    tricks, chance = (_NETWORKS_WEIGHT * each for each in outlook)
    tricks += sum(results) * UNIT
    chance += sum(result >= at.needed for result in results) * CERTAIN
    return tricks // (len(results) + _NETWORKS_WEIGHT), chance // (len(results) + _NETWORKS_WEIGHT)


def _estimate(at: Position, further: int, chance: int, results: list[int]) -> Estimate:
    """The contract is worth half a trick more than the trick that decides it."""
    tricks = at.board.side_tricks(at.seat) * UNIT + max(0, min(len(at.hand) * UNIT, further))
    value = tricks * POINT // UNIT + chance * POINT // (2 * CERTAIN)
    all_agree = len({result >= at.needed for result in results}) == 1
    return Estimate(value, (chance, all_agree and 0 < chance < CERTAIN))


def _by_standard_leads(at: Position, estimates: Estimates) -> Estimates:
    """The network picks the suit, and the card is the one that partner can read."""
    standard: dict[object, Card] = {s: lead_from(at, s)[0] for s in SUITS if at.held(s)}
    held = {}
    for move, estimate in estimates.items():
        ceiling = estimates[usual := str(standard[CARDS[move].suit])].appeal - (move != usual)
        held[move] = estimate.nudged(min(0, ceiling - estimate.appeal))
    return held
