"""What a position comes to: its fault, or the asker's decisions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from followsuit.core.cards import SUITS
from followsuit.core.messages import Message
from followsuit.core.view import AnyView

from .analyser import Analyser
from .objections import can_be_dealt
from .position import Position
from .replay import replayed
from .stage import Due, Stage, is_gift
from .telling import after
from .texts import Presumed, Wrong


class Decision(NamedTuple):
    view: AnyView
    made: str | None = None
    """The move entered for it, if the position has gone on since."""
    together: tuple[str, ...] = ()
    """The cards that were given at once with that one. The view is then from before them all."""


class Reading(NamedTuple):
    problem: Message | None = None
    decision: Decision | None = None
    """The asker's latest."""
    stage: Stage | None = None
    """At which that one was due."""
    earlier: tuple[Decision, ...] = ()
    """The asker's other decisions from before the first lead."""
    presumed: tuple[Message, ...] = ()
    """What is taken to have happened, until it is entered."""
    playable: AnyView | None = None
    """What the asker knows, if the round can be played on from here."""


def reading(analyser: Analyser, position: Position) -> Reading:
    whole = _with_a_turned_card(analyser, position)
    told, problem = replayed(analyser, whole)
    if problem or not told:
        return Reading(Wrong.entry(n=len(told), reason=problem) if told else problem)
    stages = _up_to_the_asker(analyser, told)
    presumed = [Presumed.turned(card=whole.turned)] if whole != position else []
    presumed += analyser.assumed(position)
    for stage, move in zip(
        stages[len(told) - 1 :], _entries(stages)[len(told) - 1 :], strict=False
    ):
        presumed.append(analyser.presenter.narration(stage.board, stage.board.on_turn, move))
    playable = _playable(analyser, stages)
    if not (choices := [*_choices(analyser, stages)]):
        return Reading(playable=playable, presumed=tuple(presumed))
    *before, (stage, latest) = choices
    earlier = tuple(
        decision
        for at, decision in before
        if not at.is_card_due or is_gift(stages, len(at.position.entries))
    )
    return Reading(None, latest, stage, earlier, tuple(presumed), playable)


def _entries(stages: Sequence[Stage]) -> tuple[str, ...]:
    return stages[-1].position.entries


def _with_a_turned_card(analyser: Analyser, position: Position) -> Position:
    """The lowest spade that it can be."""
    if position.turned or not (analyser.presumes_turned and analyser.has_turned(position)):
        return position
    cards = position.hand if analyser.holds_turned(position) else position.unnamed
    lowest_first = (card for suit in reversed(SUITS) for card in sorted(cards) if card.suit is suit)
    return position._replace(turned=next(lowest_first, None))


def _up_to_the_asker(analyser: Analyser, told: tuple[Stage, ...]) -> tuple[Stage, ...]:
    """With the bids that are presumed, if they lead to the asker's first turn."""
    if any(stage.is_askers_choice for stage in told):
        return told
    stages = told
    while not (last := stages[-1]).is_askers_choice:
        if last.due is not Due.MOVE or last.is_card_due or not (move := analyser.presumed(last)):
            return told
        stages += (after(analyser, last, move),)
    return stages


def _is_giving(analyser: Analyser, stage: Stage) -> bool:
    may_give = stage.is_askers_choice and stage.is_card_due and not stage.board.plays()
    return may_give and analyser.presenter.scene(stage.view).giving is not None


def _choices(analyser: Analyser, stages: Sequence[Stage]) -> Iterator[tuple[Stage, Decision]]:
    """Now, and each time that the asker had more than one move."""
    made = zip(stages, _entries(stages), strict=False)
    for is_together, run in groupby(made, lambda step: _is_giving(analyser, step[0])):
        steps = [*run]
        together = tuple(move for _, move in steps)
        for stage, move in steps:
            if is_together:
                yield stage, Decision(steps[0][0].view, move, together)
            elif stage.is_askers_choice and stage.moves[1:]:
                yield stage, Decision(stage.view, move)
    if stages[-1].is_askers_choice:
        yield stages[-1], Decision(stages[-1].view)


def _playable(analyser: Analyser, stages: Sequence[Stage]) -> AnyView | None:
    """The table takes cards that are given together all at once, so it starts before the first."""
    *before, last = stages
    while before and _is_giving(analyser, last) and _is_giving(analyser, before[-1]):
        last = before.pop()
    if last.due is not Due.MOVE or not can_be_dealt(last):
        return None
    return replace(last.view, hand=last.holding.hand)  # even if the seat has not looked yet
