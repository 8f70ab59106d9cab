"""Whether a mission can be won with every hand face up, by players/c/open_hands.h.

It reads hidden cards, so it is for the dealer and for review, and no player may import it.
"""

import struct
from typing import NamedTuple

from followsuit.core.state import State
from followsuit.core.thinking import Thinking
from followsuit.players.kernel.faults import unless_faulty

from .endless import daily_missions
from .players.forecast import PIPELINE
from .rules import Expedition

_A_DEAL = 100_000
_VERDICTS = (False, True, None)


class Verdict(NamedTuple):
    is_winnable: bool | None
    """None where the work ran out."""
    work: int


def judging(state: State, most_work: int, picks_blind: bool = False) -> Thinking[Verdict]:
    """Work is counted in moves tried. No new distress call is made.

    The crew picks its tasks with open hands too, unless it picks blind, as Expert's network would.
    """
    table = PIPELINE.table(state.view_on_turn(), state.current)
    question = table + struct.pack("<2i", most_work, picks_blind)
    answer = yield from PIPELINE.asking("judge", question, "judge_on")
    verdict, work = struct.unpack("<2i", answer)
    return Verdict(_VERDICTS[verdict], work)


def may_offer(dealt: State) -> Thinking[bool]:
    """A win that needs picks which nobody would make is no use to a crew."""
    return bool((yield from judging(dealt, _A_DEAL, picks_blind=True)).is_winnable)


def daily_rules(deal: int) -> Thinking[Expedition]:
    """No network has a say, so the day's mission is the same after one is trained again."""
    for number in daily_missions(deal):
        rules = Expedition(mission=number)
        verdict = yield from unless_faulty(judging(State.numbered(rules, deal), _A_DEAL))
        if verdict is None or verdict.is_winnable:
            break
    return rules
