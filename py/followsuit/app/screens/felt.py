"""The table itself, in play or in review."""

from collections.abc import Iterator

from followsuit.core.cards import Card
from followsuit.core.game import Game
from followsuit.core.scene import Fact, Scene
from followsuit.core.state import AnyView
from followsuit.core.texts import Talk
from followsuit.search.knowledge import Knowledge

from ..nodes import Child, Node, el
from ..review import Review
from ..sitting import Beat, Sitting, Slot, arranged
from ..texts import Table
from . import hand, scores, seats
from .parts import Voice, button, face


def in_play(say: Voice, sitting: Sitting, counts: bool, is_practice: bool) -> Node:
    view, game = sitting.view(), sitting.game
    board, scene = view.board, game.table.scene(view)
    is_over = sitting.between_rounds and not sitting.beat
    plays, winner = board.tricks[-1] if sitting.beat else (board.trick, None)
    turn = None if sitting.beat else board.turn
    cards = [seats.face_down(size) if seat else None for seat, size in enumerate(view.hand_sizes)]
    facts = [*scene.facts, *(_count(game, view) if counts else ())]
    return _felt(
        view,
        seats.facts(say, facts),
        _seats(say, game, view, scene, turn, cards),
        seats.centre(say, scene.centre, board) if scene.centre and not (plays or is_over) else None,
        seats.trick(say, plays, winner, sitting.beat is Beat.SWEEPING, sitting.played_from),
        hand.asking(say, sitting, view, scene),
        hand.hand(say, sitting, view, scene),
        el("div extras", _extras(say, sitting, view, scene)),
        scores.result(say, sitting, is_practice) if is_over else None,
    )


def in_review(say: Voice, review: Review) -> Node:
    state, move = review.state, review.move_at(review.step)
    view = state.view(0)
    board, scene = view.board, review.game.table.scene(view)
    hands = [arranged(holding.hand, board.ranking) for holding in state.current.holdings]
    cards = [
        seats.face_up(say, seat, held, move) if seat else None for seat, held in enumerate(hands)
    ]
    own = [
        _open_card(say, card, Slot(place, len(hands[0])), is_marked=str(card) == move)
        for place, card in enumerate(hands[0])
    ]
    return _felt(
        view,
        seats.facts(say, list(scene.facts)),
        _seats(say, review.game, view, scene, board.turn, cards),
        seats.centre(say, scene.centre, board) if scene.centre and not board.trick else None,
        seats.trick(say, board.trick, None),
        el("div hand", own, role="group", aria_label=say(Table.hand)),
        kind=" open",
    )


def _open_card(say: Voice, card: Card, slot: Slot, is_marked: bool) -> Node:
    kind = f"div card {seats.slot_classes(slot)}{' hinted' * is_marked}"
    return el(kind, face(card), key=str(card), role="img", aria_label=say(card.spoken()))


def _felt(view: AnyView, *content: Child, kind: str = "") -> Node:
    is_long = view.rules.hand_size(view.round) > 8
    return el("main felt", el(f"div table{' long' * is_long}{kind}", *content))


def _seats(
    say: Voice, game: Game, view: AnyView, scene: Scene, turn: int | None, cards: list[Node | None]
) -> Iterator[Node]:
    for number, shown in enumerate(scene.seats):
        yield seats.seat(
            say,
            number,
            shown,
            cards[number],
            deals=game.table.has_dealer and number == view.board.dealer,
            to_move=number == turn,
            is_out=number in view.board.sitting_out,
            is_partner=number in view.rules.side_of(0)[1:],
        )


def _count(game: Game, view: AnyView) -> Iterator[Fact]:
    if suit := game.table.counted_suit(view.board):
        yield Fact(Table.unseen(suit=suit), Talk.just(words=len(Knowledge(view).unseen_in(suit))))


def _extras(say: Voice, sitting: Sitting, view: AnyView, scene: Scene) -> Iterator[Node]:
    if view.board.tricks:
        yield button("chip last", "last-trick", say(Table.last_trick))
    if not sitting.may_move:
        return
    if len(view.hand) > 1 and sitting.game.table.is_settled(view):
        yield button("chip finish", "finish", say(Table.finish))
    elif not scene.prompt:
        yield el("span cue", say(Table.your_turn if view.board.trick else Table.your_lead))
