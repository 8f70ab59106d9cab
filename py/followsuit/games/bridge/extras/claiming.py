"""A claim of the remaining tricks, or of as many as are sure."""

from typing import TYPE_CHECKING

from followsuit.presentation.extras import Actions, Extra, Parts, Sight
from followsuit.presentation.nodes import Node
from followsuit.presentation.widgets import button

from ..rules import BridgeView
from ..texts import Panel as Words

if TYPE_CHECKING:
    from .claim import Claim


def may_claim(view: BridgeView) -> bool:
    return bool(view.moves) and 0 < len(view.board.tricks) < 12


def _chip(sight: Sight) -> Node | None:
    is_offered = sight.may_finish and may_claim(sight.view)
    return button("chip claim", "claim", sight.say(Words.claim)) if is_offered else None


class Claiming(Extra):
    _latest: "Claim | None" = None

    def actions(self) -> Actions:
        return {"claim": self._claim, "claim-fewer": self._claim_fewer}

    def parts(self) -> Parts:
        return {"chips": _chip}

    def _claim(self, _: str) -> None:
        from .claim import Claim  # which start-up does not need

        if self.app.is_at_the_table and may_claim(view := self.app.view_in_sight()):
            self._latest = Claim(self.app, view)
            self.app.work(self._latest.trying_all())

    def _claim_fewer(self, _: str) -> None:
        if self._latest:
            self._latest.settle_for_fewer()
