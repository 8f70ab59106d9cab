"""Many auctions with a wild partner, and what the others did wrong in them."""

from collections import Counter
from collections.abc import Iterator

from followsuit.core.state import State
from followsuit.games.bridge.dev.soundness import faults, wild_auction
from followsuit.games.bridge.players.normal import book_call

from .bidding import level


def measure(deals: range, name: str) -> Iterator[str]:
    def by_the_book(state: State) -> str:
        return book_call(state.view_on_turn())

    bidder = by_the_book if name == "normal" else level(name)
    found = Counter(fault for deal in deals for fault in faults(*wild_auction(deal, bidder)))
    yield f"{name}, {len(deals):,} auctions: {dict(found) or 'no fault'}"
