"""The card that is turned up for trump."""

from collections.abc import Iterator

from followsuit.analysis.analyser import Analyser, by_move
from followsuit.analysis.stage import Stage
from followsuit.analysis.texts import Edit
from followsuit.core.cards import CARDS, Card

from ..presenter import OFFERS
from ..rules import BIDS, ProphecyBoard


class ProphecyAnalyser(Analyser):
    offers = by_move(OFFERS)
    turned = Edit.turned
    presumes_turned = True

    def turned_in(self, board: ProphecyBoard) -> Card | None:
        return board.turned

    def meanings(self, stage: Stage, entry: str) -> Iterator[str]:
        """Nobody tells one mage from another, or one fool."""
        yield entry
        if (card := CARDS.get(entry)) and not card.suit.is_ranked:
            yield from (str(each) for each in stage.rules.deck() if each.suit is card.suit)

    def presumed(self, stage: Stage) -> str | None:
        """An even share of the tricks."""
        board: ProphecyBoard = stage.round.board
        return None if board.naming else BIDS[(2 * board.size + board.seats) // (2 * board.seats)]


ANALYSER = ProphecyAnalyser
