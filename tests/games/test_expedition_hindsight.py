"""What is said of a lost mission."""

import re

import pytest

import followsuit as fs
from followsuit.core.thinking import finished as run
from followsuit.games.expedition.board import Phase
from followsuit.games.expedition.extras import hindsight
from followsuit.games.expedition.extras.texts import Afterword
from followsuit.games.expedition.missions import LOG
from followsuit.games.expedition.open_hands import judging
from tests.app.fakes import Tab
from tests.games.test_expedition import onwards
from tests.support import finished, played_on, table


def can_win(state):
    """By the rule book, trying every card."""
    if state.over:
        return bool(state.winners)
    moves = state.legal_moves()[: 1 if state.current.board.phase is Phase.SIGNALLING else None]
    return any(can_win(state.play(move)) for move in moves)


def said_of(state):
    tab = Tab(game="expedition")
    tab.app.current.start(state)
    for extra in tab.app.extras:
        if work := type(extra).preparing(extra):
            run(work)
    return tab.settle()


def test_the_search_agrees_with_the_rule_book_in_the_endings_of_every_kind_of_mission():
    verdicts = []
    kinds = {each.goal or each[1:4]: n for n, each in reversed([*enumerate(LOG, 1)])}
    for mission in kinds.values():
        for deal in range(6):
            options = {"mission": mission, "players": 3 + deal % 3}
            states = played_on(fs.new_game("expedition", deal=deal + 1, options=options), "easy")
            for state in reversed([*states][:-1]):
                board = state.current.board
                if board.tricks_left <= 3 - (board.seats == 5) and board.phase is Phase.PLAYING:
                    verdicts.append(run(judging(state, 10**6)).is_winnable)
                    assert verdicts[-1] == can_win(state)
    assert min(map(verdicts.count, (True, False))) > 20


@pytest.mark.full_effort
def test_one_who_follows_every_hint_is_not_blamed():
    tab = Tab("?mission=1&deal=311&partner=normal", game="expedition")
    while not tab.state.over:
        tab.tap(tab.press("hint").table.note.moves[0])
    text = said_of(tab.state).text()
    assert "its trick fell to you" in text
    assert "Turning point: trick 8 (North)" in text


@pytest.mark.parametrize(("deal", "is_fault"), [(310, True), (325, False)])
def test_a_turning_point_is_called_a_mistake_only_if_review_calls_it_one(deal, is_fault):
    tab = said_of(finished(fs.new_game("expedition", deal=deal), "easy"))
    assert (Afterword.mistaken if is_fault else Afterword.sound).en in tab.text()
    way = tab.nodes("turning-point")[0].attributes
    review = tab.press(way["data-action"], way["value"]).review
    assert review.grade.is_fault == is_fault
    assert not can_win(review.states[review.step + 1])


def test_a_deal_that_cannot_be_won_has_no_turning_point():
    """South must take no trick, and holds three stars, of which East can beat only one."""
    layout = "1X 2X 3X 1C 2C 3C 4C 5C 6C 7C / 1D 2D 3D 4D 5D 6D 7D 8D 9D 8C / ? / 4X 9C"
    start = table("expedition", layout, options={"mission": 7})
    text = said_of(finished(onwards(start, "pass"), "easy")).text()
    assert (Afterword.hopeless.en in text, "Turning point" in text) == (True, False)


def test_where_the_search_runs_out_it_claims_no_more_than_it_proved(monkeypatch):
    lost = finished(fs.new_game("expedition", deal=325), "easy")
    turned_in = len(run(hindsight.looking_back(lost)).winnable.current.board.tricks) + 1
    monkeypatch.setattr(hindsight, "_ALL_WORK", 10)
    text = said_of(lost).text()
    first, last = re.search(r"Turning point: in tricks (\d+) to (\d+)", text).groups()
    assert int(first) <= turned_in <= int(last)
    assert Afterword.winnable.en in text
    monkeypatch.setattr(hindsight, "_A_SECOND_LOOK", 1)
    hardest = fs.new_game("expedition", deal=5, options={"mission": 40, "players": 5})
    text = said_of(finished(hardest, "easy")).text()
    assert (Afterword.unsettled.en in text, "Turning point" in text) == (True, False)
