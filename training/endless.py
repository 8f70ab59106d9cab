"""python build.py endless: how often a crew of Experts wins on each of Expedition's trails.

With --fit it prints the weights by which a mix is given its trail. Those that ship make up the
numbered missions and are frozen, so a new fit only shows how far the networks have moved from them.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import count, product

import numpy as np

from followsuit.core.shuffle import Pcg32
from followsuit.core.state import State
from followsuit.core.thinking import finished
from followsuit.games.expedition.board import Phase
from followsuit.games.expedition.coach.ending import ending
from followsuit.games.expedition.endless import Trail, mixes, traits_of
from followsuit.games.expedition.extras.success import FILE
from followsuit.games.expedition.game import GAME
from followsuit.games.expedition.missions import Mission
from followsuit.games.expedition.open_hands import judging, may_offer
from followsuit.games.expedition.rules import Expedition
from followsuit.players.estimates import best_move
from followsuit.players.lines import Playouts

_CREWS = (3, 4, 5)
_FITTED_DEALS = range(1, 7001)
_FIRST_MEASURED_DEAL = 1_000_001
_DEALS_FOR_A_MISSION = 1000
_A_LONG_LOOK = 1_000_000


def _with_mix(mix: Mission, players: int, deal: int) -> State:
    plain = State.numbered(Expedition(players=players, tasks=mix.tasks), deal)
    return replace(plain, current=plain.current.showing(replace(plain.current.board, mission=mix)))


def _networks_fail(state: State) -> bool:
    """They play the whole mission inside the kernel, with no search."""
    view = state.view_on_turn()
    pick = best_move(finished(GAME.glancing(view)))
    (line,) = finished(Playouts(GAME.pipeline, view).on(state.current, (pick,)))
    return ending(view.board, line.tricks).failure is not None


def _fit() -> None:
    rows, failures = [], []
    for deal, mix in zip(_FITTED_DEALS, mixes(Pcg32(0)), strict=False):
        players = _CREWS[deal % len(_CREWS)]
        state = _with_mix(mix, players, deal)
        if finished(may_offer(state)):
            rows.append(traits_of(mix) | {"(three)": players == 3, "(five)": players == 5})
            failures.append(_networks_fail(state))
    names = sorted({name for row in rows for name in row})
    traits = np.array([[row.get(name, 0) for name in names] for row in rows], dtype=float)
    weights = np.zeros(len(names))
    for _ in range(20):  # logistic regression by Newton's method, with a little shrinking
        chances = 1 / (1 + np.exp(-traits @ weights))
        curvature = traits.T * (chances * (1 - chances)) @ traits + 0.1 * np.eye(len(names))
        weights += np.linalg.solve(curvature, traits.T @ (failures - chances) - 0.1 * weights)
    print(f"{len(rows)} deals proved winnable, of which the networks lost {sum(failures)}")
    for name, weight in zip(names, weights, strict=True):
        print(f'    "{name}": {round(100 * weight)},')


def _played_until(state: State, phase: Phase | None = None) -> State:
    while not state.over and state.current.board.phase is not phase:
        state = state.play(finished(GAME.choosing(state.view_on_turn(), "expert")))
    return state


def _measured(trail: Trail, players: int, missions: int) -> str:
    """Each of the trail's first missions is played once, on a deal that the page would offer."""
    won = dealt = still_winnable = 0
    for place, number in enumerate(trail.missions[:missions]):
        rules = Expedition(players=players, mission=number)
        for deal in count(_FIRST_MEASURED_DEAL + place * _DEALS_FOR_A_MISSION):
            dealt += 1
            if finished(may_offer(state := State.numbered(rules, deal))):
                break
        state = _played_until(state, Phase.CALLING)
        still_winnable += bool(finished(judging(state, _A_LONG_LOOK)).is_winnable)
        won += bool(_played_until(state).winners)
    return (
        f"{trail.name.lower()} for {players}: won {won} of {missions}; "
        f"{still_winnable} proved winnable after the picks; {dealt} deals tried"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python build.py endless", description=__doc__)
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--missions", type=int, default=80, help="for each trail and size of crew")
    parser.add_argument("--jobs", type=int)
    given = parser.parse_args()
    if given.fit:
        _fit()
        return
    lines = [f"# python build.py endless --missions {given.missions}"]
    with ProcessPoolExecutor(given.jobs) as pool:
        cells = product(Trail, _CREWS)
        for job in [pool.submit(_measured, *cell, given.missions) for cell in cells]:
            lines.append(job.result())
            print(lines[-1], flush=True)
    FILE.write_text("\n".join(lines) + "\n", encoding="ascii")


if __name__ == "__main__":
    main()
