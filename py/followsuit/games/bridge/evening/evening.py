"""The boards that are open: what the person does with them, and what is worked out meanwhile."""

from collections.abc import Callable, Sequence
from functools import partial

from followsuit.core.errors import BadInput
from followsuit.core.messages import Text
from followsuit.core.state import State
from followsuit.core.thinking import Thinking
from followsuit.presentation.extras import Actions, Brought, Services, Sheet
from followsuit.presentation.texts import Button
from followsuit.presentation.translator import Translator

from ..extras.origin import deal_number, following, numbered
from ..extras.stored import BOOKMARK, FILE, Bookmark, KeptFile, Taken, bookmark
from ..extras.summaries import SCREEN, Player
from ..pbn import write
from ..pbn.exchange import text_of
from ..texts import Encoding, File
from . import screen, working
from .folder import Folder, opening, reopening
from .listing import Listing
from .results import Line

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


class Evening:
    def __init__(self, app: Services) -> None:
        self._app = app
        self.listing: Listing | None = None
        """A kept file is read again only when it is asked for."""
        self._is_wanted = self._is_lost = self._is_adding = False
        self._left_from = ""
        """The part of the screen that last led to a board."""

    @property
    def kept(self) -> KeptFile:
        """Another tab may have stored a different file since this one opened its own."""
        return self.listing.kept if self.listing else self._app.read(FILE) or KeptFile()

    def act(self, action: str, value: str) -> None:
        if self.listing:
            self._actions(self.listing)[action](value)
        else:
            self._app.show_screen(SCREEN)
            self._app.work(self._reopening(partial(self.act, action, value)))

    def _actions(self, listing: Listing) -> Actions:
        return {
            "board": listing.choose,
            "player": listing.answer,
            "pair-seat": listing.take_seat,
            "ask-player": lambda _: listing.ask_again(),
            "every-table": listing.show_everyone,
            "adding": self._set_adding,
            "encoding": lambda name: self._app.work(self._reading_as(listing, name)),
            "play-board": lambda _: self._play(listing),
            "review-board": lambda _: self._step_through(listing),
            "review-decision": partial(self._review_decision, listing),
            "next-board": lambda _: self._go_on(listing, self._step_through),
            "play-next-board": lambda _: self._go_on(listing, self._play),
            "export-board": lambda _: self._export(listing),
            "close-file": lambda _: self._close(),
        }

    def sheet(self, say: Translator) -> Sheet:
        if self.listing:
            return screen.summary(
                say, self.listing, self._encodings, self._is_adding, self._left_from
            )
        if not self._is_to_be_reopened:
            return screen.invitation(say, File.damaged() if self._is_lost else None)
        return Sheet(Button.checking, None)

    def enter(self) -> None:
        self._is_wanted = True
        if self._is_to_be_reopened:
            self._app.work(self._reopening())

    @property
    def _is_to_be_reopened(self) -> bool:
        return self._is_wanted and not (self.listing or self._is_lost) and bool(self.kept.mark)

    def open(self, brought: Sequence[Brought]) -> None:
        self._app.report(Button.checking())
        self._app.work(self._opening(brought))

    def next_work(self) -> Thinking[None] | None:
        """One board's, so that the page is painted after each."""
        if (listing := self.listing) is None:
            return self._reopening() if self._is_to_be_reopened else None
        if listing.is_worked_out:
            return None
        entries = listing.entries()
        if unsolved := next((each for each in entries if each.solved is None), None):
            return working.solving(self._app, unsolved.line.board)
        ungraded = listing.to_grade(entries)
        return self._grading(listing, ungraded[0]) if ungraded else None

    def _grading(self, listing: Listing, entry: working.Entry) -> Thinking[None]:
        if not (entry.solved and (yield from working.grading(self._app, entry, entry.solved))):
            listing.given_up.add(entry.key)
        entries = listing.entries()
        if any(each.key == entry.key for each in entries) and not listing.to_grade(entries):
            drills = []
            for line, fault in working.costliest(entries):
                drills.append((self._record(listing, line, fault.step), fault.theme))
                yield
            self._app.drill(drills)

    @property
    def _encodings(self) -> dict[str, Text]:
        first = "cp949" if self._app.language == "ko" else "cp1252"
        return {first: _ENCODINGS[first]} | _ENCODINGS

    def _set_adding(self, value: str) -> None:
        self._is_adding = value == "on"

    def _go_on(self, listing: Listing, then: Callable[[Listing], None]) -> None:
        if place := following(self._app, self._app.whole_game(), listing.kept.mark):
            listing.turn_to(place)
            then(listing)

    def _play(self, listing: Listing) -> None:
        line = listing.chosen
        state = self._taken(listing, line, working.record_of(self._app, line.board, 0), True)
        self._app.start_game(state, line.viewer)

    def _step_through(self, listing: Listing) -> None:
        self._left_from = screen.CHOSEN
        if (line := listing.chosen).board.has_record:
            self._app.open_review(self._record(listing, line), line.viewer)
        else:
            self._app.show_screen(SCREEN)

    def _review_decision(self, listing: Listing, value: str) -> None:
        place, step = map(int, value.split())
        line, self._left_from = listing.results.line(place), screen.COSTLIEST
        self._app.open_review(self._record(listing, line), line.viewer, step)

    def _record(self, listing: Listing, line: Line, moves: int | None = None) -> State:
        return self._taken(listing, line, working.record_of(self._app, line.board, moves), False)

    def _taken(self, listing: Listing, line: Line, state: State, is_played: bool) -> State:
        """Keeps the board, and gives the game the deal number by which it finds it again."""
        app, board, before = self._app, line.board, bookmark(self._app)
        pbn = text_of(board, None if is_played else line.other_room)
        time, deal = before.next_time(app.today()), deal_number(pbn, is_played)
        onwards = listing.next_deal(line.place) if is_played else listing.after(line.place)
        mark = listing.kept.mark
        taken = Taken(time, board.dealt.mark, deal, pbn, is_played, mark, onwards, line.seat)
        app.write(BOOKMARK, before.united(Bookmark((taken,), {})))
        return numbered(state, deal)

    def _export(self, listing: Listing) -> None:
        self._app.export("follow-suit.pbn", write([listing.chosen.board]))

    def _close(self) -> None:
        self._store_in_its_place(KeptFile())
        self.listing, self._is_wanted, self._is_adding = None, False, False

    def _store_in_its_place(self, kept: KeptFile) -> None:
        """A file that another tab has opened since stays."""
        if (self._app.read(FILE) or KeptFile()).mark == self.kept.mark:
            self._app.write(FILE, kept)

    def _opening(self, brought: Sequence[Brought]) -> Thinking[None]:
        before = self.listing if self._is_adding else None
        beside = before.folder.files if before else ()
        try:
            folder = yield from opening(brought, next(iter(self._encodings)), beside)
        except BadInput as error:
            self._app.report(error.reason, is_error=True)
            return
        kept = yield from folder.keeping()
        self._app.write(FILE, kept)
        self._show(folder, kept, before.player if before else None).turn_to(0)
        self._left_from = ""
        self._app.show_screen(SCREEN)

    def _reopening(self, then: Callable[[], None] = lambda: None) -> Thinking[None]:
        kept = self.kept
        try:
            folder = yield from reopening(kept)
        except BadInput:
            self._is_lost = bool(kept.mark)
        else:
            self._show(folder, kept)
            then()

    def _reading_as(self, listing: Listing, encoding: str) -> Thinking[None]:
        try:
            folder = yield from listing.folder.read_as(encoding)
        except BadInput:
            self._app.report(Encoding.unfit(), is_error=True)
            return
        kept = (yield from folder.keeping())._replace(mark=listing.kept.mark)
        self._store_in_its_place(kept)
        self._show(folder, kept)
        self._app.show_screen(SCREEN)

    def _show(self, folder: Folder, kept: KeptFile, player: Player | None = None) -> Listing:
        self.listing, self._is_lost = Listing(self._app, folder, kept, player), False
        return self.listing
