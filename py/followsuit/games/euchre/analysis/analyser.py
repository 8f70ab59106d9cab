"""Euchre's analyser, assembled."""

from collections.abc import Iterable
from dataclasses import replace

from followsuit.presentation.analysis import Analyser, Comparison, Decision, Reading

from ..rules import Euchre
from . import link
from .comparisons import comparisons
from .editing import edited, shortened
from .editor import editor
from .objections import against_the_rest
from .position import Position, position_in
from .replay import has_given_best, replayed
from .stage import Due
from .texts import Wrong


class EuchreAnalyser(Analyser[Position]):
    keys = link.KEYS
    read, write = staticmethod(link.read), staticmethod(link.write)
    edited, shortened = staticmethod(edited), staticmethod(shortened)
    position_in, editor = staticmethod(position_in), staticmethod(editor)

    def rules(self, position: Position) -> Euchre:
        return position.rules

    def under(self, position: Position, rules: Euchre) -> Position:
        return position._replace(rules=rules)

    def asker(self, position: Position) -> int:
        return position.seat

    def reading(self, position: Position) -> Reading:
        stages, problem = replay = replayed(position)
        if not stages:
            return Reading(problem)
        if problem:
            return Reading(Wrong.entry(n=len(stages), reason=problem))
        last, decision = stages[-1], None
        if choice := replay.latest_choice():
            made = None if choice is last else position.entries[len(choice.position.entries)]
            decision = Decision(choice.view(), made)
        is_unfinished = last.due in (Due.SHOWN, Due.DRAWN, Due.NOTHING)
        if is_unfinished or (has_given_best(last) and against_the_rest(last)):
            return Reading(None, decision)
        held = last.holding.hand  # even by a dealer who has not looked yet
        return Reading(None, decision, replace(last.view(), hand=held))

    def comparisons(self, position: Position) -> Iterable[Comparison[Position]]:
        choice = replayed(position).latest_choice()
        return comparisons(choice) if choice else ()
