"""Finds puzzles: positions with a real choice, something at stake and an idea that settles it."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from followsuit.coach.choice import Choice
from followsuit.coach.explaining import Explainer
from followsuit.coach.principles import Principle, principles_in
from followsuit.coach.texts import Basic
from followsuit.core.cards import CARDS
from followsuit.core.options import parse_options
from followsuit.core.setup import LAST_DEAL, checked_setup
from followsuit.core.shuffle import Pcg32
from followsuit.core.state import State
from followsuit.core.thinking import Thinking
from followsuit.core.view import AnyView
from followsuit.game import Game
from followsuit.presentation.lessons import Syllabus

LEARNER = 0
"""The seat that lessons and mined puzzles are written for."""
GRADES = (1, 2, 3)
"""A beginner gets it right; a club player does; neither does."""

_NO_IDEA = principles_in(Basic)
_DEALS_APART = 997
"""So that the searches from neighbouring numbers do not meet."""


class Answer(NamedTuple):
    explainer: Explainer
    right: tuple[str, ...]
    """Expert's move, then any that review would not call a mistake."""
    principle: Principle


class Found(NamedTuple):
    state: State
    answer: Answer


def answer_to(game: Game, explainer: Explainer) -> Answer:
    best, estimates = explainer.best, explainer.estimates
    fine = [m for m in estimates if estimates[best].value - estimates[m].value < game.noise]
    return Answer(explainer, tuple(dict.fromkeys((best, *fine))), explainer.of(best).principle)


def puzzle_in(game: Game, explainer: Explainer) -> Answer | None:
    """The move that the coach warns against must be a mistake, and no guess may be a fair bet."""
    view, estimates, best = explainer.view, explainer.estimates, explainer.best
    losses = [estimates[best].value - each.value for each in estimates.values()]
    choices = {each for each in losses if each < game.noise}
    if max(losses) < game.noise or len(choices) > sum(each >= game.noise for each in losses):
        return None
    answer, rival = answer_to(game, explainer), explainer.of(best).rival
    if rival is None or rival in answer.right or answer.principle in _NO_IDEA:
        return None
    choice = Choice(view, explainer.known, estimates, best, rival)
    return answer if game.coach.is_tempting(choice) and game.coach.is_weighty(choice) else None


def grade_of(game: Game, answer: Answer) -> int:
    view = answer.explainer.view
    if game.normal(view) not in answer.right:
        return 3
    return 1 if game.easy(view) in answer.right else 2


def is_of_cards(view: AnyView) -> bool:
    """Whether a card is to be played. Some of the moves may say more than the card's name."""
    return any(move in CARDS for move in view.moves)


def is_a_bid(view: AnyView) -> bool:
    return any(move.startswith("bid ") for move in view.moves)


def is_one_move(game: Game, view: AnyView) -> bool:
    """Whether the seat has a choice that one tap makes."""
    is_formality = any(game.presenter.is_silent(view.board, move) for move in view.moves)
    return len(view.moves) > 1 and not (is_formality or game.presenter.scene(view).giving)


def dealt(game: Game, syllabus: Syllabus, deal: int) -> State:
    rules, rounds = parse_options(game.rules, syllabus.options), syllabus.rounds
    return State.start(rules, checked_setup(rules, deal, round=rounds[deal % len(rounds)]))


def positions(game: Game, syllabus: Syllabus, number: int) -> Iterator[State | None]:
    """The person's decisions as club players meet them, without end. None is a pause."""
    for deal in count(number * _DEALS_APART):
        state = dealt(game, syllabus, 1 + deal % LAST_DEAL)
        while not state.past:
            view = state.view_on_turn()
            yield state if view.seat == LEARNER and is_one_move(game, view) else None
            state = state.play(game.normal(view) if view.moves[1:] else view.moves[0])


def turns_to_bid(game: Game, syllabus: Syllabus, number: int) -> Iterator[State | None]:
    """The person's first in each deal, from any place at the table. None is a pause."""
    for deal in count(number * _DEALS_APART):
        start = dealt(game, syllabus, 1 + deal % LAST_DEAL)
        dealer = Pcg32(deal).below(start.rules.seats)
        state = State.start(start.rules, start.setup._replace(dealer=dealer))
        while not (state.past or is_of_cards(view := state.view_on_turn())):
            if view.seat == LEARNER and is_a_bid(view):
                yield state
                break
            yield None
            state = state.play(game.normal(view))


def likely(game: Game, view: AnyView) -> Thinking[Answer | None]:
    """Quickly, where that is possible: most cards are passed over without a search."""
    return puzzle_in(game, (yield from game.explainer(view, at_a_glance=is_of_cards(view))))


def confirmed(game: Game, state: State, theme: str | None = None) -> Thinking[Found | None]:
    answer = puzzle_in(game, (yield from game.explainer(state.view_on_turn())))
    return Found(state, answer) if answer and theme in (None, answer.principle.key) else None
