from itertools import product

import pytest

import followsuit as fs
from followsuit.core.thinking import finished as thought
from followsuit.games.bridge.auction import STRAINS, Contract
from followsuit.games.bridge.game import GAME
from followsuit.games.bridge.scoring import duplicate_score
from tests.referees import referee
from tests.support import after, choice, finished, refusal, table

PASSES = "pass, pass, pass"
SUITED = " / ".join(" ".join(rank + suit for rank in "23456789TJQKA") for suit in "SHDC")


def bridge(layout, moves="", dealer=0, **options):
    return table("bridge", layout, moves, dealer=dealer, options=options)


@pytest.mark.parametrize(
    ("contract", "tricks", "is_vulnerable", "points"),
    [
        ((3, "NT", 1), 9, False, 400),
        ((4, "S", 1), 11, True, 650),
        ((4, "H", 2), 6, False, -800),
        ((7, "NT", 4), 13, True, 2980),
    ],
)
def test_the_worked_examples(contract, tricks, is_vulnerable, points):
    assert duplicate_score(Contract(*contract, 0), tricks, is_vulnerable) == points


def test_every_score_agrees_with_endplay():
    referee("endplay")
    from endplay.types import Contract as TheirContract
    from endplay.types import Penalty, Player, Vul

    from followsuit.games.bridge.dev.double_dummy import DENOMS

    for level, strain, doubling, tricks, vul in product(
        range(1, 8), STRAINS, (1, 2, 4), range(14), (Vul.none, Vul.both)
    ):
        theirs = TheirContract(
            level=level,
            denom=DENOMS[strain],
            declarer=Player.south,
            penalty=Penalty(doubling),
            result=tricks - 6 - level,
        )
        assert duplicate_score(
            Contract(level, strain, doubling, 0), tricks, vul is Vul.both
        ) == theirs.score(vul)


def test_declarer_named_the_strain_first_and_plays_dummy():
    state = bridge(SUITED, f"bid 1S, pass, bid 4S, {PASSES}")
    assert (state.turn, state.view(1).board.dummy) == (1, ())
    state = state.play("2H")
    assert (state.turn, len(state.view(3).board.dummy)) == (0, 13)
    assert "must come from dummy" in refusal(state, "2S")
    assert state.play("2D").turn == 3


def test_calls_that_are_not_allowed_say_why():
    state = bridge("?", "bid 1S, pass")
    assert "must be higher" in refusal(state, "bid 1H")
    assert "other side's bid" in refusal(state, "double")
    assert "other side's double" in refusal(state, "redouble")
    assert after(state, "pass, double, redouble").legal_moves()[:2] == ("pass", "bid 1NT")


def test_chicago_rotates_vulnerability_and_counts_a_board_passed_out():
    state = after(fs.new_game("bridge"), f"pass, {PASSES}, " * 4)
    assert [each.ending.board.vulnerable for each in state.past] == [(), (0,), (1,), (0, 1)]
    assert (state.over, state.winners) == (True, ())


def test_a_rubber_has_lines_honours_and_a_bonus():
    state = finished(bridge(SUITED, f"bid 2S, {PASSES}", scoring="rubber"), rounds=1)
    assert state.scores[0] == 60 + 150 + 150
    assert (state.current.board.lines.below, state.current.board.vulnerable) == ((60, 0), ())
    end = finished(fs.new_game("bridge", deal=4, options={"scoring": "rubber"}))
    board = end.current.board
    assert max(board.lines_after().games) == 2
    assert [*end.rules.items(board)][-1].points == (500 if min(board.lines.games) else 700)


def test_one_board_and_play_to_a_target():
    state = finished(bridge(SUITED, f"bid 7S, {PASSES}", scoring="duplicate", vulnerable="ns"))
    assert (state.scores, state.round) == ((2210, 0, 2210, 0), 1)
    end = finished(fs.new_game("bridge", deal=2, options={"target": 1500}))
    assert max(end.past[-2].scores) < 1500 <= max(end.scores)


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_leads_are_standard(level):
    calls = f"bid 1NT, pass, bid 3NT, {PASSES}"
    assert choice(bridge("KS QS JS 7S 3S 9H 7H 8D 4D 2D 9C 5C 3C", calls, dealer=3), level) == "KS"
    state = bridge("KS JS 8S 6S 3S AH 7H 8D 4D 2D 9C 5C 3C", calls, dealer=3)
    estimates = thought(GAME.evaluate(state.view(0)))
    assert max(("KS", "JS", "8S", "6S", "3S"), key=lambda card: estimates[card].appeal) == "6S"


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_defender_plays_third_hand_high_and_returns_partners_suit(level):
    layout = "KS 8S 3S 9H 7H 2H 8D 4D 2D 9C 5C 3C 2C / 7S / AS JS 9S 6S 2S / 5S 4S"
    state = bridge(layout, f"bid 1NT, pass, bid 3NT, {PASSES}, 6S, 4S", dealer=1)
    assert choice(state, level) == "KS"
    assert fs.explain(state.view(0), "KS").principle in ("third-hand-high", "high-enough")
    assert choice(after(state, "KS, 7S"), level) in ("8S", "3S")


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_declarer_draws_trumps(level):
    layout = (
        "AS KS QS 8S 4S AH 7H KD QD JD 2D 5C 3C / KH / JS 6S 3S 5H 4H 2H AD 4D 3D 9C 7C 4C 2C / 3H"
    )
    state = bridge(layout, f"bid 1S, pass, bid 2S, pass, bid 4S, {PASSES}, KH, 2H, 3H, AH")
    assert choice(state, level)[1] == "S"
