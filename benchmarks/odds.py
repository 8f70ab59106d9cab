"""python build.py odds GAME: whether the chances that the coach states come true.

Every seat takes its hint, in single rounds from any score. Every other deal has house rules.
"""

import argparse

from tqdm import trange

from followsuit import games
from followsuit.arena.audit import Audit, slice_line, slices
from followsuit.arena.players import baselines_of
from followsuit.core.thinking import finished
from followsuit.game import Game
from followsuit.players.dev.openings import varied_round


def audited(game: Game, deal: int) -> Audit:
    state, audit = varied_round(game.rules, baselines_of(game.rules.name), deal), Audit()
    while not state.past:
        view = state.view_on_turn()
        if len(view.moves) == 1 or state.rules.is_formality(view.board):
            move = finished(game.choosing(view, "expert"))
        else:
            explainer = finished(game.explainer(view))
            move = explainer.best
            audit.note_coaching(game, explainer, move)
        state = state.play(move)
    audit.end_round(state.past[0].ending.board)
    return audit


def main() -> None:
    parser = argparse.ArgumentParser(prog="python build.py odds", description=__doc__)
    parser.add_argument("game", choices=games.GAMES)
    parser.add_argument("--deals", type=int, default=600)
    parser.add_argument("--first-deal", type=int, default=1_000_001)
    parser.add_argument("--worst", type=int, default=3, help="how many slices are listed")
    asked = parser.parse_args()
    game, first = games.load(asked.game), asked.first_deal
    deals = trange(first, first + asked.deals, unit="round", leave=False, disable=None)
    audits = [audited(game, deal) for deal in deals]
    rows, stated = slices(audits), sum(len(audit.forecasts) for audit in audits)
    print(f"{asked.game}: {stated:,} stated chances; the worst of {len(rows)} slices")
    print(*map(slice_line, rows[: asked.worst]), sep="\n")


if __name__ == "__main__":
    main()
