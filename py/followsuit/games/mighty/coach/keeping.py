"""Which of two cards to keep, where neither wins anything now."""

from collections.abc import Iterator

from followsuit.coach.threats import is_near_the_top
from followsuit.core.cards import JOKER
from followsuit.core.messages import Message

from ..board import TRICKS
from ..cards import is_point
from .pair import Pair, is_friend
from .texts import Joker, Keep, Save


def ideas(pair: Pair) -> Iterator[Message]:
    known, card, other = pair.known, pair.card, pair.other
    if known.is_special(card) or known.is_special(other):
        return
    if other.suit == known.trump != card.suit:
        yield pair.says(Keep.a_trump)
    if known.is_master(other) and not known.is_master(card) and card.suit != known.trump:
        is_under = other.suit == known.mighty.suit and known.mighty in (*known.unseen, *known.hand)
        sentence = Keep.next_to_the_mighty if is_under else Keep.a_master
        yield pair.says(sentence, one=other.suit.singular())
    yield from of_the_call_card(pair)
    if card.suit == other.suit:
        if card.rank < other.rank:
            yield pair.says(Keep.the_higher)
    elif known.trump not in (card.suit, other.suit):
        yield from _of_two_side_suits(pair)


def of_the_call_card(pair: Pair) -> Iterator[Message]:
    known = pair.known
    is_wanted = not is_friend(known) and not (known.is_declaring and known.friend_card == JOKER)
    has_time = JOKER in known.unseen and known.trick_number < TRICKS - 2
    if pair.other == known.call_card and is_wanted and has_time:
        yield pair.says(Joker.keeps_the_call)


def of_a_void(pair: Pair) -> Iterator[Message]:
    known, card = pair.known, pair.card
    can_ruff = card.suit != known.trump and known.held(known.trump) and known.unseen_in(card.suit)
    if can_ruff and known.length(card) == 1 and len(known.hand) > 2 and not known.is_special(card):
        yield pair.says(Keep.makes_a_void, suit=card.suit)


def _of_two_side_suits(pair: Pair) -> Iterator[Message]:
    known, card, other = pair.known, pair.card, pair.other
    kept = known.held(other.suit)
    if kept == (other, known.mighty) and known.unseen_in(other.suit):
        yield pair.says(Save.keeps_a_guard, suit=other.suit)
    yield from of_a_void(pair)
    is_a_cover = kept[:-1] == (other,) and is_point(kept[-1]) and not is_point(other)
    if is_a_cover and known.unseen_above(kept[-1]):
        yield pair.says(Keep.a_cover, guarded=kept[-1], one=other.suit.singular())
    is_nearer = len(known.unseen_above(other)) < len(known.unseen_above(card))
    if is_nearer and is_near_the_top(known, other):
        yield pair.says(Keep.the_nearer)
    has_time = known.held(known.trump) and len(known.hand) > known.length(card) + 2
    if has_time and known.length(card) < len(kept) and card.suit != known.mighty.suit:
        yield pair.says(Keep.shortens, suit=card.suit, others=other.suit)
