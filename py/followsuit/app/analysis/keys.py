"""The keys with which cards and moves are tapped in."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from followsuit.analysis.analyser import Analyser
from followsuit.analysis.objections import against
from followsuit.analysis.position import Position
from followsuit.analysis.stage import BLANK, Due, Stage
from followsuit.core.cards import CARDS, SUITS, Card, Cards
from followsuit.presentation.nodes import Child, Node, el, flag
from followsuit.presentation.scene import Offer
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, pip, rank

from ..play.arranging import arranged

EDIT = "edit"
"""The action of the editor's buttons, and the first word in the names of its fields."""

_ONE_ROW = 7
_BID = re.compile(r"bid \d+(C|D|H|S|NT)?")


def edit_button(kind: str, edit: str, *content: Child | str, **given: str | bool | None) -> Node:
    given.setdefault("data_slot", edit)
    return button(kind, EDIT, *content, value=edit, **given)


def card_face(card: Card) -> Child:
    return [rank(card), pip(card.suit) if card.suit.is_ranked else None]


def offer_face(say: Translator, offer: Offer) -> Child:
    if offer.token:
        return card_face(offer.token.card)
    words = offer.short or offer.label
    return [el("span", words if isinstance(words, str) else say(words)), pip(offer.suit)]


def offer_of(analyser: Analyser, stage: Stage, move: str) -> Offer:
    """Of a move that is possible there."""
    return analyser.offers.get(move) or Offer(move, analyser.presenter.label(stage.board, move))


def dealing_keys(say: Translator, position: Position, among: Cards) -> Node:
    """Each deals its card, or takes it back."""

    def key(card: Card) -> Node:
        is_dealt = card == position.turned or (card in position.hand and among != position.hand)
        return _card_key(say, card, "key", f"deal {card}", aria_pressed=flag(is_dealt))

    return _pad(_deck(among, key))


def entry_keys(say: Translator, analyser: Analyser, stage: Stage, advised: Iterable[str]) -> Node:
    possible, marked = _possible(analyser, stage), {*advised}

    def kind(move: str) -> str:
        return "key hinted" if move in marked else "key"

    def card_key(card: Card, move: str) -> Node:
        is_out = None if move in possible else "true"
        return _card_key(say, card, kind(move), f"enter {move}", aria_disabled=is_out)

    def offer_key(offer: Offer, place: str) -> Node:
        edit, face = f"enter {offer.move}", offer_face(say, offer)
        return edit_button(f"{kind(offer.move)}{place}", edit, face, aria_label=say(offer.label))

    offers = [offer_of(analyser, stage, move) for move in possible if move not in CARDS]
    named = {offer.token.card: offer.move for offer in offers if offer.token}
    groups = [*_offer_groups([offer for offer in offers if not offer.token], offer_key)]
    if stage.due is Due.MOVE and stage.is_card_due and BLANK not in stage.hand_on_turn:
        hand = arranged(stage.hand_on_turn, stage.board.ranking)
        return _pad(
            [el("div keyset in-hand", [card_key(card, str(card)) for card in hand]), *groups]
        )
    if stage.is_card_due:
        return _pad([*_deck(stage.rules.deck(), lambda card: card_key(card, str(card))), *groups])
    return _pad([*groups, *_deck(tuple(named), lambda card: card_key(card, named[card]))])


@lru_cache(maxsize=1)
def _possible(analyser: Analyser, stage: Stage) -> tuple[str, ...]:
    """A bid that needs a rare hand is offered, so that a tap can say why it cannot be."""
    if not stage.is_card_due or stage.is_askers_choice:
        return stage.moves
    moves = stage.moves if stage.due is Due.MOVE else map(str, stage.rules.deck())
    return tuple(move for move in moves if not against(analyser, stage, move))


def _card_key(say: Translator, card: Card, kind: str, edit: str, **given: str | None) -> Node:
    name = say(card.spoken())
    return edit_button(kind, edit, card_face(card), data_slot=str(card), aria_label=name, **given)


def _deck(cards: Cards, key: Callable[[Card], Node]) -> Iterator[Node]:
    """A long suit reads as a hand is written: spades first, and from the top."""
    suits = [[card for card in sorted(cards) if card.suit is suit] for suit in SUITS]
    is_long = max(map(len, suits)) > _ONE_ROW
    others = [card for card in cards if card.suit not in SUITS]
    if is_long:
        suits = [suit[::-1] for suit in suits[::-1]]
        if len(others) == 1:  # two rows of seven leave one place over
            suits[-1].append(others.pop())
    for suit in filter(None, suits):
        yield el(f"div keyset {'long' if is_long else 'abreast'}", map(key, suit), key=suit[0].suit)
    if others:
        yield el("div keyset abreast", map(key, others), key="others")


def _offer_groups(offers: list[Offer], key: Callable[[Offer, str], Node]) -> Iterator[Node]:
    """Bids in a strain stand in a box, a row for each strain."""
    groups: dict[str, list[Node]] = {}
    for offer in offers:
        bid = _BID.fullmatch(offer.move)
        kind = "worded" if bid is None else "strains" if bid[1] else "numbers"
        groups.setdefault(kind, []).append(key(offer, f" in-{bid[1]}" if bid and bid[1] else ""))
    return (el(f"div keyset {kind}", keys, key=kind) for kind, keys in groups.items())


def _pad(groups: Iterable[Node]) -> Node:
    """The keyboard comes to the first key that can be pressed."""
    rows = [*groups]
    for at, row in enumerate(rows):
        keys = [*row.content] if isinstance(row.content, tuple) else []
        for place, key in enumerate(keys):
            if "aria-disabled" not in key.attributes:
                keys[place] = key._replace(attributes=key.attributes | {"data-first": ""})
                rows[at] = row._replace(content=tuple(keys))
                return el("div pad box", rows)
    return el("div pad box", rows)
