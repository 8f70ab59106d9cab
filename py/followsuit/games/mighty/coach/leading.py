"""Why one lead and not another."""

from collections.abc import Iterator

from followsuit.coach.threats import is_near_the_top
from followsuit.core.cards import JOKER, Card
from followsuit.core.messages import Message

from ..cards import is_point
from ..players.knowledge import MightyKnowledge
from ..wording import name_of
from . import keeping, specials
from .pair import Pair, is_friend, should_hold
from .texts import Open, Points

_LONG, _ENDING = 4, 3


def ideas(pair: Pair) -> Iterator[Message]:
    known, card, other = pair.known, pair.card, pair.other
    yield from specials.by_the_rules(pair)
    yield from specials.of_calling(pair)
    if known.is_declaring:
        yield from _of_drawing(pair)
    if card == other:
        yield from specials.of_the_suit_named(pair) if card == JOKER else ()
        return
    yield from specials.of_spending(pair)
    yield from specials.of_saving(pair)
    yield from _of_a_winner(pair)
    if known.is_special(card) or known.is_special(other):
        return
    if card.suit != other.suit:
        yield from _of_the_mightys_suit(pair)
        yield from _of_voids(pair)
        yield from _of_sparing_trumps(pair)
    yield from _to_the_friend(pair)
    yield from _of_losers(pair)


def _of_drawing(pair: Pair) -> Iterator[Message]:
    known, card, (suit, others) = pair.known, pair.card, pair.suits
    if not known.others_may_hold_trumps():
        if pair.other.suit == known.trump != suit:
            yield pair.says(Open.all_drawn)
    elif suit == known.trump and card == JOKER:
        if known.joker_has_power and (others != suit or not known.is_master(pair.other)):
            yield Open.draws_with_joker(suit=suit)
    elif suit == known.trump and known.is_master(card):
        if pair.other != JOKER:
            yield pair.says(Open.draws_with_master)
    elif suit == known.trump != others:
        if is_friend(known):
            yield pair.says(Open.draws_for_declarer)
        elif cover := _friends_cover(known, card):
            yield pair.says(Open.draws_to_friend, friend_card=cover)
        else:
            yield pair.says(Open.draws_anyway)


def _friends_cover(known: MightyKnowledge, card: Card) -> Card | None:
    """The friend card, if declarer can count on it to take a trick that this card leads."""
    cover = known.friend_card
    if known.seat != known.declarer or cover not in known.unseen or cover is None:
        return None
    if known.is_special(cover):
        return cover if known.looks_good(cover) else None
    return cover if known.unseen_above(card)[-1:] == (cover,) else None


def _of_a_winner(pair: Pair) -> Iterator[Message]:
    known, card = pair.known, pair.card
    if card == JOKER and not known.joker_has_power:
        return
    if known.is_sure(card):
        yield pair.says(Open.cannot_lose)
    elif card == JOKER:
        yield Open.leads_the_joker()
    elif known.is_master(card) and not known.is_sure(pair.other):
        if all(map(known.is_special, known.threats(card))):
            yield pair.says(Open.leads_the_top)
        elif known.unseen_in(card.suit) and not _ruffers(known, card):
            is_under = card.suit == known.mighty.suit and known.mighty in known.unseen
            yield pair.says(
                Open.nearly_top if is_under else Open.cashes_early, one=card.suit.singular()
            )


def _ruffers(known: MightyKnowledge, card: Card) -> list[int]:
    """Those who are out of its suit and may hold a trump, but for this seat's likely allies."""
    return [s for s in known.to_come if known.may_ruff(s, card.suit) and not known.seems_ally(s)]


def _of_the_mightys_suit(pair: Pair) -> Iterator[Message]:
    known, mighty = pair.known, pair.known.mighty
    if mighty not in known.unseen:
        return
    is_friends = known.friend_card == mighty
    if known.is_declaring and is_friends:
        if pair.other.suit == mighty.suit:
            yield pair.says(Open.spares_the_mighty, suit=mighty.suit)
    elif pair.card.suit == mighty.suit and not is_friend(known):
        if is_friends:
            yield pair.says(Open.forces_the_friend)
        elif any(known.may_have(s, mighty) for s in known.to_come if s not in known.side):
            yield pair.says(Open.forces_the_mighty, one=mighty.suit.singular())


def _of_voids(pair: Pair) -> Iterator[Message]:
    known, card, other = pair.known, pair.card, pair.other
    if (ruffers := _ruffers(known, other)) and not _ruffers(known, card):
        yield pair.says(Open.may_be_trumped, seat=name_of(ruffers[0]), suit=other.suit)
    allies = [s for s in known.to_come if s in known.side and known.may_ruff(s, card.suit)]
    if allies and known.unseen_in(card.suit) and not known.is_master(card):
        yield pair.says(Open.gives_a_ruff, seat=name_of(allies[-1]), suit=card.suit)
    if not (known.is_declaring or is_point(card)) and known.may_ruff(known.declarer, card.suit):
        yield pair.says(Open.forces_declarer, suit=card.suit)


def _of_sparing_trumps(pair: Pair) -> Iterator[Message]:
    known = pair.known
    if pair.other.suit == known.trump:
        is_a_favour = not known.is_declaring and known.may_hold(known.declarer, known.trump)
        if is_a_favour and len(known.hand) > _ENDING:
            yield pair.says(Open.declarers_work)
        yield pair.says(Open.keeps_a_trump)


def _to_the_friend(pair: Pair) -> Iterator[Message]:
    known, card = pair.known, pair.card
    if not known.is_master(card) and (cover := _friends_cover(known, card)):
        if pair.adds_a_point:
            yield pair.says(Open.point_to_the_friend, friend_card=cover)
        yield pair.says(Open.to_the_friend, friend_card=cover)


def _of_losers(pair: Pair) -> Iterator[Message]:
    known, card, other = pair.known, pair.card, pair.other
    above = known.unseen_above(card)
    is_at_risk = len(known.hand) <= _ENDING or not should_hold(known, other)
    if pair.spares_a_point and is_at_risk and not known.is_sure(other):
        yield pair.says(Points.risks_no_point)
    if above and should_hold(known, other) and len(known.hand) <= _ENDING:
        yield pair.says(Open.loser_first)
    heirs = [c for c in known.plain(card.suit) if c != card and known.unseen_above(c) == above]
    if len(above) == 1 and heirs and known.mighty not in known.unseen_in(card.suit):
        words = {"higher_card": above[0], "next": heirs[-1], "one": card.suit.singular()}
        yield pair.says(Open.sets_up, **words)
    if card.suit != other.suit:
        yield from keeping.of_a_void(pair)
        if known.length(card) >= max(_LONG, known.length(other) + 1) and card.suit != known.trump:
            yield pair.says(Open.long_suit, n=known.length(card), suit=card.suit)
    yield from keeping.of_the_call_card(pair)
    yield from _of_height(pair)


def _of_height(pair: Pair) -> Iterator[Message]:
    known, card, other = pair.known, pair.card, pair.other
    if card.suit != other.suit and (known.trump in pair.suits or _ruffers(known, card)):
        return
    fewer = len(known.unseen_above(other)) - len(known.unseen_above(card))
    if fewer > 0 and is_near_the_top(known, card):
        yield pair.says(Open.leads_higher)
    elif fewer < 0 and is_near_the_top(known, other) and all(map(known.threats, (card, other))):
        yield pair.says(Open.leads_lower)
