"""Moves a table along: the person's taps, the computers' turns, and the pauses between."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from followsuit.core.cards import CARDS
from followsuit.core.errors import IllegalMove
from followsuit.core.messages import Message
from followsuit.core.seats import seat_name
from followsuit.core.state import State
from followsuit.core.thinking import Thinking
from followsuit.core.view import AnyView
from followsuit.game import Level
from followsuit.players.kernel.door import KernelFault
from followsuit.players.kernel.faults import tell_or_raise, unless_faulty
from followsuit.presentation.extras import Extra, Line
from followsuit.presentation.scene import Giving, Interjection, Note, Tone

from ..context import Context
from ..host import Sound
from ..storage.played import Levels
from ..tasks import Task
from ..texts import Coach, Table
from . import coach
from .coach import Comment
from .levels import levels_in
from .table_state import Beat, Control, TableState


class Pace(NamedTuple):
    """In milliseconds."""

    move: int
    rest: int
    sweep: int


PACES = {
    "slow": Pace(1300, 2000, 400),
    "normal": Pace(750, 1200, 340),
    "fast": Pace(320, 650, 220),
    "instant": Pace(0, 0, 0),
}
_YIELD_TO_OTHER_TAB = 1500
_READING_TIME = 2800


class TurnLoop:
    levels: Levels | None = None
    """None follows the settings."""
    is_coached = False

    def __init__(
        self,
        app: Context,
        table: TableState,
        keep: Callable[[], None] = lambda: None,
        is_stale: Callable[[], bool] = lambda: False,
    ) -> None:
        """`keep` is called after each change, and `is_stale` before: another tab may be ahead."""
        self._app, self._keep, self._is_stale = app, keep, is_stale
        self.game, self.table = app.game, table
        self._line: Line | None = None
        self._help_unwarned = table.help
        self.follows_other_tab = False
        self.is_awaited = False
        """The page has only just loaded, so the moves before the person's first take no pause."""

    @property
    def may_finish(self) -> bool:
        """Whether the person may have the rest of the round played out."""
        return self.table.may_move

    @property
    def interjection(self) -> Interjection | None:
        """The button, while it is of use."""
        table = self.table
        if table.control is not Control.PERSON or table.between_rounds:
            return None
        return table.presenter.interjection(table.view())

    @property
    def extras(self) -> Sequence[Extra]:
        """The first lesson is another game, to which they do not apply."""
        return self._app.extras if self.table.presenter is self.game.presenter else ()

    def resume(self) -> None:
        self._app.tasks.stop("coach")
        self._app.tasks.start("play", self._flow())

    def offer(self, move: str) -> None:
        table = self.table
        if not table.may_move or self._is_stale():
            return
        scene = table.scene()
        if not ((asked := table.follow_up_in(scene)) and asked.holds(move)):
            table.asked = ""
            if any(each.name == move for each in scene.follow_ups):
                self.ask(move)
                return
        try:
            table.state.play(move)
        except IllegalMove as error:
            self._refuse(error.reason)
            return
        if giving := scene.giving:
            self._select(move, giving)
        elif (table.note and table.note.confirms == move) or not self._asks_again(move):
            self._commit(move)
        elif self._may_warn:  # now, so that one more tap answers both the note and the warning
            self._app.tasks.start("coach", self._unless_costly(move, is_confirmed=False))
        else:
            self._app.tasks.stop("coach")

    def ask(self, name: str) -> None:
        """Opens a follow-up question, or with no name shuts it. Advice stays, to point the way."""
        table = self.table
        if not table.may_move:
            return
        table.asked = name
        if table.note and (table.note.confirms or not table.note.moves):
            table.note = None
        if asked := table.follow_up_in(table.scene()):
            table.announce(asked.prompt)

    def interject(self) -> None:
        """Asks at once if it can, or else at the next chance. A second press takes that back."""
        table, interjecting = self.table, self.table.interjecting
        if (button := self.interjection) is None or self._is_stale():
            return
        promise = Note(Tone.MEANING, None, (button.promise,))
        if table.may_move and (silence := interjecting.silence_in(table.state)):
            self._play(silence)
        elif interjecting.is_wanted:
            interjecting.is_wanted = False
            table.note = None if table.note == promise else table.note
        elif interjecting.missed or (table.unasked_silence and not table.beat):
            self._ask_now()
            self.resume()
        else:
            interjecting.is_wanted, table.note = True, promise

    def _ask_now(self) -> None:
        table = self.table
        table.state, table.note = table.interjecting.go_back_from(table.state), None
        self._announce_question()
        self._keep()

    def _announce_question(self) -> None:
        if prompt := self.table.scene().prompt:
            self.table.announce(prompt)

    def proceed(self) -> None:
        """Whatever the game waits on: the next round, or the cards chosen for giving."""
        table = self.table
        if table.status != "turn" or self._is_stale():
            return
        if table.between_rounds:
            table.rounds_seen, table.note, table.cut_short = len(table.state.past), None, None
            self._play()
        elif giving := table.scene().giving:
            if len(table.selected) == giving.cards:
                self._play(*table.selected)
            else:
                self._refuse(Table.pick_more(n=giving.cards))

    def hint(self) -> None:
        if not self.table.may_move:
            self.table.note = Note(Tone.REFUSAL, None, (Coach.not_now(),))
            return
        self._app.tasks.start("coach", self._hinting())

    def finish_settled_round(self) -> None:
        table = self.table
        if self.may_finish and table.presenter.is_settled(table.view()) and not self._is_stale():
            table.control = Control.HURRY
            self._play(self.game.normal(table.view()))

    def finish_round(self, line: Line, why: Message) -> None:
        table = self.table
        if self.may_finish and not self._is_stale():
            table.control, table.cut_short, self._line = Control.HURRY, why, line
            table.announce(why)
            self._play()

    def _asks_again(self, move: str) -> bool:
        """Whether a first tap only picks the move, under a note that says so."""
        table = self.table
        if any(extra.intercepts(move) for extra in self.extras):
            return True
        if not (self._app.settings.confirm_aid and table.state.legal_moves()[1:]):
            return False
        label = table.presenter.label(table.state.current.board, move)
        table.note = Note(Tone.MEANING, label, (Coach.go_ahead(),), (move,), confirms=move)
        return True

    @property
    def _may_warn(self) -> bool:
        has_choice = len(self.table.state.legal_moves()) > 1
        return has_choice and (self._app.settings.warn_aid or self.is_coached)

    def _commit(self, move: str) -> None:
        note = self.table.note
        was_warned = note and note.tone is Tone.WARNING and note.confirms == move
        if self._may_warn and not was_warned:
            self._app.tasks.start("coach", self._unless_costly(move))
        else:
            if was_warned:  # to go against the coach is the person's own decision
                self.table.help = self._help_unwarned
            self._play(move)

    def _refuse(self, reason: Message) -> None:
        self.table.note = Note(Tone.REFUSAL, None, (reason,))
        self._sound("refusal")

    def _select(self, move: str, giving: Giving) -> None:
        table = self.table
        if move in table.selected:
            table.selected = tuple(card for card in table.selected if card != move)
        elif len(table.selected) < giving.cards:
            table.selected += (move,)
        else:
            self._refuse(Table.pick_fewer(n=giving.cards))
            return
        if table.note and table.note.tone is Tone.REFUSAL:
            table.note = None
        self._keep()

    def _play(self, *moves: str) -> None:
        self.is_awaited = False
        for move in moves:
            self._apply(move)
        self._keep()
        self.resume()

    def _apply(self, move: str) -> None:
        table = self.table
        before = table.state.current.board
        is_silent = table.presenter.is_silent(before, move)
        filled = table.apply(move)
        if not (table.control is Control.HURRY or is_silent):
            is_card = move in CARDS or len(table.state.current.board.trick) > len(before.trick)
            self._sound("twist" if table.twist else "card" if is_card else "bid")
        if filled:
            board = table.view().board
            table.announce(Table.took_trick(seat=seat_name(board.tricks[-1].winner, board.seats)))
            table.beat = Beat.RESTING if self._pace().rest else None
        if table.between_rounds and not table.beat:
            self._show_result()

    def _show_result(self) -> None:
        table, state = self.table, self.table.state
        points = state.past[-1].points
        summary = table.presenter.summary(table.view(), points)
        for line in (summary.headline, *summary.lines):
            table.announce(line)
        table.note = table.twist = self._line = None
        if table.control is Control.HURRY:
            table.control = Control.PERSON
        is_good = table.went_well_for(table.viewer)
        self._sound(
            "conceded" if not is_good else "fanfare" if state.over or summary.moment else "scored"
        )

    def _flow(self) -> Task:
        table = self.table
        while table.status == "waiting":
            if table.beat:
                yield from self._sweeping()
            elif silence := table.unasked_silence:
                yield from self._staying_silent(silence)
            else:
                yield from self._computer_turn()
        if table.may_move and table.interjecting.silence_in(table.state):
            table.note = table.note if table.hint else None  # the promise has been kept
            self._announce_question()

    def _staying_silent(self, silence: str) -> Task:
        """One who is being advised is stopped where the advice is to speak."""
        table, advice = self.table, None
        if self._is_advised and not table.interjecting.was_declined:
            advice = yield from unless_faulty(self._advice_to_interject(table.state))
        if self._is_stale():
            yield 0
        elif advice:
            self._ask_now()
            self._give_hint(advice)
        else:
            self._apply(silence)
            self._keep()
            yield 0

    @property
    def _is_advised(self) -> bool:
        return self.is_coached or self.table.follows_hints

    def _advice_to_interject(self, chance: State) -> Thinking[Comment | None]:
        interjecting = self.table.interjecting
        explainer = yield from self.game.explainer(chance.view_on_turn())
        if explainer.best != interjecting.silence_in(chance):
            return (yield from coach.commenting(self.game, explainer, explainer.best))
        interjecting.settled = chance
        return None

    def _sweeping(self) -> Task:
        self.is_awaited = False
        yield self._pace().rest * (2 if self.table.twist else 1)
        self.table.beat = Beat.SWEEPING
        self._sound("trick")
        yield self._pace().sweep
        self.table.beat = self.table.twist = None
        if self.table.between_rounds:
            self._show_result()
        yield self._breath()

    def _computer_turn(self) -> Task:
        table, clock = self.table, self._app.host.milliseconds
        view = table.state.view_on_turn()
        due = clock() + self._pause(view)
        if table.is_viewers_turn and table.control is Control.EXPERT:
            move = yield from self._demonstrating(view)
            if len(view.moves) > 1 and self._pace().move:
                due += _READING_TIME
        else:
            move = yield from self._choosing(view)
        if not table.presenter.is_silent(view.board, move):
            yield max(0, due - clock())
        if not self._is_stale():
            self._apply(move)
            self._keep()
        yield self._breath()

    def _demonstrating(self, view: AnyView) -> Thinking[str]:
        """Expert's move in the viewer's seat, with its reasons."""
        try:
            explainer = yield from self.game.explainer(view)
            if len(view.moves) > 1:
                comment = yield from coach.commenting(self.game, explainer, explainer.best)
                self.table.show_hint(comment)
        except KernelFault as fault:
            tell_or_raise(fault)
            return (yield from self.game.choosing(view, "expert"))
        return explainer.best

    def _breath(self) -> int:
        """A move that is watched is painted before anyone thinks of the next."""
        is_watched = self._pace().move > 0 and not self.is_awaited
        return int(is_watched and self.table.status == "waiting")

    def _choosing(self, view: AnyView) -> Thinking[str]:
        line = self._line if self.table.is_viewers_turn else None
        if line and (move := (yield from unless_faulty(line(view)))):
            return move
        return (yield from self.game.choosing(view, self._level(view.seat)))

    def _pause(self, view: AnyView) -> int:
        """Two tabs on one game would race to make the same move, so the later one hangs back."""
        is_giving = self.table.presenter.scene(view).giving
        pause = 0 if self.is_awaited else self._pace().move // (8 if is_giving else 1)
        pause += self._pace().rest if self.table.twist else 0
        following, self.follows_other_tab = self.follows_other_tab, False
        return pause + _YIELD_TO_OTHER_TAB * following

    def _level(self, seat: int) -> Level:
        if self.table.control is Control.HURRY:
            return "normal"
        rules = self.table.state.rules
        return (self.levels or levels_in(self._app.settings, rules)).at(
            seat, rules.team_of(self.table.viewer)
        )

    def _pace(self) -> Pace:
        is_hurried = self.table.control is Control.HURRY
        return PACES["instant" if is_hurried else self._app.settings.pace]

    def _hinting(self) -> Task:
        table, missed, advice = self.table, self.table.interjecting.missed, None
        if missed and missed is not table.interjecting.settled:
            advice = yield from self._advice_to_interject(missed)
        hint = advice or (yield from coach.hint(self.game, table.state, table.scene().giving))
        if not self._is_stale():
            if advice:
                self._ask_now()
            self._give_hint(hint)

    def _give_hint(self, hint: Comment) -> None:
        self.table.show_hint(hint)
        self.table.count_as_hinted(len(hint.note.moves))
        self._keep()

    def _unless_costly(self, move: str, is_confirmed: bool = True) -> Task:
        table = self.table
        grade = yield from unless_faulty(coach.grade(self.game, table.view(), move))
        if self._is_stale():
            return
        if grade and self.is_coached and grade.is_fault:
            title, lines = Coach.wait(), (*grade.comment.note.lines[:1], Coach.go_ahead())
        elif grade and grade.is_blunder:
            title, lines = Coach.think_again(), (Coach.tap_again(),)
        else:
            if is_confirmed:
                self._play(move)
            return
        table.note = Note(Tone.WARNING, title, lines, (move,) * (not is_confirmed), move)
        self._help_unwarned = table.help
        table.count_as_hinted()
        self._keep()
        self._sound("refusal")

    def _sound(self, sound: Sound) -> None:
        if self._app.settings.sound:
            self._app.host.sound(sound)
