"""A club player's own boards: who they were, how it went, and what the coach may say of it."""

import json

import pytest

from followsuit.app.play import coach
from followsuit.app.play.coach import Verdict
from followsuit.core.errors import BadInput
from followsuit.games.bridge.evening.listing import Listing
from followsuit.games.bridge.extras.summaries import SUMMARIES
from followsuit.games.bridge.texts import Word
from tests.app.evenings import (
    AUCTION,
    NAMES,
    OTHERS,
    answered,
    opened,
    played_out,
    record,
    rows,
    traveller,
)
from tests.app.fakes import FakeStorage, Tab, texts_in
from tests.support import FIXTURES

TURNED = (*NAMES[1:], NAMES[0])
WITH_A_NOTE, NOTE = AUCTION.replace("2D", "2D =1="), '[Note "1:no ace <b>"]\n'
EXPLAINED = record(auction=WITH_A_NOTE, more=NOTE)
LEAD = 12


@pytest.fixture(autouse=True)
def no_other_work(monkeypatch):
    monkeypatch.setattr("followsuit.app.progress.tracker.Tracker.wake", lambda _: None)
    monkeypatch.setattr(
        "followsuit.games.bridge.extras.other_table.OtherTable.preparing", lambda _: None
    )


@pytest.fixture
def no_grades(monkeypatch):
    monkeypatch.setattr("followsuit.app.review.steps.Review.grading", lambda _: iter(()))


def said(tab, kind):
    return [" ".join(texts_in(node)) for node in tab.nodes(kind)]


def test_the_table_leads_to_a_screen_that_takes_files():
    tab = Tab(game="bridge")
    assert "My boards" in said(tab, "tool")
    assert "screen=boards" in tab.press("boards").host.address()
    assert "Choose files" in tab.reloaded().text()
    assert "My boards" not in Tab().text()


@pytest.mark.usefixtures("no_grades")
def test_a_player_is_followed_from_seat_to_seat_and_room_to_room():
    shouted = tuple(name.upper() for name in TURNED)
    files = record(1), record(1, OTHERS, 9), record(2, OTHERS, 11), record(2, shouted)
    tab = answered(opened(b"".join(files)), "Ada Fenn")
    assert rows(tab) == ["1 4 = North +420 … +10", "2 4 = North −420 … +1"]
    assert "+11" in said(tab, "figures")[0]
    assert tab.press("review-board").review.viewer == 0
    assert tab.press("next-board").review.viewer == 3
    assert "You defended as East" in tab.press("leave").text()
    assert rows(tab.set("every-table", True))[2] == "2 4 +1 North −450 … −1"


@pytest.mark.usefixtures("no_grades")
def test_a_seat_alone_claims_none_of_several_tables():
    tab = answered(opened(b"".join(record(1, (), tricks) for tricks in (9, 10, 11))), "East")
    assert [row.split()[-1] for row in rows(tab)] == ["100%", "50%", "0%"]
    assert (tab.nodes("figures"), tab.press("review-board").review.viewer) == ([], 3)


def test_the_answer_is_remembered_for_this_file_and_the_next_and_can_be_changed():
    tab = answered(opened(record()), "Bo Quill")
    assert "You: Bo Quill" in tab.reloaded().text()
    assert "You: Bo Quill" in opened(record(5, TURNED), storage=tab.storage).text()
    assert "Which player were you?" in opened(record(5, OTHERS), storage=tab.storage).text()
    assert "You: East" in answered(tab.press("ask-player"), "East").text()


def test_a_file_without_names_asks_for_a_seat_and_a_match_for_the_room_too():
    assert "Where did you sit?" in opened(record(names=("South", "Robot", "", "Robot"))).text()
    rooms = (record(1, (), n, more=f'[Room "{r}"]\n') for n, r in ((10, "Open"), (9, "Closed")))
    tab = answered(opened(b"".join(rooms)), "West (Closed room)")
    assert rows(tab) == ["1 4 −1 North +50 … +10"]


@pytest.mark.usefixtures("no_grades")
@pytest.mark.parametrize(
    ("seat", "calls", "cards"),
    [(2, [0, 4, 8], [1, 3, 4, 6, 8, 10]), (0, [2, 6, 10], []), (3, [1, 5, 9], [0, 5, 9])],
    ids=["declarer", "dummy", "defender"],
)
def test_review_and_try_again_are_of_the_persons_own_decisions(seat, calls, cards):
    tab = answered(opened(record()), NAMES[seat]).press("review-board").reloaded()
    assert tab.review.decisions == [*calls, *(LEAD + card for card in cards)]
    assert sorted(said(tab, "name")) == sorted({*NAMES, "You"} - {NAMES[seat]})
    last = tab.review.decisions[-1]
    tab.press("step", str(last)).press("practise")
    assert (tab.table.viewer, tab.table.may_move, len(tab.state.moves)) == (seat, True, last)
    assert NAMES[(seat + 1) % 4] in said(tab, "name")
    assert "You: " in tab.press("leave").press("leave").text()


@pytest.mark.usefixtures("no_grades")
def test_the_others_go_by_their_names_in_sentences_and_from_any_seat():
    tab = answered(opened(record()), "Ada Fenn").press("review-board").press("step", str(LEAD + 1))
    assert "Why did Cy Marsh do that?" in tab.text()
    assert "Cy Marsh 님은 왜" in tab.set("language", "ko").text()
    tab.set("language", "en").set("seat", "2")
    assert "Cy Marsh played" in tab.text()
    assert sorted(said(tab, "name")) == [*NAMES]
    assert "Marsh" not in tab.host.address() + repr(tab.press("share").nodes("field"))


@pytest.mark.parametrize("seat", [1, 2, 3])
def test_a_board_is_played_afresh_in_the_persons_seat(seat):
    tab = answered(opened(record()), NAMES[seat]).press("play-board").press("confirm")
    assert (tab.table.viewer, tab.reloaded().app.current.report.played.seat) == (seat, seat)
    assert not {*said(tab, "name")} & {*NAMES}


def test_an_explained_call_is_in_the_files_words_and_no_call_from_there_is_judged():
    tab = answered(opened(EXPLAINED), "Ada Fenn").press("review-board").press("step", "2")
    assert "The file explains it: “no ace <b>”." in said(tab, "verdict")[0]
    assert "no ace <b>" in said(tab.press("step", "3").press("meaning", "2"), "body")[0]
    assert (tab.review.decisions, tab.review.grades.keys() - {0}) == ([], set())
    assert "cannot read or judge" in said(tab.press("close").press("step", "6"), "verdict")[0]
    assert "The coach, speaking to Cy Marsh" in tab.press("step", "0").text()
    assert len(tab.press("step", "10").press("practise").state.moves) == 2
    assert "no ace" not in tab.tap("bid 2D").press("meaning", "2").text()


def test_in_the_play_the_coach_infers_nothing_from_an_explained_call_or_those_after_it():
    def inferences(data):
        tab = answered(opened(data), "I did not play").press("review-board")
        explainer = tab.press("step", str(LEAD)).review.grade.comment.explainer
        hinted = tab.set("seat", "3").press("practise").press("hint").table.hint.explainer
        assert hinted.view == explainer.view
        return " ".join(map(str, explainer.inferences.reasons))

    lead = "H2 - - -\n*"
    assert "South's calls showed" in inferences(record(names=("Ada",), play=lead))
    explained = record(1, (), 10, WITH_A_NOTE, lead, NOTE)
    assert "South's calls" not in inferences(explained)


@pytest.mark.parametrize(
    ("with_the_calls", "faults"), [(Verdict.FINE, []), (Verdict.BLUNDER, [LEAD])]
)
def test_a_card_is_a_mistake_only_if_it_is_one_with_the_calls_too(
    monkeypatch, with_the_calls, faults
):
    def grade_by(game, explainer, move, real=coach.grade_by):
        verdict = with_the_calls if explainer.view.board.calls[2:] else Verdict.BLUNDER
        return (yield from real(game, explainer, move))._replace(verdict=verdict)

    monkeypatch.setattr(coach, "grade_by", grade_by)
    data = record(1, NAMES, 10, WITH_A_NOTE, "H2 - - -\n*", NOTE)
    tab = answered(opened(data), "Di Thorn").press("review-board")
    assert [step for step in tab.review.costliest() if step >= LEAD] == faults
    assert ("turns on the players' own" in tab.press("step", str(LEAD)).text()) == (not faults)


@pytest.mark.usefixtures("no_grades")
@pytest.mark.parametrize(("data", "steps"), [(record(), [0, 2, LEAD]), (EXPLAINED, [0])])
def test_the_analyser_is_offered_only_where_our_system_reads_the_auction(data, steps):
    tab = answered(opened(data), "Ada Fenn").press("review-board")
    assert [at for at in (0, 2, LEAD) if "Analyse" in tab.press("step", str(at)).text()] == steps


def test_review_and_the_summary_say_what_went_ungraded():
    tab = answered(opened(record(1, NAMES, 10, WITH_A_NOTE, "", NOTE)), "Ada Fenn").idle()
    assert "On 1 board, calls are not graded" in tab.text()
    assert "No move from this seat is graded" in said(tab.press("review-board"), "faults")[0]
    assert "could not judge 2 moves" in said(tab.set("seat", "2"), "faults")[0]


@pytest.mark.usefixtures("no_grades")
def test_a_record_that_ends_in_a_claim_gives_its_result_and_tells_nothing_of_another_game():
    tab = answered(opened(record(tricks=11)), "Di Thorn")
    tab.app.home.table.announce(Word.dummy())
    assert said(tab.press("review-board"), "log") == [""]
    assert "Recorded result" not in said(tab, "commentary")[0]
    assert "Recorded result:  4 +1 North" in said(tab.press("step", "23+"), "commentary")[0]


@pytest.mark.usefixtures("no_grades")
def test_review_does_not_solve_a_deal_that_the_summary_has(monkeypatch):
    tab = answered(opened(record()), "I did not play").idle()
    monkeypatch.delattr("followsuit.games.bridge.extras.solution.makeable")
    assert "Par +450" in said(tab.press("review-board").idle(), "makeable")[0]


def test_a_table_that_is_brought_twice_counts_once():
    tab = answered(opened(record(), record() + b"\n", record(names=OTHERS, tricks=9)), "Ada Fenn")
    assert [row.split()[-1] for row in rows(tab)] == ["+10"]


@pytest.mark.usefixtures("no_grades")
def test_imps_and_matchpoints_that_are_opened_together_are_each_called_what_they_are():
    match = record() + record(names=OTHERS, tricks=9)
    pairs = b"".join(record(number=2, names=each) for each in (NAMES, OTHERS, OTHERS[::-1]))
    text = answered(opened(match, pairs), "Ada Fenn").text()
    assert all(words in text for words in ("IMPs or MPs", "IMPs +10", "Matchpoints 50.0%"))


@pytest.mark.usefixtures("no_grades")
def test_calls_that_stand_in_for_a_missing_auction_are_not_graded():
    tab = answered(opened(record(auction="")), "Cy Marsh").press("review-board")
    assert min(tab.review.decisions) == 5
    assert "only stands in" in tab.text()


def test_a_traveller_asks_for_the_pair_and_gives_matchpoints():
    first = traveller("1 1 4S N 10", "2 2 4S N 11", "3 3 6S N 10")
    tab = opened(first + traveller("1 2 4S N 9", "2 3 4S N 9", "3 1 4S N 10", number=2))
    assert "Which pair were you?" in tab.text()
    answered(tab, "Pair 2 E–W")
    assert rows(tab) == ["1 4 +1 North −450 … 0%", "2 4 −1 North +50 … 75%"]
    assert "37.5%" in tab.text()
    assert tab.set("pair-seat", "2").press("play-board").press("confirm").table.viewer == 3
    assert "Which pair" in opened(first, storage=tab.storage).text()


def test_pairs_that_change_direction_are_followed():
    boards = traveller("1 2 4S N 10", "3 4 4S N 9"), traveller("2 3 4S N 10", number=2)
    assert [row.split()[4] for row in rows(answered(opened(*boards), "Pair 2"))] == ["−420", "+420"]


def test_several_files_are_one_evening_and_each_fault_names_its_file():
    korean = record(1, ("김민수", *NAMES[1:]))
    tab = opened(record(3), b"\x89PNG", korean, record(3), record(2))
    assert [row[0] for row in rows(tab)] == ["1", "2", "3"]
    assert "In file 2: " in said(tab, "caution")[0]
    assert "김민수" in tab.reloaded().text()
    answered(tab, "Bo Quill").set("adding", True).press("open-record", record(4).decode())
    assert len(rows(tab.reloaded())) == 4
    assert len(rows(tab.open_file("record", b"[Board 1]").reloaded())) == 4


def test_the_summary_is_worked_out_kept_and_leads_to_each_decision_and_its_drill(monkeypatch):
    tab = answered(opened(played_out(4, 1)), "Di Thorn")
    assert "Working out par: 0 of 1" in tab.text()
    worked_out = said(tab.idle(), "body")
    assert "…" not in rows(tab)[0]
    assert not tab.nodes("grading")
    monkeypatch.delattr("followsuit.games.bridge.evening.working.makeable")
    monkeypatch.delattr("followsuit.app.review.findings.findings")
    backup = tab.press("backup").host.downloads[0]
    restored = Tab("", game="bridge").press("restore-text", backup).press("confirm")
    for later in (tab.reloaded(), restored.press("boards")):
        assert said(later.idle(), "body") == worked_out
    costliest = restored.nodes("entry")[0].attributes["value"]
    review = restored.press("review-decision", costliest).review
    assert (review.step, review.viewer) == (int(costliest.split()[1]), 3)
    assert review.grade.is_fault
    assert "Your costliest decisions" in restored.back().text()
    drill = restored.press("lesson", "drills")
    assert (drill.table.viewer, drill.state.moves) == (3, review.state.moves)


def test_only_the_page_in_sight_is_worked_out_and_a_reload_goes_on_from_there(monkeypatch):
    monkeypatch.setattr(Listing, "page_size", 1)
    tab = answered(opened(record(), played_out(3, 2)), "I did not play").idle()
    assert len(tab.app.store.read(SUMMARIES).solved) == 1
    assert "…" not in rows(tab.press("board", "2").reloaded().idle())[0]
    assert len(tab.app.store.read(SUMMARIES).solved) == 2


def test_two_tabs_summaries_are_united():
    one = answered(opened(record()), "Ada Fenn")
    two = answered(opened(record(2, OTHERS)), "Eli Rook")
    ours, theirs = (tab.app.store.read(SUMMARIES) for tab in (one, two))
    assert ours.united(theirs) == theirs.united(ours) == ours.united(theirs).united(ours)
    assert len(ours.united(theirs).answers) == 2


def frozen():
    return json.loads((FIXTURES / "v2" / "evening.json").read_text(encoding="utf-8"))


def test_a_stored_evening_opens_whole():
    tab = Tab("?screen=boards", FakeStorage(frozen()), "bridge")
    assert (len(rows(tab)), tab.app.notices, tab.nodes("grading")) == (2, [], [])
    assert "You: Di Thorn" in tab.text()
    assert "Board 1, trick" in tab.text()


@pytest.mark.parametrize(
    ("part", "damage"),
    [("answers", {"seat": "x"}), ("solved", {"tricks": "e" * 20}), ("graded", {"faults": ["1,2"]})],
)
def test_a_damaged_summary_is_refused(part, damage):
    fields = json.loads(frozen()[SUMMARIES.key])
    next(iter(fields[part].values())).update(damage)
    with pytest.raises(BadInput):
        SUMMARIES.value_of(fields)


def test_a_page_that_is_turned_to_is_worked_out_with_no_further_tap(monkeypatch):
    monkeypatch.setattr(Listing, "page_size", 1)
    tab = opened(traveller(number=1) + traveller(number=2)).idle()
    assert "Working out par" not in tab.text()
    assert "Working out par" not in tab.press("board", "2").idle().text()
