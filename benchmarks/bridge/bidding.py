"""The bidding: against the last release, against par, and against textbook calls.

Every contract is scored double-dummy. Dealer and vulnerability go round with the deal number.
"""

import json
import os
from collections.abc import Callable, Iterator
from itertools import product
from pathlib import Path
from statistics import fmean

import followsuit as fs
from benchmarks import released
from followsuit.core.state import State
from followsuit.games.bridge.auction import STRAINS, Contract
from followsuit.games.bridge.dev.double_dummy import Table, tables
from followsuit.games.bridge.duplicate import Outcome
from followsuit.games.bridge.par import par
from followsuit.games.bridge.scoring import imps
from followsuit.presentation.lessons import filled

from .boards import interval

Bidder = Callable[[State], str]
CACHE = Path(os.environ.get("FOLLOWSUIT_CACHE", ".")) / "double-dummy.jsonl"
_RELEASED_CALLS = CACHE.with_name(f"calls-of-{released.COMMIT}.jsonl")
_VULNERABLE = ("none", "ns", "ew", "both")


def level(name: str) -> Bidder:
    return lambda state: fs.choose(state.view_on_turn(), name)


def remembering(bidder: Bidder, file: Path | None = None) -> Bidder:
    """A deal's tables begin alike. A file keeps the calls of a bidder that never changes."""
    lines = file.read_text(encoding="utf-8").splitlines() if file and file.exists() else []
    known: dict[str, str] = dict(map(json.loads, lines))

    def bid(state: State) -> str:
        if (key := f"{state.setup.deal} {','.join(state.moves)}") not in known:
            known[key] = bidder(state)
            if file:
                with file.open("a", encoding="utf-8") as kept:
                    print(json.dumps([key, known[key]]), file=kept)
        return known[key]

    return bid


def last_release() -> Bidder:
    return remembering(lambda state: released.expert(state.view_on_turn()), _RELEASED_CALLS)


def _vulnerable(deal: int) -> str:
    return _VULNERABLE[deal // 4 % 4]


def dealt(deal: int) -> State:
    options = {"scoring": "duplicate", "vulnerable": _vulnerable(deal)}
    return fs.new_game("bridge", deal=deal, dealer=deal % 4, options=options)


def auction(deal: int, north_south: Bidder, east_west: Bidder) -> State:
    state = dealt(deal)
    while state.turn is not None and not state.current.board.contract:
        state = state.play((north_south, east_west)[state.turn % 2](state))
    return state


def score_of(deal: int, contract: Contract | None, table: Table) -> int:
    """To North and South."""
    if contract is None:
        return 0
    tricks = table[contract.strain][contract.declarer]
    return Outcome((), contract, tricks).score(_vulnerable(deal))


def score(state: State, table: Table) -> int:
    return score_of(state.setup.deal, state.current.board.contract, table)


def par_score(deal: int, table: Table) -> int:
    cells = {(seat, strain): table[strain][seat] for seat, strain in product(range(4), STRAINS)}
    return par(cells, deal % 4, _vulnerable(deal)).score


def match(deals: range, name: str) -> Iterator[str]:
    """And then from par, which needs many of the same calls."""
    ours, theirs, swings = remembering(level(name)), last_release(), []
    for deal, table in tables(deals, CACHE).items():
        first, second = auction(deal, ours, theirs), auction(deal, theirs, ours)
        swings.append(imps(score(first, table) - score(second, table)))
    yield f"{name} against {released.COMMIT}, {len(deals)} boards: {interval(swings)} IMPs a board"
    yield from from_par(deals, name, ours)


def from_par(deals: range, name: str, ours: Bidder) -> Iterator[str]:
    theirs, gaps = last_release(), []
    for deal, table in tables(deals, CACHE).items():
        scores = (score(auction(deal, each, each), table) for each in (ours, theirs))
        best = par_score(deal, table)
        gaps.append([abs(imps(each - best)) for each in scores])
    new, old = zip(*gaps, strict=True)
    share = fmean(new) / fmean(old)
    spread = interval([(a - share * b) / fmean(old) + share for a, b in gaps])
    figures = f"{name} {interval(new)}, {released.COMMIT} {interval(old)}"
    yield f"IMPs from par: {figures}; a share of {spread}"


def textbook_position(case: dict[str, str]) -> State:
    layout = filled(fs.new_game("bridge").rules, case["hand"])
    state = fs.new_game("bridge", layout=layout, dealer=-len(case["auction"]) % 4)
    for call in case["auction"]:
        state = state.play(call)
    return state


def textbook(path: Path, name: str) -> Iterator[str]:
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    agreed = [level(name)(textbook_position(case)) == case["call"] for case in cases]
    yield f"{name}: {sum(agreed)} of {len(agreed)} ({fmean(agreed):.1%})"
