"""The solver on bitmasks against plain search through the rules."""

import followsuit as fs
from followsuit.core.cards import CARDS
from followsuit.games.euchre.board import Phase
from followsuit.games.euchre.players import endings
from followsuit.players.solver import Bits, Solver
from tests.referees import referee
from tests.support import played_on, random_options


def best_outcome(state):
    board = state.past[0].ending.board if state.past else state.current.board
    if (outcome := board.outcome()) is not None:
        return {"EUCHRED": 0 if board.is_super_euchre else 1, "MADE": 3, "MARCH": 5}[outcome.name]
    best = max if board.is_maker_side(state.turn) else min
    return best(best_outcome(state.play(move)) for move in state.legal_moves())


def test_it_agrees_with_the_rules_on_every_card():
    compared = 0
    for seed in range(1, 51):
        start = fs.new_game("euchre", deal=seed, options=random_options("euchre", seed))
        *states, _ = played_on(start, "normal" if seed % 3 else None, rounds=1, seed=seed)
        for state in states:
            view = state.view(state.turn)
            if view.board.phase is Phase.PLAYING and len(view.hand) <= (4 if seed < 3 else 3):
                hands = [holding.hand for holding in state.current.holdings]
                solved = endings.after_each(view, hands, [CARDS[move] for move in view.moves])
                assert solved == [best_outcome(state.play(m)) for m in view.moves]
                compared += 1
    assert compared > 350


def test_it_agrees_with_endplay_on_six_card_endings():
    referee("endplay")
    from endplay.dds import solve_board
    from endplay.types import Deal

    from benchmarks.bridge.boards import bid_out
    from followsuit.games.bridge.dev.double_dummy import DENOMS, PLAYERS

    for number in range(1, 21):
        state = [*played_on(bid_out(number, "normal"), seed=number)][-25:][0]
        board, hands = state.current.board, [each.hand for each in state.current.holdings]
        if state.over:
            continue
        deal = Deal(first=PLAYERS[board.turn], trump=DENOMS[board.contract.strain])
        for player, hand in zip(PLAYERS, hands, strict=True):
            deal[player].extend(str(card)[::-1] for card in hand)
        tricks = max(tricks for _, tricks in solve_board(deal))
        bits = Bits(board.ranking, state.rules.deck())
        solver = Solver(bits, [bits.mask(hand) for hand in hands], range(4), board.turn)
        assert solver.takes(tricks, board.turn)
        assert not solver.takes(tricks + 1, board.turn)
