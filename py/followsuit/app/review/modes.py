"""A review, and practice from one of its moves."""

from collections.abc import Collection

from followsuit.core.errors import BadInput
from followsuit.core.messages import Message
from followsuit.core.record import write_record
from followsuit.core.setup import whole_number
from followsuit.core.state import State
from followsuit.core.texts import Argument
from followsuit.core.view import AnyView
from followsuit.presentation.extras import Actions, sitting_of
from followsuit.presentation.names import called, short_name
from followsuit.presentation.nodes import Child, Node, el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button

from ..app import App
from ..detour import Detour
from ..mode import Mode, Screen
from ..play.coach import Comment
from ..play.table_state import Control
from ..play.trial import Trial
from ..screens.modes import screen_named
from ..storage.played import state_of
from ..tasks import Task
from ..texts import Problem, Study, Table
from ..ui import bar
from .overview import overview
from .place import InReview
from .screen import Whose, costliest, flags_in, open_table, practice_bar, review_panel
from .steps import Review, replaying


class Reviewing(Detour):
    def __init__(self, app: App, behind: Mode, review: Review, name: str = "") -> None:
        """`name` is that of a friend who sat in the review's seat."""
        super().__init__(app, behind)
        self.review, self._names = review, {review.viewer: name}
        self._whose = Whose(review.viewer, self.guest) if name else Whose(_own_seat(app, review))
        self.shows_hands = False
        """Where the screen has no room for both, the table takes the overview's place."""
        self._has_begun = False
        self.table.announcements.clear()  # which would be told again, of this game's players

    @property
    def place(self) -> InReview:
        review = self.review
        move = review.step + 1 if review.is_placed else None
        at = InReview(review.record, review.round, move, seat=review.viewer)
        return at._replace(is_after=review.is_after, name=self._name)

    @property
    def _name(self) -> str:
        return self._names.get(self.review.viewer, "")

    @property
    def guest(self) -> Message | None:
        sitting = self.review.sitting
        if sitting and self.seat != sitting.seat and self.seat in sitting.names:
            return called(sitting.names[self.seat])
        return called(short_name(self._name)) if self._name else None

    @property
    def seat(self) -> int:
        return self.review.viewer

    @property
    def whole_game(self) -> State:
        return self.review.whole

    @property
    def game_in_sight(self) -> State:
        return self.review.whole

    @property
    def shown(self) -> State:
        return self.review.shown

    @property
    def round_in_sight(self) -> int:
        return len(self.review.state.past)

    @property
    def comment(self) -> Comment | None:
        grade = self.review.grade
        return grade.comment.as_made_by(self.review.doer) if grade else None

    def view(self) -> AnyView:
        return self.review.view()

    def begin(self) -> None:
        """Whoever comes back from practice or the analyser finds the move that they left."""
        self.review.is_placed |= self._has_begun
        self._has_begun = True
        self.app.tasks.start("review", self._grading())
        self._look_back()

    def actions(self) -> Actions:
        return {
            **super().actions(),
            "step": self._step,
            "round": self._step,
            "see-move": self._see_move,
            "seat": self._take_seat,
            "hands": self._show_hands,
            "practise": lambda _: self.app.enter(Practising(self)),
            "watch": lambda _: self.app.enter(Practising(self, is_watching=True)),
        }

    def screen(self, say: Translator) -> Screen:
        app, review = self.app, self.review
        way_back = Study.leave if self.behind is app.home else Table.back
        flags = flags_in(say, review, app.extras)
        table = open_table(say, review, app.extras, flags)._replace(tag="div")  # it may be hidden
        body = [
            el("main two-views", table, overview(say, review, costliest(say, review), flags)),
            review_panel(say, review, app.extras, self.shows_hands, way_back, self._whose),
        ]
        return Screen(
            f"reviewing {'at-the-hands' if self.shows_hands else 'at-a-glance'}",
            "turn",
            body,
            caption=bar.deal(say, app),
            standing=bar.standing(say, app, review.shown.scores),
        )

    def _step(self, step: str) -> None:
        self.review.go_to(int(step.removesuffix("+")), is_after=step.endswith("+"))
        self.begin()

    def _see_move(self, step: str) -> None:
        """The score sheet may lead to a round that is not in this review."""
        self.app.dialog, review = None, self.review
        if int(step) in review.steps:
            self._step(step)
        else:
            open_review(
                self.app, review.whole, self.seat, None, int(step) + 1, self.behind, self._name
            )

    def _take_seat(self, seat: str) -> None:
        self.review = self.review.seen_from(int(seat))
        self.begin()

    def _show_hands(self, _: str) -> None:
        self.shows_hands, self.review.is_placed = not self.shows_hands, True

    def _grading(self) -> Task:
        yield from self.review.grading()
        if not self.app.dialog:  # which may be about the move in sight
            self.review.open_at_the_costliest()
        self.review.is_placed = True
        self._look_back()

    def _look_back(self) -> None:
        if not self.app.tasks.is_running("looking back"):
            self.app.tasks.start("looking back", self._looking_back())

    def _looking_back(self) -> Task:
        for extra in self.app.extras:
            while work := extra.looking_back(self.review.whole, self.round_in_sight):
                yield from work
                yield 0


def _own_seat(app: App, review: Review) -> int | None:
    if review.sitting:
        return review.sitting.seat
    history = app.store.read(app.profile.history) or ()
    return next((game.seat for game in history if game.record == review.record), app.home.seat)


def hurried_in(app: App, state: State) -> Collection[int]:
    """A record holds only moves, so it cannot tell which of them the page played for the person."""

    def leads_to(later: State) -> bool:
        is_same = (later.rules, later.setup) == (state.rules, state.setup)
        return is_same and later.moves[: len(state.moves)] == state.moves

    if isinstance(app.mode, Reviewing) and leads_to(app.mode.review.whole):
        return app.mode.review.hurried
    for table in (app.mode.table, app.home.table):
        if leads_to(table.state):
            return table.help.hurried
    record, history = write_record(state), app.store.read(app.profile.history) or ()
    return next((game.help.hurried for game in history if game.record == record), ())


class Practising(Trial):
    def __init__(self, reviewing: Reviewing, is_watching: bool = False, tried: str = "") -> None:
        super().__init__(reviewing.app, reviewing, reviewing.review.whole_decision(), tried)
        reviewing.review.is_placed, self.loop.game = True, reviewing.review.game
        self._from = reviewing.place._replace(is_after=False)
        self.table.control = Control.EXPERT if is_watching else Control.PERSON

    @property
    def place(self) -> InReview:
        if self.table.control is Control.EXPERT:
            return self._from._replace(is_watching=True)
        return self._from._replace(practice=self.tried)

    def footer(self, say: Translator) -> Node:
        return practice_bar(say, self.table)

    def ways_on(self, say: Translator) -> Child:
        action = "leave" if self.table.state.over else "continue"
        return button("primary", action, say(Study.back), data_first=True)


class Replaying(Detour):
    """A review is being made ready. The screen behind it stays, and takes no move."""

    def __init__(
        self,
        app: App,
        behind: Mode | None,
        state: State,
        place: InReview,
        hurried: Collection[int] = (),
    ) -> None:
        """Raises BadInput."""
        self._sitting = sitting = sitting_of(app.extras, state)
        super().__init__(app, behind or (screen_named(app, sitting.screen) if sitting else None))
        whole_number(place.seat, Argument.seat, 0, state.rules.seats - 1)
        if not state.moves:
            raise BadInput(Problem.no_moves())
        self._state, self._place = state, place
        self._hurried = hurried or hurried_in(app, state)

    @property
    def place(self) -> InReview:
        return self._place

    def begin(self) -> None:
        self.app.tasks.start("review", self._replaying())

    def screen(self, say: Translator) -> Screen:
        return self.behind.screen(say)._replace(status="waiting")

    def _replaying(self) -> Task:
        app, place = self.app, self._place
        review = yield from replaying(
            app.game, self._state, place.round, place.seat, self._sitting, self._hurried
        )
        practises = place.practice is not None or place.is_watching
        if place.move or place.is_after or practises:
            review.go_to(place.move - 1 if place.move else 0, place.is_after)
        review.take_grades(app.current.report.card)
        reviewing = Reviewing(app, self.behind, review, place.name)
        if practises:
            app.enter(Practising(reviewing, place.is_watching, place.practice or ""))
        else:
            app.enter(reviewing)


def open_review(
    app: App,
    state: State,
    seat: int = 0,
    round: int | None = None,
    move: int | None = None,
    behind: Mode | None = None,
    name: str = "",
    hurried: Collection[int] = (),
) -> None:
    """`name` and `hurried` are for a friend's game. Raises BadInput."""
    place = InReview(write_record(state), round, move, seat=seat, name=name)
    app.enter(Replaying(app, behind, state, place, hurried))
    app.dialog = None


def arrive(app: App, place: InReview) -> None:
    app.enter(Replaying(app, None, state_of(app.name, place.record), place))
    app.address_bar.arrive_at(app.mode.depth)
