"""What a game's folder hands to the rest of the program."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Literal, NamedTuple

from .coach.coach import Coach
from .coach.example import Example, example
from .coach.explaining import Explainer
from .core.messages import Message
from .core.rules import POINT, Rules
from .core.state import State
from .core.thinking import Thinking, finished
from .core.view import AnyView
from .players import untrained
from .players.estimates import CERTAIN, Estimate, Estimates, best_move
from .players.kernel.door import KernelFault
from .players.kernel.faults import tell_or_raise
from .players.lines import Playouts
from .players.manners import Fault, Manners, avoidable, mannered, no_manners
from .players.pipeline import Pipeline
from .presentation.extras import Extra
from .presentation.feats import Feat
from .presentation.presenter import Presenter
from .presentation.sitting import Sitting

Level = Literal["easy", "normal", "expert"]
LEVELS: tuple[Level, ...] = ("easy", "normal", "expert")
Evaluator = Callable[[AnyView], Thinking[Estimates]]


class Advice(NamedTuple):
    move: str
    values: dict[str, float]
    """Each legal move's worth to this seat's side, in points. Higher is better."""
    reasons: tuple[Message, ...]


class Explanation(NamedTuple):
    reasons: tuple[Message, ...]
    principle: str
    rival: str | None
    """The move that it is compared with; None where all are alike."""
    odds: float | None
    """The chance that the reasons state for this move, if they state one."""


class Game(NamedTuple):
    """Only the rules and the presenter are needed. The rest has stand-ins that play any game."""

    rules: type[Rules[Any]]
    presenter: Presenter[Any, Any]
    easy: Callable[[AnyView], str] = untrained.easy
    normal: Callable[[AnyView], str] = untrained.normal
    """A club player's rules. `choosing` adds its second thoughts."""
    expert: Evaluator | None = None
    """Its estimate of every legal move."""
    glance: Evaluator | None = None
    """The same with little or no search, where Expert is slow."""
    pipeline: Pipeline[Any] | None = None
    """Its way into the kernel, if it has any C."""
    manners: Manners = no_manners
    coach: Coach[Any] = Coach()
    noise: int = POINT // 2
    """Expert cannot tell apart moves that differ by less than this."""
    blunder: int = 2 * POINT
    second_thoughts: int = 80
    """The share of a blunder, in percent, at which Normal thinks again. It is lower where a glance
    sees less of what Expert's search does."""
    feats: tuple[Feat, ...] = ()
    extras: tuple[type[Extra], ...] = ()
    is_analysed: bool = True
    """Whether a person may enter a position and ask about it."""
    formality: Callable[[AnyView], Thinking[str]] | None = None
    """The true move where the rules call for a formality. Every level makes it."""
    may_offer: Callable[[State], Thinking[bool]] | None = None
    """Whether the page may give a person this random deal. It sees every card."""
    daily_rules: Callable[[int], Thinking[Rules[Any]]] | None = None
    """For the day's deal number, where they are not the standard ones."""
    former_daily_rules: Rules[Any] | None = None
    """A saved daily deal may have been begun under these."""
    trusted: Callable[[AnyView], AnyView] | None = None
    """What the coach goes by, of a view of a game that people played somewhere else."""

    def at(self, sitting: Sitting | None) -> "Game":
        """With a coach that goes by only what it may trust there."""
        return self._replace(trusted=sitting.trusted if sitting else None)

    def evaluate(self, view: AnyView) -> Thinking[Estimates]:
        if self.formality and view.rules.is_formality(view.board):
            true = yield from self.formality(view)
            return {move: Estimate(0, nudge=int(move == true)) for move in view.moves}
        thinking = self.expert(view) if self.expert else untrained.evaluate(view, self.normal)
        return mannered((yield from thinking), self.faults(view))

    def faults(self, view: AnyView) -> Iterable[Fault]:
        return () if view.rules.is_formality(view.board) else avoidable(self.manners, view)

    def choosing(self, view: AnyView, level: Level) -> Thinking[str]:
        """Where a fault in the kernel is listened for, the seat then plays by its club rules."""
        try:
            return (yield from self._choosing(view, level))
        except KernelFault as fault:
            if view.rules.is_formality(view.board):  # only the true move will do
                raise
            tell_or_raise(fault)
            return self.normal(view)

    def _choosing(self, view: AnyView, level: Level) -> Thinking[str]:
        if len(view.moves) == 1:
            return view.moves[0]
        if level == "expert" or view.rules.is_formality(view.board):
            return best_move((yield from self.evaluate(view)))
        if level == "easy":
            return self.easy(view)
        return (yield from self._checked(view, self.blunder * self.second_thoughts // 100))

    def _checked(self, view: AnyView, tolerated: int) -> Thinking[str]:
        """The club player's move, unless a glance shows that it loses so much."""
        move = self.normal(view)
        if self.expert is None:
            return move
        estimates = yield from self.glancing(view)
        best = best_move(estimates)
        return move if estimates[best].appeal - estimates[move].appeal < tolerated else best

    def glancing(self, view: AnyView) -> Thinking[Estimates]:
        if self.glance is None or view.rules.is_formality(view.board):
            return (yield from self.evaluate(view))
        return mannered((yield from self.glance(view)), self.faults(view))

    def explainer(self, view: AnyView, at_a_glance: bool = False) -> Thinking[Explainer]:
        view = self.trusted(view) if self.trusted else view
        estimates = yield from (self.glancing if at_a_glance else self.evaluate)(view)
        playouts, usual = Playouts(self.pipeline, view), partial(self._usual, view)
        return Explainer(self.coach, self.noise, view, estimates, playouts, usual)

    def _usual(self, view: AnyView) -> Thinking[tuple[str, str]]:
        return (yield from self._choosing(view, "normal")), self.easy(view)

    def advising(self, view: AnyView) -> Thinking[Advice]:
        explainer = yield from self.explainer(view)
        values = {each: explainer.estimates[each].value / POINT for each in view.moves}
        hint = yield from explainer.explaining(explainer.best)
        return Advice(explainer.best, values, hint.reasons)

    def explaining(self, view: AnyView, move: str) -> Thinking[Explanation]:
        reasons, principle, rival, odds, _ = (yield from self.explainer(view)).of(move)
        return Explanation(reasons, principle.key, rival, odds.chance / CERTAIN if odds else None)

    def example(self, view: AnyView, better: str, worse: str) -> Thinking[Example | None]:
        def strong(view: AnyView) -> str:
            return finished(self._checked(view, 0))

        return example(self.coach, view, (better, worse), self.normal, strong)
