"""Expert.

An estimate's value is the seat's expected score. Its two results are the chance that the contract
is made, and the point cards that declarer's side can expect, in hundredths. For a bid, all three
are as if this seat declares it. For `pass` and `redeal`, the results are of whatever contract is
played after a pass.
"""

from followsuit.core.rules import POINT
from followsuit.core.sampling import sampled_round
from followsuit.core.thinking import Thinking
from followsuit.players.conventions import favouring
from followsuit.players.estimates import CERTAIN, Estimate, Estimates, unproved
from followsuit.players.network import UNIT, sigmoid
from followsuit.players.playouts import played_out

from ..board import Phase
from ..moves import BIDS
from ..rules import MightyView
from . import hands, normal

_DEALS = 6


def evaluate(view: MightyView) -> Thinking[Estimates]:
    if view.board.phase is not Phase.PLAYING:
        return (yield from glance(view))
    random, rules = view.random(), view.rules
    rounds, estimates = [sampled_round(view, random) for _ in range(_DEALS)], {}
    for move in view.moves:
        score = made = points = 0
        for round in rounds:
            end = yield from played_out(view, round, move, normal.choose)
            score += rules.points(end, view.scores)[view.seat]
            made, points = made + (end.made >= end.contract.points), points + end.made
        results = (unproved(CERTAIN * made // _DEALS), 100 * points // _DEALS)
        estimates[move] = Estimate(POINT * score // _DEALS, results)
    return favouring(estimates, normal.choose(view), POINT // 4)


def glance(view: MightyView) -> Thinking[Estimates]:
    yield
    usual, estimates = normal.choose(view), {}
    for move in view.moves:
        bid = BIDS.get(move) or view.board.contract or BIDS["bid 13S"]
        points = 10 * hands.count(view.hand, bid.trump).total
        chance = unproved(sigmoid((points - 100 * bid.points + 50) * UNIT // 130))
        estimates[move] = Estimate(-POINT * (move != usual), (chance, points))
    return estimates
