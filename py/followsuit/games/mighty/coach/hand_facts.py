"""What a sentence may claim before the play: of a bid, a burial or a call of the friend."""

from followsuit.coach.case import Case, Seats
from followsuit.coach.claims import fact
from followsuit.coach.odds import in_words
from followsuit.core.cards import ACE, JOKER, KING, SUITS, Card, Cards, Suit
from followsuit.core.messages import Message
from followsuit.players.estimates import CERTAIN, unproved

from ..board import TRICKS, Phase
from ..cards import POINTS, mighty_for, points_in
from ..moves import BIDS, FRIEND_CARDS, KEEP, NO_FRIEND, Bid
from ..players import hands
from ..rules import MightyView
from ..wording import bid_name
from .phrase_texts import Holds

_SHORT_FOR_A_CONTRACT = 4
_A_BIDDERS_LENGTH = 4
_MOST_ASSETS = 3


def bid_in(view: MightyView, move: str) -> Bid | None:
    return view.board.contract if move == KEEP else BIDS.get(move)


def _bid(at: Case, move: str) -> Bid:
    """The one that the move makes, or else the contract."""
    bid: Bid = BIDS.get(move) or at.board.declared[1]
    return bid


def trumps_in(hand: Cards, trump: Suit | None) -> Cards:
    return hands.of_suit(hand, trump, trump)


def losers_in(hand: Cards, trump: Suit | None) -> Cards:
    """Side cards that another of their suit can beat, the mighty apart."""
    winners = hands.side_winners(hand, trump)
    return tuple(card for card in hands.side_cards(hand, trump) if card not in winners)


def open_suits(hand: Cards) -> tuple[Suit, ...]:
    """At no trump, those in which the hand has neither the top card nor the mighty."""
    stoppers = (*hands.side_winners(hand, None), *hands.specials(hand, None))
    return tuple(suit for suit in SUITS if all(card.suit != suit for card in stoppers))


def assets(hand: Cards, trump: Suit | None) -> tuple[Message, ...]:
    """The best of what the hand would win its tricks with."""
    held = []
    if trump:
        words = Holds.headed if Card(trump, ACE) in hand else Holds.trumps
        held.append(words(n=len(trumps_in(hand, trump))))
    for card in hands.specials(hand, trump):
        held.append(Holds.the_joker() if card == JOKER else Holds.the_mighty())
    if winners := hands.side_winners(hand, trump):
        held.append((Holds.winners if trump else Holds.tops)(n=len(winners)))
    return tuple(held[:_MOST_ASSETS])


@fact
def has_assets(at: Case, move: str, held: tuple[Message, ...]) -> bool:
    return bool(held) and held == assets(at.hand, _bid(at, move).trump)


@fact
def is_move(at: Case, move: str, meant: tuple[str]) -> bool:
    return move in meant


@fact
def is_in(at: Case, move: str, trump: Suit | None) -> bool:
    return _bid(at, move).trump == trump


@fact
def has_trumps(at: Case, move: str, n: int) -> bool:
    trump = _bid(at, move).trump
    return trump is not None and len(trumps_in(at.hand, trump)) == n


@fact
def is_short(at: Case, move: str) -> bool:
    return len(trumps_in(at.hand, _bid(at, move).trump)) <= _SHORT_FOR_A_CONTRACT


@fact
def has_no_special(at: Case, move: str) -> bool:
    return not hands.specials(at.hand, _bid(at, move).trump)


@fact
def has_no_top_trump(at: Case, move: str) -> bool:
    trump = _bid(at, move).trump
    return trump is not None and all(card.rank < KING for card in trumps_in(at.hand, trump))


@fact
def has_losers(at: Case, move: str, n: int) -> bool:
    return len(losers_in(at.hand, _bid(at, move).trump)) == n > 1


@fact
def lacks_the_top(at: Case, suits: tuple[Suit, ...]) -> bool:
    return bool(suits) and {*suits} <= {*open_suits(at.hand)}


@fact
def has_higher_trumps(at: Case, move: str, other: str) -> bool:
    ours, theirs = (hands.count(at.hand, _bid(at, each).trump) for each in (move, other))
    return ours.trump_honours > theirs.trump_honours


@fact
def holds_the_mighty(at: Case, move: str) -> bool:
    return mighty_for(_bid(at, move).trump) in at.hand


@fact
def is_usual_friend_card(at: Case, card: Card) -> bool:
    """Under the bid that stands, if one does."""
    return card in (JOKER, mighty_for(at.board.contract and at.board.contract.trump))


@fact
def is_beaten_by(at: Case, move: str, n: int) -> bool:
    """So many point cards for the defenders."""
    return POINTS + 1 - _bid(at, move).points == n


@fact
def promises_more(at: Case, move: str, other: str, n: int) -> bool:
    return _bid(at, move).points - _bid(at, other).points == n > 0


@fact
def is_bidding(at: Case) -> bool:
    return at.board.phase is Phase.BIDDING


@fact
def is_a_stretch(at: Case, move: str) -> bool:
    """It fails more often than not, or it loses on average."""
    return 2 * at.estimates[move].results[0] < CERTAIN or at.estimates[move].value < 0


@fact
def loses_on_average(at: Case, move: str) -> bool:
    return at.estimates[move].value < 0


@fact
def gains_on_average(at: Case, move: str) -> bool:
    return at.estimates[move].value > 0


@fact
def is_worth_more(at: Case) -> bool:
    return at.gain > 0


@fact
def brings_more_points(at: Case) -> bool:
    return at.estimates[at.move].results[1] > at.estimates[at.rival].results[1]


def bolder(*moves: str) -> str | None:
    """The highest bid among the moves."""
    bids = (move for move in moves if move in BIDS)
    return max(bids, key=lambda move: (BIDS[move].points, not BIDS[move].trump), default=None)


@fact
def chance_is(at: Case, bid: Message, words: Message) -> bool:
    """Of the bolder move, and over a half just if that is the better one."""
    bold = bolder(at.move, at.rival)
    if bold is None:
        return False
    chance = unproved(at.estimates[bold].results[0])
    is_advised = (bold == at.move) == (at.gain > 0)
    is_stated = (bid, words) == (bid_name(BIDS[bold]), in_words(chance))
    return is_stated and (2 * chance > CERTAIN) == is_advised


@fact
def made_the_bid(at: Case, seats: Seats, bid: Message, suit: Suit) -> bool:
    made = (BIDS[move] for seat, move in at.board.calls if seat in seats and move in BIDS)
    return any(each.trump == suit and bid_name(each) == bid for each in made)


@fact
def was_dealt_length(at: Case, seats: Seats, suit: Suit) -> bool:
    dealt = [card for seat in seats for card in (*at.holds[seat], *at.board.played_by(seat))]
    return sum(card.suit == suit for card in dealt) >= _A_BIDDERS_LENGTH


def _seen(at: Case) -> Cards:
    return (*at.hand, *at.view.given)


@fact
def are_losers(at: Case, cards: Card | Cards) -> bool:
    return {*((cards,) if isinstance(cards, Card) else cards)} <= {*losers_in(_seen(at), at.trump)}


@fact
def empty(at: Case, cards: Cards, suits: tuple[Suit, ...]) -> bool:
    held = [card for card in at.hand if card.suit in suits]
    return bool(suits) and {card.suit for card in held} == {*suits} and {*held} <= {*cards}


@fact
def leave_no_loser(at: Case, cards: Cards, suits: tuple[Suit, ...]) -> bool:
    kept = (card for card in losers_in(_seen(at), at.trump) if card in {*at.hand} - {*cards})
    return bool(suits) and all(card.suit not in suits for card in kept)


@fact
def have_points(at: Case, cards: Cards, n: int) -> bool:
    return points_in(cards) == n > 0


@fact
def have_no_point(at: Case, cards: Cards) -> bool:
    return not points_in(cards)


@fact
def burial_counts(at: Case) -> bool:
    """Its points do, for declarer's side."""
    return not at.view.rules.kitty_to_defenders


@fact
def stays(at: Case, card: Card) -> bool:
    """It cannot be buried after this move: none is left to bury, or manners forbid it."""
    to_bury = len(at.hand) - TRICKS
    spare = hands.spare_cards(at.hand, at.trump, not at.view.rules.kitty_to_defenders)
    return to_bury == 1 or (card not in spare and len(spare) >= to_bury)


@fact
def is_the_call(at: Case, move: str, card: Card) -> bool:
    return FRIEND_CARDS.get(move) == card


@fact
def is_best_missing(at: Case, card: Card) -> bool:
    """Of its suit, the mighty apart."""
    return card == hands.top_missing(_seen(at), card.suit, at.trump)


@fact
def holds_below(at: Case, card: Card, n: int) -> bool:
    return sum(each.suit == card.suit and each < card for each in at.hand) == n > 0


@fact
def goes_alone(at: Case, move: str) -> bool:
    return move == NO_FRIEND or FRIEND_CARDS.get(move) in _seen(at)
