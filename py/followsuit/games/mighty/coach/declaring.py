"""What declarer buries, and whom declarer calls."""

from collections.abc import Iterator

from followsuit.coach.choice import Choice
from followsuit.core.cards import JOKER, SUITS, Card, Cards, Suit, named
from followsuit.core.messages import Message

from ..board import TRICKS
from ..cards import is_point
from ..moves import FIRST_TRICK_FRIEND, FRIEND_CARDS, NO_FRIEND
from ..players import hands
from ..rules import MightyView
from .bids import assets
from .texts import Bury, Joker, Keep, Naming, Save

_USUAL_CALLS = 4


def _is_loser(view: MightyView, card: Card) -> bool:
    """A side card that another of its suit can beat, the mighty apart."""
    seen, trump = (*view.hand, *view.given), view.board.ranking.trump
    return card in hands.side_cards(seen, trump) and card not in hands.side_winners(seen, trump)


def _in_suit(cards: Cards, suit: Suit) -> Cards:
    return tuple(card for card in cards if card.suit == suit)


def of_the_burial(view: MightyView, cards: Cards) -> tuple[Message, ...]:
    trump, kept = view.board.ranking.trump, tuple(card for card in view.hand if card not in cards)
    touched = [suit for suit in SUITS if suit != trump and _in_suit(cards, suit)]
    emptied = tuple(suit for suit in touched if not _in_suit(kept, suit))
    solid = tuple(
        suit
        for suit in touched
        if any(_is_loser(view, card) for card in _in_suit(cards, suit))
        and not any(_is_loser(view, card) for card in _in_suit(kept, suit))
    )
    reasons = []
    if emptied and trump and _in_suit(kept, trump):
        reasons.append(Bury.empties(suits=emptied))
    elif solid:
        reasons.append(Bury.leaves_winners(suits=solid))
    if points := tuple(filter(is_point, cards)):
        many = Bury.banks_all(cards=named(points), n=len(points))
        reasons.append(many if points[1:] else Bury.banks_one(card=points[0]))
    are_losers = all(_is_loser(view, card) for card in cards)
    return tuple(reasons) or (Bury.weakest() if are_losers else Bury.must_spare(),)


def of_burying(choice: Choice[MightyView]) -> Iterator[Message]:
    view, (card, other) = choice.view, choice.cards
    hand, ranking = view.hand, view.board.ranking
    suit, kept = _in_suit(hand, card.suit), _in_suit(hand, other.suit)
    can_ruff = ranking.trump and _in_suit(hand, ranking.trump) and ranking.trump != card.suit
    if _is_loser(view, card) and not _is_loser(view, other):
        yield Bury.too_strong(card=card, other=other)
    if _is_loser(view, card) and is_point(card) and not is_point(other):
        yield Bury.banks(card=card)
    can_all_go = len(suit) <= len(hand) - TRICKS and all(_is_loser(view, each) for each in suit)
    if can_ruff and can_all_go and other not in suit:
        yield (Bury.towards_a_void if suit[1:] else Bury.last_of_suit)(card=card, suit=card.suit)
    if other == view.rules.call_card(ranking.trump) and not hands.specials(hand, ranking.trump):
        yield Joker.keeps_the_call(other=other)
    if kept == (other, ranking.mighty):
        yield Save.keeps_a_guard(other=other, suit=other.suit)
    if card.suit == other.suit and card.rank < other.rank:
        yield Keep.the_higher(card=card, other=other)
    elif _is_loser(view, card) and _is_loser(view, other):
        if can_ruff and len(suit) < len(kept) and ranking.mighty not in suit:
            yield Keep.shortens(card=card, suit=card.suit, others=other.suit)
        if is_point(other) and other.rank > card.rank:
            yield Keep.the_nearer(card=card, other=other)


def is_a_usual_call(view: MightyView, move: str) -> bool:
    wanted = hands.wanted_cards((*view.hand, *view.given), view.board.ranking.trump)
    return move not in FRIEND_CARDS or FRIEND_CARDS[move] in wanted[:_USUAL_CALLS]


def of_naming(choice: Choice[MightyView], rival: Message) -> Iterator[Message]:
    view, card = choice.view, FRIEND_CARDS.get(choice.move)
    seen = (*view.hand, *view.given)
    if choice.move == NO_FRIEND:
        if held := assets(view.hand, view.board.ranking.trump):
            yield Naming.goes_alone(assets=held)
    elif card in seen:
        yield Naming.secretly_alone(card=card)
    elif choice.rival == NO_FRIEND or FRIEND_CARDS.get(choice.rival) in seen:
        yield Naming.needs_help(rival=rival)
    elif card:
        yield from _of_the_card_called(view, card)
        if choice.rival == FIRST_TRICK_FRIEND:
            yield Naming.not_by_chance(card=card)


def _of_the_card_called(view: MightyView, card: Card) -> Iterator[Message]:
    ranking, seen = view.board.ranking, (*view.hand, *view.given)
    if card == ranking.mighty:
        yield Naming.the_mighty()
    elif card == JOKER:
        if ranking.mighty in view.hand:
            yield Naming.the_joker()
        elif (call := view.rules.call_card(ranking.trump)) in seen:
            yield Naming.safe_joker(call=call)
    elif card == hands.top_missing(seen, card.suit, ranking.trump):
        if card.suit == ranking.trump:
            yield Naming.missing_trump(card=card)
        elif lower := [each for each in _in_suit(view.hand, card.suit) if each.rank < card.rank]:
            yield Naming.covers_a_suit(card=card, suit=card.suit, n=len(lower))
