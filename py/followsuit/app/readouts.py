"""What the letter keys say: the parts of the table, in words."""

from collections.abc import Callable, Iterator
from typing import Any

from followsuit.core.cards import Cards
from followsuit.core.scene import Table, seat_name, side_names
from followsuit.core.state import AnyView
from followsuit.core.text import Message
from followsuit.core.texts import Talk

from .sitting import arranged
from .texts import Key
from .texts import Table as Words

Readout = Callable[[Table[Any, Any], AnyView], Iterator[Message]]


def _hands(table: Table[Any, Any], view: AnyView) -> Iterator[Message]:
    hands: list[Cards] = [seat.hand for seat in table.scene(view).seats]
    hands[view.seat] = view.hand
    for seat, cards in enumerate(hands):
        if cards:
            name = seat_name(seat, view.board.seats)
            yield Key.line(label=name, value=arranged(cards, view.board.ranking))
    if not any(hands):
        yield Key.no_cards()


def _trick(table: Table[Any, Any], view: AnyView) -> Iterator[Message]:
    board = view.board
    if not board.trick:
        yield Key.no_lead()
    plays = board.trick or (board.tricks[-1].plays if board.tricks else ())
    said = [Words.card_by(seat=seat_name(seat, board.seats), card=card) for seat, card in plays]
    if said:
        yield Key.line(label=(Words.trick if board.trick else Words.last_trick)(), value=(*said,))


def _facts(table: Table[Any, Any], view: AnyView) -> Iterator[Message]:
    scene = table.scene(view)
    yield from (Key.line(label=fact.label, value=fact.spoken or fact.value) for fact in scene.facts)
    if scene.centre and scene.centre.face_up:
        yield Key.line(label=scene.centre.caption, value=scene.centre.card)
    yield from scene.banner
    tokens = (*scene.tokens, *(offer.token for offer in scene.offers if offer.token))
    yield from (token.spoken for token in tokens if token.kind == "open")
    for number, seat in enumerate(scene.seats):
        tally = seat.tally.spoken if seat.tally else None
        parts = (seat.badge, seat.said, tally, *(token.spoken for token in seat.tokens))
        if any(parts):
            name = seat_name(number, view.board.seats)
            yield Key.line(label=name, value=tuple(filter(None, parts)))


def _score(table: Table[Any, Any], view: AnyView) -> Iterator[Message]:
    for seat, name in side_names(view.rules) if len(view.rules.sides) > 1 else ():
        yield Key.line(label=name, value=Talk.points(n=view.scores[seat]))
    yield table.goal(view.rules)


READOUTS: dict[str, Readout] = {"h": _hands, "t": _trick, "r": _facts, "s": _score}
