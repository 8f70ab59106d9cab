"""What holds of every game's coach and manners. Each game's own sentences have their own test."""

import json

import pytest

import followsuit as fs
from followsuit import games
from followsuit.arena import audit
from followsuit.arena.match import Match, play_deal
from followsuit.coach import texts
from followsuit.coach.choice import Choice
from followsuit.coach.principles import Reason
from followsuit.core.cards import CARDS
from followsuit.core.messages import LANGUAGES
from followsuit.core.thinking import finished
from followsuit.players.estimates import CERTAIN
from tests.endings import STARTS, endings, every_layout, outcomes_after
from tests.support import choice, played_on, shared_data

every_game = pytest.mark.parametrize("game", games.GAMES)


def decisions(game, deals):
    for deal in deals:
        start = fs.new_game(game, deal=deal, **STARTS.get(game, {}))
        *states, _ = played_on(start, "normal" if deal % 2 else None, 1, deal)
        yield from (state.view_on_turn() for state in states)


@every_game
def test_every_move_of_every_seat_is_explained_in_both_languages(game):
    for view in decisions(game, range(1, 3)):
        explainer = finished(games.load(game).explainer(view))
        for move in view.moves:
            reasons, principle, rival, odds = explainer.of(move)
            assert 1 <= len(reasons) <= 2
            assert principle.key
            assert rival is None or rival in {*view.moves} - {move}
            assert odds is None or 0 <= odds.chance <= CERTAIN
            for language in LANGUAGES:
                words = [reason.text(language, viewer=0) for reason in reasons]
                assert words == [reason.text(language, viewer=1) for reason in reasons]


@every_game
def test_advice_gives_the_reasons_that_explain_gives_for_its_move(game):
    for view in [*decisions(game, [1])][::7]:
        advice = fs.advise(view)
        assert fs.explain(view, advice.move).reasons == advice.reasons
        assert advice.move == fs.choose(view, "expert")


@every_game
def test_no_two_reasons_share_a_key(game):
    groups = [*vars(texts).values(), *vars(games.part(game, "coach", "texts")).values()]
    classes = {group for group in groups if isinstance(group, type)}
    keys = [each.key for group in classes for each in vars(group).values() if type(each) is Reason]
    assert [key for key in keys if keys.count(key) > 1] == []


def test_explain_takes_a_move_as_play_does():
    view = fs.new_game("whist").view_on_turn()
    card = view.hand[0]
    assert fs.explain(view, card) == fs.explain(view, str(card).lower())
    with pytest.raises(fs.IllegalMove, match="not a move here"):
        fs.explain(view, "pass")


@every_game
def test_equal_cards_are_shown_with_equal_values(game):
    coach, pairs = games.load(game).coach, 0
    for view in decisions(game, range(1, 4)):
        known = coach.knowledge(view)
        if groups := [each for each in coach.equals(view, known) if known.playable and each[1:]]:
            values = fs.advise(view).values
            assert all(len({values[str(card)] for card in group}) == 1 for group in groups)
            pairs += 1
    assert pairs


@every_game
def test_what_is_settled_in_an_ending_is_never_given_odds(game):
    loaded = games.load(game)
    for view in endings(game, cards=2, count=8, level="normal"):
        layouts, estimates = every_layout(view), finished(loaded.evaluate(view))
        known = loaded.coach.knowledge(view)
        for move in filter(
            CARDS.__contains__, view.moves if not loaded.coach.moot(view, known) else ()
        ):
            rival = next(other for other in view.moves if other != move)
            for odds in loaded.coach.prospects(Choice(view, known, estimates, move, rival)):
                outcomes_after(view, layouts, move, odds.came_true).check(odds.chance)


@every_game
def test_an_example_is_a_layout_that_the_view_allows(game):
    loaded, found = games.load(game), 0
    for view in endings(game, cards=3, count=12, level="normal"):
        hint = (explainer := finished(loaded.explainer(view))).of(explainer.best)
        assert all(line.text("ko") for line in loaded.coach.inferences(view, explainer.known))
        if hint.rival and (example := finished(loaded.example(view, explainer.best, hint.rival))):
            assert example.hands[view.seat] == view.hand
            assert tuple(map(len, example.hands)) == view.hand_sizes
            assert len({str(result) for result in example.results.values()}) == 2
            found += 1
    assert found


@every_game
def test_experts_hints_name_an_idea_and_it_commits_no_indisputable_fault(game):
    match = Match(game, "expert", "normal", calibrate=True, any_score=True)
    audits = [play_deal(match, deal).audit for deal in range(1, 3 if game == "bridge" else 6)]
    said = audit.coaching(audits)
    assert said["shared"] <= 0.05
    assert said["principles"].get(texts.Basic.judgement.key, 0) < said["decisions"] / 5
    assert not any(row["indisputable"] and row["committed"] for row in audit.faults(audits))


def test_the_arena_counts_the_faults_of_any_player():
    audits = [play_deal(Match("euchre", "random", "normal"), deal).audit for deal in range(1, 40)]
    assert any(row["indisputable"] and row["committed"] for row in audit.faults(audits))


@every_game
def test_expert_gets_the_reported_positions_right(game):
    lines = shared_data("positions.jsonl").read_text(encoding="utf-8").splitlines()
    for case in (case for case in map(json.loads, lines) if case["game"] == game):
        setup = {name: case[name] for name in ("options", "layout", "dealer", "scores", "round")}
        state = fs.new_game(game, **setup)
        for move in case["moves"]:
            state = state.play(move)
        assert choice(state) in case["good"], case["why"]
