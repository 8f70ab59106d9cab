"""The house rules in Settings."""

from followsuit.core.options import changed_options
from tests.app.fakes import Tab


def test_a_named_set_chooses_all_its_rules_and_a_change_makes_it_ones_own():
    tab = Tab().press("settings")
    assert "a dealer who must call" in tab.text()
    tab.set("rule-set", "british")
    assert changed_options(tab.app.profile.house_rules()).keys() >= {"joker", "target"}
    assert "With the joker, to 11" in tab.text()
    tab.set("rule no_trump", True)
    assert "your own mix" in tab.text()
    tab.set("rule-set", "standard")
    assert changed_options(tab.app.profile.house_rules()) == {}
