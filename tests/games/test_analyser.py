"""A round as one seat tells it, in every game: the view at the table, or what is wrong with it."""

from random import Random

import pytest

import followsuit as fs
from followsuit import games
from followsuit.analysis import editing, link
from followsuit.analysis.hands import read_hand
from followsuit.analysis.reading import reading
from followsuit.analysis.telling import position_in
from followsuit.app.analysis.session import analyser_of
from followsuit.core.cards import notation, parse_cards
from followsuit.core.errors import BadInput
from followsuit.core.options import choices_of, parse_options
from tests.games.secrets import other_deals
from tests.support import played_on, random_options

ANALYSED = [name for name in (*games.GAMES, "envoy") if name != "expedition"]
HAND = "AKQ.J54.T98.7632"
TEN = "AKQ54.J5.T9.- JK"


def told(game, moves="", hand=HAND, rules="", **parts):
    rules = parse_options(games.load(game).rules, rules)
    position, problems = link.read(analyser_of(game), rules, {"hand": hand, "moves": moves} | parts)
    assert problems == ()
    return position


def read(game, *moves, **parts):
    return reading(analyser_of(game), told(game, *moves, **parts))


def house_rules(game):
    """Each value of each rule by itself, and then several mixtures."""
    kind = games.load(game).rules
    for name, values in choices_of(kind).items():
        yield from ({name: value} for value in values if value != getattr(kind(), name))
    yield from (None, *(random_options(game, seed) for seed in range(2)))


def decisions(game, seed, options=None):
    """Of a later round, so that there are scores. Bids are few, or none would lead to play."""
    random = Random(seed)
    rules = fs.new_game(game, options=options).rules
    round = 1 + (7 * seed) % min(rules.last_round, 20)
    round = round if rules.winners((0,) * rules.seats, round) is None else 1
    state = fs.new_game(game, deal=seed + 1, options=options, round=round)
    while not state.over and len(state.past) < 1 + seed % 2:
        moves = state.legal_moves()
        if not rules.is_formality(state.current.board):
            yield state
        is_low = len(moves) > 20 and random.random() < 0.7
        state = state.play(random.choice(moves[:2] if is_low else moves))


@pytest.mark.parametrize("game", ANALYSED)
def test_a_decision_of_any_seat_goes_through_a_link_to_the_very_same_view(game):
    analyser = analyser_of(game)
    for seed, options in enumerate(house_rules(game)):
        states = [*decisions(game, seed, options)]
        for state in states[seed % 7 :: 1 + len(states) // 3]:
            position = position_in(analyser, state)
            assert link.read(analyser, state.rules, link.write(analyser, position)) == (
                position,
                (),
            )
            found = reading(analyser, position)
            assert (found.problem, found.decision[:2]) == (None, (state.view_on_turn(), None))


@pytest.mark.parametrize("game", ANALYSED)
def test_a_link_is_the_same_however_the_unseen_cards_lie(game):
    states, compared = [*played_on(fs.new_game(game, deal=5), rounds=1)][:-1], 0
    for state in states[:: 1 + len(states) // 6]:
        for seat, other in other_deals(state):
            if seat == state.turn:
                assert position_in(analyser_of(game), other) == position_in(
                    analyser_of(game), state
                )
                compared += 1
    assert compared


@pytest.mark.parametrize("game", ANALYSED)
def test_every_step_of_a_telling_can_be_played_on_with_the_askers_cards_kept(game):
    *_, last = decisions(game, 2, random_options(game, 2))
    position = position_in(analyser_of(game), last)
    for entry in range(min(len(position.entries), 30)):
        found = reading(analyser_of(game), position.before(entry))
        assert found.problem is None
        if view := found.playable:
            guess = view.sample(Random(entry))
            assert guess.current.holdings[view.seat] == view.holding
            assert guess.play(guess.legal_moves()[0])


@pytest.mark.parametrize(
    "text",
    [
        "AKQ.J54.T98.7632",
        "N:akq.j54.1098.7632",
        "AKQ. J54. T98. 7632",
        "♠AKQ ♥J54 ♦T98 ♣7632",
        "♠️ A K Q  ♥️ J 5 4\n♦️ 10 9 8 ♣️ 7 6 3 2",
        "♠A,K,Q, ♥J,5,4, ♦10,9,8, ♣7,6,3,2",
        "♠AKQ♡J54♢1098♣7632",
        "S AKQ H J54 D T98 C 7632",
        "s:akq / h:j54 / d:t98 / c:7632",
        "AKQ J54 T98 7632",
        "AKQ♠ J54♥ T98♦ 7632♣",
        "AS KS QS JH 5H 4H 10D 9D 8D 7C 6C 3C 2C",
        "as,ks,qs,jh,5h,4h,td,9d,8d,7c,6c,3c,2c",
        "♠A ♠K ♠Q ♥J ♥5 ♥4 ♦10 ♦9 ♦8 ♣7 ♣6 ♣3 ♣2",
        "스페이드 AKQ 하트 J54 다이아 10 9 8 클로버 76xx",
        "ace of spades, KQ spades, J54 hearts, T98 diamonds, 7632 clubs",
        "ＡＫＱ．Ｊ５４．Ｔ９８．７６３２",
    ],
)
def test_a_hand_is_read_as_players_write_it(text):
    cards, unread = read_hand(text, games.load("bridge").rules().deck())
    assert (sorted(cards), unread) == (
        sorted(parse_cards("AS KS QS JH 5H 4H TD 9D 8D 7C 6C 3C 2C")),
        (),
    )


@pytest.mark.parametrize(
    ("game", "text", "cards"),
    [
        ("bridge", "AK.-.Q.2", "AS KS QD 2C"),
        ("bridge", ".AK..2", "AH KH 2C"),
        ("bridge", "A K. Q 2", "AS KS QH 2H"),
        ("bridge", "♠ AK. ♥ Q. ♦ 2.", "AS KS QH 2D"),
        ("bridge", "AKQJ1098765432...", " ".join(f"{rank}S" for rank in "AKQJT98765432")),
        ("bridge", "AK.Q.2.", "AS KS QH 2D"),
        ("bridge", "♠AK ♥— ♦Q", "AS KS QD"),
        ("bridge", "AK - Q 2", "AS KS QD 2C"),
        ("mighty", "♠AKJ 조커 ♥2", "AS KS JS JK 2H"),
        ("mighty", "A.K.Q.J joker", "AS KH QD JC JK"),
        ("mighty", "♠A 🃏", "AS JK"),
        ("prophecy", "mage 1M fool ♠A 광대", "2M 1M 1F AS 2F"),
        ("prophecy", "MM F 마법사 10h", "1M 2M 1F 3M TH"),
    ],
)
def test_voids_and_odd_cards_are_read(game, text, cards):
    written = read_hand(text, games.load(game).rules().deck())
    assert (notation(written.cards), written.unread) == (cards, ())


@pytest.mark.parametrize(
    ("game", "parts", "move"),
    [
        ("hearts", {}, "AS"),
        ("hearts", {"hand": "AKQ.J54.T98.7653", "moves": "2C,4C"}, "7C"),
        ("spades", {"seat": "dealer"}, "bid 4"),
        ("spades", {"moves": "3 nil 4 2", "score": "-47-120"}, "JH"),
        ("whist", {}, "AS"),
        ("whist", {"up": "2H", "moves": "KD"}, "TD"),
        ("bridge", {"seat": "3"}, "bid 1C"),
        ("bridge", {"seat": "3", "moves": "1H-x"}, "redouble"),
        ("bridge", {"seat": "2", "moves": "1N p 3NT p p p"}, "AS"),
        ("bridge", {"moves": "1NT,p,p,p,♠2,J5.AKQ2.AK2.AK54"}, "JS"),
        ("prophecy", {"hand": "AS mage 2H", "seat": "3"}, "bid 3"),
        ("prophecy", {"hand": "mage 2H", "up": "mage", "seat": "dealer"}, "call H"),
        ("prophecy", {"hand": "mage 2H", "up": "3H", "moves": "1,0,0,0,mage,mage,mage,2C"}, "2H"),
        ("mighty", {"hand": TEN, "seat": "5"}, "bid 13S"),
        (
            "mighty",
            {"hand": TEN, "seat": "5", "moves": "♥13 클로버 14 14노 15다이아몬드"},
            "bid 16S",
        ),
        ("mighty", {"hand": TEN, "seat": "2", "moves": "H14 p p p p 그대로 초구 프렌드 2D"}, "9D"),
        ("mighty", {"hand": TEN, "seat": "2", "moves": "♠14 p p p p keep 마이티 프렌드 2D"}, "9D"),
        ("mighty", {"hand": TEN, "seat": "2", "moves": "14H p p p p keep ♦K 프렌드 2D"}, "9D"),
        ("mighty", {"hand": TEN, "seat": "2", "moves": "14H p p p p keep ♦10 프렌드 2D"}, "9D"),
        ("mighty", {"hand": TEN, "moves": "14S p p p p 2C 3C 4C keep"}, "4C"),
        ("euchre", {"hand": "♥JA ♦J ♣9 ♠10", "up": "♥9", "seat": "dealer"}, "call H"),
        ("envoy", {"hand": "AK.Q.J.-"}, "name H"),
    ],
)
def test_the_obvious_link_comes_to_the_askers_turn(game, parts, move):
    found = read(game, **parts)
    assert found.problem is None
    assert (found.decision.made, move in found.decision.view.moves) == (None, True)


LED = "1NT,p,p,p,2S,J5.AKQ2.AK2.AK54"
PASSED = "AS,KS,QS,2S,3S,4S"


@pytest.mark.parametrize(
    ("game", "parts", "words"),
    [
        ("bridge", {"hand": "AKA.J54.T98.7632"}, "ace of spades is in the hand twice"),
        ("bridge", {"hand": f"{HAND} 2S"}, "has 13 cards, and this one has 14"),
        ("bridge", {"hand": "AK.J54.T98.7632 JK"}, "joker is not in the deck"),
        ("bridge", {"moves": "1H,1C"}, "Entry 2 cannot be right. A bid must be higher"),
        ("bridge", {"moves": "1H,p,x"}, "other side's bid"),
        ("bridge", {"moves": "1NT,p,p,p,2S,2S"}, "West already played"),
        ("bridge", {"moves": "1NT,p,p,p,2S,AS"}, "in your own hand"),
        ("bridge", {"moves": f"{LED},AH"}, "follow suit"),
        ("bridge", {"moves": f"{LED},3S"}, "must come from North"),
        ("bridge", {"moves": f"{LED},JS,5S"}, "North holds the 5 of spades"),
        (
            "bridge",
            {"moves": f"{LED},JS,3H,AS,KS,3S,5S,4S"},
            "East did not follow spades in trick 1",
        ),
        (
            "bridge",
            {"seat": "2", "moves": "1NT,p,p,p,AS,J5.AKQ2.AK2.AK54,AH"},
            "could not play the ace",
        ),
        ("hearts", {"moves": f"{PASSED},7C"}, "2 of clubs"),
        ("hearts", {"moves": "AS,KS,QS,AS"}, "West holds the ace"),
        ("hearts", {"moves": f"{PASSED},2C,AC,QS"}, "West holds the queen of spades"),
        ("hearts", {"moves": f"{PASSED},2C,AC,4C,5C,2H"}, "West could not play the 2 of hearts"),
        ("hearts", {"pass": "none", "moves": "2C,AC,4C,5C,2H"}, "cannot give West a hand"),
        ("hearts", {"score": "100-3-4-5"}, "already over"),
        ("spades", {"moves": "bid-14"}, "bid 13"),
        ("spades", {"moves": "3,3,3,3,AS"}, "may not be led"),
        ("whist", {"up": "AS", "seat": "1"}, "both in your hand and turned up"),
        ("whist", {"up": "2S", "seat": "dealer"}, "one of their own cards"),
        ("whist", {"up": "2S", "moves": "AS,2S"}, "East holds the 2 of spades"),
        ("whist", {"up": "2S", "moves": "AS,3S,4S,2H"}, "With the 2 of spades in that hand"),
        ("prophecy", {"hand": "AS 2H", "up": "3H", "moves": "1,3"}, "bid 2"),
        ("prophecy", {"hand": "AS", "up": "3H", "moves": "1,0,0,0,AS,3H"}, "the turned card"),
        ("prophecy", {"hand": "AS 2H", "up": "3H", "round": "1"}, "has 1 card, and"),
        ("mighty", {"hand": TEN, "moves": "14S,14H"}, "stands at 14"),
        ("mighty", {"hand": TEN, "moves": "redeal"}, "no point card"),
        ("mighty", {"hand": TEN, "moves": "14S,p,p,p,p,JK"}, "in your own hand"),
        ("mighty", {"hand": f"{TEN} 2C"}, "10 cards, or 13 with the kitty, and this one has 11"),
        ("mighty", {"hand": TEN, "moves": "call-H-alone"}, "not a move"),
        ("hearts", {"moves": "bid-9"}, "not a move"),
        ("bridge", {"moves": "8NT"}, "A call is"),
        ("bridge", {"moves": f"{LED},2NT"}, "bidding is over"),
        ("envoy", {"hand": "AK.Q.J.-", "moves": "name-H,QH,QH"}, "already played"),
    ],
)
def test_an_impossible_position_says_what_is_wrong(game, parts, words):
    found = read(game, **parts)
    assert words in str(found.problem)
    assert not any(map(str.isascii, filter(str.isalpha, found.problem.text("ko"))))
    assert found.decision is found.playable is None


def test_what_is_presumed_is_said_and_gives_way_to_what_is_entered():
    assert [*map(str, read("spades", seat="3").presumed)] == ["North bid 3.", "East bid 3."]
    found = read("spades", "bid-5", seat="3")
    assert (len(found.presumed), found.decision.view.board.bids) == (1, (None, None, 5, 3))
    assert [*map(str, read("whist").presumed)] == ["The 2 of spades was turned up."]


def test_a_games_own_fields_reach_the_board():
    assert read("spades", score="137--46").decision.view.board.bags == (7, 4)
    assert read("spades", bags="9-0", **{"as": "west"}).decision.view.board.bags == (0, 9)
    rubber = read("bridge", rules="scoring=rubber", vul="us", below="0-60").decision.view.board
    assert (rubber.vulnerable, rubber.lines) == ((0,), ((1, 0), (0, 60)))
    assert read("mighty", hand=TEN, round="7", counted="2").decision.view.board.scored == 1
    assert read("bridge", vul="them").decision.view.board.vulnerable == (1,)
    assert read("hearts", **{"pass": "right"}).decision.view.board.direction == 3


def test_typing_gives_a_hand_then_moves_and_then_a_new_hand():
    analyser = analyser_of("prophecy")
    position = editing.typed(analyser, told("prophecy", hand=""), "♠AK mage")
    assert (position.round, position.turned) == (3, None)
    position = editing.typed(analyser, editing.typed(analyser, position, "9h"), "2 1")
    assert (str(position.turned), position.entries) == ("9H", ("bid 2", "bid 1"))
    assert editing.typed(analyser, position, "♦432")[1:5] == (
        parse_cards("4D 3D 2D"),
        position.turned,
        0,
        (),
    )
    for text, words in (("♠AZ", "not a card"), ("", "some cards"), ("A" * 401, "longer than")):
        with pytest.raises(BadInput, match=words):
            editing.typed(analyser, told("prophecy", hand=""), text)


def test_fewer_seats_keep_a_position_within_the_rules():
    position = told("prophecy", hand="AS 2H", rules="players=6", seat="6", score="1-2-3-4-5-6")
    fewer = editing.under(
        analyser_of("prophecy"), position, games.load("prophecy").rules(players=3)
    )
    assert link.write(analyser_of("prophecy"), fewer) == {
        "hand": "AS,2H",
        "seat": "dealer",
        "round": "2",
    }


THIRTEEN = "AKQ954.A7.J3.82 JK"


@pytest.mark.parametrize(
    ("moves", "parts", "contract", "buried"),
    [
        ("", {"seat": "4"}, "bid 13S", 0),
        ("", {"contract": "15NT"}, "bid 15NT", 0),
        ("14S", {}, "bid 14S", 0),
        ("14S,p,p,p,p,bid-16H,2C", {}, "bid 16H", 1),
    ],
)
def test_thirteen_cards_in_mighty_ask_what_to_bury(moves, parts, contract, buried):
    analyser, position = analyser_of("mighty"), told("mighty", moves, THIRTEEN, **parts)
    found = reading(analyser, position)
    view = found.decision.view
    assert (str(view.board.contract), view.board.declarer) == (contract, view.seat)
    assert sorted(view.moves) == sorted(map(str, position.hand))[buried:]
    assert bool(found.presumed) == (contract == "bid 13S")
    assert link.read(analyser, position.rules, link.write(analyser, position)) == (position, ())
    assert len(editing.typed(analyser, told("mighty", hand=TEN), THIRTEEN).hand) == 13


@pytest.mark.parametrize("moves", ["2C,4C,AS", "AS,KS,QS,2S,3S,4S,5C", "4C,5C", "2C,AS"])
@pytest.mark.parametrize("passing", ["left", "none"])
@pytest.mark.parametrize("hand", [HAND, "AKQ.J54.T98.7653"])
def test_an_impossible_position_in_hearts_reloads_as_it_was(hand, passing, moves):
    analyser = analyser_of("hearts")
    position = told("hearts", hand=hand, **{"pass": passing}).then(*moves.split(","))
    assert link.read(analyser, position.rules, link.write(analyser, position)) == (position, ())


def test_a_fault_among_typed_moves_is_counted_from_the_first_of_them():
    with pytest.raises(BadInput, match="Move 2 of those that you typed"):
        editing.typed(analyser_of("bridge"), told("bridge", "1H"), "p 1C")
