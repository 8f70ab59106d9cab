"""What could have been made, on the page."""

from functools import cache

from followsuit.core.record import write_record
from followsuit.games.bridge.extras import solution
from followsuit.games.bridge.extras.hindsight import Hindsight
from followsuit.games.bridge.extras.open_texts import Claimed
from tests.app.fakes import Tab, review_link, texts_in
from tests.app.test_table import seated
from tests.support import after, table

ONE_KING = (
    "AS KS QS JS TS 9S AH KH AC KC 4D 3D 2D / 8S 7S QH JH TH QC JC TC 9D 8D 7D 6D 5D"
    " / 6S 5S 4S 4H 3H 2H 4C 3C 2C AD QD JD TD / 3S 2S 9H 8H 7H 6H 5H 9C 8C 7C 6C 5C KD"
)
"""South takes every trick by dropping East's bare king of diamonds, which nobody would try."""
FINESSE = (
    "bid 7S, pass, pass, pass, QH, 2H, 5H, AH, AS, 7S, 4S, 2S, KS, 8S, 5S, 3S, "
    "AC, TC, 2C, 5C, KC, JC, 3C, 6C, KH, TH, 3H, 6H, 2D, 5D, TD, KD"
)
AT_THE_FINESSE = "30"


def words(tab, kind):
    return [" ".join(texts_in(node)) for node in tab.nodes(kind)]


def claimed():
    return table("bridge", ONE_KING, FINESSE, dealer=0)


@cache
def played_out():
    state = claimed()
    while not state.past:
        state = state.play(state.legal_moves()[-1])
    return state


def reviewed(state, seat=0):
    return Tab(review_link(write_record(state), seat), game="bridge")


def test_a_result_leads_to_the_table_par_and_the_card_that_lost_a_trick():
    tab = seated(played_out(), seen=0)
    assert words(tab, "makeable") == ["What could have been made Par …"]
    tab.press("makeable", "0")
    assert words(tab, "makeable") == ["What could have been made Par +1520"]
    assert words(tab, "score-line")[0] == "Par 7NT = N–S +1520"
    assert words(tab, "made")[-1] == "7NT 13"
    assert words(tab, "turning-card")[0] == "Trick 7 Dummy = −1 No mistake on what the player knew"
    tab.press("see-move", tab.nodes("turning-card")[0].attributes["value"])
    assert (tab.app.dialog, tab.review.move_at(tab.review.step)) == (None, "TD")


def test_review_tells_a_lost_trick_from_a_mistake_in_a_record_that_stops_short():
    tab = reviewed(claimed()).press("step", AT_THE_FINESSE).idle()
    assert words(tab, "equals") == ["=", "−1"]
    assert "it cost 1 trick. But it was " in tab.text()
    flagged = [node.attributes.get("value") for node in tab.nodes("flagged")]
    assert flagged == [AT_THE_FINESSE, None]  # and the key
    assert sum("data-flag" in node.attributes for node in tab.nodes("mini")) == 3
    assert "declarer ends with 12 tricks" in tab.press("step", "31+").text()
    assert "The record stops after 28 cards" in tab.press("makeable", "0").text()
    assert not tab.nodes("actual")
    assert words(tab.set("seat", "1"), "score-line") == ["Par 7NT = N–S −1520"]


def test_nobody_is_blamed_for_a_card_that_was_played_out_for_them():
    def is_excused(tab):
        tab.press("see-move", AT_THE_FINESSE)
        assert 30 not in tab.review.decisions
        assert words(tab, "verdict")[0].startswith("Played automatically")
        return words(tab.press("makeable", "0"), "turning-card")[0].endswith("so not graded")

    def line(view):
        yield
        return "TD" if "TD" in view.moves else view.moves[0]

    before = table("bridge", ONE_KING, FINESSE.removesuffix(", TD, KD"), dealer=0)
    tab = seated(before)
    tab.app.mode.loop.finish_round(line, Claimed.conceded())
    assert is_excused(tab.settle())
    assert is_excused(tab.reloaded())
    practice = reviewed(claimed()).press("step", AT_THE_FINESSE).press("practise")
    practice.app.mode.loop.finish_round(line, Claimed.conceded())
    assert is_excused(practice.settle())


def test_a_board_that_is_passed_out_has_its_par():
    state = table("bridge", ONE_KING, "pass, pass, pass, pass", dealer=0)
    tab = seated(state, seen=0).press("makeable", "0")
    assert words(tab, "actual") == ["Played Passed out −17 IMPs 0"]


def test_the_board_in_play_is_never_solved(monkeypatch):
    asked, solve = [], solution.makeable
    monkeypatch.setattr(solution, "makeable", lambda hands: asked.append(hands) or solve(hands))
    tab = seated(after(played_out(), "pass, pass, pass"), seen=1)
    assert not tab.press("makeable", "1").app.dialog
    tab.press("review", "").idle()
    assert not tab.press("makeable", "1").app.dialog
    tab.press("leave")
    (extra,) = (each for each in tab.app.extras if isinstance(each, Hindsight))
    assert Hindsight.preparing(extra) is None
    assert [[*map(set, hands)] for hands in asked] == [
        [*map(set, played_out().past[0].ending.whole_hands())]
    ]
