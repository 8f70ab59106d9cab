"""Hints and grades, for any game. Each rests on a view, so none knows more than its seat did."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from followsuit.coach.explaining import Explained, Explainer
from followsuit.core.cards import CARDS
from followsuit.core.messages import Message
from followsuit.core.state import State
from followsuit.core.thinking import Thinking
from followsuit.core.view import AnyView
from followsuit.game import Game
from followsuit.players.estimates import best_move
from followsuit.players.kernel.faults import unless_faulty
from followsuit.presentation.scene import Giving, Note, Tone

from ..texts import Coach
from .deeds import deed


class Verdict(Enum):
    FORCED = Coach.forced
    BEST = Coach.best
    FINE = Coach.fine
    MISTAKE = Coach.mistake
    BLUNDER = Coach.blunder


class Comment(NamedTuple):
    """What is said of one move, with all that lies behind it."""

    note: Note
    explained: Explained
    explainer: Explainer

    def as_made_by(self, doer: Message) -> "Comment":
        """Headed by what was done, and not by an order."""
        title = self.note.title and deed(doer, self.note.title)
        return self._replace(note=self.note._replace(title=title))


class Grade(NamedTuple):
    verdict: Verdict
    loss: int
    comment: Comment

    @property
    def is_fault(self) -> bool:
        return self.verdict in (Verdict.MISTAKE, Verdict.BLUNDER)

    @property
    def is_blunder(self) -> bool:
        return self.verdict is Verdict.BLUNDER

    @property
    def theme(self) -> str:
        """The key of the principle that the move follows or neglects."""
        return self.comment.explained.principle.key


def commenting(game: Game, explainer: Explainer, move: str) -> Thinking[Comment]:
    explained = yield from explainer.explaining(move)
    yield  # the last step may have been a long one, and painting comes next
    label = game.presenter.label(explainer.view.board, move)
    return Comment(Note(Tone.HINT, label, explained.reasons, (move,)), explained, explainer)


def hint(game: Game, state: State, giving: Giving | None) -> Thinking[Comment]:
    """Where several cards are given at once, it names them all and explains them as one."""
    explainer = yield from game.explainer(state.view_on_turn())
    moves = [explainer.best]
    while giving and len(moves) < giving.cards:
        state = state.play(moves[-1])
        moves.append((yield from game.choosing(state.view_on_turn(), "expert")))
    if len(moves) == 1:
        return (yield from commenting(game, explainer, explainer.best))
    explained = yield from explainer.giving(tuple(CARDS[move] for move in moves))
    note = Note(Tone.HINT, giving_title(giving), explained.reasons, tuple(moves))
    return Comment(note, explained, explainer)


def giving_title(giving: Giving | None) -> Message:
    return (giving and giving.advice) or Coach.give_marked()


def grade_made(game: Game, start: State, moves: Sequence[str], step: int) -> Thinking[Grade]:
    """`start` is where the decision began. Cards that are given together are graded in Expert's
    order, and not in that of the taps."""
    giving, move = game.presenter.scene(start.view_on_turn()).giving, moves[step]
    cards = [*moves[len(start.moves) :][: giving.cards]] if giving else []
    while cards[1:]:
        estimates = yield from game.evaluate(start.view_on_turn())
        if (first := best_move({card: estimates[card] for card in cards})) == move:
            break
        cards.remove(first)
        start = start.play(first)
    return (yield from grade(game, start.view_on_turn(), move))


def chosen_already(game: Game, view: AnyView) -> int:
    """How many cards into giving several the seat is."""
    return len(view.given) if view.given and game.presenter.scene(view).giving else 0


def grade(game: Game, view: AnyView, move: str) -> Thinking[Grade]:
    return (yield from grade_by(game, (yield from game.explainer(view)), move))


def is_in_doubt(game: Game, view: AnyView, move: str, given: Grade) -> Thinking[bool]:
    """A fault may be only for want of what the coach does not trust, which the player knew."""
    if not (given.is_fault and game.trusted) or game.trusted(view) is view:
        return False
    trusting = yield from unless_faulty(grade(game.at(None), view, move))
    return not (trusting and trusting.is_fault)


def grade_by(game: Game, explainer: Explainer, move: str) -> Thinking[Grade]:
    view = explainer.view
    loss = max(0, explainer.estimates[explainer.best].value - explainer.estimates[move].value)
    if len(view.moves) == 1 or move == explainer.best:
        verdict = Verdict.BEST if len(view.moves) > 1 else Verdict.FORCED
    elif loss < game.noise:
        verdict = Verdict.FINE
    else:
        verdict = Verdict.MISTAKE if loss < game.blunder else Verdict.BLUNDER
    return Grade(verdict, loss, (yield from commenting(game, explainer, move)))
