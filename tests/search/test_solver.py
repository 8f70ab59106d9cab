"""The solver on bitmasks against plain search through the rules."""

import followsuit as fs
from followsuit.core.cards import CARDS
from followsuit.games.euchre import endings
from followsuit.games.euchre.board import Phase
from tests.support import played_on, random_options


def best_outcome(state):
    board = state.past[0].ending.board if state.past else state.current.board
    if (outcome := board.outcome()) is not None:
        return outcome.value
    best = max if board.is_maker_side(state.turn) else min
    return best(best_outcome(state.play(move)) for move in state.legal_moves())


def test_it_agrees_with_the_rules_on_every_card():
    compared = 0
    for seed in range(1, 61):
        start = fs.new_game("euchre", deal=seed, options=random_options("euchre", seed))
        *states, _ = played_on(start, "normal" if seed % 3 else None, rounds=1, seed=seed)
        for state in states:
            view = state.view(state.turn)
            if view.board.phase is Phase.PLAYING and len(view.hand) <= (4 if seed < 6 else 3):
                hands = [holding.hand for holding in state.current.holdings]
                solved = endings.after_each(view, hands, [CARDS[move] for move in view.moves])
                assert [each.value for each in solved] == [
                    best_outcome(state.play(m)) for m in view.moves
                ]
                compared += 1
    assert compared > 400
