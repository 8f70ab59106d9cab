"""People's names, fitted to a seat and to a sentence."""

from followsuit.core.messages import Message
from followsuit.core.texts import Talk

from .texts import Person

_ROOM_AT_A_SEAT = 8
"""In Latin letters. Any other takes two."""


def called(name: str) -> Message:
    """In Korean a particle can be fitted only to Hangul, so any other name is given a title."""
    return Talk.just(words=name) if "가" <= name[-1:] <= "힣" else Person.named(name=name)


def short_name(name: str, room: int = _ROOM_AT_A_SEAT) -> str:
    """The whole name, or else its first word that is no initial, or else its start."""
    words = [word.rstrip(",") for word in name.split() if _width(word.rstrip(".,")) > 1]
    for part in (name, *words[:1]):
        if _width(part) <= room:
            return part
    name = words[0] if words else name
    while _width(name) > room:
        name = name[:-1]
    return name


def _width(text: str) -> int:
    return sum(1 if each.isascii() else 2 for each in text)
