"""The missions beyond the log, and the deals that are offered."""

import json
from datetime import date, timedelta
from itertools import pairwise
from zlib import crc32

import pytest

import followsuit as fs
from benchmarks.coach.auditing import Audit
from benchmarks.coach.positions import Position
from followsuit.core.thinking import finished as run
from followsuit.games.expedition.endless import LAST_MISSION, Trail, numbered_mission, trail_of
from followsuit.games.expedition.extras.success import FILE, success_on
from followsuit.games.expedition.missions import LOG, NEVER, Goal
from followsuit.games.expedition.open_hands import daily_rules, judging, may_offer
from followsuit.games.expedition.players.forecast import PIPELINE
from followsuit.players.pipeline import Pipeline
from tests.support import FIXTURES, ROOT, played_on, table

FROZEN = json.loads((FIXTURES / "v2" / "expedition.json").read_text(encoding="utf-8"))
BEYOND = range(len(LOG) + 1, 3001)


def make_up(number):
    return [*map(int, numbered_mission(number))]


def dealt(mission, deal, players=4):
    return fs.new_game("expedition", deal=deal, options={"mission": mission, "players": players})


def one_of_each_goal(trail):
    return {numbered_mission(n)[4:6]: n for n in reversed(trail.missions[:200])}.values()


def test_a_numbered_mission_never_changes():
    assert {number: make_up(int(number)) for number in FROZEN["missions"]} == FROZEN["missions"]
    assert crc32(json.dumps([*map(make_up, BEYOND)]).encode()) == FROZEN["41 to 3000"]


def test_the_days_mission_never_changes_and_can_be_won():
    days = [int(f"{date(2027, 1, 1) + timedelta(day):%Y%m%d}") for day in range(60)]
    missions = [run(daily_rules(deal)).mission for deal in days]
    assert missions == FROZEN["days from 2027"]
    assert all(run(judging(state, 10**6)).is_winnable for state in map(dealt, missions, days))


def test_no_mix_contradicts_itself_and_each_trail_has_variety():
    for mix in map(numbered_mission, BEYOND):
        assert mix.numbers + mix.arrows + mix.last < mix.tasks
        assert mix.arrows != 1
        assert not (mix.unmarked and mix.signals_from == NEVER)
        assert mix.goal is not Goal.NO_TRICK or mix.tasks == 1
        assert mix.goal is not Goal.DEADLINE or mix.signals_from == NEVER or mix.signals_from < 4
    for trail in Trail:
        assert {trail_of(number) for number in trail.missions[:50]} == {trail}
        assert len({*map(numbered_mission, trail.missions[:50])}) > 30


@pytest.mark.parametrize("players", [3, 4, 5])
def test_every_goal_on_every_trail_has_a_deal_to_offer(players):
    for mission in (number for trail in Trail for number in one_of_each_goal(trail)):
        assert any(run(may_offer(dealt(mission, deal, players))) for deal in range(1, 200))


@pytest.mark.parametrize("players", [3, 4, 5])
def test_each_trail_was_measured_to_be_harder_than_the_last(players):
    easy, moderate, hard = (success_on(trail, players).percent for trail in Trail)
    assert easy > moderate > hard


def test_the_docs_quote_the_measurement_that_the_page_shows():
    measured = FILE.read_text(encoding="ascii").removeprefix("# ")
    assert f"$ {measured}```" in (ROOT / "docs" / "expedition.md").read_text(encoding="utf-8")


def test_a_mission_is_kept_in_a_record_and_one_past_the_last_is_refused():
    *_, end = played_on(dealt(LAST_MISSION, 5), "easy")
    assert fs.loads(fs.dumps(end)).current == end.current
    with pytest.raises(ValueError, match=f"from 1 to {LAST_MISSION}"):
        dealt(LAST_MISSION + 1, 5)


def test_a_deal_that_cannot_be_won_is_not_offered():
    """South must take no trick, and holds three stars, of which East can beat only one."""
    layout = "1X 2X 3X 1C 2C 3C 4C 5C 6C 7C / 1D 2D 3D 4D 5D 6D 7D 8D 9D 8C / ? / 4X 9C"
    assert not run(may_offer(table("expedition", layout, options={"mission": 7})))
    assert run(may_offer(table("expedition", layout, options={"mission": 1})))


def test_a_search_pauses_and_stops_at_its_limit():
    hard = next(
        state
        for state in (dealt(40, deal, players=5) for deal in range(1, 99))
        if run(judging(state, 500_000)).is_winnable is None
    )
    assert len([*judging(hard, 500_000)]) > 10
    assert 500_000 <= run(judging(hard, 500_000)).work < 560_000


@pytest.mark.usefixtures("short_searches")
def test_a_kernel_that_has_seen_every_card_advises_as_a_fresh_one_does():
    for state in [*played_on(dealt(43, 2), "normal")][:-1:4]:
        PIPELINE.rest()
        PIPELINE.answers.clear()
        fresh = fs.advise(state.view_on_turn()).values
        PIPELINE.answers.clear()
        run(judging(state, 50_000))
        assert fs.advise(state.view_on_turn()).values == fresh


def test_the_coach_says_nothing_false_of_a_mix(monkeypatch):
    monkeypatch.setattr(Pipeline, "effort", 0)
    audit = Audit("expedition")
    for number in one_of_each_goal(Trail.MODERATE):
        states = [*played_on(dealt(number, number, 3 + number % 7 % 3), "normal")]
        for before, after in [*pairwise(states)][::6]:
            if before.legal_moves()[1:]:
                audit.note(Position(before, after.moves[-1], states[-1].current.board))
    assert audit.faults() == []
    assert len(audit.uses) > 10
