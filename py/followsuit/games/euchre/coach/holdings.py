"""A hand in a few words, as a player would describe it."""

from followsuit.core.cards import ACE, JOKER, KING, Card, Cards, Suit
from followsuit.core.messages import Message
from followsuit.core.texts import Talk

from ..cards import BEST_BOWER, LEFT_BOWER, RIGHT_BOWER, Bowers
from ..texts import Word
from .family.texts import Names
from .texts import Holds

BOWERS = {BEST_BOWER: Word.best_bower, RIGHT_BOWER: Word.right_bower, LEFT_BOWER: Word.left_bower}


def holding(hand: Cards, trump: Suit | None) -> Message:
    """Its bowers, its other trumps and its side aces."""
    if trump is None:
        return _top_cards(hand)
    ranking, aces = Bowers(trump), sum(card.rank == ACE and card.suit != trump for card in hand)
    ranks = [ranking.rank_of(card) for card in ranking.of_suit(hand, trump)]
    parts = [name() for rank, name in BOWERS.items() if rank in ranks]
    others, side = len(ranks) - len(parts), Holds.aces(n=aces) if aces > 1 else Holds.an_ace()
    if not parts and others > 1:
        trumps = Holds.trumps(n=others)
        return Holds.with_aces(trumps=trumps, aces=side) if aces else trumps
    if RIGHT_BOWER in ranks and LEFT_BOWER in ranks:
        parts[-2:] = [Holds.both_bowers()]
    if not parts:
        parts.append(Holds.one_trump() if others else Holds.nothing())
    elif others:
        parts.append(Holds.more(n=others) if others > 1 else Holds.another())
    return Talk.just(words=(*parts, side) if aces else tuple(parts))


def _top_cards(hand: Cards) -> Message:
    suits = [card.suit for card in hand if card.rank == ACE]
    kings = sum(Card(suit, KING) in hand for suit in suits)
    parts = [Word.best_bower()] * (JOKER in hand)
    parts.append({0: Names.no_ace(), 1: Names.one_ace()}.get(len(suits), Names.aces(n=len(suits))))
    if kings:
        parts.append(Names.kings(n=kings) if kings > 1 else Names.one_king())
    return Talk.just(words=tuple(parts))
