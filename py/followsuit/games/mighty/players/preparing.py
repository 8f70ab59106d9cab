"""Expert before the play. The kernel rates the sensible moves, and the rest follow from them."""

from collections.abc import Iterator
from typing import NamedTuple

from followsuit.core.cards import CARDS, JOKER, SUITS, Card
from followsuit.core.rules import POINT
from followsuit.players.estimates import CERTAIN, Estimate, Estimates, unproved
from followsuit.players.odds import UNIT, sigmoid

from ..board import Phase
from ..cards import POINTS, is_point
from ..moves import BIDS, FRIEND_CARDS, KEEP, NO_FRIEND, PASS, REDEAL, Bid
from ..rules import MightyView
from ..scoring import stake
from . import hands, normal
from .expectation import CARD, Expectation
from .forecast import A_RESULT, A_SCORE, Forecast

_SPREAD, _SKEW = 1350, 350
"""The points taken fall about their mean as a logistic curve of this scale, and this far above."""
_A_BACK_RUN = 8
_HEAVY_LOSS = 8 * POINT
_A_CARD_LESS = 4 * POINT
_NEEDLESS = POINT // 4
"""The least that a bid loses for each point that it is higher than it need be."""
_RIGHT_TO_CHANGE = POINT
"""The most that it adds to a bid that the kernel has not rated."""
_STRONG = 8 * POINT
"""A bid worth so much with a friend may be raised or doubled once the kitty is seen."""

_LIKELY = CERTAIN * 55 // 100
_LONG_SHOT = 25 * POINT
"""Failing costs little in Mighty, but people mind it. This is for the chance short of likely."""
_NO_TRUMP = 2 * POINT
"""It doubles a forecast's errors with the stake, and people seldom choose it."""
_A_TENTH_WEAKER = POINT // 10
_UNUSUAL = 3 * POINT // 2
_TO_RAISE = POINT // 2
_CUSTOM = POINT // 5
_A_RANK = POINT // 50


class _Rating(NamedTuple):
    value: int
    points: int
    """In CARDs."""
    made: int
    growth: int = CERTAIN
    """How much raising, no trump and no friend multiply what the bid is worth as it stands."""

    def worse(self, by: int, contract: Bid) -> "_Rating":
        """By so many CARDs."""
        made = min(self.made, _chance(self.points - by, contract.points))
        value = self.value - _A_CARD_LESS * by // CARD
        return self._replace(value=value, points=self.points - by, made=made)

    def grown(self, value: int) -> int:
        """A loss does not grow, since nobody doubles a contract that will fail."""
        return max(value, value * self.growth // CERTAIN)

    def estimate(self, nudge: int = 0) -> Estimate:
        points = max(0, min(100 * POINTS, 100 * self.points // CARD))
        return Estimate(self.value, (unproved(self.made), points), nudge)


_Ratings = dict[str, _Rating]


def estimates(view: MightyView, forecasts: dict[str, Forecast]) -> Estimates:
    tried = {move: _rating(view, move, forecast) for move, forecast in forecasts.items()}
    of_phase = {Phase.BURYING: _of_burials, Phase.NAMING: _of_friends}
    return dict(of_phase.get(view.board.phase, _of_contracts)(view, tried))


def _rating(view: MightyView, move: str, forecast: Forecast) -> _Rating:
    """The network makes light of heavy losses, so those are worked out from the point cards."""
    value = POINT * A_SCORE * forecast.score // CERTAIN
    points = CARD * POINTS - CARD * A_RESULT * forecast.lost // CERTAIN
    contract = BIDS.get(move, view.board.contract)
    if contract and move != PASS and value < -_HEAVY_LOSS:
        back_run = CARD * A_RESULT * forecast.back_run // CERTAIN
        expected = Expectation(points, back_run, forecast.made, forecast.run)
        value = min(value, _share(view, move, contract) * expected.stake(contract))
    if move == PASS:
        value = min(value, _most_for_a_pass(view))
    elif contract and move in BIDS and _worth(contract, points) >= _STRONG:
        growth = CERTAIN * (value - _RIGHT_TO_CHANGE) // _worth(contract, points)
        return _Rating(value, points, forecast.made, max(CERTAIN, growth))
    return _Rating(value, points, forecast.made)


def _most_for_a_pass(view: MightyView) -> int:
    """A friend's share of a run. The network credits a very strong hand with a declarer's."""
    contract = view.board.contract or Bid(view.rules.lowest_bid, SUITS[0])
    return POINT * stake(contract, POINTS, False).total


def _share(view: MightyView, move: str, contract: Bid) -> int:
    """How many times declarer wins the stake."""
    share = 2 if contract.trump else 4
    if move == NO_FRIEND:
        return 4 * share
    return 2 * share if FRIEND_CARDS.get(move) in (*view.hand, *view.given) else share


def _chance(points: int, needed: int) -> int:
    return sigmoid(UNIT * (points + _SKEW - CARD * needed) // _SPREAD)


def _worth(bid: Bid, points: int) -> int:
    """To a declarer with a friend, who can expect so many point cards."""
    collapses = CERTAIN - _chance(points, POINTS // 2)
    back_run = CARD * (bid.points - _A_BACK_RUN) * collapses // CERTAIN
    expected = Expectation(points, back_run, _chance(points, bid.points), _chance(points, POINTS))
    return (2 if bid.trump else 4) * expected.stake(bid)


def _of_contracts(view: MightyView, tried: _Ratings) -> Iterator[tuple[str, Estimate]]:
    ratings = dict(tried)
    for move in view.moves:
        if move in BIDS and move not in tried:
            ratings[move] = _untried(view, BIDS[move], ratings)
    for move in view.moves:
        if bid := BIDS.get(move):
            rating = _with_a_change(view, bid, ratings)
            yield move, rating.estimate(-_reluctance(view, bid, rating.made))
        elif move == REDEAL:
            yield move, tried[PASS]._replace(value=0).estimate()
        else:
            yield move, tried[move].estimate()


def _with_a_change(view: MightyView, bid: Bid, ratings: _Ratings) -> _Rating:
    """A strong hand loses little by its strain, which can be changed after the kitty."""
    rating = ratings[str(bid)]
    if view.board.phase is not Phase.BIDDING:
        return rating
    changes = (
        other.value - _NEEDLESS - _A_TENTH_WEAKER * _weakness(view, bid)
        for move, other in ratings.items()
        if other.growth > CERTAIN and BIDS[move].trump != bid.trump and BIDS[move].may_replace(bid)
    )
    return rating._replace(value=max((rating.value, *changes)))


def _reluctance(view: MightyView, bid: Bid, chance: int) -> int:
    """A person bids the hand's best suit, and neither outbids nor raises on a long shot."""
    board = view.board
    cost = _LONG_SHOT * max(0, _LIKELY - chance) // CERTAIN if board.contract else 0
    if board.phase is Phase.CHANGING and bid.trump is board.ranking.trump:
        return cost + _TO_RAISE
    cost += _A_TENTH_WEAKER * _weakness(view, bid)
    return cost if bid.trump else cost + _NO_TRUMP


def _weakness(view: MightyView, bid: Bid) -> int:
    """How many tenths of a point card its strain counts less than the hand's best suit."""
    best = max(hands.count(view.hand, suit).total for suit in SUITS)
    return max(0, best - hands.count(view.hand, bid.trump).total)


def _untried(view: MightyView, bid: Bid, ratings: _Ratings) -> _Rating:
    """From the bid one lower or else, for a short suit, from the best contract.

    A weak strain owes its rating to the right to change it, which is worth less at each step.
    """
    if lower := ratings.get(str(Bid(bid.points - 1, bid.trump))):
        rating = lower.worse(min(CARD // 2, CARD * _weakness(view, bid) // 40), bid)
        most = rating.grown(_worth(bid, rating.points)) + _RIGHT_TO_CHANGE
        return rating._replace(value=min(rating.value - _NEEDLESS, most))
    best = max((move for move in ratings if move != PASS), key=lambda move: ratings[move].value)
    trump = view.board.ranking.trump if best == KEEP else BIDS[best].trump
    gap = hands.count(view.hand, trump).total - hands.count(view.hand, bid.trump).total
    rating = ratings[best].worse(max(CARD, CARD * gap // 10), bid)
    return rating._replace(value=min(rating.value, _worth(bid, rating.points)), growth=CERTAIN)


def _of_burials(view: MightyView, tried: _Ratings) -> Iterator[tuple[str, Estimate]]:
    usual = normal.burial(view)
    for move in view.moves:
        card = CARDS[move]
        rating = tried.get(move) or _untried_burial(view, card, tried)
        nudge = 0 if is_point(card) else -_A_RANK * card.rank
        yield move, rating.estimate(nudge + _CUSTOM if card in usual else nudge)


def _untried_burial(view: MightyView, card: Card, tried: _Ratings) -> _Rating:
    """The only side cards that go untried are points that would count for the defenders."""
    contract, for_its_rank = view.board.declared[1], CARD * card.rank // 20
    if card in hands.side_cards(view.hand, contract.trump):
        return max(tried.values()).worse(for_its_rank, contract)
    is_special = card in hands.specials(view.hand, contract.trump)
    return min(tried.values()).worse(2 * CARD if is_special else CARD // 2 + for_its_rank, contract)


def _of_friends(view: MightyView, tried: _Ratings) -> Iterator[tuple[str, Estimate]]:
    contract = view.board.declared[1]
    seen = (*view.hand, *view.given)
    alone = next(tried[move] for move in tried if FRIEND_CARDS.get(move) in seen)
    usual = normal.choose(view)

    def rating(card: Card) -> _Rating:
        if card in seen:
            return alone
        top = hands.top_missing(seen, card.suit, contract.trump) or JOKER
        loss = CARD // 4 + CARD * (top.rank - card.rank) // 20
        return tried[f"friend {top}"].worse(loss, contract)

    for move in view.moves:
        nudge = 0 if move in FRIEND_CARDS else -_UNUSUAL
        estimate = (tried.get(move) or rating(FRIEND_CARDS[move])).estimate(nudge)
        yield move, estimate.nudged(4 * _CUSTOM) if move == usual else estimate
