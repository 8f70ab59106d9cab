"""The whole round at a glance: what each seat said, and a grid of the tricks."""

from collections.abc import Iterator, Sequence
from math import ceil

from followsuit.core.cards import Card
from followsuit.core.messages import Message
from followsuit.core.seats import seat_name
from followsuit.presentation.extras import Flags
from followsuit.presentation.nodes import Child, Node, el
from followsuit.presentation.scene import Offer, Scene
from followsuit.presentation.translator import BRIEF, Translator
from followsuit.presentation.widgets import button, icon, pip, rank, seat_face, short_form, token

from ..play.coach import Verdict
from ..play.deeds import deed
from ..texts import Study
from ..ui import middle, seats
from ..ui.grades import sign
from .outline import Outline, Played, outline
from .steps import Review, Stop
from .texts import Glance

_LAPS_IN_A_BLOCK = 4
"""Longer bidding goes on in a second block, and scrolls if it outgrows both."""
_MOST_COUNTED = 20
"""The style sheets have a class for each number up to this."""
_ROWS_IN_A_BLOCK, _MOST_ROWS, _ROOM_FOR_NAMES, _FEW_ROWS = 6, 8, 4, 8
_KEY = (Verdict.BEST, Verdict.FINE, Verdict.MISTAKE, Verdict.BLUNDER)


def overview(say: Translator, review: Review, costliest: Child, flags: Flags | None) -> Node:
    shown = outline(review)
    laps = max(map(len, shown.said.values()))
    blocks = _blocks(say, review, shown, flags)
    size = _laps_in_a_block(review, shown, laps)
    rows = size + bool(shown.run) + ceil((len(shown.tricks) + 1) / len(blocks))
    traits = " long" * (rows > _FEW_ROWS) + " endless" * (size > _LAPS_IN_A_BLOCK and size < laps)
    return el(
        f"section overview n{min(rows, _MOST_COUNTED)}{traits}",
        middle.facts(say, [*review.game.presenter.scene(review.view()).facts]),
        el("div calls", _said(say, review, shown, laps, size)) if laps or shown.run else None,
        el("div tricks", blocks),
        _hand(say, review),
        _key(say, flags),
        costliest,
        aria_label=say(Glance.title),
    )


def _laps_in_a_block(review: Review, shown: Outline, laps: int) -> int:
    moves = (review.move_at(step) for steps in shown.said.values() for step in steps)
    is_all_bids = len(shown.seats) == 4 and not any(map(review.whole.rules.card_in, moves))
    return ceil(laps / 2) if is_all_bids and laps > _LAPS_IN_A_BLOCK else laps


def _said(say: Translator, review: Review, shown: Outline, laps: int, size: int) -> Iterator[Node]:
    """A column a seat, so that bids read as they are written down."""
    for start in range(0, laps, size or 1):
        columns = [
            el(
                "div said-by",
                _head(say, review, seat, len(shown.seats) <= _ROOM_FOR_NAMES, is_wide=size == laps),
                [_cell(say, review, step) for step in shown.said[seat][start : start + size]],
            )
            for seat in shown.seats
        ]
        yield el("div laps", columns)
    if shown.run:
        head = _head(say, review, review.board_at(shown.run[0]).on_turn, is_named=False)
        yield el("div run", head, [_cell(say, review, step) for step in shown.run])


def _blocks(say: Translator, review: Review, shown: Outline, flags: Flags | None) -> list[Node]:
    """The tricks run down one block and on into the next, and the result comes last."""
    rows = [
        _row(say, review, shown.seats, n, trick, flags) for n, trick in enumerate(shown.tricks, 1)
    ]
    rows.append(_result(say, review))
    count = 1 if len(rows) <= _ROWS_IN_A_BLOCK else max(2, ceil(len(rows) / _MOST_ROWS))
    is_named = len(shown.seats) <= _ROOM_FOR_NAMES and count <= 2
    names = [_head(say, review, seat, is_named) for seat in shown.seats]
    head = el("div tier", el("span number"), names, aria_hidden="true") if shown.tricks else None
    size = ceil(len(rows) / count)
    return [el("div block", head, rows[at : at + size]) for at in range(0, len(rows), size)]


def _row(
    say: Translator,
    review: Review,
    order: Sequence[int],
    number: int,
    trick: dict[int, Played],
    flags: Flags | None,
) -> Node:
    cards = [
        _cell(say, review, played.step, played, flags)
        if (played := trick.get(seat))
        else el("span")
        for seat in order
    ]
    return el("div tier", el("span number", str(number)), cards)


def _result(say: Translator, review: Review) -> Node:
    stop = Stop(review.steps_in_sight()[-1], is_after=True)
    words = [icon("flag"), el("span", say(Study.result))]
    return el("div tier", el("span number"), _stop("cell spoken", review, stop, words))


def _head(
    say: Translator, review: Review, seat: int, is_named: bool, is_wide: bool = False
) -> Node:
    count = review.whole.rules.seats
    name = say(seat_name(seat, count))
    kind = f"span head{' own' * (seat == say.viewer)}"
    may_not_fit = say.you and seat == say.viewer  # a friend's name
    is_named &= not may_not_fit or bool(say.names)
    short = say.name_of(seat, count) if is_wide else say.name_of(seat, count, BRIEF)
    words = el("span whole", short) if is_named else None
    return el(kind, words, seat_face(say, seat, count), title=name)


def _stop(kind: str, review: Review, stop: Stop, content: Child, **more: str | None) -> Node:
    """The arrow keys move among them, so only the one in sight is a tab stop."""
    is_here = stop == review.stop
    return button(
        kind,
        "step",
        content,
        value=str(stop),
        data_slot=f"at {stop}",
        tabindex=None if is_here else "-1",
        aria_current="step" if is_here else None,
        **more,
    )


def _cell(
    say: Translator,
    review: Review,
    step: int,
    played: Played | None = None,
    flags: Flags | None = None,
) -> Node:
    if (key := (step, say.language)) not in review.cells:
        review.cells[key] = _drawn(say, review, step, played)
    kind, content, label = review.cells[key]
    name = None
    if step in review.decisions:
        name = "ungraded" if step in review.ungraded else "pending"
        if grade := review.grades.get(step):
            name, content = grade.verdict.name.lower(), [content, sign(grade.verdict)]
            label = f"{label}, {say(grade.verdict.value)}"
    if flags and played and played.card in flags.played:
        kind, label = f"{kind} flagged", f"{label}, {say(flags.meaning)}"
    return _stop(kind, review, Stop(step, False), content, data_grade=name, aria_label=label)


def _drawn(
    say: Translator, review: Review, step: int, played: Played | None
) -> tuple[str, Child, str]:
    """A move's classes, its face and its spoken name."""
    board, move, presenter = review.board_at(step), review.move_at(step), review.game.presenter
    label = presenter.label(board, move)
    told = say(deed(seat_name(board.on_turn, board.seats), label))
    if played:
        kind = f"cell{' leads' * played.leads}{' wins' * played.wins}"
        return kind, _card(played.card), f"{told}, {say(Glance.won)}" if played.wins else told
    scene = presenter.scene(review.states[step].view_on_turn())
    offer, card = _offer_of(scene, move), review.whole.rules.card_in(move)
    if offer and offer.token:
        return "cell", [token(say, offer.token)], told
    if card:
        return "cell given", _card(card), told
    return "cell spoken", _words(say, offer, label), told


def _offer_of(scene: Scene, move: str) -> Offer | None:
    offers = (*scene.offers, *(offer for each in scene.follow_ups for offer in each.offers))
    return next((offer for offer in offers if offer.move == move), None)


def _words(say: Translator, offer: Offer | None, label: Message) -> Child:
    """As on the button that makes the move, if one button does."""
    if offer is None:
        return [el("span", say(label))]
    return [None if offer.short else pip(offer.suit), short_form(say, offer)]


def _card(card: Card) -> Child:
    return [rank(card), pip(card.suit) if card.suit.is_ranked else None]


def _hand(say: Translator, review: Review) -> Node | None:
    """For a screen that shows the overview in place of the table."""
    if review.is_after:
        return None
    board, rules = review.board_at(review.step), review.whole.rules
    name, marked = seat_name(board.on_turn, board.seats), rules.card_in(review.move_at(review.step))
    cards = seats.holding(say, name, review.hands()[board.on_turn], board.ranking, marked)
    return el("div chooser", el("span head", say.name_of(board.on_turn, board.seats)), cards)


def _key(say: Translator, flags: Flags | None) -> Node:
    grades = [el("span", sign(each), say(each.value)) for each in _KEY]
    marks = [
        el("span", el(f"i cell {kind}"), say(words))
        for kind, words in (("leads", Glance.led), ("wins", Glance.won))
    ]
    flag = el("span", el("i cell flagged"), say(flags.meaning)) if flags else None
    return el("p key", grades, marks, flag, aria_hidden="true")
