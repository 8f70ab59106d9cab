"""The unit on bidding says only what its positions and Expert bear out."""

import re

import pytest

from followsuit import games
from followsuit.core.thinking import finished
from followsuit.players.estimates import CERTAIN
from followsuit.presentation.lessons import Step, staged

GAME = games.load("prophecy")
STEPS = [step for step in games.syllabus("prophecy").units[0].steps if isinstance(step, Step)]


def view_of(step):
    return staged(GAME.rules, GAME.presenter, step).view_on_turn()


def estimates(step):
    return finished(GAME.evaluate(view_of(step)))


def best(step):
    rated = estimates(step)
    return max(rated, key=lambda move: rated[move].value)


def chance(step):
    return estimates(step)[step.right].results[0] / CERTAIN


def with_a_small_trump(step):
    return step._replace(layout=f"2H{step.layout[2:]}", right="bid 1")


def holds(view, suit):
    return any(card.suit == suit for card in view.hand)


CLAIMS = {
    r"[Hh]earts are trump": lambda step, view: view.board.ranking.trump == "H",
    r"no trump": lambda step, view: view.board.ranking.trump is None,
    r"[Ll]ast round": lambda step, view: view.round == view.rules.last_round,
    r"[Yy]ou bid last": lambda step, view: view.board.dealer == view.seat,
    r"You bid first": lambda step, view: view.board.bids_made == 0,
    r"you do not lead": lambda step, view: view.board.bids_made > 0,
    r"everyone has one card": lambda step, view: view.board.size == 1,
    r"a mage, and no fool": lambda step, view: holds(view, "M") and not holds(view, "F"),
    r"The same hand": lambda step, view: view.hand == view_of(STEPS[STEPS.index(step) - 1]).hand,
    r"others have bid (\d) of the (\d) tricks": lambda step, view, bid, of: (
        (view.board.bid_so_far(), view.board.size) == (int(bid), int(of))
    ),
    r"(\d) is barred": lambda step, view, bid: f"bid {bid}" not in view.moves,
    r"about (\d) times in 10": lambda step, view, times: round(10 * chance(step)) == int(times),
    r"very safe": lambda step, view: chance(step) > 0.95,
    r"Without (?:it|the hook) you would bid (\d)": lambda step, view, bid: (
        best(step._replace(options="")) == f"bid {bid}"
    ),
    r"small trump is likelier to win": lambda step, view: (
        chance(with_a_small_trump(step)) > 1 - chance(step)
    ),
}


def english(step):
    return " ".join(text.en for text in (step.says, step.wrong, step.done))


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.layout.partition(" /")[0])
def test_each_answer_is_experts_by_twice_the_noise_and_each_claim_holds(step):
    view, rated = view_of(step), estimates(step)
    rival = max(each.value for move, each in rated.items() if move != step.right)
    assert view.seat == 0
    assert rated[step.right].value - rival >= 2 * GAME.noise
    for pattern, is_true in CLAIMS.items():
        for found in re.finditer(pattern, english(step)):
            assert is_true(step, view, *found.groups()), found[0]
    for text in (step.says, step.wrong, step.done):
        assert {*re.findall(r"\d+", text.en)} <= {*re.findall(r"\d+", text.ko)}


def test_every_claim_is_made_somewhere():
    words = " ".join(map(english, STEPS))
    assert [pattern for pattern in CLAIMS if not re.search(pattern, words)] == []
