"""The layouts that the kernel deals for a view, laid open."""

from followsuit.core.rules import Hands
from followsuit.core.thinking import finished
from followsuit.players.kernel.table import LAYOUT

from ..players.forecast import PIPELINE, cards_in
from ..rules import BridgeView


def likely_layouts(view: BridgeView, count: int) -> list[Hands]:
    """Each seat's unplayed cards, dealt to fit the tells."""
    answer = finished(PIPELINE.dealing(PIPELINE.table(view), count))
    return [[*map(cards_in, piles[:4])] for piles in LAYOUT.iter_unpack(answer)]
