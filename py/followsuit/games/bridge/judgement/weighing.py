"""Which calls are open to judgement, and what each gains on the book's."""

import struct
from collections.abc import Sequence
from typing import NamedTuple

from followsuit.core.thinking import Thinking
from followsuit.players.estimates import CERTAIN
from followsuit.players.pipeline import Pipeline

from ..auction import CALLS, PASS, RANK, STRAINS, Contract
from ..bidding.hands import Hand
from ..bidding.pages import Option, options
from ..bidding.situation import Force, Situation
from ..bidding.system import choices, chosen, may_pass, meaning_of, rules_for, situation_on
from ..bidding.terms import points_asked
from ..players.forecast import mask_of
from ..rules import BridgeView
from .asking import asking, packed_auction

IMP = 200
"""In the units of every other value, where a trick is 1,000."""

_HOPE = 5 * IMP // 2
"""What a penalty double must gain. Opponents hold more than they have shown, and may run."""
_WORK = 40_000
_DOUBT = struct.Struct(f"<2Q6i{len(CALLS)}i{len(CALLS)}f")
_VERDICT = struct.Struct("<3f4b")
_MOST_MISFIT, _BIG_HAND = 1, 16
_MATTERS_OF_DEGREE = ("judged", "top", "good")
_ASKS_FOR_ACES = ("blackwood", "keycard", "gerber")
_QUESTIONS = ("trump_ask", "ask_minor", "fourth_suit", "new_minor", "feature_ask", "jacoby")
_OPEN_TO_DOUBT = ("", "game", "slam", "penalty", "stops", "raise_preempt")


class Verdict(NamedTuple):
    gain: int
    """On the book's call, in IMPs."""
    contract: Contract | None
    """The one that the call most often leads to. Its declarer is counted from the dealer."""
    made: int
    """The chance that this contract makes, when it is reached."""
    error: int = 0
    """The standard error of the gain."""


def favour_of(situation: Situation, book: Option, call: str) -> int:
    """What is added to a call's gain when Expert chooses."""
    if call == book.call:
        return IMP // 4 if book.is_general else IMP
    return -_HOPE * (meaning_of(situation, call).name == "penalty")


def candidates(situation: Situation, hand: Hand) -> list[str]:
    """The book's call first. Each of the others is true of the hand, or within a point of it."""
    book = next(choices(situation, hand))
    if not _is_open(situation, hand, book) or (
        _is_partners_to_decide(situation) and situation.is_ours
    ):
        return [book.call]
    calls = [book.call, *[PASS] * _may_stop(situation, hand)]
    for option in (option for group in options(situation) for option in group):
        if option.call not in (*calls, PASS) and _nearly_suits(situation, option, hand):
            calls.append(option.call)
    if _is_partners_to_decide(situation):
        calls[1:] = [call for call in calls[1:] if call not in RANK]
    return list(dict.fromkeys(calls))


def _is_partners_to_decide(situation: Situation) -> bool:
    """Whether partner has taken charge, and so has the last word on how high to go."""
    asked, own = situation.asked, situation.meanings[-4::-4]
    if any(each.name in _ASKS_FOR_ACES for each in situation.meanings[-2::-4]):
        return True
    is_doubled = situation.is_ours and situation.is_doubled
    if asked.is_forcing or asked.force is Force.INVITES or is_doubled:
        return False
    if any(each.name in ("preempt", "weak_two") for each in own):
        return situation.is_heard
    is_placed = asked.force is Force.SIGN_OFF or asked.name == "penalty"
    return asked.name == "slam" or (is_placed and situation.is_limited)


def _may_stop(situation: Situation, hand: Hand) -> bool:
    if not (situation.is_forced and may_pass(situation, hand)):
        return may_pass(situation, hand)
    rules = rules_for(situation, PASS)
    return any(each.name == "penalty" and _nearly_suits(situation, each, hand) for each in rules)


def _is_open(situation: Situation, hand: Hand, book: Option) -> bool:
    """The book has the last word on all calls that ask or answer, and on the early ones, unless
    it would have a strong or wild hand stop."""
    contract, bids = situation.contract, sum(call != PASS for call in situation.calls)
    if contract is None or situation.asked.name in _QUESTIONS:
        return False
    if book.is_general:
        return book.name != "control"
    is_late = bids >= 3 or (bids >= 2 and contract.level >= 2) or contract.level >= 4
    is_big = situation.support_points(hand) >= _BIG_HAND or hand.shape[0] >= 7
    stops = book.call == PASS or book.meaning.force is Force.SIGN_OFF
    return (
        (is_late or (is_big and stops))
        and book.name in _OPEN_TO_DOUBT
        and not book.meaning.is_forcing
    )


def _nearly_suits(situation: Situation, option: Option, hand: Hand) -> bool:
    if option.name == "control" or (option.name == "reply" and not situation.is_forced):
        return False
    for term in option.unmet(hand):
        if asked := points_asked(term, situation, hand):
            held, (low, high) = asked
            if not low - _MOST_MISFIT <= held <= high + _MOST_MISFIT:
                return False
        elif term not in _MATTERS_OF_DEGREE:
            return False
    pictures = option.meaning.picture, meaning_of(situation, option.call).picture
    return all(picture.misfit(hand) <= _MOST_MISFIT for picture in pictures)


def weighed(view: BridgeView, calls: Sequence[str]) -> Thinking[dict[str, Verdict]]:
    """Against the first, which is the book's. players/c/weighing.h does it."""
    board, situation, random = view.board, situation_on(view.board), view.random()
    sides = (board.dealer % 2, 1 - board.dealer % 2)
    favours = [favour_of(situation, chosen(situation, view.hand), call) for call in calls]
    blanks = [0] * (len(CALLS) - len(calls))
    question = packed_auction(board.calls, board.conventions) + _DOUBT.pack(
        mask_of(view.hand),
        random.next() << 32 | random.next(),
        int(_WORK * Pipeline.effort),
        *(side in board.vulnerable for side in sides),
        *(board.lines.below[side] for side in sides),
        len(calls),
        *map(CALLS.index, calls),
        *blanks,
        *(favour / IMP for favour in favours),
        *blanks,
    )
    answer = yield from asking("weigh_calls", question, "weigh_more")
    return {
        call: _verdict(*row) for call, row in zip(calls, _VERDICT.iter_unpack(answer), strict=True)
    }


def _verdict(
    gain: float, error: float, made: float, level: int, strain: int, *rest: int
) -> Verdict:
    contract = Contract(level, STRAINS[strain], *rest) if level else None
    return Verdict(round(IMP * gain), contract, round(CERTAIN * made), round(IMP * error))
