"""Reads the Deal tag, and forgives the slips that leave only one deal to be meant."""

import re
from itertools import combinations, product

from followsuit.core.cards import Cards
from followsuit.core.errors import quoted

from ..boards.board import BadBoard
from ..boards.draft import Draft, card_of, lettered_hand
from ..boards.notation import plain
from ..boards.texts import Assumed, Fault
from .syntax import Tag

_SUITS = "SHDC"
_LONGEST_DEAL = 400


def deal(draft: Draft, tag: Tag) -> None:
    first, _, rest = plain(tag.value[:_LONGEST_DEAL]).replace("10", "T").partition(":")
    start, texts = tag._replace(value=first).seat, _split(rest)
    if len(texts) != 4:
        raise BadBoard(tag.line, Fault.four_hands(n=len(texts)))
    texts = [texts[(seat - start) % 4] for seat in range(4)]
    if any(map(_is_lettered, texts)):
        draft.assumed.append(Assumed.suit_letters())
    misdotted = [text for text in texts if _is_misdotted(text)]
    deals = [*product(*(_readings(tag.line, text) for text in texts))]
    if misdotted:
        deals = [hands for hands in deals if _has_each_card_once(hands)]
        if len(deals) != 1:
            raise BadBoard(tag.line, Fault.four_suits(text=quoted(misdotted[0])))
        draft.assumed.append(Assumed.dots())
    draft.deal(tag.line, deals[0])


def _split(hands: str) -> list[str]:
    """Mail may have broken the line between two hands or inside one."""
    hands = hands.replace(",", " ")
    ways = [hands.split(), hands.replace("\n", "").split()]
    if _is_lettered(hands.lstrip()):
        ways.append(re.findall("S[^S]*", hands))
    return next((texts for texts in ways if len(texts) == 4), ways[0])


def _is_lettered(hand: str) -> bool:
    return hand.lstrip(".-").startswith(tuple(_SUITS))


def _is_misdotted(hand: str) -> bool:
    return hand != "-" and hand.count(".") != 3 and not _is_lettered(hand)


def _readings(line: int, hand: str) -> list[Cards]:
    """Where the dots do not show which suits are void, any may be."""
    if _is_lettered(hand):
        return [lettered_hand(line, hand)]
    holdings = hand.replace("-", "").split(".")
    if len(holdings) != 4:
        holdings = [ranks for ranks in holdings if ranks]
    return [
        tuple(
            card_of(line, suit + rank)
            for suit, ranks in zip(suits, holdings, strict=True)
            for rank in ranks
        )
        for suits in combinations(_SUITS, len(holdings))
    ]


def _has_each_card_once(hands: tuple[Cards, ...]) -> bool:
    return len(set().union(*hands)) == sum(map(len, hands))
