"""Expedition's map, the way beyond the forty missions, and the deals that the page offers."""

import json
from itertools import count

import followsuit as fs
from followsuit.app.storage.streaks import streak_on
from followsuit.app.ui.page import page
from followsuit.core.thinking import finished as run
from followsuit.games.expedition import open_hands
from followsuit.games.expedition.endless import Trail
from followsuit.games.expedition.extras.log import EMPTY_LOG, STORED_LOG, Try
from followsuit.games.expedition.extras.success import success_on
from followsuit.players.kernel import in_cpython
from followsuit.players.kernel.door import KernelFault
from followsuit.presentation.nodes import html
from tests.app.fakes import FakeHost, FakeStorage, Tab, challenge_link, texts_in
from tests.app.friends import game_of
from tests.support import FIXTURES, finished


def logged(won, lost=()):
    log, ids = EMPTY_LOG, map(str, count())
    for is_won, missions in ((True, won), (False, lost)):
        for mission in missions:
            log = log.after(next(ids), Try(is_won, 1, mission))
    return FakeStorage({STORED_LOG.key: json.dumps(STORED_LOG.data_of(log))})


def log_in(tab):
    return tab.app.store.read(STORED_LOG)


def winning(tab, mission):
    starts = (fs.new_game("expedition", deal=n, options={"mission": mission}) for n in count(1))
    tab.app.current.start(next(end for end in map(finished, starts) if end.winners))
    return tab.settle()


def stone(tab, mission):
    return next(n for n in tab.nodes("stone") if n.attributes["value"] == f"mission={mission}")


def test_the_last_of_the_forty_leads_to_a_choice_of_trail_and_a_trail_goes_on():
    tab = winning(Tab("", logged(range(2, 41)), "expedition"), 1)
    assert "#moment-summit" in html(page(tab.app).root)
    assert "Choose a trail" in tab.text()
    assert tab.press("screen", "log").press("chapter", "mission=42").state.rules.mission == 42
    assert "Next mission" in winning(tab, 42).text()
    assert tab.press("again").state.rules.mission == 45
    assert Tab("", logged([42, 48, 45]), "expedition").state.rules.mission == 51


def test_the_map_shows_where_one_is_what_is_done_and_what_was_measured():
    tab = Tab("?screen=log", logged([1, 2, 43], lost=[2, 3, 3]), "expedition")
    assert "2 of 40 missions accomplished. 1 more beyond the lake." in tab.text()
    current = [each for each in tab.nodes("stone") if "aria-current" in each.attributes]
    assert current == [stone(tab, 3)]
    assert texts_in(stone(tab, 2)) == ["2", "×2"]
    assert stone(tab, 2).attributes["title"].endswith("Attempts: 2. Accomplished.")
    assert "Next, mission 46:" in tab.text()
    assert f"{success_on(Trail.HARD, 5).percent}% of five" in " ".join(
        texts_in(tab.nodes("volcano")[0])
    )


def test_the_card_for_where_one_is_never_throws_a_mission_away():
    tab = Tab("?mission=9&deal=3", game="expedition").step()
    state, card = tab.state, tab.press("screen", "log").nodes("here")[0].attributes
    assert tab.press(card["data-action"], card["value"]).state == state
    assert (tab.app.is_playing, tab.app.dialog) == (True, None)


def test_progress_beyond_the_forty_opens_merges_and_goes_in_a_backup():
    frozen = json.loads((FIXTURES / "v2" / "expedition.json").read_text(encoding="utf-8"))["log"]
    phone = Tab("", FakeStorage({STORED_LOG.key: json.dumps(frozen)}), "expedition")
    backup = phone.press("settings").press("backup").host.downloads[0].encode()
    laptop = Tab("", logged([], lost=[46] * 4), "expedition")
    for _ in range(2):
        laptop.open_file("restore", backup).press("confirm")
    assert log_in(laptop).entries() == {43: (3, True), 46: (5, False), 5000: (1, True)}
    assert (phone.state.rules.mission, log_in(laptop).upcoming) == (46, 46)


def test_only_a_deal_that_is_proved_is_offered_but_any_may_be_asked_for():
    def is_proved(deal):
        return run(open_hands.may_offer(fs.new_game("expedition", deal=deal, options=options)))

    options = {"mission": 40, "players": 5}
    tab = Tab("?mission=40&players=5&partner=normal", game="expedition")
    assert all(is_proved(tab.press("new").press("confirm").state.setup.deal) for _ in range(8))
    refused = next(deal for deal in count(1) if not is_proved(deal))
    assert tab.press("play-deal", str(refused)).press("confirm").state.setup.deal == refused


def test_the_next_deal_is_found_while_the_result_is_read(monkeypatch):
    tab = winning(Tab("", game="expedition"), 1)
    monkeypatch.setattr(open_hands, "judging", None)
    assert tab.press("again").state.rules.mission == 2


def test_a_fault_in_the_kernel_still_leaves_a_mission_to_play(monkeypatch):
    def faulty(*_):
        raise KernelFault("judge: unreachable")

    monkeypatch.setattr(in_cpython._Kernel, "call", faulty)
    monkeypatch.setattr(FakeHost, "log_error", lambda *_: None)
    for query in ("", "?daily=on"):
        tab = Tab(query, game="expedition")
        assert (tab.table.may_move, len(tab.app.notices)) == (True, 1)


def test_the_days_mission_is_everyones_keeps_the_streak_and_leaves_the_journey_where_it_was():
    tab = Tab("?daily=on&partner=normal", logged([1, 2]), "expedition")
    elsewhere = Tab("?players=5&mission=9", game="expedition")
    day, other = tab.state, elsewhere.press("daily").press("confirm").state
    assert (day.setup.deal, day.rules, day.setup) == (20261225, other.rules, other.setup)
    assert "Back to the trail" in tab.play_game().text()
    assert streak_on(tab.app.store, "deal", tab.host.day).days == 1
    assert log_in(tab).entry(day.rules.mission).attempts
    assert tab.press("again").state.rules.mission == 3


def test_a_daily_deal_that_was_begun_with_four_plain_tasks_keeps_the_streak():
    tab = Tab("?deal=20261225&tasks=4&partner=normal", game="expedition").step().reloaded()
    assert streak_on(tab.play_game().app.store, "deal", tab.host.day).days == 1
    assert tab.app.dealing.day_of(fs.new_game("expedition", deal=20261225)) is None


def test_standings_name_no_round():
    own, theirs = (game_of(seed, game="expedition", mission=45) for seed in (1, 2))
    tab = Tab(challenge_link(theirs, name="Sam"), game="expedition")
    tab.app.current.start(own.state, tab.app.current.terms, tab.app.current.slot)
    parted = tab.settle().press("standings").nodes("partings")[0]
    assert "Sam" in " ".join(texts_in(parted)[1:])
    assert "Round" not in tab.text()
