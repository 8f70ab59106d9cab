"""The table itself, in play or in review."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from followsuit.core.cards import Card
from followsuit.core.round import partner_of
from followsuit.core.scene import Fact, Scene, Table, seat_name
from followsuit.core.state import AnyView
from followsuit.core.texts import Talk
from followsuit.search.knowledge import Knowledge

from ..nodes import Child, Node, el
from ..review import Review
from ..sitting import Beat, Sitting, Slot, arranged
from ..texts import Learn
from ..texts import Table as Words
from . import asking, auction, hand, middle, seats
from .parts import Voice, button, face

_LONG_HAND, _FULLEST_ROWS = 8, 16


def in_play(say: Voice, sitting: Sitting, counts: bool, invites: bool, result: Node | None) -> Node:
    view, table, scene = sitting.view(), sitting.table, sitting.scene()
    board = view.board
    plays, winner = board.tricks[-1] if sitting.beat else (board.trick, None)
    turn = None if sitting.beat or sitting.is_frozen else board.turn
    cards = [_cards_at(say, sitting, view, scene, seat) for seat in range(board.seats)]
    facts = [*scene.facts, *(_count(table, view) if counts else ())]
    is_sweeping = sitting.beat is Beat.SWEEPING
    return _felt(
        table,
        view,
        scene,
        middle.facts(say, facts),
        middle.banner(say, scene),
        _seats(say, table, view, scene, turn, cards),
        None if plays or result else _centre(say, view, scene),
        middle.trick(say, board.seats, plays, winner, is_sweeping, sitting.played_from),
        asking.asking(say, sitting, view, scene),
        hand.hand(say, sitting, view, scene),
        el("div extras", _extras(say, sitting, view, scene, invites)),
        result,
    )


def in_review(say: Voice, review: Review) -> Node:
    state, move, table = review.state, review.move_at(review.step), review.game.table
    view = replace(state.view(0), moves=())  # as it looks to one who is asked nothing
    board, scene = view.board, table.scene(view)
    marked = move if scene.auction else move[-2:]
    hands = [arranged(holding.hand, board.ranking) for holding in state.current.holdings]
    cards = [
        seats.face_up(say, seat_name(seat, board.seats), held, marked) if seat else None
        for seat, held in enumerate(hands)
    ]
    own = [
        _open_card(say, card, Slot(place, len(hands[0])), is_marked=str(card) == marked)
        for place, card in enumerate(hands[0])
    ]
    return _felt(
        table,
        view,
        scene,
        middle.facts(say, list(scene.facts)),
        middle.banner(say, scene),
        _seats(say, table, view, scene, board.turn, cards),
        _centre(say, view, scene),
        middle.trick(say, board.seats, board.trick, None),
        el("div hand", own, role="group", aria_label=say(Words.hand)),
        kind=" open",
    )


def _cards_at(say: Voice, sitting: Sitting, view: AnyView, scene: Scene, seat: int) -> Node | None:
    if not seat:
        return None
    if not (cards := arranged(scene.seats[seat].hand, view.board.ranking)):
        return seats.face_down(view.hand_sizes[seat])
    if seat == partner_of(0):
        return hand.across(say, sitting, view, scene, cards)
    return seats.in_columns(say, seat_name(seat), cards)


def _centre(say: Voice, view: AnyView, scene: Scene) -> Node | None:
    if scene.auction and not view.board.plays():
        return auction.grid(say, view.board, scene.auction)
    return middle.centre(say, scene, view.board)


def _open_card(say: Voice, card: Card, slot: Slot, is_marked: bool) -> Node:
    kind = f"div card {middle.slot_classes(slot)}{' hinted' * is_marked}"
    return el(kind, face(card), key=str(card), role="img", aria_label=say(card.spoken()))


def _felt(
    table: Table[Any, Any], view: AnyView, scene: Scene, *content: Child, kind: str = ""
) -> Node:
    size, is_calling = view.rules.hand_size(view.round), bool(scene.auction)
    traits = {
        "long": size >= _LONG_HAND,
        "longest": size > _FULLEST_ROWS,
        "crowded": table.is_crowded,
        "with-auction": is_calling,
        "calling": is_calling and not view.board.plays(),
    }
    kind += "".join(f" {trait}" for trait, holds in traits.items() if holds)
    return el("main felt", el(f"div table{kind}", *content))


def _seats(
    say: Voice,
    table: Table[Any, Any],
    view: AnyView,
    scene: Scene,
    turn: int | None,
    cards: Sequence[Node | None],
) -> list[Node]:
    dealer = view.board.dealer if table.has_dealer else None
    own, *others = (
        seats.seat(say, view, at, shown, cards[at], deals=at == dealer, to_move=at == turn)
        for at, shown in enumerate(scene.seats)
    )
    return [el(f"div others of-{len(others)}", others), own]


def _count(table: Table[Any, Any], view: AnyView) -> Iterator[Fact]:
    if suit := table.counted_suit(view.board):
        known = Knowledge(view)
        open_cards = [card for seat in table.scene(view).seats for card in seat.hand]
        unseen = [card for card in known.unseen_in(suit) if card not in open_cards]
        yield Fact(Words.unseen(suit=suit), Talk.just(words=len(unseen)))


def _extras(
    say: Voice, sitting: Sitting, view: AnyView, scene: Scene, invites: bool
) -> Iterator[Node]:
    if view.board.tricks:
        yield button("chip last", "last-trick", say(Words.last_trick))
    elif invites:
        yield button("chip invitation", "learn", say(Learn.invitation))
    if scene.auction and view.board.plays():
        yield button("chip", "auction", say(Words.auction))
    if not sitting.may_move:
        return
    if scene.may_claim and sitting.may_hurry:
        yield button("chip claim", "claim", say(Words.claim))
    elif len(view.hand) > 1 and sitting.may_hurry and sitting.table.is_settled(view):
        yield button("chip finish", "finish", say(Words.finish))
    elif not (scene.prompt or scene.offers):
        yield el("span cue", say(Words.your_turn if view.board.trick else Words.your_lead))
