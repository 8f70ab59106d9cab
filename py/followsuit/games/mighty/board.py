"""What lies open on a Mighty table."""

from dataclasses import dataclass
from enum import Enum, auto

from followsuit.core.cards import JOKER, Card, Cards
from followsuit.core.round import Board

from .cards import POINTS, MightyRanking, is_point
from .moves import FIRST_TRICK_FRIEND, FRIEND_CARDS, NO_FRIEND, Bid

SEATS, TRICKS, KITTY = 5, 10, 3
NINTH_TRICK = TRICKS - 2
"""Tricks are counted from 0."""


class Phase(Enum):
    BIDDING = auto()
    CHANGING = auto()
    """Declarer has taken the kitty, and keeps the bid or raises it."""
    BURYING = auto()
    NAMING = auto()
    """Declarer names the friend."""
    PLAYING = auto()
    THROWN_IN = auto()


@dataclass(frozen=True, kw_only=True)
class MightyBoard(Board):
    ranking: MightyRanking
    phase: Phase = Phase.BIDDING
    scored: int = 0
    """Rounds that were scored before this one."""
    calls: tuple[tuple[int, str], ...] = ()
    """The bidding, as each seat and its move."""
    contract: Bid | None = None
    """The highest bid so far, and then what declarer plays."""
    declarer: int | None = None
    """None until the bidding is over."""
    friend_call: str | None = None
    """The move that named the friend."""
    call_trick: int | None = None
    """The trick, from 0, that was led with a joker call."""
    kitty_to_defenders: bool = False
    """The house rule, since `made` depends on it."""

    @property
    def declared(self) -> tuple[int, Bid]:
        """Declarer and the contract, once the bidding is known to be over."""
        if self.declarer is None or self.contract is None:
            raise ValueError("Nobody has won the bidding yet.")
        return self.declarer, self.contract

    @property
    def passed(self) -> frozenset[int]:
        return frozenset(seat for seat, move in self.calls if not move.startswith("bid"))

    @property
    def friend_card(self) -> Card | None:
        return FRIEND_CARDS.get(self.friend_call or "")

    @property
    def is_called(self) -> bool:
        """Whether the trick being played was led with a joker call."""
        return self.call_trick == len(self.tricks)

    @property
    def declarers_side(self) -> tuple[int, ...] | None:
        """Declarer and then any friend, once the whole table knows."""
        if self.declarer is None or self.friend_call is None:
            return None
        if self.friend_call == NO_FRIEND:
            friend: int | None = self.declarer
        elif self.friend_call == FIRST_TRICK_FRIEND:
            friend = self.tricks[0].winner if self.tricks else None
        else:
            if_buried = self.declarer if len(self.tricks) == TRICKS else None
            friend = next((s for s, card in self.plays() if card == self.friend_card), if_buried)
        return None if friend is None else tuple(dict.fromkeys((self.declarer, friend)))

    @property
    def friend(self) -> int | None:
        """None until revealed, and for a declarer who is alone."""
        side = self.declarers_side
        return side[1] if side and side[1:] else None

    @property
    def is_joker_gone(self) -> bool:
        return any(card == JOKER for _, card in self.plays())

    def card_of(self, seat: int, trick: int) -> Card | None:
        """None until the seat has played to that trick."""
        cards = self.played_by(seat)
        return cards[trick] if trick < len(cards) else None

    def point_cards(self, seat: int) -> Cards:
        won = (trick.plays for trick in self.tricks if trick.winner == seat)
        return tuple(card for plays in won for _, card in plays if is_point(card))

    def points_of(self, *seats: int) -> int:
        return sum(len(self.point_cards(seat)) for seat in seats)

    @property
    def made(self) -> int:
        """At the end, by declarer's side. Whatever the others have not taken was won or buried."""
        side = self.declarers_side or ()
        if self.kitty_to_defenders:
            return self.points_of(*side)
        return POINTS - self.points_of(*(seat for seat in range(SEATS) if seat not in side))
