"""The auction on the table: the calls so far, the bidding box, and what each call means."""

from collections.abc import Container
from functools import partial
from typing import TYPE_CHECKING

from followsuit.core.messages import Message
from followsuit.core.seats import clockwise, seat_name
from followsuit.presentation.extras import Actions, Extra, Parts, Sheet, Sight
from followsuit.presentation.nodes import Child, Node, el
from followsuit.presentation.scene import Note, Tone
from followsuit.presentation.translator import BRIEF, Translator
from followsuit.presentation.widgets import button, short_form

from ..auction import Calls, Conventions, is_closed
from ..bidding.system import situation_after
from ..presenter import OFFERS
from ..rules import BridgeBoard
from ..texts import Panel as Words
from ..wording import call_name, meaning_words
from .origin import origin_of, sitting_in

if TYPE_CHECKING:
    from ..boards.board import Board


class Auction(Extra):
    is_explaining = False
    """A first tap on a call says what it means."""

    def actions(self) -> Actions:
        return {
            "auction": self._open,
            "meaning": self._show_meaning,
            "explain": self._set_explaining,
        }

    def parts(self) -> Parts:
        return {"centre": self._centre, "beside": self._beside, "offers": self._box, "chips": _chip}

    def intercepts(self, move: str) -> bool:
        board = self.app.view_in_sight().board
        if board.contract or not self.is_explaining:
            return False
        lines = (*meaning(board.calls, move, board.conventions), Words.tap_to_call())
        self.app.say(Note(Tone.MEANING, call_name(move), lines, (move,), confirms=move))
        return True

    def _open(self, place: str) -> None:
        self.app.open_panel("auction", partial(self._sheet, place))

    def _sheet(self, place: str, say: Translator) -> Sheet:
        board = self.app.view_in_sight().board
        words: list[Child | str] = [say(Words.auction_help)]
        if place and int(place) < len(board.calls):
            title, lines = self._meaning_at(board, int(place))
            words = [el("strong", f"{say(title)}. "), " ".join(map(say, lines))]
        return Sheet(Words.auction, [self._grid(say, board), el("p", *words, role="status")])

    def _box(self, sight: Sight) -> Node:
        say = sight.say
        box = el("input sr", type="checkbox", name="explain", checked=self.is_explaining)
        explain = el("label switch", box, say(Words.explain), title=say(Words.explain_help))
        return el("div offers box", sight.offers, explain)

    def _set_explaining(self, value: str) -> None:
        self.is_explaining = value == "on"

    def _show_meaning(self, place: str) -> None:
        if self.app.is_at_the_table:
            board = self.app.view_in_sight().board
            self.app.say(Note(Tone.MEANING, *self._meaning_at(board, int(place))))
        else:
            self._open(place)

    def _beside(self, sight: Sight) -> Node:
        return self._grid(sight.say, sight.view.board)

    def _centre(self, sight: Sight) -> Node | None:
        return None if sight.view.board.plays() else self._beside(sight)

    def _grid(self, say: Translator, board: BridgeBoard) -> Node:
        record = self._record_of(board)
        return grid(
            say, board.dealer, board.calls, "meaning", record.explanations if record else ()
        )

    def _meaning_at(self, board: BridgeBoard, place: int) -> tuple[Message, tuple[Message, ...]]:
        call = board.calls[place]
        sitting = self._record_of(board) and sitting_in(self.app, self.app.game_in_sight())
        told = sitting.remarks.get(place) if sitting else None
        return call_name(call), told or meaning(board.calls[:place], call, board.conventions)

    def _record_of(self, board: BridgeBoard) -> "Board | None":
        """The file's board, if these are its players' calls. In practice the computers bid anew."""
        origin = origin_of(self.app, state := self.app.game_in_sight())
        if origin is None or not origin.is_at_their_table:
            return None
        calls = state.moves[: len(board.calls)]
        is_bid_out = is_closed(calls) and origin.board.moves[: len(calls)] == calls
        return origin.board if origin.is_the_record or is_bid_out else None


def _chip(sight: Sight) -> Node | None:
    return button("chip", "auction", sight.say(Words.auction)) if sight.view.board.plays() else None


def meaning(before: Calls, call: str, conventions: Conventions = ()) -> tuple[Message, ...]:
    return tuple(meaning_words(situation_after(before, conventions), call))


def tile(say: Translator, call: str) -> Node:
    """A call as the bidding box has it."""
    return el(
        "span call", short_form(say, OFFERS[call]), role="img", aria_label=say(call_name(call))
    )


def grid(
    say: Translator,
    dealer: int,
    calls: Calls,
    action: str | None = None,
    alerted: Container[int] = (),
) -> Node:
    """The viewer's column comes last, as South's does in books. With no action, it is the auction
    of some table, where nobody is "you"."""
    seats = clockwise(say.viewer + 1)
    cells = [el("td")] * seats.index(dealer)
    for place, call in enumerate(calls):
        if action:
            face, name = short_form(say, OFFERS[call]), say(call_name(call))
            kind = "call alerted" if place in alerted else "call"
            cells.append(el("td", button(kind, action, face, value=str(place), aria_label=name)))
        else:
            cells.append(el("td", tile(say, call)))
    cells += [el("td due", "?")] * (not is_closed(calls))
    cells += [el("td")] * (-len(cells) % 4)
    names = (
        say.name_of(s, room=BRIEF) if action else seat_name(s).text(say.language) for s in seats
    )
    heads = el("tr", [el("th", name, scope="col") for name in names])
    rows = [el("tr", cells[start : start + 4]) for start in range(0, len(cells), 4)]
    table = el("table", el("thead", heads), el("tbody", rows), aria_label=say(Words.auction))
    return el("div auction bid-grid", table)
