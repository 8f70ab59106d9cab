"""The family rules: farmer's hand, ace no face, partner's best, no trump and the super euchre."""

from random import Random

import pytest

import followsuit as fs
from followsuit.core.cards import parse_cards
from followsuit.core.round import Deal
from tests.games.test_euchre_rules import euchre, passes
from tests.support import after, refusal

FARMER = "9C TC 9D TD 9H / AC KC AD KH QS / QC JD JH TS JS / JC KD QD QH KS / AS AH TH 9S"
ACE = "9C TC 9D TD AH / AC KC AD KH QS / QC JD JH TS JS / JC KD QD QH KS / AS 9H TH 9S"
LONER = "JS JC AS KS 9C / AC KC AD KH TS / QC JD JH QS AH / TC KD QD QH 9D / 9S TD TH 9H"
EVERY_RULE = {"farmers_hand": "swap", "ace_no_face": True, "partners_best": True, "no_trump": True}


def hand(state, seat):
    return {*state.view(seat).hand}


def cards(text):
    return {*parse_cards(text)}


@pytest.mark.parametrize(
    ("layout", "options"), [(FARMER, {"farmers_hand": "redeal"}), (ACE, {"ace_no_face": True})]
)
def test_a_redeal_scores_nothing_and_the_same_seat_deals(layout, options):
    state = euchre(layout, "redeal", options=options)
    assert (state.round, state.scores, state.current.board.dealer) == (2, (0, 0, 0, 0), 3)
    assert {*state.past_view(1).board.claim.hand} == cards(layout[:14])


def test_each_rule_is_for_its_own_hand_at_its_first_turn():
    farmers, ace = {"farmers_hand": "redeal"}, {"ace_no_face": True}
    assert "house rule" in refusal(euchre(FARMER), "redeal")
    assert "nothing but nines and tens" in refusal(euchre(ACE, options=farmers), "redeal")
    assert "one ace" in refusal(euchre(FARMER, options=ace), "redeal")
    assert "first turn" in refusal(euchre(FARMER, passes(4), options=farmers), "redeal")
    assert "house rule" in refusal(euchre(FARMER, options=farmers), "swap")


def test_a_seat_that_declines_gives_nothing_away():
    boards = [euchre(each, "pass", options=EVERY_RULE).view(1).board for each in (FARMER, ACE)]
    assert boards[0] == boards[1] == euchre(FARMER, "pass").view(1).board


def test_going_under_takes_the_three_hidden_cards_and_the_seat_then_bids():
    state = euchre(FARMER, "swap, 9C, TC, 9D", options=EVERY_RULE)
    assert hand(state, 0) == cards("TD 9H AH TH 9S")
    assert (state.turn, state.legal_moves()) == (0, ("pass", "call S", "call S alone"))
    assert {*state.view(1).board.claim.hand} == cards("9C TC 9D TD 9H")
    assert "AS" in after(state, "call S").legal_moves()


def test_partner_hands_a_loner_a_card_after_the_pick_up():
    state = euchre(LONER, "call S alone, 9D", options={"partners_best": True, "defend_alone": True})
    assert state.turn == 2
    state = state.play("QS")
    assert (state.turn, hand(state, 0)) == (0, cards("JS JC AS KS QS 9C"))
    assert state.view(1).received == state.view(1).given == ()
    assert state.play("9C").legal_moves() == ("pass", "defend alone")


def test_a_dealer_who_sits_out_gives_without_picking_up():
    state = euchre(LONER, "pass, call S alone", options={"partners_best": True})
    assert (state.turn, hand(state, 3)) == (3, cards("TC KD QD QH 9D"))


def test_no_trump_is_for_the_second_round_and_has_no_bowers():
    options = {"no_trump": True, "must_hold_trump": True}
    assert "first round" in refusal(euchre(LONER, options=options), "call NT")
    assert "house rule" in refusal(euchre(LONER, passes(4)), "call NT")
    state = euchre(LONER, passes(4) + ", call nt, JC", options=options)
    assert state.legal_moves() == ("KC", "AC")
    assert after(state, "KC, QC, TC").turn == 1


def test_at_no_trump_the_joker_is_a_suit_by_itself_and_the_only_trump():
    layout = "AH AC 9C TC JC / JK KC AD KD TS / QC JD JH QS KH / TD 9D QD QH KS / 9S"
    state = euchre(layout, passes(4) + ", call NT", options={"no_trump": True, "joker": True})
    assert "by itself" in refusal(state.play("AC"), "JK")
    assert after(state, "AH, JK, JH, QH").turn == 1


@pytest.mark.parametrize(("is_on", "points"), [(False, 2), (True, 4)])
def test_defenders_who_take_all_five(is_on, points):
    layout = "9C TC 9D TD 9H / JS JC AS KS QS / QC JD JH TH QH / AC KC AD KD AH / 9S"
    moves = "call S, KC, 9C, JS, QC, AC, JC, TH, 9S, TC, AS, JH, KD, 9D"
    state = euchre(layout, moves, options={"super_euchre": is_on})
    assert (state.current.board.outcome() is None) == is_on
    assert after(state, "KS, QH, AD, TD, QS, JD, AH, 9H").scores == (0, points, 0, points)


def test_the_rules_travel_in_a_record_and_off_may_be_spelt_as_for_a_switch():
    state = euchre(FARMER, "swap, 9C, TC, 9D", options=EVERY_RULE)
    assert fs.loads(fs.dumps(state)) == state
    assert fs.new_game("euchre", options={"farmers_hand": False}) == fs.new_game("euchre")


def dealt_as(sample):
    """The layout that a sampled round began with."""
    round, swapped = sample.current, ()
    hands = []
    for whole, (_, given, received, _) in zip(round.whole_hands(), round.holdings, strict=True):
        hands.append(tuple(sorted({*whole, *given} - {*received})))
        swapped += received[:3] if len(received) > 2 else ()
    upcard = round.board.upcard
    return Deal(tuple(hands), (upcard, *swapped, *(c for c in round.stock if c != upcard)))


def test_a_sample_after_a_swap_and_partners_best_is_a_whole_deal_that_fits_what_was_shown():
    for seed in range(120):
        random, options = Random(seed), EVERY_RULE | {"joker": seed % 3 == 0}
        state = euchre(FARMER + " JK" * options["joker"], dealer=seed % 4, options=options)
        while not state.past:
            moves = state.legal_moves()
            state = state.play("swap" if "swap" in moves else random.choice(moves))
            view = state.view(random.randrange(4))
            sample = view.sample(random)
            assert sample.view(view.seat) == view
            deal = dealt_as(sample)
            assert sorted(sum(deal.hands, deal.stock)) == sorted(state.rules.deck())
            assert {*map(len, deal.hands)} == {5}
            assert not view.board.claim or deal.hands[0] == view.board.claim.hand
