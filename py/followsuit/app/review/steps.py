"""Steps through moves already made, with every hand face up."""

from bisect import bisect_left
from collections.abc import Collection
from itertools import islice
from typing import NamedTuple

from followsuit.core.cards import Cards
from followsuit.core.messages import Message
from followsuit.core.record import write_record
from followsuit.core.round import Board
from followsuit.core.seats import seat_name
from followsuit.core.state import FinishedRound, Moment, State
from followsuit.core.texts import Name
from followsuit.core.thinking import Thinking
from followsuit.core.view import AnyView
from followsuit.game import Game
from followsuit.players.kernel.faults import unless_faulty
from followsuit.presentation.nodes import Child
from followsuit.presentation.sitting import Sitting

from ..play import coach
from ..play.coach import Grade
from ..progress.scorecard import Scorecard
from ..tasks import Task
from .texts import Glance


class Stop(NamedTuple):
    """A review stops before each move, and after one that ends a round or the record."""

    step: int
    is_after: bool

    def __str__(self) -> str:
        return f"{self.step}{'+' * self.is_after}"


class States:
    """A game's states from its start. Each is made when it is asked for, from its moment."""

    def __init__(self, whole: State) -> None:
        self._whole = whole
        self.moments: list[Moment] = []
        self.choices: set[int] = set()
        """The steps at which there was more than one legal move."""

    def add(self, state: State) -> None:
        self.moments.append(state.moment)
        if len(state.legal_moves()) > 1:
            self.choices.add(len(state.moves))

    def __getitem__(self, step: int) -> State:
        return self._whole.at(self.moments[step])


class Review:
    def __init__(
        self,
        game: Game,
        whole: State,
        round: int | None,
        states: States,
        viewer: int,
        sitting: Sitting | None = None,
        hurried: Collection[int] = (),
    ) -> None:
        """A step is the index of a move. `states` runs from the game's start to the last step."""
        self.whole, self.round, self.states, self.sitting = whole, round, states, sitting
        self.game = game.at(sitting)
        self.hurried = hurried
        """The steps that the page played for the person, as after a claim."""
        self.remarks = {**sitting.remarks} if sitting else {}
        """What is said in place of a grade."""
        self.remarks |= dict.fromkeys(hurried, (Glance.played_out(),))
        self.moments = states.moments
        self.record, self.viewer = write_record(whole), viewer
        self.steps = _steps(whole, round)
        self.stops = [stop for step in self.steps for stop in self._stops_at(step)]
        self.step, self.is_after = self.stops[0]
        self.grades: dict[int, Grade] = {}
        self.ungraded: set[int] = set()
        """The steps at which the kernel had a fault."""
        self.cells: dict[tuple[int, str], tuple[str, Child, str]] = {}
        """Each step as the overview draws it, by language, since every screen has them all."""
        self.is_placed = False
        """Whether anyone has chosen a move. Until then it may go to the costliest."""
        self.choices = [
            step
            for step in self.steps
            if step in states.choices and self.is_viewers(step) and not self.is_silent(step)
            if step not in hurried
        ]
        self.decisions = [step for step in self.choices if step not in self.remarks]
        """Those of the viewer's choices that the coach can judge."""

    def _stops_at(self, step: int) -> list[Stop]:
        before, after = self.moments[step : step + 2]
        is_end = after.rounds_finished > before.rounds_finished or step == self.steps[-1]
        is_choice = not self.whole.rules.is_formality(before.current.board)
        return [Stop(step, False)] * is_choice + [Stop(step, True)] * is_end

    def board_at(self, step: int) -> Board:
        board: Board = self.moments[step].current.board
        return board

    def is_silent(self, step: int) -> bool:
        return self.game.presenter.is_silent(self.board_at(step), self.move_at(step))

    def steps_in_sight(self) -> range:
        """Those of the round that is shown."""
        round = self.moments[self.step].rounds_finished
        start, stop = (
            bisect_left(self.steps, each, key=lambda step: self.moments[step].rounds_finished)
            for each in (round, round + 1)
        )
        return self.steps[start:stop]

    def stops_nearby(self) -> list[Stop]:
        """This one and those round it. A silence is passed over."""
        at, reach = self.stops.index(self.stop), 2 * self.whole.rules.seats
        return [
            stop
            for stop in self.stops[max(0, at - reach) : at + reach]
            if stop.is_after or stop == self.stop or not self.is_silent(stop.step)
        ]

    def seen_from(self, viewer: int) -> "Review":
        """A grade is from the view of whoever moved, so it holds for every viewer."""
        other = Review(
            self.game, self.whole, self.round, self.states, viewer, self.sitting, self.hurried
        )
        other.grades, other.ungraded, other.remarks = self.grades, self.ungraded, self.remarks
        other.decisions = [step for step in other.decisions if step not in self.remarks]
        other.go_to(*self.stop)
        return other

    def take_grades(self, card: Scorecard) -> None:
        """If it has been through these moves, it already knows where the review will open."""
        graded, whole, stop = card.reached, self.whole, self.steps.stop
        is_same = (graded.rules, graded.setup) == (whole.rules, whole.setup)
        if is_same and graded.moves[:stop] == whole.moves[:stop]:
            self.grades |= {mark.step: mark.grade for mark in card.marks if mark.step in self.steps}
            self.open_at_the_costliest()

    def open_at_the_costliest(self) -> None:
        if not self.is_placed and (faults := self.costliest()):
            self.go_to(faults[0])

    def is_viewers(self, step: int) -> bool:
        board = self.moments[step].current.board
        seat = self.game.presenter.seat_played_by(board, self.viewer)
        return self.whole.rules.decider(board) == (self.viewer if self.sitting else seat)

    @property
    def state(self) -> State:
        return self.states[self.step]

    @property
    def stop(self) -> Stop:
        return Stop(self.step, self.is_after)

    @property
    def shown(self) -> State:
        return self.states[self.step + self.is_after]

    @property
    def result(self) -> FinishedRound | None:
        """The round whose result is in sight."""
        return self.shown.past[-1] if len(self.shown.past) > len(self.state.past) else None

    @property
    def grade(self) -> Grade | None:
        return None if self.is_after else self.grades.get(self.step)

    @property
    def doer(self) -> Message:
        """Who chose the move in sight."""
        if self.is_viewers(self.step):
            return Name.you()
        return seat_name(self.state.view_on_turn().seat, self.whole.rules.seats)

    @property
    def may_be_analysed(self) -> bool:
        """The analyser has only the moves, and would read them all by our own agreements."""
        if self.sitting is None:
            return self.game.is_analysed
        view = self.state.view_on_turn()
        return self.step not in self.sitting.remarks and self.sitting.trusted(view) is view

    def view(self) -> AnyView:
        return (self.shown.past_view if self.result else self.shown.view)(self.viewer)

    def hands(self) -> tuple[Cards, ...]:
        """With a result, every card is back in the hand that played it."""
        if self.result:
            return self.result.ending.whole_hands()
        return tuple(holding.hand for holding in self.shown.current.holdings)

    def whole_decision(self) -> State:
        """The state in sight, or the start of the person's choice of several cards.

        Computers cannot go on from moves that the coach cannot judge, so it is before them all.
        """
        if self.sitting and self.step in self.sitting.remarks:
            return self.states[min(self.sitting.remarks)]
        return self.states[
            self.step - coach.chosen_already(self.game, self.state.view(self.viewer))
        ]

    def graded_state(self) -> State:
        """The state in sight, but with cards that are given together in the order of grading."""
        grade = self.grades.get(self.step)
        if grade is None or not self.game.presenter.scene(self.state.view_on_turn()).giving:
            return self.state
        state = self.states[self.step - coach.chosen_already(self.game, self.state.view_on_turn())]
        for card in grade.comment.explainer.view.given:
            state = state.play(card)
        return state

    def move_at(self, step: int) -> str:
        return self.whole.moves[step]

    @property
    def is_graded(self) -> bool:
        return all(map(self._is_tried, self.decisions))

    def _is_tried(self, step: int) -> bool:
        return step in self.grades or step in self.ungraded or step in self.remarks

    def costliest(self) -> list[int]:
        faults = [
            step for step in self.decisions if step in self.grades and self.grades[step].is_fault
        ]
        return sorted(faults, key=lambda step: -self.grades[step].loss)

    def go_to(self, step: int, is_after: bool = False) -> None:
        stops = self._stops_at(max(self.steps[0], min(self.steps[-1], step)))
        self.step, self.is_after = stops[-1 if is_after else 0]
        self.is_placed = True

    def grading(self) -> Task:
        """The step in sight first, then the person's decisions in its round, and then the rest."""
        in_sight = self.steps_in_sight()
        decisions = sorted(self.decisions, key=lambda step: step not in in_sight)
        for step in [self.step] * (not self.is_after) + decisions:
            if not self._is_tried(step):
                view = self.states[step].view_on_turn()
                chosen = coach.chosen_already(self.game, view)
                start, moves = self.states[step - chosen], self.whole.moves
                grading = coach.grade_made(self.game, start, moves, step)
                if (grade := (yield from unless_faulty(grading))) is None:
                    self.ungraded.add(step)
                elif (yield from coach.is_in_doubt(self.game, view, moves[step], grade)):
                    self.remarks[step] = (Glance.in_doubt(),)
                    self.decisions = [each for each in self.decisions if each != step]
                else:
                    self.grades[step] = grade
                yield 0 if step in in_sight or self.is_graded else None


def _steps(whole: State, round: int | None) -> range:
    ends = [0, *(finished.moves_made for finished in whole.past)]
    for finished, start in zip(whole.past, ends, strict=False):
        if finished.number == round:
            return range(start, finished.moves_made)
    return range(len(whole.moves))


def replaying(
    game: Game,
    whole: State,
    round: int | None,
    viewer: int,
    sitting: Sitting | None = None,
    hurried: Collection[int] = (),
) -> Thinking[Review]:
    """A review of one finished round, or else of every move."""
    states = States(whole)
    for state in islice(whole.replayed(), _steps(whole, round).stop + 1):
        states.add(state)
        yield
    return Review(game, whole, round, states, viewer, sitting, hurried)
