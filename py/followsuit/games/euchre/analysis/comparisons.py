"""The same decision from the other seats, and at other scores."""

from collections.abc import Iterator

from followsuit.presentation.analysis import Comparison, Variant

from ..board import Phase
from .position import Position
from .stage import Stage
from .texts import PLACE_NAMES, Compare

_POINTS_NEEDED = ((4, 1), (1, 4), (2, 2), (1, 1))
"""By the asker's side and the other, where the score most often changes a decision."""


def comparisons(stage: Stage) -> Iterator[Comparison[Position]]:
    """A card is played after bids that no other seat could have heard, so only a bid moves."""
    asked = stage.position
    if asked.has_only_passes and stage.board.phase in (Phase.ORDERING, Phase.CALLING):
        yield _by_seat(asked)
    yield _by_score(asked)


def _by_seat(asked: Position) -> Comparison[Position]:
    rows = []
    for place, name in enumerate(PLACE_NAMES):
        moved = (asked.passed_to(place, second_round) for second_round in (False, True))
        rows.append((name(), tuple(Variant(each, each == asked) for each in moved)))
    columns = (Compare.seat(), Compare.first_round(), Compare.second_round())
    return Comparison(Compare.by_seat(), columns, tuple(rows))


def _by_score(asked: Position) -> Comparison[Position]:
    target = asked.rules.target
    scores = {(0, 0), asked.score, *((target - us, target - them) for us, them in _POINTS_NEEDED)}
    rows = tuple(
        (
            Compare.score(us=score[0], them=score[1]),
            (Variant(asked._replace(score=score), score == asked.score),),
        )
        for score in sorted(scores)
    )
    return Comparison(Compare.by_score(), (Compare.scores(), Compare.advice()), rows)
