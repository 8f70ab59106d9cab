"""The cards that the person can tap."""

from followsuit.core.cards import Card, Cards
from followsuit.core.seats import seat_name
from followsuit.core.view import AnyView
from followsuit.presentation.nodes import Node, el, flag
from followsuit.presentation.scene import Scene
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import corner, face, mark

from ..play.arranging import by_suit, slots
from ..play.table_state import TableState
from ..texts import Study, Table
from .middle import slot_classes

_LONG_HAND = 10


def hand(say: Translator, table: TableState, view: AnyView, scene: Scene, is_steady: bool) -> Node:
    """A steady hand keeps the size that it was dealt at, so that the table holds still."""
    cards, legal = table.hand(), _tappable(table, view, scene)
    places = slots(cards, view.board.ranking)
    is_long = (view.rules.hand_size(view.round) if is_steady else len(cards)) >= _LONG_HAND
    buttons = [
        _card(say, table, scene, card, f"card {slot_classes(slot)}", face(card), legal)
        for card, slot in zip(cards, places, strict=True)
    ]
    rows = max([1 + is_long, *(slot.row + 1 for slot in places)])
    widest = max((slot.columns for slot in places), default=1)
    is_marked = any(each.card in cards for each in scene.marks)
    traits = f"{' long' * is_long}{' with-marks' * is_marked}{_choosing(cards, legal)}"
    kind = f"div hand n{len(cards)} m{widest} rows-{rows}{traits}"
    return el(kind, buttons, key=f"hand {view.round}", role="group", aria_label=say(Table.hand))


def across(
    say: Translator, table: TableState, view: AnyView, scene: Scene, seat: int, cards: Cards
) -> Node:
    """The hand opposite, face up and suit by suit."""
    legal = _tappable(table, view, scene)
    suits = [
        el(
            "div suit",
            [_card(say, table, scene, card, "tile", corner(card), legal) for card in suit],
            key=suit[0].suit,
        )
        for suit in by_suit(cards, view.board.ranking)
    ]
    name = say(Study.hand_of(seat=seat_name(seat, view.board.seats)))
    return el(f"div across{_choosing(cards, legal)}", suits, role="group", aria_label=name)


def _tappable(table: TableState, view: AnyView, scene: Scene) -> tuple[str, ...]:
    return (*view.moves, *(each.name for each in scene.follow_ups)) if table.may_move else ()


def _choosing(cards: Cards, legal: tuple[str, ...]) -> str:
    return " choosing" * any(str(card) in legal for card in cards)


def _card(
    say: Translator,
    table: TableState,
    scene: Scene,
    card: Card,
    kind: str,
    picture: Node,
    legal: tuple[str, ...],
) -> Node:
    """While its follow-up question is open, a tap on it puts it back."""
    move = str(card)
    marked = next((each for each in scene.marks if each.card == card), None)
    answers = [
        offer.move for each in scene.follow_ups if each.name == move for offer in each.offers
    ]
    is_asked = bool(answers) and table.asked == move
    is_hinted = table.is_hinted(move, *answers) and not is_asked
    return el(
        f"button {kind}{' hinted' * is_hinted}",
        picture,
        mark(say, marked),
        key=move,
        type="button",
        data_move=None if is_asked else move,
        data_action="ask" if is_asked else None,
        aria_expanded=flag(is_asked) if answers else None,
        aria_label=say(Table.marked(card=card, mark=marked.spoken) if marked else card.spoken()),
        aria_disabled=None if move in legal else "true",
        aria_pressed=flag(move in table.selected) if scene.giving else None,
    )
