"""Why one card and not another, to a trick that has been led."""

from collections.abc import Iterator

from followsuit.core.cards import Card
from followsuit.core.messages import Message
from followsuit.core.tricks import Play

from ..cards import is_point
from ..players.knowledge import MightyKnowledge
from ..wording import name_of
from . import keeping, specials
from .chances import lacking
from .pair import Pair, beater, is_friend, may_beat, should_hold
from .sides import is_undecided, reading
from .texts import Leave, Points, Take

_RICH_TRICK = 2


def ideas(pair: Pair, best: Play) -> Iterator[Message]:
    known = pair.known
    wins = known.would_win(pair.card), known.would_win(pair.other)
    yield from specials.by_the_rules(pair)
    if is_undecided(known):
        if wins[0] != wins[1]:
            yield pair.says(Take.joins if wins[0] else Take.stays_out)
        elif not wins[0]:
            yield from keeping.ideas(pair)
        return
    yield from _deciding(pair, best)
    match wins:
        case True, True:
            yield from _of_two_winners(pair)
        case True, False:
            yield from (_overtaking if known.partner_is_winning else _taking)(pair, best)
            yield from specials.of_spending(pair)
        case False, True:
            yield from _leaving(pair, best)
        case _:
            yield from _of_points(pair, best)
            yield from keeping.ideas(pair)


def _deciding(pair: Pair, best: Play) -> Iterator[Message]:
    known, card = pair.known, pair.card
    top = card if known.would_win(card) else best.card if known.partner_is_winning else None
    if top and 0 < lacking(known) <= known.at_stake + is_point(card) and known.is_sure(top):
        yield pair.says(Take.decides)


def _of_two_winners(pair: Pair) -> Iterator[Message]:
    known, card, other = pair.known, pair.card, pair.other
    if known.price(card) < known.price(other):
        if known.is_special(card):
            yield from specials.of_spending(pair)
        yield from specials.of_saving(pair)
        if pair.adds_a_point and should_hold(known, card):
            yield pair.says(Take.brings_home)
        if known.is_sure(card):
            yield pair.says(Leave.suffices)
        elif pair.spares_a_point and not should_hold(known, other):
            yield pair.says(Points.risks_no_point)
        else:
            yield pair.says(Leave.may_suffice)
        return
    if seat := beater(known, other, unless=card):
        yield pair.says(Take.makes_sure if known.is_sure(card) else Take.harder_to_beat, seat=seat)
    if pair.adds_a_point and should_hold(known, card):
        yield pair.says(Take.brings_home)
    yield from specials.of_spending(pair)


def _overtaking(pair: Pair, best: Play) -> Iterator[Message]:
    known, card = pair.known, pair.card
    if not should_hold(known, best.card) and (seat := beater(known, best.card, unless=card)):
        yield pair.says(Take.backs_up if is_friend(known) else Take.makes_safer, seat=seat)
    if should_hold(known, card):
        if pair.adds_a_point:
            yield pair.says(Take.adds_its_point)
        yield from specials.of_spending(pair)
        yield pair.says(Take.overtakes)


def _taking(pair: Pair, best: Play) -> Iterator[Message]:
    known, card, n = pair.known, pair.card, pair.known.at_stake + is_point(pair.card)
    if is_friend(known) and known.declarer not in known.to_come:
        is_hidden = card == known.friend_card
        yield pair.says(Take.comes_out if is_hidden else Take.rescues)
    if known.at_stake < _RICH_TRICK:
        yield from specials.of_spending(pair)
    needs_help = known.seems_ally(best.seat) and not should_hold(known, best.card)
    if needs_help and (seat := beater(known, best.card, unless=card)):
        yield pair.says(Take.makes_safer, seat=seat)
    if _is_ruff(known, card):
        sentence = Take.ruffs_points if known.at_stake else Take.trumps_in
        yield pair.says(sentence, suit=known.led, **{"n": n} if known.at_stake else {})
    elif known.is_sure(card):
        yield pair.says(Take.sure_points, n=n) if n else pair.says(Take.sure_lead)
    elif should_hold(known, card):
        yield pair.says(Take.for_points, n=n) if n else pair.says(Take.for_the_lead)
    else:
        yield pair.says(Take.contests)


def _is_ruff(known: MightyKnowledge, card: Card) -> bool:
    return card.suit == known.trump != known.led


def _leaving(pair: Pair, best: Play) -> Iterator[Message]:
    known, other = pair.known, pair.other
    if pair.adds_a_point and not known.is_special(other):
        yield from _feeding(pair, best)
    if (read := reading(known, best.seat)) and read[0] and known.looks_good(best.card):
        yield pair.says(Leave.trusts, who=read[1])
    if known.partner_is_winning and known.is_sure(best.card):
        yield pair.says(Leave.is_won, seat=name_of(best.seat))
    elif known.partner_is_winning and (should_hold(known, best.card) or should_hold(known, other)):
        yield pair.says(Leave.may_hold, seat=name_of(best.seat))
    yield from specials.of_saving(pair)
    if not should_hold(known, other) and (seat := beater(known, other)):
        sentence = Leave.would_be_lost if pair.spares_a_point else Leave.could_lose
        yield pair.says(sentence, seat=seat)
    if not known.partner_is_winning and (allies := _allies_who_may_beat(known, best.card)):
        yield pair.says(Leave.ally_to_come, seat=name_of(allies[-1]))
    if not known.at_stake and (other.suit == known.trump or known.is_master(other)):
        yield pair.says(Leave.not_worth_it)
    yield from keeping.of_a_void(pair)


def _allies_who_may_beat(known: MightyKnowledge, card: Card) -> list[int]:
    return [seat for seat in known.to_come if seat in known.side and may_beat(known, seat, card)]


def _of_points(pair: Pair, best: Play) -> Iterator[Message]:
    if pair.adds_a_point:
        yield from _feeding(pair, best)
    elif pair.spares_a_point:
        yield from _starving(pair, best)


def _feeding(pair: Pair, best: Play) -> Iterator[Message]:
    known, read = pair.known, reading(pair.known, best.seat)
    if read and read[0]:
        yield pair.says(Points.feeds_a_guess, who=read[1])
    elif known.partner_is_winning:
        sentence = Points.feeds if known.is_sure(best.card) else Points.feeds_in_hope
        yield pair.says(sentence, seat=name_of(best.seat))
    elif pair.other.suit == known.trump != pair.card.suit:
        return
    elif allies := _allies_who_may_beat(known, best.card):
        yield pair.says(Points.feeds_ahead, seat=name_of(allies[-1]))
    elif any(s not in known.opponents and may_beat(known, s, best.card) for s in known.to_come):
        yield pair.says(Points.feeds_the_unknown)


def _starving(pair: Pair, best: Play) -> Iterator[Message]:
    known, read = pair.known, reading(pair.known, best.seat)
    if read and not read[0]:
        yield pair.says(Points.starves_a_guess, who=read[1])
    elif best.seat in known.opponents:
        yield pair.says(Points.starves, seat=name_of(best.seat))
    elif not should_hold(known, best.card) and (seat := beater(known, best.card)):
        yield pair.says(Points.not_yet_safe, seat=seat)
    elif best.seat not in known.side:
        yield pair.says(Points.side_unknown, seat=name_of(best.seat))
