"""Expert before the play. The network rates the sensible moves, and the rest follow from them."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from followsuit.core.cards import CARDS, JOKER, SUITS, Card
from followsuit.core.rules import POINT
from followsuit.core.thinking import Thinking
from followsuit.players.estimates import CERTAIN, Estimate, Estimates, unproved
from followsuit.players.network import UNIT, loaded, sigmoid

from ..board import Phase
from ..cards import POINTS, is_point
from ..moves import BIDS, FRIEND_CARDS, KEEP, PASS, REDEAL, Bid
from ..rules import MightyView
from . import features, hands, normal
from .features import A_RESULT, A_SCORE, SQUEEZE
from .outlook import CARD, Outlook

_SPREAD, _SKEW = 1350, 350
"""The points taken fall about their mean as a logistic curve of this scale, and this far above."""
_OVERRATED = CARD // 4
"""As measured at a table of Experts. The network met weaker defenders too."""
_A_BACK_RUN = 8
_A_CARD_LESS = 4 * POINT
_NEEDLESS = POINT // 10
"""The least that a bid loses for each point that it is higher than it need be."""
_SHAME, _LIKELY = 25 * POINT, CERTAIN * 6 // 10
"""Failing costs little in Mighty, but people mind it. This is for the chance short of likely."""
_UNUSUAL, _TO_RAISE, _CUSTOM, _A_RANK = 3 * POINT // 2, POINT // 2, POINT // 5, POINT // 50
_NO_TRUMP = 2 * POINT
"""It doubles the network's errors with the stake, and people seldom choose it."""
_OPTIONS = POINT
"""The most that the right to change the contract adds to a bid that the network has not rated."""


class _Rating(NamedTuple):
    value: int
    points: int
    """In CARDs."""
    made: int
    """A logit."""

    def worse(self, by: int) -> "_Rating":
        """By so many CARDs."""
        value = self.value - _A_CARD_LESS * by // CARD
        return _Rating(value, self.points - by, self.made - UNIT * by // _SPREAD)

    def estimate(self, nudge: int) -> Estimate:
        points = max(0, min(100 * POINTS, 100 * self.points // CARD))
        return Estimate(self.value, (unproved(sigmoid(self.made)), points), nudge)


_Ratings = dict[str, _Rating]


def evaluate(view: MightyView) -> Thinking[Estimates]:
    moves = features.candidates(view)
    network = yield from loaded(Path(__file__).with_name("bid.net"))
    outputs = yield from network.outputs(*features.of_preparing(view, moves)[:2])
    tried = {move: _rating(move, each) for move, each in zip(moves, outputs, strict=True)}
    of_phase = {Phase.BURYING: _of_burials, Phase.NAMING: _of_friends}
    return dict(of_phase.get(view.board.phase, _of_contracts)(view, tried))


def _rating(move: str, outputs: list[int]) -> _Rating:
    score, lost, _, made, _ = outputs
    score = min(score, SQUEEZE * (score + UNIT) - UNIT)
    points = CARD * POINTS - CARD * A_RESULT * lost // UNIT
    rating = _Rating(POINT * A_SCORE * score // UNIT, points, made)
    return rating if move == PASS else rating.worse(_OVERRATED)


def _logit(points: int, needed: int) -> int:
    return UNIT * (points + _SKEW - CARD * needed) // _SPREAD


def _worth(bid: Bid, points: int) -> int:
    """To a declarer with a friend, who can expect so many point cards."""
    collapses = CERTAIN - sigmoid(_logit(points, POINTS // 2))
    back_run = CARD * (bid.points - _A_BACK_RUN) * collapses // CERTAIN
    made, run = (sigmoid(_logit(points, needed)) for needed in (bid.points, POINTS))
    return (2 if bid.trump else 4) * Outlook(points, back_run, made, run).stake(bid)


def _of_contracts(view: MightyView, tried: _Ratings) -> Iterator[tuple[str, Estimate]]:
    is_bidding = view.board.phase is Phase.BIDDING
    ratings = {
        move: rating.worse(_doubt(view, BIDS[move])) if move in BIDS else rating
        for move, rating in tried.items()
    }
    for move in view.moves:
        if (bid := BIDS.get(move)) is None:
            rating = tried[KEEP] if move == KEEP else tried[PASS]
            yield move, (rating._replace(value=0) if move == REDEAL else rating).estimate(0)
            continue
        rating = ratings.get(move) or _untried(view, bid, ratings)
        if is_bidding:  # the network's chance is of the contract after any change
            rating = rating._replace(made=_logit(rating.points, bid.points))
        ratings[move] = rating
        yield move, rating.estimate(-_qualms(view, bid, rating))


def _doubt(view: MightyView, bid: Bid) -> int:
    """In CARDs. The network's errors favour some odd strain, so the plain count has half a say."""
    if view.board.phase is Phase.CHANGING and bid.trump is view.board.ranking.trump:
        return 0
    best = max(hands.count(view.hand, suit).total for suit in SUITS)
    return CARD * max(0, best - hands.count(view.hand, bid.trump).total) // 20


def _qualms(view: MightyView, bid: Bid, rating: _Rating) -> int:
    """A person bids the hand's best suit, and neither outbids nor raises on a long shot."""
    board, chance = view.board, sigmoid(rating.made)
    qualms = _SHAME * max(0, _LIKELY - chance) // CERTAIN if board.contract else 0
    if board.phase is Phase.CHANGING and bid.trump is board.ranking.trump:
        return qualms + _TO_RAISE
    return qualms + _A_CARD_LESS * _doubt(view, bid) // CARD + _NO_TRUMP * (bid.trump is None)


def _untried(view: MightyView, bid: Bid, ratings: _Ratings) -> _Rating:
    """From the bid one lower or else, for a short suit, from the best contract."""
    if rating := ratings.get(str(Bid(bid.points - 1, bid.trump))):
        value = min(rating.value - _NEEDLESS, _worth(bid, rating.points) + _OPTIONS)
        return _Rating(value, rating.points, rating.made - UNIT * CARD // _SPREAD)
    best = max((move for move in ratings if move != PASS), key=lambda move: ratings[move].value)
    trump = BIDS[best].trump if best in BIDS else view.board.ranking.trump
    gap = hands.count(view.hand, trump).total - hands.count(view.hand, bid.trump).total
    rating = ratings[best].worse(max(CARD, CARD * gap // 10))
    value = min(rating.value, _worth(bid, rating.points))
    return _Rating(value, rating.points, _logit(rating.points, bid.points))


def _of_burials(view: MightyView, tried: _Ratings) -> Iterator[tuple[str, Estimate]]:
    trump, worst = view.board.ranking.trump, min(tried.values())
    usual = normal.burial(view)
    for move in view.moves:
        card = CARDS[move]
        is_special = card in hands.specials(view.hand, trump)
        loss = 2 * CARD if is_special else CARD // 2 + CARD * card.rank // 20
        nudge = _CUSTOM * (card in usual) - (0 if is_point(card) else _A_RANK * card.rank)
        yield move, (tried.get(move) or worst.worse(loss)).estimate(nudge)


def _of_friends(view: MightyView, tried: _Ratings) -> Iterator[tuple[str, Estimate]]:
    seen, usual = (*view.hand, *view.given), normal.choose(view)

    def rating(card: Card) -> _Rating:
        if card in seen:
            return tried[f"friend {min(view.given)}"]
        top = hands.top_missing(seen, card.suit, view.board.ranking.trump) or JOKER
        return tried[f"friend {top}"].worse(CARD // 4 + CARD * (top.rank - card.rank) // 20)

    for move in view.moves:
        nudge = 4 * _CUSTOM * (move == usual) - _UNUSUAL * (move not in FRIEND_CARDS)
        yield move, (tried.get(move) or rating(FRIEND_CARDS[move])).estimate(nudge)
