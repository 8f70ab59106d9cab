"""The dealer's last card, which sets trump."""

from collections.abc import Mapping

from followsuit.analysis.analyser import Analyser
from followsuit.analysis.position import Position
from followsuit.analysis.stage import with_card
from followsuit.analysis.texts import Edit
from followsuit.core.cards import Card
from followsuit.core.round import Deal, with_item

from ..rules import WhistBoard

_DEALER = 3


class WhistAnalyser(Analyser):
    turned = Edit.turned
    presumes_turned = True

    def turned_in(self, board: WhistBoard) -> Card:
        return board.shown

    def has_turned(self, position: Position) -> bool:
        return True

    def holds_turned(self, position: Position) -> bool:
        return position.place == _DEALER

    def completed(self, position: Position, parts: Mapping[str, str]) -> Position:
        """The turned card, or else the asker's first, tells the seat."""
        if "seat" in parts:
            return position
        own, trick = {*map(str, position.hand)}, position.entries[:_DEALER]
        ahead = next((place for place, card in enumerate(trick) if card in own), len(trick))
        return position._replace(place=_DEALER if position.turned in position.hand else ahead)

    def moved(self, position: Position, place: int) -> Position:
        """The turned card is the asker's just when the asker deals."""
        may_stay = (place == _DEALER) == (position.turned in position.hand)
        return position._replace(place=place, turned=position.turned if may_stay else None)

    def deal(self, position: Position) -> Deal:
        hands, dealer = super().deal(position).hands, self.dealer(position)
        assert position.turned
        return Deal(with_item(hands, dealer, with_card(hands[dealer], position.turned)), ())


ANALYSER = WhistAnalyser
