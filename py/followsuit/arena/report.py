"""Runs a match on all cores and sums it up."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import partial
from math import sqrt
from statistics import fmean, stdev

from tqdm import tqdm

from . import audit
from .audit import Report
from .match import DealResult, Match, opening, play_deal
from .players import check

_Z_95 = 1.96


def run(match: Match, deals: range, jobs: int | None) -> Report:
    for name in (match.first, match.second):  # a bad argument is refused before any work starts
        check(match.game, name)
    for deal in (deals[0], deals[-1]):
        opening(match, deal)
    with _safe_path(), ProcessPoolExecutor(jobs) as pool:
        work = pool.map(partial(play_deal, match), deals, chunksize=1 + len(deals) // 400)
        try:
            results = list(tqdm(work, total=len(deals), unit="deal", leave=False, disable=None))
        finally:
            pool.shutdown(cancel_futures=True)
    return _summed_up(match, deals, results)


@contextmanager
def _safe_path() -> Iterator[None]:
    """A spawned worker would otherwise start by importing a random.py in the current folder."""
    before = os.environ.get("PYTHONSAFEPATH")
    os.environ["PYTHONSAFEPATH"] = "1"
    try:
        yield
    finally:
        if before is None:
            del os.environ["PYTHONSAFEPATH"]
        else:
            os.environ["PYTHONSAFEPATH"] = before


def _summed_up(match: Match, deals: range, results: list[DealResult]) -> Report:
    report: Report = {
        "game": match.game,
        "players": [match.first, match.second],
        "options": match.options,
        "unit": "game" if match.whole_games else "round",
        "first_deal": deals[0],
        "deals": len(deals),
        "played": sum(len(result.leads) for result in results),
        "lead": _interval([fmean(result.leads) for result in results]),
        "points": _interval([fmean(result.points) for result in results]),
        "ms_a_move": [_milliseconds(results, who) for who in (0, 1)],
    }
    report["rates"] = {
        name: _interval([fmean(result.rates[name]) for result in results])
        for name in results[0].rates
    }
    if match.whole_games or len(opening(match, deals[0]).rules.teams) == 1:
        report["won"] = _interval([fmean(result.wins) for result in results])
    audits = [result.audit for result in results]
    report["faults"] = audit.faults(audits)
    if match.calibrate:
        report["coach"] = audit.coaching(audits)
        report |= {"calibration": audit.calibration(audits), "slices": audit.slices(audits)}
    return report


def _interval(by_deal: Sequence[float]) -> dict[str, float]:
    """A deal's mirrored plays are not independent, so the deal is the unit."""
    return {"mean": fmean(by_deal), "ci95": _Z_95 * stdev(by_deal) / sqrt(len(by_deal))}


def _milliseconds(results: list[DealResult], who: int) -> float:
    decisions = sum(result.decisions[who] for result in results)
    return 1000 * sum(result.seconds[who] for result in results) / max(1, decisions)


def lines(report: Report, most_cases: int | None) -> Iterator[str]:
    (first, second), unit = report["players"], report["unit"]
    lead, points, (ours, theirs) = report["lead"], report["points"], report["ms_a_move"]
    yield (
        f"{report['game']}: {first} against {second}, {report['deals']:,} mirrored deals "
        f"from {report['first_deal']} ({report['played']:,} {unit}s); 95% intervals"
    )
    yield f"  lead, points a {unit}: {lead['mean']:+.3f} ± {lead['ci95']:.3f}"
    yield f"  own points a {unit}: {points['mean']:.3f} ± {points['ci95']:.3f}"
    if won := report.get("won"):
        yield f"  games won: {won['mean']:.1%} ± {won['ci95']:.1%}"
    for name, rate in report["rates"].items():
        yield f"  {name}: {rate['mean']:.1%} ± {rate['ci95']:.1%}"
    yield f"  ms a move: {first} {ours:.2f}, {second} {theirs:.2f}"
    yield from audit.lines(report, most_cases)
