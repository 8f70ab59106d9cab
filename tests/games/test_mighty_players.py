import struct
from functools import partial
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

import followsuit as fs
from followsuit.core.cards import CARDS, Suit, parse_cards
from followsuit.core.hidden import HiddenCards
from followsuit.core.rules import POINT
from followsuit.core.shuffle import Pcg32
from followsuit.core.thinking import finished
from followsuit.games.mighty.board import Phase
from followsuit.games.mighty.cards import DECK
from followsuit.games.mighty.dev.baselines import played_at_random
from followsuit.games.mighty.dev.training import is_put_to_the_test, rehearsal
from followsuit.games.mighty.game import GAME
from followsuit.games.mighty.moves import BIDS, STRAINS
from followsuit.games.mighty.players import easy, hands, normal
from followsuit.games.mighty.players.forecast import PIPELINE
from followsuit.games.mighty.players.friend import Alibi, Sign, suspicion
from followsuit.games.mighty.players.knowledge import MightyKnowledge
from followsuit.players.estimates import CERTAIN
from followsuit.players.kernel.compiling import compiled
from followsuit.players.kernel.in_cpython import starter_of
from tests.support import after, choice, played_on, random_options, table

DEAL = (
    "AH KH QH JH 9H 4H AC 3C 2D 4S / AS KC 4C 5C 3D 4D 5D 2H 3H 6D / JK QC 6C 7C 7D 8D TH KS 2S 3S"
    " / JC TC 8C AD KD 9D 5H QS JS 5S / 9C 2C 6H 7H 8H 6S 7S 8S 9S TS / QD JD TD"
)
WON = "bid 14H, pass, pass, pass, pass"
BURIED = f"{WON}, keep, QD, JD, TD"
FIRST_TRICK = "AC, 4C, 6C, 8C, 2C"
sound_players = pytest.mark.parametrize(
    "player", [normal.choose, partial(fs.choose, level="expert")], ids=["normal", "expert"]
)


def mighty(moves="", layout=DEAL, **setup):
    return table("mighty", layout, moves, **{"dealer": 0} | setup)


def exchanged(*pairs):
    layout = DEAL
    for one, other in map(str.split, pairs):
        layout = layout.replace(one, "_").replace(other, one).replace("_", other)
    return layout


def playing(moves="", friend="AS", layout=DEAL):
    return mighty(f"{BURIED}, friend {friend}, {moves}", layout)


def faults(state):
    return {fault.kind: fault.moves for fault in GAME.faults(state.view_on_turn())}


def estimates(state):
    return finished(GAME.evaluate(state.view_on_turn()))


def rounds(level, deals):
    for deal in deals:
        start = fs.new_game("mighty", deal=deal, options=random_options("mighty", deal))
        yield [*played_on(start, level, rounds=1, seed=deal)]


def test_the_count_of_a_hand_says_where_its_points_come_from():
    count = hands.count(parse_cards("AH KH 9H 4H 2H AS JK AC 3C 2D"), Suit.HEARTS)
    assert (count.length, count.trump_honours, count.specials) == (50, 15, 31)
    assert count.total // 10 == 17


@sound_players
def test_a_strong_hand_bids_its_suit_and_a_weak_one_passes(player):
    assert BIDS[player(mighty().view(0))].trump is Suit.HEARTS
    assert player(mighty("bid 15H").view(1)) == "pass"


@sound_players
def test_a_hand_without_a_point_asks_for_a_redeal(player):
    assert player(mighty("bid 14H, pass, pass, pass", exchanged("TS 5S")).view(4)) == "redeal"


@sound_players
def test_declarer_changes_suit_when_the_kitty_says_so(player):
    layout = "2H 3H 4H KD 9D 8D 2D JK 5S 6C / ? / ? / ? / ? / 4D 3D JD"
    state = mighty("bid 13H, pass, pass, pass, pass", layout)
    assert BIDS[player(state.view(0))].trump is Suit.DIAMONDS


@sound_players
def test_declarer_buries_to_make_voids_and_bank_points(player):
    state = mighty(f"{WON}, keep", "AH KH QH 9H 4H 2H AC KC JK TD / ? / ? / ? / ? / JD QS 3H")
    for _ in range(3):
        state = state.play(player(state.view(0)))
    assert {*state.view(0).given} == {*parse_cards("TD JD QS")}


@sound_players
@pytest.mark.parametrize(
    ("swaps", "friend"), [((), "AS"), (("4S AS",), "JK"), (("4S AS", "2D JK", "AH 2H"), "AH")]
)
def test_the_friend_is_the_mighty_or_else_the_joker_or_else_the_top_trump(player, swaps, friend):
    assert player(mighty(BURIED, exchanged(*swaps)).view(0)) == f"friend {friend}"


@sound_players
def test_declarer_draws_trumps(player):
    state = playing(FIRST_TRICK, layout=exchanged("2D KC", "4S QC", "3C JC"))
    assert player(state.view(0)) in ("AH", "KH", "QH", "JH")


@sound_players
def test_the_friend_feeds_declarers_trick(player):
    state = playing("AS, 4S, 2S, 5S", "9C", exchanged("4S AS"))
    assert player(state.view(4)) == "TS"


@sound_players
def test_the_friend_comes_to_declarers_aid(player):
    state = playing("2D, 3D, KD, AD", layout=exchanged("AS 6S", "6H 4D", "7D KD"))
    assert faults(state)["leaves-declarer-to-lose-a-rich-trick"] == {"4D"}
    assert player(state.view(4)) == "AS"


def test_normal_calls_the_joker_unless_it_is_its_friends():
    assert normal.choose(playing(FIRST_TRICK).view(0)) == "3C call"
    state = playing(FIRST_TRICK, "JK")
    assert faults(state) == {"calls-its-friends-joker": {"3C call"}}
    assert "3C call" not in (normal.choose(state.view(0)), choice(state))


def test_normal_defends_by_forcing_out_the_mighty():
    state = playing("2D, 3D, 7D, KD, 2C", "JK", exchanged("AD 8D"))
    assert normal.choose(state.view(3)) == "5S"


def test_a_point_on_the_other_sides_sure_trick_is_a_fault():
    state = playing("4S, AS")
    assert faults(after(state, "2S"))["gives-a-point-to-a-lost-trick"] == {"JS", "QS"}
    assert choice(after(state, "2S")) == normal.choose(after(state, "2S").view(3)) == "5S"


def test_burying_a_trump_or_the_mighty_and_calling_ones_own_card_are_faults():
    found = faults(mighty(f"{WON}, keep", exchanged("4S AS")))
    assert (found["buries-the-mighty-or-the-joker"], len(found["buries-a-trump"])) == ({"AS"}, 6)
    assert {"friend AH", "friend QD"} < faults(mighty(BURIED))["calls-its-own-card"]


@sound_players
def test_the_joker_is_not_kept_until_it_has_no_power(player):
    state = playing(FIRST_TRICK)
    while len((view := state.view_on_turn()).hand) > 2 or view.seat != 2:
        state = state.play(next(move for move in view.moves if not move.startswith("JK")))
    assert "keeps-the-joker-too-long" in faults(state)
    assert player(view).startswith("JK")


def test_easy_makes_the_mistakes_that_the_arena_counts():
    kinds = set()
    for states in rounds("easy", range(1, 9)):
        for state, following in pairwise(states):
            kinds |= {kind for kind, moves in faults(state).items() if following.moves[-1] in moves}
    assert {"mighty-on-its-own-sides-trick", "trumps-its-own-sides-trick"} <= kinds
    assert easy.choose(mighty(f"{WON}, keep").view(0)) == "2D"


def test_the_friend_knows_at_once_and_nobody_else_does():
    found = [suspicion(HiddenCards(playing().view(seat))) for seat in range(5)]
    assert [each.side for each in found] == [None, (0, 1), None, None, None]
    assert found[0].chances == (0, *[CERTAIN // 4] * 4)
    assert found[2].chances[2] == 0 < CERTAIN - sum(found[2].chances)


def test_a_seat_that_feeds_declarer_is_suspected_and_one_that_shows_out_is_cleared():
    fed = suspicion(HiddenCards(playing("AC, KC, 6C, 8C, 2C").view(0)))
    assert ([(clue.seat, clue.sign) for clue in fed.clues], fed.suspect) == (
        [(1, Sign.FED_DECLARER)],
        1,
    )
    cleared = suspicion(HiddenCards(playing("2D, 3D, 7D, 9D, 2C", "AD").view(0)))
    assert (cleared.alibis, cleared.chances[4]) == ({4: Alibi.OUT_OF_THE_SUIT}, 0)


@pytest.mark.parametrize(
    ("clubs", "next_card", "is_a_clue"),
    [("KC 2S 3S", "2S", False), ("KC TC 3S", "TC", True), ("KC 4C 3S", "4C", True)],
)
def test_a_card_that_proves_to_have_been_forced_is_no_clue(clubs, next_card, is_a_clue):
    others = "5C 6C / 7C 8C / 9C JC"
    layout = f"AC QC AH KH QH / {clubs} 2D 3D 4D 5D 6D 7D 8D / {others} / QD JD TD"
    first = playing("AC, KC, 5C, 7C, 9C", "JK", layout)
    second = after(first, f"QC, {next_card}")
    assert [clue.card for clue in suspicion(HiddenCards(first.view(0))).clues] == [CARDS["KC"]]
    found = suspicion(HiddenCards(second.view(0)))
    assert (CARDS["KC"] in [clue.card for clue in found.clues]) == is_a_clue
    assert (found.chances[1] > found.chances[2]) == is_a_clue


def test_what_a_seat_is_certain_of_is_true():
    for *states, end in rounds(None, range(1, 15)):
        last = end.past[-1].ending.board
        for view in (state.view_on_turn() for state in states):
            if view.board.phase is Phase.PLAYING:
                known = MightyKnowledge(view)
                assert {*known.declaring} <= {*last.declarers_side}
                assert {*known.defending}.isdisjoint(last.declarers_side)


@pytest.mark.usefixtures("short_searches")
def test_expert_values_every_move_and_states_as_certain_only_what_is():
    certain = 0
    for *states, end in [*rounds(None, range(1, 3)), *rounds("expert", range(3, 7))]:
        last = end.past[-1].ending.board
        for state, following in pairwise((*states, end)):
            rated = estimates(state)
            chance, points = rated[following.moves[-1]].results
            assert {*rated} == {*state.legal_moves()}
            assert 0 <= points <= 2000
            if chance in (0, CERTAIN):
                assert bool(chance) == (last.made >= last.contract.points)
                certain += 1
    assert certain


@pytest.mark.parametrize("options", [{}, {"lowest_bid": 14}, {"low_no_trump": True}])
def test_a_higher_bid_is_worth_less_and_is_less_likely_to_make(options):
    rated = estimates(mighty(options=options))
    for strain in STRAINS:
        bids = [each for move, each in rated.items() if move in BIDS and BIDS[move].trump is strain]
        assert all(a.value > b.value and a.results[0] >= b.results[0] for a, b in pairwise(bids))
    assert rated["bid 20D"].value < rated["pass"].value < rated["bid 14H"].value


def test_a_lower_friend_card_is_worth_less():
    rated = estimates(mighty(BURIED))
    assert rated["friend AS"].value > rated["friend KC"].value > rated["friend 9C"].value
    assert rated["friend 9C"].value > rated["friend 2C"].value > rated["friend none"].value


def test_the_monte_carlo_player_scores_a_last_trick_as_the_rules_do():
    for *states, end in rounds(None, range(1, 20)):
        if end.past[-1].ending.board.contract:
            state = states[-4]
            known = MightyKnowledge(state.view_on_turn())
            cards = [[*state.view(seat).hand] for seat in range(5)]
            score = played_at_random(known, cards, known.leads[0], Random(0))
            assert score == end.scores[known.seat]


def test_a_heavy_loss_is_told_in_full():
    weak = "2H 3H 4H 2C 3C 4C 2D 3D 2S 3S / ? / ? / ? / ? / 5C 5D 5S"
    state = mighty("bid 18H, pass, pass, pass, pass, keep, 5C, 5D, 5S", weak)
    rated = finished(GAME.glancing(state.view(0)))
    shortfall = 18 - rated["friend none"].results[1] / 100
    assert rated["friend none"].value < -8 * shortfall * POINT < -50 * POINT


def test_a_bid_that_will_be_outbid_is_not_charged_for_failing():
    """A suit at 13 seldom wins the bidding with four seats to speak, and must with none."""
    weak = "9H 4H 3H 2H KC 3C 2D 3D 2S 3S / ? / ? / ? / ? / ?"
    first = estimates(mighty(layout=weak))
    last = estimates(mighty("pass, pass, pass, pass", weak, dealer=1))
    assert first["bid 13H"].value > last["bid 13H"].value
    assert first["bid 13H"].results[0] < CERTAIN // 2


def test_the_kernel_deals_declarer_a_hand_and_a_burial_that_fit_its_moves(tmp_path):
    source = Path(__file__).with_name("mighty_dealing.c")
    kernel = starter_of(compiled(PIPELINE.folder, source, tmp_path / "kernel.wasm"))()
    answer = kernel.call("deal_declarers", PIPELINE.table(playing(friend="JK").view(3)))
    layouts = [*struct.iter_unpack("<2Q", answer)]

    def mean_held(cards, pile):
        mask = sum(1 << PIPELINE.number(str(card)) for card in cards)
        return fmean((layout[pile] & mask).bit_count() for layout in layouts)

    hand, burial = 0, 1
    trumps = [card for card in DECK if card.suit is Suit.HEARTS]
    assert mean_held(trumps, hand) > 4
    assert mean_held(["AS"], hand) > 0.8
    assert mean_held(["JK"], hand) < 0.1
    assert mean_held([*trumps, "AS", "JK"], burial) < 0.05
    assert len({*layouts}) > len(layouts) // 2


def test_a_bids_chance_is_fitted_only_where_that_bid_won():
    start = mighty()
    won = mighty("bid 13H, bid 14D, pass, pass, pass, bid 15H, pass").current.board
    tested = partial(is_put_to_the_test, start.view(0), end=won)
    assert [*filter(tested, start.legal_moves())] == ["bid 15H"]


def test_rehearsals_have_high_contracts_and_odd_friends():
    boards = [rehearsal(mighty(), Pcg32(seed)).current.board for seed in range(200)]
    assert {None, "friend first", "friend none"} < {board.friend_call for board in boards}
    assert max(board.contract.points for board in boards if board.contract) >= 18


@pytest.mark.parametrize("hand", ["3D AS KS QS 9S 5S 4S JK AH 2C", "AH KH QH JH 5H 4H AS AD 3D JK"])
def test_a_strong_hand_loses_little_by_one_more_and_gains_only_a_friends_share_by_passing(hand):
    view = mighty(layout=f"{hand} / ? / ? / ? / ? / ?").view_on_turn()
    values = {move: each.value for move, each in finished(GAME.evaluate(view)).items()}
    suit, best = hand.split()[1][1], max(values.values())
    assert best > 50 * POINT
    assert values[f"bid 14{suit}"] > max(0.9 * best, values[f"bid 13{suit}"] - GAME.blunder)
    assert values["pass"] <= 14 * POINT
