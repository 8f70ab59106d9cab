"""Each game's C is held to its Python rules, sees no hidden card, and is sound."""

import struct
import subprocess
from dataclasses import replace
from functools import cache, partial

import pytest

import followsuit as fs
from followsuit import games
from followsuit.core.thinking import finished
from followsuit.players.calibration import FILE
from followsuit.players.dev.hindsight import came_to
from followsuit.players.estimates import CERTAIN
from followsuit.players.kernel import compiling
from followsuit.players.kernel.door import KernelFault
from followsuit.players.pipeline import GLANCE, Pipeline, Plan
from tests.games.secrets import other_deals
from tests.support import ROOT, played_on, random_options
from training.calibrating import checksum

every_game = pytest.mark.parametrize("game", games.GAMES)
ROUNDS = {"euchre": 80, "expedition": 80, "prophecy": 30, "bridge": 16}
BRIEF = Plan(work=600, tries=2, horizon=2, slackness=1, least_layouts=2, contenders=3)


@pytest.fixture(autouse=True)
def _full_effort(monkeypatch):
    monkeypatch.setattr(Pipeline, "effort", 1)


@cache
def decisions(game):
    """Each that the kernel makes, as the states from there to the round's end."""
    pipeline, found = games.load(game).pipeline, []
    for seed in range(ROUNDS.get(game, 24)):
        options = random_options(game, seed)
        rounds = min(10, fs.new_game(game, options=options).rules.last_round)
        start = fs.new_game(game, deal=seed + 1, round=1 + seed % rounds, options=options)
        states = [*played_on(start, "normal" if seed % 2 else None, rounds=1, seed=seed)]
        covered = [pipeline.covers(state.view_on_turn()) for state in states[:-1]]
        found += [states[place:] for place in range(len(covered)) if covered[place]]
    assert len(found) > 400
    return found


def answer(game, view, plan=GLANCE):
    return finished(games.load(game).pipeline.answering(view, plan))


@every_game
def test_the_kernel_offers_only_legal_moves_and_one_of_every_suit_that_may_be_played(game):
    number = games.load(game).pipeline.number
    for state, *_ in decisions(game)[::2]:
        view = state.view_on_turn()
        results = answer(game, view).results
        offered = [move for move in view.moves if number(move) in results]
        assert len(offered) == len(results) > 0
        if view.board.trick:
            cards = (filter(None, map(view.rules.card_in, each)) for each in (offered, view.moves))
            ours, legal = ({*map(view.board.ranking.suit_of, each)} for each in cards)
            assert ours == legal


@every_game
def test_the_kernel_scores_as_the_rules_do(game):
    pipeline, scored = games.load(game).pipeline, games.part(game, "dev", "training").scored
    checked = 0
    for states in decisions(game)[::3]:
        view, end = states[0].view_on_turn(), states[-1].past[-1].ending.board
        if results := came_to(pipeline, states):
            network = answer(game, view).network
            outcome = network.outcome(*(round(CERTAIN * r) for r in results[: len(network.names)]))
            by_kernel, by_rules = scored(view, outcome, end)
            assert by_kernel == by_rules
            checked += 1
    assert checked > 100


@every_game
def test_no_hidden_card_reaches_the_kernel_or_sways_a_network(game, monkeypatch):
    pipeline, others = games.load(game).pipeline, 0
    for state, *_ in decisions(game)[::41]:
        view = state.view_on_turn()
        guessed = answer(game, view)
        for seat, other in other_deals(state):
            if seat == view.seat:
                assert pipeline.table(other.view(seat)) == pipeline.table(view)
                others += 1
        with monkeypatch.context() as patch:
            patch.setattr(pipeline, "table", partial(pipeline.table, layout=state.current))
            assert answer(game, view) == guessed
    assert others > 3


class Recorder:
    def __init__(self, kernel):
        self.kernel, self.calls = kernel, []

    def call(self, export, question=b""):
        self.calls.append((export, question, self.kernel.call(export, question)))
        return self.calls[-1][-1]


@every_game
def test_random_games_are_clean_under_the_sanitisers_and_give_the_same_answers(game, tmp_path):
    pipeline = replace(games.load(game).pipeline)
    recorder = Recorder(games.load(game).pipeline._start())
    pipeline._start = lambda: recorder
    for states in decisions(game)[::7]:
        view = states[0].view_on_turn()
        is_late = view.board.tricks and len(view.hand) <= 3
        finished(pipeline.answering(view, BRIEF._replace(solved_share=0.5 if is_late else 0)))
        came_to(pipeline, states)
    exports = sorted({export for export, *_ in recorder.calls})
    folders = (f"-I{compiling.HEADERS}", f"-I{pipeline.folder / 'c'}")
    checks = ("-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all")
    source, program = ROOT / "tests" / "players" / "replayer.c", tmp_path / "replayer"
    command = ["cc", *compiling.STRICT, *checks, *folders, f"-DEXPORTS={','.join(exports)}"]
    subprocess.run([*command, source, "-o", program, "-lm"], check=True)
    questions = b"".join(
        struct.pack("<Bi", exports.index(export), len(question)) + question
        for export, question, _ in recorder.calls
    )
    done = subprocess.run([program], input=questions, capture_output=True, check=False)
    assert (done.returncode, done.stderr.decode()) == (0, "")
    assert done.stdout == b"".join(reply for *_, reply in recorder.calls)


@every_game
def test_the_calibration_is_of_the_networks_that_ship(game):
    pipeline = games.load(game).pipeline
    path = pipeline.folder / FILE
    lines = path.read_text(encoding="ascii").splitlines()[1:] if path.exists() else []
    fitted = {tuple(line.split()[:2]) for line in lines}
    with_chances = [each.name for each in pipeline.networks if each.names[each.calibrated]]
    assert fitted == {(name, checksum(pipeline, name)) for name in with_chances}


def contested():
    views = (states[0].view_on_turn() for states in decisions("hearts"))
    return [view for view in views if len(view.moves) > 5 and len(view.board.tricks) == 3][:2]


def test_searches_that_take_turns_or_are_given_up_do_not_disturb_each_other():
    pipeline, plan = replace(games.load("hearts").pipeline), Plan(work=12_000, least_layouts=999)
    alone = [answer("hearts", view, plan) for view in contested()]
    first, second = (pipeline.answering(view, plan) for view in contested())
    for _ in range(2):
        next(first)
        next(second)
    assert finished(first) == alone[0]
    second.close()
    assert finished(pipeline.answering(contested()[1], plan)) == alone[1]
    assert len(pipeline._idle) == 2


def test_a_fault_is_raised_and_the_next_search_has_a_fresh_kernel():
    pipeline = replace(games.load("hearts").pipeline)
    with pytest.raises(KernelFault, match="load_network"):
        finished(pipeline.asking("load_network", b"\xff" * 16))
    assert finished(pipeline.answering(contested()[0], BRIEF)) == answer(
        "hearts", contested()[0], BRIEF
    )
