"""When to play the mighty and the joker, and when to call."""

from collections.abc import Iterator

from followsuit.core.cards import JOKER
from followsuit.core.messages import Message

from ..board import SEATS, TRICKS
from ..cards import points_in
from .pair import Pair, is_friend, should_hold
from .texts import Joker, Save

_RICH_TRICK = 2


def by_the_rules(pair: Pair) -> Iterator[Message]:
    """Where the joker's power settles it."""
    known, card, other = pair.known, pair.card, pair.other
    if known.view.board.is_called and {card, other} == {JOKER, known.mighty}:
        yield Joker.given_up() if card == JOKER else Joker.answered()
    elif card == JOKER != other:
        if known.is_jokers_last_chance and known.joker_has_power and known.would_win(JOKER):
            yield Joker.last_chance()
    elif other == JOKER != card:
        if known.trick_number == 0:
            yield Joker.too_early()
        elif known.best and known.best.card == known.mighty and not known.is_jokers_last_chance:
            yield Joker.under_the_mighty()


def of_spending(pair: Pair) -> Iterator[Message]:
    """Why the mighty or the joker should not wait."""
    known, card, other = pair.known, pair.card, pair.other
    if card == JOKER != other and known.joker_has_power and known.would_win(JOKER):
        may_be_called = known.call_card in known.unseen and known.trick_number < TRICKS - 2
        if other == known.mighty and (may_be_called or not known.view.rules.last_trick_joker):
            yield Joker.before_the_mighty()
        elif may_be_called:
            yield Joker.before_the_call(call=known.call_card)
    is_bare = card == known.mighty and known.length(card) == 1 and known.unseen_in(card.suit)
    if is_bare and known.best and known.led != card.suit and len(known.hand) > 2:
        yield Save.bare_mighty(one=card.suit.singular())


def of_saving(pair: Pair) -> Iterator[Message]:
    known, card, other = pair.known, pair.card, pair.other
    will_die = other == JOKER and known.is_jokers_last_chance
    if not known.is_special(other) or known.is_special(card) or will_die:
        return
    if known.best and known.would_win(card) and should_hold(known, card):
        yield pair.says(Save.not_needed)
    elif known.best and known.at_stake < _RICH_TRICK and len(known.hand) > 2:
        yield pair.says(Save.poor_trick if known.at_stake else Save.empty_trick)
    else:
        yield pair.says(Save.for_later)


def of_calling(pair: Pair) -> Iterator[Message]:
    known = pair.known
    holders = {s for s in range(SEATS) if s != known.seat and known.may_have(s, JOKER)}
    is_friends, is_just_the_call = known.friend_card == JOKER, pair.card == pair.other
    if pair.move.calls and holders - {*known.side}:
        if not known.is_declaring:
            yield Joker.calls_the_friend() if is_friends else Joker.calls_declarer()
        elif not is_friends:
            yield Joker.calls_a_defender()
    elif pair.rival.calls and not holders and is_just_the_call:
        yield Joker.nobody_to_call()
    elif pair.rival.calls and holders - {*known.opponents}:
        if known.is_declaring and is_friends:
            yield Joker.spares_the_friend()
        elif is_friend(known) and known.declarer in holders:
            yield Joker.spares_declarer()
        elif is_just_the_call and not (known.is_declaring or is_friends):
            yield Joker.spares_a_defender()


def of_the_suit_named(pair: Pair) -> Iterator[Message]:
    """Between two leads of the joker."""
    known, (suit, others) = pair.known, pair.suits
    if others == known.mighty.suit and known.mighty in known.unseen:
        yield Joker.avoids_the_mighty(others=others)
    n, fewer = (points_in(known.unseen_in(each)) for each in pair.suits)
    if n > fewer and known.joker_has_power:
        yield Joker.harvests(suit=suit, n=n, fewer=fewer, others=others)
