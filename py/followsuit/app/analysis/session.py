"""One position being edited, and the coach's answer to it."""

from functools import cache
from typing import Any

from followsuit import games
from followsuit.analysis import editing, link
from followsuit.analysis.analyser import Analyser, Comparison
from followsuit.analysis.position import Position
from followsuit.analysis.reading import Decision, reading
from followsuit.core.messages import Message
from followsuit.core.options import changed_options, options_text, parse_options, with_options
from followsuit.core.rules import Rules
from followsuit.core.shuffle import Pcg32
from followsuit.core.state import guessed_state
from followsuit.core.thinking import Thinking
from followsuit.players.estimates import best_move
from followsuit.players.kernel.door import KernelFault
from followsuit.players.kernel.faults import tell_or_raise

from ..play import coach
from ..play.coach import Grade, Verdict
from ..tasks import Task
from .place import InAnalysis

_MOST_OTHERS = 8


@cache
def analyser_of(name: str) -> Analyser:
    own = games.part(name, "analysis", "analyser")
    kind: type[Analyser] = own.ANALYSER if own else Analyser
    return kind(games.load(name).presenter)


class Analysis:
    def __init__(self, position: Position) -> None:
        name = position.rules.name
        self.game, self.analyser = games.load(name), analyser_of(name)
        self.is_typing = False
        """Whether the person has asked for the field in which moves are typed."""
        self._undone: list[Position] = []
        self._grades: dict[Decision, Grade] = {}
        self._show(position)

    def _show(self, position: Position) -> None:
        self.position, self.reading = position, reading(self.analyser, position)
        self.refusal: Message | None = None
        self.status: Message | None = None
        """What came of copying the link."""
        self.others: list[Grade] = []
        self.comparisons: tuple[Comparison, ...] = ()
        self.answers: dict[Position, Message] = {}
        """The advice in each position of the comparisons."""
        self.is_answered = self.reading.decision is None
        self.has_failed = False

    @property
    def rules(self) -> Rules[Any]:
        return self.position.rules

    @property
    def grade(self) -> Grade | None:
        """Of the latest move that was made, or else of the best."""
        return self._grades.get(self.reading.decision) if self.reading.decision else None

    @property
    def earlier(self) -> list[Grade]:
        return [self._grades[each] for each in self.reading.earlier if each in self._grades]

    @property
    def place(self) -> InAnalysis:
        parts = tuple(link.write(self.analyser, self.position).items())
        return InAnalysis(parts, options_text(self.rules))

    @property
    def may_undo(self) -> bool:
        return bool(self._undone) or self._shortened() != self.position

    def _shortened(self) -> Position:
        return editing.shortened(self.analyser, self.position)

    def go_to(self, position: Position) -> None:
        self.refusal = None
        if position != self.position:
            self._undone.append(self.position)
            self._show(position)

    def edit(self, edit: str) -> None:
        self.go_to(editing.edited(self.analyser, self.position, edit))

    def type_in(self, text: str) -> None:
        self.go_to(editing.typed(self.analyser, self.position, text))

    def change_rule(self, name: str, value: object) -> None:
        rules = with_options(self.game.rules, {**changed_options(self.rules), name: value})
        self.go_to(editing.under(self.analyser, self.position, rules))

    def choose_rule_set(self, key: str) -> None:
        rules = parse_options(self.game.rules, self.game.presenter.rule_sets[key].options)
        self.go_to(editing.under(self.analyser, self.position, rules))

    def vary(self, cell: str) -> None:
        """Goes to a position of the comparisons, named by its table, row and column."""
        table, row, column = map(int, cell.split())
        self.go_to(self.comparisons[table].rows[row][1][column].position)

    def clear(self) -> None:
        self.go_to(link.blank(self.rules))

    def undo(self) -> None:
        """A position from a link has no earlier edits, and gives up its entries instead."""
        self._show(self._undone.pop() if self._undone else self._shortened())

    def answering(self) -> Task:
        try:
            yield from self._answering()
        except KernelFault as fault:
            tell_or_raise(fault)
            self.is_answered = self.has_failed = True

    def _answering(self) -> Task:
        """The advice is painted first, and then all that surrounds it."""
        decision, stage = self.reading.decision, self.reading.stage
        if self.is_answered or decision is None or stage is None:
            return
        for each in (decision, *self.reading.earlier):
            if each not in self._grades:
                self._grades[each] = yield from self._grading(each)
                yield 0
        others = yield from self._grading_others(self._grades[decision], decision)
        comparisons = tuple(self.analyser.comparisons(stage)) if others else ()
        for comparison in comparisons:
            for position, is_current in (each for _, row in comparison.rows for each in row):
                self.answers[position] = yield from self._advising(position, is_current)
        self.others, self.comparisons, self.is_answered = others, comparisons, True

    def _grading(self, decision: Decision) -> Thinking[Grade]:
        """Several cards are given from a state. Only the asker's views of it are ever read."""
        game, (view, made, together) = self.game, decision
        if made and not together:
            return (yield from coach.grade(game, view, made))
        giving = game.presenter.scene(view).giving
        if not giving or coach.chosen_already(game, view):
            explainer = yield from game.explainer(view)
            return (yield from coach.grade_by(game, explainer, explainer.best))
        start = guessed_state(view, Pcg32(1))
        if made:
            return (yield from coach.grade_made(game, start, together, together.index(made)))
        return Grade(Verdict.BEST, 0, (yield from coach.hint(game, start, giving)))

    def _grading_others(self, grade: Grade, decision: Decision) -> Thinking[list[Grade]]:
        note, _, explainer = grade.comment
        moves = sorted(explainer.view.moves, key=lambda each: -explainer.estimates[each].value)
        others = []
        for move in [m for m in moves if m not in (*note.moves, *decision.together)][:_MOST_OTHERS]:
            others.append((yield from coach.grade_by(self.game, explainer, move)))
        return others

    def _advising(self, position: Position, is_current: bool) -> Thinking[Message]:
        yield
        decision = reading(self.analyser, position).decision
        assert decision
        if is_current and self.grade:
            best = self.grade.comment.explainer.best
        else:
            best = best_move((yield from self.game.evaluate(decision.view)))
        return self.game.presenter.label(decision.view.board, best)


def linked(place: InAnalysis, house_rules: Rules[Any]) -> tuple[Analysis, tuple[Message, ...]]:
    """With what could not be read. An address with no position starts from the person's rules."""
    analyser, parts, rules = analyser_of(house_rules.name), dict(place.entries), house_rules
    if place.options or link.names_a_position(analyser, rules, parts):
        rules = parse_options(type(rules), place.options)
    position, problems = link.read(analyser, rules, parts)
    return Analysis(position), problems
