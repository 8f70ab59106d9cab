"""Mighty's Monte Carlo baseline, and what the arena counts besides points."""

from collections.abc import Iterator
from random import Random

from followsuit.core.cards import JOKER, SUITS, Card, Suit
from followsuit.core.rules import Hands, Scores
from followsuit.core.sampler import Sampler
from followsuit.core.shuffle import Pcg32
from followsuit.players.dev.baselines import SAMPLED_DEALS, Baselines

from ..board import NINTH_TRICK, SEATS, TRICKS, MightyBoard, Phase
from ..cards import DECK, POINTS, is_point
from ..moves import FIRST_TRICK_FRIEND, NO_FRIEND, Lead
from ..players import normal
from ..players.knowledge import MightyKnowledge
from ..rules import Mighty, MightyView
from ..scoring import shares, stake

_POINT_CARDS = frozenset(filter(is_point, DECK))
_TRUMPS = 20
_TELLING_RULES = ("joker_barred", "first_trick_call", "trump_lead", "kitty_to_defenders", "signs")
"""The house rules that bear on the odds, and that the networks were not taught."""


def monte_carlo(view: MightyView) -> str:
    """Plays each card out at random on sampled deals, and leaves other moves to Normal."""
    if view.board.phase is not Phase.PLAYING:
        return normal.choose(view)
    known, deals = MightyKnowledge(view), view.random()
    sampler, random, totals = Sampler(known), Random(deals.next()), dict.fromkeys(known.leads, 0)
    for _ in range(SAMPLED_DEALS):
        hands = sampler.sample(deals)[:-1]
        for lead in totals:
            totals[lead] += played_at_random(known, [each.copy() for each in hands], lead, random)
    return str(max(totals, key=totals.__getitem__))


def played_at_random(known: MightyKnowledge, hands: Hands, lead: Lead, random: Random) -> int:
    """The seat's score. The rules themselves would take twenty times as long."""
    board, seat = known.view.board, known.seat
    points, side = [board.points_of(each) for each in range(SEATS)], board.declarers_side
    friends = [each for each in range(SEATS) if known.friend_card in hands[each]]
    trick, leader = [card for _, card in board.trick], (seat - len(board.trick)) % SEATS
    led, is_called = known.led or lead.suit or lead.card.suit, board.is_called or lead.calls
    for number in range(known.trick_number, TRICKS):
        while len(trick) < SEATS:
            hand = hands[(leader + len(trick)) % SEATS]
            allowed = _heeding_the_bar(known.view.rules, hand, number, is_called)
            if (number, len(trick)) == (known.trick_number, len(board.trick)):
                card = lead.card
            elif trick:
                card = random.choice(_answers(known, allowed, led, is_called))
            else:
                card = random.choice(allowed)
                led = random.choice(SUITS) if card == JOKER else card.suit
                may_call = card == known.call_card and number < TRICKS - 1
                is_called = may_call and bool(random.getrandbits(1))
            hand.remove(card)
            trick.append(card)
        has_power = known.view.rules.joker_has_power(number) and not is_called
        leader = (leader + _winning_place(known, trick, led, has_power)) % SEATS
        points[leader] += len(_POINT_CARDS.intersection(trick))
        trick.clear()
        if board.friend_call == FIRST_TRICK_FRIEND and not number:
            friends = [leader]
    side = side or tuple(dict.fromkeys((known.declarer, *friends)))
    buried = 0 if board.kitty_to_defenders else POINTS - sum(points)
    taken = buried + sum(points[each] for each in side)
    return shares(stake(known.contract, taken, board.friend_call == NO_FRIEND).total, side)[seat]


def _heeding_the_bar(rules: Mighty, hand: list[Card], trick: int, is_called: bool) -> list[Card]:
    if not rules.joker_barred or JOKER not in hand:
        return hand
    if trick == NINTH_TRICK:
        return [JOKER]
    return hand if trick or is_called else [card for card in hand if card != JOKER]


def _answers(known: MightyKnowledge, hand: list[Card], led: Suit, is_called: bool) -> list[Card]:
    free = (JOKER, known.mighty)
    if is_called and JOKER in hand:
        return [card for card in free[: 1 + known.view.rules.mighty_answers_call] if card in hand]
    follows = [card for card in hand if card.suit is led]
    return follows + [c for c in free if c in hand and c.suit is not led] if follows else hand


def _winning_place(known: MightyKnowledge, trick: list[Card], led: Suit, has_power: bool) -> int:
    if known.mighty in trick:
        return trick.index(known.mighty)
    if has_power and JOKER in trick:
        return trick.index(JOKER)
    trump = known.trump
    heights = [rank + _TRUMPS if suit is trump else rank * (suit is led) for suit, rank in trick]
    return heights.index(max(heights))


def _slices(view: MightyView) -> Iterator[str]:
    board = view.board
    if board.phase is Phase.PLAYING:
        known = MightyKnowledge(view)
        is_declarer = view.seat == known.declarer
        yield "as declarer" if is_declarer else "as friend" if known.is_declaring else "defending"
        yield "with the friend known" if board.declarers_side else "with the friend hidden"
    if board.contract and board.contract.trump is None:
        yield "with no trump"
    yield from (f"under {name}" for name in _TELLING_RULES if getattr(view.rules, name))


def _is_made(board: MightyBoard, seat: int) -> bool:
    return board.contract is not None and board.made >= board.contract.points


def _scores(rules: Mighty, random: Pcg32) -> Scores:
    scores = [random.below(41) - 20 for _ in range(SEATS - 1)]
    return (*scores, -sum(scores))


BASELINES = Baselines(
    monte_carlo,
    rates={
        "deals with a contract made": _is_made,
        "deals thrown in": lambda board, seat: board.contract is None,
        "deals passed out": lambda board, seat: len(board.passed) == SEATS,
        "deals declared": lambda board, seat: board.declarer == seat,
    },
    slices=_slices,
    scores=_scores,
)
