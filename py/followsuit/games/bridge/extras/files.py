"""The ways to the person's own boards. All that lies behind them is imported when it is used."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from followsuit.core.state import State
from followsuit.core.thinking import Thinking
from followsuit.presentation.extras import Actions, Extra, Parts, Reader, Sheet, Sight
from followsuit.presentation.nodes import Node, el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, icon

from ..texts import Boards, File
from .origin import following, origin_of
from .stored import BOOKMARK, FILE, KeptFile, Place, bookmark
from .summaries import SCREEN, SUMMARIES

if TYPE_CHECKING:
    from ..evening.evening import Evening

_OF_THE_EVENING = (
    *("board", "player", "pair-seat", "ask-player", "every-table", "adding", "encoding"),
    *("play-board", "review-board", "review-decision", "next-board", "play-next-board"),
    "close-file",
)


class BoardFiles(Extra):
    items = (FILE, BOOKMARK, SUMMARIES)
    _begun: "Evening | None" = None

    @property
    def _evening(self) -> "Evening":
        from ..evening.evening import Evening

        self._begun = self._begun or Evening(self.app)
        return self._begun

    def actions(self) -> Actions:
        return {
            **{name: partial(self._act, name) for name in _OF_THE_EVENING},
            "boards": lambda _: self.app.show_screen(SCREEN),
            "export": self._export,
        }

    def parts(self) -> Parts:
        return {
            "tools": _tool,
            "sharing": self._buttons,
            "onwards": self._onwards,
            "beside": self._next_chip,
        }

    def screens(self) -> Mapping[str, Callable[[Translator], Sheet]]:
        return {SCREEN: lambda say: self._evening.sheet(say)}

    def entering(self, screen: str) -> None:
        if screen == SCREEN:
            self._evening.enter()

    def readers(self) -> Mapping[str, Reader]:
        return dict.fromkeys(("PBN", "LIN"), lambda files: self._evening.open(files))

    def preparing(self) -> Thinking[None] | None:
        return self._begun.next_work() if self._begun else None

    def _act(self, action: str, value: str) -> None:
        self._evening.act(action, value)

    def _buttons(self, sight: Sight) -> Node:
        size = bookmark(self.app).places.get(self._open_mark, Place()).size
        return el(
            "div buttons",
            button("second", "record", sight.say(File.open)),
            button("second", "export", sight.say(File.export)),
            button("second", "boards", sight.say(File.list(n=size))) if size else None,
        )

    def _onwards(self, sight: Sight) -> Node | None:
        if not self._has_next(sight.game):
            return None
        return button("primary", "play-next-board", sight.say(Boards.next), data_first=True)

    def _next_chip(self, sight: Sight) -> Node | None:
        if not self._has_next(sight.game):
            return None
        return button("chip onwards", "next-board", sight.say(Boards.next))

    def _has_next(self, state: State) -> bool:
        return bool(state.setup.layout and following(self.app, state, self._open_mark))

    @property
    def _open_mark(self) -> str:
        """Of the file whose boards are at hand, if there is one."""
        if self._begun and self._begun.listing:
            return self._begun.listing.kept.mark
        kept = self.app.read(FILE) or KeptFile()
        return kept.mark if kept.packed else ""

    def _export(self, chosen: str) -> None:
        if chosen:
            self._act("export-board", "")
        else:
            self.app.export("follow-suit.pbn", self._game_as_pbn())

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


def _tool(sight: Sight) -> Node:
    return button("tool", "boards", icon("folder"), sight.say(File.own))
