import zlib
from base64 import urlsafe_b64encode
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from followsuit.app import links
from followsuit.app.dialogs import Question
from followsuit.games.euchre.rules import Euchre
from tests.app.fakes import Tab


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
    assert tab.app.live.state.legal_moves()
    assert all(notice.text("ko") for notice in tab.app.notices)


def test_a_shared_game_that_unpacks_without_end_is_refused():
    packed = urlsafe_b64encode(zlib.compress(b" " * 50_000_000)).decode()
    assert "damaged" in str(read(f"#review={packed}").problems[0])


def test_house_rules_travel_in_a_link():
    tab = Tab().set("rule joker", True).set("rule target", "7").press("new")
    address = links.deal_link(tab.host.address(), tab.state)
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
