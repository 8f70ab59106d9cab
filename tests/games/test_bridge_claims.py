"""A claim is sound on what the claimer can see, and is played out as claimed."""

from dataclasses import replace
from itertools import combinations
from random import Random

import followsuit as fs
from followsuit.core.sampling import sampled_round
from followsuit.core.shuffle import Pcg32
from followsuit.core.thinking import finished
from followsuit.games.bridge.auction import STRAINS
from followsuit.games.bridge.players.makeable import OpenHands, solved
from followsuit.games.bridge.players.sure_tricks import (
    Proof,
    claimed_card,
    most_that_is_sure,
    proof,
    worst_lie,
)
from tests.app.test_table import seated
from tests.support import after, table

PASSES = "pass, pass, pass"


def ending(seed, tricks):
    """Played at random, up to some seat's turn with so many tricks left."""
    rng = Random(seed)
    state = after(fs.new_game("bridge", deal=seed), f"bid 1{rng.choice(STRAINS)}, {PASSES}")
    for _ in range(4 * (13 - tricks) + rng.randrange(4)):
        state = state.play(rng.choice(state.legal_moves()))
    return state


def open_hands(state, seat):
    board, hands = state.current.board, tuple(each.hand for each in state.current.holdings)
    return OpenHands(hands, board.ranking, seat, board.turn, board.trick, board.side_tricks(0))


def every_lie(state):
    at, board = open_hands(state, state.turn), state.current.board
    one, other = {*range(4)} - {state.turn, board.dummy_seat}
    tricks = [*(trick.plays for trick in board.tricks), board.trick]
    lacks = {
        (seat, t[0].card.suit) for t in tricks for seat, card in t if card.suit != t[0].card.suit
    }
    pool = at.hands[one] + at.hands[other]
    for cards in combinations(pool, len(at.hands[one])):
        dealt = {one: cards, other: tuple(card for card in pool if card not in cards)}
        if not any((seat, card.suit) in lacks for seat in dealt for card in dealt[seat]):
            yield at._replace(hands=tuple(dealt.get(seat, at.hands[seat]) for seat in range(4)))


def is_sure(lies, played_by_claimer, total):
    """By trying every card against a plain list of the lies that are left."""
    at = lies[0]
    left = len(at.hands[at.turn])
    taken = 13 - left - at.taken if at.declarer % 2 else at.taken
    if not taken < total <= taken + left:
        return total <= taken
    cards = sorted({card for lie in lies for card in lie.playable})
    rests = ([lie.after(card) for lie in lies if card in lie.playable] for card in cards)
    chooser = any if at.turn in played_by_claimer else all
    return chooser(is_sure(rest, played_by_claimer, total) for rest in rests)


def check_against_every_lie(seed, tricks):
    """Says whether the cards lie better for the claimer than it can be sure of."""
    state = ending(seed, tricks)
    view, board = state.view_on_turn(), state.current.board
    own = {view.seat, board.dummy_seat} if view.seat == board.contract.declarer else {view.seat}
    sure, lies = finished(most_that_is_sure(view, tricks)), [*every_lie(state)]
    total = board.side_tricks(view.seat) + sure
    assert is_sure(lies, own, total), seed
    assert not is_sure(lies, own, total + 1), seed
    worst = finished(worst_lie(view))
    assert worst.tricks >= sure
    assert [*map(set, worst.hands)] in [[*map(set, lie.hands)] for lie in lies]
    return finished(solved([open_hands(state, view.seat)]))[0] > total


def test_a_short_ending_is_claimed_for_just_what_one_line_takes_against_every_lie():
    cases = [(seed, 3) for seed in range(1, 50)] + [(seed, 4) for seed in range(50, 56)]
    assert sum(check_against_every_lie(*case) for case in cases) > 3


def check_played_out(seed, tricks):
    """The hidden cards are dealt afresh, and the other seats see them all and play their worst."""
    state = ending(seed, tricks)
    view = state.view_on_turn()
    total = view.board.side_tricks(view.seat) + finished(most_that_is_sure(view, tricks))
    state = replace(state, current=sampled_round(view, Pcg32(seed, 1)))
    while not state.past:
        if state.turn == view.seat:
            move = finished(claimed_card(total, state.view_on_turn()))
        else:
            at = open_hands(state, view.seat)
            results = finished(solved([*map(at.after, at.playable)]))
            move = str(at.playable[results.index(min(results))])
        state = state.play(move)
    assert state.past[0].ending.board.side_tricks(view.seat) >= total, seed


def test_a_longer_claim_is_made_good_on_another_lie_against_open_hands():
    for seed in range(1, 17):
        check_played_out(seed, 5 + seed % 4)


def six_spades(west, east):
    """South has won the lead, and has twelve tricks and a finesse in diamonds."""
    south, north = (
        "AS KS QS JS TS 9S 8S 7S 6S AH AC 3D 2D",
        "AD QD 5S 4S 3S 2S 3H 4H 5H 2C 3C 4C 5C",
    )
    layout = f"{south} / 2H {west} / {north} / 6H {east}"
    return table("bridge", layout, f"bid 6S, {PASSES}, 2H, 3H, 6H, AH", dealer=0)


def test_a_claim_that_needs_a_finesse_is_refused_alike_wherever_the_king_lies():
    onside, offside = (
        seated(six_spades(*kings)).press("claim") for kings in (("KD", ""), ("", "KD"))
    )
    assert onside.nodes("claim-dialog") == offside.nodes("claim-dialog")
    assert "the other side could take 1 trick whatever you did" in onside.text()
    assert "Claim 11 tricks" in onside.text()
    for tab in (onside, offside):
        assert "holds for 11 of the last 12" in tab.press("claim-fewer").text()
        assert tab.state.past[0].ending.board.made >= 12
        assert not tab.app.dialog


def test_an_offer_lapses_once_a_card_is_played():
    tab = seated(six_spades("KD", "")).press("claim").press("close").tap("AS")
    assert not tab.press("claim-fewer").state.past


def test_a_guess_is_refused_though_open_hands_always_find_the_queen():
    south, north = (
        "AS KS QS JS TS 9S 8S 7S AH AC AD JD 2D",
        "KD TD 3D 6S 5S 4S 3S 2S 3H 2C 3C 4C 5C",
    )
    state = table(
        "bridge", f"{south} / 2H / {north} / 6H", f"bid 7S, {PASSES}, 2H, 3H, 6H, AH", dealer=0
    )
    assert finished(worst_lie(state.view(0))).tricks == 12
    assert finished(proof(state.view(0), 12)) is not Proof.HOLDS


def test_a_defender_claims_its_own_tricks():
    layout = "AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S / ? / ? / ?"
    tab = seated(table("bridge", layout, f"bid 1NT, {PASSES}", dealer=3)).tap("AS")
    assert tab.nodes("claim")
    assert tab.press("claim").state.past[0].ending.board.made == 0
