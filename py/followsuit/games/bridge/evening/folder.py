"""The files that are open together, and the form in which they outlast a reload."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple
from zlib import crc32

from followsuit.core.errors import BadInput
from followsuit.core.messages import Message
from followsuit.core.thinking import Thinking
from followsuit.presentation.extras import Brought

from ..boards.board import Board
from ..boards.open_file import OpenFile, opened, opened_as, packing, unpacked
from ..extras.stored import KeptFile, Part
from ..texts import File
from .texts import Bring

_LONGEST_NAME = 60


class Named(NamedTuple):
    name: str
    file: OpenFile


class Folder:
    def __init__(self, files: Iterable[Named], refused: Iterable[Message] = ()) -> None:
        """A file that comes twice counts once. `refused` tells of those with no board."""
        self.files = [*{each.file.data: each for each in files}.values()]
        self.boards = _in_order([file.boards for _, file in self.files])
        self.left_out = [*refused]
        self.assumed: list[Message] = []
        for name, file in self.files:
            self.left_out += _from(name if self.files[1:] else "", file.problems)
            self.assumed += _from(name if self.files[1:] else "", dict.fromkeys(file.assumed))

    @property
    def lettered(self) -> OpenFile | None:
        """The first whose encoding matters, with one that was assumed before the rest."""
        files = [file for _, file in self.files if not file.is_plain]
        return max(files, key=lambda file: file.is_assumed, default=None)

    def keeping(self) -> Thinking[KeptFile]:
        data, first = b"".join(file.data for _, file in self.files), self.files[0].file
        parts = tuple(
            Part(name, len(file.data), file.encoding, file.is_assumed) for name, file in self.files
        )
        packed, mark = (yield from packing(data)), f"{crc32(data):08x}"
        return KeptFile(packed, first.encoding, first.is_assumed, mark, parts if parts[1:] else ())

    def read_as(self, encoding: str) -> Thinking["Folder"]:
        """Only the files in the encoding that is shown change. Raises BadInput."""
        files, shown = [], self.lettered
        for name, file in self.files:
            if shown and not file.is_plain and file.encoding == shown.encoding:
                file = yield from opened_as(file.data, encoding, is_assumed=False)
            if not file.boards:
                raise BadInput(File.damaged())
            files.append(Named(name, file))
        return Folder(files)


def opening(brought: Sequence[Brought], assuming: str, beside: Sequence[Named]) -> Thinking[Folder]:
    """Raises BadInput if none of those that are brought has a board."""
    files: list[Named] = []
    refused: list[Message] = []
    for name, data, encoding in brought:
        name = name[:_LONGEST_NAME]
        try:
            file = yield from opened(data, encoding, assuming)
        except BadInput as error:
            reasons = [error.reason]
        else:
            files += [Named(name, file)] if file.boards else []
            reasons = [] if file.boards else [Bring.none_read(first=file.problems[0])]
        refused += _from(name if brought[1:] else "", reasons)
    if not files:
        raise BadInput(refused[0])
    return Folder([*beside, *files], refused)


def reopening(kept: KeptFile) -> Thinking[Folder]:
    """Raises BadInput."""
    data, files = unpacked(kept.packed), []
    parts = kept.parts or (Part("", len(data), kept.encoding, kept.is_assumed),)
    spans = pairwise(accumulate((part.size for part in parts), initial=0))
    for part, (start, stop) in zip(parts, spans, strict=True):
        file = yield from opened_as(data[start:stop], part.encoding, part.is_assumed)
        files.append(Named(part.name, file))
    return Folder(files)


def _from(name: str, messages: Iterable[Message]) -> list[Message]:
    return [Bring.in_file(name=name, reason=each) if name else each for each in messages]


def _in_order(files: Sequence[Sequence[Board]]) -> list[Board]:
    """Files of one board each come in no useful order."""
    boards = [board for file in files for board in file]
    numbers = {board.number for board in boards if board.number.isdecimal()}
    if len(files) == len(boards) == len(numbers):
        boards.sort(key=lambda board: int(board.number))
    return boards
