"""The bags that each side carries into the round."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from followsuit.analysis.analyser import Analyser, by_move
from followsuit.analysis.fields import Count, count_text
from followsuit.analysis.position import Position
from followsuit.analysis.stage import Stage
from followsuit.core.seats import us_and_them

from ..presenter import OFFERS
from ..rules import BAG_LIMIT, BIDS, LOOK, Spades, SpadesBoard, SpadesView
from ..texts import Word

_USUAL_BID = BIDS[3]
_MOST_BAGS = 999


class SpadesAnalyser(Analyser):
    offers = by_move(OFFERS)
    spellings = dict.fromkeys(("NIL", "닐"), BIDS[0])

    def _bags(self, position: Position) -> Count:
        """A bag scores one point and all else scores tens, so a score ends in its bags."""
        assert isinstance(position.rules, Spades)
        span = range(BAG_LIMIT if position.rules.bag_penalty else _MOST_BAGS + 1)
        usual = tuple(score % 10 for score in self.score(position).of(position))
        return Count("bags", Word.bags(), span, usual)

    def fields(self, position: Position) -> Iterator[Count]:
        yield self._bags(position)

    def fields_in(self, view: SpadesView) -> Mapping[str, str]:
        return {"bags": count_text(view.board.bags[seat % 2] for seat in us_and_them(view.seat))}

    def opened(self, position: Position, board: SpadesBoard) -> SpadesBoard:
        first, second = self._bags(position).by_team(position)
        return replace(board, bags=(first, second))

    def presumed(self, stage: Stage) -> str:
        return LOOK if LOOK in stage.moves else _USUAL_BID


ANALYSER = SpadesAnalyser
