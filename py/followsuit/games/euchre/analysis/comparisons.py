"""The same decision from the other seats, and at other scores."""

from collections.abc import Sequence

from followsuit.analysis.analyser import Comparison, Variant, compared
from followsuit.analysis.fields import Count
from followsuit.analysis.position import Position
from followsuit.analysis.texts import Compare as Common
from followsuit.core.messages import Message

from ..board import PASS
from .texts import Compare

_POINTS_NEEDED = ((4, 1), (1, 4), (2, 2), (1, 1))
"""By the asker's side and the other, where the score most often changes a decision."""


def _naming(position: Position) -> tuple[str, ...]:
    """The entry that gave a turned joker its suit."""
    return tuple(entry for entry in position.entries[:1] if entry.startswith("name "))


def has_only_passes(position: Position) -> bool:
    return all(entry == PASS for entry in position.entries[len(_naming(position)) :])


def passed_to(position: Position, place: int, second_round: bool) -> Position:
    """The same cards in that place, with every bid before them a pass."""
    passes = (PASS,) * (place + 4 * second_round)
    return position._replace(place=place, entries=(*_naming(position), *passes))


def by_seat(asked: Position, names: Sequence[Message]) -> Comparison:
    rows = []
    for place, name in enumerate(names):
        moved = (passed_to(asked, place, second_round) for second_round in (False, True))
        rows.append((name, tuple(Variant(each, each == asked) for each in moved)))
    columns = (Common.seat(), Compare.first_round(), Compare.second_round())
    return Comparison(Common.by_seat(), columns, tuple(rows))


def by_score(asked: Position, score: Count, target: int) -> Comparison:
    close = ((target - us, target - them) for us, them in _POINTS_NEEDED)
    scores = sorted({score.usual, score.of(asked), *close})
    rows = ((Compare.score(us=us, them=them), score.put(asked, (us, them))) for us, them in scores)
    return compared(Compare.by_score(), Compare.scores(), asked, rows)
