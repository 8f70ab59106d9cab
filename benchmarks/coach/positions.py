"""The decisions that the audit asks about. Each comes with the move that was made, if one was."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from followsuit import games
from followsuit.arena.players import baselines_of
from followsuit.core.options import chosen_options, option_pairs
from followsuit.core.shuffle import Pcg32
from followsuit.core.state import State
from followsuit.core.thinking import finished
from followsuit.game import LEVELS
from followsuit.players.dev.openings import varied_round
from followsuit.presentation.lessons import Step, listed, staged
from followsuit.presentation.puzzles import read_puzzle
from followsuit.site.staleness import lines_of

_ONE_SLIP_IN = 3
"""Of the careless seat's moves."""


class Position(NamedTuple):
    state: State
    made: str
    ending: object = None
    """The round's last board, if it was played on from `made`."""
    theme: str = ""
    """The principle that a lesson or a drill sets it to show."""


def played(name: str, first_deal: int, options: str = "") -> Iterator[Position]:
    """Without end, under random house rules, missions, scores and levels, and those `options`."""
    game = games.load(name)
    rehearsal = getattr(games.part(name, "dev", "training"), "rehearsal", None)
    fixed = chosen_options(game.rules, option_pairs(options))
    for deal in count(first_deal):
        state, random = varied_round(game.rules, baselines_of(name), deal), Pcg32(deal, 3)
        state = State.start(replace(state.rules, **fixed), state.setup)
        if rehearsal and deal % 4 == 0:  # it brings about what is rare
            state = rehearsal(state, random)
        levels = [random.choice(LEVELS) for _ in range(state.rules.seats)]
        careless, decisions = random.below(state.rules.seats), []
        while not state.past:
            view = state.view_on_turn()
            is_choice = len(view.moves) > 1 and not view.rules.is_formality(view.board)
            if is_choice and view.seat == careless and not random.below(_ONE_SLIP_IN):
                move = random.choice(view.moves)
            else:
                move = finished(game.choosing(view, levels[view.seat]))
            if is_choice:
                decisions.append((state, move))
            state = state.play(move)
        yield from (Position(*each, state.past[0].ending.board) for each in decisions)


def taught(name: str) -> Iterator[Position]:
    """The course's written steps, the positions on each principle, and the daily puzzles."""
    game, syllabus = games.load(name), games.syllabus(name)
    later = [step for unit in (syllabus.units if syllabus else ()) for step in unit.steps]
    for step in (*games.course(name), *later):
        if isinstance(step, Step):
            yield Position(staged(game.rules, game.presenter, step), listed(step.right)[0])
    for line in lines_of(games.theme_file(name)):
        theme, _, puzzle = line.partition(" ")
        yield Position(*read_puzzle(game.rules, puzzle), theme=theme)
    for line in lines_of(games.puzzle_file(name)):
        yield Position(*read_puzzle(game.rules, line))
