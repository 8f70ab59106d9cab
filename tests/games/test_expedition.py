import pytest

import followsuit as fs
from followsuit.core.thinking import finished
from followsuit.games.expedition import rules
from followsuit.games.expedition.game import GAME
from followsuit.games.expedition.missions import LOG, Goal, Mission
from followsuit.players.estimates import best_move
from followsuit.presentation.lessons import on_the_way_to
from tests.app.fakes import Tab
from tests.support import choice, refusal, table

LAYOUT = "4X 9H 8H 9C 2C 3C 2D 3D 2S 3S / 5H 4H 8C / 2H 4D 5D 6D 7D 8D 9D 4S 5S 6S / 1H 3H 6H 7H 1C"


def onwards(state, moves):
    """Nobody signals unless the moves say so."""
    for move in filter(None, map(str.strip, moves.split(","))):
        while (due := on_the_way_to(GAME.presenter, state, move)) != move:
            state = state.play(due)
        state = state.play(move)
    return state


@pytest.fixture
def mission(monkeypatch):
    def start(terms, tasks, moves, layout=LAYOUT):
        monkeypatch.setattr(rules, "numbered_mission", lambda _: terms)
        picks = "".join(f"take {card}, " for card in tasks.split())
        return onwards(table("expedition", f"{layout} / {tasks}"), f"{picks}pass, {moves}")

    return start


def at_a_glance(state):
    """Played out by Experts who do not search, which is ten times as quick."""
    while not state.over:
        view = state.view_on_turn()
        state = state.play(best_move(finished(GAME.glance(view))))
    return state


def cause(state):
    assert (state.over, state.winners) == (True, ())
    summary = GAME.presenter.summary(state.past_view(0), state.past[-1].points)
    assert summary.trick == state.current.board.tricks[-1]
    return summary.lines[0].text(viewer=0)


def test_the_worked_example(mission):
    layout = "4X 9H / 5H / 2D 3D 4D 5D 6D 7D 8D 9D 1S 2S / 1H"
    state = mission(Mission(1), "1H", "9H, 5H, 2D, 1H", layout)
    assert (state.over, state.winners, state.scores) == (True, (0, 1, 2, 3), (1, 1, 1, 1))


def test_another_seat_winning_a_task_fails_at_once(mission):
    state = mission(Mission(2), "1C 5H", "9H, 5H, 2H, 1H")
    assert cause(state) == "The 5 of hearts was a task for West, but its trick fell to you."


def test_the_captain_picks_first_and_with_three_one_card_is_left():
    for deal in range(1, 9):
        state = fs.new_game("expedition", deal=deal, options={"players": 3, "tasks": 3})
        assert "4X" in map(str, state.view(state.turn).hand)
        assert sorted(state.view(0).hand_sizes) == [13, 13, 14]


@pytest.mark.parametrize(
    ("terms", "is_lost"),
    [
        (Mission(5), False),
        (Mission(5, numbers=1), True),
        (Mission(5, last=True), True),
        (Mission(5, arrows=2), False),
    ],
)
def test_order_marks(mission, terms, is_lost):
    assert mission(terms, "1C 1D 4D 5D 1H", "9H, 5H, 2H, 1H").over == is_lost


def test_a_task_won_too_early_names_the_one_that_had_to_come_first(mission):
    state = mission(Mission(5, numbers=1), "1C 1D 4D 5D 1H", "9H, 5H, 2H, 1H")
    assert cause(state) == "The 1 of hearts was won too early: the 1 of clubs had to come first."


def test_tasks_in_one_trick_count_in_the_order_that_helps(mission):
    state = mission(Mission(5, numbers=1), "1H 1D 4D 5D 5H", "9H, 5H, 2H, 1H")
    assert (state.over, len(state.current.board.done)) == (False, 2)


@pytest.mark.parametrize(
    ("goal", "amount", "moves", "words"),
    [
        (Goal.RELAY, 0, "9H, 5H, 2H, 1H, 8H, 4H, 4D, 3H", "Two tricks running"),
        (Goal.DEADLINE, 1, "9H, 5H, 2H, 1H", "still open after 1"),
        (Goal.NO_TRICK, 0, "2C, 8C, 4D, 1C", "A trick fell to West"),
    ],
)
def test_other_goals_fail_with_their_cause(mission, goal, amount, moves, words):
    assert words in cause(mission(Mission(1, goal=goal, amount=amount), "9S", moves))


def test_a_signal_is_true_and_given_once(mission):
    state = mission(Mission(1), "9S", "")
    assert "not your highest, lowest or only" in refusal(state, "signal 3C")
    assert "star cannot" in refusal(state, "signal 4X")
    state = onwards(state, "signal 9H, 9H, 5H, 2H, 1H")
    assert state.view(2).board.signals[0].marker.name == "HIGHEST"
    assert state.turn == 1


def test_handicaps(mission):
    late = mission(Mission(1, signals_from=2), "9S", "")
    assert "9H" in late.legal_moves()
    assert "signal 8H" in onwards(late, "9H, 5H, 2H, 1H").legal_moves()
    unmarked = mission(Mission(1, unmarked=True), "9S", "signal 9H")
    assert unmarked.view(1).board.signals[0].marker is None


def test_a_distress_call_passes_one_card_each_and_counts_an_attempt():
    state = table("expedition", f"{LAYOUT} / 9S", "take 9S, distress left", options={"tasks": 1})
    assert "star cannot" in refusal(state, "4X")
    state = onwards(state, "9H, 5H, 2H")
    assert "9H" not in map(str, state.view(1).hand)
    state = state.play("1H")
    assert [str(state.view(seat).received[0]) for seat in range(4)] == ["1H", "9H", "5H", "2H"]
    tab = Tab(game="expedition")
    tab.tap(*tab.app.mode.table.state.legal_moves()).tap("distress left").play_game()
    assert tab.app.extras[0].log.entry(1).attempts == 2


@pytest.mark.parametrize(
    "options", [{"mission": 0}, {"mission": 10**6}, {"players": 6}, {"tasks": 11}]
)
def test_an_impossible_option_names_the_range(options):
    with pytest.raises(ValueError, match=r"from (1 to 999999|3 to 5|1 to 10)"):
        fs.new_game("expedition", options=options)


@pytest.mark.parametrize("number", range(1, 41))
def test_every_mission_gets_won(number):
    starts = (fs.new_game("expedition", deal=d, options={"mission": number}) for d in range(1, 60))
    assert any(at_a_glance(state).winners for state in starts)


def test_the_log_brings_in_one_idea_at_a_time():
    seen = set()
    for terms in LOG:
        ideas = {
            name
            for name in ("numbers", "arrows", "last", "signals_from", "unmarked")
            if getattr(terms, name)
        }
        ideas |= {terms.goal} - {Goal.NONE}
        assert len(ideas - seen) <= 1
        seen |= ideas
    assert len({*LOG}) == 40
    assert seen >= {*Goal} - {Goal.NONE}


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_crewmate_does_not_lead_into_a_certain_loss(mission, level):
    layout = "4X 9H 2C 3C 2D 3D 2S 3S 4S 5S / ? / ? / ?"
    state = mission(Mission(2), "1C 9H", "pass, pass, pass, pass", layout)
    assert choice(state, level) != "9H"


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_crewmate_reads_the_persons_signal(mission, level):
    layout = "7D 9C 3C 5C 2H 3H 4H 2S 3S 4S / 4X 9D 2D 1C 2C 1H 5H 1S 5S 6S / ? / ?"
    state = mission(Mission(1), "7D", "pass, pass, pass, signal 7D", layout)
    assert choice(state, level) == "9D"
    assert "7 of diamonds" in str(fs.advise(state.view(1)).reasons)
