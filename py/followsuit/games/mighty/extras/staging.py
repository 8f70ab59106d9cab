"""The middle of the table before the first lead, and the classes for Mighty's style sheet."""

from followsuit.core.messages import Text
from followsuit.presentation.extras import Extra
from followsuit.presentation.nodes import Node, el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import back, face

from ..board import KITTY, MightyBoard, Phase
from ..moves import FIRST_TRICK_FRIEND
from ..rules import MightyView
from ..texts import Stage

_CAPTIONS = {
    Phase.BIDDING: Stage.kitty,
    Phase.CHANGING: Stage.changing,
    Phase.BURYING: Stage.burying,
    Phase.NAMING: Stage.naming,
}


class Staging(Extra):
    def traits(self, view: MightyView) -> tuple[str, ...]:
        return "mighty", f"at-{view.board.phase.name.lower()}"

    def centre(self, say: Translator, view: MightyView) -> Node | None:
        board = view.board
        if board.plays() or board.phase is Phase.THROWN_IN:
            return None
        if card := board.friend_card:
            cards = el("div laid", face(card), role="img", aria_label=say(card.spoken()), key="up")
        else:
            cards = el("div laid", [back()] * KITTY * (board.phase is not Phase.CHANGING))
        return el("div stage", cards, el("p caption", say(_caption(board))))


def _caption(board: MightyBoard) -> Text:
    if board.friend_call is None:
        return _CAPTIONS[board.phase]
    if board.friend_card:
        return Stage.friend_card
    return Stage.first_trick if board.friend_call == FIRST_TRICK_FRIEND else Stage.no_friend
