"""The shipped players must show their networks just what the C simulators did in training."""

import shutil
from functools import cache

import pytest

import followsuit as fs
from followsuit.core.cards import CARDS, JOKER, SUITS
from followsuit.games.bridge import features as bridge
from followsuit.games.bridge.auction import BIDS
from followsuit.games.bridge.position import Position
from followsuit.games.euchre import features as euchre
from followsuit.games.euchre.board import Phase, call_in
from followsuit.games.expedition import features as expedition
from followsuit.games.expedition.board import Phase as Stage
from followsuit.games.expedition.crew import Crew
from followsuit.games.expedition.expert import is_telling
from followsuit.games.expedition.rules import card_in
from followsuit.games.hearts import features as hearts
from followsuit.games.prophecy import features as prophecy
from followsuit.games.spades import features as spades
from followsuit.games.spades.stakes import fears_bags
from followsuit.games.whist import players as whist
from followsuit.search.features import places_of
from followsuit.search.knowledge import Knowledge
from followsuit.search.peers import round_so_far
from tests.support import played_on, random_options
from training.missions import packed
from training.simulator import Simulator

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="the simulators need a C compiler")

simulator = cache(Simulator)


def bits(*flags):
    return sum(flag << place for place, flag in enumerate(flags))


def rounds(game, count, **fixed):
    for seed in range(count):
        options = random_options(game, seed) | fixed
        state = fs.new_game(game, deal=seed + 1, round=1 + seed % 4, options=options)
        *due, _ = played_on(state, "normal" if seed % 2 else None, rounds=1, seed=seed)
        for state in due:
            yield state, state.view(state.turn)


def assert_same(game, state, number, dealer, rules, ours, moves):
    deal, history = round_so_far(state)
    deck = [number(str(card)) for pile in (*deal.hands, deal.stock, deal.drawn) for card in pile]
    history = [number(move) for move in history if game != "prophecy" or "call" not in move]
    position, theirs = simulator(game).decision_after(deck, dealer, rules, history)
    assert (ours[0].width, sorted(ours[0].active)) == (position.width, position.listed())
    by_number = {
        number(str(move)): sorted(each.active) for move, each in zip(moves, ours[1], strict=True)
    }
    assert by_number == {move: features.listed() for move, features in theirs.items()}


def euchre_number(move):
    if call := call_in(move):
        return 26 + 2 * SUITS.index(call.suit) + call.alone
    if card := CARDS.get(move):
        return 24 if card == JOKER else 6 * SUITS.index(card.suit) + card.rank - 9
    return 25 if move == "pass" else 34


def plain_number(move):
    return places_of([CARDS[move]])[0] if move in CARDS else 52 + int(move.split()[1])


def test_euchre():
    for state, view in rounds("euchre", 80):
        board, rules = view.board, view.rules
        if board.upcard == JOKER or board.outcome() is not None:
            continue
        is_bid = board.phase in (Phase.ORDERING, Phase.CALLING)
        ours = euchre.of_bids(view) if is_bid else euchre.of_play(view, Knowledge(view), view.moves)
        flags = bits(
            not rules.stick_the_dealer,
            rules.joker,
            rules.defend_alone,
            rules.canadian_loner,
            rules.loner_lead,
            rules.must_hold_trump,
        )
        assert_same("euchre", state, euchre_number, board.dealer, flags, ours, view.moves)


def test_hearts():
    for state, view in rounds("hearts", 24):
        board, rules, known = view.board, view.rules, Knowledge(view)
        cards = [
            run[0] for run in known.runs(view.hand if board.passing else rules.special_cards())
        ]
        ours = (hearts.of_pass if board.passing else hearts.of_play)(view, known, cards)
        flags = bits(rules.first_trick_points, rules.queen_breaks_hearts, rules.jack_of_diamonds)
        assert_same("hearts", state, plain_number, board.direction, flags, ours, cards)


def test_spades():
    for state, view in rounds("spades", 24, blind_nil=False):
        board, rules, known = view.board, view.rules, Knowledge(view)
        moves = view.moves if board.bidding else [run[0] for run in known.runs()]
        ours = spades.of_bids(view, known) if board.bidding else spades.of_play(view, known, moves)
        flags = bits(
            rules.failed_nil_helps,
            rules.lead_spades_any_time,
            fears_bags(view, 0),
            fears_bags(view, 1),
        )
        assert_same("spades", state, plain_number, board.dealer, flags, ours, moves)


def test_whist():
    for state, view in rounds("whist", 16):
        known = Knowledge(view)
        cards = [run[0] for run in known.runs()]
        assert_same(
            "whist",
            state,
            plain_number,
            view.board.dealer,
            0,
            whist.described(view, known, cards),
            cards,
        )


def prophecy_number(move):
    card = CARDS.get(move)
    if card is None:
        return 60 + int(move.split()[1])
    return {"M": 51, "F": 55}[card.suit] + card.rank if card.suit in "MF" else plain_number(move)


def test_prophecy():
    for seed in range(30):
        options = random_options("prophecy", seed) | {"short_game": False}
        state = fs.new_game("prophecy", deal=seed + 1, round=1 + seed % 10, options=options)
        *due, _ = played_on(state, "normal" if seed % 2 else None, rounds=1, seed=seed)
        for state in due:
            view = state.view(state.turn)
            board, rules, known = view.board, view.rules, Knowledge(view)
            if board.naming:
                continue
            if board.bidding:
                bids = [bid for bid in prophecy.plausible_bids(view) if f"bid {bid}" in view.moves]
                moves, ours = [f"bid {bid}" for bid in bids], prophecy.of_bids(view, known, bids)
            else:
                moves = [run[0] for run in known.runs()]
                ours = prophecy.of_play(view, known, moves)
            flags = bits(rules.uneven_bids and not rules.hidden_bids, rules.hidden_bids)
            trump = 1 + SUITS.index(known.trump) if known.trump else 0
            flags |= board.seats << 2 | board.size << 5 | trump << 10
            assert_same("prophecy", state, prophecy_number, board.dealer, flags, ours, moves)


def expedition_number(move):
    if (card := card_in(move)) is None:
        return 192 + ("pass", "distress left", "distress right").index(move)
    verb = {"take": 64, "signal": 128}.get(move.split()[0], 0)
    return verb + 13 * "CDHSX".index(card.suit) + card.rank - 1


def test_expedition():
    for seed in range(80):
        options = {"players": 3 + seed % 3, "mission": 1 + seed % 40}
        start = fs.new_game("expedition", deal=seed + 1, options=options)
        *due, _ = played_on(start, "normal" if seed % 2 else None, seed=seed)
        for state in due:
            crew = Crew(state.view(state.turn))
            moves = [move for move in crew.view.moves if is_telling(crew, move)]
            if crew.board.phase is not Stage.SIGNALLING:
                is_play = crew.board.phase is Stage.PLAYING
                moves = [str(run[0]) for run in crew.runs(crew.special()) if is_play]
            moves = moves or crew.view.moves
            mission = packed(crew.board.seats, crew.board.mission)
            ours = expedition.described(crew, moves)
            assert_same("expedition", state, expedition_number, 0, mission, ours, moves)


def test_bridge():
    for state, view in rounds("bridge", 16, scoring="chicago"):
        if (contract := view.board.contract) is None:
            continue
        at, (deal, moves) = Position(view), round_so_far(state)
        cards, pictures = [run[0] for run in at.runs()], map(at.picture_of, range(4))
        deck = places_of(card for hand in deal.hands for card in hand)
        deck += [n for each in pictures for n in (*map(each.least, SUITS), each.points[0])]
        number = BIDS.index(f"bid {contract.level}{contract.strain}")
        history = [plain_number(move) for move in moves if move in CARDS]
        position, theirs = simulator("bridge").decision_after(
            deck, contract.declarer, number, history
        )
        ours = bridge.described(at, cards)
        assert (ours[0].width, sorted(ours[0].active)) == (position.width, position.listed())
        by_number = dict(
            zip(places_of(cards), (sorted(each.active) for each in ours[1]), strict=True)
        )
        assert by_number == {move: features.listed() for move, features in theirs.items()}
