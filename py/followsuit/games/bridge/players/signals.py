"""Standard signals: a high spot card encourages or shows an even number, and a low one denies.

Where the suit itself has no future, high asks for the higher of the other two side suits.
"""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from followsuit.core.cards import ACE, JACK, KING, QUEEN, SUITS, TEN, Card, Cards, Suit
from followsuit.core.seats import partner_of
from followsuit.core.tricks import Plays

from ..rules import BridgeBoard
from .position import Position

_NINE = TEN - 1
_LAST_TRICK = 9
"""After it there is too little left to ask for."""
_FEW_ENOUGH_TO_RUFF = 4
"""With more of a suit hidden, a lead of it is not meant for partner to ruff."""


class Kind(Enum):
    ATTITUDE = auto()
    DISCARD = auto()
    COUNT = auto()
    PREFERENCE = auto()
    QUEEN = auto()
    """Under partner's ace, it promises the jack."""


class Signal(NamedTuple):
    kind: Kind
    card: Card
    is_high: bool
    preferred: Suit | None = None
    """The other suit that a preference asks for. A middle card asks for neither."""

    @property
    def is_asking(self) -> bool:
        return self.is_high or self.preferred is not None


class Occasion(NamedTuple):
    """A defender's first card of a side suit, or a lead for partner to ruff."""

    kind: Kind
    led: Card
    ceiling: int
    """A card of this rank or more is played for the trick, and says nothing."""
    gone: Cards
    """The suit's cards that have been played."""
    may_ruff: bool

    @property
    def honours(self) -> tuple[int, ...]:
        """The ranks that make the suit worth asking for."""
        if self.kind is not Kind.ATTITUDE:
            return {Kind.DISCARD: (ACE, KING), Kind.QUEEN: (JACK,)}.get(self.kind, ())
        beside_the_lead = {KING: (JACK,), QUEEN: (TEN,)}.get(self.led.rank, ())
        return (ACE, KING, QUEEN, *beside_the_lead)

    @property
    def high_lengths(self) -> tuple[int, ...]:
        """Those that call for a high card without an honour."""
        if self.kind is Kind.COUNT:
            return (2, 4, 6, 8, 10, 12)
        return (2,) if self.may_ruff else ()

    def honour(self, held: Cards) -> Card | None:
        return next((card for card in held[::-1] if card.rank in self.honours), None)

    def calls_for_high(self, held: Cards) -> bool:
        return bool(self.honour(held)) or len(held) in self.high_lengths

    def signal(self, held: Cards) -> Signal | None:
        """From a suit, lowest first. There is none if the right card cannot be spared."""
        if len(held) < 2 or held[0].rank >= self.ceiling:
            return None
        if self.kind is Kind.QUEEN:
            return Signal(self.kind, held[-1], True)
        if not self.calls_for_high(held):
            return Signal(self.kind, held[0], False)
        spare = self.spare(held, max(1, len(held) - 2))
        return Signal(self.kind, spare[-1], True) if spare else None

    def spare(self, held: Cards, highest: int) -> list[Card]:
        """Above the lowest card, up to that place."""
        return [held[place] for place in range(1, highest + 1) if self._can_spare(held, place)]

    def _can_spare(self, held: Cards, place: int) -> bool:
        """If the next card down is as good, or the others' higher cards outlast the suit."""
        card = held[place]
        higher = ACE - card.rank - sum(each > card for each in (*held, *self.gone))
        has_equal = held[place - 1].rank == card.rank - 1
        rounds = min(4 if card.rank == _NINE else 3, len(held))
        return card.rank < self.ceiling and (has_equal or higher >= rounds)


def _occasion(board: BridgeBoard, before: Plays, seat: int, suit: Suit) -> Occasion | None:
    """For a defender's card of the suit, after these plays."""
    trick, trump = before[len(before) // 4 * 4 :], board.ranking.trump
    if suit is trump or len(before) >= 4 * _LAST_TRICK:
        return None
    gone = tuple(card for _, card in before if card.suit is suit)
    if not trick:
        return Occasion(Kind.PREFERENCE, gone[0], TEN, gone, False) if trump and gone else None
    if any(by == seat and card.suit is suit for by, card in before):
        return None
    led, best = trick[0].card, board.ranking.winning(trick).card
    if led.suit is not suit:
        return Occasion(Kind.DISCARD, led, TEN, gone, False)
    if best.suit is not suit:
        return None
    ceiling = TEN if len(trick) == 1 else min(TEN, best.rank)
    if len(trick) == 2 and best == led and _dummy_ruffs_next(board, before[:-2], led):
        return Occasion(Kind.PREFERENCE, led, ceiling, gone, False)
    if len(trick) == 2:
        return Occasion(Kind.ATTITUDE, led, ceiling, gone, bool(trump) and led.rank >= KING)
    return Occasion(Kind.COUNT, led, ceiling, gone, False)


def _dummy_ruffs_next(board: BridgeBoard, before: Plays, led: Card) -> bool:
    """Whether this ace or king takes dummy's last card of the suit, and dummy has a trump."""
    since = (card for seat, card in board.plays()[len(before) :] if seat == board.dummy_seat)
    dummy = [*board.dummy, *since]
    follows = [card for card in dummy if card.suit is led.suit]
    has_trump = any(card.suit is board.ranking.trump for card in dummy)
    return has_trump and led.rank >= KING and len(follows) == 1 and follows[0] < led


def _for_the_queen(occasion: Occasion) -> Occasion | None:
    if occasion.kind is Kind.ATTITUDE and occasion.led.rank == ACE:
        return occasion._replace(kind=Kind.QUEEN, ceiling=KING, may_ruff=False)
    return None


def _can_drop_the_queen(at: Position, suit: Suit) -> bool:
    """With the jack, while partner may have the king, unless it sets up dummy's ten."""
    ranks, dummys = [card.rank for card in at.held(suit)], at.open_in(suit)
    sets_up = len(dummys) >= 3 and dummys[-1].rank == TEN and len(ranks) > 2
    may_have_king = any(card.rank == KING for card in at.hidden_in(suit))
    return ranks[-2:] == [JACK, QUEEN] and may_have_king and not sets_up


def _may_give_a_ruff(at: Position, suit: Suit) -> bool:
    partner = partner_of(at.seat)
    is_out = not at.possible(partner, suit)
    may_be_out = len(at.hidden_in(suit)) <= _FEW_ENOUGH_TO_RUFF and not at.placed(partner, suit)
    return bool(at.possible(partner, at.trump)) and (is_out or may_be_out)


def occasion_now(at: Position, suit: Suit) -> Occasion | None:
    found = None if at.is_declaring else _occasion(at.board, at.board.plays(), at.seat, suit)
    if found is None or not (at.best or _may_give_a_ruff(at, suit)):
        return None
    if (queens := _for_the_queen(found)) and _can_drop_the_queen(at, suit):
        return queens
    return found if at.held(at.trump) else found._replace(may_ruff=False)


def other_side_suits(suit: Suit, trump: Suit | None) -> list[Suit]:
    """The lower first."""
    return [each for each in SUITS if each not in (suit, trump)]


def _worth_of_a_lead(at: Position, suit: Suit) -> int:
    """To this hand, from partner. `worth_of_a_lead` in c/tells.h reads it back."""
    if not (held := at.held(suit)):
        return 2 if at.held(at.trump) else 0
    return {ACE: 2, KING: 1}.get(held[-1].rank, 0)


def _preference(at: Position, occasion: Occasion, held: Cards) -> Signal | None:
    lower, higher = other_side_suits(held[0].suit, at.trump)
    lead = _worth_of_a_lead(at, higher) - _worth_of_a_lead(at, lower)
    spare = occasion.spare(held, len(held) - 1)
    if lead < 0 and len(held) > 1 and held[0].rank < occasion.ceiling:
        return Signal(Kind.PREFERENCE, held[0], False, lower)
    if lead > 0 and spare:
        return Signal(Kind.PREFERENCE, spare[-1], True, higher)
    if lead == 0 and spare[1:]:
        return Signal(Kind.PREFERENCE, spare[(len(spare) - 1) // 2], False)
    return None


def signal_in(at: Position, suit: Suit) -> Signal | None:
    """What to play, if the hand is to part with a small card of the suit."""
    held = at.held(suit)
    occasion = occasion_now(at, suit) if held and held[0] in at.playable else None
    if occasion and occasion.kind is Kind.PREFERENCE:
        return _preference(at, occasion, held)
    return occasion.signal(held) if occasion else None


def spot_cards(at: Position, suit: Suit) -> Cards:
    """Those that partner would read as a signal."""
    occasion = occasion_now(at, suit)
    return tuple(card for card in at.held(suit) if occasion and card.rank < occasion.ceiling)


def given_by(board: BridgeBoard, defender: int) -> Iterator[tuple[Occasion, Card]]:
    """The cards that may have been signals."""
    plays = board.plays()
    for place, (seat, card) in enumerate(plays):
        occasion = _occasion(board, plays[:place], seat, card.suit) if seat == defender else None
        if occasion and card.rank == QUEEN:
            occasion = _for_the_queen(occasion)
        partners = [each.card.suit for each in plays[place + 2 : place + 3]]
        is_plain_lead = place % 4 == 0 and partners != [board.ranking.trump]
        if occasion and card.rank < occasion.ceiling and not is_plain_lead:
            yield occasion, card


def partners_signals(at: Position) -> Iterator[Signal]:
    """Those that read as high or low, beside the spot cards that partner might have played."""
    partner = partner_of(at.seat)
    played = at.board.played_by(partner)
    for occasion, card in () if at.is_declaring else given_by(at.board, partner):
        later = [each.rank for each in played[played.index(card) + 1 :] if each.suit is card.suit]
        ranks = [*later, *(each.rank for each in at.possible(partner, card.suit))]
        lower = sum(rank < card.rank for rank in ranks)
        higher = sum(card.rank < rank < occasion.ceiling for rank in ranks)
        is_high = min(later, default=ACE) < card.rank or lower > higher + (card.rank < 7)
        if occasion.kind is Kind.QUEEN:
            if JACK in ranks:
                yield Signal(occasion.kind, card, True)
        elif is_high or (higher and (not lower or higher > lower + 1)):
            signal = Signal(occasion.kind, card, is_high)
            if occasion.kind is Kind.PREFERENCE:
                signal = signal._replace(preferred=other_side_suits(card.suit, at.trump)[is_high])
            yield signal


def partners_preference(at: Position) -> Signal | None:
    """The latest, until either of the suits that it chose between is led."""
    found = [signal for signal in partners_signals(at) if signal.preferred]
    if not found:
        return None
    cards = [card for _, card in at.board.plays()]
    since = {card.suit for card in cards[cards.index(found[-1].card) // 4 * 4 :: 4]}
    return found[-1] if since.isdisjoint(other_side_suits(found[-1].card.suit, at.trump)) else None


def partners_wishes(at: Position) -> dict[Suit, Signal]:
    """Its attitude to suits that are still worth leading, and that it has not led itself.

    Encouragement lasts for two rounds, since a high card and then a low may ask for a ruff.
    """
    partner, wishes = partner_of(at.seat), {}
    for signal in partners_signals(at):
        suit = signal.card.suit
        rounds = sum(each.suit is suit for each in at.board.played_by(partner))
        is_fresh = rounds <= 1 + (signal.is_high and signal.kind is Kind.ATTITUDE)
        is_ruffed = any(not at.possible(s, suit) and at.possible(s, at.trump) for s in at.opponents)
        is_open = at.held(suit) and at.possible(partner, suit) and suit not in at.has_led[partner]
        is_of_the_suit = signal.kind not in (Kind.COUNT, Kind.PREFERENCE)
        if is_of_the_suit and is_fresh and is_open and not is_ruffed:
            wishes[suit] = signal
    if (latest := partners_preference(at)) and latest.preferred and at.held(latest.preferred):
        wishes[latest.preferred] = latest
    return wishes
