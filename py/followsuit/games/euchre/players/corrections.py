"""Where the networks hope for too much or too little under a family rule, and by how much."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from followsuit.players.estimates import CERTAIN

from ..board import Call
from ..rules import EuchreView
from .stakes import POINTS


class _Factors(NamedTuple):
    """What the odds are multiplied by, in percent. See docs/players.md."""

    not_conceding_four: int
    scoring: int


_MAKING_NO_TRUMP, _AGAINST_NO_TRUMP = _Factors(58, 58), _Factors(172, 172)
_AGAINST_PARTNERS_BEST, _AFTER_A_SWAP = _Factors(65, 40), _Factors(70, 70)


def _factors(view: EuchreView, call: Call | None) -> Iterator[_Factors]:
    board = view.board
    is_defending = board.maker is not None and not board.is_maker_side(view.seat)
    if call and call.suit is None and not call.alone:
        yield _AGAINST_NO_TRUMP if is_defending else _MAKING_NO_TRUMP
    if is_defending and board.has_best:
        yield _AGAINST_PARTNERS_BEST
    if board.claim:  # three low cards are in the kitty, so every hidden hand is better than usual
        yield _AFTER_A_SWAP


def corrected(view: EuchreView, chances: Sequence[int], call: Call | None) -> tuple[int, ...]:
    """`call` is the one that stands or is being weighed. What is certain stays so."""
    for factors in _factors(view, call):
        chances = _tilted(chances, factors)
    return tuple(chances)


def _tilted(chances: Sequence[int], factors: _Factors) -> list[int]:
    weights = [
        chance
        * (factors.not_conceding_four if points > POINTS[0] else 100)
        * (factors.scoring if points > 0 else 100)
        for chance, points in zip(chances, POINTS, strict=True)
    ]
    shares = [max(CERTAIN * weight // sum(weights), bool(weight)) for weight in weights]
    shares[shares.index(max(shares))] += CERTAIN - sum(shares)
    return shares
