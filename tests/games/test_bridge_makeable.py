"""A board with open hands: its table, its par, and the cards that cost tricks."""

from random import Random

import pytest

from followsuit.core.thinking import finished
from followsuit.games.bridge import pbn
from followsuit.games.bridge.auction import STRAINS, Contract
from followsuit.games.bridge.par import par
from followsuit.games.bridge.players.makeable import OpenHands, card_results, makeable, slips
from followsuit.games.bridge.rules import VULNERABILITIES
from tests.referees import referee

A_SUIT_EACH = "S:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432"


def board_of(deal):
    return pbn.read(f'[Board "1"]\n[Deal "{deal}"]'.encode()).boards[0]


def test_whoever_holds_the_trumps_takes_every_trick_and_at_no_trump_the_leader_does():
    trumps = ({"S", "D"}, {"H", "C"})
    assert board_of(A_SUIT_EACH).makeable() == {
        (seat, strain): 13 if strain in trumps[seat % 2] else 0
        for seat in range(4)
        for strain in STRAINS
    }


def test_tables_agree_with_endplay():
    referee("endplay")
    from followsuit.games.bridge.dev.double_dummy import by_endplay, hands_of, open_deal

    sided = 0
    for hands in map(hands_of, (11, 13, 14, 15, 18)):
        table = board_of(open_deal(hands).to_pbn()).makeable()
        assert table == by_endplay(hands)
        sided += sum(table[seat, strain] != table[seat ^ 2, strain] for seat, strain in table)
    assert sided, "no deal tells a declarer from its partner"


def test_tables_are_solved_in_slices_and_may_take_turns():
    one, other = map(
        board_of,
        (
            "N:AKQ2.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 J43.AKQJ.T98.765",
            "N:AQ72.K98.Q65.J32 K98.Q65.J32.AQ74 J65.J32.AK74.K98 T43.AT74.T98.T65",
        ),
    )
    paused = makeable(other.hands)
    for _ in range(3):
        next(paused)
    assert one.makeable() != other.makeable() == finished(paused)


def test_a_deal_that_is_not_whole_is_refused():
    board = board_of(A_SUIT_EACH)
    south, west, north, east = board.hands
    for hands in (
        (south, west, north),
        (south, west, north, east[1:]),
        (south, west, north, south),
    ):
        with pytest.raises(ValueError, match="four hands of 13"):
            board._replace(hands=hands).makeable()


def table_of(**rows):
    """Each strain's tricks for South, West, North and East. Nobody makes any other strain."""
    return {
        (seat, strain): rows.get(strain, (5, 5, 5, 5))[seat]
        for seat in range(4)
        for strain in STRAINS
    }


def par_in_words(table, dealer="S", vulnerable="none"):
    score, outcomes = par(table, "SWNE".index(dealer), vulnerable)
    return score, [
        f"{level}{strain}{'x' * (doubling - 1)} {'SWNE'[declarer]}"
        for _, (level, strain, doubling, declarer), _ in outcomes
    ]


def test_a_board_on_which_nobody_makes_anything_is_passed_out():
    assert par_in_words(table_of()) == (0, [])


def test_a_sacrifice_depends_on_the_vulnerability():
    table = table_of(H=(10, 3, 10, 3), S=(5, 8, 5, 8))
    assert par_in_words(table) == (300, ["4Sx W", "4Sx E"])
    assert par_in_words(table, vulnerable="ew") == (420, ["4H S", "4H N"])
    assert par_in_words(table, vulnerable="both") == (500, ["4Sx W", "4Sx E"])


def test_a_contract_that_both_sides_make_goes_to_the_first_seat_that_makes_it():
    table = table_of(NT=(6, 7, 7, 6))
    assert par_in_words(table, "N") == (90, ["1NT N"])
    assert par_in_words(table, "S") == (-90, ["1NT W"])


def test_par_is_played_from_the_right_side_and_no_higher_than_it_must_be():
    assert par_in_words(table_of(NT=(8, 4, 9, 4))) == (400, ["3NT N"])
    assert par_in_words(table_of(H=(9, 4, 9, 4))) == (140, ["1H S", "1H N"])
    assert par_in_words(table_of(H=(9, 4, 9, 4), S=(5, 7, 5, 7))) == (140, ["3H S", "3H N"])


def test_a_board_knows_its_par():
    assert board_of(A_SUIT_EACH).par() == 1510


def test_par_agrees_with_endplay():
    referee("endplay")
    from followsuit.games.bridge.dev.double_dummy import made_up_table, par_by_endplay

    for rng in map(Random, range(200)):
        case = made_up_table(rng), rng.randrange(4), rng.choice([*VULNERABILITIES])
        ours = par(*case)
        assert ours.score == par_by_endplay(*case)[0]
        assert bool(ours.contracts) == bool(ours.score)


@pytest.mark.parametrize("contract", [Contract(4, "S", 1, 1), Contract(1, "NT", 1, 2)])
def test_the_cards_that_cost_tricks_are_those_that_endplay_finds(contract):
    referee("endplay")
    from endplay.dds import analyse_play

    from followsuit.games.bridge.dev.double_dummy import DENOMS, PLAYERS, hands_of, open_deal

    hands, rng, play = hands_of(11), Random(1), []
    at = OpenHands.at_the_lead(hands, contract.strain, contract.declarer)
    deal = open_deal(hands)
    deal.trump, deal.first = DENOMS[contract.strain], PLAYERS[at.turn]
    for _ in range(46):
        play.append(rng.choice(at.playable))
        at = at.after(play[-1])
    tricks = [*analyse_play(deal, [str(card)[::-1] for card in play])]
    found = finished(slips(hands, contract, play))
    assert found
    assert [(slip.place, slip.before, slip.after) for slip in found] == [
        (place, tricks[place], tricks[place + 1])
        for place in range(len(play))
        if tricks[place] != tricks[place + 1]
    ]
    for place, results in enumerate(finished(card_results(hands, contract, play))):
        assert results[play[place]] == tricks[place + 1]
        assert tricks[place] in (min(results.values()), max(results.values()))
