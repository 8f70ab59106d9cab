"""What each table made of a board, and what that earned."""

from typing import NamedTuple

from ..auction import Contract
from ..duplicate import Outcome


class Award(NamedTuple):
    """One side's, as the file states it."""

    imps: float | None = None
    matchpoints: float | None = None
    percentage: float | None = None


Awards = tuple[Award, Award]
"""North and South's, then East and West's, so that `seat % 2` picks a side."""
NO_AWARDS = (Award(), Award())


class Pair(NamedTuple):
    id: str = ""
    """Where the pairs keep their direction, a North-South and an East-West pair share one."""
    names: tuple[str, ...] = ()
    """As the file lists them, which need not be by seat."""


class Row(NamedTuple):
    pairs: tuple[Pair, Pair]
    """North and South, then East and West."""
    contract: Contract | None = None
    tricks: int | None = None
    """Declarer's, or 0 if the board was passed out."""
    score: int | None = None
    """North and South's."""
    awards: Awards = NO_AWARDS
    adjusted: str = ""
    """A director's award in place of a score, in the file's words, such as `A+` or `60%`."""

    @property
    def outcome(self) -> Outcome | None:
        return None if self.tricks is None else Outcome((), self.contract, self.tricks)


def awards_of(ours: Award, theirs: Award) -> Awards:
    """One side's IMPs or percentage give the other's. Its matchpoints do not, without the top."""
    return _completed(ours, theirs), _completed(theirs, ours)


def _completed(award: Award, other: Award) -> Award:
    if award.imps is None and other.imps is not None:
        award = award._replace(imps=0 - other.imps)
    if award.percentage is None and other.percentage is not None:
        award = award._replace(percentage=round(100 - other.percentage, 6))
    return award
