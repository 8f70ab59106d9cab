"""Reads a hand as players write it: `AKQ.J54.T98.7632`, `♠AKQ ♥J54`, `S AKQ H J54`, `AS KS`."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from unicodedata import normalize

from followsuit.core.cards import CARDS, JOKER, SUITS, Card, Cards, Suit, plain_words
from followsuit.core.texts import Name

_RANKS = "[-1-9TJQKAX]"
"""A dash is a void, and X a small card."""
_SEAT = re.compile(r"^\s*[NESW]:", re.IGNORECASE)
_RANKS_ALONE = re.compile(f"{_RANKS}+")
_RANKS_FIRST = re.compile(f"({_RANKS}+)([CDHS])")
_SUIT_FIRST = re.compile(f"([CDHS])({_RANKS}*)")
_MARKS = str.maketrans("–—‐−:/|.·()[]", "----" + " " * 9)
_WORDS = {"10": "T", "다이아": "D", "클럽": "C", "VOID": "-", "OF": "", "🃏": " JK "}
_WHOLE_SUIT = "AKQJT98765432"
"""In spades, once the dots after it are lost as the end of a sentence."""
_HIGH_TO_LOW = SUITS[::-1]
_LETTERED = {"J": Name.jack, "Q": Name.queen, "K": Name.king, "A": Name.ace}


class Written(NamedTuple):
    cards: Cards
    unread: tuple[str, ...]


def read_hand(text: str, free: Cards) -> Written:
    """A card that is not named exactly, such as an `x`, is the lowest such of those `free`."""
    odd = {card.suit for card in (*free, JOKER) if not card.suit.is_ranked}
    words, unread = list[str](), list[str]()
    items = re.split("[,;]", normalize("NFKC", text))
    for item in items if items[1:] or _dotted(items[0], odd) else items[0].split():
        parts = _plain(_dotted(item, odd) or item, odd)
        if all(_is_readable(part, odd) for part in parts):
            words += parts
        else:
            unread.append(item.strip())
    named, suitless = _with_their_suits(words, odd)
    if len(suitless) == len(SUITS) or suitless == [_WHOLE_SUIT]:
        named += zip(_HIGH_TO_LOW, suitless, strict=False)
    else:
        unread += suitless
    cards, unfound = _cards(named, free)
    return Written(cards, (*unread, *unfound))


def _dotted(text: str, odd: set[Suit]) -> str | None:
    """Suits that only dots tell apart, with their letters put in."""
    runs = [_plain(run, odd) for run in _SEAT.sub("", text).rstrip(". ").split(".")]
    words = [word for run in runs for word in run]
    if not 1 < len(runs) <= len(SUITS) or not all(
        _RANKS_ALONE.fullmatch(word) or _unranked(word, odd) for word in words
    ):
        return None
    return " ".join(" ".join((suit, *run)) for suit, run in zip(_HIGH_TO_LOW, runs, strict=False))


def _plain(text: str, odd: set[Suit]) -> list[str]:
    """With a letter for each name of a suit or a rank, in either language."""
    names = [(name, letter) for letter, name in _LETTERED.items()]
    names += [(name, str(suit)) for suit in SUITS for name in suit.names]
    names += [
        (name, f" {suit if suit != JOKER.suit else JOKER} ") for suit in odd for name in suit.names
    ]
    letters = _WORDS | {word.upper(): each for name, each in names for word in (name.en, name.ko)}
    text = text.upper()
    for word in sorted(letters, key=lambda word: (-len(word), word)):
        text = text.replace(word, letters[word])
    return plain_words(text.translate(_MARKS))


def _unranked(word: str, odd: set[Suit]) -> tuple[Suit, str] | None:
    """`JK`, `2M`, or `MM` for any two of that suit."""
    if word in CARDS and CARDS[word].suit in odd:
        return CARDS[word].suit, word[0]
    is_suit = len({*word}) == 1 and word[0] in odd - {JOKER.suit}
    return (Suit(word[0]), "X" * len(word)) if is_suit else None


def _is_readable(word: str, odd: set[Suit]) -> bool:
    patterns = (_RANKS_ALONE, _RANKS_FIRST, _SUIT_FIRST)
    return bool(_unranked(word, odd)) or any(not each.sub("", word) for each in patterns)


def _with_their_suits(words: list[str], odd: set[Suit]) -> tuple[list[tuple[Suit, str]], list[str]]:
    """And the runs of ranks that no suit stands before or after."""
    named, waiting = list[tuple[Suit, str]](), list[str]()
    suit: Suit | None = None
    for word in words:
        if unranked := _unranked(word, odd):
            named.append(unranked)
        elif _RANKS_ALONE.fullmatch(word):
            if suit:
                named.append((suit, word))
            else:
                waiting.append(word)
        elif word[0] in SUITS and not (waiting and word in SUITS):
            named += [(Suit(letter), ranks) for letter, ranks in _SUIT_FIRST.findall(word)]
            suit = named[-1][0]
        else:
            runs = _RANKS_FIRST.findall("".join(waiting) + word)
            named += [(Suit(letter), ranks) for ranks, letter in runs]
            suit, waiting = None, []
    return named, waiting


def _cards(named: list[tuple[Suit, str]], free: Cards) -> tuple[Cards, list[str]]:
    """And the small cards that the deck has run out of."""
    names = [rank + suit for suit, ranks in named for rank in ranks if rank != "-"]
    cards, unfound = list[Card](), list[str]()
    for name in names:
        if card := CARDS.get(name) or next(_spare(Suit(name[1]), free, names, cards), None):
            cards.append(card)
        else:
            unfound.append(name)
    return tuple(cards), unfound


def _spare(suit: Suit, free: Cards, names: list[str], taken: list[Card]) -> Iterator[Card]:
    small = (card for card in free if card.suit is suit and str(card)[0].isdigit())
    return (card for card in small if str(card) not in names and card not in taken)
