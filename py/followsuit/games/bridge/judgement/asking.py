"""What the kernel is told before it weighs a call: the book, a network and the auction."""

import struct
from collections.abc import Iterator
from functools import cache

from followsuit.core.thinking import Thinking
from followsuit.players.kernel.networks import Network, packed_network, whole_network

from ..auction import CALLS, Calls, Conventions
from ..bidding.pages import pages, parts_of
from ..bidding.situation import Force, Meaning
from ..players.forecast import PIPELINE
from ..rules import CONVENTIONS

AUCTION = struct.Struct("<2i320s")
_TRICKS = Network("tricks", tuple, chances=14, is_exclusive=True)
_FORCES = {force: number for number, force in enumerate(Force)}


def asking(export: str, question: bytes, going_on: str = "") -> Thinking[bytes]:
    return (yield from PIPELINE.asking(export, _primer() + question, going_on))


def packed_auction(calls: Calls, conventions: Conventions) -> bytes:
    agreed = sum(1 << (*CONVENTIONS, "natural").index(name) for name in conventions)
    return AUCTION.pack(agreed, len(calls), bytes(map(CALLS.index, calls)))


@cache
def _primer() -> bytes:
    """For `after_primer` in c/kernel.c."""
    weights = whole_network(PIPELINE.folder, _TRICKS.name)
    network = packed_network(len(PIPELINE.networks), _TRICKS, weights)
    text = "".join(f"{' '.join(words)}\n" for words in _book_lines()).encode()
    primer = struct.pack("<2i", len(network), len(text)) + network + text
    return primer + bytes(-len(primer) % 8)


def _book_lines() -> Iterator[list[str]]:
    """As c/book.h reads them."""
    for page in pages():
        yield ["page", *page.when]
        yield from (["after", *auction] for auction in page.auctions)
        for call, terms, name, force in map(parts_of, page.lines):
            mark = "#" if Meaning(name=name).is_artificial else "="
            yield [call, mark + name, str(_FORCES[force]), *terms]
