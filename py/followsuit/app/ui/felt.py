"""The table itself, in play or in review. Each child of it has a region of its own."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from followsuit.core.cards import Card, Cards
from followsuit.core.seats import ANIMALS, clockwise, seat_name
from followsuit.core.state import State
from followsuit.core.texts import Talk
from followsuit.core.view import AnyView
from followsuit.players.knowledge import Knowledge
from followsuit.presentation.extras import Extra, Sight, drawn
from followsuit.presentation.nodes import Child, Node, el
from followsuit.presentation.presenter import Presenter
from followsuit.presentation.scene import Fact, Scene
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import animal, button

from ..play.arranging import arranged
from ..play.table_state import Beat, Control, TableState
from ..play.turn_loop import TurnLoop
from ..storage.settings import Settings
from ..texts import Learn
from ..texts import Table as Words
from . import asking, hand, middle, result, seats
from .seats import Mood, Sitter
from .side_panel import side_panel


class Parts(NamedTuple):
    """What a mode adds to the table."""

    note: Node | None = None
    result: Node | None = None
    panel: Node | None = None
    counts: bool = False
    invites: bool = False
    is_steady: bool = True


class OpenHands(NamedTuple):
    view: AnyView
    hands: tuple[Cards, ...]
    whole: State
    """The game that they belong to."""
    marked: Card | None
    shows_last_trick: bool
    flagged: Collection[Card] = ()


def usual_parts(
    say: Translator, table: TableState, card: Node | None, settings: Settings, idle: Child = None
) -> Parts:
    """`card` is the round's result, while that is in sight. `idle` is the coach's, unasked."""
    return Parts(asking.note(say, table), card, side_panel(say, table, idle), settings.count_aid)


def in_play(say: Translator, loop: TurnLoop, parts: Parts) -> Node:
    table, extras = loop.table, loop.extras
    view, presenter, scene = table.view(), table.presenter, _restaged(table.scene(), extras)
    sight = Sight(say, view, table.state, loop.may_finish)
    own, *others = (
        seats.seat(say, view, _sitter(say, table, view, scene, seat))
        for seat in clockwise(say.viewer, view.board.seats)
    )
    centre = result.middle(say, table) if parts.result else _middle(sight, table, scene, extras)
    facts = [*scene.facts, *(_count(presenter, view, scene) if parts.counts else ())]
    moods = {"noted": table.note and parts.note, "asks": table.may_move and scene.offers}
    traits = [name for name, holds in (moods | {"ended": parts.result}).items() if holds]
    return _felt(
        [*_traits(presenter, view, scene), *traits],
        el(
            "div board-side",
            _across(say, table, view, scene),
            el("div board", others, el("div middle", centre)),
            el("div near", own, el("div extras", _chips(sight, loop, parts))),
        ),
        el(
            "div talk-side",
            middle.facts(say, facts),
            middle.banner(say, scene),
            parts.note,
            parts.result or asking.asking(say, loop, view, scene),
        ),
        None if parts.result else hand.hand(say, table, view, scene, parts.is_steady),
        parts.panel,
    )


def laid_open(
    say: Translator, presenter: Presenter[Any, Any], shown: OpenHands, extras: Sequence[Extra]
) -> Node:
    view, hands, whole, marked, shows_last, flagged = shown
    board, scene = view.board, _restaged(presenter.scene(view), extras)
    plays, winner = board.tricks[-1] if shows_last else (board.trick, None)

    def sitter(seat: int) -> Sitter:
        name = seat_name(seat, board.seats)
        cards = seats.holding(say, name, hands[seat], board.ranking, marked, flagged)
        deals = presenter.has_dealer and seat == board.dealer
        return Sitter(
            seat, scene.seats[seat], "to-move" if seat == board.turn else "calm", deals, cards
        )

    trick = middle.trick(say, board.seats, plays, winner, marks=presenter.played_marks(board))
    order = clockwise(say.viewer + 1, board.seats)
    sight = Sight(say, view, whole)
    beside = [*drawn(extras, "beside", sight)]
    centre = None if plays or beside else _centre(sight, scene, extras)
    return _felt(
        ["open", *["diagram"] * bool(beside), *_traits(presenter, view, scene)],
        middle.facts(say, list(scene.facts)),
        middle.banner(say, scene._replace(story=None)),
        el(
            "div board",
            [seats.seat(say, view, sitter(seat)) for seat in order],
            el("div middle", centre, trick),
            beside,
        ),
    )


def bare() -> Node:
    hosts = el("div hosts", map(animal, ANIMALS[4][1:]), aria_hidden="true")
    return _felt(["waiting-room"], hosts)


def _restaged(scene: Scene, extras: Sequence[Extra]) -> Scene:
    for extra in extras:
        scene = extra.restaged(scene)
    return scene


def _felt(traits: list[str], *content: Child) -> Node:
    return el("main felt", el(" ".join(["div table", *traits]), *content))


def _traits(presenter: Presenter[Any, Any], view: AnyView, scene: Scene) -> list[str]:
    seating = "crowded" if presenter.is_crowded or view.board.seats != 4 else "square"
    return [f"for-{view.board.seats}", seating, *scene.traits]


def _sitter(say: Translator, table: TableState, view: AnyView, scene: Scene, seat: int) -> Sitter:
    board, shown = view.board, scene.seats[seat]
    is_at_the_side = say.place_of(seat, board.seats) not in ("south", "north")
    cards = shown.hand if is_at_the_side else ()
    face_up = seats.holding(say, seat_name(seat, board.seats), cards, board.ranking)
    deals = table.presenter.has_dealer and seat == board.dealer
    return Sitter(seat, shown, _mood(table, view, seat), deals, face_up if cards else None)


def _mood(table: TableState, view: AnyView, seat: int) -> Mood:
    """It follows from what the viewer can see, so that no face gives a card away."""
    if table.twist and seat == table.twist.seat:
        return "glad spotlit"
    if table.beat:
        is_winner = seat == view.board.tricks[-1].winner
        return "glad" if is_winner and view.rules.high_score_wins else "calm"
    if table.between_rounds:
        state = table.state
        has_scored = view.rules.high_score_wins and state.past[-1].points[seat] > 0
        if not (state.over or any(state.past[-1].points)):
            return "calm"
        if table.went_well_for(seat):
            return "glad"
        return "calm" if has_scored and not state.over else "sad"
    is_still = table.control is Control.NOBODY or view.rules.is_formality(view.board)
    is_still |= table.unasked_silence is not None
    return "to-move" if seat == view.board.turn and not is_still else "calm"


def _across(say: Translator, table: TableState, view: AnyView, scene: Scene) -> Iterator[Node]:
    for seat, shown in enumerate(scene.seats):
        if shown.hand and say.place_of(seat, view.board.seats) == "north":
            cards = arranged(shown.hand, view.board.ranking)
            yield hand.across(say, table, view, scene, seat, cards)


def _middle(sight: Sight, table: TableState, scene: Scene, extras: Sequence[Extra]) -> Child:
    say, board, is_sweeping = sight.say, sight.view.board, table.beat is Beat.SWEEPING
    plays, winner = board.tricks[-1] if table.beat else (board.trick, None)
    marks = table.presenter.played_marks(board)
    return [
        None if plays else _centre(sight, scene, extras),
        middle.trick(say, board.seats, plays, winner, is_sweeping, table.played_from, marks),
    ]


def _centre(sight: Sight, scene: Scene, extras: Sequence[Extra]) -> Node | None:
    own = next(drawn(extras, "centre", sight), None)
    return own or middle.centre(sight.say, scene, sight.view.board)


def _count(presenter: Presenter[Any, Any], view: AnyView, scene: Scene) -> Iterator[Fact]:
    if suit := presenter.counted_suit(view.board):
        open_cards = [card for seat in scene.seats for card in seat.hand]
        unseen = len({*Knowledge(view).unseen_in(suit)} - {*open_cards})
        spoken = Words.unseen_of(n=unseen, suit=suit)
        yield Fact(Words.unseen(), Talk.just(words=unseen), suit, spoken)


def _chips(sight: Sight, loop: TurnLoop, parts: Parts) -> Iterator[Child]:
    say = sight.say
    if sight.view.board.tricks:
        yield button("chip last", "last-trick", say(Words.last_trick))
    elif parts.invites:
        yield button("chip invitation", "learn", say(Learn.invitation))
    yield from drawn(loop.extras, "chips", sight)
    yield asking.interjection(say, loop)
