"""The dialog of what could have been made: the table, par, and the cards that cost tricks."""

from collections.abc import Collection, Iterator

from followsuit.core.messages import Text
from followsuit.core.seats import partner_of
from followsuit.presentation.extras import Sheet
from followsuit.presentation.nodes import Child, Node, el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, icon, pip, unseen

from ..auction import BOOK, STRAINS, Contract, suit_of
from ..duplicate import Dealt, Outcome
from ..par import Makeable, Par
from ..players.makeable import Slip
from ..scoring import imps
from ..texts import SIDES, Word
from ..wording import contract_name
from .comparison import compass, conditions, for_viewer, short_contract, signed, swing_badge
from .hindsight_parts import against_target, cards_in_a_row
from .open_texts import Open as Words
from .solution import Solution

_ROWS = (2, 0, 3, 1)
"""North, South, East and West, as on a hand record."""


def sheet(
    solution: Solution, played: Outcome | None, lead: int, hurried: Collection[int], say: Translator
) -> Sheet:
    """`lead` is the step of the opening lead in the game."""
    if (par := solution.par) is None:
        return Sheet(Words.title, el("p", say(Words.working), role="status"))
    contracts = el(
        "section", makeable_table(say, solution.table, par), el("p help", say(Words.table))
    )
    play = el("section", _slips(say, solution, lead, hurried)) if solution.play else None
    return Sheet(
        Words.title, [contracts, el("section", _par(say, solution.dealt, par, played)), play]
    )


def makeable_table(say: Translator, table: Makeable, par: Par) -> Node:
    heads = [
        el("th", pip(suit), unseen(say(suit.spoken())), scope="col")
        if (suit := suit_of(strain))
        else el("th", "NT", scope="col", aria_label=say(Words.no_trump))
        for strain in STRAINS
    ]
    rows = [
        el(
            "tr own" if seat == say.viewer else "tr",
            el("th", compass(say, seat), scope="row"),
            [_cell(say, seat, strain, table[seat, strain], par) for strain in STRAINS],
        )
        for seat in _ROWS
    ]
    return el("table contracts", el("thead", el("tr", el("td"), heads)), el("tbody", rows))


def _cell(say: Translator, seat: int, strain: str, tricks: int, par: Par) -> Node:
    level, made, spoken = tricks - BOOK, el("b", "–"), Words.makes_nothing(n=tricks)
    if level > 0:
        contract = Contract(level, strain, 1, seat)
        made = el("b", f"{level}{'' if contract.trump else 'NT'}", pip(contract.trump))
        spoken = Words.makes(contract=contract_name(contract), n=tricks)
    is_par = any(
        (each.declarer, each.strain) == (seat, strain) for _, each, _ in par.contracts if each
    )
    figures = el("span", made, el("small", str(tricks)), role="img", aria_label=say(spoken))
    return el(f"td {'made' if level > 0 else 'none'}{' par' * is_par}", figures)


def _par(say: Translator, dealt: Dealt, par: Par, played: Outcome | None) -> Iterator[Node]:
    yield _line("par", say(Words.par), par_contracts(say, par), signed(for_viewer(say, par.score)))
    if played:
        score = played.score(dealt.vulnerable)
        result = short_contract(say, played.contract, played.tricks)
        swing = swing_badge(say, imps(score - par.score))
        yield _line("actual", say(Words.here), [result, swing], signed(for_viewer(say, score)))
    is_sacrifice = any(each and each.doubling > 1 for _, each, _ in par.contracts)
    lines = [
        Words.par_help(side=SIDES[say.viewer % 2]()),
        *[Words.sacrifice()] * is_sacrifice,
        conditions(say, dealt.dealer, dealt.vulnerable),
    ]
    yield el("p help", " ".join(map(say, lines)))


def _line(kind: str, name: str, contracts: Child, score: str) -> Node:
    return el(
        f"p score-line {kind}",
        el("span name", name),
        el("span contracts", contracts),
        el("b", score),
    )


def par_contracts(say: Translator, par: Par) -> Iterator[Node]:
    """One that either partner may declare goes by their side."""
    if not par.contracts:
        yield short_contract(say, None, None)
    for _, contract, tricks in par.contracts:
        if contract is None:
            continue
        partners = Outcome((), contract._replace(declarer=contract.declarer ^ 2), tricks)
        if partners not in par.contracts:
            yield short_contract(say, contract, tricks)
        elif contract.declarer < 2:
            yield short_contract(say, contract, tricks, by=say(SIDES[contract.declarer]))


def _slips(
    say: Translator, solution: Solution, lead: int, hurried: Collection[int]
) -> Iterator[Node]:
    yield el("h3", say(Words.slips))
    lines = [Words.slips_help() if solution.slips else Words.no_slips()]
    if len(solution.play) < 52:
        lines.append(Words.recorded(n=len(solution.play)))
    yield el("p help", " ".join(map(say, lines)))
    if contract := solution.outcome.contract:
        for slip in solution.slips:
            step = lead + slip.place
            grade = Words.played_out if step in hurried else _grade(solution, slip)
            yield _slip(say, contract, slip, grade, step)


def _grade(solution: Solution, slip: Slip) -> Text:
    if slip.place not in solution.mistakes:
        return Words.grading
    return {True: Words.fault, False: Words.no_fault, None: Words.ungraded}[
        solution.mistakes[slip.place]
    ]


def _slip(say: Translator, contract: Contract, slip: Slip, grade: Text, step: int) -> Node:
    before, after = (el("b", against_target(contract, each)) for each in (slip.before, slip.after))
    spoken = say(Words.change(before=slip.before, after=slip.after))
    is_dummys = slip.seat == partner_of(contract.declarer)  # who chooses no card
    return button(
        f"turning-card {'ours' if slip.seat % 2 == say.viewer % 2 else 'theirs'}",
        "see-move",
        el("span when", say(Words.trick(n=slip.place // 4 + 1))),
        el("span who", say(Word.dummy) if is_dummys else say.name_of(slip.seat)),
        cards_in_a_row(say, (slip.card,)),
        el("span change", before, el("i"), after, role="img", aria_label=spoken),
        icon("next"),
        el("small", say(grade)),
        value=str(step),
        data_slot=str(step),
    )
