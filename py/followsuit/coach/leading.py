"""Why one lead and not another, where tricks are wanted."""

from collections.abc import Iterator
from typing import Any

from followsuit.core.cards import Card
from followsuit.core.messages import Message
from followsuit.players.knowledge import Knowledge

from .choice import Choice
from .texts import Lead
from .threats import empties_suit, guarded, higher_with, is_near_the_top, may_have_a_trump, ruffers

_SHORT = 3


def ideas(choice: Choice[Any]) -> Iterator[Message]:
    ranking, (card, other) = choice.known.ranking, choice.cards
    if ranking.suit_of(card) == ranking.suit_of(other):
        yield from _within_a_suit(choice)
    elif ranking.is_trump(card):
        yield from _drawing_trumps(choice)
    else:
        yield from _of_a_side_suit(choice)


def they_may_trump(known: Knowledge) -> bool:
    return any(may_have_a_trump(known, seat) for seat in known.opponents)


def is_top(known: Knowledge, card: Card) -> bool:
    """Whether no opponent can hold a higher card of its suit."""
    return not higher_with(known, known.opponents, card)


def _drawing_trumps(choice: Choice[Any]) -> Iterator[Message]:
    known, (card, other) = choice.known, choice.cards
    winners = [each for each in known.side_cards() if known.is_master(each)]
    if not they_may_trump(known):
        if known.is_master(card) and not is_top(known, other):
            yield Lead.top_trump(card=card, other=other)
    elif not known.is_master(card):
        if known.length(card) > 1 or winners:  # a lone low trump protects nothing
            yield Lead.draws(card=card)
    elif winners:
        yield Lead.draws_for_winner(card=card, winner=other if other in winners else winners[-1])
    else:
        yield Lead.draws_with_top(card=card)


def _cashing(choice: Choice[Any]) -> Iterator[Message]:
    known, card = choice.known, choice.cards[0]
    if not known.is_master(card):
        return
    if not they_may_trump(known):
        yield Lead.sure_winner(card=card)
    elif not ruffers(known, known.opponents, card.suit):
        yield Lead.cashes(suit=card.suit.singular(), card=card)


def _within_a_suit(choice: Choice[Any]) -> Iterator[Message]:
    known, (card, other) = choice.known, choice.cards
    words = {"card": card, "other": other}
    if known.price(card) < known.price(other):
        if len(higher := known.unseen_above(other)) == 1:
            suit = known.ranking.suit_of(card).singular()
            yield Lead.low_to_force(higher_card=higher[0], suit=suit, **words)
        yield Lead.lower(**words) if higher else Lead.keeps_entry(**words)
    elif known.is_master(card) and known.ranking.is_trump(card):
        yield Lead.top_trump(**words)
    else:
        yield from _cashing(choice)
        yield from _from_a_sequence(known, card)
        if is_near_the_top(known, card):
            yield Lead.higher(**words)


def _from_a_sequence(known: Knowledge, card: Card) -> Iterator[Message]:
    rest = [each for each in known.run_of(card) if each != card]
    if rest and len(higher := known.unseen_above(card)) == 1:
        suit = known.ranking.suit_of(card).singular()
        yield Lead.sequence(card=card, higher_card=higher[0], next=rest[-1], suit=suit)


def _of_a_side_suit(choice: Choice[Any]) -> Iterator[Message]:
    known, (card, other) = choice.known, choice.cards
    suit, avoided = card.suit, known.ranking.suit_of(other)
    words, is_safe = {"card": card, "other": other}, not ruffers(known, known.opponents, suit)
    if avoided == known.trump and not they_may_trump(known):
        yield Lead.none_to_draw(other=other)
    if (seats := ruffers(known, known.opponents, avoided)) and is_safe:
        yield Lead.would_be_ruffed(seat=choice.name(seats[0]), suit=avoided, **words)
    yield from _cashing(choice)
    needs_no_help = is_safe and is_top(known, card)
    if known.partner is not None and ruffers(known, [known.partner], suit) and not needs_no_help:
        yield Lead.gives_ruff(suit=suit, card=card)
    if avoided == known.trump:
        yield Lead.keeps_trump(**words)
        return
    more_are_out = len(known.unseen_in(suit)) > len(known.unseen_in(avoided))
    if known.is_master(card) and more_are_out and they_may_trump(known) and is_safe:
        yield Lead.less_ruffed(suit=suit, others=avoided, **words)
    yield from _of_a_plain_card(choice)


def _of_a_plain_card(choice: Choice[Any]) -> Iterator[Message]:
    known, (card, other) = choice.known, choice.cards
    suit, words = card.suit, {"card": card, "other": other}
    is_safe = not ruffers(known, known.opponents, suit)
    if known.returns_suit(card) and is_safe:
        yield Lead.returns(suit=suit, card=card)
    yield from _from_a_sequence(known, card)
    if empties_suit(known, card):
        yield Lead.leads_for_a_void(card=card, one=suit.singular(), suit=suit)
    if (top := guarded(known, other.suit)) and not is_top(known, top):
        yield Lead.waits(guarded=top, suit=other.suit, card=card)
    if is_safe and known.unseen_in(suit) and known.length(card) > max(_SHORT, known.length(other)):
        yield Lead.long(n=known.length(card), suit=suit)
    over_card, over_other = (len(known.unseen_above(each)) for each in (card, other))
    if over_card < over_other and is_safe and is_near_the_top(known, card):
        yield Lead.higher(**words)
    elif over_card > over_other and is_near_the_top(known, other):
        yield Lead.lower(**words) if over_other else Lead.keeps_entry(**words)
