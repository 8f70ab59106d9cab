"""A deal as the kernel's book bids it, and the tricks that its network expects."""

import struct
from collections.abc import Sequence
from typing import NamedTuple

from followsuit.core.cards import Cards
from followsuit.core.thinking import finished

from ..auction import CALLS, STRAINS, Calls, Conventions
from ..judgement.asking import AUCTION, asking, packed_auction
from ..players.forecast import mask_of


class Sketch(NamedTuple):
    calls: Calls
    tricks: dict[str, tuple[float, ...]]
    """By strain, for each declarer from the dealer on."""


def sketch(hands: Sequence[Cards], calls: Calls = (), conventions: Conventions = ()) -> Sketch:
    """Hands go from the dealer on, and the book goes on from these calls."""
    question = packed_auction(calls, conventions) + struct.pack("<4Q", *map(mask_of, hands))
    answer = finished(asking("sketch_deal", question))
    _, count, numbers = AUCTION.unpack_from(answer)
    tricks = struct.iter_unpack("<4f", answer[AUCTION.size :])
    return Sketch(tuple(CALLS[n] for n in numbers[:count]), dict(zip(STRAINS, tricks, strict=True)))
