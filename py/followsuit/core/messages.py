"""Messages are data, a key and its arguments, until a screen turns them into a language.

A template is a `str.format` string with three format specs of its own:

    {n:trick|tricks}   the number, then the English form that agrees with it
    {card:을/를}        the spoken name, then the Korean particle that agrees with it
    {seat:cap}         the name with a capital, where it starts a later sentence

An argument may be a seat or a side, whose name depends on who is reading. A blank such as
`{jargon.trump}` takes no argument: it is filled from the reader's `Jargon`.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from string import Formatter
from typing import Literal, NamedTuple

Language = Literal["en", "ko"]
LANGUAGES: tuple[Language, ...] = ("en", "ko")

_FIRST_SYLLABLE, _LAST_SYLLABLE, _FINALS = ord("가"), ord("힣"), 28
_RIEUL = 8
_DIGITS_READ_ALOUD = "십일이삼사오육칠팔구"


@dataclass(slots=True, unsafe_hash=True)
class Text:
    """One sentence in every language. Its key is the name that a class body gives it."""

    en: str
    ko: str
    key: str = ""

    def __set_name__(self, owner: type, name: str) -> None:
        self.key = name

    def __call__(self, **arguments: object) -> "Message":
        return Message(self, tuple(arguments.items()))


class MoveText(Text):
    """A move as advice. `done` has the same blanks, and follows the name of whoever made it."""

    __slots__ = ("done",)

    def __init__(self, en: str, ko: str, done: Text) -> None:
        super().__init__(en, ko)
        self.done = done


class Jargon:
    """Terms in shared texts. A game whose players have their own gives a subclass."""

    trump = Text("trump", "트럼프")
    bid = Text("bid", "비드")
    bidding = Text("bidding", "비딩")
    your_lead = Text("Your lead", "내가 먼저 낼 차례")


class Picture(NamedTuple):
    """An argument that a screen draws. A particle agrees with `words`, which is how it is read."""

    words: str
    subject: object

    def __str__(self) -> str:
        return self.words


Piece = str | Picture


class Reader(NamedTuple):
    language: Language
    viewer: int | None = None
    jargon: type[Jargon] = Jargon
    picture: Callable[[object, Language], Picture | None] | None = None
    """Is offered each argument before it is put into words."""
    you: "Message | None" = None
    """A name for the viewer's seat, where someone else sat in it."""
    names: "tuple[tuple[object, Message], ...]" = ()
    """Seats, each with the name of whoever sat in it."""


@dataclass(frozen=True, slots=True, repr=False)
class Message:
    """A translatable sentence. `str(message)` is its English."""

    template: Text
    arguments: tuple[tuple[str, object], ...]
    addressee: int | None = None
    """The seat that its own "you" means, whoever else may read it."""

    @property
    def key(self) -> str:
        return self.template.key

    def to(self, seat: int) -> "Message":
        return Message(self.template, self.arguments, seat)

    def text(self, language: Language = "en", viewer: int | None = None) -> str:
        if language not in LANGUAGES:
            raise ValueError(f"Unknown language {language!r}. Choose from: en, ko.")
        return joined(self.sentence(Reader(language, viewer)))

    def phrase(self, language: Language, viewer: int | None = None) -> str:
        """The words as they stand inside a longer sentence."""
        return joined(_filled(self, Reader(language, viewer)))

    def sentence(self, reader: Reader) -> list[Piece]:
        return _capitalised(_filled(self, reader))

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"Message({self.key}: {self.text()!r})"


def joined(pieces: Iterable[Piece]) -> str:
    return "".join(map(str, pieces))


@cache
def _parsed(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


def _filled(message: Message, reader: Reader) -> list[Piece]:
    if reader.you and message.key == "you":
        message = reader.you
    template = message.template.ko if reader.language == "ko" else message.template.en
    if message.addressee is not None:
        reader = reader._replace(viewer=message.addressee, you=None)
    arguments = dict(message.arguments)
    pieces: list[Piece] = []
    for words, name, spec, _ in _parsed(template):
        if words:
            pieces.append(words)
        if name:
            _, _, term = name.partition("jargon.")
            value = getattr(reader.jargon, term)() if term else arguments[name]
            pieces += _inflected(_spoken(value, reader), spec or "")
    return pieces


def _spoken(value: object, reader: Reader) -> list[Piece]:
    if reader.picture and (picture := reader.picture(value, reader.language)):
        return [picture]
    if isinstance(value, Message):
        return _filled(value, reader)
    if hasattr(value, "spoken"):
        return _spoken(value.spoken(), reader)
    if hasattr(value, "as_seen_by"):
        seen = value.as_seen_by(reader.viewer)
        return _spoken(seen if seen.key == "you" else dict(reader.names).get(value, seen), reader)
    if isinstance(value, tuple):
        return _listed([_spoken(item, reader) for item in value], reader.language)
    return [words] if (words := str(value)) else []


def _listed(items: list[list[Piece]], language: Language) -> list[Piece]:
    pieces: list[Piece] = []
    for place, item in enumerate(items):
        if place:
            pieces.append(" and " if language == "en" and place == len(items) - 1 else ", ")
        pieces += item
    return pieces


def _inflected(pieces: list[Piece], spec: str) -> list[Piece]:
    if "|" in spec:
        one, many = spec.split("|")
        return [*pieces, f" {one if pieces == ['1'] else many}"]
    if "/" in spec:
        *before, last = pieces or [""]
        if isinstance(last, Picture):
            return [*pieces, _particle(last.words, spec)]
        return [*before, with_particle(last, spec)]
    return _capitalised(pieces) if spec == "cap" else pieces


def _capitalised(pieces: list[Piece]) -> list[Piece]:
    first, *rest = pieces or [""]
    words = str(first)[:1].upper() + str(first)[1:]
    return [first._replace(words=words) if isinstance(first, Picture) else words, *rest]


def with_particle(word: str, pair: str) -> str:
    """The word and its particle. `pair` gives the form after a consonant first: 이/가."""
    particle = _particle(word, pair)
    return "내가" if (word, particle) == ("나", "가") else word + particle


def _particle(word: str, pair: str) -> str:
    """A Latin letter counts as open, as 제이, 큐, 케이 and 에이 are."""
    after_consonant, after_vowel = pair.split("/")
    last = word[-1:] or " "
    if last in "0123456789":
        last = _DIGITS_READ_ALOUD[int(last)]
    is_syllable = _FIRST_SYLLABLE <= ord(last) <= _LAST_SYLLABLE
    final = (ord(last) - _FIRST_SYLLABLE) % _FINALS if is_syllable else 0
    is_open = final == 0 or (final == _RIEUL and after_vowel == "로")
    return after_vowel if is_open else after_consonant
