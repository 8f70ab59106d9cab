"""Where the networks hope for too much or too little under a family rule, and by how much."""

from collections.abc import Sequence

from followsuit.players.estimates import CERTAIN

from ..board import Call
from ..rules import EuchreView

_MAKING_NO_TRUMP, _AGAINST_PARTNERS_BEST, _AFTER_GOING_UNDER = 58, 72, 62
"""What the odds of doing better are multiplied by, in percent. See docs/players.md."""
_STEPS_UP = (0, 1, 1, 1, 2, 2, 2)
"""For each of POINTS: conceding four, conceding less or nothing, and scoring."""


def corrected(view: EuchreView, chances: Sequence[int], call: Call | None) -> tuple[int, ...]:
    """`call` is the one that stands or is being weighed. What is certain stays so."""
    board, odds = view.board, 100
    is_defending = board.maker is not None and not board.is_maker_side(view.seat)
    if call and call.suit is None:
        odds = 100 * 100 // _MAKING_NO_TRUMP if is_defending else _MAKING_NO_TRUMP
    elif is_defending and board.has_best:
        odds = _AGAINST_PARTNERS_BEST
    if board.claim and board.claim.seat == view.seat:
        odds = odds * _AFTER_GOING_UNDER // 100
    if odds == 100:
        return tuple(chances)
    weights = [n * odds**up * 100 ** (2 - up) for n, up in zip(chances, _STEPS_UP, strict=True)]
    shares = [max(CERTAIN * weight // sum(weights), bool(weight)) for weight in weights]
    shares[shares.index(max(shares))] += CERTAIN - sum(shares)
    return tuple(shares)
