"""Each kind of call that no partner would forgive, on other hands and in other auctions."""

from random import Random

import pytest

from followsuit.core.cards import ACE, deck_from
from followsuit.games.bridge.auction import PASS, RANK
from followsuit.games.bridge.bidding.hands import Hand
from followsuit.games.bridge.bidding.system import choices, situation_after
from tests.games.test_bridge_bidding import calls
from tests.support import choice, table

HANDS_TRIED = 3
DECK = deck_from(2)


def drawn(random, points, lengths):
    """So many of each suit, spades first, or with "?" any number. Honours come up as needed."""
    while True:
        lean = random.uniform(0, 0.5)
        deck = sorted(DECK, key=lambda card: random.random() - lean * max(0, card.rank - 9) / 3)
        hand, free = [], "".join(s for s, n in zip("SHDC", lengths, strict=True) if n == "?")
        for suit, length in zip("SHDC", lengths.replace("?", "0"), strict=True):
            hand += [card for card in deck if card.suit == suit][: int(length)]
        hand += [card for card in deck if card.suit in free][: 13 - len(hand)]
        if points[0] <= Hand(hand).high_cards <= points[1]:
            return hand


def keeps_to_the_book(hand, auction):
    turns = range(len(auction) % 4, len(auction), 4)
    return all(next(choices(situation_after(auction[:n]), hand)).call == auction[n] for n in turns)


def acts(call):
    return call != PASS


def bids(call):
    return call in RANK


def one_of(text):
    return calls(text).__contains__


def at_least(bid):
    return lambda call: RANK.get(call, 0) >= RANK[f"bid {bid}"]


def avoids_no_trump(call):
    return bids(call) and not call.endswith("NT")


def has_solid(suit):
    return lambda hand, _: hand.honours(suit, 12) == 3


def cannot_stop(suit):
    return lambda hand, auction: not hand.stops(suit) and keeps_to_the_book(hand, auction)


def has_three_aces(hand, _):
    return hand.count(ACE) >= 3 and hand.shape[3] > 0


def anything(*_):
    return True


KINDS = [
    ("1H X XX P P", (12, 17), "41??", anything, bids),
    ("1C P P X XX P P", (9, 15), "44?1", anything, bids),
    ("1D P 1S X XX P P", (12, 17), "2425", anything, bids),
    ("2S X XX P P", (13, 19), "14??", anything, bids),
    ("1NT P 4C P 4H P 4NT P", (15, 17), "????", keeps_to_the_book, one_of("P")),
    ("2NT P 4C P 4S P 4NT P", (20, 21), "????", keeps_to_the_book, one_of("P")),
    ("1S P 4NT P 5D P 5S P", (12, 19), "5???", keeps_to_the_book, one_of("P")),
    ("1NT P 3NT P", (15, 17), "5???", keeps_to_the_book, one_of("P")),
    ("5C", (21, 25), "???1", anything, acts),
    ("5D P P", (21, 25), "????", anything, acts),
    ("3C P 5C", (21, 25), "???1", anything, acts),
    ("4H P", (22, 25), "?3??", has_three_aces, at_least("4NT")),
    ("P 4S P", (22, 25), "2???", has_three_aces, at_least("4NT")),
    ("1D 4H P", (21, 23), "?3??", has_three_aces, at_least("4NT")),
    ("1H 1NT P 2C P 2H P", (10, 13), "4234", anything, one_of("3NT")),
    ("1S 1NT P 2C P 2S P", (10, 13), "2443", anything, one_of("3NT")),
    ("2NT P 3C P 3D P 4NT P", (20, 21), "33??", keeps_to_the_book, one_of("P 6NT")),
    ("2NT P 3C P 3S P 4NT P", (20, 21), "43??", keeps_to_the_book, one_of("P 6NT")),
    ("2C P 2D P 2NT P 3C P 3H P 4NT P", (22, 24), "34??", keeps_to_the_book, one_of("P 6NT")),
    ("1D P 1H P 2C P 2S P", (12, 18), "2254", cannot_stop("S"), avoids_no_trump),
    ("1H P 1S P 2C P 2D P", (12, 18), "1534", cannot_stop("D"), avoids_no_trump),
    ("1C P 1H P 1S P 2D P", (12, 17), "4234", cannot_stop("D"), avoids_no_trump),
    ("2H X 3H 4D P", (17, 20), "6142", has_solid("S"), at_least("4H")),
    ("1H X 3H 4C P", (18, 20), "61?3", has_solid("S"), at_least("4H")),
    ("3D X P 4C P", (18, 20), "?61?", has_solid("H"), at_least("4D")),
    ("P P P", (9, 11), "?8??", has_solid("H"), bids),
    ("P P P", (9, 11), "??7?", has_solid("D"), bids),
]


@pytest.mark.parametrize(("auction", "points", "lengths", "suits", "is_right"), KINDS)
def test_expert_gets_other_hands_of_the_kind_right(auction, points, lengths, suits, is_right):
    random, made = Random(auction), calls(auction)
    for _ in range(HANDS_TRIED):
        while not suits(Hand(hand := drawn(random, points, lengths)), made):
            pass
        layout = " ".join(map(str, sorted(hand)))
        call = choice(table("bridge", layout, ",".join(made), dealer=-len(made) % 4))
        assert is_right(call), f"{layout}: {call}"
