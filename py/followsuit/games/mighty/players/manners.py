"""What Mighty players would not forgive."""

from collections.abc import Iterator

from followsuit.core.cards import JOKER, Card
from followsuit.core.rules import POINT
from followsuit.core.tricks import Play
from followsuit.players.manners import Fault

from ..board import TRICKS, Phase
from ..cards import is_point
from ..moves import FRIEND_CARDS, Lead
from ..rules import MightyView
from . import hands
from .knowledge import MightyKnowledge, knowledge_of

_GREAT_GAIN, _CLEAR_GAIN, _SOME_GAIN = 3 * POINT, POINT, POINT // 3
_RICH_TRICK, _LAST_TRICKS = 2, 2


def faults(view: MightyView) -> Iterator[Fault]:
    hand, trump = view.hand, view.board.ranking.trump
    match view.board.phase:
        case Phase.BURYING:
            yield Fault("buries-the-mighty-or-the-joker", hands.specials(hand, trump))
            spare = hands.spare_cards(hand, trump, not view.rules.kitty_to_defenders)
            if len(spare) >= len(hand) - TRICKS:
                yield Fault("buries-a-trump", hands.of_suit(hand, trump, trump))
                forfeits = [card for card in hands.side_cards(hand, trump) if card not in spare]
                yield Fault("buries-a-point-for-the-defenders", forfeits, _CLEAR_GAIN)
        case Phase.NAMING:
            own = [move for move, card in FRIEND_CARDS.items() if card in (*hand, *view.given)]
            yield Fault("calls-its-own-card", own, _GREAT_GAIN)
        case Phase.PLAYING:
            known = knowledge_of(view)
            yield from _of_the_joker(known)
            yield from _of_following(known, known.best) if known.best else _of_leads(known)


def _of_the_joker(known: MightyKnowledge) -> Iterator[Fault]:
    if JOKER not in known.playable:
        return
    with_it = [lead for lead in known.leads if lead.card == JOKER]
    if known.trick_number == 0:
        yield Fault("spends-the-joker-without-power", with_it)
    elif known.is_jokers_last_chance and known.would_win(JOKER):
        others = [lead for lead in known.leads if lead not in with_it]
        best = known.best
        is_needless = best and known.partner_is_winning and known.is_sure(best.card)
        yield Fault("keeps-the-joker-too-long", others, _CLEAR_GAIN if is_needless else None)


def _of_leads(known: MightyKnowledge) -> Iterator[Fault]:
    call = Lead(known.call_card, calls=True)
    if known.is_declaring and JOKER in known.unseen:
        if known.friend_card == JOKER:
            yield Fault("calls-its-friends-joker", [call])
        elif known.signed_holder is not None:
            yield Fault("calls-a-joker-that-its-side-has-shown", [call], _GREAT_GAIN)
        elif known.seat != known.declarer and not known.has_denied(known.declarer):
            yield Fault("calls-what-may-be-declarers-joker", [call], _CLEAR_GAIN)
    elif JOKER not in known.unseen:
        yield Fault("calls-a-joker-that-nobody-else-holds", [call])
    false = [lead for lead in known.leads if known.is_true_sign(lead) is False]
    if any(known.signs_to_give.values()):
        yield Fault("gives-a-false-sign", false, _a_card(known))
    else:
        yield Fault("leads-a-loser-with-no-true-sign", false, _SOME_GAIN)


def _of_following(known: MightyKnowledge, best: Play) -> Iterator[Fault]:
    if known.partner_is_winning and known.is_sure(best.card):
        is_done = not known.is_jokers_last_chance or JOKER not in known.hand
        if is_done and any(not known.is_special(card) for card in known.playable):
            is_late = len(known.hand) <= _LAST_TRICKS
            excuse = _SOME_GAIN if is_late else None
            yield Fault("mighty-on-its-own-sides-trick", [known.mighty], excuse)
            yield Fault("joker-on-its-own-sides-trick", [JOKER], _SOME_GAIN)
        if best.card.suit is not known.trump and known.side_cards():
            ruffs = filter(known.would_win, known.held(known.trump))
            yield Fault("trumps-its-own-sides-trick", ruffs, _CLEAR_GAIN)
    elif best.seat in known.opponents and _is_lost(known, best.card):
        yield from _of_a_lost_trick(known)
    if known.is_declaring and known.seat != known.declarer:
        yield from _of_the_friend(known, best)
    can_win_cheaply = any(not known.is_special(card) for card in known.winners())
    if can_win_cheaply and not known.at_stake and len(known.hand) > _LAST_TRICKS:
        yield Fault("mighty-on-an-empty-trick", [known.mighty], _GREAT_GAIN)
    if is_joker_needless(known):
        excuse = _SOME_GAIN if known.call_card in known.unseen else _a_card(known)
        yield Fault("joker-where-a-plain-card-wins", [JOKER], excuse)
    if has_a_sure_ruff(known, best):
        discards = [card for card in known.playable if not known.would_win(card)]
        yield Fault("misses-a-sure-ruff", discards, _a_card(known))
    yield Fault("wastes-a-high-card", _wasted(known), _SOME_GAIN)


def is_joker_needless(known: MightyKnowledge) -> bool:
    """A plain card is as sure of this trick, and the joker could win a later one."""
    if JOKER not in known.winners() or known.is_jokers_last_chance:
        return False
    plain = (card for card in known.winners() if not known.is_special(card))
    return any({*known.threats(card)} <= {known.mighty} for card in plain)


def has_a_sure_ruff(known: MightyKnowledge, best: Play) -> bool:
    """Of a trick with a point in it, which no ally seems to hold."""
    if known.led is known.trump or not known.at_stake or known.seems_ally(best.seat):
        return False
    return any(card.suit is known.trump and known.is_sure(card) for card in known.winners())


def _a_card(known: MightyKnowledge) -> int:
    """About what one point card is worth to the seat."""
    return POINT * abs(known.share)


def _wasted(known: MightyKnowledge) -> Iterator[Card]:
    """Where a lower card of the suit does the same to this trick, and is worth the same in it."""
    is_last = all(seat in known.side for seat in known.to_come)
    for run in known.runs():
        card, wins = run[0], known.would_win(run[0])
        alike = [
            other
            for other in known.plain(card.suit)
            if other < card and other != known.live_call_card
            if (is_point(other), known.would_win(other)) == (is_point(card), wins)
        ]
        if alike and (is_last or not wins) and not known.is_special(card):
            yield from run


def _is_lost(known: MightyKnowledge, card: Card) -> bool:
    """Whether no seat to come that may be an ally can beat the card."""
    hopes = [seat for seat in known.to_come if seat not in known.opponents]
    higher = [other for other in known.unseen if known.ranking.beats(other, card)]
    return not any(known.may_have(seat, other) for seat in hopes for other in higher)


def _of_a_lost_trick(known: MightyKnowledge) -> Iterator[Fault]:
    """A point may be worth giving to keep a trump or a guard, but not to keep a lower card."""
    losers = [card for card in known.playable if not known.would_win(card)]
    plain = [card for card in losers if not is_point(card) and card != JOKER]
    gifts = [card for card in losers if is_point(card)]
    suits = {card.suit for card in plain if card != known.live_call_card}
    yield Fault("gives-a-point-to-a-lost-trick", [card for card in gifts if card.suit in suits])
    if any(card.suit is not known.trump for card in plain):
        others = [card for card in gifts if card.suit not in suits]
        yield Fault("sheds-a-point-on-a-lost-trick", others, _CLEAR_GAIN)


def _of_the_friend(known: MightyKnowledge, best: Play) -> Iterator[Fault]:
    """Declarer has played to a trick with points in it, which the friend could make sure of."""
    if known.declarer in known.to_come or known.at_stake < _RICH_TRICK:
        return
    is_lost = best.seat not in known.side
    if (is_lost or not known.looks_good(best.card)) and any(map(known.is_sure, known.winners())):
        idle = [card for card in known.playable if not known.would_win(card)]
        excuse = None if is_lost and known.at_stake > _RICH_TRICK else _GREAT_GAIN
        yield Fault("leaves-declarer-to-lose-a-rich-trick", idle, excuse)
