"""The list of boards, with the chosen one opened out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from followsuit.core.messages import Message, Text
from followsuit.core.seats import partner_of
from followsuit.core.texts import Talk
from followsuit.presentation.nodes import Child, Node, el, flag
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, icon, toggle, unseen

from ..boards.board import Board
from ..boards.traveller import Row
from ..extras.comparison import VULNERABLE, compass, conditions, short_contract, signed
from ..extras.hindsight_sheet import makeable_table, par_contracts
from ..extras.open_texts import Open
from ..extras.source import about
from ..extras.stored import NO_SEAT
from ..extras.summaries import Solved
from ..par import Par
from ..texts import SIDES, File, Match, Pbn, Word
from .listing import Listing
from .results import Line, score_of
from .texts import Summed, Who
from .working import Entry

_LONGEST_REMARK, _TABLES_LISTED = 600, 60
_NONE = "–"

_Columns = dict[Text, Callable[[Translator, Entry], Node | str]]


def board_list(
    say: Translator, listing: Listing, entries: Sequence[Entry], reveals: bool
) -> Iterator[Child]:
    page, size, chosen = listing.page, len(listing.places), listing.chosen.place
    if 0 < len(listing.results.own) < len(listing.folder.boards):
        yield toggle("every-table", say(Summed.everyone), listing.shows_everyone)
    if size > len(page):
        yield _pager(say, page, size)
    columns = _columns([each.line for each in entries])
    heads = el("div heads", [el("span", say(each)) for each in columns], aria_hidden="true")
    rows = [
        _row(say, columns, index, entry, entry.line.place == chosen, reveals)
        for index, entry in zip(page, entries, strict=True)
    ]
    kind = "results" if Summed.score in columns else "deals"
    yield el(f"div board-list {kind} columns-{len(columns)}", heads, el("ul", rows))
    yield el("p help", say(Summed.par_help))
    if size > len(page):
        number = el("input", type="text", inputmode="numeric", autocomplete="off")
        go = button("second", "board", say(File.go), data_slot="typed")
        yield el("div field", el("label", say(File.place), number), go)


def _columns(lines: Sequence[Line]) -> _Columns:
    if not any(each.board.contract or each.score is not None for each in lines):
        return {
            Summed.number: _number,
            Word.dealer: lambda say, entry: compass(say, entry.line.board.dealer),
            Word.vulnerable: lambda say, entry: say(VULNERABLE[entry.line.board.vulnerable]),
            Open.par: _par_contract,
        }
    columns: _Columns = {
        Summed.number: _number,
        Word.contract: _contract,
        Summed.score: lambda _, entry: _ours(entry.line, entry.line.score),
        Open.par: lambda _, entry: _ours(entry.line, par.score) if (par := entry.par) else "…",
    }
    awards = [each.award for each in lines if any(figure is not None for figure in each.award)]
    kinds = {Summed.short_matchpoints if each.imps is None else Match.imps for each in awards}
    if kinds:
        columns[kinds.pop() if len(kinds) == 1 else Summed.either_kind] = _award
    return columns


def _number(say: Translator, entry: Entry) -> Node:
    mistakes = entry.graded.mistakes if entry.graded else 0
    mark = el("i erred", role="img", aria_label=say(Summed.mistakes_here(n=mistakes)))
    return el("b", entry.line.board.number, mark if mistakes else None)


def _contract(say: Translator, entry: Entry) -> Node | str:
    board, outcome, row = entry.line.board, entry.line.outcome, entry.line.row
    if board.contract or board.is_passed_out:
        return short_contract(say, board.contract, outcome.tricks if outcome else None)
    return row.adjusted if row and row.adjusted else _NONE


def _ours(line: Line, score: int | None) -> str:
    return _NONE if score is None else signed(line.ours(score))


def _award(_: Translator, entry: Entry) -> Node | str:
    imps, matchpoints, percentage = entry.line.award
    if imps is not None:
        figure, gain = signed(round(imps, 1)), imps
    elif percentage is not None:
        figure, gain = f"{percentage:.0f}%", percentage - 50
    else:
        return _NONE if matchpoints is None else f"{matchpoints:g}"
    return el(f"b swing{' gained' if gain > 0 else ' lost' if gain else ''}", figure)


def _par_contract(say: Translator, entry: Entry) -> Node | str:
    return next(par_contracts(say, par)) if (par := entry.par) else "…"


def _what_makes(say: Translator, solved: Solved, par: Par) -> Child:
    """The table is folded away, for whoever means to play the board."""
    table = makeable_table(say, solved.table, par)
    return [
        el("p pars", f"{say(Open.par)}: ", par_contracts(say, par)),
        el("details", el("summary", say(Open.title)), table, el("p help", say(Open.table))),
    ]


def _row(
    say: Translator, columns: _Columns, index: int, entry: Entry, is_chosen: bool, reveals: bool
) -> Node:
    cells = [el("span", unseen(say(name)), draw(say, entry)) for name, draw in columns.items()]
    row = button("row", "board", cells, value=str(index + 1), aria_expanded=flag(is_chosen))
    opened = _chosen(say, entry) if is_chosen else None
    return el("li", row, opened, key=str(entry.line.place), data_reveal=is_chosen and reveals)


def _chosen(say: Translator, entry: Entry) -> Node:
    line, board = entry.line, entry.line.board
    buttons = el(
        "div buttons",
        button("primary", "review-board", say(File.step_through)) if board.has_record else None,
        button("second" if board.has_record else "primary", "play-board", say(Summed.play)),
        button("second", "export", say(File.export), value="chosen"),
    )
    facts = [*_role(say, line), conditions(say, board.dealer, board.vulnerable)]
    other = line.other_room and line.other_room.outcome
    there = short_contract(say, other.contract, other.tricks) if other else None
    return el(
        "div about",
        buttons,
        el("p", " ".join(map(say, facts))),
        el("p", f"{say(Match.other)}: ", there) if there else None,
        _what_makes(replace(say, viewer=line.viewer), entry.solved, entry.par)
        if entry.solved and entry.par
        else None,
        el("div help", about(say, board)),
        [el("p help", say(each)) for each in (*_remarks(board), *board.assumed)],
        _traveller(say, line) if board.traveller else None,
    )


def _role(say: Translator, line: Line) -> Iterator[Message]:
    if line.seat == NO_SEAT:
        return
    if line.row:
        yield Who.pair_sat(side=SIDES[line.seat % 2]())
        return
    role = Who.sat
    if contract := line.board.contract:
        roles = {contract.declarer: Who.declared, partner_of(contract.declarer): Who.dummy}
        role = roles.get(line.seat, Who.defended)
    yield role(seat=compass(say, line.seat))


def _traveller(say: Translator, line: Line) -> Node:
    def cells(row: Row) -> list[Node]:
        has_contract = row.contract or row.outcome
        result = short_contract(say, row.contract, row.tricks) if has_contract else row.adjusted
        pairs = [pair.id or " & ".join(pair.names) for pair in row.pairs]
        return [el("td", each) for each in (*pairs, result, _ours(line, score_of(row, line.board)))]

    names = (*SIDES, Word.contract, Summed.score)
    heads = el("tr", [el("th", say(name), scope="col") for name in names])
    rows = [
        el("tr own" if row is line.row else "tr", cells(row))
        for row in line.board.traveller[:_TABLES_LISTED]
    ]
    table = el("table sheet", el("thead", heads), el("tbody", rows))
    return el("details", el("summary", say(Summed.traveller)), table)


def _remarks(board: Board) -> Iterator[Message]:
    if board.auction and board.play:
        yield Pbn.recorded(calls=len(board.auction), cards=len(board.play))
    elif board.auction and not board.is_passed_out:
        yield Pbn.only_auction()
    elif board.play:
        yield Pbn.only_play(cards=len(board.play))
        yield Pbn.no_auction()
    if words := " ".join(board.comments if board.explanations else (*board.notes, *board.comments)):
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
    earlier = turn(page.start - Listing.page_size, "previous", File.earlier)
    return el("div stepper pager", earlier, span, turn(page.stop, "next", File.later))
