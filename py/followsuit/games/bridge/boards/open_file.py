"""A file that is open in the page, and the form in which it outlasts a reload."""

import zlib
from base64 import b64decode, b64encode
from codecs import BOM_UTF8
from typing import NamedTuple

from followsuit.core.errors import BadInput
from followsuit.core.messages import Message
from followsuit.core.thinking import Thinking

from ..lin.reader import add_lin
from ..pbn.reader import add_pbn
from ..pbn.syntax import has_tags, without_tags
from ..texts import File
from .board import Board, Reading
from .encoding import decoded
from .reading import LARGEST_FILE, reading
from .texts import Fault, NoBoards

LARGEST_KEPT = 300_000
"""In bytes once compressed. Storage is small, and the saved games matter more."""
_PIECE = 30_000


class OpenFile(NamedTuple):
    data: bytes
    boards: list[Board]
    problems: list[Message]
    """What was wrong with those left out."""
    encoding: str
    is_assumed: bool
    is_plain: bool
    """It has no letters beyond ASCII, so there is no encoding to choose."""
    indicated: str
    """The encoding that it is read in when none is chosen."""
    assumed: list[Message]
    """How each slip in the file was read."""


def opened(data: bytes, encoding: str | None, assuming: str) -> Thinking[OpenFile]:
    """PBN, LIN or links, or any mixture of them. Raises BadInput."""
    boards, problems = read = yield from reading(
        _add_any, NoBoards.at_all, data, encoding, assuming
    )
    faults = [Fault.at_line(line=problem.line, reason=problem.reason) for problem in problems]
    reasons = {problem.reason for problem in problems}
    if not boards and len(reasons) == 1 and problems[0].reason.key in vars(NoBoards):
        raise BadInput(problems[0].reason)
    if not boards and len(faults) == 1:
        raise BadInput(faults[0])
    name = _name(read.encoding)
    is_plain = _text(data, name).isascii()
    return OpenFile(data, boards, faults, name, read.is_assumed, is_plain, name, read.assumed)


def _add_any(text: str, result: Reading) -> Thinking[None]:
    yield from add_pbn(text, result)
    yield from add_lin(without_tags(text) if has_tags(text) else text, result)
    result.boards.sort(key=lambda board: board.line)


def opened_as(data: bytes, encoding: str, is_assumed: bool) -> Thinking[OpenFile]:
    """A wrong encoding shows as wrong letters, as it does in a spreadsheet's preview."""
    try:
        text = _text(data, encoding).encode()
    except (LookupError, ValueError):
        raise BadInput(File.damaged()) from None
    file = yield from opened(text, "utf-8", encoding)
    indicated = _name(decoded(data, None).encoding)
    return file._replace(data=data, encoding=encoding, is_assumed=is_assumed, indicated=indicated)


def _name(encoding: str) -> str:
    """A byte-order mark does not make UTF-8 another choice."""
    return encoding.removesuffix("-sig")


def _text(data: bytes, encoding: str) -> str:
    return data.removeprefix(BOM_UTF8).decode(encoding, "replace")


def packing(data: bytes) -> Thinking[str]:
    """Nothing, if it is too large to keep."""
    packer, packed = zlib.compressobj(), b""
    for start in range(0, len(data), _PIECE):
        packed += packer.compress(data[start : start + _PIECE])
        if len(packed) > LARGEST_KEPT:
            return ""
        yield
    packed += packer.flush()
    return b64encode(packed).decode() if len(packed) <= LARGEST_KEPT else ""


def unpacked(packed: str) -> bytes:
    """Raises BadInput."""
    try:
        return zlib.decompressobj().decompress(b64decode(packed), LARGEST_FILE)
    except (ValueError, zlib.error):
        raise BadInput(File.damaged()) from None
