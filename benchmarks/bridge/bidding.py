"""The bidding: against an earlier release, against par, and against textbook calls.

Every contract is scored double-dummy. Dealer and vulnerability go round with the deal number.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from statistics import fmean

from endplay._dds import ddTableResults
from endplay.dds import par
from endplay.dds.ddtable import DDTable
from endplay.types import Vul

import followsuit as fs
from followsuit.core.state import State
from followsuit.games.bridge.dev.double_dummy import DENOMS, PLAYERS, Table, tables
from followsuit.games.bridge.rules import BridgeBoard
from followsuit.games.bridge.scoring import duplicate_score, imps
from followsuit.presentation.lessons import filled

from .boards import interval

Bidder = Callable[[State], str]
CACHE = Path(os.environ.get("FOLLOWSUIT_CACHE", ".")) / "double-dummy.jsonl"
_VULNERABLE = {"none": Vul.none, "ns": Vul.ns, "ew": Vul.ew, "both": Vul.both}
_RELEASE = """
import json, sys, followsuit as fs
for line in sys.stdin:
    state = fs.loads(json.loads(line))
    print(fs.choose(state.view(state.turn), "normal"), flush=True)
"""


def level(name: str) -> Bidder:
    return lambda state: fs.choose(state.view_on_turn(), name)


@contextmanager
def released(checkout: Path) -> Iterator[Bidder]:
    """The first release bids alike at Normal and Expert."""
    settings = {**os.environ, "PYTHONPATH": str(checkout / "py")}
    command, pipe = [sys.executable, "-P", "-c", _RELEASE], subprocess.PIPE
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, encoding="utf-8", env=settings
    ) as process:

        def bid(state: State) -> str:
            assert process.stdout
            print(json.dumps(fs.dumps(state)), file=process.stdin, flush=True)
            return str(process.stdout.readline().strip())

        yield bid


def _vulnerable(deal: int) -> str:
    return [*_VULNERABLE][deal // 4 % 4]


def auction(deal: int, north_south: Bidder, east_west: Bidder) -> State:
    options = {"scoring": "duplicate", "vulnerable": _vulnerable(deal)}
    state = fs.new_game("bridge", deal=deal, dealer=deal % 4, options=options)
    while state.turn is not None and not state.current.board.contract:
        state = state.play((north_south, east_west)[state.turn % 2](state))
    return state


def score(state: State, table: Table) -> int:
    """To North and South."""
    board: BridgeBoard = state.current.board
    if (contract := board.contract) is None:
        return 0
    side, tricks = contract.declarer % 2, table[contract.strain][contract.declarer]
    return duplicate_score(contract, tricks, side in board.vulnerable) * (1 - 2 * side)


def par_score(deal: int, table: Table) -> int:
    results = ddTableResults()
    for strain, denom in DENOMS.items():
        for player, tricks in zip(PLAYERS, table[strain], strict=True):
            results.resTable[denom][player] = tricks
    return int(par(DDTable(results), _VULNERABLE[_vulnerable(deal)], PLAYERS[deal % 4]).score)


def match(deals: range, checkout: Path, name: str) -> Iterator[str]:
    ours, swings = level(name), []
    with released(checkout) as theirs:
        for deal, table in tables(deals, CACHE).items():
            first, second = (score(auction(deal, *pair), table) for pair in _both(ours, theirs))
            swings.append(imps(first - second))
    yield f"{name} against the release, {len(deals)} boards: {interval(swings)} IMPs a board"


def _both(one: Bidder, other: Bidder) -> tuple[tuple[Bidder, Bidder], ...]:
    return (one, other), (other, one)


def from_par(deals: range, checkout: Path | None, name: str) -> Iterator[str]:
    """Beside the release or, without one, beside Normal."""
    ours, gaps = level(name), []
    with released(checkout) if checkout else nullcontext(level("normal")) as theirs:
        for deal, table in tables(deals, CACHE).items():
            scores = (score(auction(deal, each, each), table) for each in (ours, theirs))
            best = par_score(deal, table)
            gaps.append([abs(imps(each - best)) for each in scores])
    new, old = zip(*gaps, strict=True)
    share = fmean(new) / fmean(old)
    spread = interval([(a - share * b) / fmean(old) + share for a, b in gaps])
    yield f"IMPs from par: {name} {interval(new)}, the peer {interval(old)}; a share of {spread}"


def textbook_position(case: dict[str, str]) -> State:
    layout = filled(fs.new_game("bridge").rules, case["hand"])
    state = fs.new_game("bridge", layout=layout, dealer=-len(case["auction"]) % 4)
    for call in case["auction"]:
        state = state.play(call)
    return state


def textbook(path: Path, name: str) -> Iterator[str]:
    """The book was written without sight of every third line."""
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    agreed = [level(name)(textbook_position(case)) == case["call"] for case in cases]
    for title, part in (("all", agreed), ("held out", agreed[2::3])):
        yield f"{name}, {title}: {sum(part)} of {len(part)} ({fmean(part):.1%})"
