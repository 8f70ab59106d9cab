"""Follows a position's entries for as long as they are possible."""

from functools import lru_cache
from typing import NamedTuple

from followsuit.core.messages import Message
from followsuit.core.seats import partner_of

from ..board import TRICKS
from .objections import against, against_the_deal, against_the_rest
from .position import Position
from .stage import Stage, opening


class Replay(NamedTuple):
    stages: tuple[Stage, ...]
    """Before each possible entry, and after the last. There are none without a whole deal."""
    problem: Message | None = None
    """With the deal, or else with the entry that follows the last stage."""

    def latest_choice(self) -> Stage | None:
        """Now, or else the last time that the asker had more than one move."""
        for stage in reversed(self.stages):
            if stage.is_askers_choice and (stage is self.stages[-1] or stage.moves()[1:]):
                return stage
        return None


@lru_cache(maxsize=32)
def replayed(position: Position) -> Replay:
    problem = against_the_deal(position)
    if problem or position.upcard is None or len(position.hand) < TRICKS:
        return Replay((), problem)
    stages = [opening(position, position.upcard)]
    for entry in position.entries:
        if problem := against(stages[-1], entry):
            break
        stages.append(stages[-1].after(entry))
    while not has_given_best(stages[-1]) and (misfit := against_the_rest(stages[-1])):
        problem = misfit
        stages.pop()
    return Replay(tuple(stages), problem)


def has_given_best(stage: Stage) -> bool:
    """A guess takes that card to be out of play, so a misfit then proves nothing."""
    return stage.board.has_best and stage.board.maker == partner_of(stage.position.seat)
