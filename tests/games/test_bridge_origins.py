"""A game keeps its own board of a file, through other boards, other tabs and other devices."""

import json
from base64 import b64encode
from datetime import date, timedelta
from zlib import compress

import pytest

import followsuit as fs
from followsuit.core.errors import BadInput
from followsuit.games.bridge import pbn
from followsuit.games.bridge.evening.listing import Listing
from followsuit.games.bridge.extras import stored
from followsuit.games.bridge.extras.stored import BOOKMARK, FILE, RESULTS, Result
from followsuit.games.bridge.pbn.exchange import text_of
from tests.app.fakes import FakeStorage, Tab
from tests.browser.visitor import stored_game
from tests.games.test_bridge_tables import (
    ALL_PASS,
    FIRST,
    SECOND,
    TEAMS,
    opened,
    quick_experts,  # noqa: F401
    seated,
    told,
)
from tests.support import after

CLOSED_ROOM = FIRST.replace("Kim <b>", "Lee").replace('"8"', '"6"')
PASSED = FIRST[: FIRST.index("[Declarer")] + '[Auction "S"]\nAP\n'
MATCH = f"{FIRST}\n{CLOSED_ROOM}\n{SECOND}".encode()
KIMS, LEES = "+120 there", "−100 there"


def played(row, data=MATCH):
    tab = opened(data).press("board", str(row)).press("play-board").press("confirm")
    return tab.tap("bid 7NT").play_game()


def other_table(tab):
    return Tab("", tab.storage, "bridge").press("other-table", "0").text()


def exported(tab):
    (board,) = pbn.read(tab.press("export").host.downloads[-1].encode()).boards
    return board


def unite(item, own, other):
    """Into the first storage, as a restore does."""
    ours, theirs = (item.value_of(json.loads(each[item.key])) for each in (own, other))
    own[item.key] = json.dumps(item.data_of(item.unite(ours, theirs)))


@pytest.mark.parametrize("row", ["1", "2"])
def test_stepping_through_the_same_deal_leaves_a_games_board_alone(row):
    tab = played(1).press("boards").press("board", row).press("review-board")
    assert KIMS in other_table(tab)
    assert "Board 12" in Tab("", tab.storage, "bridge").press("play-next-board").text()


def test_declining_to_play_another_table_of_the_deal_leaves_a_games_board_alone():
    tab = opened(MATCH).press("play-board").press("confirm").tap("bid 7NT")
    tab.press("boards").press("board", "2").press("play-board").press("close").press("leave")
    assert KIMS in other_table(tab.play_game())


def test_each_past_game_of_one_deal_keeps_its_own_table():
    tab = played(1)
    (first,) = tab.app.store.read(tab.app.profile.history)
    tab.press("boards").press("board", "2").press("play-board").tap("bid 7NT").play_game()
    assert LEES in other_table(tab)
    assert KIMS in tab.press("review-past", first.id).press("other-table", "0").text()


def test_the_same_cards_from_elsewhere_are_not_taken_for_the_files_board():
    tab = played(1)
    state = pbn.read(MATCH).boards[1].state()
    assert "Kim" not in tab.press("open-record", fs.dumps(state)).text()
    assert exported(tab).players == {}


def test_no_amount_of_stepping_through_displaces_a_board_that_was_played(monkeypatch):
    monkeypatch.setattr(stored, "BOARDS_KEPT", 2)
    others = [FIRST.replace("Kim <b>", f"Park {n}") for n in range(4)]
    tab = played(1, "\n".join([FIRST, *others]).encode())
    for row in "2345":
        tab.press("boards").press("board", row).press("review-board")
    assert KIMS in other_table(tab)
    assert len(tab.app.store.read(BOOKMARK).taken) == 3


def test_only_the_files_own_record_is_exported_under_its_players_names():
    assert exported(opened(MATCH).press("review-board")).players == {2: "Kim <b>"}
    tab = opened(MATCH).press("play-board").press("confirm").tap("bid 7NT")
    assert exported(tab).players == {}
    assert exported(tab.press("close").play_game()).players == {}


def test_a_record_is_not_compared_with_itself_but_a_replay_that_equals_it_is():
    tab = opened(PASSED.encode()).press("review-board").idle()
    assert "Four Experts" in tab.press("other-table", "0").text()
    tab.press("boards").press("play-board").press("confirm")
    tab.storage |= stored_game(after(tab.state, ALL_PASS), 0)
    assert "From the file" in other_table(tab)
    assert exported(Tab("", tab.storage, "bridge")).players == {}


def test_a_single_board_is_headed_by_its_result_and_statistics_say_how_it_counts():
    tab = played(1, FIRST.replace("1NT", "7NT").replace('"8"', '"0"').encode())
    assert tab.state.winners == (1, 3)
    assert "+" in tab.text().partition("Other table")[2].partition("IMP")[0]
    assert "You lose" not in tab.text()
    assert "7 no trump" in tab.text()
    assert "whatever the other table did" in tab.press("stats").text()


def test_under_a_matchs_verdict_a_swing_is_said_to_be_the_last_boards():
    state = fs.new_game("bridge", options=TEAMS)
    for swing in ("imps -9", "imps 0", "imps 0", "imps +1"):
        state = after(state, f"{ALL_PASS}, {swing}")
    told(state, 3, ALL_PASS, 0)
    text = seated(state, seen=3).text()
    assert text.index("You lose") < text.index("Last board, other table") < text.index("+1 IMP")


def test_two_tabs_each_keep_their_own_file_and_place(monkeypatch):
    monkeypatch.setattr(Listing, "page_size", 8)
    many = "\n".join(SECOND.replace("12", str(n)) for n in range(1, 31)).encode()
    one = opened(many).press("board", "19")
    two = Tab("", one.storage, "bridge").open_file("record", MATCH).press("board", "2")
    assert "17–24 of 30" in one.text()
    one.press("close-file")
    assert "North: Lee" in two.reloaded().press("boards").text()


def test_after_a_restore_each_devices_game_finds_its_own_board():
    phone, laptop = played(1), played(2, f"{SECOND}\n{CLOSED_ROOM}".encode())
    unite(BOOKMARK, phone.storage, laptop.storage)
    once = phone.storage[BOOKMARK.key]
    unite(BOOKMARK, phone.storage, laptop.storage)
    unite(BOOKMARK, laptop.storage, phone.storage)
    assert phone.storage[BOOKMARK.key] == laptop.storage[BOOKMARK.key] == once
    assert KIMS in other_table(phone)
    assert "File: 3 boards" in phone.reloaded().press("deal").text()
    phone.storage |= stored_game(laptop.state, 0)
    assert LEES in other_table(phone)


def test_the_latest_results_are_kept_whichever_device_has_played_more(monkeypatch):
    monkeypatch.setattr(stored, "RESULTS_KEPT", 3)
    day, calls = date(2026, 5, 1), ("pass",) * 4
    morning = stored.time_after((), day)
    busy = {key: Result(time, calls, 0) for time, key in enumerate("abc", morning)}
    later = stored.time_after((), day + timedelta(1))
    idle = {"d": Result(later, calls, 0), "c": Result(later + 1, calls, 7)}
    both = RESULTS.unite(busy, idle)
    assert both == {"b": busy["b"], "c": busy["c"], "d": idle["d"]}
    assert both == RESULTS.unite(idle, busy) == RESULTS.unite(both, busy)


def released(row):
    """What version 1 held once a row of the match had been bid to 7NT."""
    board = pbn.read(MATCH).boards[row - 1]
    start = board._replace(auction=(), contract=None, play=()).state()
    packed = b64encode(compress(MATCH)).decode()
    items = {
        FILE.key: {"packed": packed, "encoding": "utf-8", "is_assumed": False},
        BOOKMARK.key: {
            "opened": {board.dealt.mark: text_of(board)},
            "size": 3,
            "place": row - 1,
            "following": 2,
        },
        RESULTS.key: {"boards": {"0badf00d": {"calls": "pass,pass,pass,pass", "tricks": 0}}},
    }
    texts = {key: json.dumps({"version": 1} | fields) for key, fields in items.items()}
    return FakeStorage(texts | stored_game(start.play("bid 7NT")))


def test_what_version_1_stored_opens_whole():
    tab = Tab("", released(2), "bridge")
    assert tab.app.store.read(RESULTS)["0badf00d"].calls == ("pass",) * 4
    assert "North: Lee" in tab.press("boards").text()
    tab.press("board", "1").press("review-board")
    tab = Tab("", tab.storage, "bridge").play_game()
    assert LEES in other_table(tab)
    assert "Board 12" in tab.press("play-next-board").text()


def test_a_version_1_game_that_fits_two_devices_boards_is_given_neither():
    storage = released(1)
    unite(BOOKMARK, storage, released(2))
    tab = Tab("", storage, "bridge").play_game().idle()
    assert "Four Experts" in tab.press("other-table", "0").text()
    assert len(tab.app.store.read(BOOKMARK).taken) == 2


@pytest.mark.parametrize("item", [RESULTS, FILE, BOOKMARK], ids=lambda item: item.name)
def test_an_upgrade_gives_what_is_written_today_and_passes_on_the_unknown(item):
    old = json.loads(released(1)[item.key])
    assert item.upgraded(old | {"new": 1}) == item.data_of(item.value_of(old)) | {"new": 1}
    for name in old:
        with pytest.raises(BadInput):
            item.value_of(old | {name: {"x": None}})
