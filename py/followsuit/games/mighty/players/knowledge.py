"""What a seat can work out during the play, with the mighty, the joker and the secret friend."""

from functools import cached_property, lru_cache

from followsuit.core.cards import JOKER, SUITS, Card, Cards, Suit
from followsuit.players.estimates import CERTAIN
from followsuit.players.knowledge import Knowledge

from ..board import SEATS
from ..cards import is_point, points_in
from ..moves import NO_FRIEND, Lead, lead_in
from ..rules import MightyView
from .friend import suspicion
from .joker_signs import JokerSign, signs_of, signs_to_give

_PROBABLE = CERTAIN * 6 // 10
_FEW_LEFT = 3
"""With no more of a suit unseen, somebody is probably out of it."""


class MightyKnowledge(Knowledge):
    """`side` and `opponents` hold only the seats that are certain."""

    def __init__(self, view: MightyView) -> None:
        super().__init__(view)
        board = view.board
        self.leads: tuple[Lead, ...] = tuple(filter(None, map(lead_in, view.moves)))
        """The legal moves."""
        self.playable = tuple(dict.fromkeys(lead.card for lead in self.leads))
        self.declarer, self.contract = board.declared
        self.mighty, self.call_card = board.ranking.mighty, view.rules.call_card(self.trump)
        self.friend_card, self.trick_number = board.friend_card, len(board.tricks)
        self.doubling = 1 << (not self.trump) + (board.friend_call == NO_FRIEND)
        """Of the stake, whatever the play."""
        self.joker_has_power = board.ranking.joker_has_power
        self.is_jokers_last_chance = self.trick_number == view.rules.jokers_last_trick
        self.at_stake = points_in(play.card for play in board.trick)
        self.to_come = board.yet_to_play() if board.turn is not None else ()
        self.suspicion = suspicion(self)
        self.declaring = self.suspicion.side or (self.declarer,)
        """The seats that are certainly on declarer's side."""
        self.defending = tuple(
            seat
            for seat, chance in enumerate(self.suspicion.chances)
            if not chance and seat != self.declarer
        )
        self.is_declaring = self.seat in self.declaring
        buried = points_in(view.given)
        self.forfeited = buried if board.kitty_to_defenders else 0
        self.banked = board.points_of(*self.declaring) + buried - self.forfeited
        """The points that the seat knows declarer's side to have."""
        others = (seat for seat in range(SEATS) if seat not in self.declaring)
        self.points_lost = board.points_of(*others) + self.forfeited
        """By declarer's side, unless some are the secret friend's."""
        if self.seat in (*self.declaring, *self.defending):
            sides = (self.declaring, self.defending)
            self.side, self.opponents = sides if self.is_declaring else sides[::-1]

    def is_special(self, card: Card) -> bool:
        return card in (self.mighty, JOKER)

    def plain(self, suit: Suit | None) -> Cards:
        """The hand's cards of the suit, lowest first, without the mighty."""
        return tuple(card for card in self.held(suit) if card != self.mighty)

    def unseen_above(self, card: Card) -> Cards:
        """The mighty ranks apart from its suit."""
        return tuple(each for each in super().unseen_above(card) if each != self.mighty)

    def unseen_below(self, card: Card) -> int:
        return sum(each.rank < card.rank for each in self.unseen_in(card.suit))

    def price(self, card: Card) -> tuple[bool, int]:
        extra = 40 * (card == self.mighty) + 20 * (card == JOKER)
        return self.ranking.is_trump(card) or self.is_special(card), card.rank + extra

    def side_cards(self) -> Cards:
        return tuple(card for card in super().side_cards() if not self.is_special(card))

    def runs(self, special: Cards = ()) -> list[Cards]:
        """A point card never equals a plain one, and a card with a role equals no other."""
        apart = (*special, self.mighty, self.friend_card, self.live_call_card)
        on_table = [play.card for play in self.board.trick]
        runs: list[Cards] = []
        for suit in SUITS:
            last: Card | None = None
            for card in sorted(c for c in (*self.hand, *self.unseen, *on_table) if c.suit is suit):
                if card in self.playable:
                    joins = last and card not in apart and is_point(card) == is_point(last)
                    runs.append((*runs.pop(), card) if joins else (card,))
                last = card if card in self.playable and card not in apart else None
        return [*runs, (JOKER,)] if JOKER in self.playable else runs

    @cached_property
    def live_call_card(self) -> Card | None:
        """None once there is no joker to call."""
        return self.call_card if JOKER in (*self.unseen, *self.hand) else None

    @property
    def share(self) -> int:
        """How many times the seat wins the stake."""
        if self.seat != self.declarer:
            return self.doubling * (1 if self.is_declaring else -1)
        return self.doubling * (4 if self.suspicion.side == (self.seat,) else 2)

    @cached_property
    def signs(self) -> tuple[JokerSign, ...]:
        """Those of other seats, while the joker is unseen. Any may be false."""
        others = tuple(seat for seat in self.declaring if seat != self.seat)
        return tuple(signs_of(self.view, others)) if JOKER in self.unseen else ()

    @cached_property
    def signs_to_give(self) -> dict[Card, bool]:
        """Whether each lead that would be a sign would be a true one."""
        has_an_ally = self.is_declaring and self.suspicion.side != (self.seat,)
        return signs_to_give(self.view) if has_an_ally else {}

    def is_true_sign(self, lead: Lead) -> bool | None:
        """None for a lead that is no sign."""
        return None if lead.calls else self.signs_to_give.get(lead.card)

    @property
    def signed_holder(self) -> int | None:
        return next((sign.seat for sign in self.signs if sign.shows), None)

    def has_denied(self, seat: int) -> bool:
        return any(sign.seat == seat and not sign.shows for sign in self.signs)

    def seems_ally(self, seat: int) -> bool:
        """Certainly or probably on this seat's side."""
        if seat in self.side or seat == self.declarer:
            return seat in self.side
        chance = self.suspicion.chances[seat]
        return (chance if self.is_declaring else CERTAIN - chance) >= _PROBABLE

    def beaters(self, card: Card, led: Suit) -> Cards:
        """The unseen cards that would take the trick from the card."""
        if card == JOKER and not self.joker_has_power:
            return tuple(c for c in self.unseen if c == self.mighty or c.suit in (self.trump, led))
        return tuple(other for other in self.unseen if self.ranking.beats(other, card))

    def threats(self, card: Card, suit: Suit | None = None) -> Cards:
        """Unseen cards with which a seat to come, not certainly an ally, could beat the card."""
        rivals = [seat for seat in self.to_come if seat not in self.side]
        return tuple(
            other
            for other in self.beaters(card, self.led or suit or card.suit)
            if not (other == self.friend_card and self.is_declaring)
            and any(self.may_have(seat, other) for seat in rivals)
        )

    def is_sure(self, card: Card) -> bool:
        """Whether the card, once it holds this trick, is certain to win it for this side."""
        return not self.threats(card)

    def looks_good(self, card: Card) -> bool:
        """Whether only the mighty, the joker or an unexpected ruff could beat the card."""
        if self.is_special(card):
            return card == self.mighty or self.joker_has_power
        led = self.led or card.suit
        is_short = len(self.unseen_in(led)) <= _FEW_LEFT
        for seat in (seat for seat in self.to_come if not self.seems_ally(seat)):
            is_out = is_short or not self.may_hold(seat, led)
            if card.suit is led and self.unseen_above(card) and self.may_hold(seat, led):
                return False
            can_trump = card.suit is not self.trump or self.unseen_above(card)
            if is_out and can_trump and self.may_hold(seat, self.trump):
                return False
        return True

    def others_may_hold_trumps(self) -> bool:
        """Any seat that is not certainly an ally."""
        return any(self.may_hold(s, self.trump) for s in range(SEATS) if s not in self.side)


@lru_cache(maxsize=1)
def knowledge_of(view: MightyView) -> MightyKnowledge:
    """Expert, Normal and the manners are often asked about one view in turn."""
    return MightyKnowledge(view)
