"""Where the book runs out, Expert weighs its calls on imagined deals."""

from dataclasses import replace
from random import Random

import pytest

import followsuit as fs
from followsuit.core.cards import deck_from, parse_cards
from followsuit.core.thinking import finished
from followsuit.games.bridge.auction import is_closed
from followsuit.games.bridge.bidding.hands import Hand
from followsuit.games.bridge.bidding.system import choices, situation_after, situation_on
from followsuit.games.bridge.dev.sketches import sketch
from followsuit.games.bridge.judgement.weighing import IMP, candidates, weighed
from followsuit.games.bridge.rules import CONVENTIONS
from followsuit.games.bridge.scoring import Lines
from tests.games.test_bridge_bidding import calls, cards, position
from tests.support import choice

SOLID = ("AKQJT.AKQ.432.32", "5432.543.765.654", "987.JT9.AKQ.AKQJ", "6.8762.JT98.T987")
PART_SCORE = ("AKQ32.K32.432.32", "JT.QJT.KQT9.KJT9", "9876.A54.A65.654", "54.9876.J87.AQ87")


def tricks(holdings):
    return sketch([parse_cards(cards(each)) for each in holdings]).tricks


def weighed_calls(holding, auction):
    view = position(holding, auction).view(0)
    return candidates(situation_on(view.board), Hand(view.hand))


def gain(view, call):
    """On a pass, in IMPs."""
    return finished(weighed(view, calls(f"P {call}")))[calls(call)[0]].gain / IMP


def test_the_kernel_reads_the_book_as_python_does():
    """On every convention card, and after calls that the book would not make."""
    for seed in range(150):
        random = Random(seed)
        deck = random.sample(deck_from(2), 52)
        hands = [tuple(deck[seat::4]) for seat in range(4)]
        card = tuple(name for name in (*CONVENTIONS, "natural") if random.random() < 0.3)
        auction = given = ()
        while not is_closed(auction):
            at = situation_after(auction, card)
            if seed % 2 and len(auction) < 8 and random.random() < 0.2:
                auction = given = (*auction, random.choice(at.legal[:12]))
            else:
                auction = (*auction, next(choices(at, Hand(hands[len(auction) % 4]))).call)
        assert sketch(hands, given, card).calls == auction


def test_the_estimate_knows_a_slam_from_a_part_score():
    assert tricks(SOLID)["S"][0] > 12 > 2 > tricks(SOLID)["NT"][1]
    assert 7 < tricks(PART_SCORE)["S"][0] < 9


def test_vulnerability_and_a_part_score_change_what_a_game_is_worth():
    view = position("AKQJ63.AK2.43.K5", "1S P 2S P").view(0)
    vulnerable = replace(view, board=replace(view.board, vulnerable=(0,)))
    with_a_leg = replace(view, board=replace(view.board, lines=Lines(below=(60, 0))))
    assert gain(vulnerable, "4S") > gain(view, "4S") + 2 > 5
    assert gain(with_a_leg, "4S") <= 0


def test_imagined_hands_fit_even_what_no_picture_holds():
    """Only partner's count of aces differs."""
    slams = (
        finished(
            weighed(position("KQJ863.KQ2.KQ3.K", f"1S P 3S P 4NT P {n} P").view(0), ["bid 6S"])
        )
        for n in ("5H", "5S")
    )
    two, three = (each["bid 6S"].made for each in slams)
    assert two < 3000 < 7000 < three


@pytest.mark.parametrize(
    ("holding", "auction"),
    [
        ("AK863.K72.Q94.J5", ""),
        ("KJ863.972.94.853", "1NT P"),
        ("AK863.A72.Q94.J5", "1S P 3S P 4S P 4NT P"),
        ("9643.976532.76.T", "1C 1D 1S P 3S P 4C P 4NT P 5H P 6S P P"),
    ],
)
def test_an_opening_an_answer_and_a_worthless_hand_leave_nothing_to_judge(holding, auction):
    assert len(weighed_calls(holding, auction)) == 1


def test_expert_sees_the_tricks_that_points_miss():
    state = position("2.74.654.AKQJ872", "1D P 1NT P 2C P 3C P 3S P")
    assert choice(state, "normal") == "bid 5C"
    assert choice(state, "expert") in ("bid 4NT", "bid 6C")
    values = fs.advise(state.view_on_turn()).values
    assert min(values["bid 5C"], values["bid 6C"]) > values["bid 3NT"]


def test_review_says_that_a_slam_was_missed():
    view = position("KQJ863.KQ2.KQ3.K", "1S P 3S P 4NT P 5S P").view(0)
    advice = fs.advise(view)
    assert advice.move[4] == "6"
    assert advice.values[advice.move] > advice.values["pass"]
    assert "risks missing the slam" in str(fs.explain(view, "pass").reasons[-1])
