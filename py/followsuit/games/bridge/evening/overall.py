"""The evening as a whole: its figures, how far the work has got, and what cost most."""

from collections.abc import Iterator, Sequence

from followsuit.core.cards import CARDS
from followsuit.core.messages import Message
from followsuit.presentation.nodes import Child, Node, el
from followsuit.presentation.scene import Token
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, icon, token

from ..extras.auction import tile
from ..extras.comparison import signed
from ..extras.open_texts import Open
from ..extras.stored import NO_SEAT
from ..extras.summaries import Costly
from ..scoring import imps
from ..texts import Match
from . import working
from .listing import Listing
from .results import Line
from .sitting import calls_of
from .texts import Summed
from .working import Entry


def figures(say: Translator, entries: Sequence[Entry]) -> Node | None:
    own = [each for each in entries if each.line.seat != NO_SEAT]
    tiles = [el("div", el("dt", say(name)), el("dd", figure)) for name, figure in _figures(own)]
    return el("dl figures", tiles) if tiles else None


def _figures(own: Sequence[Entry]) -> Iterator[tuple[Message, str]]:
    awards = [each.line.award for each in own]
    if swings := [each.imps for each in awards if each.imps is not None]:
        yield Match.imps(), signed(round(sum(swings), 1))
    awards = [each for each in awards if each.imps is None]
    if shares := [each.percentage for each in awards if each.percentage is not None]:
        yield Summed.matchpoints(), f"{sum(shares) / len(shares):.1f}%"
    elif points := [each.matchpoints for each in awards if each.matchpoints is not None]:
        yield Summed.matchpoints(), f"{sum(points):g}"
    if scored := [(each, score) for each in own if (score := each.line.score) is not None]:
        gains = [e.line.ours(imps(score - par.score)) for e, score in scored if (par := e.par)]
        yield Summed.against_par(), signed(sum(gains)) if len(gains) == len(scored) else "…"
    graded = [each.graded for each in own if each.graded]
    if decisions := sum(each.decisions for each in graded):
        yield Summed.mistakes(n=decisions), str(sum(each.mistakes for each in graded))


def progress(say: Translator, listing: Listing, entries: Sequence[Entry]) -> Node | None:
    unsolved, ungraded = sum(not each.solved for each in entries), len(listing.to_grade(entries))
    boards, records = len(entries), sum(each.line.is_graded for each in entries)
    if unsolved:
        words = say(Summed.solving(done=boards - unsolved, n=boards))
    elif ungraded:
        words = say(Summed.grading(done=records - ungraded, n=records))
    else:
        return None
    done = boards + records - unsolved - ungraded
    bar = el("progress", max=str(boards + records), value=str(done), aria_label=words)
    return el("div grading", el("p help", words), bar)


def costliest(say: Translator, listing: Listing, entries: Sequence[Entry]) -> Iterator[Child]:
    is_done = not listing.to_grade(entries)
    if faults := working.costliest(entries):
        yield el("h3", say(Summed.costliest))
        yield [_decision(say, line, fault) for line, fault in faults]
        yield button("second", "lesson", say(Summed.practise), value="drills") if is_done else None
    elif is_done and any(each.graded and each.graded.decisions for each in entries):
        yield el("p", say(Summed.no_faults))
    if ungraded := sum(each.key in listing.given_up for each in entries):
        yield el("p help", say(Summed.ungraded(n=ungraded)))
    if unread := sum(bool(each.graded and each.line.board.explanations) for each in entries):
        yield el("p help", say(Summed.unread(n=unread)))


def _decision(say: Translator, line: Line, fault: Costly) -> Node:
    board, move = line.board, line.board.moves[fault.step]
    trick = (fault.step - len(calls_of(board))) // 4 + 1
    where = Summed.in_a_trick if move in CARDS else Summed.in_the_auction
    kind, grade = ("blunder", Summed.blunder) if fault.is_blunder else ("mistake", Summed.mistake)
    title = el("b", say(where(board=board.number, n=trick)))
    moves = say(Summed.yours), _move(say, move), say(Summed.experts), _move(say, fault.better)
    cost = _cost(fault, is_card=move in CARDS)
    words = el(
        "span words",
        el("span titled", title, el(f"span grade {kind}", say(grade))),
        el("span moves", *moves),
        el("small", say(cost)) if cost else None,
    )
    value = f"{line.place} {fault.step}"
    return button("entry", "review-decision", words, icon("next"), value=value, data_slot=value)


def _move(say: Translator, move: str) -> Node:
    card = CARDS.get(move)
    return token(say, Token(card, card.spoken())) if card else tile(say, move)


def _cost(fault: Costly, is_card: bool) -> Message | None:
    if not is_card:
        return Summed.below_par(imps=fault.imps) if fault.imps else None
    if not fault.tricks:
        return Summed.harmless()
    return (Summed.lost_imps if fault.imps else Open.cost)(n=fault.tricks, imps=fault.imps)
