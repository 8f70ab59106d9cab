"""Draws a position to be edited: its cards, the next entry, and those made."""

from collections.abc import Iterator, Sequence

from followsuit.analysis.analyser import Analyser
from followsuit.analysis.position import Position
from followsuit.analysis.replay import Replay, replayed
from followsuit.analysis.stage import BLANK, Due, Stage, is_gift
from followsuit.analysis.texts import Ask, Edit
from followsuit.core.cards import CARDS, SUITS, Cards
from followsuit.core.messages import Message, Text
from followsuit.core.seats import seat_name
from followsuit.core.setup import numbered_deal
from followsuit.core.texts import Talk
from followsuit.core.tricks import Ranking
from followsuit.presentation.nodes import Child, Node, el, flag
from followsuit.presentation.scene import Offer, Token
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, corner, face

from ..play.arranging import arranged
from .circumstances import circumstances
from .keys import dealing_keys, edit_button, entry_keys, offer_face, offer_of
from .session import Analysis

_MOST_FACES, _WIDEST_ROW = 6, 13
_MOST_CHIPS = 20
"""Beyond so many entries, all but the last two groups are folded away."""


def editor(say: Translator, analysis: Analysis) -> Child:
    analyser, position = analysis.analyser, analysis.position
    replay = replayed(analyser, position)
    question, keys = _asking(say, analysis, replay)
    problem = analysis.refusal or analysis.reading.problem
    return [
        _deal(say, analyser, position, replay),
        circumstances(say, analysis),
        el(
            "div next",
            el("p question", say(question) if question else "", aria_live="polite"),
            _typing(say, analysis, replay),
            el("div objection", el("p", say(problem)) if problem else None, role="alert"),
            keys,
        ),
        _entries(say, analyser, position, replay),
    ]


def _deal(say: Translator, analyser: Analyser, position: Position, replay: Replay) -> Node:
    gone = {*position.hand} - {*replay.stages[-1].holding.hand} if replay.stages else set()
    size = max(position.size, len(position.hand))
    picture = face if size <= _MOST_FACES else corner

    def slots(kind: str, caption: Text, cards: Cards, size: int, is_next: bool) -> Node:
        filled = [
            edit_button(
                f"slot{' gone' * (card in gone)}",
                f"deal {card}",
                picture(card),
                aria_label=say(Edit.change(card=card)),
            )
            for card in cards
        ]
        empty = [el(f"span slot{' due' * (is_next and not n)}") for n in range(size - len(cards))]
        return el(f"div {kind}", el("h2", say(caption)), el("div slots", filled, empty))

    held, turned = (
        slots("held", Edit.hand, arranged(position.hand, Ranking(None)), size, True),
        None,
    )
    if analyser.turned and analyser.has_turned(position):
        cards = tuple(filter(None, [position.turned]))
        turned = slots("turned", analyser.turned, cards, 1, len(position.hand) == position.size)
    kind = "faces" if picture is face else "corners" if size <= _WIDEST_ROW else "corners rows"
    return el(f"div dealt {kind}", held, turned)


def _typing(say: Translator, analysis: Analysis, replay: Replay) -> Iterator[Node]:
    """The field is in sight while several cards are wanted, and otherwise a tap away."""
    position, last = analysis.position, replay.stages[-1] if replay.stages else None
    if last and (replay.problem or last.due is Due.NOTHING):
        return
    wants_cards = last is None or last.due is not Due.MOVE
    if not wants_cards:
        yield button(
            "chip typing", "typing", say(Edit.type), aria_expanded=flag(analysis.is_typing)
        )
    if wants_cards or analysis.is_typing:
        label = say(Edit.type_hand if wants_cards else Edit.type_moves)
        entry = el(
            "input",
            type="text",
            placeholder=label
            if last
            else say(Edit.example(cards=_example(analysis.analyser, position))),
            aria_label=label,
            autocomplete="off",
            autocapitalize="characters",
            spellcheck="false",
            key=f"{position.hand} {position.turned} {position.entries}",  # a new one is empty
            data_first=analysis.is_typing,
        )
        yield el("div field", entry, button("second", "type-in", say(Edit.enter)))


def _example(analyser: Analyser, position: Position) -> str:
    """Of a hand, or of the turned card."""
    size = position.size
    if len(position.hand) == size:
        is_held, deck = analyser.holds_turned(position), position.rules.deck()
        return next((str(card) for card in deck if (card in position.hand) == is_held), "")
    hands = numbered_deal(position.rules, 1, position.round).hands
    strongest_first = sorted(hands, key=lambda hand: -sum(card.rank for card in hand))
    cards = [card for hand in strongest_first for card in hand if card.suit in SUITS][:size]
    if size <= _MOST_FACES:
        return " ".join(map(str, cards))
    suits = ([str(c)[0] for c in sorted(cards)[::-1] if c.suit is suit] for suit in SUITS[::-1])
    return ".".join("".join(ranks) or "-" for ranks in suits)


def _asking(say: Translator, analysis: Analysis, replay: Replay) -> tuple[Message | None, Child]:
    analyser, position = analysis.analyser, analysis.position
    if not replay.stages:
        missing, deck = analyser.missing(position), position.rules.deck()
        if missing:
            return Ask.hand(n=missing), dealing_keys(say, position, deck)
        if len(position.hand) > position.size or analyser.is_dealt(position):
            return None, None
        among = position.hand if analyser.holds_turned(position) else deck
        return Ask.turned(), dealing_keys(say, position, among)
    stage = replay.stages[-1]
    if replay.problem:
        cut = f"before {len(stage.position.entries)}"
        return None, edit_button("second", cut, say(Edit.cut), data_first=True)
    if stage.due is Due.NOTHING:
        return Ask.over(), None
    grade = analysis.grade if stage.is_askers_choice else None
    advised = grade.comment.note.moves if grade else ()
    return _question(analyser, stage), entry_keys(say, analyser, stage, advised)


def _question(analyser: Analyser, stage: Stage) -> Message:
    asker, seat = stage.position.seat, stage.board.on_turn
    if showing := stage.showing:
        missing = len(stage.round.holdings[showing.seat].hand) - len(showing.cards)
        return Ask.shown(seat=_who(analyser, stage, showing.seat), n=missing)
    if stage.due is Due.DRAWN:
        return Ask.drawn(n=stage.holding.hand.count(BLANK))
    if seat != asker and stage.is_askers_choice:
        return Ask.anothers_card(seat=seat_name(seat, stage.board.seats))
    if seat != asker:
        return (Ask.card if stage.is_card_due else Ask.bid)(seat=_who(analyser, stage, seat))
    if not stage.is_askers_choice:
        return Ask.from_yours()
    scene = analyser.presenter.scene(stage.view)
    if scene.prompt and not scene.switch:  # which the keys do without
        return scene.prompt
    return Ask.own_card() if stage.is_card_due else Ask.own_bid()


def _who(analyser: Analyser, stage: Stage, seat: int) -> Message:
    """People remember the others by where they sat."""
    asker, board = stage.position.seat, stage.board
    name = seat_name(seat, board.seats)
    if seat in stage.rules.team_of(asker) and seat != board.dealer:
        return Edit.partner(seat=name)
    if seat == board.dealer and analyser.presenter.has_dealer:
        return Edit.dealing(seat=name)
    where = {1: Edit.left, board.seats - 1: Edit.right}.get((seat - asker) % board.seats)
    return where(seat=name) if where else name


def _entries(
    say: Translator, analyser: Analyser, position: Position, replay: Replay
) -> Node | None:
    """The bidding, a hand that is shown, and each trick keep together."""
    stages, groups = replay.stages, dict[str, list[Node]]()
    possible, group = len(stages) - 1, "bids"
    for place, entry in enumerate(position.entries):
        caption, kind = None, "untried"
        if place < possible:
            entry, kind = stages[place + 1].position.entries[place], ""
            caption, group = _caption(stages, place), _group(stages, place)
        elif place == possible:
            kind = "wrong"
        offer = _offer(analyser, entry, stages[place] if place < possible else None)
        name = say(Edit.back_to(n=place + 1, entry=offer.label))
        chip = edit_button(
            f"told {kind}",
            f"before {place}",
            el("small", say(caption) if caption else "·"),
            el("span", offer_face(say, offer)),
            aria_label=f"{say(caption)}: {name}" if caption else name,
        )
        groups.setdefault(group, []).append(chip)
    rows = [el("div group", chips, key=group) for group, chips in groups.items()]
    if len(position.entries) > _MOST_CHIPS and rows[:-2]:
        rows[:-2] = [el("details", el("summary", say(Edit.earlier)), rows[:-2])]
    return el("div so-far", el("h2", say(Edit.so_far)), rows) if rows else None


def _offer(analyser: Analyser, entry: str, stage: Stage | None) -> Offer:
    if card := CARDS.get(entry):
        return Offer(entry, card.spoken(), token=Token(card, card.spoken()))
    if stage:
        return offer_of(analyser, stage, entry)
    known = analyser.offers.get(entry) or analyser.offers.get(f"bid {entry}")
    return known or Offer(entry, Talk.just(words=entry))


def _group(stages: Sequence[Stage], place: int) -> str:
    stage = stages[place]
    if stage.due is Due.MOVE and stage.is_card_due and not is_gift(stages, place):
        return f"trick {len(stage.board.tricks)}"
    return "shown" if stage.showing else "bids"


def _caption(stages: Sequence[Stage], place: int) -> Message:
    stage = stages[place]
    if stage.due is not Due.MOVE:
        return Edit.shown() if stage.showing else Edit.got()
    if is_gift(stages, place):
        return Edit.gave()
    return seat_name(stage.board.on_turn, stage.board.seats)
