"""python build.py bridge [par | play | book FILE | pbn]: Bridge against outside yardsticks."""

import argparse
import json
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import count, islice, pairwise
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from time import process_time

from endplay.dds import analyse_play, calc_dd_table, par
from endplay.parsers import pbn as endplay_pbn
from endplay.types import Deal, Denom, Player, Vul

import followsuit as fs
from followsuit.core.cards import parse_cards
from followsuit.core.state import State
from followsuit.games.bridge import pbn
from followsuit.games.bridge.bidding.hands import Hand
from followsuit.games.bridge.bidding.system import choices, situation_after
from followsuit.games.bridge.pbn.exchange import exported
from followsuit.games.bridge.scoring import duplicate_score

PLAYERS = (Player.south, Player.west, Player.north, Player.east)
DENOMS = {"C": Denom.clubs, "D": Denom.diamonds, "H": Denom.hearts, "S": Denom.spades}
DENOMS["NT"] = Denom.nt
_IMPS = (20, 50, 90, 130, 170, 220, 270, 320, 370, 430, 500, 600, 750, 900, 1100, 1300, 1500)
_BIG_IMPS = (1750, 2000, 2250, 2500, 3000, 3500, 4000)


def interval(values: Sequence[float]) -> str:
    return f"{fmean(values):.2f} ± {1.96 * stdev(values) / sqrt(len(values)):.2f}"


def bid_out(deal: int, level: str = "expert") -> State:
    options = {"scoring": "duplicate"}
    state = fs.new_game("bridge", deal=deal, dealer=deal % 4, options=options)
    while state.turn is not None and not state.current.board.contract:
        state = state.play(fs.choose(state.view(state.turn), level))
    return state


def open_deal(state: State) -> Deal:
    return Deal(exported(state).partition('[Deal "')[2].partition('"')[0])


def imps_from_par(deal: int) -> tuple[int, int]:
    """For our auction, and for a board passed out. Nobody is vulnerable."""
    state = bid_out(deal, "normal")
    table, contract, score = calc_dd_table(open_deal(state)), state.current.board.contract, 0
    if contract:
        tricks = table[DENOMS[contract.strain], PLAYERS[contract.declarer]]
        score = duplicate_score(contract, tricks, False) * (-1 if contract.declarer % 2 else 1)
    best, scale = par(table, Vul.none, PLAYERS[deal % 4]).score, (*_IMPS, *_BIG_IMPS)
    return bisect_right(scale, abs(score - best)), bisect_right(scale, abs(best))


def tricks_given_away(start: State, level: str) -> tuple[int, int]:
    """By declarer and by the defenders, card by card, the opening lead included."""
    state, contract = start, start.current.board.contract
    while state.turn is not None:
        state = state.play(fs.choose(state.view(state.turn), level))
    deal, plays = open_deal(start), state.current.board.plays()
    deal.trump, deal.first = DENOMS[contract.strain], PLAYERS[(contract.declarer + 1) % 4]
    outlook = list(analyse_play(deal, [str(card)[::-1] for _, card in plays]))
    changes = [after - before for before, after in pairwise(outlook)]
    return -sum(min(0, change) for change in changes), sum(max(0, change) for change in changes)


def _par(first: int, deals: int) -> Iterator[str]:
    ours, passing = zip(*map(imps_from_par, range(first, first + deals)), strict=True)
    yield f"IMPs from par, {deals} deals: {interval(ours)}; never bidding: {interval(passing)}"


def _play(first: int, boards: int) -> Iterator[str]:
    bid = (bid_out(deal, "normal") for deal in count(first))
    starts = list(islice((state for state in bid if not state.over), boards))
    for level in ("expert", "normal", "easy"):
        declaring, defending = zip(*(tricks_given_away(s, level) for s in starts), strict=True)
        yield f"{level}: declarer {interval(declaring)}, defenders {interval(defending)}"


def _book(path: Path) -> Iterator[str]:
    """The book was written without sight of every third line."""
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    agreed = [
        next(choices(situation_after((*case["auction"],)), Hand(parse_cards(case["hand"])))).call
        == case["call"]
        for case in cases
    ]
    for name, part in (("all", agreed), ("held out", agreed[2::3])):
        yield f"{name}: {sum(part)} of {len(part)} ({fmean(part):.1%})"


def _pbn(first: int) -> Iterator[str]:
    state = bid_out(first, "normal")
    while state.turn is not None:
        state = state.play(fs.choose(state.view(state.turn), "normal"))
    board = pbn.read(exported(state).encode()).boards[0]
    for boards in (1000, 10_000):
        text, times = pbn.write([board] * boards), [process_time()]
        read = len(pbn.read(text.encode()).boards)
        times.append(process_time())
        endplay_pbn.loads(text)
        ours, theirs = times[1] - times[0], process_time() - times[1]
        yield f"{read:,} boards, {len(text) / 1e6:.1f} MB: {ours:.2f} s; endplay {theirs:.2f} s"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python build.py bridge", description=__doc__)
    parser.add_argument("measure", choices=("par", "play", "book", "pbn"))
    parser.add_argument("file", nargs="?", type=Path, help="for book: calls as JSON lines")
    parser.add_argument("--deals", type=int)
    parser.add_argument("--first-deal", type=int, default=1_000_001)
    given = parser.parse_args()
    if given.measure == "book" and not given.file:
        parser.error("book needs a file of calls")
    measures = {
        "par": lambda: _par(given.first_deal, given.deals or 500),
        "play": lambda: _play(given.first_deal, given.deals or 200),
        "book": lambda: _book(given.file),
        "pbn": lambda: _pbn(given.first_deal),
    }
    for line in measures[given.measure]():
        print(line, flush=True)


if __name__ == "__main__":
    main()
