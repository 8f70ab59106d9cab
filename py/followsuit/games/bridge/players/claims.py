"""Lines that take trick after trick, however the hidden cards lie. c/claims.h looks for them."""

import struct
from collections.abc import Iterable

from followsuit.core.cards import SUITS, Card
from followsuit.core.thinking import Thinking
from followsuit.players.kernel.table import plain_number

from .forecast import PIPELINE, cards_in, mask_of
from .position import Position
from .tells import suit_number

_CLAIM = struct.Struct("<4Q3i4x")
_NO_CARD = -1


def may_cash(at: Position) -> bool:
    """Only declarer's side is looked at, leading or third to play."""
    return at.is_declaring and len(at.board.trick) % 2 == 0


def sure_card(at: Position, candidates: Iterable[Card], spare: int) -> Thinking[Card | None]:
    """One that begins a line which takes every trick but the last `spare`."""
    on_table = [play.card for play in at.board.trick]
    pool = [*on_table[1:], *(card for suit in SUITS for card in at.hidden_in(suit))]
    led = plain_number(str(on_table[0])) if on_table else _NO_CARD
    masks = map(mask_of, (at.hand, at.open, pool, candidates))
    question = _CLAIM.pack(*masks, suit_number(at.trump), led, spare)
    (number,) = struct.unpack("b", (yield from PIPELINE.asking("find_claim", question)))
    return None if number == _NO_CARD else cards_in(1 << number)[0]
