"""What each of the editor's controls does to a position. Any of them may raise BadInput."""

from typing import Any

from followsuit.core.cards import CARDS, Card, Cards, without
from followsuit.core.errors import BadInput, quoted
from followsuit.core.rules import Rules
from followsuit.core.texts import Refuse

from .analyser import Analyser
from .fields import Choice, Count
from .hands import read_hand
from .moves import read_moves
from .objections import against_the_deal
from .position import Position
from .replay import replayed
from .stage import Due
from .texts import Unread, Wrong

_LONGEST_TEXT = 400


def edited(analyser: Analyser, position: Position, edit: str) -> Position:
    """By a button's value, or the rest of a field's name and its value."""
    verb, _, value = edit.partition(" ")
    match verb:
        case "deal":
            return _toggled(analyser, position, CARDS[value])
        case "place":
            return analyser.moved(position, int(value))
        case "round":
            return _tidied(analyser, position._replace(round=int(value)))
        case "before":
            return position.before(int(value))
        case "enter":
            return _entered(analyser, position, (value,))
    for field in (analyser.score(position), *analyser.fields(position)):
        if isinstance(field, Choice):
            if field.key == verb:
                return field.read(position, value)
        elif verb in (names := box_names(field)):
            return _counted(position, field, names.index(verb), value.strip() or "0")
    return position


def box_names(count: Count) -> list[str]:
    """One for each of its numbers."""
    if count.key == "score" and len(count.usual) == 2:
        return ["us", "them"]
    return [f"{count.key}-{place}" for place in range(len(count.usual))]


def typed(analyser: Analyser, position: Position, text: str) -> Position:
    """A hand while one is wanted, and after that the next entries, or else a whole new hand."""
    if len(text) > _LONGEST_TEXT:
        raise BadInput(Unread.too_long(limit=_LONGEST_TEXT))
    deck, stages = position.rules.deck(), replayed(analyser, position).stages
    if not stages:
        cards = _cards_in(text, deck)
        if (
            len(cards) == 1
            and len(position.hand) == position.size
            and analyser.has_turned(position)
        ):
            return _checked(
                analyser, position._replace(turned=_cards_in(text, position.unnamed)[0])
            )
        return _dealt(analyser, position, cards)
    if stages[-1].due in (Due.SHOWN, Due.DRAWN):
        return _entered(analyser, position, tuple(map(str, _cards_in(text, position.unnamed))))
    try:
        return _entered(analyser, position, read_moves(analyser, text, position.unnamed))
    except BadInput:
        cards, unread = read_hand(text, deck)
        if unread or len(cards) == 1 or len(cards) not in analyser.hand_sizes(position):
            raise
        return _dealt(analyser, position.before(0), cards)


def under(analyser: Analyser, position: Position, rules: Rules[Any]) -> Position:
    """Other house rules may have fewer seats or rounds."""
    last_seat = rules.seats - 1
    moved = position._replace(
        rules=rules,
        place=min(position.place, last_seat),
        seat=min(position.seat, last_seat),
        round=min(position.round, rules.last_round),
    )
    if len(position.hand) == position.size != moved.size:
        moved = moved.holding(position.hand)
    return _tidied(analyser, moved)


def shortened(analyser: Analyser, position: Position) -> Position:
    """Without its last entry, if it has any."""
    if position.entries and analyser.is_dealt(position):
        return position.before(-1)
    if position.turned:
        return position._replace(turned=None)
    return position._replace(hand=position.hand[:-1]) if position.hand else position.before(0)


def _tidied(analyser: Analyser, position: Position) -> Position:
    """Without what no longer applies."""
    tidy = position._replace(filled=())
    score = analyser.score(position)
    tidy = score.put(tidy, score.of(position))
    for field in analyser.fields(tidy):
        if isinstance(field, Choice):
            tidy = field.read(tidy, field.of(position))
        else:
            tidy = field.put(tidy, field.of(position))
    return tidy if analyser.has_turned(tidy) else tidy._replace(turned=None)


def _cards_in(text: str, free: Cards) -> Cards:
    cards, unread = read_hand(text, free)
    if unread:
        raise BadInput(Refuse.not_a_card(text=quoted(unread[0])))
    if not cards:
        raise BadInput(Unread.no_cards())
    return cards


def _dealt(analyser: Analyser, position: Position, hand: Cards) -> Position:
    dealt = _tidied(analyser, position.holding(hand))
    return (
        _checked(analyser, dealt._replace(turned=None))
        if against_the_deal(analyser, dealt)
        else dealt
    )


def _checked(analyser: Analyser, position: Position) -> Position:
    if problem := against_the_deal(analyser, position):
        raise BadInput(problem)
    return position


def _entered(analyser: Analyser, position: Position, entries: tuple[str, ...]) -> Position:
    stages, problem = replayed(analyser, position.then(*entries))
    if problem:
        place = len(stages) - len(position.entries)
        is_among_moves = entries[1:] and place > 0 and stages[-1].due is Due.MOVE
        raise BadInput(Wrong.typed(n=place, reason=problem) if is_among_moves else problem)
    return stages[-1].position if stages else position


def _counted(position: Position, count: Count, place: int, text: str) -> Position:
    is_number = text.removeprefix("-").isdecimal() and len(text) < 9
    if not is_number or int(text) not in count.span:
        raise BadInput(Unread.number(what=count.label, low=count.span[0], high=count.span[-1]))
    numbers = [*count.of(position)]
    numbers[place] = int(text)
    return count.put(position, tuple(numbers))


def _toggled(analyser: Analyser, position: Position, card: Card) -> Position:
    """The entries stay, to be tried again with the card that takes its place."""
    wants_turned = len(position.hand) == position.size and not position.turned
    if card == position.turned:
        return position._replace(turned=None)
    if wants_turned and analyser.holds_turned(position):
        return position._replace(turned=card)
    if card in position.hand:
        return position._replace(hand=without(position.hand, card))
    if analyser.missing(position):
        return position._replace(hand=(*position.hand, card))
    return position._replace(turned=card) if analyser.has_turned(position) else position
