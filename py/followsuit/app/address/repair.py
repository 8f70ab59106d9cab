"""Recovers a link's parameters from what mail, messengers and sentences do to it."""

import re
from unicodedata import normalize
from urllib.parse import unquote_plus

from followsuit.core.errors import BadInput, quoted

from ..texts import Problem

_LAYERS_OF_ESCAPING = 3
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff\r\n]")
_AMPERSAND = re.compile(r"&(?:amp;|#0*38;|#x0*26;)+|\\u0026|\\&", re.I)
_HASHTAG = re.compile(r" #\w+(?![\w=])")
_PARAMETER = re.compile(r"[?&;#]\s*(\w[\w-]*)(?:\s*=([^?&;#]*))?", re.A)
_VALUE = re.compile(r"[\s\"'“‘<(\[]*([\w=, -]*\w)(.*)", re.A | re.S)
_CLOSING = re.compile(r"(?<=[\w♣♦♥♠])[.!)\]>\"'”’가-힣]+(\s.*)?$", re.A | re.S)
_A_POSITION = re.compile("learn=analy", re.I)
"""Only its values may start with 3D, which is a card."""
_LONGEST_LIST = 1000
_GOES_ON = re.compile(r"[.:/]?\d")
_LAST_WORDS = re.compile(r"(?<![,= ]) +[a-z].*|, +[a-z][^=_]*$", re.I)


def parameters(address: str) -> list[tuple[str, str]]:
    """Names in lower case with their values, wherever after the path they have ended up."""
    tail = "".join(re.split("([?#])", address, maxsplit=1)[1:])
    for _ in range(_LAYERS_OF_ESCAPING):
        tail = unquote_plus(tail)
    tail = _AMPERSAND.sub("&", _INVISIBLE.sub("", normalize("NFKC", tail)))
    tail = _HASHTAG.sub("", tail)
    if not _A_POSITION.search(tail):
        tail = tail.replace("=3D", "=")  # as mail programs write it
    return [(name.lower().replace("-", "_"), value) for name, value in _PARAMETER.findall(tail)]


def trimmed(value: str) -> str:
    """The value without the sentence that ran into it: a stop, a bracket, a particle, more words.

    Where what follows could be part of it, it is left whole for its reader to refuse.
    """
    if not (parts := _VALUE.fullmatch(value)):
        return value
    words, rest = parts.groups()
    if rest.startswith("..."):
        raise BadInput(Problem.link_cut(value=quoted(value)))
    is_glued_to_a_word = rest[:1].isalpha() and re.search(r" \d{1,2}$", words)
    return value if _GOES_ON.match(rest) or is_glued_to_a_word else words


def without_punctuation(value: str) -> str:
    """For a list, of which no item may be dropped unread."""
    return _CLOSING.sub("", value[:_LONGEST_LIST])


def without_later_words(value: str) -> str:
    """A link has no spaces of its own."""
    return _LAST_WORDS.sub("", value)
