"""Expert: the kernel foresees how many point cards each move leads to, and counting bounds that.

An estimate's value is the seat's expected score. Its two results are the chance that the contract
is made, and the point cards that declarer's side can expect, in hundredths. For a bid, those two
suppose that it wins the bidding. For `pass` and `redeal` they mean nothing.
"""

from followsuit.core.rules import POINT
from followsuit.core.thinking import Thinking
from followsuit.core.tricks import Play
from followsuit.players.estimates import CERTAIN, IMPOSSIBLE, Estimate, Estimates, unproved

from ..board import Phase
from ..cards import POINTS, is_point
from ..moves import FIRST_TRICK_FRIEND, Lead
from ..rules import MightyView
from . import normal, preparing
from .expectation import CARD, Expectation
from .forecast import A_RESULT, PIPELINE, Forecast
from .knowledge import MightyKnowledge, knowledge_of

_CUSTOM = 100
"""What Expert will give up of the stake, at most, to make the move that a club player expects."""
_FOR_MAKING = POINT // 2
"""What making or beating the contract is worth beside its score."""


def evaluate(view: MightyView, searches: bool = True) -> Thinking[Estimates]:
    forecasts = yield from PIPELINE.forecasts(view, Forecast, searches and len(view.moves) > 1)
    yield
    if view.board.phase is Phase.PLAYING:
        return _of_cards(knowledge_of(view), forecasts)
    return preparing.estimates(view, forecasts)


def _of_cards(known: MightyKnowledge, forecasts: dict[str, Forecast]) -> Estimates:
    """The lowest card of a run speaks for it, and a call that nobody can answer is a plain lead."""
    tried = [lead for lead in known.leads if str(lead) in forecasts]
    rated = {lead: _rated(known, lead, forecasts[str(lead)]) for lead in tried}
    usual = normal.card_to_play(known)
    runs = {card: run for run in known.runs() for card in run}
    estimates = {}
    for lead in known.leads:
        run = runs[lead.card]
        estimate = rated.get(lead._replace(card=run[0])) or rated[Lead(run[0])]
        first = run[0 if known.best else -1]
        if lead._replace(card=usual.card) == usual and usual.card in run:
            first = usual.card
            estimate = estimate.nudged(_CUSTOM * abs(known.share))
        estimates[str(lead)] = estimate if lead.card == first else estimate.nudged(-1)
    return estimates


def _rated(known: MightyKnowledge, lead: Lead, forecast: Forecast) -> Estimate:
    """The value keeps within what can happen, while the kernel's own figure ranks the moves."""
    fewest, most = _limits(known, lead)

    def chance_of(needed: int, guess: int) -> int:
        if fewest >= needed:
            return CERTAIN
        return IMPOSSIBLE if most < needed else unproved(guess)

    guess = Expectation(
        CARD * (POINTS - known.points_lost) - CARD * A_RESULT * forecast.lost // CERTAIN,
        0 if fewest >= POINTS // 2 else CARD * A_RESULT * forecast.back_run // CERTAIN,
        chance_of(known.contract.points, forecast.made),
        chance_of(POINTS, forecast.run),
    )
    points = max(CARD * fewest, min(CARD * most, guess.points))
    bounded = guess._replace(points=points, back_run=max(0, guess.back_run))
    results = (guess.made, 100 * points // CARD)
    share = known.share
    if known.view.board.friend_call == FIRST_TRICK_FRIEND and not known.trick_number:
        return Estimate(POINT * A_RESULT * abs(share) * forecast.score // CERTAIN, results)
    value = share * bounded.stake(known.contract)
    appeal = share * (guess.stake(known.contract) + _FOR_MAKING * guess.made // CERTAIN)
    return Estimate(value, results, appeal - value)


def _limits(known: MightyKnowledge, lead: Lead) -> tuple[int, int]:
    """The fewest and the most point cards that declarer's side can end with."""
    board, card = known.view.board, lead.card
    holder, top = known.best if known.best and not known.would_win(card) else Play(known.seat, card)
    is_won = not known.to_come or top == known.mighty
    is_won = is_won or (holder in known.side and not known.threats(top, lead.suit))
    gained = (known.at_stake + is_point(card)) * is_won
    lost = board.points_of(*known.defending) + known.forfeited
    lost += gained * (holder in known.defending)
    return known.banked + gained * (holder in known.declaring), POINTS - lost
