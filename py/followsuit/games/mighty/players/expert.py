"""Expert: networks fitted by self-play foresee how many point cards each move leads to.

An estimate's value is the seat's expected score. Its two results are the chance that the contract
is made, and the point cards that declarer's side can expect, in hundredths. For a bid, all three
are as if this seat declares it. For `pass` and `redeal`, the results are of whatever contract is
played after a pass.
"""

from pathlib import Path

from followsuit.core.rules import POINT
from followsuit.core.thinking import Thinking
from followsuit.core.tricks import Play
from followsuit.players.estimates import CERTAIN, Estimate, Estimates, unproved
from followsuit.players.network import UNIT, loaded, sigmoid

from ..board import Phase
from ..cards import POINTS, is_point, points_in
from ..moves import FIRST_TRICK_FRIEND, Lead
from ..rules import MightyView
from . import features, normal, preparing
from .features import A_RESULT
from .knowledge import MightyKnowledge
from .outlook import CARD, Outlook

_CUSTOM = 40
"""What Expert will give up of the stake, at most, to make the move that a club player expects."""
_PRIDE = POINT // 2
"""What making or beating the contract is worth beside its score."""


def evaluate(view: MightyView) -> Thinking[Estimates]:
    return _of_cards(view) if view.board.phase is Phase.PLAYING else preparing.evaluate(view)


def _of_cards(view: MightyView) -> Thinking[Estimates]:
    known = MightyKnowledge(view)
    leads = features.distinct_leads(known)
    network = yield from loaded(Path(__file__).with_name("play.net"))
    outputs = yield from network.outputs(*features.of_play(known, leads)[:2])
    rated = {lead: _rated(known, lead, each) for lead, each in zip(leads, outputs, strict=True)}
    usual, bonus = normal.card_to_play(known), _CUSTOM * abs(_share(known))
    runs, estimates = {card: run for run in known.runs() for card in run}, {}
    for lead in known.leads:
        run = runs[lead.card]
        is_usual = lead._replace(card=usual.card) == usual and usual.card in run
        first = usual.card if is_usual else run[0 if known.best else -1]
        estimate = rated.get(lead._replace(card=run[0])) or rated[Lead(lead.card)]
        estimates[str(lead)] = estimate.nudged(bonus * is_usual - (lead.card != first))
    return estimates


def _share(known: MightyKnowledge) -> int:
    """How many times the seat wins the stake."""
    if known.seat != known.declarer:
        return known.doubling * (1 if known.is_declaring else -1)
    return known.doubling * (4 if known.suspicion.side == (known.seat,) else 2)


def _rated(known: MightyKnowledge, lead: Lead, outputs: list[int]) -> Estimate:
    """The value keeps within what can happen, while the network's own figure ranks the moves."""
    score, lost, back_run, made, run = outputs
    (fewest, most), bid = _limits(known, lead), known.contract.points
    guess = Outlook(
        CARD * (POINTS - known.points_lost) - CARD * A_RESULT * lost // UNIT,
        0 if fewest >= POINTS // 2 else CARD * A_RESULT * back_run // UNIT,
        CERTAIN if fewest >= bid else 0 if most < bid else unproved(sigmoid(made)),
        CERTAIN if fewest == POINTS else 0 if most < POINTS else sigmoid(run),
    )
    points = max(CARD * fewest, min(CARD * most, guess.points))
    outlook = guess._replace(points=points, back_run=max(0, guess.back_run))
    results, share = (guess.made, 100 * points // CARD), _share(known)
    if known.view.board.friend_call == FIRST_TRICK_FRIEND and not known.trick_number:
        return Estimate(POINT * A_RESULT * abs(share) * score // UNIT, results)
    value = share * outlook.stake(known.contract)
    appeal = share * (guess.stake(known.contract) + _PRIDE * guess.made // CERTAIN)
    return Estimate(value, results, appeal - value)


def _limits(known: MightyKnowledge, lead: Lead) -> tuple[int, int]:
    """The fewest and the most point cards that declarer's side can end with."""
    board, card = known.view.board, lead.card
    holder, top = known.best if known.best and not known.would_win(card) else Play(known.seat, card)
    is_won = not known.to_come or top == known.mighty
    is_won = is_won or (holder in known.side and not known.threats(top, lead.suit))
    gained = (known.at_stake + is_point(card)) * is_won
    banked = board.points_of(*known.declaring) + points_in(known.view.given)
    lost = board.points_of(*known.defending) + gained * (holder in known.defending)
    return banked + gained * (holder in known.declaring), POINTS - lost
