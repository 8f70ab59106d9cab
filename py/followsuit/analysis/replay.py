"""Follows a position's entries for as long as they are possible. Steps are kept, so that one more
entry costs one more step."""

from functools import lru_cache
from typing import NamedTuple

from followsuit.core.cards import CARDS
from followsuit.core.messages import Message

from .analyser import Analyser
from .objections import against, against_the_deal, against_the_score, can_be_dealt
from .position import Position
from .stage import Due, Stage
from .telling import after, opening


class Replay(NamedTuple):
    stages: tuple[Stage, ...]
    """Before each possible entry, and after the last. There are none without a whole deal."""
    problem: Message | None = None
    """With the deal, or else with the entry that follows the last stage."""


@lru_cache(maxsize=32)
def replayed(analyser: Analyser, position: Position) -> Replay:
    problem = against_the_deal(analyser, position)
    if problem or not analyser.is_dealt(position):
        return Replay((), problem)
    stages = [_opening(analyser, position.before(0))]
    if problem := against_the_score(analyser, stages[0]):
        return Replay((), problem)
    for written in position.entries:
        step = _step(analyser, stages[-1], written)
        if isinstance(step, Message):
            problem = step
            break
        stages.append(step)
    while stages[1:] and (misfit := _misfit(analyser, stages[-1])):
        problem = misfit
        stages.pop()
    return Replay(tuple(stages), problem)


_opening = lru_cache(maxsize=16)(opening)


@lru_cache(maxsize=256)
def _step(analyser: Analyser, stage: Stage, written: str) -> Stage | Message:
    """Players write a bid without its verb, and `2H` may then be a bid or a card."""
    bid = f"bid {written}"
    is_card = stage.is_card_due and written in CARDS
    entry = bid if bid in analyser.offers and not is_card else written
    faults = []
    for meant in analyser.meanings(stage, entry):
        if not (fault := against(analyser, stage, meant)):
            return after(analyser, stage, meant)
        faults.append(fault)
    return faults[0]


def _misfit(analyser: Analyser, stage: Stage) -> Message | None:
    if stage.due in (Due.SHOWN, Due.DRAWN) or can_be_dealt(stage):
        return None
    return analyser.misfit(stage)
