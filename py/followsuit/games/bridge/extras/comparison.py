"""One board at two tables, in a line and in full."""

from collections.abc import Iterator
from typing import NamedTuple

from followsuit.core.messages import Message
from followsuit.core.seats import seat_name
from followsuit.presentation.nodes import Node, el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, icon, pip

from ..auction import Contract
from ..duplicate import Dealt, Outcome
from ..rules import Bridge
from ..texts import Match, Result, Word
from ..wording import contract_name
from .auction import grid

VULNERABLE = {
    "none": Word.nobody,
    "ns": Match.north_south,
    "ew": Match.east_west,
    "both": Word.both,
}


class Comparison(NamedTuple):
    board: Dealt
    here: Outcome
    there: Outcome
    is_from_a_file: bool
    rules: Bridge
    entered: int | None
    """The swing in a team match's record, which holds even if Experts now play otherwise."""

    @property
    def worked_out(self) -> int:
        return self.here.swing(self.there, self.board.vulnerable)

    @property
    def swing(self) -> int:
        return self.worked_out if self.entered is None else self.entered


def compass(say: Translator, seat: int) -> str:
    """At another table nobody is "you"."""
    return seat_name(seat).text(say.language)


def conditions(say: Translator, dealer: int, vulnerable: str) -> Message:
    return Match.conditions(seat=compass(say, dealer), sides=VULNERABLE[vulnerable]())


def short_contract(
    say: Translator, contract: Contract | None, tricks: int | None, by: str = ""
) -> Node:
    """As a score card has it: 4♠X by West, one down. `by` takes the place of the seat."""
    if contract is None:
        return el("span contract", say(Result.passed_out))
    level = f"{contract.level}{'' if contract.trump else 'NT'}"
    parts = el("b", level, pip(contract.trump), "X" * (contract.doubling // 2) or None)
    seat, over = by or compass(say, contract.declarer), None
    spoken = [say(contract_name(contract)), seat]
    if tricks is not None:
        over = el("b", signed(tricks - contract.target) if tricks != contract.target else "=")
        spoken.append(say(Match.tricks(n=tricks)))
    return el("span contract", parts, over, seat, role="img", aria_label=", ".join(spoken))


def in_a_line(say: Translator, where: Message, compared: Comparison, index: int) -> Node:
    there = compared.there
    return button(
        "other-table",
        "other-table",
        el("span where", say(where)),
        short_contract(say, there.contract, there.tricks),
        swing_badge(say, compared.swing),
        icon("next"),
        value=str(index),
        data_slot=str(index),
    )


def in_full(say: Translator, compared: Comparison) -> Iterator[Node]:
    board, swing = compared.board, compared.swing
    ours, theirs = (
        for_viewer(say, each.score(board.vulnerable)) for each in (compared.here, compared.there)
    )
    gain = for_viewer(say, swing)
    verdict = Match.better if gain > 0 else Match.worse if gain else Match.level
    yield el("p outcome", swing_badge(say, swing), say(verdict))
    players = Match.from_file if compared.is_from_a_file else Match.experts
    yield el(
        "div tables",
        _table(say, say(Match.here), say(Match.yours), board, compared.here),
        _table(say, say(Match.other), say(players), board, compared.there),
    )
    sums = Match.difference(ours=signed(ours), theirs=signed(theirs), n=abs(ours - theirs))
    lines = [conditions(say, board.dealer, board.vulnerable), sums]
    lines += [Match.as_duplicate()] * (compared.rules.form == "rubber")
    lines += [Match.stands()] * (swing != compared.worked_out)
    yield el("p help", " ".join(map(say, lines)))


def _table(say: Translator, name: str, players: str, board: Dealt, outcome: Outcome) -> Node:
    score = signed(for_viewer(say, outcome.score(board.vulnerable)))
    return el(
        "section",
        el("h3", name, el("small", players)),
        el("p", short_contract(say, outcome.contract, outcome.tricks), el("b", score)),
        grid(say, board.dealer, outcome.calls)
        if outcome.calls
        else el("p help", say(Match.no_auction)),
    )


def swing_badge(say: Translator, swing: int) -> Node:
    gain = for_viewer(say, swing)
    sign, kind = ("+", " gained") if gain > 0 else ("−", " lost") if gain else ("", "")
    return el(f"b swing{kind}", say(Match.figure(sign=sign, n=abs(gain))))


def for_viewer(say: Translator, north_souths: int) -> int:
    return -north_souths if say.viewer % 2 else north_souths


def signed(number: float) -> str:
    return f"{number:+g}".replace("-", "−") if number else "0"
