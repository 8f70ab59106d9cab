"""Why a defender plays one card and not another, with the auction and dummy in mind."""

from collections.abc import Iterator

from followsuit.coach import following, leading
from followsuit.coach.choice import Choice
from followsuit.coach.principles import principle_of
from followsuit.coach.texts import Follow, Lead, Taking
from followsuit.coach.threats import ruffers
from followsuit.core.cards import ACE, JACK, SUITS, TEN, Card, Cards, Suit
from followsuit.core.messages import Message, Text
from followsuit.core.seats import partner_of

from ..players.leads import Style, is_partners, lead_from
from ..players.position import Position
from ..rules import BridgeView
from . import signalling
from .texts import Defend

_STYLES = {
    Style.DOUBLETON: Defend.top_of_two,
    Style.SEQUENCE: Defend.top_of_a_run,
    Style.INNER_SEQUENCE: Defend.top_of_a_run,
    Style.ACE: Defend.ace_first,
    Style.FOURTH: Defend.fourth_down,
    Style.LOW: Defend.low_of_three,
    Style.NOTHING: Defend.top_of_nothing,
}


def ideas(choice: Choice[BridgeView], at: Position) -> Iterator[Message]:
    card, other = choice.cards
    if at.best:
        yield from _following(choice, at, at.best.card)
    elif not at.board.plays():
        yield from _opening(choice, at)
    elif card.suit is other.suit:
        yield from leading.ideas(choice)
    else:
        yield from _switching(choice, at)


def _opening(choice: Choice[BridgeView], at: Position) -> Iterator[Message]:
    card, other = choice.cards
    suit, (usual, style) = card.suit, lead_from(at, card.suit)
    if suit is not other.suit:
        if is_partners(at, suit):
            yield Defend.partners_bid(suit=suit, card=card)
        if card == usual and style is Style.SEQUENCE:
            yield Defend.from_a_run(card=card)
        if style is Style.SINGLETON and suit is not at.trump and at.held(at.trump):
            yield Defend.singleton(card=card, suit=suit)
        if not at.trump and at.length(card) >= max(4, at.length(other) + 1):
            yield Lead.long(n=at.length(card), suit=suit)
        yield from _avoiding(choice, at)
        if suit is at.trump:
            yield Defend.leads_trumps(card=card)
    elif card == usual:
        yield _STYLES[style](card=card)


def _avoiding(choice: Choice[BridgeView], at: Position) -> Iterator[Message]:
    """What is wrong with the rival's suit, and not with the card's."""
    card, other = choice.cards
    for seat in at.opponents:
        is_hidden = seat != at.open_seat or not at.open
        shown, here = (at.picture_of(seat).least(each.suit) for each in (other, card))
        if (
            is_hidden
            and shown >= 4 > here
            and other.suit is not at.trump
            and at.possible(seat, other.suit)
        ):
            yield Defend.their_bid(seat=choice.name(seat), n=shown, suit=other.suit, card=card)
    if (honour := _exposed(at, other.suit)) and not _exposed(at, card.suit):
        yield Defend.leads_safely(card=card, honour=honour, suit=other.suit)
    if not at.board.plays() and other.rank == ACE > card.rank and len(at.run_of(other)) == 1:
        yield Defend.keeps_the_ace(card=card, other=other)


def _exposed(at: Position, suit: Suit) -> Card | None:
    """An honour with no equal beside it, which leading the suit may give away."""
    held = at.held(suit)
    honours = [c for c in held if c.rank >= JACK and 0 < len(at.unseen_above(c)) < len(held)]
    return honours[-1] if honours and len(at.run_of(honours[-1])) == 1 else None


def _switching(choice: Choice[BridgeView], at: Position) -> Iterator[Message]:
    card, other = choice.cards
    suit, shared = card.suit, [*leading.ideas(choice)]
    is_ruffed = bool(ruffers(at, at.opponents, suit))
    sound = (Taking.avoid_a_ruff, Taking.cash_winners, Taking.give_a_ruff, Taking.return_the_suit)
    yield from (reason for reason in shared if principle_of(reason) in sound and not is_ruffed)
    yield from signalling.heeding(at, card, other)
    if suit is at.trump:
        short = min((s for s in SUITS if s is not suit), key=lambda s: len(at.open_in(s)))
        if at.open_in(suit) and len(at.open_in(short)) < min(2, len(at.hidden_in(short))):
            yield Defend.cuts_ruffs(card=card, suit=short)
    elif not is_ruffed:
        if is_partners(at, suit) and at.possible(partner_of(at.seat), suit):
            yield Defend.partners_bid(suit=suit, card=card)
        yield from _by_dummy(at, card, other)
    elif not at.open_in(at.trump) or at.open_in(suit):
        yield Defend.forces(card=card, suit=suit)
    yield from _avoiding(choice, at)
    for reason in shared:
        is_vague = reason.template in (Lead.higher, Lead.lower)
        is_dead = is_ruffed and reason.template is not Lead.keeps_trump
        if not (is_vague or is_dead or principle_of(reason) is Taking.draw_trumps):
            yield reason


def _by_dummy(at: Position, card: Card, other: Card) -> Iterator[Message]:
    there, avoided = at.open_in(card.suit), at.open_in(other.suit)
    partners = at.possible(partner_of(at.seat), card.suit)
    if at.board.left_of(at.seat) == at.open_seat:
        honours = [c for c in there if c.rank >= JACK and partners and partners[-1] > c]
        if honours:
            yield Defend.through_strength(card=card, honour=honours[-1])
    elif there and there[-1].rank <= TEN and partners and partners[-1] > there[-1]:
        yield Defend.up_to_weakness(card=card, top=there[-1])
    is_strong = len(avoided) >= max(3, len(there) + 1) and avoided[-1].rank >= JACK
    if is_strong and other.suit is not at.trump:
        yield Defend.dummys_suit(n=len(avoided), suit=other.suit, card=card)


def _following(choice: Choice[BridgeView], at: Position, best: Card) -> Iterator[Message]:
    card, other = choice.cards
    last = at.open_in(at.led)[-1:] if at.open_seat in at.board.yet_to_play() else ()
    wins, would_win = at.would_win(card), at.would_win(other)
    yield from signalling.giving(at, card, other)
    if card.suit is other.suit and card < other and signalling.is_high_signal(at, other):
        return
    if not (wins or would_win) and card.suit is not other.suit and other.suit is not at.trump:
        yield from _discarding(choice, at)
    is_lower = card.suit is other.suit and card < other
    if would_win and is_lower and last and at.ranking.beats(last[0], other):
        yield Defend.under_dummy(top=last[0], card=card, other=other)
    hopes: dict[Text, Card] = {Follow.partner_may_hold: best, Follow.may_be_enough: card}
    for reason in following.ideas(choice):
        hope = hopes.get(reason.template)
        is_dead = principle_of(reason) is Taking.long_suit and ruffers(at, at.opponents, other.suit)
        if not (is_dead or (hope and last and at.ranking.beats(last[0], hope))):
            yield reason
    is_theirs = at.board.trick[0].seat in at.opponents and not at.partner_is_winning
    if would_win and not wins and is_theirs and other.suit is at.led and at.is_master(other):
        yield Defend.waits_with_the_top(other=other)


def _discarding(choice: Choice[BridgeView], at: Position) -> Iterator[Message]:
    card, other = choice.cards
    suit, declarer = other.suit, at.contract.declarer
    if (threat := _unguarded(at, other)) and not (at.is_master(other) or _unguarded(at, card)):
        if at.length(other) == 1 or not _unguarded(at, at.held(suit)[0]):
            yield Defend.keeps_one(other=other, threat=threat)
        else:
            sentence = Defend.keeps_both if at.length(other) == 2 else Defend.keeps_all
            yield sentence(n=at.length(other), suit=suit, threat=threat)
    shown = at.picture_of(declarer).least(suit)
    left = shown - sum(each.suit is suit for each in at.board.played_by(declarer))
    if shown >= 4 and 2 <= left <= at.length(other) and at.possible(declarer, suit):
        yield Defend.matches_declarer(n=shown, suit=suit, card=card)


def _unguarded(at: Position, thrown: Card) -> Card | None:
    """The card of dummy's that this hand can outlast and beat, but not without the one thrown."""
    held, dummys = at.held(thrown.suit), at.open_in(thrown.suit)[::-1]
    threat = _stopped(held, dummys)
    is_lost = threat and not _stopped(tuple(c for c in held if c != thrown), dummys)
    return threat if threat and is_lost and len(at.hidden_above(threat)) <= len(held) else None


def _stopped(held: Cards, dummys: Cards) -> Card | None:
    """The first of dummy's cards, led from the top, that the hand beats."""
    return next((card for card in dummys[: len(held)] if held[-1] > card), None)
