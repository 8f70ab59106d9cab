"""An auction's calls, in a column for each seat."""

from followsuit.core.round import Board
from followsuit.core.scene import Auction, Offer, seat_name

from ..nodes import Child, Node, el
from ..texts import Table
from .parts import Voice, button, pip

_FIRST_COLUMN = 1
"""West's, as in books."""


def short_form(say: Voice, call: Offer) -> Child:
    return [el("span", call.short), pip(call.suit)] if call.short else el("span", say(call.label))


def grid(say: Voice, board: Board, auction: Auction) -> Node:
    seats = [(_FIRST_COLUMN + column) % 4 for column in range(4)]
    cells = [el("td")] * seats.index(board.dealer)
    cells += [
        el(
            "td",
            button(
                "call",
                "meaning",
                short_form(say, call),
                value=str(place),
                aria_label=say(call.label),
            ),
        )
        for place, call in enumerate(auction.calls)
    ]
    cells += [el("td due", "?")] * auction.is_open
    cells += [el("td")] * (-len(cells) % 4)
    heads = [el("th", say(seat_name(seat)), scope="col") for seat in seats]
    rows = [el("tr", cells[start : start + 4]) for start in range(0, len(cells), 4)]
    table = el(
        "table", el("thead", el("tr", heads)), el("tbody", rows), aria_label=say(Table.auction)
    )
    return el("div auction", table)
