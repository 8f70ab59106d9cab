"""What each of the editor's controls does to a position."""

from followsuit.core.cards import CARDS, Card, without
from followsuit.core.errors import BadInput

from ..board import TRICKS
from .position import Position
from .replay import replayed


def edited(position: Position, edit: str) -> Position:
    """Raises BadInput for an entry that cannot come next."""
    verb, _, value = edit.partition(" ")
    match verb:
        case "deal":
            return _toggled(position, CARDS[value])
        case "place":
            return _moved(position, int(value))
        case "us":
            return position._replace(score=(int(value), position.score[1]))
        case "them":
            return position._replace(score=(position.score[0], int(value)))
        case "before":
            return position.before(int(value))
    longer = position._replace(entries=(*position.entries, value))
    if problem := replayed(longer).problem:
        raise BadInput(problem)
    return longer


def shortened(position: Position) -> Position:
    if position.entries and position.upcard and len(position.hand) == TRICKS:
        return position.before(-1)
    if position.upcard:
        return position._replace(upcard=None)
    return position._replace(hand=position.hand[:-1]) if position.hand else position.before(0)


def _toggled(position: Position, card: Card) -> Position:
    """The entries stay, to be tried again with the card that takes its place."""
    if card == position.upcard:
        return position._replace(upcard=None)
    if card in position.hand:
        return position._replace(hand=without(position.hand, card))
    if len(position.hand) < TRICKS:
        return position._replace(hand=(*position.hand, card))
    return position._replace(upcard=card)


def _moved(position: Position, place: int) -> Position:
    """While all have passed, it stays the asker's bid in the same round."""
    if not position.has_only_passes:
        return position._replace(place=place)
    return position.passed_to(place, len(position.entries) - len(position.naming) >= 4)
