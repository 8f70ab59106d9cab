"""A lesson or a puzzle, in an address."""

from typing import NamedTuple

from followsuit.core.errors import BadInput

from ..address.links import Parts
from ..address.packing import packed, unpacked
from ..address.parameters import Parameters
from .texts import Solve

LESSONS = ("basics", "course", "test", "puzzle", "puzzles", "drills", "principle", "bidding")
ANALYSE = ("analyse", "analyze")
_LONGEST_POSITION = 2000


class InLesson(NamedTuple):
    subject: str
    step: int | None = None
    """From 1, or a puzzle's number. With none, a course opens where it was left."""
    theme: str | None = None
    position: str | None = None
    """A puzzle's record. Its number alone leads elsewhere once the players change."""

    def parts(self) -> Parts:
        query = {"learn": self.subject, "theme": self.theme, "step": self.step}
        return Parts(query, {"position": packed(self.position) if self.position else None})


def subject_in(given: Parameters) -> str | None:
    return given.one_of("learn", (*LESSONS, *ANALYSE))


def read(given: Parameters) -> InLesson | None:
    if (subject := subject_in(given)) not in LESSONS:
        return None
    step, theme = given.count("step"), given.word("theme", _theme)
    return InLesson(subject, step, theme, given.read("position", _position))


def _position(letters: str) -> str:
    try:
        return unpacked(letters[:_LONGEST_POSITION], _LONGEST_POSITION)
    except BadInput:
        raise BadInput(Solve.bad_position()) from None


def _theme(text: str) -> str:
    return "-".join(text.lower().replace("_", "-").split()[:1])
