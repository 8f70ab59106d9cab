"""Turns a file's bytes into text. Nothing is guessed: it is too nearly all ASCII for that."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from json import detect_encoding
from typing import NamedTuple

from followsuit.core.errors import BadInput, quoted

from .texts import Fault

WESTERN = "cp1252"

_DECLARED = re.compile(rb"^%[^\r\n]*?charset *= *[\"']?([\w.:-]+)", re.I | re.M)
_HEAD = 4096
_SUPERSETS = {"iso8859-1": WESTERN, "euc_kr": "cp949", "gb2312": "gbk", "shift_jis": "cp932"}
"""Programs on Windows declare the first and write the second."""
_WINDOWS_NAMES = re.compile("^(?:x-)?windows-", re.I)


class Decoded(NamedTuple):
    text: str
    encoding: str
    is_assumed: bool = False


def decoded(data: bytes, encoding: str | None, assuming: str = WESTERN) -> Decoded:
    """The caller's encoding, else the file's own word, else UTF-8, else an assumption."""
    if encoding is not None:
        return _as_told(data, encoding)
    for name in _indicated(data):
        with suppress(UnicodeError, LookupError):
            return _decoded(data, name)
    with suppress(UnicodeError):
        return _decoded(data, assuming)._replace(is_assumed=True)
    return Decoded(data.removeprefix(codecs.BOM_UTF8).decode(WESTERN, "replace"), WESTERN, True)


def _indicated(data: bytes) -> Iterator[str]:
    """A byte-order mark outranks a declaration, which an editor leaves as it was."""
    marked = detect_encoding(data)
    declared = _DECLARED.search(data[:_HEAD].replace(b"\r", b"\n"))
    if declared and marked == "utf-8" and not declared[1].lower().startswith((b"utf", b"ucs")):
        yield declared[1].decode()
    yield marked


def _decoded(data: bytes, encoding: str) -> Decoded:
    name = codecs.lookup(_WINDOWS_NAMES.sub("cp", encoding)).name
    name = _SUPERSETS.get(name, name)
    return Decoded(data.decode(name), name)


def _as_told(data: bytes, encoding: str) -> Decoded:
    try:
        return _decoded(data, encoding)
    except UnicodeDecodeError as error:
        line = 1 + data.count(b"\n", 0, error.start)
        raise BadInput(Fault.wrong_encoding(name=quoted(encoding), line=line)) from None
    except (LookupError, TypeError, ValueError):
        raise BadInput(Fault.unknown_encoding(name=quoted(encoding))) from None
