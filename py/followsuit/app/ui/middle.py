"""What lies between the seats: the trick, a turned card, and the facts of the round."""

from collections.abc import Sequence

from followsuit.core.cards import Card
from followsuit.core.messages import Message
from followsuit.core.round import Board
from followsuit.core.seats import seat_name
from followsuit.core.tricks import Play, Plays, Trick
from followsuit.presentation.nodes import Child, Node, el
from followsuit.presentation.scene import Centre, Fact, Mark, Scene, Tally, Token
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import back, face, mark, picture, pip, tally, token, unseen

from ..play.arranging import Slot
from ..texts import Table

_CONFETTI = 14


def facts(say: Translator, shown: list[Fact]) -> Node:
    rows = [
        el(
            f"div fact {fact.side or ''}{' new' * fact.is_new}",
            el("dt", say(fact.label)),
            el("dd", _value(say, fact)),
            key=fact.label.key,
        )
        for fact in shown
    ]
    return el("dl facts", rows)


def _value(say: Translator, fact: Fact) -> Child:
    if isinstance(fact.value, Tally):
        return tally(say, fact.value)
    if isinstance(fact.value, Token):
        return token(say, fact.value)
    if fact.spoken is None:
        return [pip(fact.suit), el(f"span{' named' * bool(fact.suit)}", say(fact.value))]
    return [
        el("span", say(fact.value), aria_hidden="true"),
        pip(fact.suit),
        unseen(say(fact.spoken)),
    ]


def banner(say: Translator, scene: Scene) -> Node:
    story = el("p story", say(scene.story)) if scene.story else None
    terms = el("p", " ".join(map(say, scene.banner))) if scene.banner else None
    return el("div banner", story, terms)


def moment(name: str, is_good: bool) -> Node:
    confetti = [el(f"i i{n}") for n in range(_CONFETTI * is_good)]
    return el(
        f"div moment{' good' * is_good}", confetti, picture("feat", f"moment-{name}", "0 0 100 100")
    )


def trick(
    say: Translator,
    seats: int,
    plays: Plays,
    winner: int | None,
    sweeping: bool = False,
    slot: Slot | None = None,
    marks: Sequence[Mark] = (),
) -> Node:
    to = f" to-{say.place_of(winner, seats)}" if sweeping and winner is not None else ""
    cards = [_played(say, seats, play, play.seat == winner, slot, marks) for play in plays]
    return el(f"div trick{to}", cards, role="group", aria_label=say(Table.trick))


def _played(
    say: Translator, seats: int, play: Play, wins: bool, slot: Slot | None, marks: Sequence[Mark]
) -> Node:
    origin = f" {slot_classes(slot)}" if slot and play.seat == say.viewer else ""
    name = seat_name(play.seat, seats)
    marked, spoken = _marked(play.card, marks)
    label = say(Table.card_by(seat=name, card=spoken))
    kind = f"div played by-{say.place_of(play.seat, seats)}{origin}{' winner' * wins}"
    return el(
        kind,
        face(play.card),
        mark(say, marked),
        el("small", say(name)),
        key=str(play.card),
        role="img",
        aria_label=label,
    )


def _marked(card: Card, marks: Sequence[Mark]) -> tuple[Mark | None, Message]:
    """The card's mark, and the words for both."""
    marked = next((each for each in marks if each.card == card), None)
    return marked, Table.marked(card=card, mark=marked.spoken) if marked else card.spoken()


def trick_in_a_row(say: Translator, seats: int, trick: Trick, marks: Sequence[Mark]) -> Node:
    def listed(seat: int, card: Card) -> Node:
        marked, spoken = _marked(card, marks)
        return el(
            f"li {'wins' * (seat == trick.winner)}",
            el("span", face(card), mark(say, marked), role="img", aria_label=say(spoken)),
            el("small", say(seat_name(seat, seats))),
        )

    return el("ol lineup", [listed(*play) for play in trick.plays])


def slot_classes(slot: Slot) -> str:
    return f"i{slot.place} n{slot.of} r{slot.row} j{slot.column} m{slot.columns}"


def centre(say: Translator, scene: Scene, board: Board) -> Node | None:
    if scene.tokens:
        return el("div centre pool", [token(say, each) for each in scene.tokens])
    return _turned(say, scene.centre) if scene.centre and not board.trick else None


def _turned(say: Translator, shown: Centre) -> Node:
    if shown.face_up:
        card = el("div kitty", face(shown.card), role="img", aria_label=say(shown.card.spoken()))
    else:
        card = el("div kitty", back())
    return el("div centre", card, el("p caption", say(shown.caption)))
