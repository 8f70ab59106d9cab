"""Turns messages into one reader's words."""

from dataclasses import dataclass
from functools import cache, cached_property

from followsuit.core.messages import Jargon, Language, Message, Reader, Text, joined
from followsuit.core.seats import PLACES, Seat, seat_name

from .names import called, short_name
from .texts import Rounds

BRIEF, _ROOM_ON_A_PLATE = 6, 10
"""The room for a name, in Latin letters."""


@dataclass(frozen=True)
class Translator:
    language: Language
    viewer: int
    """The seat that is called "you", and drawn at the bottom."""
    rounds: type[Rounds] = Rounds
    jargon: type[Jargon] = Jargon
    you: Message | None = None
    """A name for that seat, where someone else sat in it."""
    names: tuple[tuple[Seat, str], ...] = ()
    """Of those who sat at the table, where a record gives them."""

    def place_of(self, seat: int, seats: int) -> str:
        """Where on the screen the seat is drawn."""
        return PLACES[seats][(seat - self.viewer) % seats]

    def name_of(self, seat: int, seats: int = 4, room: int = _ROOM_ON_A_PLATE) -> str:
        """For a label."""
        name = dict(self.names).get(Seat(seat, seats))
        if not name or (seat == self.viewer and not self.you):
            return self(seat_name(seat, seats))
        short = short_name(name, room)
        is_cut = short != name and short not in name.replace(",", " ").split()
        return f"{short_name(short, room - 2)}…" if is_cut else short

    @cached_property
    def reader(self) -> Reader:
        names = tuple((seat, called(name)) for seat, name in self.names)
        return Reader(self.language, self.viewer, self.jargon, you=self.you, names=names)

    def __call__(self, words: Message | Text) -> str:
        if isinstance(words, Text):
            return _label(words, self)
        return joined(words.sentence(self.reader))


@cache
def _label(text: Text, say: Translator) -> str:
    """Every screen has dozens, and they do not change."""
    return say(text())
