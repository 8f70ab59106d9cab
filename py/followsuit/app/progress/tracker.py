"""Grades games while nothing else is happening, and enters each finished one once."""

from collections.abc import Iterator
from contextlib import suppress

from followsuit import games
from followsuit.core.errors import BadInput
from followsuit.core.record import write_record
from followsuit.core.setup import checked_setup
from followsuit.core.state import State
from followsuit.core.thinking import Thinking

from ..context import Context
from ..storage.drills import Drill, Drills
from ..storage.played import Played, state_of
from ..storage.progress import Count, Graded, summed
from ..storage.saves import Finished, Save
from ..tasks import Task
from ..texts import Problem
from .report import Report
from .scorecard import Scorecard

_REPORTS_KEPT = 3
_DRILLS_A_GAME = 3


class Tracker:
    def __init__(self, app: Context) -> None:
        self._app, self._profile = app, app.profile
        self._reports: dict[str, Report] = {}
        """Of the latest games at this table, by id. The last is the one in progress."""
        self._given_up: set[str] = set()
        """Games that could not be read, or graded in full. The next visit tries them again."""

    @property
    def current(self) -> Report:
        return [*self._reports.values()][-1]

    def follow(self, save: Save) -> None:
        key = save.mark if save.state.over else save.id  # as the history will know it
        report = self._reports.pop(key, None) or self._reports.pop(save.id, None)
        if not (report and report.goes_on_to(save.played)):
            report = Report(self._app.game, save.played)
        finished = [(id, each) for id, each in self._reports.items() if each.played.state.over]
        self._reports = dict([*finished, (key, report)][-_REPORTS_KEPT:])
        self.wake()

    def wake(self) -> None:
        self._app.tasks.when_idle(self._idling())

    def report_of(self, game: Finished) -> Report:
        """Raises BadInput."""
        if (report := self._reports.get(game.id)) and report.played.state.over:
            return report
        if not (state := state_of(self._app.game.rules.name, game.record)).over:
            raise BadInput(Problem.unfinished())
        return Report(self._app.game, game.as_played(state))

    def report_for(self, played: Played) -> Report:
        """With whatever has been worked out already."""
        known = (report for report in self._reports.values() if report.played == played)
        return next(known, None) or Report(self._app.game, played)

    def backlog(self) -> list[Finished]:
        """Finished games that have not been entered."""
        done = {game.id for game in self._profile.progress_so_far().games} | self._given_up
        return [
            game
            for game in self._app.store.read(self._profile.history) or ()
            if game.id not in done
        ]

    def catching_up(self) -> Task:
        """Older games are graded only when asked for, since replaying one can stall a move."""
        for game in self.backlog():
            try:
                card = self.report_of(game).card
            except BadInput:
                self._given_up.add(game.id)
                continue
            while not card.is_up_to_date:
                yield from card.grading_one()
            yield from self._entering(game, card)
            yield 0

    def completing(self, report: Report) -> Task:
        """At once, for a report that is being looked at."""
        shown = None
        while step := report.next_step():
            yield from step
            if shown != (shown := (len(report.card.reached.past), report.expert.over)):
                yield 0
        yield from self._entering_the_graded()

    def _idling(self) -> Task:
        while True:
            cards = (report.card for report in reversed(self._reports.values()))
            if card := next((each for each in cards if not each.is_up_to_date), None):
                yield from _grading(card)
                yield from self._entering_the_graded()
            elif self.current.card.marks and (step := self.current.next_step()):
                yield from step
            else:
                return

    def _entering_the_graded(self) -> Thinking[None]:
        for game in self.backlog() if self._has_a_whole_card() else ():
            if (report := self._reports.get(game.id)) and report.card.reached.over:
                yield from self._entering(game, report.card)

    def _has_a_whole_card(self) -> bool:
        return any(report.card.reached.over for report in self._reports.values())

    def _entering(self, game: Finished, card: Scorecard) -> Thinking[None]:
        """The drills go first: entering them again does no harm."""
        if card.ungraded:
            self._given_up.add(game.id)
            return
        profile, store, drills = self._profile, self._app.store, []
        for drill in self._drills(card):
            drills.append(drill)
            yield
        if profile.progress_so_far().find(game.id):
            return
        if drills:
            store.write(profile.drills, (store.read(profile.drills) or Drills()).with_new(drills))
        cost = sum(mark.cost for mark in card.own)
        faults = summed({mark.grade.theme: Count(1, mark.cost)} for mark in card.faults())
        graded = Graded(game.id, game.date, game.levels.level, len(card.own), cost, faults)
        profile.enter_grades(graded, card.played)

    def _drills(self, card: Scorecard) -> Iterator[Drill]:
        from ..learn.finding import is_a_bid, is_one_move  # which start-up does not need

        game, today = self._app.game, str(self._app.host.today())
        faults = [m for m in card.faults() if is_one_move(game, m.grade.comment.explainer.view)]
        chosen, rest = faults[:_DRILLS_A_GAME], faults[_DRILLS_A_GAME:]
        if (syllabus := games.syllabus(game.rules.name)) and syllabus.bidding:
            chosen += [m for m in rest if is_a_bid(m.grade.comment.explainer.view)][:_DRILLS_A_GAME]
        for mark in chosen:
            yield Drill(write_record(shortened(mark.before)), mark.grade.theme, today)


def _grading(card: Scorecard) -> Task:
    """The page is painted for a result's lesson, and for the latest mark once it has caught up."""
    marks = len(card.marks)
    while not card.is_up_to_date:
        rounds = len(card.reached.past)
        yield from card.grading_one()
        has_a_lesson = rounds < len(card.reached.past) == len(card.played.state.past)
        if has_a_lesson or (card.is_up_to_date and len(card.marks) > marks):
            yield 0


def shortened(state: State) -> State:
    """Without the earlier rounds, unless the position depends on more of them than the score."""
    if not state.past:
        return state
    rules, deal, dealer = state.rules, state.setup.deal, state.current.board.dealer
    with suppress(BadInput, ValueError):
        short = State.start(
            rules, checked_setup(rules, deal, None, dealer, state.scores, state.round)
        )
        for move in state.moves[state.past[-1].moves_made :]:
            short = short.play(move)
        if short.view_on_turn() == state.view_on_turn():
            return short
    return state
