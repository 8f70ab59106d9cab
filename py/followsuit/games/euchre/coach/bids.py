"""Why one bid and not another. A cause is named only where Expert's odds bear it out."""

from collections.abc import Iterator

from followsuit.coach.choice import Choice
from followsuit.coach.odds import percent
from followsuit.core.cards import ACE, JACK, SUITS, Suit, named
from followsuit.core.messages import Message

from ..board import DEFEND_ALONE, PASS, call_in
from ..cards import SAME_COLOUR, Bowers
from ..players import bidding
from ..players.stakes import POINTS, chance_of
from ..rules import EuchreView
from .family.texts import Best
from .holdings import BOWERS, holding
from .texts import Alone, Calling, Passing

_FIRST, _SECOND, _THIRD, _DEALER = range(4)
_CALLABLE, _SOLID, _THREE_TRICKS = 190, 230, 300
"""Strengths, as `bidding.strength` counts them."""
_EVEN, _LIKELY, _SAFE = 50, 60, 75
_REAL_DANGER, _FAIR_CHANCE, _GOOD_CHANCE = 9, 22, 33
"""In percent."""


class _Bid:
    """One side of the choice, and Expert's odds for it in percent."""

    def __init__(self, choice: Choice[EuchreView], move: str) -> None:
        results = choice.estimates[move].results
        self.scores, self.scores_more = (percent(chance_of(results, n)) for n in (1, 2))
        self.meets_loner = percent(results[POINTS.index(-4)])
        self.concedes = 100 - percent(chance_of(results, 0))


def _strength(view: EuchreView, suit: Suit) -> int:
    return bidding.strength(bidding.hand_to_play(view, suit), suit)


def _held(view: EuchreView, suit: Suit) -> Message:
    return holding(bidding.hand_to_play(view, suit), suit)


def ideas(choice: Choice[EuchreView]) -> Iterator[Message]:
    """Between a pass and calls in suits."""
    view, call, other = choice.view, call_in(choice.move), call_in(choice.rival)
    ours, theirs = _Bid(choice, choice.move), _Bid(choice, choice.rival)
    if call is None or call.suit is None:
        yield from _of_a_pass(view, other.suit, ours, theirs) if other and other.suit else ()
    elif other and other.suit and other.suit != call.suit:
        yield from _of_a_suit(view, call.suit, other.suit)
    elif call.alone:
        yield from _of_a_loner(view, call.suit, ours)
    elif other:
        yield from _of_keeping_partner(view, call.suit, ours, theirs)
    else:
        yield from _of_a_call(view, call.suit, ours, theirs)


def is_tempting(choice: Choice[EuchreView]) -> bool:
    """Going alone crosses the mind only with a hand that is safe to call."""
    call, other = call_in(choice.move), call_in(choice.rival)
    if other is None or not other.alone:
        return True
    if call is None:
        return _Bid(choice, choice.rival).scores >= _SAFE
    return call.suit == other.suit and _Bid(choice, choice.move).scores >= _SAFE


def of_defence(choice: Choice[EuchreView]) -> Iterator[Message]:
    sentence = Alone.defends if choice.move == DEFEND_ALONE else Alone.defends_together
    if choice.move == PASS or _Bid(choice, choice.move).scores >= _FAIR_CHANCE:
        yield sentence(holding=holding(choice.view.hand, choice.view.board.ranking.trump))


def _by_colour(view: EuchreView, suit: Suit) -> Iterator[Message]:
    board = view.board
    place, is_next = board.passes % 4, suit == SAME_COLOUR[board.upsuit]
    if board.turned_down and is_next and place in (_FIRST, _THIRD):
        if not {card.suit for card in view.hand if card.rank == JACK} >= {suit, board.upsuit}:
            yield Calling.next(down=board.upsuit, suit=suit)
    elif board.turned_down and not is_next and place == _SECOND:
        yield Calling.across(down=board.upsuit, suit=suit)


def _of_a_call(view: EuchreView, suit: Suit, call: _Bid, passing: _Bid) -> Iterator[Message]:
    board, held, strength = view.board, _held(view, suit), _strength(view, suit)
    if call.scores >= _EVEN and strength < _SOLID:
        yield from _by_colour(view, suit)
    if call.scores < _LIKELY:
        yield from _of_a_thin_call(view, suit, call, passing)
    elif board.passes == _DEALER:
        yield Calling.picks_up(card=board.upcard, holding=held)
    elif board.passes == _SECOND:
        yield Calling.assists(card=board.upcard, holding=held)
    else:
        yield (Calling.strong if strength >= _THREE_TRICKS else Calling.enough)(
            suit=suit, holding=held
        )


def _of_a_thin_call(view: EuchreView, suit: Suit, call: _Bid, passing: _Bid) -> Iterator[Message]:
    they_need = view.rules.target - view.scores[(view.seat + 1) % 4]
    costs_two = not view.rules.super_euchre
    if (
        costs_two
        and they_need in (3, 4)
        and call.scores < _EVEN
        and 2 * passing.meets_loner >= _REAL_DANGER
    ):
        yield Calling.donates(n=they_need)
    if passing.meets_loner >= _REAL_DANGER and they_need > 2:
        has_stopper = any(card.rank in (JACK, ACE) for card in view.hand)
        yield Calling.blocks() if has_stopper else Calling.defenceless()
    if passing.concedes >= _LIKELY:
        yield Calling.before_them(holding=_held(view, suit))
    if call.scores > _EVEN:
        yield Calling.light(suit=suit, holding=_held(view, suit))


def _of_a_suit(view: EuchreView, suit: Suit, other: Suit) -> Iterator[Message]:
    held, less = _held(view, suit), _held(view, other)
    lead = _strength(view, suit) - _strength(view, other)
    if lead > 0 and held != less:
        yield Calling.stronger(suit=suit, holding=held, other=other, less=less)
    yield from _by_colour(view, suit)
    if lead >= 0 and _ranks(view, suit) > _ranks(view, other):
        yield Calling.higher_trumps(suit=suit, other=other)


def _ranks(view: EuchreView, trump: Suit) -> list[int]:
    ranking = Bowers(trump)
    return [ranking.rank_of(card) for card in reversed(ranking.of_suit(view.hand, trump))]


def _of_a_loner(view: EuchreView, suit: Suit, alone: _Bid) -> Iterator[Message]:
    we_have, they_have = (view.scores[(view.seat + n) % 4] for n in (0, 1))
    if bidding.alone_gains_nothing(view, suit):
        if alone.scores >= _SAFE and _strength(view, suit) >= _THREE_TRICKS:
            yield Calling.strong(suit=suit, holding=_held(view, suit))
    elif view.rules.partners_best and (
        alone.scores_more >= _FAIR_CHANCE or alone.scores >= _LIKELY
    ):
        yield Best.to_come(holding=_held(view, suit))
    elif alone.scores_more >= _GOOD_CHANCE:
        yield Alone.sweeps(suit=suit, holding=_held(view, suit))
    elif they_have - we_have > 2 and view.rules.target - they_have <= 3:
        yield Alone.far_behind(n=they_have - we_have)
    elif alone.scores >= _LIKELY:
        yield Alone.little_risk(holding=_held(view, suit))


def _of_keeping_partner(view: EuchreView, suit: Suit, call: _Bid, alone: _Bid) -> Iterator[Message]:
    if bidding.needs_no_loner(view) and not view.rules.partners_best:
        yield Alone.no_gain(n=view.rules.target - view.scores[view.seat])
    if bidding.hands_over_top_trump(view, suit):
        yield Alone.into_top_trump(card=view.board.upcard)
    hand, ranking = bidding.hand_to_play(view, suit), Bowers(suit)
    backed = {card.suit for card in hand if card.rank == ACE}
    losers = tuple(c for c in hand if not ranking.is_trump(c) and c.suit not in backed)
    if call.scores - alone.scores >= _REAL_DANGER and alone.scores < _SAFE:
        yield Alone.needs_help(holding=_held(view, suit))
    elif alone.scores_more < _FAIR_CHANCE:
        yield Alone.too_ambitious(holding=_held(view, suit))
    elif losers:
        yield Alone.has_losers(holding=_held(view, suit), cards=named(losers))


def _of_a_pass(view: EuchreView, suit: Suit, passing: _Bid, call: _Bid) -> Iterator[Message]:
    board = view.board
    if view.rules.must_go_alone(board):
        yield Passing.must_go_alone(card=board.upcard)
    if not board.turned_down:
        yield from _of_waiting(view, passing, call)
    elif call.scores >= _EVEN and passing.scores_more >= _FAIR_CHANCE:
        if view.rules.stick_the_dealer and board.passes % 2 == 0:
            yield Passing.stuck_dealer()
        if {JACK, ACE} <= {card.rank for card in view.hand}:
            yield Passing.defends_well()
    if call.scores < _SAFE:
        yield from _of_weakness(view, suit, call)


def _of_waiting(view: EuchreView, passing: _Bid, call: _Bid) -> Iterator[Message]:
    """In the first round."""
    board, suit = view.board, view.board.upsuit
    later = {each: bidding.strength(view.hand, each) for each in SUITS if each != suit}
    other = max(later, key=later.__getitem__)
    words = {"other": other, "holding": holding(view.hand, other)}
    if board.passes % 2 == 0 and call.scores >= _LIKELY and passing.scores_more >= _FAIR_CHANCE:
        if later[other] >= _CALLABLE:
            yield Passing.two_ways(suit=suit, **words)
        elif call.scores > 2 * call.scores_more:
            yield Passing.ambush(suit=suit)
    if later[other] >= _CALLABLE and later[other] > _strength(view, suit):
        yield Passing.better_suit(**words)
    if board.passes == _SECOND and call.scores >= _LIKELY:
        yield Passing.partner_decides(card=board.upcard)


def _of_weakness(view: EuchreView, suit: Suit, call: _Bid) -> Iterator[Message]:
    board, held, ranking = view.board, _held(view, suit), Bowers(suit)
    bower = BOWERS.get(ranking.rank_of(board.upcard))
    if board.passes == _DEALER:
        yield Passing.weak_dealer(card=board.upcard, holding=held)
    elif not ranking.of_suit(view.hand, suit):
        yield Passing.no_trumps(suit=suit)
    elif board.passes in (_FIRST, _THIRD) and bower:
        yield Passing.feeds_bower(bower=bower(), holding=held)
    elif board.passes == _THIRD:
        yield Passing.third_seat(card=board.upcard, holding=held)
    elif board.passes == _FIRST:
        yield Passing.feeds_dealer(card=board.upcard, holding=held)
    elif board.passes % 4 in (_FIRST, _SECOND) and call.scores >= _EVEN:
        yield Passing.partner_may_call(holding=held, suit=suit)
    else:
        yield Passing.weak(suit=suit, holding=held)
