"""Draws a position to be edited: its cards, seat and score, the next entry, and those made."""

from collections.abc import Iterator

from followsuit.core.cards import CARDS, JOKER, SUITS, Card, Cards, Suit
from followsuit.core.messages import Message, Text
from followsuit.core.seats import seat_name
from followsuit.core.texts import Name, Talk
from followsuit.presentation.analysis import EDIT
from followsuit.presentation.nodes import Child, Node, el, flag
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, face, pip, rank

from ..board import DEFEND_ALONE, PASS, REDEAL, SWAP, TRICKS, Phase, call_in
from ..texts import Word
from .objections import against
from .position import Position
from .replay import Replay, replayed
from .stage import Due, Stage
from .texts import PLACE_NAMES, Ask, Edit

_WORDS = {
    PASS: Talk.pass_,
    DEFEND_ALONE: Word.defend_alone,
    REDEAL: Word.redeal,
    SWAP: Word.go_under,
}
_OWN_TURN = {
    Phase.NAMING: Ask.own_naming,
    Phase.SWAPPING: Ask.own_swap,
    Phase.DISCARDING: Ask.own_discard,
    Phase.GIVING: Ask.own_gift,
    Phase.PLAYING: Ask.own_card,
}


def editor(say: Translator, position: Position, rules: Child, refusal: Child) -> Child:
    replay = replayed(position)
    question, keys = _asking(say, position, replay)
    return [
        _deal(say, position, replay),
        el("div circumstances", _places(say, position), _scores(say, position), rules),
        el("div next", el("p question", question, aria_live="polite"), keys, refusal),
        _entries(say, position, replay),
    ]


def _edit(kind: str, edit: str, *content: Child | str, **attributes: str | bool | None) -> Node:
    attributes.setdefault("data_slot", edit)
    return button(kind, EDIT, *content, value=edit, **attributes)


def _deal(say: Translator, position: Position, replay: Replay) -> Node:
    gone = {*position.hand} - {*replay.stages[-1].holding.hand} if replay.stages else set()

    def slots(kind: str, caption: Text, cards: Cards, size: int, is_next: bool) -> Node:
        filled = [
            _edit(
                f"slot{' gone' * (card in gone)}",
                f"deal {card}",
                face(card),
                aria_label=say(Edit.change(card=card)),
            )
            for card in cards
        ]
        empty = [el(f"span slot{' due' * (is_next and not n)}") for n in range(size - len(cards))]
        return el(f"div {kind}", el("h2", say(caption)), el("div slots", filled, empty))

    turned, is_dealt = tuple(filter(None, [position.upcard])), len(position.hand) == TRICKS
    return el(
        "div dealt",
        slots("held", Edit.hand, position.hand, TRICKS, True),
        slots("turned", Word.turned_up, turned, 1, is_dealt),
    )


def _places(say: Translator, position: Position) -> Node:
    options = [
        _edit("option", f"place {place}", say(name), aria_pressed=flag(place == position.place))
        for place, name in enumerate(PLACE_NAMES)
    ]
    return el("div options", options, role="group", aria_label=say(Edit.seat))


def _scores(say: Translator, position: Position) -> Iterator[Node]:
    for side, name, score in zip(("us", "them"), (Name.us, Name.them), position.score, strict=True):
        options = [
            el("option", str(n), key=str(n), value=str(n), selected=n == score)
            for n in sorted({*range(position.rules.target), score})
        ]
        spoken = say(Edit.points(side=name()))
        field = el("select", options, name=f"{EDIT} {side}", aria_label=spoken)
        yield el("label score", say(name), field, key=side)


def _asking(say: Translator, position: Position, replay: Replay) -> tuple[str, Child]:
    if not replay.stages:
        missing = TRICKS - len(position.hand)
        if not missing and position.upcard:
            return "", None
        question = Ask.hand(n=missing) if missing else Ask.upcard()
        return say(question), _deck(say, position, None)
    stage = replay.stages[-1]
    if replay.problem:
        cut = f"before {len(stage.position.entries)}"
        return "", _edit("second", cut, say(Edit.cut), data_first=True)
    match stage.due:
        case Due.NOTHING:
            return say(Ask.over), None
        case Due.BID:
            return say(_question(stage)), _bids(say, stage)
        case Due.OWN_CARD:
            keys = [_card_key(say, position, stage, card) for card in stage.holding.hand]
            return say(_question(stage)), el("div pad box in-hand", _entered_at_first(keys))
    return say(_question(stage)), _deck(say, position, stage)


def _question(stage: Stage) -> Message:
    board = stage.board
    if stage.is_askers_choice:
        return _OWN_TURN.get(board.phase, Ask.own_bid)()
    if stage.due is Due.DRAWN:
        return Ask.drawn()
    questions = {Due.SHOWN: Ask.shown, Due.BEST: Ask.best, Due.OTHERS_CARD: Ask.card}
    bid = Ask.naming if board.phase is Phase.NAMING else Ask.bid
    return questions.get(stage.due, bid)(seat=_who(stage))


def _who(stage: Stage) -> Message:
    """People remember the others by where they sat."""
    seat, told = stage.board.on_turn, stage.position
    where = (Edit.left, Edit.partner, Edit.right)[(seat - told.seat - 1) % 4]
    return (Edit.dealing if seat == told.dealer else where)(seat=seat_name(seat))


def _deck(say: Translator, position: Position, stage: Stage | None) -> Node:
    deck = position.rules.deck()
    cards = [card for suit in SUITS for card in deck if card.suit is suit]
    keys = [_card_key(say, position, stage, card) for card in cards + [JOKER] * (JOKER in deck)]
    return el("div pad box deck", _entered_at_first(keys))


def _card_key(say: Translator, position: Position, stage: Stage | None, card: Card) -> Node:
    """With no stage it deals the card, or takes it back."""
    return _edit(
        "key",
        f"enter {card}" if stage else f"deal {card}",
        _card(say, card),
        data_slot=str(card),
        aria_label=say(card.spoken()),
        aria_pressed=None if stage else flag(card in (*position.hand, position.upcard)),
        aria_disabled="true" if stage and against(stage, str(card)) else None,
    )


def _entered_at_first(keys: list[Node]) -> list[Node]:
    """The keyboard comes to the first that can be pressed."""
    first = next((key for key in keys if "aria-disabled" not in key.attributes), None)
    return [
        key._replace(attributes=key.attributes | {"data-first": ""}) if key is first else key
        for key in keys
    ]


def _card(say: Translator, card: Card) -> Child:
    return el("span", say(card.spoken())) if card == JOKER else [rank(card), pip(card.suit)]


def _bids(say: Translator, stage: Stage) -> Node:
    keys = [
        _edit(
            f"key{' whole' * (move == PASS and stage.board.turned_down)}",
            f"enter {move}",
            _bid(say, move),
            aria_label=say(_spoken(move)),
        )
        for move in stage.moves()
    ]
    kind = "suits" if stage.board.turned_down or stage.board.phase is Phase.NAMING else "answers"
    return el(f"div pad box {kind}", _entered_at_first(keys))


def _suit_in(move: str) -> Suit | None:
    if call := call_in(move):
        return call.suit
    return next((suit for suit in SUITS if move == f"name {suit}"), None)


def _bid(say: Translator, move: str) -> Child:
    call, suit = call_in(move), _suit_in(move)
    words = (Word.alone if call.alone else Edit.call)() if call and suit else _spoken(move)
    return [pip(suit), el("span", say(words))]


def _spoken(entry: str) -> Message:
    call, suit = call_in(entry), _suit_in(entry)
    if entry in CARDS:
        return CARDS[entry].spoken()
    if not (call or suit):
        return _WORDS[entry]() if entry in _WORDS else Talk.just(words=entry)
    name = suit.spoken() if suit else Talk.no_trump()
    return Word.said_alone(suit=name) if call and call.alone else name


def _entries(say: Translator, position: Position, replay: Replay) -> Node | None:
    """The bidding, and then each trick, keeps together."""
    groups: dict[int, list[Node]] = {}
    group, possible = -1, len(replay.stages) - 1
    for place, entry in enumerate(position.entries):
        stage = replay.stages[place] if place <= possible else None
        if stage and stage.board.phase is Phase.PLAYING:
            group = len(stage.board.tricks)
        caption = _caption(stage) if stage else None
        name = say(Edit.back_to(n=place + 1, entry=_spoken(entry)))
        chip = _edit(
            f"told{' wrong' * (place == possible)}{' untried' * (place > possible)}",
            f"before {place}",
            el("small", say(caption) if caption else "·"),
            el("span", _card(say, CARDS[entry]) if entry in CARDS else _bid(say, entry)),
            aria_label=f"{say(caption)}: {name}" if caption else name,
        )
        groups.setdefault(group, []).append(chip)
    rows = [el("div group", chips, key=str(group)) for group, chips in groups.items()]
    return el("div so-far", el("h2", say(Edit.so_far)), rows) if rows else None


def _caption(stage: Stage) -> Message | None:
    board = stage.board
    if board.turn is None:
        return None
    if stage.due in (Due.DRAWN, Due.BEST):
        return Edit.got()
    if stage.due is Due.OWN_CARD and board.phase is not Phase.PLAYING:
        return Edit.gave() if board.phase is Phase.GIVING else Edit.discarded()
    return Edit.shown() if stage.due is Due.SHOWN else seat_name(board.turn)
