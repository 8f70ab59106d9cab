"""Puzzles by principle: fresh ones, and the few of each that ship with a game."""

from collections.abc import Collection
from functools import cache
from itertools import islice

from followsuit import games
from followsuit.coach.principles import Principle, principles_in
from followsuit.coach.texts import Taking
from followsuit.core.state import State
from followsuit.core.thinking import Thinking
from followsuit.game import Game
from followsuit.presentation.lessons import Syllabus
from followsuit.presentation.puzzles import read_puzzle

from .finding import GRADES, Found, confirmed, grade_of, is_of_cards, likely, positions

_PATIENCE = 150
"""Positions passed over before the search settles for less."""
_MOST_MOVES = 20_000
_ONE_BID_IN = 3


def principles_of(game: Game) -> dict[str, Principle]:
    return {each.key: each for each in (*principles_in(Taking), *game.coach.principles)}


@cache
def shipped(name: str) -> dict[str, list[str]]:
    """Puzzle lines, by theme."""
    path = games.theme_file(name)
    lines: dict[str, list[str]] = {}
    for line in path.read_text(encoding="ascii").splitlines() if path.exists() else ():
        theme, _, puzzle = line.partition(" ")
        lines.setdefault(theme, []).append(puzzle)
    return lines


def example(game: Game, theme: str, place: int = 0) -> Thinking[Found | None]:
    lines = shipped(game.rules.name).get(theme, [])
    for step in range(len(lines)):
        state, _ = read_puzzle(game.rules, lines[(place + step) % len(lines)])
        if found := (yield from confirmed(game, state, theme)):
            return found
    return None


def number_at(grade: int, random: int) -> int:
    """A puzzle's number carries its grade, so that a link gives everyone the same one."""
    return random * len(GRADES) + grade


def fresh(
    game: Game, syllabus: Syllabus, number: int, themes: Collection[str] = ()
) -> Thinking[Found | None]:
    """Of the number's grade and on one of the themes, as far as can soon be found."""
    random, place = divmod(number - 1, len(GRADES))
    only = next(iter(themes)) if len(themes) == 1 else None
    wants_card = _is_about_cards(game, only) if only else random % _ONE_BID_IN > 0
    near: tuple[State, str] | None = None
    tried = 0
    for state in islice(positions(game, syllabus, number), _MOST_MOVES):
        yield
        if state is None:
            continue
        if (tried := tried + 1) == _PATIENCE:
            found = (yield from confirmed(game, *near)) if near else None
            if found := found or ((yield from example(game, only, random)) if only else None):
                return found
        is_fussy = tried < _PATIENCE
        if is_fussy and not _is_wanted(state, wants_card, is_spread=not only):
            continue
        guess = yield from likely(game, state.view_on_turn())
        if guess is None or (themes and guess.principle.key not in themes):
            continue
        if is_fussy and grade_of(game, guess) != GRADES[place]:
            near = near or (state, guess.principle.key)
        elif found := (yield from confirmed(game, state, guess.principle.key)):
            return found
    return None


def _is_about_cards(game: Game, theme: str) -> bool:
    state, _ = read_puzzle(game.rules, shipped(game.rules.name)[theme][0])
    return is_of_cards(state.view_on_turn())


def _is_wanted(state: State, wants_card: bool, is_spread: bool) -> bool:
    """Spread over the round, or most would be opening leads."""
    view = state.view_on_turn()
    if not (is_of_cards(view) and wants_card):
        return is_of_cards(view) == wants_card
    played = len(view.board.tricks)
    return not is_spread or played >= state.setup.deal // 4 % (played + len(view.hand) - 1)
