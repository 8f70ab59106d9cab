"""Fresh hands to bid, graded by the coach, and the bad bids that come back."""

import json
from datetime import timedelta

import pytest

import followsuit as fs
from followsuit import games
from followsuit.app.learn.bidding import BiddingDrills
from followsuit.app.learn.finding import is_a_bid
from followsuit.app.storage.drills import DRILLS_KEPT, Drill, Drills
from tests.app.fakes import FakeStorage, Tab
from tests.support import FIXTURES


def drilling(storage=None, game="prophecy"):
    return Tab("?learn=bidding", storage, game)


def right(tab):
    return tab.tap(tab.app.mode.loop.exercise.right[0])


def wrong(tab):
    fine = tab.app.mode.loop.exercise.right
    return tab.tap(next(move for move in tab.state.legal_moves() if move not in fine))


def tally(tab):
    return str(BiddingDrills(tab.app).tally())


@pytest.mark.parametrize(("bid", "grades"), [(right, {"best"}), (wrong, {"mistake", "blunder"})])
def test_the_first_answer_is_graded_with_the_coachs_reason(bid, grades):
    tab = drilling()
    view = tab.state.view(0)
    move = bid(tab).state.moves[-1]
    (grade,) = tab.nodes("grade")
    assert grade.attributes["class"].split()[-1] in grades
    assert tab.app.mode.loop.praise == fs.explain(view, move).reasons
    assert "Next hand" in tab.text()


def test_hands_are_fresh_come_from_every_place_and_grow_with_the_bidder():
    tab, views = drilling(), []
    for _ in range(16):
        views.append(tab.state.view(0))
        right(tab).press("continue")
    sizes = [len(view.hand) for view in views]
    assert len({view.hand for view in views}) == 16
    assert {view.board.dealer for view in views} == {0, 1, 2, 3}
    assert max(sizes[:4]) < min(sizes[4:8]) <= max(sizes[4:8]) < min(sizes[8:])
    assert "16 of 16 right · Advanced" in tab.press("learn").text()
    assert tab.puzzles.learning.solved == 0


def test_a_hand_survives_a_reload_and_counts_once():
    tab = drilling()
    again = tab.reloaded()
    assert again.state == tab.state
    wrong(tab)
    assert tally(right(again)) == "So far, 0 of 1 right."
    assert "tried this one before" in tab.reloaded().text()


def test_a_hand_whose_answer_was_shown_is_not_right():
    assert tally(right(drilling().press("hint"))) == "So far, 0 of 1 right."


def test_a_missed_hand_comes_back_the_next_day_ahead_of_fresh_ones():
    tab = drilling()
    missed = tab.state
    assert "This hand will come back tomorrow." in wrong(tab).text()
    assert tab.press("continue").state != missed
    tab.host.day += timedelta(1)
    assert right(tab).press("continue").state == missed
    assert "You went wrong here before." in tab.text()
    assert right(tab).press("continue").state != missed
    assert [drill.rights for drill in tab.puzzles.drills] == [1]
    assert tally(tab) == "So far, 1 of 2 right."


def test_a_missed_hand_displaces_no_mistake_from_a_game():
    tab = drilling()
    full = Drills().with_new(Drill(f"game {n}", "duck", "2026-12-27") for n in range(DRILLS_KEPT))
    tab.app.store.write(tab.app.profile.drills, full)
    assert "come back" not in wrong(tab).text()
    assert tab.puzzles.drills == full.waiting


def test_a_games_bad_bids_come_back_even_where_its_cards_cost_more(monkeypatch):
    monkeypatch.setattr(type(games.load("prophecy").rules()), "last_round", 6)
    tab = Tab("?deal=7&pace=instant", game="prophecy")
    while not tab.state.over:
        if tab.table.between_rounds:
            tab.press("continue")
        else:
            values = fs.advise(view := tab.state.view(0)).values
            ranked = sorted(values, key=values.get)
            tab.tap(ranked[-2] if is_a_bid(view) else ranked[0])
    drills = [fs.loads(drill.record) for drill in tab.idle().puzzles.drills]
    bids = [state for state in drills if is_a_bid(state.view(0))]
    assert len(drills) > len(bids) >= 3
    for state in bids:
        assert tab.press("lesson", "bidding").state == state
        right(tab)
    assert "You went wrong" not in tab.press("continue").text()


def test_stored_progress_opens_and_unites_with_another_tabs():
    storage = FakeStorage(
        json.loads((FIXTURES / "v2" / "bidding.json").read_text(encoding="utf-8"))
    )
    first, second = drilling(storage), drilling(storage)
    assert "So far, 5 of 6 right." in first.text()
    right(first)
    wrong(second.press("lesson", "bidding"))
    assert tally(first) == "So far, 6 of 8 right."
    assert first.app.profile.bidding in first.app.profile.items()


@pytest.mark.parametrize("game", ["spades", "bridge", "mighty"])
def test_another_game_gets_them_with_one_line(game, monkeypatch):
    syllabus = games.syllabus(game)._replace(bidding=((1, 2, 3, 4),))
    monkeypatch.setattr(games, "syllabus", lambda _: syllabus)
    tab = drilling(game=game)
    assert is_a_bid(tab.state.view(0))
    assert "Beginner" not in tab.text()
    assert tally(right(tab)) == "So far, 1 of 1 right."


def test_a_game_without_them_says_so():
    tab = drilling(game="hearts")
    assert "This game has no bidding drills." in tab.text()
    assert "Bidding drills" not in tab.press("learn").text()
