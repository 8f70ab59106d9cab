"""Who can sit down in the arena."""

import sys
from collections.abc import Callable
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from typing import Any

from followsuit import games
from followsuit.core.errors import quoted
from followsuit.core.game import LEVELS, Level, finished
from followsuit.core.state import AnyView, State
from followsuit.search.peers import Peers, Spiel

Player = Callable[[State], str]

NAMES = (*LEVELS, "random", "montecarlo", "ismcts")
_SIMULATIONS = 1000


@cache
def player(game: str, name: str) -> Player:
    """Only ISMCTS is handed the state, because OpenSpiel hides the cards by itself."""
    if name == "ismcts":
        return _ismcts(game, peers_of(game).spiel)
    choose = _chooser(game, name)
    return lambda state: choose(state.view(state.turn or 0))


def peers_of(game: str) -> Peers:
    peers: Peers = import_module(f"{games.__name__}.{game}.peers").PEERS
    return peers


def _chooser(game: str, name: str) -> Callable[[AnyView], str]:
    for level in LEVELS:
        if name == level:
            return partial(_at_level, level)
    if name == "random":
        return lambda view: view.random().choice(view.moves)
    if name == "montecarlo":
        return peers_of(game).monte_carlo
    if ":" not in name:
        known = ", ".join(NAMES)
        raise ValueError(f"Unknown player {quoted(name)}. Choose from: {known}, module:function.")
    return _imported(*name.rsplit(":", 1))


def _at_level(level: Level, view: AnyView) -> str:
    return finished(games.load(view.rules.name).choosing(view, level))


def _imported(module: str, function: str) -> Callable[[AnyView], str]:
    path = Path(module)
    sys.path.append(str(path.resolve().parent))
    try:
        found = getattr(import_module(path.stem if path.suffix == ".py" else module), function)
    except (ImportError, AttributeError, ValueError, TypeError) as error:
        raise ValueError(f"Cannot load the player {module}:{function}: {error}.") from None
    if not callable(found):
        raise ValueError(f"{module}:{function} is not a function from a view to a move.")
    chooser: Callable[[AnyView], str] = found
    return chooser


def spiel_state(spiel: Spiel, actions: list[int]) -> Any:
    state = _spiel_game(spiel.game).new_initial_state()
    for action in actions:
        state.apply_action_with_legality_check(action)
    return state


@cache
def _spiel_game(name: str) -> Any:
    return _pyspiel().load_game(name)


def _pyspiel() -> Any:
    try:
        return import_module("pyspiel")
    except ImportError:
        raise ValueError("The ismcts player needs OpenSpiel: pip install open_spiel") from None


def _ismcts(game: str, spiel: Spiel | None) -> Player:
    pyspiel = _pyspiel()
    if spiel is None or (move := spiel.move) is None:
        raise ValueError(f"OpenSpiel's ISMCTS player does not run on {game}.")

    def play(state: State) -> str:
        seed = state.view(state.turn or 0).random().below(1 << 31)
        rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
        most_visited = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
        bot = pyspiel.ISMCTSBot(
            seed, rollouts, spiel.uct_c, _SIMULATIONS, -1, most_visited, False, False
        )
        return move(state, lambda actions: int(bot.step(spiel_state(spiel, actions))))

    return play
