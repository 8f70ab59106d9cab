"""Expert: the book and its judgement for calls, and the kernel's forecasts for cards."""

from followsuit.core.cards import CARDS, SUITS, Card
from followsuit.core.rules import POINT
from followsuit.core.thinking import Thinking
from followsuit.players.conventions import by_custom
from followsuit.players.estimates import CERTAIN, Estimate, Estimates, unproved

from ..bidding.system import situation_after
from ..rules import BridgeView
from . import calls, certainty
from .forecast import LATE, PIPELINE, Forecast
from .leads import lead_from
from .manners import wasted
from .normal import usual_card
from .position import Position
from .signals import Signal, signal_in, spot_cards

CHANCE, MAY_BE_SETTLED = range(2)
"""Places in a card's results: the chance to make, or to defeat, the contract; and whether that
is so nearly settled, without a proof, that odds could misstate a certainty."""

_NEARLY_SETTLED = CERTAIN // 20
_CUSTOM = 15
"""What Expert will give up, at most, to make the move that a club player expects."""
_DRAWING_TRUMPS = _THRIFT = 60
_A_SIGNAL = 100
_SURE_CONTRACT = 10 * POINT
"""About what a contract is worth in overtricks, for which a sure one is not to be risked."""


def evaluate(view: BridgeView, searches: bool = True) -> Thinking[Estimates]:
    """A card's value is in tricks. A call's says only how well it describes the hand."""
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
    by_move = yield from PIPELINE.forecasts(view, Forecast, searches and len(runs) > 1)
    forecasts = {card: by_move[str(card)] for card in cards}
    signals = [signal for suit in SUITS if (signal := signal_in(at, suit))]
    if not searches or len(at.hand) > LATE:
        # The networks tell spot cards apart by signals of their own, which nobody else gives.
        for card in (signal.card for signal in signals):
            forecasts[at.run_of(card)[0]] = forecasts[at.held(card.suit)[0]]
    chances = [unproved(forecast.chance) for forecast in forecasts.values()]
    if at.is_decided:
        chances = [CERTAIN * (at.needed <= 0)] * len(cards)
    elif searches:
        chances = yield from certainty.chances(view, at, cards, chances)
    rated = [_estimate(at, *each) for each in zip(forecasts.values(), chances, strict=True)]
    if CERTAIN in chances:
        risks = (_SURE_CONTRACT * (CERTAIN - chance) // CERTAIN for chance in chances)
        rated = [each.nudged(-risk) for each, risk in zip(rated, risks, strict=True)]
    usual = usual_card(at)
    estimates = by_custom(at, runs, rated, str(usual), _bonus(at, usual))
    for move in map(str, wasted(at)):
        estimates[move] = estimates[move].nudged(-_THRIFT)
    estimates = _with_signals(at, estimates, signals)
    return estimates if at.board.plays() else _by_standard_leads(at, estimates)


def _bonus(at: Position, usual: Card) -> int:
    draws = at.is_declaring and not at.best and usual.suit is at.trump and at.hidden_in(at.trump)
    return _DRAWING_TRUMPS if draws and not at.hidden_above(usual) else _CUSTOM


def _estimate(at: Position, forecast: Forecast, chance: int) -> Estimate:
    """The contract is worth half a trick more than the trick that decides it."""
    left = len(at.hand) * CERTAIN
    further = max(0, min(left, (left + 4 * forecast.quarter_lead) // 2))
    value = at.board.side_tricks(at.seat) * POINT + (further + chance // 2) * POINT // CERTAIN
    may_be_settled = len(at.hand) <= LATE and 0 < min(chance, CERTAIN - chance) < _NEARLY_SETTLED
    return Estimate(value, (chance, may_be_settled))


def _with_signals(at: Position, estimates: Estimates, signals: list[Signal]) -> Estimates:
    """A signal goes just ahead of its suit's other spot cards, unless one is clearly better.

    What it tells partner counts for the least value there is, so that the choice is never moot.
    """
    for signal in signals:
        move, spots = str(signal.card), [*map(str, spot_cards(at, signal.card.suit))]
        if max(estimates[each].value for each in spots) - estimates[move].value > _A_SIGNAL:
            continue
        for equal in map(str, at.run_of(signal.card)):
            estimates[equal] = estimates[equal]._replace(value=estimates[equal].value + 1)
        ahead = max(estimates[each].appeal for each in spots) + 1
        estimates[move] = estimates[move].nudged(ahead - estimates[move].appeal)
    return estimates


def _by_standard_leads(at: Position, estimates: Estimates) -> Estimates:
    """The search picks the suit, and the card is the one that partner can read."""
    standard: dict[object, Card] = {s: lead_from(at, s)[0] for s in SUITS if at.held(s)}
    held = {}
    for move, estimate in estimates.items():
        ceiling = estimates[usual := str(standard[CARDS[move].suit])].appeal - (move != usual)
        held[move] = estimate.nudged(min(0, ceiling - estimate.appeal))
    return held
