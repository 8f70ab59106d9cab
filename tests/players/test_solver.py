"""The kernel's open-hand solver, against a search of every card and against endplay."""

import struct
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest

from followsuit import games
from followsuit.players.kernel.compiling import compiled
from followsuit.players.kernel.in_cpython import starter_of
from tests.referees import referee
from training import solver_order

RANKS, NO_TRUMP = 13, -1


class Ending(NamedTuple):
    hands: list[list[int]]
    trump: int
    leader: int
    trick: list[int]


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    """One for all the endings, so that what it remembers of one is put to the test by the next."""
    source, target = Path(__file__).with_name("solving.c"), tmp_path_factory.mktemp("solver")
    return starter_of(compiled(games.folder("whist") / "players", source, target / "kernel.wasm"))()


def random_ending(random, size, played):
    suits = random.sample(range(4), random.randint(2, 4) if size < 7 else 4)
    cards = random.sample([card for card in range(52) if card // RANKS in suits], 4 * size)
    hands, leader, trick = [cards[seat::4] for seat in range(4)], random.randrange(4), []
    for place in range(played):
        hand = hands[(leader + place) % 4]
        following = [card for card in hand if trick and card // RANKS == trick[0] // RANKS]
        trick.append(random.choice(following or hand))
        hand.remove(trick[-1])
    return Ending(hands, random.randrange(NO_TRUMP, 4), leader, trick)


def asked(kernel, export, ending, guess=0, allowance=1000):
    hands = [sum(1 << card for card in hand) for hand in ending.hands]
    trick = [*ending.trick, 0, 0, 0][:3]
    fields = (guess, allowance, *hands, ending.trump, ending.leader, *trick, len(ending.trick))
    return kernel.call(export, struct.pack("<2i4Q6i", *fields))


def tricks(*question):
    """Of seats 0 and 2."""
    return asked(*question)[0]


def with_small_cards_shuffled(ending, decisive, random):
    swaps = {}
    for suit, kept in enumerate(decisive):
        cards = [card for hand in ending.hands for card in hand if card // RANKS == suit]
        small = sorted(cards, reverse=True)[kept:]
        swaps.update(zip(small, random.sample(small, len(small)), strict=True))
    return ending._replace(hands=[[swaps.get(c, c) for c in hand] for hand in ending.hands])


@pytest.mark.parametrize(("size", "count"), [(1, 40), (2, 200), (3, 600), (4, 1200), (5, 400)])
def test_it_agrees_with_brute_force_mid_trick_too_whatever_the_guess_and_the_pauses(
    kernel, size, count
):
    random, found = Random(size), set()
    for number in range(count):
        ending = random_ending(random, size, played=number % 4)
        guess, allowance = random.randint(-1, size + 1), random.choice((1, 3, 1000))
        solved = tricks(kernel, "by_solver", ending, guess, allowance)
        assert solved == tricks(kernel, "by_brute_force", ending), ending
        found.add(solved)
    assert found == {*range(size + 1)}


def test_an_answer_holds_however_the_cards_that_did_not_decide_it_lie(kernel):
    random = Random(0)
    no_entry_to_top_trumps = Ending(
        [[8, 23, 38], [12, 10, 50], [11, 22, 51], [9, 25, 24]], 1, 1, []
    )
    endings = [random_ending(random, 3 + number % 2, played=0) for number in range(500)]
    for ending in [no_entry_to_top_trumps] * 10 + endings:
        for wanted in range(1, len(ending.hands[0]) + 1):
            can, *decisive = asked(kernel, "with_decisive_cards", ending, wanted)
            other = with_small_cards_shuffled(ending, decisive, random)
            assert can == (tricks(kernel, "by_brute_force", other) >= wanted), (ending, other)


def test_it_agrees_with_endplay_on_nine_card_endings(kernel):
    referee("endplay")
    from endplay.dds import solve_board
    from endplay.types import Deal, Denom, Player

    random, strains = Random(9), (Denom.clubs, Denom.diamonds, Denom.hearts, Denom.spades, Denom.nt)
    for _ in range(20):
        ending = random_ending(random, 9, played=0)
        deal = Deal(first=Player(ending.leader), trump=strains[ending.trump])
        for player, hand in zip(Player, ending.hands, strict=True):
            deal[player].extend("CDHS"[c // RANKS] + "23456789TJQKA"[c % RANKS] for c in hand)
        leaders = max(taken for _, taken in solve_board(deal))
        assert tricks(kernel, "by_solver", ending) == (
            9 - leaders if ending.leader % 2 else leaders
        )


def test_fitting_repairs_a_spoilt_order_of_tries():
    header, random = solver_order.HEADER.read_text(encoding="utf-8"), Random(1)
    shipped, nodes = solver_order.points_in(header), solver_order.node_counter(header)
    assert solver_order.with_points(header, shipped) == header
    positions = [solver_order.random_position(random, 6) for _ in range(20)]
    spoilt = shipped[::-1]
    repaired = solver_order.fitted(spoilt, nodes, positions, passes=1)
    assert nodes(shipped, positions) < nodes(spoilt, positions)
    assert nodes(repaired, positions) < nodes(spoilt, positions)
