"""Turns messages into one reader's words."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from followsuit.core.messages import Language, Message, Text
from followsuit.core.seats import PLACES

from .texts import Rounds


@dataclass(frozen=True)
class Translator:
    language: Language
    viewer: int
    """The seat that is called "you", and drawn at the bottom."""
    rounds: type[Rounds] = Rounds
    synonyms: Mapping[str, str] = field(default_factory=dict)

    def place_of(self, seat: int, seats: int) -> str:
        """Where on the screen the seat is drawn."""
        return PLACES[seats][(seat - self.viewer) % seats]

    def __call__(self, words: Message | Text) -> str:
        if isinstance(words, Text):
            plain = words.ko if self.language == "ko" else words.en
            return self.reworded(plain[:1].upper() + plain[1:])
        return self.reworded(words.text(self.language, self.viewer))

    def reworded(self, text: str) -> str:
        for shared, own in self.synonyms.items():
            text = text.replace(shared, own)
        return text
