"""Counts a player's faults, and checks the odds that the coach gives that player."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import hypot
from statistics import fmean
from typing import Any, NamedTuple

from followsuit.app.address.links import link_to
from followsuit.app.review.place import InReview
from followsuit.coach.explaining import Explainer
from followsuit.coach.odds import Odds, in_words
from followsuit.core.record import write_record
from followsuit.core.state import State
from followsuit.core.view import AnyView
from followsuit.game import Game
from followsuit.players.estimates import CERTAIN

from .players import baselines_of

Report = dict[str, Any]

_FEWEST_IN_A_SLICE = 300
_BANDS = ("unlikely", "even", "likely")
_ENDING = 3
_INTERVAL = 1.96


class Forecast(NamedTuple):
    chance: int
    came_true: bool
    slices: tuple[str, ...]


class Kind(NamedTuple):
    name: str
    is_indisputable: bool


class Case(NamedTuple):
    """One fault that was committed."""

    deal: int
    round: int
    seat: int
    move: str
    link: str


@dataclass
class Audit:
    chances: Counter[Kind] = field(default_factory=Counter)
    """To commit each kind of fault."""
    faults: dict[Kind, list[Case]] = field(default_factory=dict)
    said: Counter[str] = field(default_factory=Counter)
    forecasts: list[Forecast] = field(default_factory=list)
    _open: list[tuple[Odds, tuple[str, ...]]] = field(default_factory=list)
    _unlinked: list[tuple[Kind, State]] = field(default_factory=list)
    """The faults of the game in progress, each with the state before it."""

    def note_faults(self, game: Game, before: State, move: str) -> None:
        for name, moves, excused_by in game.faults(before.view_on_turn()):
            kind = Kind(name, excused_by is None)
            self.chances[kind] += 1
            if move in moves:
                self._unlinked.append((kind, before))

    def note_coaching(self, game: Game, explainer: Explainer, move: str) -> None:
        loss = explainer.estimates[explainer.best].value - explainer.estimates[move].value
        self.said.update(decisions=1, mistakes=loss >= game.noise, blunders=loss >= game.blunder)
        if odds := explainer.of(move).odds:
            event = f"to {odds.event.phrase('en')}"
            self._open.append((odds, (event, *_slices(explainer.view))))

    def end_round(self, board: Any) -> None:
        for odds, slices in self._open:
            self.forecasts.append(Forecast(odds.chance, odds.came_true(board), slices))
        self._open.clear()

    def end_game(self, end: State, site: str) -> None:
        """A link holds the whole game, so that review can show what the fault led to."""
        for kind, before in self._unlinked:
            seat, step = before.view_on_turn().seat, len(before.moves)
            place = InReview(write_record(end), before.round, step + 1, seat=seat)
            link = link_to(f"{site}{end.rules.name}/", place)
            case = Case(end.setup.deal, before.round, seat, end.moves[step], link)
            self.faults.setdefault(kind, []).append(case)
        self._unlinked.clear()


def _slices(view: AnyView) -> Iterator[str]:
    """The situations that a person would notice."""
    has_begun, target = view.board.plays(), getattr(view.rules, "target", None)
    yield "before the play" if not has_begun else "in the play"
    if has_begun and len(view.hand) <= _ENDING:
        yield "in the last three tricks"
    if target and 4 * max(view.scores) >= 3 * target:
        yield "late in the game"
    if view.rules != type(view.rules)():
        yield "with house rules"
    yield from baselines_of(view.rules.name).slices(view)


def _total(counters: Iterable[Counter[Any]]) -> Counter[Any]:
    return sum(counters, Counter())


def faults(audits: list[Audit]) -> list[Report]:
    rows = []
    for kind, chances in sorted(_total(each.chances for each in audits).items()):
        cases = [case._asdict() for each in audits for case in each.faults.get(kind, ())]
        row = {"kind": kind.name, "indisputable": kind.is_indisputable, "chances": chances}
        rows.append(row | {"committed": len(cases), "cases": cases})
    return rows


def coaching(audits: list[Audit]) -> Report:
    said = _total(each.said for each in audits)
    return {name: said[name] for name in ("decisions", "mistakes", "blunders")}


def calibration(audits: list[Audit]) -> list[Report]:
    by_words: dict[str, list[bool]] = defaultdict(list)
    for chance, came_true, _ in sorted(each for audit in audits for each in audit.forecasts):
        by_words[in_words(chance).phrase("en")].append(came_true)
    return [
        {"stated": words, "times": len(outcomes), "came_true": fmean(outcomes)}
        for words, outcomes in by_words.items()
    ]


def slices(audits: list[Audit]) -> list[Report]:
    """Each situation, whole and by how likely the event was said to be. The worst comes first."""
    groups: dict[str, dict[int, list[Forecast]]] = defaultdict(lambda: defaultdict(list))
    for deal, audit in enumerate(audits):
        for forecast in audit.forecasts:
            band = _BANDS[len(_BANDS) * forecast.chance // (CERTAIN + 1)]
            for name in forecast.slices:
                groups[name][deal].append(forecast)
                groups[f"{name}, {band}"][deal].append(forecast)
    rows = [_slice(name, [*by_deal.values()]) for name, by_deal in groups.items()]
    rows = [row for row in rows if row["times"] >= _FEWEST_IN_A_SLICE]
    return sorted(rows, key=lambda row: -abs(row["stated"] - row["came_true"]))


def _slice(name: str, deals: list[list[Forecast]]) -> Report:
    """The forecasts of one deal share its luck, so the interval counts deals."""
    forecasts = [each for deal in deals for each in deal]
    stated = fmean(each.chance for each in forecasts) / CERTAIN
    came_true = fmean(each.came_true for each in forecasts)
    gap = came_true - stated
    errors = (sum(each.came_true - each.chance / CERTAIN - gap for each in deal) for deal in deals)
    return {
        "slice": name,
        "times": len(forecasts),
        "stated": stated,
        "came_true": came_true,
        "within": _INTERVAL * hypot(*errors) / len(forecasts),
    }


def slice_line(row: Report) -> str:
    figures = "said {stated:.1%}, came true {came_true:.1%} ± {within:.1%}".format_map(row)
    return f"  {row['slice']}: {figures} ({row['times']:,} times)"


def lines(report: Report, most_cases: int | None) -> Iterator[str]:
    """`most_cases` of each kind of fault are listed, or with None all of them."""
    for row in report["faults"]:
        kind = f"{row['kind']}{' (indisputable)' * row['indisputable']}"
        yield f"  {kind}: {row['committed']:,} of {row['chances']:,} chances"
        listed = row["cases"][:most_cases]
        for case in listed:
            yield "    deal {deal}, round {round}, seat {seat}, {move}: {link}".format_map(case)
        if listed and (rest := row["committed"] - len(listed)):
            yield f"    and {rest:,} more, which --faults all lists"
    if said := report.get("coach"):
        yield (
            f"  of {said['decisions']:,} decisions, the coach calls {said['mistakes']:,} "
            f"mistakes, {said['blunders']:,} of them blunders"
        )
    for row in report.get("calibration", ()):
        yield f"  said “{row['stated']}” {row['times']:,} times: {row['came_true']:.1%} came true"
    yield from map(slice_line, report.get("slices", ()))
