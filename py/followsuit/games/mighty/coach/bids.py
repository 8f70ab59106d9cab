"""Why one bid and not another, before the kitty and after it."""

from collections.abc import Iterator

from followsuit.coach.choice import Choice
from followsuit.core.cards import ACE, JOKER, KING, QUEEN, SUITS, Card, Cards, Suit
from followsuit.core.messages import Message
from followsuit.core.texts import Name

from ..board import Phase
from ..cards import POINTS, mighty_for
from ..moves import BIDS, KEEP, PASS, REDEAL, Bid
from ..players import hands
from ..rules import MightyView
from ..wording import bid_name
from .texts import Bidding, Holds

_TOPS = {ACE: Name.ace, KING: Name.king, QUEEN: Name.queen}
_ENOUGH_TRUMPS, _FEW_TRUMPS = 5, 4
_MANY_LOSERS = 2


def bid_in(view: MightyView, move: str) -> Bid | None:
    return view.board.contract if move == KEEP else BIDS.get(move)


def is_tempting(choice: Choice[MightyView]) -> bool:
    """A pass, the cheapest bid in another fair suit, one less, or one more after the kitty."""
    view = choice.view
    bid, rival = bid_in(view, choice.move), bid_in(view, choice.rival)
    if rival is None or choice.rival == KEEP:
        return True
    if bid and bid.trump == rival.trump:
        steps = (-1,) if view.board.phase is Phase.BIDDING else (-1, 1)
        return rival.points - bid.points in steps
    if str(rival._replace(points=rival.points - 1)) in view.moves:
        return False
    if rival.trump is None:
        return len(_open_suits(view.hand)) <= 1
    longest = max(len(_trumps(view.hand, suit)) for suit in SUITS)
    return len(_trumps(view.hand, rival.trump)) >= (
        max(_FEW_TRUMPS, longest - 1) if bid else longest
    )


def ideas(choice: Choice[MightyView]) -> Iterator[Message]:
    view, hand = choice.view, choice.view.hand
    bid, rival = bid_in(view, choice.move), bid_in(view, choice.rival)
    if bid and rival and bid.trump == rival.trump:
        yield _of_the_number(view, bid, rival)
    elif bid and rival:
        yield from _of_the_strain(hand, bid.trump, rival.trump)
        if choice.move == KEEP:
            yield Bidding.change_costs(n=rival.points - bid.points)
    elif bid and (held := assets(hand, bid.trump)):
        is_thin = choice.estimates[choice.move].value < 0 < choice.gain
        yield (Bidding.thin_bid if is_thin else Bidding.worth_a_bid)(assets=held)
    elif rival:
        yield from _against_bidding(hand, rival)
        if choice.move == PASS and (held := _specials(hand, rival.trump)):
            yield Bidding.likely_friend(assets=held)
    elif choice.move == REDEAL:
        yield Bidding.redeals()
    elif choice.rival == REDEAL and JOKER in hand:
        yield Bidding.plays_on()


def assets(hand: Cards, trump: Suit | None) -> tuple[Message, ...]:
    """What the hand would win its tricks with."""
    held, winners = [*_specials(hand, trump)], len(hands.side_winners(hand, trump))
    if trump and (trumps := _trumps(hand, trump)):
        tops = tuple(_TOPS[card.rank]() for card in reversed(trumps) if card.rank in _TOPS)
        words = {"n": len(trumps), "suit": trump if trumps[1:] else trump.singular()}
        held.insert(0, Holds.headed(**words, tops=tops) if tops else Holds.trumps(**words))
    if winners:
        held.append((Holds.side_winners if trump else Holds.winners)(n=winners))
    return tuple(held)


def _specials(hand: Cards, trump: Suit | None) -> tuple[Message, ...]:
    held = hands.specials(hand, trump)
    return tuple(Holds.the_joker() if card == JOKER else Holds.the_mighty() for card in held)


def _trumps(hand: Cards, trump: Suit) -> Cards:
    return hands.of_suit(hand, trump, trump)


def _open_suits(hand: Cards) -> tuple[Suit, ...]:
    """At no trump, those in which the hand lacks the ace."""
    return tuple(suit for suit in SUITS if Card(suit, ACE) not in hand)


def _against_bidding(hand: Cards, bid: Bid) -> Iterator[Message]:
    trump, words = bid.trump, bid_name(bid)
    if trump is None:
        if suits := _open_suits(hand):
            yield Bidding.open_suits(suits=suits)
        return
    if (length := len(_trumps(hand, trump))) < _FEW_TRUMPS:
        yield Bidding.too_short(bid=words, n=length)
    if not hands.specials(hand, trump):
        yield Bidding.no_special(bid=words)
    missing = tuple(words() for rank, words in _TOPS.items() if Card(trump, rank) not in hand)
    if missing[1:]:
        yield Bidding.no_tops(suit=trump, tops=missing)
    if length < _ENOUGH_TRUMPS:
        yield Bidding.too_short(bid=words, n=length)
    losers = len(hands.side_cards(hand, trump)) - len(hands.side_winners(hand, trump))
    if losers >= _MANY_LOSERS:
        yield Bidding.too_many_losers(bid=words, n=POINTS + 1 - bid.points, losers=losers)


def _of_the_number(view: MightyView, bid: Bid, rival: Bid) -> Message:
    is_bidding = view.board.phase is Phase.BIDDING
    if bid.points > rival.points:
        sentence = Bidding.jumps if is_bidding else Bidding.raises
        return sentence(assets=assets(view.hand, bid.trump), points=bid.points)
    if is_bidding:
        return Bidding.stays_low(n=rival.points)
    return Bidding.raise_risks(points=rival.points, n=POINTS + 1 - rival.points)


def _of_the_strain(hand: Cards, suit: Suit | None, others: Suit | None) -> Iterator[Message]:
    if suit is None:
        if held := assets(hand, None):
            yield Bidding.doubles(assets=held)
        return
    trumps = _trumps(hand, suit)
    if others is None:
        if trumps[1:] and (suits := tuple(s for s in _open_suits(hand) if s != suit)):
            yield Bidding.needs_trumps(suits=suits, n=len(trumps), suit=suit)
        return
    if len(trumps) > (fewer := len(_trumps(hand, others))):
        yield Bidding.longer(n=len(trumps), suit=suit, fewer=fewer, others=others)
    if mighty_for(suit) in hand and mighty_for(others) not in hand:
        yield Bidding.keeps_the_mighty(suit=suit, card=mighty_for(suit), others=others)
    if hands.count(hand, suit).trump_honours > hands.count(hand, others).trump_honours:
        yield Bidding.stronger(suit=suit, others=others)
