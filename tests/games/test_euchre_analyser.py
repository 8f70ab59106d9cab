"""A round as one seat tells it: the same view as at the table, or what is wrong with it."""

import re
from random import Random

import pytest

import followsuit as fs
from followsuit.analysis import link
from followsuit.analysis.editing import edited
from followsuit.analysis.reading import reading
from followsuit.analysis.telling import position_in
from followsuit.app.analysis.guessing import guessing
from followsuit.app.analysis.session import analyser_of
from followsuit.core.options import parse_options
from followsuit.core.thinking import finished
from followsuit.games.euchre.board import Phase
from followsuit.games.euchre.game import GAME
from followsuit.games.euchre.rules import Euchre
from tests.support import table

ANALYSER = analyser_of("euchre")
FAMILY = {"farmers_hand": "swap", "ace_no_face": True, "partners_best": True, "no_trump": True}
FARMER = "9C 9D 9H TC TS"


def told(moves="", hand="JH,JD,AH,9C,TS", up="9H", rules="", **parts):
    parts |= {"hand": hand, "up": up, "moves": moves}
    position, problems = link.read(ANALYSER, parse_options(Euchre, rules), parts)
    assert problems == ()
    return position


def rounds_at_random(count):
    for number in range(count):
        random = Random(number)
        switches = ("joker", "defend_alone", "canadian_loner", "loner_lead", "must_hold_trump")
        options = {name: random.random() < 0.4 for name in switches} | (
            FAMILY if number % 4 else {}
        )
        if number % 4 == 1:
            hands = ["?"] * 4
            hands[random.randrange(4)] = FARMER
            state = table("euchre", " / ".join(hands), options=options, dealer=random.randrange(4))
        else:
            state = fs.new_game("euchre", deal=number + 1, options=options)
        while len(state.past) < 1 + (number % 4 == 0):
            yield state
            moves = state.legal_moves()
            likely = [move for move in ("swap", "pass") if move in moves and random.random() < 0.7]
            state = state.play(likely[0] if likely else random.choice(moves))


def test_any_decision_of_any_seat_goes_through_a_link_to_the_very_same_view():
    phases = set()
    for state in rounds_at_random(60):
        position = position_in(ANALYSER, state)
        assert link.read(ANALYSER, state.rules, link.write(ANALYSER, position)) == (position, ())
        assert reading(ANALYSER, position).decision[:2] == (state.view_on_turn(), None)
        phases.add(state.current.board.phase)
    assert phases >= {*Phase} - {Phase.REDEALT, Phase.NAMING}


def test_every_step_of_a_telling_can_be_played_on_with_the_askers_cards_kept():
    for state in [*rounds_at_random(24)][::5]:
        position = position_in(ANALYSER, state)
        for entry in range(len(position.entries) + 1):
            found = reading(ANALYSER, position.before(entry))
            assert found.problem is None
            if view := found.playable:
                guess = view.sample(Random(entry))
                assert guess.current.holdings[view.seat] == view.holding
                assert guess.play(guess.legal_moves()[0])


def test_a_guess_gives_the_loner_a_hand_to_go_alone_with():
    view = reading(ANALYSER, told("pass,call-H-alone", hand="9C,TC,9S,TS,QD")).playable
    for number in range(1, 9):
        hand = finished(guessing(GAME, view, number)).current.holdings[1].hand
        assert len(view.board.ranking.of_suit(hand, "H")) >= 2


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ({"hand": "JH,JH,AH,9C,TS"}, "jack of hearts is in the hand twice"),
        ({"up": "JH"}, "both in your hand and turned up"),
        ({"up": "2H"}, "2 of hearts is not in the deck"),
        ({"up": "JK"}, "unless its house rule is on"),
        ({"score": "3-10"}, "10 points has already won"),
        ({"score": "7-0", "rules": "target=7"}, "a game to 7"),
        ({"moves": "call-S"}, "only hearts"),
        ({"moves": "pass," * 4 + "call-H"}, "Entry 5 cannot be right. Hearts were turned down"),
        ({"moves": "pass," * 4 + "call-NT"}, "needs a house rule"),
        ({"moves": "pass," * 8}, "may not pass"),
        ({"moves": "pass," * 9, "rules": "stick_the_dealer=off"}, "already over"),
        ({"moves": "pass,call-H", "rules": "canadian_loner"}, "must go alone"),
        ({"moves": "pass", "up": "JK", "rules": "joker"}, "must first name"),
        ({"moves": "swap", "rules": "farmers_hand=swap"}, "nothing but nines and tens"),
        ({"moves": "pass,swap,AS", "rules": "farmers_hand=swap"}, "only nines and tens"),
        (
            {"moves": "pass,swap", "hand": "9C,TC,9S,AS,KS", "rules": "farmers_hand=swap"},
            "cannot give",
        ),
        ({"moves": "pass,redeal", "hand": "AC,AD,AH,AS,KS", "rules": "ace_no_face"}, "cannot give"),
        ({"moves": "call-H,JH,defend-alone"}, "A card is due"),
        ({"moves": "defend-alone"}, "cannot be made at that point"),
        ({"moves": "JH"}, "until the bidding is over"),
        ({"moves": "banana"}, "“banana” is not a move"),
        ({"moves": "call-H,KS"}, "not in your hand"),
        ({"moves": "call-H,JH,pass"}, "A card is due"),
        ({"moves": "call-H,JH,AH"}, "in your own hand"),
        ({"moves": "call-H,JH,KH,KH"}, "West already played"),
        ({"moves": "call-H,JH,9H"}, "dealer picked up"),
        ({"moves": "pass," * 4 + "call-D,JD,9H"}, "nobody picked it up"),
        ({"moves": "call-H,JH,9S,KH,9H,JD,QH"}, "West did not follow hearts in trick 1"),
        ({"moves": "call-H,AC,TS", "seat": "2"}, "must follow suit with the 9 of clubs"),
        ({"moves": "call-H,9C,9S,9D,TD"}, "do not fit"),
    ],
)
def test_an_impossible_position_says_what_is_wrong(parts, words):
    found = reading(ANALYSER, told(**parts))
    assert words in str(found.problem)
    assert not re.search("[a-z]", found.problem.text("ko").replace("banana", ""), re.IGNORECASE)
    assert found.decision is found.playable is None


def test_a_change_of_seat_keeps_it_the_askers_bid_until_somebody_calls():
    assert edited(ANALYSER, told(), "place 2").entries == ("pass",) * 2
    assert edited(ANALYSER, told("pass," * 4), "place 3").entries == ("pass",) * 7
    assert edited(ANALYSER, told("call-H"), "place 3").entries == ("call H",)
