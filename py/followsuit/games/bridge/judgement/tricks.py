"""The tricks that a side takes on an open deal, by weights fitted to double-dummy results."""

import struct
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from followsuit.core.cards import ACE, TEN
from followsuit.players.inputs import Features, fingerprint
from followsuit.players.network import StaleNetwork

from ..bidding.hands import SUITS, Hand

TRICK = 1000
WEIGHTS = Path(__file__).with_name("tricks.net")
_HONOURS = range(ACE, TEN - 1, -1)


def described(hands: Sequence[Hand], side: int, strain: str) -> Features:
    """A suit plays one of three parts, and suits with the same part share their weights."""
    features, ours, theirs = Features(), hands[side::2], hands[1 - side :: 2]
    rows, unstopped = [], 0
    for suit in SUITS:
        part = 0 if strain == "NT" else 1 if suit == strain else 2
        short, long = sorted(ours, key=lambda hand: hand.length[suit])
        fewest, most = sorted(hand.length[suit] for hand in theirs)
        holders = [next(s for s in range(4) if r in hands[s].ranks[suit]) for r in _HONOURS]
        honours = sum(16 >> place for place, seat in enumerate(holders) if seat % 2 == side)
        few, many, tops = short.length[suit], long.length[suit], honours >> 2
        ruffs = min(5, short.length.get(strain, 0))
        unstopped += not (short.stops(suit) or long.stops(suit))
        rows.append(
            (
                128 * part + 4 * honours + max(0, min(3, many - 2)),
                54 * part + 6 * min(8, many) + min(5, few),
                32 * part + 4 * tops + min(3, few),
                36 * part + 4 * min(8, most) + tops.bit_count(),
                24 * part + 6 * min(3, few) + ruffs,
                12 * part + 3 * tops.bit_count() + min(2, fewest),
                27 * part + _placing(holders, side),
            )
        )
    names = ("honours", "lengths", "losers", "their length", "ruffs", "their ruffs", "finesses")
    widths = (128, 54, 32, 36, 24, 12, 27)
    for name, width, members in zip(names, widths, zip(*rows, strict=True), strict=True):
        features.add_set(name, members, 3 * width)
    points, is_suit = sum(hand.high_cards for hand in ours), strain != "NT"
    features.add_one("points", 21 * is_suit + points // 2, 42)
    features.add_one("open suits", 9 * (3 * is_suit + min(2, unstopped)) + min(8, points // 4), 54)
    trumps = sum(hand.length.get(strain, 0) for hand in ours)
    features.add_one("trumps", 9 * min(11, trumps) + min(8, points // 4), 108)
    return features


def _placing(holders: Sequence[int], side: int) -> int:
    """For their king, queen and jack: whether it lies under our next honour up, or over it."""
    code = 0
    for above, seat, below in zip(holders, holders[1:], holders[2:], strict=False):
        is_caught = above % 2 == below % 2 == side != seat % 2
        code = 3 * code + is_caught * (1 + ((above - seat) % 4 == 1))
    return code


def encoded(features: Features, weights: Sequence[int]) -> bytes:
    return struct.pack(f"<I{len(weights)}h", fingerprint(features, Features()), *weights)


@cache
def _weights(trained_on: int, width: int) -> tuple[int, ...]:
    data = WEIGHTS.read_bytes()
    if struct.unpack_from("<I", data)[0] != trained_on:
        raise StaleNetwork(f"{WEIGHTS} was fitted to other features. Fit it again.")
    return struct.unpack_from(f"<{width}h", data, 4)


def tricks(hands: Sequence[Hand], side: int, strain: str) -> int:
    """In TRICKs. `side` is the place of either of its hands."""
    features = described(hands, side % 2, strain)
    weights = _weights(fingerprint(features, Features()), features.width)
    return sum(map(weights.__getitem__, features.active))
