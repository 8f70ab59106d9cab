"""The auction on the table: the calls so far, the bidding box, and what each call means."""

from collections.abc import Callable, Mapping

from followsuit.core.messages import Message
from followsuit.core.seats import clockwise, seat_name
from followsuit.core.state import State
from followsuit.presentation.extras import Extra, Panel
from followsuit.presentation.nodes import Child, Node, el
from followsuit.presentation.scene import Note, Tone
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, short_form

from ..auction import Calls, Conventions, is_closed
from ..bidding.system import situation_after
from ..presenter import OFFERS
from ..rules import BridgeBoard, BridgeView
from ..texts import Panel as Words
from ..wording import call_name, meaning_words


class Auction(Extra):
    is_explaining = False
    """A first tap on a call says what it means."""

    def actions(self) -> Mapping[str, Callable[[str], None]]:
        return {
            "auction": lambda _: self.app.open_panel("auction"),
            "meaning": self._show_meaning,
            "explain": self._set_explaining,
        }

    def intercepts(self, move: str) -> bool:
        board = self.app.view_in_sight().board
        if board.contract or not self.is_explaining:
            return False
        lines = (*meaning(board.calls, move, board.conventions), Words.tap_to_call())
        self.app.say(Note(Tone.MEANING, call_name(move), lines, (move,), confirms=move))
        return True

    def panel(self, say: Translator, name: str, tab: str) -> Panel | None:
        if name != "auction":
            return None
        board = self.app.view_in_sight().board
        words: list[Child | str] = [say(Words.auction_help)]
        if tab and int(tab) < len(board.calls):
            title, lines = _meaning_at(board, int(tab))
            words = [el("strong", f"{say(title)}. "), " ".join(map(say, lines))]
        return Panel(Words.auction, [_grid(say, board), el("p", *words, role="status")])

    def traits(self, view: BridgeView) -> tuple[str, ...]:
        return () if is_closed(view.board.calls) else ("calling",)

    def centre(self, say: Translator, view: BridgeView) -> Node | None:
        return None if view.board.plays() else _grid(say, view.board)

    def beside(self, say: Translator, view: BridgeView, state: State) -> Child:
        return _grid(say, view.board)

    def offers(self, say: Translator, buttons: list[Node]) -> Node:
        box = el("input sr", type="checkbox", name="explain", checked=self.is_explaining)
        explain = el("label switch", box, say(Words.explain), title=say(Words.explain_help))
        return el("div offers box", buttons, explain)

    def chips(self, say: Translator, view: BridgeView, may_finish: bool) -> Child:
        return button("chip", "auction", say(Words.auction)) if view.board.plays() else None

    def _set_explaining(self, value: str) -> None:
        self.is_explaining = bool(value)

    def _show_meaning(self, place: str) -> None:
        if self.app.is_at_the_table:
            board = self.app.view_in_sight().board
            self.app.say(Note(Tone.MEANING, *_meaning_at(board, int(place))))
        else:
            self.app.open_panel("auction", place)


def meaning(before: Calls, call: str, conventions: Conventions = ()) -> tuple[Message, ...]:
    return tuple(meaning_words(situation_after(before, conventions), call))


def _meaning_at(board: BridgeBoard, place: int) -> tuple[Message, tuple[Message, ...]]:
    call = board.calls[place]
    return call_name(call), meaning(board.calls[:place], call, board.conventions)


def _grid(say: Translator, board: BridgeBoard) -> Node:
    return grid(say, board.dealer, board.calls, "meaning")


def grid(say: Translator, dealer: int, calls: Calls, action: str | None = None) -> Node:
    """The viewer's column comes last, as South's does in books. With no action, it is the auction
    of some table, where nobody is "you"."""
    seats = clockwise(say.viewer + 1)
    cells = [el("td")] * seats.index(dealer)
    for place, offer in enumerate(map(OFFERS.__getitem__, calls)):
        face, name = short_form(say, offer), say(offer.label)
        if action:
            cells.append(el("td", button("call", action, face, value=str(place), aria_label=name)))
        else:
            cells.append(el("td", el("span call", face, role="img", aria_label=name)))
    cells += [el("td due", "?")] * (not is_closed(calls))
    cells += [el("td")] * (-len(cells) % 4)
    names = (seat_name(seat).text(say.language, say.viewer if action else None) for seat in seats)
    heads = el("tr", [el("th", name, scope="col") for name in names])
    rows = [el("tr", cells[start : start + 4]) for start in range(0, len(cells), 4)]
    table = el("table", el("thead", heads), el("tbody", rows), aria_label=say(Words.auction))
    return el("div auction bid-grid", table)
