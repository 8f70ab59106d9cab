"""The analyser's screen: the editor, the coach's answer beside it, and the tools."""

from collections.abc import Iterator

from followsuit.analysis.analyser import Comparison
from followsuit.analysis.texts import Presumed
from followsuit.core.cards import CARDS
from followsuit.core.messages import Text
from followsuit.presentation.extras import Sheet
from followsuit.presentation.nodes import Child, Node, el
from followsuit.presentation.scene import Token
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, token

from ..address.links import link_to
from ..app import App
from ..hints.details import value_bars
from ..play.coach import Grade
from ..settings.house_rules import rule_fields
from ..texts import Bar, Fault, Study, Why
from ..ui.asking import opener
from ..ui.fields import link_field
from ..ui.passages import card_key, passage
from .editor import editor
from .session import Analysis
from .texts import Analyse

_MOST_BARS = 14
"""Any more are folded away."""


def screen(say: Translator, address: str, analysis: Analysis) -> list[Node]:
    position = el("section editor", editor(say, analysis), aria_label=say(Analyse.position))
    link = link_to(address, analysis.place)
    advice = el(
        "section advice",
        el("div verdict", _verdict(say, analysis), role="status"),
        _grounds(say, analysis),
        link_field(say, link),
        el("p help", say(analysis.status) if analysis.status else "", role="status"),
        aria_label=say(Analyse.coach),
    )
    return [el("main analysis", position, advice), _tools(say, analysis)]


def house_rules(app: App, analysis: Analysis, say: Translator) -> Sheet:
    fields = rule_fields(say, app, analysis.rules)
    return Sheet(Analyse.rules, [el("p help", say(Analyse.rules_help)), fields])


def playing_bar(say: Translator) -> Node:
    return el(
        "footer practice",
        el("p", say(Analyse.playing)),
        button("second", "hint", say(Bar.hint)),
        button("primary", "leave", say(Analyse.back)),
    )


def ways_on(say: Translator) -> Child:
    """From the result of a position that was played out."""
    return [
        button("second", "play-out", say(Analyse.deal_again)),
        button("primary", "continue", say(Analyse.back), data_first=True),
    ]


def _tools(say: Translator, analysis: Analysis) -> Node:
    is_blank = None if analysis.may_undo else "true"
    is_stuck = None if analysis.reading.playable else "true"
    return el(
        "footer practice editing",
        button("second", "undo", say(Analyse.undo), aria_disabled=is_blank),
        button("second", "clear", say(Analyse.clear), aria_disabled=is_blank),
        button("primary", "play-out", say(Analyse.play_out), aria_disabled=is_stuck),
        button("second", "leave", say(Analyse.leave)),
    )


def _badge(say: Translator, grade: Grade) -> Node:
    return el(f"span grade {grade.verdict.name.lower()}", say(grade.verdict.value))


def _verdict(say: Translator, analysis: Analysis) -> Iterator[Child]:
    decision, grade = analysis.reading.decision, analysis.grade
    if decision is None:
        yield el("h2", say(Analyse.impossible if analysis.reading.problem else Analyse.title))
        yield el("p", say(_awaited(analysis)))
    elif grade is None:
        yield el("p", say(Fault.no_verdict if analysis.has_failed else Study.thinking))
    else:
        note = grade.comment.note
        title = Analyse.made(move=note.title) if decision.made else note.title
        yield el("h2", passage(say, title) if title else None, _badge(say, grade))
        if note.moves[1:]:
            cards = (CARDS[move] for move in note.moves)
            yield el("div together", [token(say, Token(card, card.spoken())) for card in cards])
        yield el("p", passage(say, *note.lines, end=" "), opener(say, grade.comment))
        yield card_key(say, *note.words)
    if presumed := analysis.reading.presumed:
        yield el("p help presumed", passage(say, Presumed.until(), *presumed, is_tappable=False))


def _awaited(analysis: Analysis) -> Text:
    position = analysis.position
    if analysis.reading.problem:
        return Analyse.mend
    lacks_turned = analysis.analyser.has_turned(position) and not position.turned
    is_hand_in = len(position.hand) == position.size
    return Analyse.needs_turned if is_hand_in and lacks_turned else Analyse.waiting


def _grounds(say: Translator, analysis: Analysis) -> Iterator[Child]:
    if earlier := analysis.earlier:
        yield el("div earlier", el("h3", say(Analyse.earlier)), _graded(say, earlier))
    if (grade := analysis.grade) and (explainer := grade.comment.explainer).view.moves[1:]:
        heading, *bars = value_bars(say, analysis.game, explainer, grade.comment.note.moves)
        if len(explainer.view.moves) > _MOST_BARS:
            yield el("details", el("summary", say(Why.values)), bars, key="values")
        else:
            yield [heading, bars]
    if analysis.others:
        yield el("details", el("summary", say(Analyse.others)), _graded(say, analysis.others))
    for number, comparison in enumerate(analysis.comparisons):
        yield el("h3", say(comparison.title), key=comparison.title.key)
        yield _compared(say, analysis, number, comparison)


def _graded(say: Translator, grades: list[Grade]) -> Child:
    words = (line for each in grades for line in each.comment.note.words)
    return [el("ul", [_reasons(say, each) for each in grades]), card_key(say, *words)]


def _reasons(say: Translator, grade: Grade) -> Node:
    note = grade.comment.note
    name = el("b", passage(say, note.title) if note.title else None, " ", _badge(say, grade))
    return el("li", name, passage(say, *note.lines))


def _compared(say: Translator, analysis: Analysis, number: int, shown: Comparison) -> Node:
    """Each answer leads to its position."""
    rows = []
    for row, (name, variants) in enumerate(shown.rows):
        cells = [
            button(
                "variant",
                "vary",
                say(analysis.answers[position]),
                value=f"{number} {row} {column}",
                aria_current="true" if is_current else None,
            )
            for column, (position, is_current) in enumerate(variants)
        ]
        rows.append(el("tr", el("th", say(name), scope="row"), [el("td", each) for each in cells]))
    head = el("tr", [el("th", say(column), scope="col") for column in shown.columns])
    return el("table variants", el("thead", head), el("tbody", rows), key=f"of {shown.title.key}")
