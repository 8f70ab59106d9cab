"""Ideas for what declarer buries, and whom declarer calls."""

from collections.abc import Iterator

from followsuit.coach.choice import Choice
from followsuit.core.cards import SUITS, Cards, Suit
from followsuit.core.messages import Message

from ..board import TRICKS
from ..cards import points_in
from ..moves import FRIEND_CARDS
from ..players import hands
from ..rules import MightyView
from .hand_facts import assets, losers_in
from .texts import Bury, Naming

_USUAL_CALLS = 4


def _suits_of(cards: Cards) -> tuple[Suit, ...]:
    return tuple(suit for suit in SUITS if any(card.suit == suit for card in cards))


def of_the_burial(view: MightyView, cards: Cards) -> Iterator[Message]:
    kept = tuple(card for card in view.hand if card not in cards)
    losers = losers_in((*view.hand, *view.given), view.board.ranking.trump)
    weak = _suits_of(tuple(card for card in kept if card in losers))
    emptied = tuple(suit for suit in _suits_of(cards) if suit not in _suits_of(kept))
    mended = _suits_of(tuple(c for c in cards if c in losers and c.suit not in (*weak, *emptied)))
    yield Bury.empties(cards=cards, suits=emptied)
    yield Bury.banks_points(cards=cards, n=points_in(cards))
    yield Bury.forfeits_none(cards=cards)
    yield Bury.leaves_winners(cards=cards, suits=mended)
    yield Bury.weakest(cards=cards)


def of_burying(choice: Choice[MightyView]) -> Iterator[Message]:
    hand, (card, other) = choice.view.hand, choice.cards
    suit = tuple(each for each in hand if each.suit == card.suit)
    yield from (Bury.too_strong(), Bury.banks(), Bury.would_forfeit())
    if other not in suit and len(suit) <= len(hand) - TRICKS:
        yield Bury.empties(cards=suit, suits=(card.suit,))
    yield from (Bury.holds_the_call(), Bury.holds_a_guard(), Bury.holds_the_better())
    yield Bury.a_loser()


def is_a_usual_call(view: MightyView, move: str) -> bool:
    wanted = hands.wanted_cards((*view.hand, *view.given), view.board.ranking.trump)
    return move not in FRIEND_CARDS or FRIEND_CARDS[move] in wanted[:_USUAL_CALLS]


def of_naming(choice: Choice[MightyView]) -> Iterator[Message]:
    view, trump = choice.view, choice.view.board.ranking.trump
    yield Naming.alone_for_double(assets=assets(view.hand, trump))
    yield Naming.needs_help()
    if card := FRIEND_CARDS.get(choice.move):
        below = sum(each.suit == card.suit and each < card for each in view.hand)
        yield Naming.the_mighty(called=card)
        yield Naming.the_joker(called=card)
        yield Naming.safe_joker(called=card, call=view.rules.call_card(trump))
        if card.suit in SUITS:
            yield Naming.missing_trump(called=card)
            yield Naming.covers_a_suit(called=card, one=card.suit.singular(), n=below)
