"""The other table, team matches, and boards that come from a file."""

import json
from random import Random

import pytest

import followsuit as fs
from followsuit.app.progress.outcomes import outcome
from followsuit.app.ui.page import page
from followsuit.core.thinking import finished as thought
from followsuit.game import LEVELS, Game
from followsuit.games.bridge import pbn, second_table
from followsuit.games.bridge.boards import open_file
from followsuit.games.bridge.duplicate import Outcome, dealt_in
from followsuit.games.bridge.evening.listing import Listing
from followsuit.games.bridge.game import GAME
from followsuit.presentation.nodes import html
from tests.app.fakes import FakeStorage, Tab
from tests.browser.visitor import stored_game
from tests.coaching import audited
from tests.support import after, refusal

TEAMS = {"scoring": "teams", "boards": 4}
ALL_PASS = "pass, pass, pass, pass"
DEAL = "N:AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 432.AKQJ.T98.765"
FIRST = f"""[Event "Spring Cup"]
[Date "2026.04.05"]
[Board "11"]
[North "Kim <b>"]
[Dealer "S"]
[Vulnerable "NS"]
[Deal "{DEAL}"]
[Declarer "S"]
[Contract "1NT"]
[Result "8"]
[Auction "S"]
1NT AP
[Play "W"]
HA HT H5 H2
*
"""
SECOND = f'[Event "#"]\n[Board "12"]\n[Deal "{DEAL.replace("N:", "E:")}"]\n'
FILE = f"{FIRST}\n{SECOND}".encode()


@pytest.fixture(autouse=True)
def quick_experts(monkeypatch):
    """Easy stands in for every level. Returns each view and level that was asked for."""
    asked, choosing = [], Game.choosing

    def quickly(game, view, level):
        asked.append((view, level))
        return choosing(game, view, "easy")

    monkeypatch.setattr(Game, "choosing", quickly)
    monkeypatch.setattr("followsuit.app.progress.tracker.Tracker.wake", lambda _: None)
    monkeypatch.setattr("followsuit.app.review.steps.Review.grading", lambda _: iter(()))
    second_table.OUTCOMES.clear()
    yield asked
    second_table.OUTCOMES.clear()


def seated(state, seen=None):
    return Tab("", FakeStorage(stored_game(state, seen)), "bridge")


def told(state, index, calls, tricks):
    """What the Experts did with a board."""
    board = dealt_in(state, index)
    ended = after(second_table.opening(state.rules, board), calls).current.board
    key = second_table.key_of(state.rules, board)
    second_table.OUTCOMES[key] = Outcome(ended.calls, ended.contract, tricks)


def test_a_match_follows_the_clubs_cycle_of_dealers_and_vulnerability():
    state, seen = fs.new_game("bridge", options={"scoring": "teams", "boards": 12}), []
    while not state.over:
        board = dealt_in(state, len(state.past))
        seen.append(f"{'SWNE'[board.dealer]} {board.vulnerable}")
        state = after(state, f"{ALL_PASS}, imps 0")
    assert ", ".join(seen) == (
        "N none, E ns, S ew, W both, N ns, E ew, S both, W none, N ew, E both, S none, W ns"
    )
    assert state.winners == ()


def test_a_match_replays_from_its_record_with_no_expert(quick_experts):
    state = fs.new_game("bridge", options=TEAMS)
    for swing in ("imps +6", "imps -10", "IMPS +5", "imps 0"):
        state = after(state, f"{ALL_PASS}, {swing}")
    again = fs.loads(fs.dumps(state))
    assert (again.scores, again.winners, quick_experts) == ((11, 10, 11, 10), (0, 2), [])
    assert str(outcome(again, 0)) == "Won 11 to 10 IMPs"
    assert "11 : 10 IMPs" in seated(state, seen=3).press("stats").text()


def test_every_level_writes_down_the_true_swing_and_the_coach_calls_it_no_decision():
    state = after(fs.new_game("bridge", options=TEAMS), ALL_PASS)
    told(state, 0, "pass, bid 4S, pass, pass, pass", 10)
    view = state.view(1)
    assert {fs.choose(view, level) for level in LEVELS} == {"imps +9"}
    assert "no decision" in str(fs.advise(view).reasons[0])
    assert "no_decision" in audited(state)
    assert "swing" in refusal(state, "pass")
    assert view.sample(Random(1)).current == state.current


def test_the_deal_is_shown_only_after_the_last_card_and_west_scores_even_as_dummy():
    state = after(fs.new_game("bridge", options=TEAMS), "pass, bid 1C, pass, pass, pass")
    for _ in range(52):
        assert state.view(0).board.shown == ()
        state = state.play(state.legal_moves()[0])
    assert (state.turn, state.view(0).board.shown) == (1, dealt_in(state, 0).hands)
    assert thought(GAME.explainer(state.view(1))).is_moot()


def test_experts_play_while_the_person_does_and_are_shown_only_afterwards(quick_experts):
    tab = Tab("?deal=3", game="bridge").step().idle()
    assert second_table.OUTCOMES
    assert {level for view, level in quick_experts if view.rules.form == "duplicate"} == {"expert"}
    assert "Other table" not in tab.text()
    assert "Four Experts" not in tab.press("other-table", "0").text()
    tab.press("close").play_round()
    second_table.OUTCOMES.clear()
    tab = tab.reloaded()
    assert "Other table" in tab.text()
    assert tab.press("scores").text().count("Other table") == 2
    assert "Four Experts" in tab.press("other-table", "0").text()
    assert "Other table" in tab.press("review", "0").press("step", "999+").text()


def test_a_result_card_waits_for_the_other_table():
    tab = seated(after(fs.new_game("bridge"), ALL_PASS), seen=0)
    assert "still playing" in tab.text()
    assert "still playing" not in tab.idle().text()


def test_a_rubbers_board_is_compared_as_a_duplicate_board():
    state = after(fs.new_game("bridge", options={"scoring": "rubber"}), ALL_PASS)
    told(state, 0, "bid 3NT, pass, pass, pass", 9)
    text = seated(state, seen=0).press("other-table", "0").text()
    assert "0 here and −400 there" in text
    assert "+9 IMPs" in text


def test_a_team_board_ends_in_imps_and_an_old_records_swing_stands():
    tab = Tab("?deal=3&scoring=teams&boards=4", game="bridge").play_round()
    swing = tab.state.past[0].ending.board.swing
    assert tab.state.scores[0] - tab.state.scores[1] == swing
    assert "its swing stands" not in tab.press("other-table", "0").text()
    review = tab.press("review", "0").review
    assert [stop.is_after for stop in review.stops if stop.step == review.steps[-1]] == [True]
    old = after(fs.new_game("bridge", options=TEAMS), f"{ALL_PASS}, imps -24")
    assert "its swing stands" in seated(old, 0).idle().press("other-table", "0").text()


def test_damaged_results_are_set_aside():
    stored = {"version": 1, "boards": {"x": {"calls": "bid 9Z", "tricks": 3}}}
    tab = Tab("", FakeStorage({"followsuit:bridge:tables": json.dumps(stored)}), "bridge")
    assert any(key.startswith("followsuit:damaged:bridge:tables") for key in tab.storage)


def opened(data=FILE):
    return Tab("?deal=1", game="bridge").open_file("record", data)


def playing():
    return opened().press("play-board").press("confirm")


def test_an_imported_board_keeps_what_the_file_says_of_it():
    tab = playing().reloaded()
    assert "Board 11" in tab.text()
    assert "Spring Cup · 2026.04.05" in tab.text()
    assert "North: Kim <b>" in tab.press("deal").text()
    assert "Kim <b>" not in html(page(tab.app).root)
    assert pbn.read(tab.press("export").host.downloads[0].encode()).boards[0].result == 8
    tab.press("close").tap("bid 7NT").play_game()
    assert "From the file" in tab.press("other-table", "0").text()
    assert "+120 there" in tab.text()
    assert not second_table.OUTCOMES
    tab = tab.press("review").reloaded()
    assert "North: Kim <b>" in tab.text()
    (board,) = pbn.read(tab.press("export").host.downloads[0].encode()).boards
    assert (board.number, board.occasion) == ("11", "Spring Cup · 2026.04.05")
    assert (board.players, board.contract.level) == ({}, 7)
    assert board.comments == ("At the other table: 1 no trump by South, 8 tricks.",)


def test_one_board_leads_to_the_next_even_after_a_reload():
    tab = playing().play_game().reloaded()
    assert "Next board" in tab.text()
    assert "Board 12" in tab.press("play-next-board").text()
    assert "Next board" not in tab.play_game().text()


def test_step_through_is_offered_only_with_a_record_and_reaches_its_end():
    tab = opened()
    assert "Step through" in tab.text()
    assert "The record ends here" in tab.press("review-board").press("step", "7+").text()
    assert "Step through" not in tab.press("next-board").text()
    assert "Close these boards" in tab.text()


def test_the_list_is_paged_and_outlasts_a_reload_and_a_backup(monkeypatch):
    monkeypatch.setattr(Listing, "page_size", 8)
    data = "\n".join(f'[Board "{n}"]\n[Deal "{DEAL}"]\n' for n in range(1, 31)).encode()
    tab = opened(data).press("board", "19")
    assert html(page(tab.app).root).count('class="row"') == 8
    backup = tab.press("backup").host.downloads[0]
    restored = Tab("", game="bridge").press("restore-text", backup).press("confirm")
    for later in (tab.reloaded(), restored):
        assert "17–24 of 30" in later.press("boards").text()
    assert "30 boards" not in tab.press("close-file").reloaded().press("deal").text()


def test_a_file_too_large_to_keep_says_so_and_its_board_is_still_kept(monkeypatch):
    monkeypatch.setattr(open_file, "LARGEST_KEPT", 50)
    tab = opened()
    assert "too large to keep" in tab.text()
    tab = tab.press("play-board").press("confirm").reloaded().press("deal")
    assert "Spring Cup" in tab.text()
    assert "2 boards" not in tab.text()


@pytest.mark.parametrize("damage", [{"packed": "???x"}, {"packed": ""}, {"encoding": "hex"}])
def test_a_kept_file_that_cannot_be_read_asks_to_be_opened_again(damage):
    tab, key = opened(), "followsuit:bridge:file"
    tab.storage[key] = json.dumps(json.loads(tab.storage[key]) | damage)
    assert "open it again" in tab.reloaded().press("boards").text()


def test_next_board_skips_other_tables_of_the_deal_just_played():
    again = FIRST.replace("Spring Cup", "Closed room")
    tab = opened(f"{FIRST}\n{again}\n{SECOND}\n{SECOND}".encode())
    assert "Closed room" in tab.press("review-board").press("next-board").text()
    tab.press("board", "1").press("play-board").press("confirm").play_game()
    assert "Board 12" in tab.press("play-next-board").text()
    assert "Next board" not in tab.play_game().text()


def test_a_file_of_one_deal_leads_on_through_its_tables():
    tab = opened(f"{FIRST}\n{FIRST.replace('Spring Cup', 'Closed room')}".encode())
    tab.press("play-board").press("confirm").play_game()
    assert "Closed room" in tab.press("play-next-board").text()


def test_the_list_does_not_count_what_a_record_lacks():
    auction, play = FIRST.index("[Auction"), FIRST.index("[Play")
    assert "but no play" in opened(FIRST[:play].encode()).text()
    assert "0 calls" not in opened((FIRST[:auction] + FIRST[play:]).encode()).text()


def test_the_report_does_not_renumber_a_files_board(monkeypatch):
    monkeypatch.undo()
    text = playing().tap("bid 7NT").play_game().idle().press("report").idle().text()
    assert "7 no trump" in text
    assert "Board 1:" not in text


def test_a_board_is_not_called_a_round():
    tab = seated(after(fs.new_game("bridge"), ALL_PASS), seen=0)
    assert "Next board" in tab.text()
    assert "round" not in tab.press("scores").text().lower()
    assert "라운드" not in tab.set("language", "ko").text()


@pytest.mark.parametrize("scoring", ["chicago", "rubber", "duplicate"])
def test_only_a_rubber_has_a_line_to_score_below(scoring):
    deal = pbn.read(FILE).boards[0].layout
    state = fs.new_game("bridge", options={"scoring": scoring}, layout=deal, dealer=0)
    state = after(state, "bid 1D, pass, pass, pass")
    while not state.past:
        state = state.play(state.legal_moves()[0])
    text = seated(state, seen=0).press("sums").text()
    assert "Tricks bid" in text
    assert ("below the line" in text) == (scoring == "rubber")


def test_the_convention_card_goes_from_settings_into_the_link_and_is_named_there():
    tab = Tab("?deal=3", game="bridge").set("rule keycard", True).set("rule system", "natural")
    markup = html(page(tab.press("play-deal", "5").press("confirm").press("deal").app).root)
    query = "?deal=5&rules=system=natural,keycard=on"
    assert query.replace("&", "&amp;") in markup
    friend = Tab(query, game="bridge")
    assert friend.state.rules.conventions == ("keycard", "natural")
    assert "Roman keycard" in friend.press("deal").text()
