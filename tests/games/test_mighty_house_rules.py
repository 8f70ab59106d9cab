"""The players, the table and the coach under Mighty's later house rules."""

import struct
from functools import partial
from statistics import fmean

import pytest

import followsuit as fs
from followsuit.app.address.short_game import mark_of
from followsuit.core.cards import parse_cards
from followsuit.core.options import choices_of, options_text
from followsuit.core.thinking import finished
from followsuit.games.mighty.board import Phase
from followsuit.games.mighty.game import GAME
from followsuit.games.mighty.players import easy, normal
from followsuit.games.mighty.players.forecast import PIPELINE
from followsuit.games.mighty.players.knowledge import MightyKnowledge
from followsuit.games.mighty.standing import needs
from followsuit.players.kernel.table import LAYOUT
from tests.app.fakes import Tab
from tests.coaching import audited, explainer, inferences
from tests.support import after, played_on, table

WON = "bid 15H, pass, pass, pass, pass, keep"
NAMED = f"{WON}, 2S, 3S, 4S, friend AS"
TRUMPS = "AH KH QH JH TH 9H 8H"
sound_players = pytest.mark.parametrize(
    "player", [normal.choose, partial(fs.choose, level="expert")], ids=["normal", "expert"]
)


def mighty(layout, moves, *rules):
    return table("mighty", layout, moves, dealer=0, options=dict.fromkeys(rules, True))


def signed(moves, own="6H", friends="3C 9C", last="JK"):
    """Declarer has two equal diamonds to lead, and seat 4 holds the mighty."""
    others = f"KD {last} / TD / 8D / AS 5D 4D 9S 8S 7S 6S 5S {friends}"
    return mighty(f"7D 6D {TRUMPS} {own} / {others} / 2S 3S 4S", f"{NAMED}, {moves}", "signs")


def won_by_the_friend(lead, **hands):
    return signed(f"{lead}, KD, TD, 8D, AS", **hands)


def read(state, seat):
    return [(s.seat, str(s.card), s.shows) for s in MightyKnowledge(state.view(seat)).signs]


@pytest.mark.parametrize(
    ("lead", "shows"),
    [*((f"{rank}C", False) for rank in "369TJQK"), *((f"{rank}C", True) for rank in "24578")],
)
def test_declarers_first_losing_lead_is_the_sign(lead, shows):
    layout = f"{lead} {TRUMPS} / ? / ? / ? / JK AS / 2S 3S 4S"
    assert read(mighty(layout, f"{NAMED}, {lead}", "signs"), 1) == [(0, lead, shows)]
    assert read(mighty(layout, f"{NAMED}, {lead}"), 1) == []


def test_a_card_that_tops_its_suit_says_nothing_and_only_the_first_loser_counts():
    layout = f"AC KC 7D {TRUMPS} / 2C 3C 2D / 4C 5C 3D / 6C 7C 4D / 8C 9C 5D JK AS / 2S 3S 4S"
    state = mighty(layout, f"{NAMED}, AC, 2C, 4C, 6C, 8C, KC, 3C, 5C, 7C, 9C", "signs")
    assert read(state, 1) == []
    assert read(after(state, "7D, 2D, 3D, 4D, 5D, 9H"), 1) == [(0, "7D", True)]
    assert read(after(state, "7D, 2D, 3D, 4D, JK"), 1) == []


def test_the_friends_return_means_the_opposite():
    assert read(after(won_by_the_friend("6D"), "9C"), 0) == [(4, "9C", True)]
    assert read(after(won_by_the_friend("6D"), "4D"), 0) == [(4, "4D", False)]


@pytest.mark.parametrize("player", [easy.choose, normal.choose, partial(fs.choose, level="expert")])
def test_declarer_gives_the_true_sign(player):
    assert player(signed("").view(0)) == "6D"
    assert player(signed("", own="JK", last="").view(0)) == "7D"


@sound_players
def test_the_friend_calls_the_joker_only_if_declarer_has_denied_it(player):
    assert player(won_by_the_friend("6D").view(4)) == "3C call"
    shown = won_by_the_friend("7D").view(4)
    assert player(shown) != "3C call"
    assert MightyKnowledge(shown).signs_to_give[shown.rules.card_in(player(shown))]


def test_expert_deals_the_joker_by_the_sign_but_allows_that_it_may_be_false():
    def with_declarer(lead):
        dealt = finished(PIPELINE.dealing(PIPELINE.table(won_by_the_friend(lead).view(4)), 400))
        hands = [layout[0] for layout in struct.iter_unpack(LAYOUT.format, dealt)]
        return fmean(hand >> PIPELINE.number("JK") & 1 for hand in hands)

    assert 0.03 < with_declarer("6D") < 0.35
    assert 0.75 < with_declarer("7D") < 0.98


def test_the_coach_tells_equal_cards_apart_by_their_sign():
    hint = explainer(signed("")).of("6D")
    assert (hint.principle.key, hint.rival) == ("joker-sign", "7D")
    assert "hardly matters" not in " ".join(map(str, hint.reasons))
    assert {"denies_and_not", "due_from_declarer"} <= audited(signed(""))
    assert "shows_and_not" in audited(signed("", own="JK", last=""), "6D")


def test_the_coach_reads_a_sign_as_likely_and_no_more():
    state = won_by_the_friend("6D")
    assert explainer(state).of("3C call").principle.key == "joker-sign"
    assert any("so probably has no joker" in line for line in inferences(state))


@pytest.mark.parametrize(
    ("lead", "is_friend", "made", "sentence"),
    [
        ("6D", True, "3C", "calls_past_an_ally"),
        ("7D", True, "3C call", "spares_an_ally"),
        ("7D", False, "3C", "calls_an_opponent"),
        ("6D", False, "3C call", "spares_the_defence"),
    ],
)
def test_a_call_is_explained_by_declarers_sign(lead, is_friend, made, sentence):
    own, last = ("JK", "") if lead == "7D" else ("6H", "JK")
    if is_friend:
        state = won_by_the_friend(lead, own=own, last=last)
    else:
        others = f"KD {last} / TD AS / 8D / AD 5D 4D 9S 8S 7S 6S 5S 3C 9C"
        layout = f"7D 6D {TRUMPS} {own} / {others} / 2S 3S 4S"
        state = mighty(layout, f"{NAMED}, {lead}, KD, TD, 8D, AD", "signs")
    assert sentence in audited(state, made)


BANKING = "AH KH QH 9H 4H 2H AC JK TD 2C / ? / ? / ? / ? / QS 3D 5C"


@sound_players
@pytest.mark.parametrize(
    ("rules", "points"), [((), {"TD", "QS"}), (("kitty_to_defenders",), {*()})]
)
def test_points_are_buried_only_where_they_count_for_declarer(player, rules, points):
    state = mighty(BANKING, WON, *rules)
    while state.current.board.phase is Phase.BURYING:
        state = state.play(player(state.view(0)))
    assert {*map(str, state.view(0).given)} & {"TD", "QS"} == points


def test_the_table_and_the_coach_give_buried_points_to_the_defenders():
    state = mighty(BANKING, WON, "kitty_to_defenders")
    assert "defenders get" in str(GAME.presenter.scene(state.view(0)).prompt)
    gift = finished(explainer(state).giving(parse_cards("TD 3D QS")))
    assert "banks_points" not in [reason.key for reason in gift.reasons]
    assert explainer(state).of("TD").principle.key == "starve-the-other"
    state = after(state, "TD, 3D, QS, friend AS")
    assert needs(state.view(0)) == ((15, 15), (4, 4))
    assert needs(state.view(1)) == ((15, 15), (3, 6))
    *_, end = played_on(state, None, 1)
    summary = GAME.presenter.summary(end.past_view(0), end.scores)
    assert "The defenders also get the 2 buried." in map(str, summary.lines)


@sound_players
def test_a_hand_with_the_mighty_waits_to_be_the_friend_though_it_may_ask_for_a_redeal(player):
    layout = "? / AS JK KC 4C 2D 3D 4D 2H 3H 4H / ? / ? / ? / ?"
    view = mighty(layout, "bid 14H", "counted_redeal").view(1)
    assert "redeal" in view.moves
    assert player(view) == "pass"


@sound_players
def test_declarer_draws_trumps_at_once_where_it_may(player):
    layout = "AH KH QH JH 9H 8H JK KC QC 3C / ? / ? / ? / AS / 2S 3S 4S"
    assert player(mighty(layout, NAMED, "trump_lead").view(0)).endswith("H")


def test_a_barred_joker_that_the_ninth_trick_does_not_bring_clears_a_seat():
    layout = f"{TRUMPS} AC KC QC / ? / ? / ? / JK / 2S 3S 4S"
    state = mighty(layout, f"{WON}, 2S, 3S, 4S, friend JK", "joker_barred")
    while len((view := state.view_on_turn()).hand) > 2 or len(view.board.trick) < 2:
        state = state.play(next(move for move in view.moves if not move.startswith("JK")))
    told = " ".join(inferences(state))
    assert "did not play the joker to the ninth trick" in told
    assert "joker call" not in told
    assert "no_joker_when_due" in audited(state)


@pytest.mark.parametrize("key", GAME.presenter.rule_sets)
def test_a_named_set_is_chosen_in_settings_and_travels_in_a_link(key):
    tab = Tab(game="mighty").press("settings").set("rule-set", key)
    assert str(GAME.presenter.rule_sets[key].help()) in tab.text()
    chosen = tab.app.profile.house_rules()
    assert Tab(f"?deal=5&rules={options_text(chosen)}", game="mighty").state.rules == chosen


def test_no_two_house_rules_have_the_same_mark_in_a_short_link():
    names = choices_of(GAME.rules)
    assert len({*map(mark_of, names)}) == len(names)
