"""The dialog for picking a board from a file."""

from collections.abc import Iterator, Mapping

from followsuit.core.messages import Message, Text
from followsuit.core.texts import Talk
from followsuit.presentation.nodes import Child, Node, el, flag
from followsuit.presentation.texts import Button
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, icon, unseen

from ..boards.board import Board
from ..boards.open_file import OpenFile
from ..texts import Encoding, File, Pbn, Word
from .comparison import VULNERABLE, compass, short_contract

_PAGE, _PROBLEMS_LISTED, _LONGEST_REMARK = 8, 50, 600
_COLUMNS = (Word.board, Word.dealer, Word.vulnerable, Word.contract)


def picker(
    say: Translator, file: OpenFile, place: int, encodings: Mapping[str, Text]
) -> Iterator[Child]:
    if not file.is_plain:
        yield _encodings(say, file, encodings)
    page = range(len(file.boards))[place - place % _PAGE :][:_PAGE]
    if len(file.boards) > _PAGE:
        yield _pager(say, page, len(file.boards))
    if page:
        heads = el("div heads", [el("span", say(each)) for each in _COLUMNS], aria_hidden="true")
        rows = [_row(say, file.boards[each], each, each == place) for each in page]
        yield el("div board-list", heads, el("ul", rows))
    if len(file.boards) > _PAGE:
        number = el("input", type="text", inputmode="numeric", autocomplete="off")
        go = button("second", "board", say(File.go), data_slot="typed")
        yield el("div field", el("label", say(File.place), number), go)
    if problems := file.problems:
        yield el("h3", say(File.problems(n=len(problems))))
        yield el("ul problems", [el("li", say(each)) for each in problems[:_PROBLEMS_LISTED]])
    if len(problems) > _PROBLEMS_LISTED:
        yield el("p", say(File.more_problems(n=len(problems) - _PROBLEMS_LISTED)))
    yield button("link", "close-file", say(File.forget))


def about(say: Translator, board: Board) -> Iterator[Node]:
    """Where and by whom it was played, and how it ended."""
    if board.occasion:
        yield el("p", board.occasion)
    names = [f"{compass(say, seat)}: {name}" for seat, name in board.players.items()]
    if names:
        yield el("p", " · ".join(names))
    if outcome := board.outcome:
        result = short_contract(say, outcome.contract, outcome.tricks)
        yield el("p", f"{say(File.result)} ", result)


def _row(say: Translator, board: Board, place: int, is_chosen: bool) -> Node:
    has_contract = board.contract or board.is_passed_out
    cells: tuple[Child | str, ...] = (
        board.number,
        compass(say, board.dealer),
        say(VULNERABLE[board.vulnerable]),
        short_contract(say, board.contract, board.result) if has_contract else "–",
    )
    row = button(
        "row",
        "board",
        [el("span", unseen(say(name)), cell) for name, cell in zip(_COLUMNS, cells, strict=True)],
        value=str(place + 1),
        aria_expanded=flag(is_chosen),
    )
    return el("li", row, _chosen(say, board) if is_chosen else None, key=str(place))


def _chosen(say: Translator, board: Board) -> Node:
    buttons = el(
        "div buttons",
        button("second", "review-board", say(File.step_through)) if board.has_record else None,
        button("second", "export", say(File.export), value="chosen"),
        button("primary", "play-board", say(Button.play)),
    )
    remarks = [el("p help", say(line)) for line in _remarks(board)]
    return el("div about", about(say, board), remarks, buttons)


def _remarks(board: Board) -> Iterator[Message]:
    if board.auction and board.play:
        yield Pbn.recorded(calls=len(board.auction), cards=len(board.play))
    elif board.auction and not board.is_passed_out:
        yield Pbn.only_auction()
    elif board.play:
        yield Pbn.only_play(cards=len(board.play))
        yield Pbn.no_auction()
    if words := " ".join((*board.notes, *board.comments)):
        yield Talk.just(words=words[:_LONGEST_REMARK] + "…" * bool(words[_LONGEST_REMARK:]))


def _pager(say: Translator, page: range, size: int) -> Node:
    def turn(to: int, name: str, label: Text) -> Node:
        is_page = 0 <= to < size
        return button(
            "step",
            "board",
            icon(name),
            value=str(to + 1) if is_page else "",
            data_slot=name,
            aria_label=say(label),
            aria_disabled=None if is_page else "true",
        )

    span = el("p", say(File.span(first=page.start + 1, last=page.stop, n=size)), role="status")
    earlier = turn(page.start - _PAGE, "previous", File.earlier)
    return el("div stepper pager", earlier, span, turn(page.stop, "next", File.later))


def _encodings(say: Translator, file: OpenFile, encodings: Mapping[str, Text]) -> Node:
    """A file's own word is no proof: an editor that saves it again leaves that as it was."""
    names = {name: say(words) for name, words in encodings.items()}
    for name in (file.indicated, file.encoding):
        names.setdefault(name, name.upper().replace("_", "-"))
    options = [
        el("option", words, key=name, value=name, selected=name == file.encoding)
        for name, words in names.items()
    ]
    choice = el("label", say(Encoding.label), el("select", options, name="encoding"))
    help = Encoding.assumed if file.is_assumed else Encoding.used
    return el("div encoding", el("p help", say(help)), el("div field", choice))
