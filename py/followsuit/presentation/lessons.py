"""Lessons as data: a position, and what the learner is to find in it."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import Any, NamedTuple

from followsuit.core.cards import notation, parse_cards
from followsuit.core.ids import id_of
from followsuit.core.messages import Text
from followsuit.core.options import parse_options
from followsuit.core.rules import Rules
from followsuit.core.setup import checked_setup
from followsuit.core.state import State

from .presenter import Presenter

HANDOUT = "take-along"
"""The last part of a handout's address, and the first of its files' names."""


class Chip(NamedTuple):
    """One of the facts that stand above the table."""

    label: Text
    """The very one that the game's scene gives it."""
    meaning: Text


class Handout(NamedTuple):
    """A page to take to a real table. It lies beside the guide, in `take-along.LANGUAGE.md`."""

    title: Text
    lead: Text


class Step(NamedTuple):
    """One idea. Moves are split by commas, and those that the table passes over need no mention."""

    layout: str
    """Hands that are short, or just `?`, are filled with the lowest cards left."""
    before: str
    right: str
    """Any of these moves will do."""
    replies: str
    says: Text
    wrong: Text
    done: Text
    options: str = ""
    setup: Mapping[str, object] | None = None
    id: str = ""
    """Give a step its old id when its cards or moves change, so that it stays done."""
    chip: Chip | None = None
    """The step brings it in. The written steps before this one leave it out."""


class Unit(NamedTuple):
    title: Text
    steps: tuple[Step | str, ...]
    """A principle's key stands for a step that states it and sets a position on it."""


class Syllabus(NamedTuple):
    """What follows the rules in a game's course."""

    units: tuple[Unit, ...]
    """The easiest first."""
    guided_deal: int
    tested: tuple[str, ...] = ()
    """The principles that written steps teach."""
    options: str = ""
    rounds: tuple[int, ...] = (1, 2, 3, 4)
    """With `options`, where the guided hand and the puzzles are dealt."""
    first_order: str = ""
    """The ids of the steps as they stood when only a count of them was stored. Never edit it."""
    bidding: tuple[Sequence[int], ...] = ()
    """The rounds in which bidding drills are dealt: one set, or one for each of three levels."""
    handout: Handout | None = None


def step_id(step: Step | str | Syllabus) -> str:
    """It owes nothing to the step's place or words. A syllabus stands for its guided hand."""
    if isinstance(step, Step):
        return step.id or id_of(f"{step.layout}|{step.before}|{step.right}")
    return step if isinstance(step, str) else "guided"


def listed(moves: str) -> tuple[str, ...]:
    return tuple(move.strip() for move in moves.split(",") if move.strip())


def filled(rules: Rules[Any], layout: str, round: int = 1) -> str:
    """A whole layout from part of one. Undealt cards that are named stay on top."""
    parts = [list(parse_cards(part.replace("?", ""))) for part in layout.split("/")]
    parts += [[] for _ in range(rules.seats + 1 - len(parts))]
    placed = parts[: rules.seats] if rules.second_pack() else parts
    spare = [card for card in rules.deck() if not any(card in part for part in placed)]
    spare.sort(key=lambda card: (card.rank, card.suit))
    sizes = rules.hand_sizes(round)
    seats = cycle(range(rules.seats))
    while any(len(hand) < size for hand, size in zip(parts, sizes, strict=False)):
        if len(parts[seat := next(seats)]) < sizes[seat]:
            parts[seat].append(spare.pop(0))
    parts[-1] += spare
    return " / ".join(notation(tuple(part)) for part in parts if part)


def on_the_way_to(presenter: Presenter[Any, Any], state: State, move: str) -> str:
    """The move itself, or a formality that must come first."""
    legal, board = state.legal_moves(), state.current.board
    silent = (each for each in legal if presenter.is_silent(board, each))
    return move if move in legal else next(silent, move)


def staged(kind: type[Rules[Any]], presenter: Presenter[Any, Any], step: Step) -> State:
    """The position in which the learner is to move."""
    rules, setup = parse_options(kind, step.options), dict(step.setup or {})
    layout = filled(rules, step.layout, checked_setup(rules, **setup).round)
    state = State.start(rules, checked_setup(rules, layout=layout, **setup))
    for move in listed(step.before):
        state = _ready_for(presenter, state, move).play(move)
    return _ready_for(presenter, state, listed(step.right)[0])


def _ready_for(presenter: Presenter[Any, Any], state: State, move: str) -> State:
    while (due := on_the_way_to(presenter, state, move)) != move:
        state = state.play(due)
    return state
