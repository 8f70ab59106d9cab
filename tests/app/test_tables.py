"""What the later games ask of the table: a log, a second hand, an auction, and keys."""

import json

import pytest

import followsuit as fs
from followsuit import games
from followsuit.app import controls
from followsuit.app.address import links
from followsuit.app.learn.themes import principles_of
from followsuit.app.ui.page import page
from followsuit.games.expedition.extras.log import EMPTY_LOG, STORED_LOG, Try
from followsuit.presentation.glossary import COMMON_TERMS
from followsuit.presentation.nodes import html
from tests.app.fakes import FakeStorage, Tab
from tests.browser.visitor import stored_game
from tests.support import played_on, table


def resumed(state):
    return Tab("", FakeStorage(stored_game(state)), state.rules.name)


def bridge_where(declarer, is_ready):
    for deal in range(1, 99):
        for state in played_on(fs.new_game("bridge", deal=deal), "normal", rounds=1):
            contract = state.current.board.contract
            if contract and contract.declarer == declarer == state.turn and is_ready(state):
                return state
    raise AssertionError("no such deal")


def test_the_log_keeps_progress_and_attempts_and_is_backed_up():
    tab, attempts = Tab("", game="expedition"), 0
    while not tab.state.winners:
        assert tab.press("again").state.rules.mission == 1
        tab.play_game()
        attempts += 1
    assert "Next mission" in tab.text()
    assert tab.app.extras[0].log.entry(1) == (attempts, True)
    later = Tab("", tab.storage, "expedition")
    assert (later.state.rules.mission, later.table.may_move) == (2, True)
    backup = later.press("settings").press("backup").host.downloads[0]
    other = Tab().open_file("restore", backup.encode()).press("confirm")
    assert json.loads(other.storage["followsuit:expedition:log"])["next"] == 2


def log_of(games, log=EMPTY_LOG):
    """Each game is its id, its mission, and `won` or `lost`. It is united as the store does."""
    for id, mission, end in map(str.split, games.split(",")):
        log = log.united(log.after(id, Try(end == "won", 1, int(mission))))
    return STORED_LOG.value_of(json.loads(json.dumps(STORED_LOG.data_of(log))))


def released_log(attempts, counted):
    missions = [{"number": 1, "attempts": attempts, "won": True}]
    return STORED_LOG.value_of({"version": 1, "missions": missions, "next": 2, "counted": counted})


def test_two_devices_logs_unite_and_a_repeated_restore_counts_once():
    shared = log_of("a 1 lost")
    phone, laptop = log_of("b 1 won, c 2 lost", shared), log_of("d 1 lost, e 5 lost", shared)
    both = STORED_LOG.unite(phone, laptop)
    assert (both.entries(), both.upcoming) == ({1: (3, True), 2: (1, False), 5: (1, False)}, 2)
    assert both == laptop.united(phone) == both.united(laptop) == both.united(phone)


def test_the_next_mission_follows_the_last_game_unless_another_device_has_won_it():
    assert log_of("a 9 lost, b 3 lost").upcoming == 3
    assert log_of("a 1 won, b 2 won, c 1 lost").upcoming == 1
    assert log_of("a 1 won, b 2 lost, c 2 lost").united(log_of("d 2 won")).upcoming == 3


def test_a_game_that_was_finished_on_two_devices_counts_once():
    won, lost = log_of("a 1 won"), log_of("a 1 lost")
    assert won.united(lost).entries() == lost.united(won).entries() == {1: (1, True)}


def test_the_released_logs_totals_are_added_to_and_never_counted_twice():
    log = log_of("c 1 lost", released_log(4, "b"))
    assert log.has("b")
    assert log.united(released_log(3, "a")).united(released_log(4, "b")).entry(1) == (5, True)
    assert log.united(released_log(5, "c")).entry(1) == (5, True)


def test_a_finished_game_is_entered_once_whatever_was_entered_since():
    tab = Tab("?mission=1", game="expedition").play_game()
    first, campaign = (tab.app.current.id, tab.state), tab.app.extras[0]
    tab.press("again").play_game()
    before = campaign.log
    campaign.count(*first)
    assert (campaign.log, len(before.games)) == (before, 2)


def test_any_mission_or_free_play_can_be_picked_and_linked():
    tab = Tab("?mission=7&players=5", game="expedition")
    assert (tab.state.rules.mission, tab.state.rules.players) == (7, 5)
    assert tab.play_game().press("again").state.rules.players == 5
    assert tab.press("chapter", "tasks=3").press("confirm").state.rules.tasks == 3
    assert tab.press("new").press("confirm").state.rules.tasks == 3
    assert tab.press("daily").press("confirm").state.rules.mission > 40
    first = tab.press("chapter", "mission=1").press("confirm").state
    assert links.write_link("https://x/", tab.app.dealing.link_to(first)).endswith(
        "rules=mission=1"
    )
    assert "from 1 to 999999" in Tab("?mission=0", game="expedition").text()


def test_review_shows_the_tasks_that_the_person_picked_from():
    tab = Tab("?deal=7&tasks=4", game="expedition").play_game().press("review")
    tab.press("step", str(tab.review.decisions[0]))
    assert "centre pool" in html(page(tab.app).root)


def test_when_north_declares_the_person_plays_both_hands():
    tab = resumed(bridge_where(2, lambda state: state.current.board.turn == 2))
    assert tab.table.may_move
    assert tab.table.scene().seats[2].hand == tab.state.view(2).hand
    assert sorted(tab.table.hand()) == list(tab.state.view(0).hand)
    tab.play_round().press("review", "0")
    assert len(tab.review.decisions) > 10


CLAIM = "bid 7S, pass, pass, pass, 2H, 5H, 9H, AH"


def test_a_claim_that_holds_is_played_out():
    layout = "AS KS QS JS TS 9S 8S 7S 6S AH AD KD AC / 2H / 5H / 9H"
    tab = resumed(table("bridge", layout, CLAIM, dealer=0)).press("claim")
    assert tab.state.past[0].ending.board.made == 13


def test_a_claim_that_needs_luck_is_refused_and_play_goes_on():
    layout = "AS KS QS JS TS 9S 8S 7S 6S AH AD QD AC / 2H / 5H / 9H KD"
    tab = resumed(state := table("bridge", layout, CLAIM, dealer=0)).press("claim")
    assert "Not sure of all 12 tricks" in tab.text()
    tab.press("close")
    assert (tab.state, tab.table.may_move) == (state, True)


def test_any_call_can_be_read_before_it_is_made():
    tab = Tab(game="bridge").set("explain", True)
    before = tab.state
    assert "Tap it again to make this call" in tab.tap("bid 7C").text()
    assert tab.state == before
    assert "bid 7C" in tab.tap("bid 7C").state.moves
    assert "It shows" in tab.press("meaning", "0").text()


@pytest.mark.parametrize("game", games.GAMES)
def test_keys_say_the_hand_the_trick_the_round_and_the_score(game):
    tab, said = Tab(game=game), {}
    for key in "htrs":
        controls.press_key(tab.app, key)
        said[key] = " ".join(map(str, tab.table.note.lines))
    assert all(card.spoken().phrase("en") in said["h"] for card in tab.table.hand())
    assert len({*said.values()}) == 4
    assert str(tab.app.game.presenter.goal(tab.state.rules)) in said["s"]
    controls.press_key(tab.app, "?")
    assert "Say the score" in tab.text()
    controls.press_key(tab.press("close").press("dismiss-note").set("letter_keys", False).app, "h")
    assert tab.table.note is None


def test_a_hint_leads_to_its_words_in_the_glossary():
    assert "A suit that beats all others" in Tab().press("hint").press("terms").text()


def test_the_terms_of_a_hints_principle_come_before_the_games_others():
    tab = resumed(table("euchre", "JD QD JH TS JS / ? / ? / ? / KH")).press("hint")
    assert tab.table.hint.explained.principle.key == "lie-in-wait"
    words = tab.press("terms").text()
    assert words.index("Said of makers") < words.index("two top trumps") < words.index("One card")


def test_each_principle_that_a_term_lists_exists():
    def listed(terms):
        return {key for term in terms for key in term.principles}

    keys = {name: {*principles_of(games.load(name))} for name in games.GAMES}
    assert listed(COMMON_TERMS) <= set.intersection(*keys.values())
    assert [name for name in keys if listed(games.terms(name)) - keys[name]] == []
