"""What every registered game must do, under any house rules."""

import pickle
import re
from dataclasses import replace
from random import Random

import pytest

import followsuit as fs
from followsuit import games
from followsuit.core.cards import CARDS
from followsuit.core.game import LEVELS, finished
from followsuit.core.options import choices_of
from followsuit.core.round import Holding, Round
from followsuit.core.text import LANGUAGES
from followsuit.search.knowledge import Knowledge
from followsuit.search.sampler import Sampler
from tests.support import played_on, random_options

pytestmark = pytest.mark.parametrize("game", games.GAMES)

OTHER_MOVES = ["", "pass", "look", "defend alone", "name H", "bid 0 blind", "bid 14", "call X"]
OTHER_MOVES += [f"bid {n}" for n in range(14)]
OTHER_MOVES += [f"call {suit}{alone}" for suit in "CDHS" for alone in ("", " alone")]
OTHER_MOVES += ["double", "redouble", "bid 1C", "bid 3NT", "bid 7NT", "bid 8S", "bid 20"]
OTHER_MOVES += ["distress left", "distress up", "take 5H", "take 1X", "signal 9S", "signal 4X"]


def start(game, seed):
    """Where hands grow by round, it starts at a later one too."""
    options = random_options(game, seed) if seed else None
    rules = fs.new_game(game, options=options).rules
    grows = rules.hand_size(1) != rules.hand_size(2)
    round = 1 + seed % rules.last_round if grows else 1
    return fs.new_game(game, deal=seed + 1, options=options, round=round)


def positions(game, seeds, rounds=1, level=None):
    for seed in range(seeds):
        *due, _ = played_on(start(game, seed), level, rounds, seed)
        yield from due


def redealt(state, seat, random):
    """The same state with every card that the seat cannot see moved about."""
    round, view = state.current, state.view(seat)
    fixed = {
        *view.received,
        *state.rules.located(round.board, seat, view.given),
        *view.hand,
        *view.given,
    }
    piles = [*(pile for holding in round.holdings for pile in holding[:2]), round.stock]
    loose = [card for pile in piles for card in pile if card not in fixed]
    swaps = dict(zip(loose, random.sample(loose, len(loose)), strict=True))
    *piles, stock = (tuple(swaps.get(card, card) for card in pile) for pile in piles)
    holdings = tuple(
        Holding(
            piles[2 * n], piles[2 * n + 1], holding.received, holding.sealed if n == seat else 0
        )
        for n, holding in enumerate(round.holdings)
    )
    setup = state.setup._replace(deal=state.setup.deal + 1)
    return replace(state, setup=setup, current=Round(round.board, holdings, stock))


def test_random_games_end(game):
    for seed in range(12):
        *_, end = played_on(start(game, seed), seed=seed)
        assert end.over
        assert end.turn is None
        assert end.legal_moves() == ()
        assert all({*end.rules.side_of(seat)} <= {*end.winners} for seat in end.winners)
        assert end.winners or len({*end.scores}) == 1
        with pytest.raises(fs.IllegalMove, match="over"):
            end.play("pass")


def test_each_legal_move_is_accepted_and_every_other_refused_with_a_reason(game):
    for state in positions(game, seeds=8):
        for move in [*CARDS, *OTHER_MOVES]:
            if move in state.legal_moves():
                assert state.play(move).moves == (*state.moves, move)
                continue
            with pytest.raises(fs.IllegalMove) as refused:
                state.play(move)
            assert re.search("[가-힣]", refused.value.reason.text("ko"))


def test_cards_are_conserved(game):
    for state in positions(game, seeds=10, rounds=2):
        round = state.current
        held = [card for holding in round.holdings for card in holding.hand]
        given = [card for holding in round.holdings for card in holding.given]
        played = [play.card for play in round.board.plays()]
        aside = [card for card in given if card not in held + played]
        assert sorted([*held, *played, *aside, *round.stock]) == sorted(state.rules.deck())


def test_records_round_trip(game):
    for seed in range(6):
        *states, last = played_on(start(game, seed), seed=seed)
        for state in (states[0], Random(seed).choice(states), last):
            copy = fs.loads(fs.dumps(state))
            assert copy == state
            assert hash(copy) == hash(state)
            assert (copy.current, copy.past) == (state.current, state.past)


def test_a_deal_number_fixes_the_cards_whatever_is_played(game):
    ends = [
        list(played_on(fs.new_game(game, deal=77), rounds=1, seed=seed))[-1] for seed in range(6)
    ]
    assert len({end.moves for end in ends}) > 1
    has_rounds = ends[0].rules.last_round > 1
    assert len({end.current.holdings for end in ends if not end.over}) == has_rounds


def test_redealing_hidden_cards_changes_neither_a_view_nor_a_choice(game):
    random, moved = Random(1), 0
    for state in positions(game, seeds=6):
        for seat in range(state.rules.seats):
            other = redealt(state, seat, random)
            moved += other.current != state.current
            assert other.view(seat) == state.view(seat)
        view, other = state.view(state.turn), redealt(state, state.turn, random).view(state.turn)
        for level in LEVELS if len(state.moves) % 3 == 0 else LEVELS[:2]:
            assert fs.choose(view, level) == fs.choose(other, level) in state.legal_moves()
    assert moved


def test_a_view_does_not_hold_the_deal_number(game):
    view = fs.new_game(game, deal=987_654_321).view(0)
    assert "987654321" not in repr(view)
    assert (987_654_321).to_bytes(4, "little") not in pickle.dumps(view)


def test_sampled_hands_fit_what_is_known(game):
    for state in positions(game, seeds=10):
        view = state.view(state.turn)
        if len(view.hand) != view.hand_sizes[view.seat]:
            continue
        known = Knowledge(view)
        *hands, stock = Sampler(known).sample(view.random())
        assert tuple(map(len, hands)) == view.hand_sizes
        assert sorted(sum(hands, stock)) == sorted(view.hand + known.unseen)
        for seat, hand in enumerate(hands):
            assert not {view.board.ranking.suit_of(card) for card in hand} & {*known.lacks[seat]}


@pytest.mark.parametrize("level", [None, "normal"])
def test_advice_values_every_move_and_any_move_can_be_explained(game, level):
    coach = games.load(game)
    for state in [*positions(game, seeds=10, level=level)][:: 1 + 2 * (game == "bridge")]:
        view = state.view(state.turn)
        advice, estimates = fs.advise(view), finished(coach.weigh(view))
        assert advice.move == fs.choose(view, "expert")
        assert tuple(advice.values) == state.legal_moves()
        assert advice.values[advice.move] == max(advice.values.values())
        for move in view.moves:
            said = [*coach.explain(view, move, estimates).reasons]
            assert said
            said += [
                coach.table.label(view.board, move),
                coach.table.narration(view.board, view.seat, move),
            ]
            for words in (message.text(language) for message in said for language in LANGUAGES):
                assert not re.search(r"None|[{}]|Message", words)


def test_narration_gives_away_no_hidden_card(game):
    table = games.load(game).table
    for state in positions(game, seeds=6):
        move, board = state.legal_moves()[0], state.current.board
        after = state.play(move)
        if move in CARDS and not after.past and after.current.board.plays() == board.plays():
            assert CARDS[move].spoken().phrase("en") not in str(
                table.narration(board, state.turn, move)
            )


def test_every_legal_move_can_be_tapped(game):
    table = games.load(game).table
    for state in positions(game, seeds=25):
        view = state.view(state.turn)
        scene = table.scene(view)
        cards = [*view.hand, *(card for seat in scene.seats for card in seat.hand)]
        offered = [*map(str, cards), *(offer.move for offer in scene.offers)]
        offered += [offer.move + scene.switch.suffix for offer in scene.offers if scene.switch]
        assert {*view.moves} <= {*offered}


def test_every_house_rule_is_explained(game):
    loaded = games.load(game)
    assert list(loaded.table.house_rules) == list(choices_of(loaded.rules))
