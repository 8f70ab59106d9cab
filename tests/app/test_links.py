import re
import zlib
from base64 import urlsafe_b64encode
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

import followsuit as fs
from followsuit.app.address import links
from followsuit.app.dialogs import Question
from followsuit.games.euchre.rules import Euchre
from tests.app.fakes import FakeStorage, Tab, review_link
from tests.support import finished


def read(query):
    return links.read_link(f"https://cards.test/euchre/{query}", Euchre)


@pytest.mark.parametrize(
    "text", ["1234567", " 1,234,567 ", "1 234 567", "１２３４５６７", "0001234567"]
)
def test_a_deal_number_is_read_as_people_type_it(text):
    assert read(f"?deal={quote(text)}").deal == 1234567


@pytest.mark.parametrize(
    "text", ["abc", "-5", "0", "1e3", "12.5", "9" * 5000, "", "<b>1</b>"], ids=range(8)
)
def test_a_bad_deal_number_is_a_problem_and_no_deal(text):
    link = read(f"?deal={quote(text)}&lang=ko")
    assert (link.deal, len(link.problems), link.overrides) == (None, 1, {"language": "ko"})


@given(
    st.sampled_from(["?", "?deal=", "?rules=", "?deal=5&rules=target=", "?level=", "#review="]),
    st.text(),
)
def test_any_link_opens_a_table(start, text):
    tab = Tab(start + text)
    assert tab.app.current.state.legal_moves()
    assert all(notice.text("ko") for notice in tab.app.notices)


def test_a_shared_game_that_unpacks_without_end_is_refused():
    packed = urlsafe_b64encode(zlib.compress(b" " * 50_000_000)).decode()
    assert "far longer" in str(read(f"#review={packed}").problems[0])


def test_house_rules_travel_in_a_link():
    tab = Tab().set("rule joker", True).set("rule target", "7").press("new")
    address = links.write_link(tab.host.address(), tab.app.dealing.link_to(tab.state))
    assert Tab(address[address.index("?") :]).state == tab.state


def test_a_link_to_another_deal_asks_first_and_a_reload_does_not_ask_again():
    mine = Tab().step()
    assert Tab("?deal=7", mine.storage).app.dialog is None
    visit = Tab("?deal=8&lang=en", mine.storage)
    assert isinstance(visit.app.dialog, Question)
    assert visit.press("close").state == mine.state
    assert visit.host.address().endswith("/?lang=en")


def test_settings_in_a_link_last_for_the_visit_alone():
    tab = Tab("?pace=instant&level=expert").set("sound", False)
    assert (tab.app.settings.pace, tab.app.settings.level) == ("instant", "expert")
    later = Tab("", tab.storage).app.settings
    assert (later.pace, later.level, later.sound) == ("normal", None, False)


def test_a_link_with_rules_and_no_deal_offers_a_new_game():
    visit = Tab("?rules=joker", Tab().step().storage)
    assert visit.press("confirm").state.rules.joker


RECORD = fs.dumps(finished(fs.new_game("euchre", deal=99), rounds=2))
REVIEW = review_link(RECORD)
JOKER_GAME = "?deal=2026&rules=joker=on,target=7&lang=ko"
ENDINGS = [
    ".",
    ",",
    ")",
    ").",
    "!",
    "?",
    ">",
    "”",
    "'",
    "/",
    "%20",
    "%0A",
    "\u200b",
    "。",
    "*",
    "ㅋㅋ",
]
ENDINGS += ["에서", "%EC%97%90%EC%84%9C", "를 해 봐", " have a go", ", ok", "?utm_source=x", "#_=_"]
ENDINGS += ["&fbclid=IwAR0-x_Y", "&amp;utm_medium=chat", "%3Futm_source%3Dx", "](https://x.test)"]
ENDINGS += [" #review", " #challenge #daily"]


@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize(
    "clean",
    [
        "?deal=2026",
        "?deal=2026&rules=joker",
        "?deal=7&target=7",
        "?learn=course",
        JOKER_GAME,
        REVIEW,
    ],
    ids=range(6),
)
def test_whatever_runs_into_the_end_of_a_link_is_no_part_of_it(clean, ending):
    assert read(clean + ending) == read(clean)
    assert not read(clean).problems


@pytest.mark.parametrize(
    "mangle",
    [
        lambda link: link.replace("&", "&amp;"),
        lambda link: link.replace("&", "&amp;amp;"),
        lambda link: link.replace("&", "&#38;"),
        lambda link: link.replace("&", "&amp%3B"),
        lambda link: link.replace("&", "\\u0026"),
        lambda link: link.replace("&", ";"),
        lambda link: link.replace("&", "?"),
        lambda link: link.replace("=", "%3D"),
        lambda link: link.replace("=", "=3D"),
        lambda link: link.replace("=", "＝"),
        lambda link: "?" + quote(link[1:], safe=""),
        lambda link: "?" + quote(quote(link[1:], safe=""), safe=""),
        lambda link: link.replace("?", "#").replace("#review", "?review"),
        lambda link: "?utm_source=x" + link,
        lambda link: link + link,
        lambda link: link[:20] + "%0D%0A" + link[20:],
        lambda link: re.sub(r"[?&#][a-z]+=", lambda name: name[0].upper(), link),
    ],
    ids=range(17),
)
@pytest.mark.parametrize("clean", [JOKER_GAME, REVIEW + "&move=3"], ids=["deal", "review"])
def test_a_mangled_link_reads_as_the_clean_one(clean, mangle):
    assert read(mangle(clean)) == read(clean)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("?deal=20…", "shortened"),
        ("?deal=2026&rules=jok...", "shortened"),
        ("?deal=2026&deal=2027", "deal twice"),
        ("?deal=2026&rules=joker=on&joker=off", "joker twice"),
        ("?deal=2026.5", "whole number"),
        ("?deal=2026abc", "whole number"),
        ("?deal=2026 3시에", "whole number"),
        ("?deal=2026&rules=joker,poker", "Unknown option"),
        (REVIEW[:-9], "cut short"),
    ],
    ids=range(9),
)
def test_an_ambiguous_link_names_the_cause_and_deals_nothing(query, cause):
    link = read(query)
    assert (link.deal, link.place) == (None, None)
    assert cause in str(link.problems[0])


def test_a_plain_link_to_a_deal_saved_under_other_rules_asks():
    mine = Tab("?deal=2026&rules=joker").step()
    visit = Tab("?deal=2026", mine.storage)
    assert "other rules" in visit.text()
    assert visit.press("confirm").state == fs.new_game("euchre", deal=2026)
    assert mine.reloaded().app.dialog is None


def test_a_language_picked_on_a_plain_page_becomes_the_setting():
    picked = FakeStorage({"followsuit:language": '{"version": 1, "language": "ko"}'})
    assert Tab("", picked).app.language == "ko"
    assert Tab("", picked).press("language").reloaded().app.language == "en"
