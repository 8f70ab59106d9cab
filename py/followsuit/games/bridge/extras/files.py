"""Opening and exporting PBN. Its reader is imported late, as most visits never need it."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, cast

from followsuit.core.errors import BadInput
from followsuit.core.messages import Text
from followsuit.core.state import State
from followsuit.core.thinking import Thinking
from followsuit.presentation.extras import Extra, Panel
from followsuit.presentation.nodes import Child, Node, el
from followsuit.presentation.texts import Button
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button

from ..duplicate import dealt_in
from ..rules import Bridge, BridgeView
from ..second_table import opening
from ..texts import Encoding, File
from .stored import BOOKMARK, FILE, KeptFile, bookmark, source_of

if TYPE_CHECKING:
    from ..pbn.board import Board
    from ..pbn.open_file import OpenFile

_BOARDS_KEPT = 40
_ENCODINGS = {
    "cp1252": Encoding.western,
    "cp949": Encoding.korean,
    "cp1250": Encoding.central,
    "cp1251": Encoding.cyrillic,
    "cp932": Encoding.japanese,
    "gbk": Encoding.simplified,
    "cp950": Encoding.traditional,
}


class PbnFiles(Extra):
    items = (FILE, BOOKMARK)
    file_format = "PBN"
    _file: "OpenFile | None" = None
    """A kept one is read again only when it is asked for."""

    def actions(self) -> Mapping[str, Callable[[str], None]]:
        return {
            "boards": lambda _: self._with_file(self._list),
            "board": self._choose,
            "next-board": lambda _: self._with_file(partial(self._with_next, self._list)),
            "encoding": lambda name: self.app.work(self._reading_again(name)),
            "play-board": lambda _: self._play(),
            "review-board": lambda _: self._step_through(),
            "export": self._export,
            "close-file": self._close,
        }

    def open_file(self, data: bytes, encoding: str | None) -> None:
        self.app.open_panel("record", status=Button.checking())
        self.app.work(self._reading(data, encoding))

    def panel(self, say: Translator, name: str, tab: str) -> Panel | None:
        if name != "boards":
            return None
        from .picker import picker

        content = picker(say, self._file, self._place, self._encodings) if self._file else None
        return Panel(File.boards(n=self._size), content)

    def sharing(self, say: Translator) -> Node:
        return el(
            "div buttons",
            button("second", "record", say(File.open_format)),
            button("second", "export", say(File.export)),
            button("second", "boards", say(File.boards(n=self._size))) if self._size else None,
        )

    def onwards(self, state: State) -> Text | None:
        return File.next if self._leads_on(state) else None

    def go_on(self) -> bool:
        if leads_on := self._leads_on(self.app.whole_game()):
            self._with_file(partial(self._with_next, self._play))
        return leads_on

    def beside(self, say: Translator, view: BridgeView, state: State) -> Child:
        return (
            button("chip onwards", "next-board", say(File.next)) if self._leads_on(state) else None
        )

    @property
    def _encodings(self) -> dict[str, Text]:
        first = "cp949" if self.app.language == "ko" else "cp1252"
        return {first: _ENCODINGS[first]} | _ENCODINGS

    @property
    def _size(self) -> int:
        return len(self._file.boards) if self._file else bookmark(self.app).size

    @property
    def _place(self) -> int:
        return max(0, min(bookmark(self.app).place, self._size - 1))

    @property
    def _chosen(self) -> "Board | None":
        return self._file.boards[self._place] if self._file and self._size else None

    def _leads_on(self, state: State) -> bool:
        """Whether it is the board last taken from the file, and another follows."""
        if not state.setup.layout:
            return False
        mark = bookmark(self.app)
        is_latest = dealt_in(state, 0).mark == next(reversed(mark.opened), "")
        return is_latest and 0 < mark.following < self._size

    def _list(self) -> None:
        is_lost = self._size and not bookmark(self.app).size
        self.app.open_panel("boards", status=File.not_kept() if is_lost else None)

    def _choose(self, number: str) -> None:
        if (number := number.strip()).isdecimal():
            place = max(0, min(self._size, int(number[:9])) - 1)
            self.app.write(BOOKMARK, bookmark(self.app)._replace(place=place))

    def _with_next(self, then: Callable[[], None]) -> None:
        self._choose(str(bookmark(self.app).following + 1))
        then()

    def _play(self) -> None:
        if board := self._chosen:
            self._take(board)
            self.app.start_game(opening(cast("Bridge", self.app.house_rules()), board.dealt))

    def _step_through(self) -> None:
        if (board := self._chosen) and board.has_record:
            self._take(board)
            self.app.open_review(board.state())

    def _take(self, board: "Board") -> None:
        """The board in play is never the one to be forgotten."""
        from ..pbn.exchange import text_of

        before, mark = bookmark(self.app), board.dealt.mark
        opened, own = dict(before.opened), dealt_in(self.app.own_game(), 0).mark
        if own in opened:
            opened[own] = opened.pop(own)
        opened.pop(mark, None)
        opened = dict([*opened.items(), (mark, text_of(board))][-_BOARDS_KEPT:])
        self.app.write(BOOKMARK, before._replace(opened=opened, following=self._place + 1))

    def _export(self, chosen: str) -> None:
        from ..pbn import write
        from ..pbn.exchange import exported

        state, board = self.app.whole_game(), self._chosen if chosen else None
        text = write([board]) if board else exported(state, source_of(self.app, state))
        self.app.export("follow-suit.pbn", text)

    def _close(self, _: str) -> None:
        self._file = None
        self._keep(KeptFile())
        self.app.open_panel("record")

    def _keep(self, kept: KeptFile) -> None:
        size = self._size if kept.packed else 0
        self.app.write(FILE, kept)
        self.app.write(BOOKMARK, bookmark(self.app)._replace(size=size, place=0, following=0))

    def _with_file(self, then: Callable[[], None]) -> None:
        if self._file:
            then()
        else:
            self.app.open_panel("boards", status=Button.checking())
            self.app.work(self._reading_the_kept(then))

    def _reading(self, data: bytes, encoding: str | None) -> Thinking[None]:
        from ..pbn.open_file import opened, packing

        try:
            file = yield from opened(data, encoding, next(iter(self._encodings)))
        except BadInput as error:
            self.app.open_panel("record", status=error.reason, is_error=True)
            return
        packed = yield from packing(data)
        self._file = file
        self._keep(KeptFile(packed, file.encoding, file.is_assumed))
        self._list()

    def _reading_the_kept(self, then: Callable[[], None]) -> Thinking[None]:
        from ..pbn.open_file import opened_as, unpacked

        packed, encoding, is_assumed = self.app.read(FILE) or KeptFile()
        try:
            self._file = yield from opened_as(unpacked(packed), encoding, is_assumed)
        except BadInput:
            self.app.open_panel("record", status=File.damaged(), is_error=True)
        else:
            self._list()
            then()

    def _reading_again(self, encoding: str) -> Thinking[None]:
        from ..pbn.open_file import opened_as

        with suppress(BadInput):
            if self._file:
                self._file = yield from opened_as(self._file.data, encoding, is_assumed=True)
                self.app.write(
                    FILE, (self.app.read(FILE) or KeptFile())._replace(encoding=encoding)
                )
