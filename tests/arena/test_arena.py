import json
import re
import sys

import pytest

from benchmarks.odds import audited
from followsuit import games
from followsuit.arena import audit, players
from followsuit.cli import main
from tests.app.fakes import Tab
from tests.referees import referee


def arena(capsys, *arguments):
    assert main(["arena", *arguments, "--json", "--jobs", "1"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("game", [game for game in games.GAMES if game != "expedition"])
def test_mirroring_cancels_the_cards(capsys, game):
    report = arena(capsys, game, "normal", "normal", "--deals", "4")
    assert report["lead"]["mean"] == pytest.approx(0)
    assert report["played"] == 4 * len(games.load(game).rules().teams)


@pytest.mark.parametrize(
    ("game", "peer"), [*((game, "montecarlo") for game in games.GAMES), ("euchre", "ismcts")]
)
def test_the_peers_play_legally(capsys, game, peer):
    if peer == "ismcts":
        referee("pyspiel")
    assert arena(capsys, game, peer, "easy", "--deals", "2")["ms_a_move"][0] > 0


def test_a_cooperative_game_reports_missions_won(capsys):
    report = arena(capsys, "expedition", "normal", "expert", "--deals", "8", "--options", "tasks=1")
    assert report["played"] == 8
    assert 0.5 < report["won"]["mean"] <= 1


def test_a_researcher_plugs_in_a_function_that_gets_only_a_view(capsys, tmp_path):
    (tmp_path / "mine.py").write_text(
        "def first(view):\n    assert not hasattr(view, 'setup')\n"
        "    return view.legal_moves()[0]\n",
        encoding="utf-8",
    )
    report = arena(
        capsys, "euchre", "normal", f"{tmp_path}/mine.py:first", "--deals", "6", "--games"
    )
    assert report["won"]["mean"] > 0.5


@pytest.mark.parametrize(
    "match",
    [
        *games.GAMES,
        "euchre --games --options joker=on,target=5",
        "spades --any-score",
        "prophecy --options players=6,hidden_bids=on --first-deal 1000007",
    ],
)
@pytest.mark.usefixtures("short_searches")
def test_each_fault_has_a_link_that_opens_review_at_its_move(capsys, match):
    game, *more = match.split()
    first, deals = {"bridge": ("easy", "3"), "expedition": ("random", "20")}.get(
        game, ("random", "2")
    )
    rows = arena(capsys, game, first, "easy", "--deals", deals, *more)["faults"]
    assert [row["committed"] for row in rows] == [len(row["cases"]) for row in rows]
    cases = [(row["kind"], case) for row in rows for case in row["cases"]]
    for kind, case in (cases[0], cases[-1]):
        site, _, address = case["link"].partition(f"/{game}/")
        review = Tab(address, game=game).review
        view, move = review.state.view_on_turn(), review.move_at(review.step)
        assert site == "http://127.0.0.1:8000"
        assert review.is_viewers(review.step)
        assert not review.is_after
        where = review.whole.setup.deal, view.round, review.viewer, move
        assert where == (case["deal"], case["round"], case["seat"], case["move"])
        faults = games.load(game).faults(view)
        assert any(fault.kind == kind and move in fault.moves for fault in faults)


def test_a_few_faults_of_each_kind_are_printed_unless_all_are_asked_for(capsys, monkeypatch):
    def links(*more):
        assert main(["arena", "whist", "random", "easy", "--deals", "4", "--jobs", "1", *more]) == 0
        return re.findall(r"deal \d+, .*: (http\S+)", capsys.readouterr().out)

    counts = [
        row["committed"]
        for row in arena(capsys, "whist", "random", "easy", "--deals", "4")["faults"]
    ]
    monkeypatch.setenv("FOLLOWSUIT_URL", "https://cards.test/play")
    few, every = links(), links("--faults", "all", "--site", "https://other.test/")
    assert len(few) == sum(min(count, 3) for count in counts) < len(every) == sum(counts)
    assert few[0].startswith("https://cards.test/play/whist/#review=")
    assert every[0].startswith("https://other.test/whist/#review=")
    assert links("--faults", "0") == []


@pytest.mark.parametrize("arguments", [["--site", "cards.test"], ["--faults", "some"]])
def test_a_bad_site_or_number_of_faults_is_refused(capsys, arguments):
    with pytest.raises(SystemExit):
        main(["arena", "whist", *arguments])
    assert f"not '{arguments[1]}'" in capsys.readouterr().err


def test_stated_odds_are_tallied_against_outcomes(capsys):
    rows = arena(capsys, "euchre", "--deals", "10", "--calibration")["calibration"]
    assert sum(row["times"] for row in rows) > 50
    assert rows[0]["came_true"] < rows[-1]["came_true"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["poker"], "Unknown game"),
        (["euchre", "genius"], "Unknown player"),
        (["euchre", "nowhere:play"], "Cannot load the player"),
        (["spades", "ismcts"], "does not run on spades"),
        (["euchre", "--options", "target=8"], "cannot be"),
        (["euchre", "--first-deal", "999999999"], "deal number"),
    ],
)
def test_a_bad_argument_is_named(capsys, arguments, cause):
    assert main(["arena", *arguments]) == 2
    assert cause in capsys.readouterr().err


def test_without_openspiel_it_says_what_to_install(capsys, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    players.player.cache_clear()
    assert main(["arena", "hearts", "ismcts"]) == 2
    assert "pip install open_spiel" in capsys.readouterr().err


def test_a_slice_is_no_surer_for_saying_the_same_thing_again_in_each_deal():
    def within(times_a_deal):
        deals = [[audit.Forecast(5000, n % 2 == 0, ("any",))] * times_a_deal for n in range(400)]
        return audit.slices([audit.Audit(forecasts=each) for each in deals])[0]["within"]

    assert within(1) == pytest.approx(1.96 * 0.5 / 20)
    assert within(5) == pytest.approx(within(1))


def test_odds_are_checked_under_house_rules_too():
    forecasts = [each for n in range(1, 5) for each in audited(games.load("euchre"), n).forecasts]
    assert {"with house rules" in each.slices for each in forecasts} == {True, False}
