"""What could have been made, once a board is over: on its result, in a dialog and in review."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING

from followsuit.core.state import State
from followsuit.core.thinking import Thinking
from followsuit.presentation.extras import Actions, Extra, Flags, Parts, Services, Sight
from followsuit.presentation.nodes import Node

from ..duplicate import Dealt, Outcome, board_in, dealt_in
from ..rules import Bridge
from .origin import origin_of
from .summaries import summaries

if TYPE_CHECKING:
    from followsuit.core.cards import Cards

    from .solution import Solution


def _solution(dealt: Dealt, outcome: Outcome, play: "Cards") -> "Solution":
    from .solution import Solution  # which start-up does not need

    return Solution(dealt, outcome, play)


def _index(sight: Sight) -> int:
    return sight.view.round - sight.game.setup.round


class Hindsight(Extra):
    def __init__(self, app: Services) -> None:
        super().__init__(app)
        self._kept = lru_cache(maxsize=64)(_solution)
        self._in_review: State | None = None

    def actions(self) -> Actions:
        return {"makeable": self._open}

    def parts(self) -> Parts:
        return {"afterword": self._afterword, "aside": self._aside}

    def preparing(self) -> Thinking[None] | None:
        solution = self._of(self.app.game_in_sight(), self.app.round_in_sight())
        return solution.solving() if solution and not solution.par else None

    def looking_back(self, game: State, index: int) -> Thinking[None] | None:
        self._in_review = game
        solution = self._of(game, index)
        if solution is None or solution.cards is not None:
            return None
        return solution.solving_cards() if solution.par else solution.solving()

    def flags(self, sight: Sight) -> Flags | None:
        from .hindsight_parts import flags

        solution = self._of(sight.game, _index(sight))
        return flags(sight, solution) if solution else None

    def _of(self, game: State, index: int) -> "Solution | None":
        """Only a review, which shows every hand, may ask about a board that is not over."""
        is_cut_short = game is self._in_review and game.current.board.calls
        if not (isinstance(game.rules, Bridge) and (index < len(game.past) or is_cut_short)):
            return None
        board = board_in(game, index)
        play = tuple(card for _, card in board.plays())
        solution = self._kept(dealt := dealt_in(game, index), Outcome.of(board), play)
        if not solution.table and (solved := summaries(self.app).solved.get(dealt.mark)):
            solution.table = solved.table
        return solution

    def _afterword(self, sight: Sight) -> Node | None:
        from .hindsight_parts import in_a_line

        solution = self._of(sight.game, index := _index(sight))
        return in_a_line(sight.say, solution, index) if solution else None

    def _aside(self, sight: Sight) -> Node | None:
        from .hindsight_parts import aside

        solution = self._of(sight.game, index := _index(sight))
        return aside(sight, solution, index) if solution else None

    def _open(self, place: str) -> None:
        from .hindsight_sheet import sheet

        game, index = self.app.game_in_sight(), int(place)
        if solution := self._of(game, index):
            start = game.past[index - 1].moves_made if index else 0
            lead = start + len(solution.outcome.calls)
            played = solution.outcome if index < len(game.past) else self._recorded(game)
            hurried = self.app.hurried_in(game)
            self.app.open_panel("makeable", partial(sheet, solution, played, lead, hurried))
            self.app.work(self._filling(solution, game, lead))

    def _recorded(self, game: State) -> Outcome | None:
        """A file may give the result of a play that stops short, as after a claim."""
        origin = origin_of(self.app, game)
        return origin.board.outcome if origin and origin.is_the_record else None

    def _filling(self, solution: "Solution", game: State, lead: int) -> Thinking[None]:
        """The page is painted when work ends, so the grades are work of their own."""
        if not solution.par:
            yield from solution.solving()
        self.app.work(solution.grading(game, lead, self.app.is_mistake))
