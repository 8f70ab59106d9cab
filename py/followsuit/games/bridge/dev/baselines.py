"""Bridge's Monte Carlo baseline, and its referee."""

from collections.abc import Iterator

from followsuit.core.cards import CARDS
from followsuit.core.rules import Scores
from followsuit.core.shuffle import Pcg32
from followsuit.core.state import State
from followsuit.players.dev.baselines import (
    Baselines,
    Spiel,
    any_score,
    in_dealing_order,
    round_so_far,
    spiel_card,
)
from followsuit.players.dev.random_play import monte_carlo

from ..auction import CALLS
from ..players import normal
from ..rules import Bridge, BridgeView


def spiel_action(move: str) -> int:
    return spiel_card(CARDS[move]) if move in CARDS else 52 + CALLS.index(move)


def _actions(state: State) -> list[int]:
    deal, moves = round_so_far(state)
    dealing = map(spiel_card, in_dealing_order(deal, state.current.board.dealer))
    return [*dealing, *map(spiel_action, moves)]


def _slices(view: BridgeView) -> Iterator[str]:
    if contract := view.board.contract:
        yield "declaring" if contract.declarer == view.seat else "defending"
        yield "in a suit" if contract.trump else "at no trump"
        yield "in the last eight tricks" if len(view.hand) <= 8 else "early on"


def _scores(rules: Bridge, random: Pcg32) -> Scores:
    """Only a target gives the score any bearing on a board."""
    return any_score(rules, random) if rules.target else (0,) * 4


_SPIEL = Spiel("bridge(use_double_dummy_result=False)", _actions)
BASELINES = Baselines(monte_carlo(normal.choose, deals=10), _SPIEL, slices=_slices, scores=_scores)
