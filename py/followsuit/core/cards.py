"""Suits, cards and their notation."""

from enum import StrEnum
from typing import NamedTuple

from .errors import BadInput, quoted
from .text import Message
from .texts import Name, Refuse

TEN, JACK, QUEEN, KING, ACE = range(10, 15)
_RANK_LETTERS = "0123456789TJQKA"
_RANK_NAMES = {JACK: Name.jack, QUEEN: Name.queen, KING: Name.king, ACE: Name.ace}


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"
    JOKER = "K"
    MAGES = "M"
    FOOLS = "F"
    STARS = "X"

    def spoken(self) -> Message:
        return _SUIT_NAMES[self][0]()

    def singular(self) -> Message:
        return _SUIT_NAMES[self][1]()

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)


SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)
_UNRANKED = (Suit.JOKER, Suit.MAGES, Suit.FOOLS)
_SUIT_NAMES = {
    Suit.CLUBS: (Name.clubs, Name.club),
    Suit.DIAMONDS: (Name.diamonds, Name.diamond),
    Suit.HEARTS: (Name.hearts, Name.heart),
    Suit.SPADES: (Name.spades, Name.spade),
    Suit.JOKER: (Name.joker, Name.joker),
    Suit.MAGES: (Name.mages, Name.mage),
    Suit.FOOLS: (Name.fools, Name.fool),
    Suit.STARS: (Name.stars, Name.star),
}


class Card(NamedTuple):
    """Cards sort by printed suit, then rank."""

    suit: Suit
    rank: int

    def __repr__(self) -> str:
        return _RANK_LETTERS[self.rank] + self.suit

    def spoken(self) -> Message:
        if self.suit in _UNRANKED:
            return self.suit.singular()
        rank = _RANK_NAMES[self.rank]() if self.rank in _RANK_NAMES else self.rank
        return Name.card(rank=rank, suit=self.suit)


Cards = tuple[Card, ...]

JOKER = Card(Suit.JOKER, JACK)


MAGES, FOOLS, STARS = (
    tuple(Card(suit, rank) for rank in range(1, 5)) for suit in (Suit.MAGES, Suit.FOOLS, Suit.STARS)
)


def deck_from(lowest_rank: int, highest_rank: int = ACE) -> Cards:
    ranks = range(lowest_rank, highest_rank + 1)
    return tuple(Card(suit, rank) for suit in SUITS for rank in ranks)


CARDS = {str(card): card for card in (*deck_from(1), JOKER, *MAGES, *FOOLS, *STARS)}
"""Every card, by its exact notation."""

_SUIT_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0f\ufe0e")
_SPELLINGS = {"JOKER": "JK"} | {
    name.en.upper(): str(suit) for suit in SUITS for name in _SUIT_NAMES[suit]
}


def plain_words(text: str) -> list[str]:
    """The words of a card or move in capitals, with suit names and symbols as letters."""
    return [_SPELLINGS.get(word, word) for word in text.upper().translate(_SUIT_SYMBOLS).split()]


def find_card(text: str) -> Card | None:
    """The card that the text means, however it is spaced or cased; `10h` is `TH`."""
    return CARDS.get("".join(plain_words(text)).replace("10", "T"))


def parse_cards(text: str) -> Cards:
    cards = []
    for word in text.replace(",", " ").split():
        card = find_card(word)
        if card is None:
            raise BadInput(Refuse.not_a_card(text=quoted(word)))
        cards.append(card)
    return tuple(cards)


def notation(cards: Cards) -> str:
    return " ".join(map(str, cards))


def without(cards: Cards, card: Card) -> Cards:
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def named(cards: Cards) -> tuple[Message, ...]:
    """Each card with its article, for a list inside a sentence."""
    return tuple(Name.the_card(card=card) for card in cards)
