"""The other table: Experts who play each board while the person does, or a file's record of it."""

from functools import partial

from followsuit.core.state import State
from followsuit.core.thinking import Thinking
from followsuit.presentation.extras import Actions, Extra, Parts, Sheet, Sight
from followsuit.presentation.nodes import Node, el
from followsuit.presentation.translator import Translator

from ..auction import contract_of
from ..duplicate import Outcome, board_in, dealt_in, rules_of
from ..second_table import OUTCOMES, key_of, moving
from ..texts import Match
from .comparison import Comparison, in_a_line, in_full
from .origin import origin_of, source_of
from .stored import RESULTS, Result, time_after, united_results


class OtherTable(Extra):
    items = (RESULTS,)
    _entered: frozenset[str] = frozenset()
    """The keys of the results that this table has stored, or found in storage."""

    def actions(self) -> Actions:
        return {"other-table": self._open}

    def parts(self) -> Parts:
        return {"afterword": self._afterword}

    def preparing(self) -> Thinking[None] | None:
        self._store_latest()
        return None if self._wanted() is None else self._playing()

    def _open(self, index: str) -> None:
        self.app.open_panel("other-table", partial(self._sheet, int(index)))

    def _afterword(self, sight: Sight) -> Node | None:
        say, state = sight.say, sight.game
        if state.setup.is_sampled:
            return None
        index = sight.view.round - state.setup.round
        if compared := self._compared(state, index):
            ends_a_longer_game = state.over and 0 < index == len(state.past) - 1
            where = Match.last_board if ends_a_longer_game else Match.other
            return in_a_line(say, where(), compared, index)
        return el("p other-table waiting", say(Match.waiting))

    def _sheet(self, index: int, say: Translator) -> Sheet:
        state = self.app.game_in_sight()
        source, compared = source_of(self.app, state), self._compared(state, index)
        content = in_full(say, compared) if compared else el("p", say(Match.waiting))
        return Sheet(Match.title(n=source.number if source else state.setup.round + index), content)

    def _compared(self, state: State, index: int) -> Comparison | None:
        """Only a finished board is ever compared."""
        if index >= len(state.past):
            return None
        recorded, board = self._recorded(state), board_in(state, index)
        if (there := recorded or self._experts(state, index)) is None:
            return None
        return Comparison(
            dealt_in(state, index),
            Outcome.of(board),
            there,
            bool(recorded),
            rules_of(state),
            board.swing,
        )

    def _recorded(self, state: State) -> Outcome | None:
        """A file's own play is compared with its other room, and not with itself."""
        if (origin := origin_of(self.app, state)) is None:
            return None
        there = origin.other_room if origin.is_the_record else origin.board
        return there.outcome if there else None

    def _experts(self, state: State, index: int) -> Outcome | None:
        board = dealt_in(state, index)
        key = key_of(rules_of(state), board)
        if key not in OUTCOMES and (stored := (self.app.read(RESULTS) or {}).get(key)):
            contract = contract_of(stored.calls, board.dealer)
            OUTCOMES[key] = Outcome(stored.calls, contract, stored.tricks)
        return OUTCOMES.get(key)

    def _wanted(self) -> int | None:
        """The board in sight comes first, and then those that are finished."""
        state = self.app.whole_game()
        if not state.moves or self._recorded(state):
            return None
        places = (
            min(self.app.round_in_sight(), len(state.past) - state.over),
            *range(len(state.past)),
        )
        return next((index for index in places if self._experts(state, index) is None), None)

    def _playing(self) -> Thinking[None]:
        """It ends with each result, so that the page is painted."""
        latest = next(reversed(OUTCOMES), "")
        while (index := self._wanted()) is not None and latest == next(reversed(OUTCOMES), ""):
            state = self.app.whole_game()
            yield from moving(rules_of(state), dealt_in(state, index))

    def _store_latest(self) -> None:
        if not (fresh := [key for key in OUTCOMES if key not in self._entered]):
            return
        self._entered = frozenset(OUTCOMES)
        stored = self.app.read(RESULTS) or {}
        now = time_after((each.time for each in stored.values()), self.app.today())
        results = {
            key: Result(time, OUTCOMES[key].calls, OUTCOMES[key].tricks)
            for time, key in enumerate(fresh, now)
            if key not in stored
        }
        if results:
            self.app.write(RESULTS, united_results(stored, results))
