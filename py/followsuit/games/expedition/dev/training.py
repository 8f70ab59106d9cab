"""Expedition for the trainer, the puzzle miner and the tests."""

from followsuit.core.shuffle import Pcg32
from followsuit.core.state import State
from followsuit.players.dev.training import Mining
from followsuit.players.estimates import CERTAIN

from ..board import ExpeditionBoard, Phase
from ..missions import LOG
from ..players import normal
from ..players.forecast import Forecast
from ..rules import DISTRESS, Expedition, ExpeditionView

MINING = Mining("tasks=6", (1,))
_CREWS = (3, 4, 4, 4, 4, 5)
_ONE_DISTRESS_IN = 10


def rehearsal(state: State, random: Pcg32) -> State:
    """Any mission of the log, since the first is too easy to learn from. Experts seldom call in
    distress, so some rounds start after that call."""
    rules = Expedition(players=random.choice(_CREWS), mission=1 + random.below(len(LOG)))
    state = State.numbered(rules, state.setup.deal)
    if random.below(_ONE_DISTRESS_IN):
        return state
    while state.current.board.phase is Phase.PICKING:
        state = state.play(normal.choose(state.view_on_turn()))
    return state.play(random.choice(DISTRESS))


def scored(view: ExpeditionView, outcome: Forecast, end: ExpeditionBoard) -> tuple[object, object]:
    return outcome.success / CERTAIN, view.rules.points(end, view.scores)[view.seat]
