"""Reads and writes a table's address."""

import zlib
from base64 import b64decode, urlsafe_b64encode
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple
from unicodedata import normalize
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from followsuit.core.errors import BadInput, quoted
from followsuit.core.options import (
    OptionValue,
    choices_of,
    chosen_options,
    option_pairs,
    options_text,
)
from followsuit.core.record import LONGEST_RECORD
from followsuit.core.rules import Rules
from followsuit.core.scene import Campaign
from followsuit.core.setup import LAST_DEAL, whole_number
from followsuit.core.state import State
from followsuit.core.text import Message
from followsuit.core.texts import Argument

from .stored.settings import CHOICES
from .texts import Problem

PARAMETERS = {"language": "lang", "level": "level", "pace": "pace"}
"""The settings that an address may override for one visit."""

LESSONS = ("basics", "course", "puzzle")

_REVIEW = "review="


class Link(NamedTuple):
    deal: int | None
    options: dict[str, OptionValue]
    overrides: dict[str, Any]
    record: str | None
    lesson: str | None
    problems: tuple[Message, ...]


def read_link(address: str, kind: type[Rules[Any]]) -> Link:
    """A part that cannot be used becomes a problem, and the rest still counts."""
    parts, problems = urlsplit(address), []
    given = dict(parse_qsl(parts.query, keep_blank_values=True))

    def attempt(read: Callable[..., Any], text: str | None, *more: object) -> Any:
        try:
            return None if text is None else read(text, *more)
        except BadInput as error:
            problems.append(error.reason)
            return None

    deal = attempt(deal_number, given.get("deal"))
    named = [(name, given[name]) for name in choices_of(kind) if name in given]
    options = attempt(
        lambda text: chosen_options(kind, option_pairs(text) + named), given.get("rules", "")
    )
    if problems:  # half of a game's description is a different game
        deal, options = None, {}
    settings = {
        name: attempt(_one_of, given.get(key), key, CHOICES[name])
        for name, key in PARAMETERS.items()
    }
    lesson = attempt(_one_of, given.get("learn"), "learn", LESSONS)
    packed = parts.fragment.removeprefix(_REVIEW) if parts.fragment.startswith(_REVIEW) else None
    record = attempt(_unpacked, packed)
    overrides = {name: value for name, value in settings.items() if value}
    return Link(deal, options, overrides, record, lesson, tuple(problems))


def deal_number(text: str) -> int:
    """Spaces, commas and full-width digits are forgiven."""
    digits = "".join(normalize("NFKC", text[:100]).replace(",", " ").split())
    is_number = digits.isascii() and digits.isdigit() and len(text) <= 100
    return whole_number(int(digits) if is_number else text, Argument.deal, 1, LAST_DEAL)


def _one_of(text: str, key: str, known: Sequence[str | None]) -> str:
    choices = [choice for choice in known if choice]
    if (word := text.strip().lower().partition("-")[0]) not in choices:
        raise BadInput(Problem.setting(name=key, value=quoted(text), known=", ".join(choices)))
    return word


def _unpacked(packed: str) -> str:
    inflater = zlib.decompressobj()
    with suppress(ValueError, zlib.error):
        data = b64decode(unquote(packed).strip() + "==", altchars="-_")
        record = inflater.decompress(data, LONGEST_RECORD)
        if inflater.eof:
            return record.decode()
    raise BadInput(Problem.review_link())


def _table(address: str) -> str:
    return urlsplit(address)._replace(query="", fragment="").geturl()


def deal_link(address: str, state: State, campaign: Campaign | None = None) -> str:
    """It names even the first chapter, or it would open at the reader's own place in the log."""
    options = options_text(state.rules)
    if campaign and campaign.chapter_of(state.rules) == 1:
        options = f"{campaign.option}=1,{options}".rstrip(",")
    return f"{_table(address)}?deal={state.setup.deal}" + (f"&rules={options}" if options else "")


def review_link(address: str, record: str) -> str:
    """The record rides in the fragment, which a browser sends to no server."""
    packed = urlsafe_b64encode(zlib.compress(record.encode(), 9)).decode().rstrip("=")
    return f"{_table(address)}#{_REVIEW}{packed}"


def without(address: str, *names: str) -> str:
    """The name "#" is the fragment."""
    parts = urlsplit(address)
    kept = [pair for pair in parse_qsl(parts.query) if pair[0] not in names]
    fragment = "" if "#" in names else parts.fragment
    return parts._replace(query=urlencode(kept, safe="=,"), fragment=fragment).geturl()
