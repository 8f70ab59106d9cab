"""Measures Euchre's family rules on deals in which they arise, since most deals hide them.

PYTHONPATH=py python -m benchmarks.euchre_family odds no_trump=true 200
PYTHONPATH=py python -m benchmarks.euchre_family claims farmers_hand=swap 300
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, islice
from math import sqrt
from statistics import fmean, stdev

from followsuit.arena.audit import Audit, Forecast
from followsuit.arena.match import Match, opening
from followsuit.core.state import State
from followsuit.core.thinking import finished
from followsuit.game import Level
from followsuit.games.euchre.board import REDEAL, SWAP, Phase
from followsuit.games.euchre.game import GAME
from followsuit.games.euchre.players import features
from followsuit.games.euchre.poor_hands import is_ace_no_face, is_farmers
from followsuit.games.euchre.rules import Euchre
from followsuit.players.estimates import CERTAIN

_Z_95 = 1.96
_BANDS = ("unlikely", "even", "likely")


def _move(state: State, level: Level) -> str:
    return finished(GAME.choosing(state.view_on_turn(), level))


def _claims(state: State) -> set[str]:
    return {REDEAL, SWAP} & {*state.legal_moves()}


def _arising(options: str, first_deal: int, any_score: bool) -> Iterator[State]:
    """From each deal, the bid at which a family rule comes into it among Experts, if one does."""
    match = Match("euchre", "expert", "expert", options, any_score=any_score)
    for deal in count(first_deal):
        state = opening(match, deal)
        if not _may_arise(state):
            continue
        while state.current.board.maker is None and not state.past:
            if _claims(state):
                yield state
                break
            before, state = state, state.play(_move(state, "expert"))
            is_called = state.current.board.maker is not None
            if is_called and features.network_for(state.view_on_turn()) != "play":
                yield before


def _may_arise(state: State) -> bool:
    rules, hands = state.rules, [holding.hand for holding in state.current.holdings]
    assert isinstance(rules, Euchre)
    return (
        (rules.partners_best or rules.no_trump or rules.super_euchre)
        or (rules.farmers_hand != "off" and any(map(is_farmers, hands)))
        or (rules.ace_no_face and any(map(is_ace_no_face, hands)))
    )


def odds(options: str, rounds: int, first_deal: int) -> None:
    """What the coach says from that bid on, beside what came true. A round is the unit of error."""
    groups: dict[str, list[list[Forecast]]] = defaultdict(list)
    audit = Audit()
    for state in islice(_arising(options, first_deal, any_score=True), rounds):
        while not state.past:
            view, move = state.view_on_turn(), _move(state, "expert")
            if len(view.moves) > 1:
                audit.note_faults(GAME, view, move)
                audit.note_coaching(GAME, view, move)
            state = state.play(move)
        audit.end_round(state.past[0].ending.board)
        named = defaultdict(list)
        for each in audit.forecasts:
            for name in ("all", _BANDS[len(_BANDS) * each.chance // (CERTAIN + 1)], *each.slices):
                named[name].append(each)
        for name, forecasts in named.items():
            groups[name].append(forecasts)
        audit.forecasts.clear()
    for name, by_round in sorted(groups.items()):
        print(f"{name}: {_compared(by_round)}")
    for is_sure in (True, False):
        made, chances = (
            sum(times for (_, sure), times in counts.items() if sure == is_sure)
            for counts in (audit.faults, audit.chances)
        )
        print(f"{'indisputable' if is_sure else 'other'} faults: {made} of {chances} chances")


def _compared(by_round: list[list[Forecast]]) -> str:
    every = [each for forecasts in by_round for each in forecasts]
    said = fmean(each.chance for each in every) / CERTAIN
    true = fmean(each.came_true for each in every)
    errors = (sum(f.came_true - f.chance / CERTAIN - (true - said) for f in fs) for fs in by_round)
    margin = _Z_95 * sqrt(sum(error**2 for error in errors)) / len(every)
    return f"said {said:.1%}, came true {true:.1%} ± {margin:.1%} ({len(every):,} times)"


def claims(options: str, rounds: int, first_deal: int) -> None:
    """The points that a side gains by a redeal or a swap, over bidding with the hand as dealt."""
    gains, taken = [], {"expert": 0, "normal": 0}
    for state in islice(_arising(options, first_deal, any_score=False), rounds):
        estimates = finished(GAME.evaluate(state.view_on_turn()))
        bid = max({*estimates} - _claims(state), key=lambda move: (estimates[move].appeal, move))
        taken["normal"] += _move(state, "normal") in _claims(state)
        if (move := _move(state, "expert")) in _claims(state):
            taken["expert"] += 1
            gains.append(_points_after(state, move) - _points_after(state, bid))
    margin = _Z_95 * stdev(gains) / sqrt(len(gains))
    print(f"of {rounds} chances, taken by {taken}; Expert gains {fmean(gains):+.2f} ± {margin:.2f}")


def _points_after(start: State, move: str) -> int:
    """Normal plays on, into the fresh deal if there is one. Expert lays down the three cards."""
    seat, state = start.view_on_turn().seat, start.play(move)
    while state.scores == start.scores:
        is_swapping = state.current.board.phase is Phase.SWAPPING
        state = state.play(_move(state, "expert" if is_swapping else "normal"))
    return state.scores[seat] - state.scores[(seat + 1) % 4]


def main() -> None:
    measures = {"odds": odds, "claims": claims}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("options")
    parser.add_argument("rounds", type=int)
    parser.add_argument("--first-deal", type=int, default=1_000_001)
    given = parser.parse_args()
    measures[given.measure](given.options, given.rounds, given.first_deal)


if __name__ == "__main__":
    main()
