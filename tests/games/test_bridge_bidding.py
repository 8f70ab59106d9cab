import json
from random import Random

import pytest

import followsuit as fs
from followsuit.core.cards import parse_cards
from followsuit.games.bridge.auction import PASS
from followsuit.games.bridge.bidding.hands import Hand
from followsuit.games.bridge.bidding.pages import pages, rule_in
from followsuit.games.bridge.bidding.system import choices, must_bid, situation_after
from followsuit.games.bridge.bidding.texts import Shows
from followsuit.games.bridge.dev.guide import calls_in as calls
from followsuit.games.bridge.dev.layouts import likely_layouts
from followsuit.games.bridge.extras.auction import meaning
from followsuit.games.bridge.players.normal import book_call
from followsuit.games.bridge.players.position import Position
from tests.support import choice, played_on, shared_data, table


def cards(holding):
    return " ".join(
        rank + suit
        for suit, ranks in zip("SHDC", holding.split("."), strict=True)
        for rank in ranks
    )


def position(holding, auction, **options):
    moves, dealer = ",".join(calls(auction)), -len(calls(auction)) % 4
    return table("bridge", cards(holding), moves, dealer=dealer, options=options)


@pytest.mark.parametrize(
    ("holding", "auction", "call"),
    [
        ("AK863.K72.Q94.J5", "", "1S"),
        ("AQ4.KJ7.K942.QJ5", "", "1NT"),
        ("AKQJ7.AK4.AQ2.85", "", "2C"),
        ("KQJ863.72.942.85", "", "2S"),
        ("8.72.KQJ9642.853", "", "3D"),
        ("KJ86.Q72.A943.85", "1NT P", "2C"),
        ("KJ863.972.94.853", "1NT P", "2H"),
        ("AQ4.KJ7.K942.QJ5", "1NT P 2H P", "2S"),
        ("863.K72.A942.J53", "1H P", "2H"),
        ("K863.72.A942.J53", "1H P", "1S"),
        ("AQJ86.K72.94.853", "1D", "1S"),
        ("AQ86.KJ72.4.K853", "1D", "X"),
        ("863.KJ72.A94.853", "1D 1S", "X"),
        ("8632.972.942.853", "1D X P", "1S"),
        ("AK863.A72.Q94.J5", "1S P 3S P 4S P 4NT P", "5H"),
        ("AQ4.KJ7.K942.QJ5", "1NT P 4C P", "4H"),
        ("8632.972.942.853", "2C P", "2D"),
        ("AKQ.AKJ.AQJ2.K53", "", "3NT"),
        ("AQJ863.AK2.4.A53", "1S P 3S P", "4C"),
        ("AQ86.KJ72.4.AK53", "4D", "X"),
        ("KJ86.72.AK43.Q53", "1NT 2H", "3H"),
        ("863.72.KQ9643.85", "1NT 2C", "2D"),
        ("K86.Q72.KJ4.Q853", "1D P P", "1NT"),
        ("J8632.J9762.943.", "1D 2C P P X P P", "XX"),
        ("AK863.A72.Q94.J5", "1S P 4NT 5D", "5H"),
        ("A8632.K72.KQ4.J5", "1S P 4NT 5D", "P"),
        ("AQ653.K9542..K43", "1S P 2C P 2H P 3D P", "3H"),
        ("J7654.J8.AT9.KT2", "1C P 1S 2H P P", "X"),
        (".KQJT7.9763.AKT2", "P P P", "1H"),
        ("AK83.AT54.AT972.", "1D 1S 2H P", "4H"),
    ],
)
def test_textbook_calls(holding, auction, call):
    assert book_call(position(holding, auction).view(0)) == calls(call)[0]


@pytest.mark.parametrize(
    ("card", "holding", "auction", "call"),
    [
        ("keycard", "KQ863.A72.Q94.J5", "1S P 3S P 4S P 4NT P", "5S"),
        ("keycard", "KJ863.A72.A94.J5", "1S P 3S P 4S P 4NT P", "5C"),
        ("splinters", "KJ86.A972.AJ94.5", "1S P", "4C"),
        ("splinters", "AQ863.K72.94.KQ5", "1S P 4C P", "4S"),
        ("texas", "KQJ863.A72.94.85", "1NT P", "4H"),
        ("texas", "A4.KJ7.KQ42.QJ53", "1NT P 4H P", "4S"),
        ("new_minor", "AQ863.K72.Q94.J5", "1C P 1S P 1NT P", "2D"),
        ("new_minor", "K42.Q73.A86.KJ43", "1C P 1S P 1NT P 2D P", "2S"),
        ("two_over_one", "86.KJ7.AQ942.J53", "1S P", "1NT"),
        ("two_over_one", "AQ863.K72.Q94.J5", "1S P 1NT P", "2D"),
    ],
)
def test_the_convention_card(card, holding, auction, call):
    assert choice(position(holding, auction, **{card: True})) == calls(call)[0]


def test_the_natural_card_bids_what_it_holds():
    assert choice(position("KJ863.972.94.853", "1NT P", system="natural")) == "bid 2S"
    assert choice(position("A4.KJ7.KQ42.QJ53", "1NT P 2H P", system="natural")) == "pass"


def test_two_over_one_forces_to_game():
    auction = "1S P 2D P 2S P 3D P"
    assert choice(position("AQ8632.K7.94.K53", auction, two_over_one=True), "normal") != "pass"


def test_a_call_is_explained_in_points_and_lengths():
    view = position("KJ863.972.94.853", "1NT P").view(0)
    said = meaning(view.board.calls, "bid 2H")
    assert " ".join(map(str, said)) == (
        "A transfer: partner must bid the next suit up. It shows 5 or more spades."
        " It is forcing for one round."
    )
    assert "15~17점" in meaning((), "bid 1NT")[0].text("ko")


def test_every_name_in_the_book_has_its_words():
    names = {rule_in(line).name for page in pages() for line in page.lines} - {""}
    assert names == {name for name in names if hasattr(Shows, name)}


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_whatever_the_person_bids_it_never_passes_a_force_or_raises_without_support(level):
    forces = 0
    for deal in range(1, 101):
        state, random = fs.new_game("bridge", deal=deal), Random(deal)
        while not state.past and not state.current.board.contract:
            situation, is_wild = situation_after(state.current.board.calls), deal % 2
            move = (
                random.choice(state.legal_moves()[:9])
                if is_wild and not state.turn
                else choice(state, level)
            )
            if state.turn and must_bid(situation):
                forces += 1
                assert move != PASS
            ours = [call for call in state.current.board.calls[-2::-2] if call != PASS]
            if (
                state.turn
                and len(ours) == 1
                and ours[0] in ("bid 1H", "bid 1S")
                and move[5:] == ours[0][5:]
            ):
                assert sum(card.suit == move[5:] for card in state.view(state.turn).hand) >= 3
            state = state.play(move)
    assert forces > 30


def test_the_calls_limit_the_sampled_hands():
    kept = []
    for deal in range(1, 13):
        state = [*played_on(fs.new_game("bridge", deal=deal), "normal", rounds=1)][-36:][0]
        if state.current.board.dummy and not (at := Position(state.view(state.turn))).is_declaring:
            declarer = at.contract.declarer
            deals = likely_layouts(state.view(state.turn), 20)
            misfits = [
                at.picture_of(declarer).misfit(
                    Hand([*each[declarer], *at.board.played_by(declarer)])
                )
                for each in deals
            ]
            kept += misfits
    assert sum(kept) / len(kept) < 1.5


def test_agreement_with_the_public_textbook_calls():
    cases = list(
        map(json.loads, shared_data("sayc-calls.jsonl").read_text(encoding="utf-8").splitlines())
    )
    agreed = [
        next(choices(situation_after((*case["auction"],)), Hand(parse_cards(case["hand"])))).call
        == case["call"]
        for case in cases
    ]
    assert sum(agreed) >= 0.75 * len(cases)
