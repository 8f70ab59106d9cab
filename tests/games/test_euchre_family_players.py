"""The players under Euchre's family rules."""

from random import Random

import pytest

import followsuit as fs
from followsuit import games
from followsuit.core.cards import JOKER
from followsuit.core.thinking import finished
from followsuit.games.euchre.board import Call
from followsuit.games.euchre.players import endings, features, normal
from followsuit.games.euchre.players.corrections import corrected
from followsuit.games.euchre.players.stakes import POINTS
from followsuit.players.estimates import CERTAIN
from followsuit.players.knowledge import Knowledge
from tests.support import after, choice, played_on, table

both = pytest.mark.parametrize("level", ["normal", "expert"])
every_level = pytest.mark.parametrize("level", ["easy", "normal", "expert"])

EUCHRE = games.load("euchre")
TURNED_DOWN = "pass, pass, pass, pass"
FAMILY = {"ace_no_face": True, "partners_best": True, "no_trump": True, "super_euchre": True}


def euchre(layout, moves="", **options):
    return table("euchre", layout, moves, options=options)


def estimates(state):
    return finished(EUCHRE.evaluate(state.view_on_turn()))


def faults(state):
    return {fault.kind: fault.moves for fault in EUCHRE.faults(state.view_on_turn())}


@every_level
def test_throws_in_a_poor_hand(level):
    farmers = euchre("9C TC 9S TS 9D / ? / ? / ? / KH", farmers_hand="redeal")
    one_ace = euchre("AC TC 9S TS 9D / ? / ? / ? / KH", ace_no_face=True)
    assert choice(farmers, level) == choice(one_ace, level) == "redeal"


@both
def test_the_dealer_plays_a_poor_hand_that_the_right_bower_makes_good(level):
    layout, passes = "? / ? / ? / 9H TH 9C TC 9S / JH", "pass, pass, pass"
    assert choice(euchre(layout, passes, farmers_hand="redeal"), level) == "call H"


def test_a_redeal_is_worth_more_to_the_side_that_deals():
    hand = "9C TC 9S TS 9D"
    first = estimates(euchre(f"{hand} / ? / ? / ? / KH", farmers_hand="redeal"))["redeal"]
    second = estimates(euchre(f"? / {hand} / ? / ? / KH", "pass", farmers_hand="redeal"))["redeal"]
    assert first.value < 0 < second.value
    assert first.results == second.results[::-1]


@both
def test_goes_under_and_keeps_its_trumps(level):
    state = euchre("? / 9H TH 9C TS TD / ? / ? / KH", "pass", farmers_hand="swap")
    for _ in range(4):
        state = state.play(choice(state, level))
    assert state.moves[1] == "swap"
    assert {*state.moves[2:]} == {"9C", "TS", "TD"}


def test_solved_deals_leave_a_swapper_only_two_of_the_cards_it_showed(monkeypatch):
    layout = "9H TH 9C TS TD / JH JD AH KS QS / ? / ? / KH"
    state = euchre(layout, "swap, 9C, TS, TD, pass, call H", farmers_hand="swap")
    for _ in range(2):
        state = state.play(choice(state, "normal"))
    view, held = state.view_on_turn(), []
    monkeypatch.setattr(endings, "after_each", lambda view, hands, cards: held.append(hands[0]))
    finished(endings.sampled(view, Knowledge(view), view.hand, 20))
    shown = {*view.board.claim.hand}
    assert {len(shown & {*hand, *view.board.played_by(0)}) for hand in held} == {2}


def giving(hand):
    layout = f"JH AH KH AS 9D / ? / {hand} / 9C / 9H"
    return euchre(layout, "call H alone, 9C", partners_best=True)


@both
@pytest.mark.parametrize(
    ("hand", "best"),
    [("JD TH AC KS TS", "JD"), ("QH KC QC KS TS", "QH"), ("AC KD QD KS TS", "AC")],
)
def test_gives_a_loner_the_best_trump_or_else_an_ace(level, hand, best):
    assert choice(giving(hand), level) == best


def test_keeping_a_bower_from_a_loner_is_a_fault():
    assert faults(giving("JD TH AC KS TS"))["keeps-a-bower-from-the-loner"] == {"AC", "KS", "TS"}


@every_level
def test_a_loner_discards_its_loser_for_partners_best(level):
    assert choice(giving("JD TH AC KS TS").play("JD"), level) == "9D"


@both
def test_goes_alone_on_less_with_partners_best_to_come(level):
    layout = "JD AD QD AS 9C / ? / ? / ? / KH"
    assert choice(euchre(layout, TURNED_DOWN), level) == "call D"
    assert choice(euchre(layout, TURNED_DOWN, partners_best=True), level) == "call D alone"


@every_level
def test_calls_no_trump_with_aces_and_the_lead(level):
    state = euchre("AC AS AH 9D TH / ? / ? / ? / KH", TURNED_DOWN, no_trump=True)
    assert choice(state, level).startswith("call NT")


@both
def test_names_a_suit_with_bowers_and_goes_alone_with_five_winners(level):
    bowers = euchre("JC JS QC 9D TH / ? / ? / ? / KH", TURNED_DOWN, no_trump=True)
    winners = euchre("AH KH QH AS AC / ? / ? / ? / 9H", TURNED_DOWN, no_trump=True)
    assert choice(bowers, level).startswith("call C")
    assert choice(winners, level) == "call NT alone"


@both
def test_runs_its_long_suit_from_the_top_at_no_trump(level):
    state = euchre("AH KH TH 9S 9C / ? / ? / ? / 9H", f"{TURNED_DOWN}, call NT", no_trump=True)
    assert choice(state, level) in ("AH", "KH")


def two_tricks_from_a_super_euchre():
    """West's side has three tricks and leads a king. South, the maker, plays last."""
    layout = "9H 9C 9S AD 9D / JH AC AS KD QD / TH TC TS JC JS / QH QC QS KC KS / KH"
    moves = "call H, KH, 9C, AC, TC, QC, JH, TH, QH, 9H, AS, TS, QS, 9S, KD, JC, KC"
    return euchre(layout, moves, super_euchre=True)


@every_level
def test_takes_the_trick_that_saves_a_super_euchre(level):
    assert choice(two_tricks_from_a_super_euchre(), level) == "AD"


def test_ducking_that_trick_is_a_fault_and_costs_two_points():
    state = two_tricks_from_a_super_euchre()
    assert faults(state)["ducks-the-saving-trick"] == {"9D"}
    assert estimates(state)["AD"].results[POINTS.index(-2)] == CERTAIN


@both
def test_draws_the_last_trump_for_a_super_euchre(level):
    layout = "9H TH 9C 9S QD / JH JD AC AS KD / TD TC TS JC JS / 9D QC QS KC KS / KH"
    moves = "call H, KH, 9C, AC, TC, QC, JH, TD, 9D, 9H, AS, TS, QS, 9S"
    assert choice(euchre(layout, moves, super_euchre=True), level) == "JD"


def makers_tricks(state):
    """By trying every line, and counted as the solver counts them."""
    if state.past:
        board = state.past[0].ending.board
        return (0, 1, 1, 3, 3, 5)[board.side_tricks(board.maker)]
    best = max if state.current.board.is_maker_side(state.turn) else min
    return best(makers_tricks(state.play(move)) for move in state.legal_moves())


def test_the_solver_knows_the_joker_at_no_trump_and_the_super_euchre():
    options, seen = {"no_trump": True, "joker": True, "super_euchre": True}, set()
    for deal in range(1, 25):
        state, random = fs.new_game("euchre", deal=deal, options=options), Random(deal)
        if state.current.board.upcard == JOKER:
            continue
        state = after(state, f"{TURNED_DOWN}, call NT")
        for _ in range(9 + deal % 3):
            state = state.play(random.choice(state.legal_moves()))
        view, hands = state.view_on_turn(), [list(each.hand) for each in state.current.holdings]
        cards = Knowledge(view).playable
        solved = endings.after_each(view, hands, cards)
        assert solved == [makers_tricks(state.play(str(card))) for card in cards]
        seen |= {*solved}
    assert seen >= {0, 1, 3}


def test_every_move_has_chances_and_the_club_players_is_legal():
    networks = set()
    for deal in range(1, 13):
        options = FAMILY | {"joker": deal % 2 == 0, "defend_alone": deal % 3 == 0}
        start = fs.new_game("euchre", deal=deal, options=options)
        start = after(start, TURNED_DOWN) if "pass" in start.legal_moves() else start
        *states, _ = played_on(start, rounds=1, seed=deal)
        for view in (state.view_on_turn() for state in states):
            assert normal.choose(view) in view.moves
            networks.add(features.network_for(view))
            for results in filter(
                None, (e.results for e in finished(EUCHRE.glance(view)).values())
            ):
                assert min(results) >= 0
                assert sum(results) == pytest.approx(CERTAIN, abs=len(POINTS))
    assert networks == {"bid.family", "play", "play.family", "no-trump"}


def test_a_correction_lowers_a_no_trump_callers_hopes_and_leaves_a_certainty():
    view = fs.new_game("euchre").view(0)
    even, sure = (0, 5000, 0, 0, 5000, 0, 0), (0, 0, 0, 0, 4000, 6000, 0)
    assert corrected(view, even, Call(view.board.upsuit)) == even
    assert corrected(view, even, Call(None)) == (0, 6330, 0, 0, 3670, 0, 0)
    assert corrected(view, sure, Call(None)) == sure
