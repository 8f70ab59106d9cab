"""What lies open on a Euchre table, and the notation of its bids."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from followsuit.core.cards import Card, Cards, Suit
from followsuit.core.round import Board
from followsuit.core.seats import partner_of
from followsuit.core.tricks import Ranking

from .cards import Bowers, NoTrump

PASS = "pass"
DEFEND_ALONE = "defend alone"
REDEAL, SWAP = "redeal", "swap"
CARDS_SWAPPED = 3
TRICKS = 5
TRICKS_TO_MAKE = 3


class Phase(Enum):
    NAMING = auto()
    """The joker is turned up and the dealer says which suit it stands for."""
    ORDERING = auto()
    """The first round of bidding."""
    CALLING = auto()
    """The second round of bidding."""
    DISCARDING = auto()
    """The dealer after picking up, or a loner after partner's best."""
    DEFENDING = auto()
    """Each defender may take on a lone maker alone."""
    PLAYING = auto()
    SWAPPING = auto()
    """A farmer's hand lays down three cards for the kitty's."""
    GIVING = auto()
    """A loner's partner hands over a card."""
    REDEALT = auto()
    """A poor hand has thrown the round in."""


class Outcome(Enum):
    EUCHRED = 0
    MADE = 1
    MARCH = 2


class Call(NamedTuple):
    suit: Suit | None
    """None for no trump."""
    alone: bool = False

    def __str__(self) -> str:
        return f"call {self.suit or 'NT'}{' alone' * self.alone}"

    @property
    def ranking(self) -> Ranking:
        return Bowers(self.suit) if self.suit else NoTrump()


class Claim(NamedTuple):
    """The hand that asked for a redeal or a swap, which all have seen."""

    seat: int
    hand: Cards


def call_in(move: str) -> Call | None:
    match move.split():
        case ["call", "C" | "D" | "H" | "S" | "NT" as suit, *rest] if rest in ([], ["alone"]):
            return Call(None if suit == "NT" else Suit(suit), bool(rest))
    return None


@dataclass(frozen=True, kw_only=True)
class EuchreBoard(Board):
    phase: Phase
    upcard: Card
    upsuit: Suit
    """The suit on offer in the first round: the turned card's, or the one named for the joker."""
    passes: int = 0
    maker: int | None = None
    alone: bool = False
    lone_defender: int | None = None
    claim: Claim | None = None
    has_best: bool = False
    """Whether a loner has been handed partner's card."""
    super_euchre: bool = False
    """The house rule, which decides when a round is settled and what it is worth."""

    @property
    def turned_down(self) -> bool:
        return self.passes >= self.seats

    @property
    def picked_up(self) -> bool:
        """Whether the dealer took the turned card, which a lone partner prevents."""
        stayed_out = self.alone and self.maker == partner_of(self.dealer)
        return self.maker is not None and not self.turned_down and not stayed_out

    @property
    def dealer_has_discarded(self) -> bool:
        return self.picked_up and (self.has_best or self.phase is not Phase.DISCARDING)

    @property
    def maker_has_discarded(self) -> bool:
        return self.has_best and self.phase is not Phase.DISCARDING

    @property
    def call(self) -> Call | None:
        return None if self.maker is None else Call(self.ranking.trump, self.alone)

    @property
    def made_by(self) -> int:
        """`maker`, once trump is known to be made."""
        if self.maker is None:
            raise ValueError("Nobody has made trump yet.")
        return self.maker

    def is_maker_side(self, seat: int) -> bool:
        return self.maker in (seat, partner_of(seat))

    def outcome(self) -> Outcome | None:
        """How the round ends, as soon as no card can change it."""
        if self.maker is None:
            return None
        made, lost = self.side_tricks(self.maker), self.side_tricks((self.maker + 1) % 4)
        if lost >= TRICKS_TO_MAKE:
            may_be_super = self.super_euchre and self.lone_defender is None and not made
            return None if may_be_super and lost < TRICKS else Outcome.EUCHRED
        if made == TRICKS:
            return Outcome.MARCH
        return Outcome.MADE if made >= TRICKS_TO_MAKE and lost else None

    @property
    def is_super_euchre(self) -> bool:
        return self.super_euchre and self.side_tricks((self.made_by + 1) % 4) == TRICKS

    def worth(self, outcome: Outcome) -> int:
        """The points that go to whichever side the outcome favours."""
        if outcome is Outcome.EUCHRED:
            return 4 if self.lone_defender is not None or self.is_super_euchre else 2
        if outcome is Outcome.MARCH:
            return 4 if self.alone else 2
        return 1
