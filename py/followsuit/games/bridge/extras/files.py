"""Opening and exporting PBN. Its reader is imported late, as most visits never need it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, cast
from zlib import crc32

from followsuit.core.errors import BadInput
from followsuit.core.messages import Message, Text
from followsuit.core.state import State
from followsuit.core.thinking import Thinking
from followsuit.presentation.extras import Actions, Brought, Extra, Parts, Reader, Sheet, Sight
from followsuit.presentation.nodes import Node, el
from followsuit.presentation.texts import Button
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button

from ..rules import Bridge
from ..second_table import opening
from ..texts import Boards, Encoding, File
from .origin import deal_number, numbered, origin_of
from .stored import BOOKMARK, FILE, Bookmark, KeptFile, Place, Taken, bookmark

if TYPE_CHECKING:
    from ..boards.board import Board
    from ..boards.open_file import OpenFile

_ENCODINGS = {
    "cp1252": Encoding.western,
    "cp949": Encoding.korean,
    "utf-8": Encoding.unicode,
    "cp1250": Encoding.central,
    "cp1251": Encoding.cyrillic,
    "cp932": Encoding.japanese,
    "gbk": Encoding.simplified,
    "cp950": Encoding.traditional,
}


class PbnFiles(Extra):
    items = (FILE, BOOKMARK)
    _file: "OpenFile | None" = None
    """A kept one is read again only when it is asked for."""
    _as_kept = KeptFile()
    """`_file` in its stored form. Another tab may have stored a different one since."""

    def actions(self) -> Actions:
        return {
            "boards": lambda _: self._with_file(self._list),
            "board": self._choose,
            "next-board": lambda _: self._with_file(partial(self._with_next, self._list)),
            "play-next-board": lambda _: self._with_file(partial(self._with_next, self._play)),
            "encoding": lambda name: self.app.work(self._reading_again(name)),
            "play-board": lambda _: self._play(),
            "review-board": lambda _: self._step_through(),
            "export": self._export,
            "close-file": self._close,
        }

    def parts(self) -> Parts:
        return {"sharing": self._buttons, "onwards": self._onwards, "beside": self._next_chip}

    def readers(self) -> Mapping[str, Reader]:
        return {"PBN": self._open_file}

    def _open_file(self, files: Sequence[Brought]) -> None:
        self._ask(Button.checking())
        self.app.work(self._reading(files[0].data, files[0].encoding))

    def _ask(self, status: Message, is_error: bool = False) -> None:
        self.app.ask_for_a_file()
        self.app.report(status, is_error)

    def _show(self, status: Message | None = None, is_error: bool = False) -> None:
        self.app.open_panel("boards", self._picker)
        if status:
            self.app.report(status, is_error)

    def _picker(self, say: Translator) -> Sheet:
        from .picker import picker

        content = picker(say, self._file, self._place, self._encodings) if self._file else None
        return Sheet(File.boards(n=self._size), content)

    def _buttons(self, sight: Sight) -> Node:
        say = sight.say
        return el(
            "div buttons",
            button("second", "record", say(File.open_format)),
            button("second", "export", say(File.export)),
            button("second", "boards", say(File.list(n=self._size))) if self._size else None,
        )

    def _onwards(self, sight: Sight) -> Node | None:
        if not self._following(sight.game):
            return None
        return button("primary", "play-next-board", sight.say(Boards.next), data_first=True)

    def _next_chip(self, sight: Sight) -> Node | None:
        if not self._following(sight.game):
            return None
        return button("chip onwards", "next-board", sight.say(Boards.next))

    @property
    def _encodings(self) -> dict[str, Text]:
        first = "cp949" if self.app.language == "ko" else "cp1252"
        return {first: _ENCODINGS[first]} | _ENCODINGS

    @property
    def _kept(self) -> KeptFile:
        return self._as_kept if self._file else self.app.read(FILE) or KeptFile()

    @property
    def _marked(self) -> Place:
        return bookmark(self.app).places.get(self._kept.mark, Place())

    @property
    def _size(self) -> int:
        if self._file:
            return len(self._file.boards)
        return self._marked.size if self._kept.packed else 0

    @property
    def _place(self) -> int:
        return max(0, min(self._marked.chosen, self._size - 1))

    @property
    def _chosen(self) -> "Board | None":
        return self._file.boards[self._place] if self._file and self._size else None

    def _following(self, state: State) -> int:
        """The place of the board after this game's, if that is in the open file, or else 0."""
        origin = origin_of(self.app, state)
        if origin is None or origin.taken.file != self._kept.mark:
            return 0
        return origin.taken.following if origin.taken.following < self._size else 0

    def _list(self) -> None:
        is_lost = self._size and not self._kept.packed
        self._show(File.not_kept() if is_lost else None)

    def _choose(self, number: str) -> None:
        if (number := number.strip()).isdecimal():
            self._turn_to(max(0, min(self._size, int(number[:9])) - 1))

    def _turn_to(self, place: int) -> None:
        before = bookmark(self.app)
        marked = Place(before.next_time(self.app.today()), self._size, place)
        self.app.write(BOOKMARK, Bookmark((), {self._kept.mark: marked}).united(before))

    def _with_next(self, then: Callable[[], None]) -> None:
        if following := self._following(self.app.whole_game()):
            self._turn_to(following)
            then()

    def _play(self) -> None:
        if board := self._chosen:
            deal = self._take(board, self._next_deal(board), is_played=True)
            rules = cast("Bridge", self.app.house_rules())
            self.app.start_game(numbered(opening(rules, board.dealt), deal))

    def _step_through(self) -> None:
        if (board := self._chosen) and board.has_record:
            deal = self._take(board, self._place + 1, is_played=False)
            self.app.open_review(numbered(board.state(), deal))

    def _next_deal(self, board: "Board") -> int:
        """A match's file has each deal once for every table. One with no other deal leads on
        through its tables."""
        deals = [each.hands for each in self._file.boards] if self._file else []
        if all(hands == board.hands for hands in deals):
            return self._place + 1
        later = range(self._place + 1, len(deals))
        return next((place for place in later if deals[place] != board.hands), len(deals))

    def _take(self, board: "Board", following: int, is_played: bool) -> int:
        """Keeps the board, and gives the deal number by which a game finds it again."""
        from ..pbn.exchange import text_of

        before, pbn = bookmark(self.app), text_of(board)
        time, deal = before.next_time(self.app.today()), deal_number(pbn, is_played)
        taken = Taken(time, board.dealt.mark, deal, pbn, is_played, self._kept.mark, following)
        self.app.write(BOOKMARK, before.united(Bookmark((taken,), {})))
        return deal

    def _export(self, chosen: str) -> None:
        from ..pbn import write

        board = self._chosen if chosen else None
        self.app.export("follow-suit.pbn", write([board]) if board else self._game_as_pbn())

    def _game_as_pbn(self) -> str:
        """Unless it has been played anew, a file's board goes out as it came."""
        from ..pbn import write
        from ..pbn.exchange import exported

        state = self.app.whole_game()
        if (origin := origin_of(self.app, state)) is None:
            return exported(state)
        if origin.is_the_record or not state.moves:
            return write([origin.board])
        return exported(state, origin.board)

    def _close(self, _: str) -> None:
        self._store_in_its_place(KeptFile())
        self._file = None
        self.app.ask_for_a_file()

    def _store_in_its_place(self, kept: KeptFile) -> None:
        """A file that another tab has opened since stays."""
        if (self.app.read(FILE) or KeptFile()).mark == self._kept.mark:
            self.app.write(FILE, kept)

    def _with_file(self, then: Callable[[], None]) -> None:
        if self._file:
            then()
        else:
            self._show(Button.checking())
            self.app.work(self._reading_the_kept(then))

    def _reading(self, data: bytes, encoding: str | None) -> Thinking[None]:
        from ..boards.open_file import opened, packing

        try:
            file = yield from opened(data, encoding, next(iter(self._encodings)))
        except BadInput as error:
            self._ask(error.reason, is_error=True)
            return
        packed = yield from packing(data)
        self._file = file
        self._as_kept = KeptFile(packed, file.encoding, file.is_assumed, f"{crc32(data):08x}")
        self.app.write(FILE, self._as_kept)
        self._turn_to(0)
        self._list()

    def _reading_the_kept(self, then: Callable[[], None]) -> Thinking[None]:
        from ..boards.open_file import opened_as, unpacked

        kept = self._kept
        try:
            self._file = yield from opened_as(unpacked(kept.packed), kept.encoding, kept.is_assumed)
        except BadInput:
            self._ask(File.damaged(), is_error=True)
        else:
            self._as_kept = kept
            self._list()
            then()

    def _reading_again(self, encoding: str) -> Thinking[None]:
        from ..boards.open_file import opened_as

        if self._file is None:
            return
        try:
            file = yield from opened_as(self._file.data, encoding, is_assumed=False)
        except BadInput:
            file = None
        if file is None or not file.boards:
            self._show(Encoding.unfit(), is_error=True)
            return
        self._file = file
        self._as_kept = self._as_kept._replace(encoding=encoding, is_assumed=False)
        self._store_in_its_place(self._as_kept)
        self._turn_to(self._place)
        self._list()
