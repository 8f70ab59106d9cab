"""python build.py puzzles GAME: mines a year of daily puzzles, from fixed deal numbers.

A puzzle is a card to play, late in a round. Expert's card must stand clearly
above every other, and be the choice of neither Easy nor Normal. A search then has to agree: every
card is played out by Normal on deals that fit the seat's view, 120 of them.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import count, islice
from math import sqrt
from statistics import fmean, stdev

import followsuit as fs
from followsuit import games
from followsuit.core.cards import CARDS
from followsuit.core.course import read_puzzle, write_puzzle
from followsuit.core.game import POINT, Game, best_move, finished
from followsuit.core.options import parse_options
from followsuit.core.round import Board
from followsuit.core.setup import checked_setup
from followsuit.core.state import AnyView, State
from followsuit.search.playouts import Score, outcomes, points_lead

DAYS = 366
_FIRST_DEAL = 700_000_001
_FEWEST_CARDS, _MOST_CARDS = 3, 4
_CHECKS = ((6, -0.5), (24, 1.0), (120, 3.0))
"""After so many deals, the answer must lead each rival by so many standard errors."""
_STARTS = {"expedition": ("tasks=6", (1,)), "prophecy": ("", (4, 5, 6)), "hearts": ("", (4,))}
"""Options and rounds that last long enough, and have no passing that depends on the seats."""


def _tricks(view: AnyView, board: Board) -> float:
    return board.side_tricks(view.seat)


_BID_ALIKE = ("bridge",)
"""Games in which Normal bids as Expert does."""
_SCORES: dict[str, Score] = {"bridge": _tricks}


def is_confirmed(game: Game, view: AnyView, answer: str) -> bool:
    moves = [answer, *(move for move in view.moves if move != answer)]
    results = outcomes(view, moves, game.normal, _SCORES.get(game.rules.name, points_lead))
    rows: list[list[float]] = []
    for deals, errors in _CHECKS:
        rows += islice(results, deals - len(rows))
        leads = [[row[0] - row[rival] for row in rows] for rival in range(1, len(moves))]
        if not all(_stands_out(each, errors) for each in leads):
            return False
    return min(map(fmean, leads)) * POINT >= game.noise


def _stands_out(leads: Sequence[float], errors: float) -> bool:
    return fmean(leads) >= errors * stdev(leads) / sqrt(len(leads))


def clear_answer(game: Game, view: AnyView) -> str | None:
    estimates = finished(game.weigh(view))
    answer = best_move(estimates)
    best, second = sorted((each.value for each in estimates.values()), reverse=True)[:2]
    is_clear = best - second >= game.noise
    return answer if is_clear and answer not in (game.easy(view), game.normal(view)) else None


def _puzzle_in(game: Game, state: State) -> str | None:
    """The earlier cards are Normal's, which is quicker and leaves more to put right."""
    while state.turn is not None and not state.past:
        view = state.view(state.turn)
        is_card, has_begun = view.moves[0] in CARDS, bool(view.board.tricks)
        is_late = _FEWEST_CARDS <= len(view.hand) <= _MOST_CARDS and has_begun
        if is_card and is_late and view.moves[1:] and (answer := clear_answer(game, view)):
            line = write_puzzle(state, answer)
            turned = read_puzzle(game.rules, line).state.view(0)
            if clear_answer(game, turned) == answer and is_confirmed(game, turned, answer):
                return line
        is_quick = is_card or has_begun or game.rules.name in _BID_ALIKE
        state = state.play(fs.choose(view, "normal" if is_quick else "expert"))
    return None


def mined(name: str) -> Iterator[str]:
    game, (options, rounds) = games.load(name), _STARTS.get(name, ("", (1, 2, 3, 4)))
    rules = parse_options(game.rules, options)
    for deal in count(_FIRST_DEAL):
        setup = checked_setup(rules, deal, round=rounds[deal % len(rounds)])
        if line := _puzzle_in(game, State.start(rules, setup)):
            yield line


def main() -> None:
    parser = argparse.ArgumentParser(prog="python build.py puzzles", description=__doc__)
    parser.add_argument("game", choices=games.GAMES)
    name = parser.parse_args().game
    with games.puzzle_file(name).open("w", encoding="ascii") as file:
        for line in islice(mined(name), DAYS):
            print(line, file=file, flush=True)


if __name__ == "__main__":
    main()
