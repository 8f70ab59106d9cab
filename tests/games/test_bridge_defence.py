"""Defenders give signals and read them, and the search that sampled deals feed."""

from itertools import pairwise
from random import Random

import pytest

import followsuit as fs
from followsuit import games
from followsuit.core.cards import CARDS, deck_from
from followsuit.core.thinking import finished
from followsuit.games.bridge.bidding.hands import Hand
from followsuit.games.bridge.dev.layouts import likely_layouts
from followsuit.games.bridge.game import GAME
from followsuit.games.bridge.players.leads import lead_from
from followsuit.games.bridge.players.position import Position
from followsuit.games.bridge.players.signals import signal_in
from followsuit.players.pipeline import GLANCE
from followsuit.presentation.lessons import listed, staged
from tests.coaching import inferences
from tests.support import after, choice, reasons, table

NO_TRUMP = "bid 1NT, pass, bid 3NT, pass, pass, pass"
SPADES = "bid 1S, pass, bid 4S, pass, pass, pass"


def deal(hands, moves):
    """South deals and declares. Hands go clockwise from South, and suits from spades down."""
    suits = (zip("SHDC", hand.split("."), strict=True) for hand in hands.split())
    layout = (" ".join(rank + suit for suit, ranks in hand for rank in ranks) for hand in suits)
    return table("bridge", " / ".join(layout), moves, dealer=0)


LIKES = "A7.KQ4.KJ93.K854 QJT4.J98.862.A73 63.A63.AQT4.QJ96 K9852.T752.75.T2"
HAS_NOTHING = "AK7.KQ4.J953.K85 QJT4.J98.862.A73 63.A63.AQT4.QJ96 9852.T752.K7.T42"
DOUBLETON = "AKQJ5.Q64.K3.854 86.AKJ95.862.J73 T943.T73.AQJ4.AK 72.82.T975.QT962"
RUNS_CLUBS = "A74.Q4.KJ9.AKJ54 QJT2.J98.862.873 K63.63.AQT4.QT96 985.AKT752.753.2"
QUEEN_AND_JACK = "AKQJ5.964.K3.854 86.AK85.862.J973 T943.T73.AQJ4.AK 72.QJ2.T975.QT62"
RUFF_THEN_DIAMONDS = "AKQJ5.JT6.J3.AK5 862.5.8642.J9732 T943.KQ83.AQ7.Q4 7.A9742.KT95.T86"
RUFF_THEN_CLUBS = "AKQJ5.KJT6.A3.J5 862.5.8642.T9732 T943.Q83.KQJ.AQ4 7.A9742.T975.K86"
SHORT_DUMMY = "AKQJ5.JT6.K3.K54 86.AK53.862.J973 T943.7.QJ74.AQT8 72.Q9842.AT95.62"
SIGNALS = [
    (QUEEN_AND_JACK, f"{SPADES}, AH, 3H", "QH", "promises the jack"),
    (RUFF_THEN_DIAMONDS, f"{SPADES}, 5H, 3H, AH, 6H", "9H", "asks for diamonds back"),
    (RUFF_THEN_CLUBS, f"{SPADES}, 5H, 3H, AH, 6H", "2H", "asks for clubs back"),
    (SHORT_DUMMY, f"{SPADES}, AH, 7H", "9H", "a high card asks for diamonds"),
    (LIKES, f"{NO_TRUMP}, QS, 3S", "9S", "You hold the king of spades: high before low"),
    (HAS_NOTHING, f"{NO_TRUMP}, QS, 3S", "2S", "no top honour in spades"),
    (DOUBLETON, f"{SPADES}, AH, 3H", "8H", "in the hope of a ruff"),
    (LIKES, f"{NO_TRUMP}, QS, 3S, 9S, AS, 3D, 2D, AD", "7D", "an even number"),
    (LIKES, f"{NO_TRUMP}, QS, 3S, 9S, AS, KD", "2D", "an odd number"),
]


@pytest.mark.parametrize(("hands", "moves", "card", "words"), SIGNALS)
def test_normal_and_expert_signal_and_the_coach_says_why(hands, moves, card, words):
    state = deal(hands, moves)
    advice = fs.advise(state.view_on_turn())
    assert choice(state, "normal") == advice.move == card
    (signal,) = (each for each in advice.reasons if words in str(each))
    assert "신호" in signal.text("ko")


@pytest.mark.parametrize("dummys", ["3C", "AC"])
def test_king_nine_eight_five_two_encourages_under_partners_queen(dummys):
    calls = "bid 1D, pass, bid 1S, pass, bid 2D, pass, bid 4S, pass, pass, pass"
    state = after(fs.new_game("bridge", deal=23), f"{calls}, QC, {dummys}")
    assert choice(state) == "9C"
    assert "You hold the king of clubs: high before low" in reasons(state)


def test_a_signal_is_not_graded_as_waste_and_the_lowest_card_is_told_of_it():
    view = deal(LIKES, f"{NO_TRUMP}, QS, 3S").view_on_turn()
    explainer = finished(GAME.explainer(view))
    assert explainer.estimates["9S"].value >= explainer.estimates["2S"].value
    assert [explainer.of(move).principle.key for move in ("9S", "8S", "2S")] == ["signals"] * 3
    (wasteful,) = (f.moves for f in GAME.manners(view) if f.kind == "wastes-a-high-card")
    assert wasteful == {CARDS["5S"]}


def test_a_first_discard_is_high_from_a_suit_with_top_cards():
    at = Position(
        deal(RUNS_CLUBS, f"{NO_TRUMP}, QS, 3S, 5S, AS, AC, 3C, 6C, 2C, KC, 7C, 9C").view(3)
    )
    assert [signal_in(at, CARDS[card].suit).card for card in ("7H", "3D")] == [
        CARDS["7H"],
        CARDS["3D"],
    ]


def test_a_card_that_may_take_a_trick_is_not_spent_on_a_signal():
    hands = "A74.KQ4.KQ3.K854 QJT2.J952.86.A73 K63.A63.AT74.QJ9 985.T87.J952.T62"
    assert choice(deal(hands, f"{NO_TRUMP}, QS, 3S, 5S, AS, KD, 8D, 4D"), "normal") == "5D"


def on_lead_again(signal):
    """West's ace of hearts has won, and East's card is all that differs."""
    hands = "AKQJ5.J64.K3.854 86.AK95.862.QJT3 T943.T73.AQJ4.AK 72.Q82.T975.9762"
    return deal(hands, f"{SPADES}, AH, 3H, {signal}, 4H")


def share(state, holds):
    return sum(map(holds, likely_layouts(state.view_on_turn(), 100))) / 100


def test_sampled_deals_heed_partners_signal():
    def is_useful(hands):
        hearts = [card for card in hands[3] if card.suit == "H"]
        return CARDS["QH"] in hearts or len(hearts) < 2

    assert share(on_lead_again("8H"), is_useful) > 0.75
    assert share(on_lead_again("2H"), is_useful) < 0.5


def test_sampled_deals_heed_the_opening_lead_and_the_auction():
    state = deal(LIKES, f"{NO_TRUMP}, QS, 3S")
    assert share(state, lambda hands: CARDS["JS"] in hands[1]) > 0.7
    assert share(state, lambda h: 14 <= sum(max(0, c.rank - 10) for c in h[0]) <= 18) > 0.9


@pytest.mark.parametrize(("signal", "words"), [("8H", "asks for"), ("2H", "discourages")])
def test_what_is_known_includes_partners_signal(signal, words):
    known = inferences(on_lead_again(signal))
    assert any(f"which {words} hearts" in line for line in known)


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_partner_leads_the_suit_that_a_discard_asked_for(level):
    hands = "KQ4.Q4.KJ9.AKJ54 JT98.983.A62.873 A63.J6.QT84.QT96 752.AKT752.753.2"
    moves = f"{NO_TRUMP}, JS, 3S, 2S, KS, AC, 3C, 6C, 2C, KC, 7C, 9C, 7H, KD, AD, 4D, 3D"
    state = deal(hands, moves)
    assert choice(state, level)[1] == "H"
    assert "Your partner's 7 of hearts looked high" in reasons(state)


def test_the_kernel_frowns_on_just_those_opening_leads_that_are_not_standard():
    for number in range(1, 121):
        state = after(
            fs.new_game("bridge", deal=number, dealer=0), SPADES if number % 2 else NO_TRUMP
        )
        at = Position(view := state.view_on_turn())
        answer = finished(GAME.pipeline.answering(view, GLANCE))
        for run in at.runs():
            move = GAME.pipeline.number(str(run[0]))
            lead, chance = answer.results[move]
            cost = lead + chance / 4 - answer.values[move]
            assert (cost < 0.01) == (lead_from(at, run[0].suit)[0] in run)


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_partner_goes_on_after_a_high_card_and_switches_after_a_low_one(level):
    """West sees the same cards both times, but for East's."""
    hands = "AKQJ5.J64.K3.K84 86.KQT5.862.QJT3 T943.A73.AQJ4.A5 72.982.T975.9762"
    moves = f"{SPADES}, KH, 3H, {{}}, 4H"
    assert choice(deal(hands, moves.format("9H")), level)[1] == "H"
    assert choice(deal(hands, moves.format("2H")), level)[1] != "H"


@pytest.mark.parametrize("level", ["normal", "expert"])
@pytest.mark.parametrize(
    ("hands", "moves", "suit", "words"),
    [
        (RUFF_THEN_DIAMONDS, "5H, 3H, AH, 6H, 9H, TH, 2S, 8H", "D", "higher side suit: diamonds"),
        (RUFF_THEN_CLUBS, "5H, 3H, AH, 6H, 2H, TH, 2S, 8H", "C", "lower side suit: clubs"),
        (SHORT_DUMMY, "AH, 7H, 9H, 6H", "D", "higher side suit: diamonds"),
    ],
)
def test_partner_leads_the_suit_that_was_preferred(hands, moves, suit, words, level):
    state = deal(hands, f"{SPADES}, {moves}")
    assert choice(state, level)[1] == suit
    assert any(words in line for line in inferences(state))


def test_sampled_deals_heed_a_preference_and_a_queen_under_the_ace():
    def has_the_ace(signal):
        state = deal(SHORT_DUMMY, f"{SPADES}, AH, 7H, {signal}, 6H")
        return share(state, lambda hands: CARDS["AD"] in hands[3])

    assert has_the_ace("9H") > has_the_ace("2H") + 0.25
    state = deal(QUEEN_AND_JACK, f"{SPADES}, AH, 3H, QH, 4H")
    assert share(state, lambda hands: CARDS["JH"] in hands[3]) > 0.75
    assert any("promises the jack" in line for line in inferences(state))


@pytest.mark.parametrize("number", range(4))
def test_a_king_that_holds_is_not_followed_into_the_ace_jack(number):
    """Declarer has ducked, and partner has played its lowest."""
    random = Random(number)
    others = [card for card in deck_from(2) if card.suit != "H"]
    while True:
        random.shuffle(others)
        hands = [Hand(others[start:end]) for start, end in pairwise((0, 10, 18, 29, 39))]
        if 10 <= hands[0].high_cards <= 12 and 10 <= hands[2].high_cards <= 13:
            break
    hearts = ("AH JH 6H", "KH QH TH 9H 5H", "7H 3H", "8H 4H 2H")
    spans = pairwise((0, 10, 18, 29, 39))
    layout = (
        " ".join([h, *map(str, others[a:b])]) for h, (a, b) in zip(hearts, spans, strict=True)
    )
    state = table("bridge", " / ".join(layout), f"{NO_TRUMP}, KH, 3H, 2H, 6H", dealer=0)
    assert choice(state)[1] != "H"


def test_signals_are_in_the_glossary():
    assert "signals" in [principle.key for principle in GAME.coach.principles]


@pytest.mark.parametrize("step", games.syllabus("bridge").units[-1].steps, ids=lambda s: s.right)
def test_the_course_teaches_the_signals_that_expert_plays(step):
    assert choice(staged(GAME.rules, GAME.presenter, step)) in listed(step.right)
