"""Expert: networks fitted by self-play, checked against exact endings, playing to the score."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from followsuit.core.cards import Card, Cards
from followsuit.core.seats import partner_of
from followsuit.core.shuffle import Pcg32
from followsuit.core.thinking import Thinking
from followsuit.players.conventions import by_custom, favouring
from followsuit.players.estimates import CERTAIN, Estimate, Estimates, best_move
from followsuit.players.exact import Goal, Proofs
from followsuit.players.knowledge import Knowledge
from followsuit.players.network import Network, loaded, softmax

from ..board import (
    CARDS_SWAPPED,
    DEFEND_ALONE,
    PASS,
    REDEAL,
    SWAP,
    TRICKS,
    TRICKS_TO_MAKE,
    Claim,
    Phase,
    call_in,
)
from ..rules import EuchreView
from . import bidding, endings, features, normal
from .corrections import corrected
from .stakes import POINTS, chance_of, fresh_deal, makers_points, may_be_super, stakes, value_of

_FOLDER = Path(__file__).parent
_CUSTOM = 35
"""What Expert will give up, at most, to make the move that a club player expects."""
_LONG_SHOT, _CLEAR_GAIN = CERTAIN * 2 // 5, 250
"""A call that is so unlikely to make must gain so much, since it looks like a mistake."""
_SOLVED_FROM = 3
_DEALS = 32
_SOLVED_SHARE = 45
"""The weight of the solved deals beside the network's, in percent."""
_SHUFFLES_TO_SWAP, _SHUFFLES_TO_LAY_DOWN = 10, 3
"""Each gives six draws from the kitty, in which every unseen card comes up about once."""


class _Outlook(NamedTuple):
    """The makers' chances."""

    to_save: int
    """To take the trick that saves a super euchre. It is CERTAIN where none is in view."""
    to_make: int
    to_march: int


def evaluate(view: EuchreView) -> Thinking[Estimates]:
    """A move's results are the chances of each of POINTS."""
    return _evaluated(view, searches=True)


def glance(view: EuchreView) -> Thinking[Estimates]:
    return _evaluated(view, searches=False)


def _evaluated(view: EuchreView, searches: bool) -> Thinking[Estimates]:
    match view.board.phase:
        case Phase.NAMING:
            return favouring(dict.fromkeys(view.moves, Estimate(0)), normal.choose(view), 1)
        case Phase.ORDERING | Phase.CALLING:
            return (yield from _bids(view))
        case Phase.SWAPPING:
            return (yield from _cards_to_lay_down(view))
        case Phase.DEFENDING:
            outlooks = yield from _predicted(view, Knowledge(view), view.moves)
            pairs = zip(view.moves, outlooks, strict=True)
            estimates = {move: _rated(view, each, move == DEFEND_ALONE) for move, each in pairs}
            return favouring(estimates, normal.choose(view), _CUSTOM)
    return (yield from _cards(view, Knowledge(view), searches))


def _network(view: EuchreView) -> Thinking[Network]:
    return loaded(_FOLDER / f"{features.network_for(view)}.net")


def _bids(view: EuchreView) -> Thinking[Estimates]:
    calls = tuple(move for move in view.moves if move not in (REDEAL, SWAP))
    estimates = yield from _calls(replace(view, moves=calls))
    if REDEAL in view.moves:
        chances = fresh_deal(view)
        estimates[REDEAL] = Estimate(value_of(chances, stakes(view)), chances)
    if SWAP in view.moves:
        estimates[SWAP] = yield from _swap(view, bidding.pair_to_keep(view), _SHUFFLES_TO_SWAP)
    return estimates


def _swap(view: EuchreView, kept: Cards, shuffles: int) -> Thinking[Estimate]:
    """How the round ends after the best bid with these two cards and three from the kitty."""
    claim = view.board.claim or Claim(view.seat, view.hand)
    board, outcomes = replace(view.board, phase=Phase.ORDERING, claim=claim), []
    for drawn in _draws(view, claim.hand, shuffles):
        hand = tuple(sorted((*kept, *drawn)))
        moves = view.rules.legal_moves(board, hand)
        estimates = yield from _calls(replace(view, board=board, hand=hand, moves=moves))
        outcomes.append(estimates[best_move(estimates)].results)
    chances = tuple(sum(each) // len(outcomes) for each in zip(*outcomes, strict=True))
    return Estimate(value_of(chances, stakes(view)), chances)


def _draws(view: EuchreView, shown: Cards, shuffles: int) -> Iterator[Cards]:
    """The same for every pair that is weighed, so that their luck cancels."""
    unseen = [card for card in view.rules.deck() if card not in (*shown, view.board.upcard)]
    random = Pcg32(crc32(str(shown).encode()))
    for _ in range(shuffles):
        cards = random.shuffled(unseen)
        for end in range(CARDS_SWAPPED, len(cards) + 1, CARDS_SWAPPED):
            yield tuple(cards[end - CARDS_SWAPPED : end])


def _cards_to_lay_down(view: EuchreView) -> Thinking[Estimates]:
    """A card is worth what the best pair without it is."""
    pairs, usual = {}, bidding.pair_to_keep(view)
    for pair in bidding.pairs_to_keep(view.hand):
        estimate = yield from _swap(view, pair, _SHUFFLES_TO_LAY_DOWN)
        pairs[pair] = estimate.nudged(_CUSTOM * (pair == usual))
    return {
        str(card): max((pairs[p] for p in pairs if card not in p), key=lambda each: each.appeal)
        for card in view.hand
    }


def _calls(view: EuchreView) -> Thinking[Estimates]:
    network = yield from _network(view)
    outputs = yield from network.outputs(*features.of_bids(view))
    worth, estimates = stakes(view), {}
    for move, guess in zip(view.moves, map(softmax, outputs), strict=True):
        chances = corrected(view, guess, call_in(move))
        is_long_shot = move != PASS and chance_of(chances, at_least=1) < _LONG_SHOT
        nudge = -_CLEAR_GAIN * is_long_shot
        estimates[move] = Estimate(value_of(chances, worth), chances, nudge)
    return estimates


def _cards(view: EuchreView, known: Knowledge, searches: bool) -> Thinking[Estimates]:
    board, runs = view.board, known.runs()
    cards = tuple(run[0] for run in runs)
    if (outcome := board.outcome()) is not None:
        outlooks = [_by_frequency([(1, max(1, board.side_tricks(board.made_by)))])] * len(cards)
    else:
        outlooks = yield from _predicted(view, known, [str(card) for card in cards])
    if searches and outcome is None and board.phase is Phase.PLAYING and len(cards) > 1:
        outlooks = yield from _searched(view, known, cards, outlooks)
    rated = [_rated(view, outlook) for outlook in outlooks]
    return by_custom(known, runs, rated, normal.choose(view), _CUSTOM)


def _predicted(
    view: EuchreView, known: Knowledge, moves: Sequence[str]
) -> Thinking[list[_Outlook]]:
    network = yield from _network(view)
    outputs = yield from network.outputs(*features.of_play(view, known, moves))
    board, outlooks = view.board, []
    can_fail = board.side_tricks(board.made_by) < TRICKS_TO_MAKE
    lost = board.side_tricks((board.made_by + 1) % 4)
    for euchred, made, march, for_four in map(softmax, outputs):
        weighted = [
            (for_four * can_fail, int(not may_be_super(board))),
            (euchred * can_fail, 1),
            (made + 1, TRICKS_TO_MAKE if lost < TRICKS_TO_MAKE else 1),
            (march * (not lost), TRICKS),
        ]
        outlooks.append(_by_frequency(weighted))
    return outlooks


def _by_frequency(weighted: Sequence[tuple[int, int]]) -> _Outlook:
    """From a weight for each number of the makers' tricks."""
    total, *reached = (
        sum(weight for weight, tricks in weighted if tricks >= goal)
        for goal in (0, 1, TRICKS_TO_MAKE, TRICKS)
    )
    return _Outlook(*(CERTAIN * each // total for each in reached))


def _searched(
    view: EuchreView, known: Knowledge, cards: Cards, outlooks: list[_Outlook]
) -> Thinking[list[_Outlook]]:
    deals = []
    # Three hands are soon solved, and so are four where no card can ruff.
    is_quick = view.board.alone or (known.trump is None and not view.rules.joker)
    if len(view.hand) <= _SOLVED_FROM or is_quick:
        deals = yield from endings.sampled(view, known, cards, _DEALS)
    proofs, searched = Proofs(known), []
    for index, (card, outlook) in enumerate(zip(cards, outlooks, strict=True)):
        if deals:
            solved = _by_frequency([(weight, outcomes[index]) for weight, outcomes in deals])
            pairs = zip(solved, outlook, strict=True)
            outlook = _Outlook(*(b + (a - b) * _SOLVED_SHARE // 100 for a, b in pairs))
        to_make = yield from _proved(view, proofs, card, TRICKS_TO_MAKE, outlook.to_make)
        to_march = yield from _proved(view, proofs, card, TRICKS, outlook.to_march)
        to_make, to_march = max(to_make, to_march), to_march * bool(to_make)
        to_save = CERTAIN
        if may_be_super(view.board):
            to_save = yield from _proved(view, proofs, card, 1, outlook.to_save)
        searched.append(_Outlook(max(to_save, to_make), to_make, to_march))
        yield
    return searched


def _proved(view: EuchreView, proofs: Proofs, card: Card, tricks: int, guess: int) -> Thinking[int]:
    """The makers' chance of so many tricks in all, where this seat's side can settle it."""
    board, side = view.board, (view.seat, partner_of(view.seat))
    if board.is_maker_side(view.seat):
        goal = Goal(side, tricks - board.side_tricks(view.seat))
        return (yield from proofs.chance(card, goal, guess))
    to_stop = TRICKS + 1 - tricks - board.side_tricks(view.seat)
    return CERTAIN - (yield from proofs.chance(card, Goal(side, to_stop), CERTAIN - guess))


def _rated(view: EuchreView, outlook: _Outlook, defends_alone: bool = False) -> Estimate:
    board, chances = view.board, [0] * len(POINTS)
    board = replace(board, lone_defender=view.seat) if defends_alone else board
    sign, steps = 1 if board.is_maker_side(view.seat) else -1, pairwise((CERTAIN, *outlook, 0))
    for tricks, (reached, passed) in zip((0, 1, TRICKS_TO_MAKE, TRICKS), steps, strict=True):
        chances[POINTS.index(sign * makers_points(board, tricks))] += reached - passed
    results = corrected(view, chances, board.call)
    return Estimate(value_of(results, stakes(view)), results)
