"""The panel beside a lesson or a puzzle."""

from collections.abc import Iterator
from typing import NamedTuple

from followsuit.core.cards import Cards
from followsuit.core.messages import Message, Text
from followsuit.core.seats import seat_name
from followsuit.core.view import AnyView
from followsuit.players.knowledge import Knowledge
from followsuit.presentation.nodes import Child, Node, el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button

from ..texts import Bar, Learn, Study
from ..ui.asking import note, opener
from ..ui.passages import card_key, passage
from ..ui.seats import suit_lines
from .exercise import ExerciseLoop
from .guided import GuidedLoop
from .texts import Solve


class Frame(NamedTuple):
    """What a lesson or a puzzle puts round its exercise."""

    title: Message
    subtitle: Message | None
    onwards: Text
    """The words of the button that goes on, once it is done."""
    ways_out: Child = None
    """In place of the button back to the game."""
    caveat: Message | None = None
    result: Message | None = None
    """Of the test that it ends."""


def panel(say: Translator, loop: ExerciseLoop, frame: Frame) -> Node:
    words = [*_teaching(say, loop, frame.result)]
    if frame.caveat:
        words.insert(1, el("p help caveat", say(frame.caveat)))
    if loop.is_done:
        onwards = button("primary", "continue", say(frame.onwards), data_first=True)
    else:
        help = Bar.hint if isinstance(loop, GuidedLoop) else Learn.show_me
        onwards = button("second", "hint", say(help))
    heading = _heading(say, frame.title, frame.subtitle)
    buttons = [frame.ways_out or leaving(say), onwards]
    return _panel(say, heading, words, note(say, loop.table), buttons)


def leaving(say: Translator) -> Node:
    return button("second", "leave", say(Study.leave))


def searching(say: Translator) -> Node:
    heading = _heading(say, Learn.title(), None)
    return _panel(say, heading, el("p", say(Solve.searching)), None, leaving(say))


def _panel(say: Translator, heading: Node, words: Child, said: Node | None, buttons: Child) -> Node:
    commentary = el("div commentary", words, role="status", tabindex="0")
    content = (heading, commentary, said, el("div buttons", buttons))
    return el("aside lesson", content, aria_label=say(Learn.title))


def _heading(say: Translator, title: Message, more: Message | None) -> Node:
    return el("h2", el("span", say(title)), el("small", say(more)) if more else None)


def _teaching(say: Translator, loop: ExerciseLoop, result: Message | None) -> Iterator[Node]:
    table = loop.table
    if loop.is_done:
        words, more = (
            passage(say, *loop.praise, end=" "),
            loop.comment and opener(say, loop.comment),
        )
        verdict = loop.verdict
        kind = verdict.name.lower() if verdict else ""
        grade = [el(f"b grade {kind}", say(verdict.value)), el("span", " ")] if verdict else None
        yield el(f"p praise {kind}", grade, words, card_key(say, *loop.praise), more, key="done")
        if result:
            yield el("p result-of-test", el("strong", say(result)))
        return
    if not (isinstance(loop, GuidedLoop) and table.note):
        yield el("p", " ".join(map(say, loop.exercise.says)))
    if (chip := loop.exercise.chip) and not table.note:
        yield el("p new-chip", el("b", say(chip.label)), el("span", f" {say(chip.meaning)}"))
    if loop.exercise.explainer and (view := table.view()).board.tricks:
        in_sight = [card for seat in table.scene().seats for card in seat.hand]
        known = Knowledge(view)
        yield _unseen(say, view, tuple(card for card in known.unseen if card not in in_sight))
        if not table.note:
            yield el("p help", " ".join(map(say, _voids(view, known))))


def _unseen(say: Translator, view: AnyView, cards: Cards) -> Node:
    """The person did not watch the earlier tricks, so is told what counting them would show."""
    return el(
        "div unseen", el("small", say(Learn.unseen)), suit_lines(say, cards, view.board.ranking)
    )


def _voids(view: AnyView, known: Knowledge) -> Iterator[Message]:
    for seat, lacks in enumerate(known.lacks):
        if seat != view.seat and (suits := tuple(filter(known.unseen_in, lacks))):
            yield Learn.lacks(seat=seat_name(seat, view.board.seats), suits=suits)
