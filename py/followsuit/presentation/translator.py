"""Turns messages into one reader's words."""

from dataclasses import dataclass

from followsuit.core.messages import Language, Message, Text
from followsuit.core.seats import PLACES

from .texts import Rounds


@dataclass(frozen=True)
class Translator:
    language: Language
    viewer: int
    """The seat that is called "you", and drawn at the bottom."""
    rounds: type[Rounds] = Rounds

    def place_of(self, seat: int, seats: int) -> str:
        """Where on the screen the seat is drawn."""
        return PLACES[seats][(seat - self.viewer) % seats]

    def __call__(self, words: Message | Text) -> str:
        if isinstance(words, Text):
            plain = words.ko if self.language == "ko" else words.en
            return plain[:1].upper() + plain[1:]
        return words.text(self.language, self.viewer)
