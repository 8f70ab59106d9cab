"""Hints and grades, for any game. Each rests on a view, so none knows more than its seat did."""

from enum import Enum
from typing import Any, NamedTuple

from followsuit.core.game import Estimates, Game, Thinking, best_move
from followsuit.core.scene import Giving, Table
from followsuit.core.state import AnyView, State
from followsuit.core.text import Message

from .texts import Coach


class Note(NamedTuple):
    """Something said to the person at the table."""

    kind: str
    title: Message | None
    lines: tuple[Message, ...]
    moves: tuple[str, ...] = ()
    """Marked on the table while the note stands."""


class Verdict(Enum):
    FORCED = Coach.forced
    BEST = Coach.best
    FINE = Coach.fine
    MISTAKE = Coach.mistake
    BLUNDER = Coach.blunder


class Grade(NamedTuple):
    verdict: Verdict
    loss: int
    move: Note
    better: Note | None


def explained(game: Game, view: AnyView, move: str, estimates: Estimates) -> Note:
    reasons = game.explain(view, move, estimates).reasons
    return Note("hint", game.table.label(view.board, move), reasons, (move,))


def hint(game: Game, state: State, giving: Giving | None) -> Thinking[Note]:
    """Where several cards are given at once, it names them all."""
    notes: list[Note] = []
    for _ in range(giving.cards if giving else 1):
        state = state.play(notes[-1].moves[0]) if notes else state
        view = state.view(state.turn or 0)
        estimates = yield from game.weigh(view)
        notes.append(explained(game, view, best_move(estimates), estimates))
    if len(notes) == 1:
        return notes[0]
    lines = tuple(dict.fromkeys(note.lines[0] for note in notes))
    return Note("hint", Coach.give_marked(), lines, tuple(note.moves[0] for note in notes))


def meaning(table: Table[Any, Any], view: AnyView, place: int = -1, move: str = "") -> Note:
    """Of the call at a place in the auction, or else of a move that the person might make next."""
    auction = table.scene(view).auction
    calls = auction.calls if auction else ()
    if not move:
        return Note("meaning", calls[place].label, table.meaning(view, place, calls[place].move))
    lines = (*table.meaning(view, len(calls), move), Coach.tap_to_call())
    return Note(f"meaning {move}", table.label(view.board, move), lines, (move,))


def grade(game: Game, view: AnyView, move: str) -> Thinking[Grade]:
    estimates = yield from game.weigh(view)
    best = best_move(estimates)
    loss = estimates[best].value - estimates[move].value
    note = explained(game, view, move, estimates)
    if len(view.moves) == 1 or move == best:
        return Grade(Verdict.BEST if len(view.moves) > 1 else Verdict.FORCED, 0, note, None)
    if loss < game.noise:
        return Grade(Verdict.FINE, loss, note, None)
    verdict = Verdict.MISTAKE if loss < game.blunder else Verdict.BLUNDER
    return Grade(verdict, loss, note, explained(game, view, best, estimates))
