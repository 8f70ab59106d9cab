import pytest

import followsuit as fs
from followsuit.core.cards import Suit, parse_cards
from followsuit.core.tricks import Play
from followsuit.games.mighty.cards import MightyRanking
from followsuit.games.mighty.moves import BIDS
from followsuit.games.mighty.scoring import shares, stake
from tests.support import after, finished, refusal, table

DEAL = (
    "AH KH QH JH TH 9H AC 3C 2D 4S / AS KC 4C 5C 3D 4D 5D 2H 3H 6D / JK QC 6C 7C 7D 8D 4H KS 2S 3S"
    " / JC TC 8C AD KD 9D 5H QS JS 5S / 9C 2C 6H 7H 8H 6S 7S 8S 9S TS / QD JD TD"
)
WON = "bid 14H, pass, pass, pass, pass"
BURIED = f"{WON}, keep, QD, JD, TD"
FIRST_TRICK = "AC, 4C, 6C, 8C, 2C"


def mighty(moves="", layout=DEAL, **setup):
    return table("mighty", layout, moves, **{"dealer": 0} | setup)


def exchanged(one, other):
    return DEAL.replace(one, "_").replace(other, one).replace("_", other)


def playing(moves="", friend="AS", **setup):
    return after(mighty(f"{BURIED}, friend {friend}", **setup), moves)


@pytest.mark.parametrize(
    ("bid", "taken", "side", "scores"),
    [
        ("15D", 16, (0, 1), (10, 5, -5, -5, -5)),
        ("15D", 13, (0, 1), (-4, -2, 2, 2, 2)),
        ("16NT", 18, (0, 1), (32, 16, -16, -16, -16)),
        ("17H", 20, (0, 1), (44, 22, -22, -22, -22)),
        ("16NT", 17, (0,), (112, -28, -28, -28, -28)),
        ("13C", 9, (0, 1), (-16, -8, 8, 8, 8)),
        ("12NT", 12, (0, 1), (0, 0, 0, 0, 0)),
    ],
)
def test_the_worked_examples(bid, taken, side, scores):
    assert shares(stake(BIDS[f"bid {bid}"], taken, len(side) == 1).total, side) == scores


def test_a_bid_needs_a_higher_number_or_no_trump_and_a_pass_is_final():
    state = mighty("bid 14C, pass")
    assert state.legal_moves()[:3] == ("pass", "bid 14NT", "bid 15C")
    assert "stands at 14" in refusal(state, "bid 14S")
    assert after(state, "bid 14NT, pass, pass, bid 15H").turn == 2


def test_the_last_seat_may_still_bid_after_four_passes():
    board = mighty("pass, pass, pass, pass, bid 13S").current.board
    assert (board.declarer, board.phase.name) == (4, "CHANGING")


def test_a_round_thrown_in_keeps_its_dealer_and_does_not_count():
    state = mighty("pass, pass, pass, pass, pass")
    assert (state.scores, state.current.board.dealer) == ((0,) * 5, 0)
    ended = finished(state, None)
    assert sum(each.ending.board.declarer is not None for each in ended.past) == 5
    assert sum(ended.scores) == 0


def test_a_redeal_is_for_a_pointless_hand_at_its_first_turn():
    lone_ten, pointless = "bid 13H, pass, pass, pass", exchanged("TS", "2D")
    assert "no point card" in refusal(mighty(lone_ten), "redeal")
    assert mighty(f"{lone_ten}, redeal", options={"lone_ten_redeal": True}).round == 2
    assert mighty(f"{lone_ten}, redeal", pointless).current.board.dealer == 0
    assert "first turn" in refusal(mighty(f"{lone_ten}, bid 14S, bid 15H", pointless), "redeal")


def test_a_change_of_suit_costs_two_and_any_other_change_one():
    moves = mighty(WON).legal_moves()
    assert moves[:5] == ("keep", "bid 15H", "bid 15NT", "bid 16C", "bid 16D")
    assert mighty("bid 20H, pass, pass, pass, pass").legal_moves() == ("keep",)
    assert str(mighty(f"{WON}, bid 16S").current.board.ranking.mighty) == "AD"


def test_the_first_lead_is_no_trump_unless_there_is_nothing_else():
    assert playing().legal_moves() == ("3C", "AC", "2D", "4S")
    trumps = "AH KH QH JH TH 9H 8H 7H 6H JK / ? / ? / ? / ? / QD JD TD"
    assert "AH" in playing(layout=trumps).legal_moves()


def test_only_its_holder_knows_the_friend_until_the_card_is_played():
    state = playing()
    sides = [state.view(seat).sides for seat in range(3)]
    assert sides == [((), ()), ((0,), (2, 3, 4)), ((), (0,))]
    assert after(state, "2D, AS").view(2).sides == ((3, 4), (0, 1))


def test_the_mighty_as_the_only_card_of_the_suit_led_must_be_played():
    state = playing("4S")
    assert state.legal_moves() == ("AS",)
    assert "mighty is your only one" in refusal(state, "3D")


def test_the_joker_has_no_power_on_the_first_trick_but_has_on_the_second():
    assert playing("AC, 4C, JK, 8C, 2C").turn == 0
    assert playing(f"{FIRST_TRICK}, AH, 2H, JK, 5H, 6H").turn == 2
    assert playing(f"{FIRST_TRICK}, AH, AS, JK, 5H, 6H").turn == 1


def test_a_called_joker_must_be_played_and_loses():
    state = playing(f"{FIRST_TRICK}, 3C call, 5C")
    assert state.legal_moves() == ("JK",)
    assert after(state, "JK, TC, 9C").turn == 3
    assert "JK" in playing(f"{FIRST_TRICK}, 3C, 5C").legal_moves()[1:]
    assert "tricks 2 to 9" in refusal(playing(), "3C call")


def test_a_called_joker_with_the_mighty_beside_it():
    layout, moves = exchanged("AS", "KS"), f"{FIRST_TRICK}, 3C call, 5C"
    state = playing(moves, layout=layout)
    assert {*state.legal_moves()} == {"JK", "AS"}
    assert after(state, "AS, TC, 9C").current.board.ranking.joker_has_power
    strict = playing(moves, layout=layout, options={"mighty_answers_call": False})
    assert strict.legal_moves() == ("JK",)


def test_a_led_joker_names_its_suit():
    state = playing(f"{FIRST_TRICK}, 4S, KS, 2S, 5S, 6S", layout=exchanged("AS", "KS"))
    state = after(state, "3D, JK, 9D, 7S, 2D")
    assert state.turn == 2
    led = playing(layout=exchanged("JK", "4S"))
    assert "names the suit" in refusal(led, "JK")
    assert led.play("JK D").legal_moves() == ("3D", "4D", "5D", "6D", "AS")


def test_a_powerless_joker_led_and_not_followed_wins_for_its_leader():
    ranking = MightyRanking(Suit.HEARTS, joker_suit=Suit.DIAMONDS)

    def winner(cards):
        return ranking.winning(tuple(map(Play._make, enumerate(parse_cards(cards))))).seat

    assert [*map(winner, ("JK AC KS 2C 3C", "JK AC 2D 2C 3C", "JK AD 2H 2C 3C"))] == [0, 2, 2]


def test_a_buried_friend_card_leaves_declarer_alone_and_counts_for_declarer():
    state = playing(friend="QD")
    assert state.view(0).sides == ((), (1, 2, 3, 4))
    assert state.view(1).sides == ((), (0,))
    ended = finished(state, None, rounds=1)
    board, points = ended.past[0].ending.board, ended.past[0].points
    assert (board.made, board.friend, ended.current.board.dealer) == (
        board.points_of(0) + 3,
        None,
        0,
    )
    assert points[0] == -4 * points[1] == 4 * stake(board.contract, board.made, False).total


def test_a_first_trick_friend_who_is_declarer_is_alone():
    assert playing(FIRST_TRICK, "first").current.board.declarers_side == (0,)
    state = playing("2D, 3D, 7D, AD, 6S", "first")
    assert state.current.board.friend == 3
    assert finished(state, None, rounds=1).current.board.dealer == 3


def test_the_house_rules():
    def rules(**options):
        return fs.new_game("mighty", options=options).rules

    assert mighty(options={"lowest_bid": 14}).legal_moves()[1] == "bid 14C"
    assert mighty(options={"low_no_trump": True}).legal_moves()[1] == "bid 12NT"
    assert [rules(last_trick_joker=on).joker_has_power(9) for on in (False, True)] == [False, True]
    calls = [str(rules(three_of_hearts_calls=on).call_card("C")) for on in (False, True)]
    assert calls == ["3S", "3H"]


def ruled_out(state, seat):
    return {*map(str, state.rules.ruled_out(state.current.board, seat))}


def at_the_ninth(seat, **setup):
    """Nobody has played the joker, the mighty or the call card, unless they had to."""
    state = playing(**setup)
    while len((view := state.view_on_turn()).hand) > 2 or view.seat != seat:
        state = state.play(min(view.moves, key=lambda move: move[:2] in ("JK", "AS", "3C")))
    return state


def test_a_barred_joker_is_neither_led_nor_played_to_the_first_trick():
    barred = {"options": {"joker_barred": True}}
    assert playing("AC, 4C", **barred).legal_moves() == ("6C", "7C", "QC")
    assert "not be played to the first" in refusal(playing("AC, 4C", **barred), "JK")
    assert "not be played to the first" in refusal(
        playing(layout=exchanged("JK", "4S"), **barred), "JK S"
    )
    trumps = "AH KH QH JH TH 9H 8H 7H 6H JK / ? / ? / ? / ? / QD JD TD"
    assert {move[1] for move in playing(layout=trumps, **barred).legal_moves()} == {"H"}
    assert "JK" in playing(f"{FIRST_TRICK}, AH, 2H", **barred).legal_moves()


@pytest.mark.parametrize("last_trick_joker", [False, True])
def test_a_barred_joker_must_be_played_to_the_ninth_trick(last_trick_joker):
    state = at_the_ninth(2, options={"joker_barred": True, "last_trick_joker": last_trick_joker})
    assert {move[:2] for move in state.legal_moves()} == {"JK"}
    assert "play it now" in refusal(state, min({*map(str, state.view(2).hand)} - {"JK"}))
    played = {seat for seat, _ in state.current.board.trick}
    assert played
    assert {seat for seat in range(5) if "JK" in ruled_out(state, seat)} == played


def test_on_the_ninth_trick_the_mighty_cannot_answer_for_a_barred_joker():
    layout = "AC KC AH KH QH JH TH 9H 8H 3C / JK AS 2H 3H 4H 5H 6H 7H 4C 5C / ? / ? / ? / QD JD TD"
    free, barred = (at_the_ninth(0, layout=layout, options={"joker_barred": on}) for on in (0, 1))
    assert {*free.play("3C call").legal_moves()} == {"JK", "AS"}
    assert barred.play("3C call").legal_moves() == ("JK",)


@pytest.mark.parametrize("joker_barred", [False, True])
def test_a_call_on_the_first_trick_brings_out_even_a_barred_joker(joker_barred):
    options = {"first_trick_call": True, "joker_barred": joker_barred}
    state = playing("3C call, 5C", options=options)
    assert (state.legal_moves(), ruled_out(state, 1), ruled_out(state, 0)) == (
        ("JK",),
        {"JK"},
        {*()},
    )
    guarded = playing("3C call, 5C", layout=exchanged("AS", "KS"), options=options)
    assert {*guarded.legal_moves()} == {"JK", "AS"}
    assert not ruled_out(guarded.play("AS"), 2)


def test_a_trump_lead_that_is_allowed_tells_nothing_of_the_hand():
    assert not ruled_out(playing("AH", options={"trump_lead": True}), 0)
    trumps = "AH KH QH JH TH 9H 8H 7H 6H JK / ? / ? / ? / ? / QD JD TD"
    assert {"AS", "2C"} < ruled_out(playing("AH", layout=trumps), 0)


@pytest.mark.parametrize(
    ("cards", "by_the_count", "with_a_lone_ten"),
    [
        ("AS 9C 9D", True, True),
        ("JK KD 9D", True, True),
        ("AS JK KD", True, True),
        ("AS JK 9D", True, True),
        ("AS TD 9D", False, True),
        ("AD 9C 9D", False, False),
        ("AS KD 9D", False, False),
        ("JK KD TD", False, False),
    ],
)
def test_a_counted_redeal(cards, by_the_count, with_a_lone_ten):
    layout = f"{cards} 2C 3C 4C 5C 2H 3H 4H / ? / ? / ? / ? / ?"
    for lone_ten, may_ask in ((False, by_the_count), (True, with_a_lone_ten)):
        state = mighty(layout=layout, options={"counted_redeal": True, "lone_ten_redeal": lone_ten})
        assert ("redeal" in state.legal_moves()) == may_ask
        assert may_ask or "joker cancels one" in refusal(state, "redeal")


def test_buried_points_may_count_for_the_defenders():
    usual = finished(playing(), None, rounds=1)
    other = after(mighty(options={"kitty_to_defenders": True}), ", ".join(usual.moves))
    board = other.past[0].ending.board
    assert board.made == usual.past[0].ending.board.made - 3
    assert other.scores[1] == stake(board.contract, board.made, False).total != usual.scores[1]


def test_declarer_may_deal_next_but_not_after_a_round_thrown_in():
    options = {"declarer_deals": True}
    state = mighty(f"pass, {BURIED.replace(', pass', '', 1)}, friend AS", dealer=4, options=options)
    assert finished(state, None, rounds=1).current.board.dealer == 0
    assert mighty("pass, " * 5, dealer=4, options=options).current.board.dealer == 4
