"""python build.py puzzles GAME: mines a year of daily puzzles, from fixed deal numbers.

A daily puzzle is a card to play, late in a round. It must be a puzzle by the app's own test, with
one right answer that Easy misses. A search then has to agree: every card is played out by a club
player on deals that fit the seat's view, 120 of them unless fewer leave no doubt.

A puzzle whose answer is still clear to Expert keeps its day. Delete the file to start afresh.
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import count, islice
from math import sqrt
from statistics import fmean, stdev

import followsuit as fs
from followsuit import games
from followsuit.app.learn.finding import is_of_cards, likely, puzzle_in
from followsuit.core.options import parse_options
from followsuit.core.setup import checked_setup
from followsuit.core.state import State
from followsuit.core.thinking import finished
from followsuit.core.view import AnyView
from followsuit.game import Game
from followsuit.players.dev.training import Mining
from followsuit.players.playouts import outcomes
from followsuit.presentation.puzzles import read_puzzle, write_puzzle

DAYS = 366
_FIRST_DEAL = 700_000_001
_FEWEST_CARDS, _MOST_CARDS = 3, 4
_CHECKS = ((6, -0.5, None), (24, 1.0, 4.0), (48, 1.8, 3.5), (120, 3.0, 3.0))
"""After so many deals: the standard errors by which the answer must lead each rival, and those
that are enough."""


def _mining(game: Game) -> Mining:
    return getattr(games.part(game.rules.name, "dev", "training"), "MINING", Mining())


def is_confirmed(game: Game, view: AnyView, answer: str) -> bool:
    moves = [answer, *(move for move in view.moves if move != answer)]
    results = outcomes(view, moves, game.normal, _mining(game).score)
    rows: list[list[int]] = []
    for deals, needed, enough in _CHECKS:
        rows += islice(results, deals - len(rows))
        leads = [[row[0] - row[rival] for row in rows] for rival in range(1, len(moves))]
        if not all(_stands_out(each, needed) for each in leads):
            return False
        is_plain = enough and all(_stands_out(each, enough) for each in leads)
        if is_plain and min(map(fmean, leads)) >= game.noise:
            return True
    return False


def _stands_out(leads: Sequence[float], errors: float) -> bool:
    return fmean(leads) >= errors * stdev(leads) / sqrt(len(leads))


def clear_answer(game: Game, view: AnyView) -> str | None:
    answer = puzzle_in(game, finished(game.explainer(view)))
    is_clear = answer and len(answer.right) == 1 and game.easy(view) not in answer.right
    return answer.right[0] if answer and is_clear else None


def _puzzle_in(game: Game, state: State) -> str | None:
    """The earlier cards are Normal's, which is quicker and leaves more to put right."""
    while state.turn is not None and not state.past:
        view = state.view(state.turn)
        is_card, has_begun = is_of_cards(view), bool(view.board.tricks)
        is_late = _FEWEST_CARDS <= len(view.hand) <= _MOST_CARDS and has_begun
        is_likely = is_card and is_late and view.moves[1:] and finished(likely(game, view))
        if is_likely and (answer := clear_answer(game, view)):
            line = write_puzzle(state, answer)
            turned = read_puzzle(game.rules, line).state.view(0)
            if clear_answer(game, turned) == answer and is_confirmed(game, turned, answer):
                return line
        is_quick = is_card or has_begun or _mining(game).bids_alike
        is_by_rote = is_quick and view.moves[1:]
        state = state.play(game.normal(view) if is_by_rote else fs.choose(view, "expert"))
    return None


def mined(game: Game, first_deal: int) -> Iterator[str]:
    options, rounds, *_ = _mining(game)
    rules = parse_options(game.rules, options)
    for deal in count(first_deal):
        setup = checked_setup(rules, deal, round=rounds[deal % len(rounds)])
        if line := _puzzle_in(game, State.start(rules, setup)):
            yield line


def renewed(game: Game, lines: Sequence[str]) -> Iterator[str]:
    """A line for each day: the one that it has, if that still stands, or else a new one."""
    last_deal = max((int(line.split()[0]) for line in lines), default=_FIRST_DEAL - 1)
    fresh = mined(game, last_deal + 1)
    for line in lines:
        state, answer = read_puzzle(game.rules, line)
        yield line if clear_answer(game, state.view(0)) == answer else next(fresh)
    yield from islice(fresh, DAYS - len(lines))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python build.py puzzles", description=__doc__)
    parser.add_argument("game", choices=games.GAMES)
    name = parser.parse_args().game
    path = games.puzzle_file(name)
    before = path.read_text(encoding="ascii").splitlines() if path.exists() else []
    after = list(renewed(games.load(name), before))
    path.write_text("".join(f"{line}\n" for line in after), encoding="ascii")
    print(f"{len({*after} - {*before})} of {DAYS} puzzles are new.")


if __name__ == "__main__":
    main()
