"""The rules of Mighty, house rules included."""

from dataclasses import dataclass, replace

from followsuit.core.cards import ACE, CARDS, JOKER, SUITS, TEN, Card, Cards, Suit
from followsuit.core.messages import Message
from followsuit.core.options import one_of
from followsuit.core.round import Deal, Holding, Round
from followsuit.core.rules import Rules, Scores, Sides, Teams, each_alone
from followsuit.core.seats import clockwise
from followsuit.core.shuffle import Pcg32
from followsuit.core.view import View

from . import refusals
from .board import KITTY, NINTH_TRICK, SEATS, TRICKS, MightyBoard, Phase
from .cards import DECK, MightyRanking, is_point
from .moves import BIDS, FRIENDS, KEEP, NO_FRIEND, PASS, REDEAL, Bid, Lead, lead_in
from .scoring import Stake, shares, stake

MightyRound = Round[MightyBoard]


@dataclass(frozen=True)
class Mighty(Rules[MightyBoard]):
    name = "mighty"

    rounds: int = one_of(5, 10, default=5)
    lowest_bid: int = one_of(13, 14, default=13)
    low_no_trump: bool = False
    last_trick_joker: bool = False
    mighty_answers_call: bool = True
    three_of_hearts_calls: bool = False
    lone_ten_redeal: bool = False
    joker_barred: bool = False
    first_trick_call: bool = False
    trump_lead: bool = False
    counted_redeal: bool = False
    kitty_to_defenders: bool = False
    declarer_deals: bool = False
    signs: bool = False

    @property
    def seats(self) -> int:
        return SEATS

    @property
    def teams(self) -> Teams:
        return each_alone(SEATS)

    def deck(self) -> Cards:
        return DECK

    def hand_size(self, round: int) -> int:
        return TRICKS

    def opening(
        self, deal: Deal, dealer: int, round: int, previous: MightyBoard | None
    ) -> MightyBoard:
        return MightyBoard(
            seats=SEATS,
            dealer=dealer,
            turn=dealer,
            ranking=MightyRanking(None),
            scored=_scored_after(previous) if previous else round - 1,
            kitty_to_defenders=self.kitty_to_defenders,
        )

    def next_dealer(self, board: MightyBoard) -> int:
        side = board.declarers_side or (board.dealer,)
        return side[0] if self.declarer_deals else side[-1]

    def sides(self, board: MightyBoard, seat: int, holding: Holding) -> Sides:
        side, declarer = board.declarers_side, board.declarer
        if declarer is None or (side is None and board.friend_card is None):
            return Sides((), ())
        if side is None and board.friend_card in (*holding.hand, *holding.given):
            side = (declarer, seat)
        if side is None:
            return Sides((), () if seat == declarer else (declarer,))
        is_ally = {s: (s in side) == (seat in side) for s in range(SEATS) if s != seat}
        return Sides(*(tuple(s for s in is_ally if is_ally[s] == each) for each in (True, False)))

    def card_in(self, move: str) -> Card | None:
        return lead.card if (lead := lead_in(move)) else None

    def located(self, board: MightyBoard, seat: int, given: Cards) -> dict[Card, int | None]:
        return dict.fromkeys(given)

    def ruled_out(self, board: MightyBoard, seat: int) -> Cards:
        """A first lead of trump shows a hand of trumps, and a joker that was due would be out."""
        is_past_due = self.joker_barred and board.card_of(seat, NINTH_TRICK)
        cards = (JOKER,) if is_past_due or self.has_faced_a_call(board, seat) else ()
        first = board.card_of(seat, 0) if seat == board.declarer else None
        if first and board.ranking.is_trump(first) and not self.trump_lead:
            return (*cards, *(c for c in DECK if c != JOKER and not board.ranking.is_trump(c)))
        return cards

    def has_faced_a_call(self, board: MightyBoard, seat: int) -> bool:
        """With a card that it could not have played while it kept the joker."""
        if board.call_trick is None:
            return False
        answer = board.card_of(seat, board.call_trick)
        if answer == board.ranking.mighty:
            return not self.mighty_answers_call
        return answer not in (None, self.call_card(board.ranking.trump))

    def with_secrets(self, guess: MightyRound, seat: int, random: Pcg32) -> MightyRound:
        declarer = guess.board.declarer
        if declarer is None or declarer == seat:
            return guess
        kitty = random.shuffled((*guess.whole_hands()[declarer], *guess.stock))[:KITTY]
        holding = guess.holdings[declarer]._replace(given=guess.stock, received=tuple(kitty))
        return Round(guess.board, guess.holdings, ()).holding(declarer, holding)

    def call_card(self, trump: Suit | None) -> Card:
        other = Suit.HEARTS if self.three_of_hearts_calls else Suit.SPADES
        return Card(other if trump == Suit.CLUBS else Suit.CLUBS, 3)

    def least_bid(self, trump: Suit | None) -> int:
        return self.lowest_bid - (self.low_no_trump and trump is None)

    def may_ask_redeal(self, board: MightyBoard, hand: Cards) -> bool:
        uncounted = Card(Suit.SPADES, ACE) if self.counted_redeal else None
        points = [card.rank for card in hand if is_point(card) and card != uncounted]
        cancelled = 1 if self.counted_redeal and JOKER in hand else 0
        is_poor = len(points) <= cancelled or (self.lone_ten_redeal and points == [TEN])
        return is_poor and len(board.calls) < SEATS

    @property
    def jokers_last_trick(self) -> int:
        """From 0, the last that it can win."""
        return TRICKS - 1 if self.last_trick_joker and not self.joker_barred else NINTH_TRICK

    def joker_has_power(self, trick: int) -> bool:
        """In that trick, from 0, unless it is called."""
        return 0 < trick <= self.jokers_last_trick

    def joker_is_due(self, board: MightyBoard) -> bool:
        """Whether its holder must play it to this trick, called or not."""
        return self.joker_barred and len(board.tricks) == NINTH_TRICK

    def may_call(self, board: MightyBoard) -> bool:
        first = 0 if self.first_trick_call else 1
        is_in_time = first <= len(board.tricks) <= NINTH_TRICK
        return is_in_time and not board.trick and not board.is_joker_gone

    def playable(self, board: MightyBoard, hand: Cards) -> Cards:
        ranking = board.ranking
        if self.joker_is_due(board) and JOKER in hand:
            return (JOKER,)
        if board.is_called and JOKER in hand:
            answers = (JOKER, ranking.mighty) if self.mighty_answers_call else (JOKER,)
            return tuple(card for card in hand if card in answers)
        if self.joker_barred and not board.tricks:
            hand = tuple(card for card in hand if card != JOKER)
        bars_trumps = not board.plays() and not self.trump_lead
        if bars_trumps and any(card != JOKER and not ranking.is_trump(card) for card in hand):
            return tuple(card for card in hand if not ranking.is_trump(card))
        return ranking.playable(hand, board.trick)

    def legal_moves(self, board: MightyBoard, hand: Cards) -> tuple[str, ...]:
        match board.phase:
            case Phase.BIDDING:
                bids = (move for move, bid in BIDS.items() if self._may_bid(board, bid))
                return (PASS, *bids, *[REDEAL] * self.may_ask_redeal(board, hand))
            case Phase.CHANGING:
                won = board.declared[1]
                return (KEEP, *(move for move, bid in BIDS.items() if bid.may_replace(won)))
            case Phase.BURYING:
                return tuple(map(str, hand))
            case Phase.NAMING:
                return FRIENDS
        cards = self.playable(board, hand)
        leads = cards if board.trick else (each for c in cards for each in self._leads(board, c))
        return tuple(map(str, leads))

    def _may_bid(self, board: MightyBoard, bid: Bid) -> bool:
        is_higher = board.contract is None or bid.outbids(board.contract)
        return is_higher and bid.points >= self.least_bid(bid.trump)

    def _leads(self, board: MightyBoard, card: Card) -> tuple[Lead, ...]:
        if card == JOKER:
            return tuple(Lead(card, suit) for suit in SUITS)
        may_call = card == self.call_card(board.ranking.trump) and self.may_call(board)
        return (Lead(card), Lead(card, calls=True)) if may_call else (Lead(card),)

    def objection(self, board: MightyBoard, hand: Cards, move: str) -> Message | None:
        reason = refusals.against(self, board, hand, move)
        lead = lead_in(move)
        return reason or (super().objection(board, hand, str(lead.card)) if lead else None)

    def after(self, round: MightyRound, seat: int, move: str) -> MightyRound:
        board = round.board
        match board.phase:
            case Phase.BIDDING:
                return _after_call(round, seat, move)
            case Phase.CHANGING:
                contract = BIDS.get(move, board.declared[1])
                board = replace(board, contract=contract, ranking=MightyRanking(contract.trump))
                return round.showing(replace(board, phase=Phase.BURYING))
            case Phase.BURYING:
                holding = round.holdings[seat].giving(CARDS[move])
                phase = Phase.NAMING if len(holding.given) == KITTY else Phase.BURYING
                return round.holding(seat, holding).showing(replace(board, phase=phase))
            case Phase.NAMING:
                return round.showing(replace(board, phase=Phase.PLAYING, friend_call=move))
        lead = lead_in(move)
        assert lead
        return self._after_card(round, seat, lead)

    def _after_card(self, round: MightyRound, seat: int, lead: Lead) -> MightyRound:
        board = round.board
        if lead.suit:
            board = replace(board, ranking=replace(board.ranking, joker_suit=lead.suit))
        if lead.calls:
            board = _with_power(replace(board, call_trick=len(board.tricks)), False)
        round = round.showing(board).after_card(seat, lead.card)
        board = round.board
        if not board.trick and not board.is_joker_gone:
            return round.showing(_with_power(board, self.joker_has_power(len(board.tricks))))
        return round

    def stake(self, board: MightyBoard) -> Stake:
        """Of a round that was played out."""
        return stake(board.declared[1], board.made, board.friend_call == NO_FRIEND)

    def points(self, board: MightyBoard, scores: Scores) -> Scores:
        side = board.declarers_side
        return shares(self.stake(board).total, side) if side else (0,) * SEATS

    def winners(self, scores: Scores, rounds_played: int) -> tuple[int, ...] | None:
        if rounds_played < self.rounds:
            return None
        return tuple(seat for seat, total in enumerate(scores) if total == max(scores))

    def result(
        self, board: MightyBoard, scores: Scores, rounds_played: int
    ) -> tuple[int, ...] | None:
        """A round that is thrown in does not count."""
        return self.winners(scores, _scored_after(board))


MightyView = View[Mighty, MightyBoard]


def _scored_after(board: MightyBoard) -> int:
    return board.scored + (board.phase is not Phase.THROWN_IN)


def _with_power(board: MightyBoard, has_power: bool) -> MightyBoard:
    return replace(board, ranking=replace(board.ranking, joker_has_power=has_power))


def _after_call(round: MightyRound, seat: int, move: str) -> MightyRound:
    contract = BIDS.get(move, round.board.contract)
    board = replace(round.board, calls=(*round.board.calls, (seat, move)), contract=contract)
    still_in = [each for each in clockwise(seat + 1, SEATS) if each not in board.passed]
    if move == REDEAL or not still_in:
        return round.showing(replace(board, phase=Phase.THROWN_IN, contract=None, turn=None))
    if still_in[1:] or contract is None:
        return round.showing(replace(board, turn=still_in[0]))
    declarer, ranking = still_in[0], MightyRanking(contract.trump)
    board = replace(board, phase=Phase.CHANGING, declarer=declarer, turn=declarer, ranking=ranking)
    taking = round.holdings[declarer].receiving(round.stock)
    return Round(board, round.holdings, ()).holding(declarer, taking)
