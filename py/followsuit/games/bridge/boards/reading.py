"""What every reader does before and after its own format: bytes to text, and saying why not."""

import re
from collections.abc import Callable

from followsuit.core.errors import BadInput
from followsuit.core.messages import Message, Text
from followsuit.core.thinking import Thinking

from .board import Problem, Reading
from .encoding import WESTERN, decoded
from .texts import Fault, NoBoards

LARGEST_FILE = 20_000_000

Format = Callable[[str, Reading], Thinking[None]]
"""Adds the boards and problems that it finds in a text."""

_HEAD = 4096
_QUOTING = re.compile(r"^(?:[ \t]*+(?:>|&gt;))++ ?", re.M)
_UNSEEN = re.compile("[\u00ad\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]")
_NUMBERED_CARDS = "(?:[0-4][0-9]|5[0-2]){39}"
_MARKED_SUITS = "(?:[\x03-\x06♠♥♦♣][AKQJT2-9]{0,13}+){16}"
_OTHER_FORMATS = {
    r"\A\s*\Z": NoBoards.empty(),
    rf"\A{_NUMBERED_CARDS}(?:{_MARKED_SUITS}|.{{68}}[YN]{{2}})": NoBoards.for_a_machine(
        ending=".dup"
    ),
    rf"\A{_NUMBERED_CARDS}": NoBoards.for_a_machine(ending=".bri"),
    rf"\A{_MARKED_SUITS}": NoBoards.for_a_machine(ending=".dge"),
    r"(?i)^\[Document\].*^(?:From board|Board [0-9]+) ?=": NoBoards.for_a_machine(ending=".dlm"),
    r"^%[ {]*RB[NX]\b|(?:^H |H\{)[NESW][:;][AKQJT2-9]*\.": NoBoards.in_rbn(),
    r"\A(?=.{0,500}\Z).*(?:https?://|www\.)": NoBoards.in_link(),
}


def reading(
    format: Format, nothing: Text, data: bytes, encoding: str | None, assuming: str = WESTERN
) -> Thinking[Reading]:
    """`nothing` is the problem with a text in which no format is known."""
    if not isinstance(data, bytes | bytearray):
        raise BadInput(Fault.not_bytes(kind=type(data).__name__))
    if len(data) > LARGEST_FILE:
        raise BadInput(Fault.too_large(megabytes=LARGEST_FILE // 1_000_000))
    result = Reading([], [])
    text, result.encoding, result.is_assumed = decoded(bytes(data), encoding, assuming)
    text = _as_sent(text)
    yield from format(text, result)
    if not result.boards and not result.problems:
        result.problems.append(Problem(1, _other_format(text[:_HEAD]) or nothing()))
    return result


def _as_sent(text: str) -> str:
    """Without what mail and chat add. Each line keeps its number."""
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if not text.isascii():
        text = _UNSEEN.sub("", text).replace("\u00a0", " ")
    return _QUOTING.sub("", text) if ">" in text or "&gt;" in text else text


def _other_format(head: str) -> Message | None:
    found = (what for form, what in _OTHER_FORMATS.items() if re.search(form, head, re.M | re.S))
    return next(found, None)
