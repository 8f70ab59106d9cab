"""Reads moves as a record has them, or as players write them: `1NT p 3NT`, `♠A`."""

from followsuit.core.cards import CARDS, Cards, find_card, plain_words
from followsuit.core.state import plain_move

from .analyser import PASS, Analyser
from .hands import read_hand

_MOST_WORDS, _LONGEST_ENTRY = 3, 24
"""Beyond any move."""
_PASSES = ("P", "패스")


def read_moves(analyser: Analyser, text: str, free: Cards) -> tuple[str, ...]:
    """What cannot be read stays as an entry, for the replay to name.

    In a list with commas, what follows the last item is someone's sentence.
    """
    entries, items = list[str](), text.split(",")
    for number, item in enumerate(items, 1):
        moves, rest = _leading_moves(analyser, item.replace("-", " ").split())
        cards, unread = read_hand(rest, free) if rest else ((), ())
        entries += moves
        if not unread:
            entries += map(str, cards)
        elif not (moves and 1 < number == len(items)):
            entries.append(plain_move(rest[:_LONGEST_ENTRY]))
    return tuple(filter(None, entries))


def _leading_moves(analyser: Analyser, words: list[str]) -> tuple[list[str], str]:
    moves = []
    while words:
        runs = ((n, _move(analyser, " ".join(words[:n]))) for n in range(_MOST_WORDS, 0, -1))
        length, move = next((run for run in runs if run[1]), (0, ""))
        if not move:
            break
        moves.append(move)
        words = words[length:]
    return moves, " ".join(words)


def _move(analyser: Analyser, text: str) -> str:
    """Empty if it is none."""
    capitals = " ".join(plain_words(text))
    if capitals in _PASSES:
        return PASS
    if capitals in analyser.spellings:
        return analyser.spellings[capitals]
    move = plain_move(text)
    if move in CARDS or move in analyser.offers or f"bid {move}" in analyser.offers:
        return move
    suit_first = find_card(capitals[1:] + capitals[:1]) if " " not in capitals else None
    return str(suit_first or "")
