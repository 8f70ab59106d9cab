"""The card that is turned up for trump."""

from followsuit.analysis.analyser import Analyser, by_move
from followsuit.analysis.stage import Stage
from followsuit.analysis.texts import Edit
from followsuit.core.cards import Card

from ..presenter import OFFERS
from ..rules import BIDS, ProphecyBoard


class ProphecyAnalyser(Analyser):
    offers = by_move(OFFERS)
    turned = Edit.turned
    presumes_turned = True

    def turned_in(self, board: ProphecyBoard) -> Card | None:
        return board.turned

    def presumed(self, stage: Stage) -> str | None:
        """An even share of the tricks."""
        board: ProphecyBoard = stage.round.board
        return None if board.naming else BIDS[(2 * board.size + board.seats) // (2 * board.seats)]


ANALYSER = ProphecyAnalyser
