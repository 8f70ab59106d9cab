"""Ask about any hand, as a person uses it."""

import pytest

import followsuit as fs
from followsuit.app.analysis.modes import Analysing, PlayingOut
from followsuit.app.review.modes import Reviewing
from followsuit.app.ui.page import page
from followsuit.presentation.nodes import html
from tests.app.fakes import Tab, review_link
from tests.app.test_shape import without_grading
from tests.support import finished, table

HAND = "?learn=analyse&hand=JH,JD,AH,9C,TS&up=9H&seat=1"
GOING_UNDER = {"farmers_hand": "swap"}


def query(tab):
    return tab.host.address().partition("/euchre/")[2]


def test_a_hand_is_tapped_in_and_answered_and_the_address_follows():
    tab = Tab().press("learn")
    assert "Ask about any hand" in tab.text()
    tab.press("analyse")
    for card in ("JH", "JD", "AH", "9C", "TS", "9H"):
        assert "Every move" not in tab.text()
        tab.press("edit", f"deal {card}")
    assert query(tab) == HAND
    for words in ("Every move", "Why not the others?", "From another seat", "At another score"):
        assert words in tab.text()
    tab.press("edit", "place 2").set("edit them", "9")
    tab.press("position-rules").set("rule joker", True).press("close")
    assert query(tab) == HAND[:-1] + "3&score=0-9&moves=pass,pass&rules=joker=on"
    assert f'value="{tab.host.address()}"'.replace("&", "&amp;") in html(page(tab.app).root)
    assert tab.reloaded().text() == tab.text()
    assert "Your last choice: Pass" in tab.press("edit", "enter pass").text()
    assert tab.press("why").app.dialog


def test_undo_takes_back_an_edit_and_then_the_entries_of_a_link():
    tab = Tab(f"{HAND}&moves=pass").press("clear")
    assert query(tab) == "?learn=analyse&seat=1"
    assert query(tab.press("undo")) == f"{HAND}&moves=pass"
    assert query(tab.press("undo")) == HAND
    assert "up=" not in query(tab.press("undo"))


def test_an_impossible_tap_is_refused_and_an_impossible_link_is_kept_whole():
    tab = Tab(f"{HAND}&moves=call-H,JH").press("edit", "enter AH")
    assert "in your own hand" in tab.text()
    assert query(tab).endswith("moves=call-H,JH")
    tab = Tab(address := f"{HAND}&moves=call-S,JH,KH")
    assert "Entry 1 cannot be right" in tab.text()
    assert query(tab.press("play-out")) == address


def test_an_answer_in_the_tables_is_the_advice_in_its_position():
    tab = Tab("?learn=analyse&hand=JH,QH,AC,9C,TS&up=9H&seat=1")
    answers = tab.analysis.answers
    assert len({*answers.values()}) > 1
    for cell in ("0 3 0", "0 1 1", "1 2 0"):
        answers = tab.analysis.answers
        analysis = tab.press("vary", cell).analysis
        assert analysis.grade.comment.note.title == answers[analysis.position]


@pytest.mark.parametrize(
    "address",
    [
        f"{HAND}&moves=pass,pass).",
        f"{HAND}&moves=pass,pass를 봐",
        f"{HAND}&moves=pass,pass what do you think",
        f"{HAND}&moves=pass,pass&utm_source=x".replace("&", "&amp;"),
        "?LEARN=analyze&hand=jh+jd+a♥+9c+10s&up=9h&moves=PASS%2Cpass",
    ],
)
def test_a_link_is_read_as_messengers_leave_it(address):
    tab = Tab(address)
    assert (query(tab), tab.app.notices) == (f"{HAND}&moves=pass,pass", [])


def test_a_mangled_link_names_each_fault_as_text_and_keeps_the_rest():
    tab = Tab("?learn=analyse&hand=JH,<img src=x>,AH&up=9H&seat=9&score=x&moves=<b>x&rules=a")
    assert len(tab.app.notices) == 4
    assert "“<img src=x>” is not a card" in tab.text()
    assert "<img" not in html(page(tab.app).root)
    assert query(tab) == "?learn=analyse&hand=JH,AH&up=9H&seat=1&moves=%3CB%3EX"


def test_it_is_played_out_and_reloaded_with_nothing_stored_changed():
    game = Tab().set("rule target", "7").step()
    stored = dict(game.storage)
    tab = Tab(f"{HAND}&score=9-9&moves=call-H&rules=joker=on", game.storage)
    assert tab.app.dialog is None
    tab.press("position-rules").set("rule-set", "canadian").set("rule loner_lead", True)
    tab.press("close").press("play-out").step()
    assert isinstance(tab.app.mode, PlayingOut)
    assert tab.reloaded().state.current == tab.state.current
    assert tab.press("hint").press("scores").text()
    assert "Deal again" in tab.press("close").play_round().text()
    assert not tab.press("play-out").table.between_rounds
    assert isinstance(tab.play_round().press("continue").app.mode, Analysing)
    assert tab.press("leave").state == game.state
    assert tab.storage == stored


def test_a_blank_starts_from_the_persons_rules_and_a_link_from_its_own():
    tab = Tab().set("rule joker", True)
    assert tab.press("analyse").analysis.rules.joker
    assert not Tab(HAND, tab.storage).analysis.rules.joker
    assert tab.back().app.is_playing


def reviews():
    yield Tab().play_round().play_round().press("review", "1")
    farmer = table("euchre", "9C 9D 9H TC TS / ? / ? / ?", "swap, TS, 9H, 9C", options=GOING_UNDER)
    yield Tab().press("open-record", fs.dumps(farmer))


def test_every_decision_in_review_opens_with_the_same_advice():
    for tab, step in [(each, n) for each in reviews() for n in each.review.steps[:12]]:
        reviewed = tab.press("step", str(step)).review.grade.comment.explainer
        asked = tab.press("analyse-move").reloaded().analysis.grade.comment.explainer
        assert (asked.view, asked.estimates) == (reviewed.view, reviewed.estimates)
        assert isinstance(tab.press("leave").app.mode, Reviewing)


def test_expedition_says_that_it_has_no_analyser():
    tab = Tab(HAND, game="expedition")
    assert "not available for Expedition" in tab.text()
    assert tab.app.is_playing
    assert "Enter a hand" not in tab.press("learn").text()


WRITTEN = "AKQ.J54.T98.7632"
HANDS = {"prophecy": "♠AK ♥3 mage fool", "mighty": "AKQ54.J5.T9.- 조커", "envoy": "AK.Q.J.-"}
OTHERS = ("hearts", "spades", "whist", "bridge", "prophecy", "mighty", "envoy")


@pytest.mark.parametrize("game", OTHERS)
def test_a_hand_is_typed_answered_reloaded_and_played_out_in_every_game(game):
    tab = Tab("?pace=instant", game=game).press("learn")
    assert "Ask about any hand" in tab.text()
    tab.press("analyse").press("type-in", HANDS.get(game, WRITTEN))
    assert tab.analysis.grade.verdict.name == "BEST"
    assert tab.reloaded().analysis.position == tab.analysis.position
    view = tab.analysis.reading.decision.view
    assert tab.press("play-out").state.view_on_turn() == view
    assert isinstance(tab.play_round("easy").press("continue").app.mode, Analysing)


@pytest.mark.parametrize("game", OTHERS)
def test_a_decision_in_review_opens_with_the_same_advice_in_every_game(game):
    state = finished(fs.new_game(game, deal=4, round=3), "easy", rounds=1)
    tab = Tab("?pace=instant", game=game)
    tab.app.tasks.start = without_grading(tab.app.tasks.start)
    tab.host.push_address(f"{tab.host.address()}{review_link(fs.dumps(state))}")
    review = tab.follow().review
    step = sorted(review.states.choices)[-2]
    view = review.states[step].view_on_turn()
    asked = tab.press("step", str(step)).press("analyse-move").reloaded().analysis
    assert asked.grade.comment.explainer.view == view
    assert asked.grade.comment.note.moves == (fs.choose(view, "expert"),)


def test_advice_comes_before_the_earlier_bids_and_a_bid_keeps_its_grade_in_play():
    tab = Tab(HAND.replace("seat=1", "seat=3"))
    assert "Assumed until you say otherwise: North passed. East passed." in tab.text()
    assert "What did your partner North say?" in tab.text()
    for entry in ("pass", "pass", "call H"):
        tab.press("edit", f"enter {entry}")
    bid = tab.analysis.grade
    assert tab.press("type-in", "KD QD").analysis.earlier == [bid]
    assert tab.analysis.grade.comment.note.moves[0] in tab.analysis.reading.decision.view.moves
    assert "Your earlier choices" in tab.text()


def test_three_cards_are_advised_together_and_graded_as_a_review_grades_them():
    tab = Tab(f"?learn=analyse&hand={WRITTEN}", game="hearts")
    advised = tab.analysis.grade.comment.note.moves
    assert len(advised) == len(tab.nodes("hinted")) == 3
    tab.press("type-in", " ".join(reversed(advised)))
    grades = [*tab.analysis.earlier, tab.analysis.grade]
    assert [grade.verdict.name for grade in grades] == ["BEST"] * 3
    assert "came into your hand: 3 to go" in tab.text()


def test_a_score_is_typed_in_a_dialog_which_refuses_what_is_no_number():
    tab = Tab("?learn=analyse", game="spades").press("position-score")
    tab.set("edit us", "-46").set("edit bags-1", "9").set("edit them", "many")
    assert "enter a whole number" in tab.text()
    assert tab.host.address().endswith("seat=1&bags=4-9&score=-46-0")


def test_the_three_of_diamonds_is_not_taken_for_a_mail_programs_escape():
    for equals in ("=", "=3D"):
        tab = Tab("?learn=analyse&hand=3D,4D&up=5D".replace("=", equals), game="prophecy")
        assert "hand=3D,4D&up=5D" in tab.host.address()


def test_a_euchre_hand_without_the_turned_card_is_told_that_the_advice_needs_it():
    assert (
        "depends on the card that was turned up" in Tab("?learn=analyse&hand=JH,JD,AH,KS,9C").text()
    )


def test_a_card_is_exchanged_among_mightys_thirteen_and_the_burial_played_out():
    tab = Tab("?learn=analyse&hand=AKQ954.A7.J3.82,JK&pace=instant", game="mighty")
    assert "1 to go" in tab.press("edit", "deal JK").text()
    tab.press("edit", "deal 2D").set("edit contract", "15h")
    assert len(tab.analysis.grade.comment.note.moves) == 3
    assert str(tab.press("play-out").state.current.board.contract) == "bid 15H"
