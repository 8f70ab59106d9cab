"""The fields for what lies around a hand: the seat, the score, the game's own and its rules."""

from collections.abc import Iterator, Mapping

from followsuit.analysis.editing import box_names
from followsuit.analysis.fields import Choice, Count
from followsuit.analysis.texts import Edit
from followsuit.core.messages import Message
from followsuit.core.options import changed_options
from followsuit.presentation.extras import Sheet
from followsuit.presentation.nodes import Node, el, flag
from followsuit.presentation.scene import team_names
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button

from .keys import EDIT, edit_button
from .session import Analysis
from .texts import Analyse

_SHORT_GAME = 15
"""Up to this target, a score is picked from a list."""


def circumstances(say: Translator, analysis: Analysis) -> Node:
    analyser, position = analysis.analyser, analysis.position
    places = [
        edit_button("option", f"place {at}", say(name), aria_pressed=flag(at == position.place))
        for at, name in enumerate(analyser.place_names(position.rules))
    ]
    changed = len(changed_options(analysis.rules))
    rules = Analyse.rules_changed(n=changed) if changed else Analyse.rules()
    return el(
        "div circumstances",
        el("div options", places, role="group", aria_label=say(Edit.seat)) if places else None,
        _choices(say, analysis),
        _score(say, analysis),
        button("second", "position-rules", say(rules)),
    )


def score_sheet(analysis: Analysis, say: Translator) -> Sheet:
    analyser, position = analysis.analyser, analysis.position
    fields = (analyser.score(position), *analyser.fields(position))
    counts = [_boxes(say, analysis, field) for field in fields if isinstance(field, Count)]
    done = el("div buttons", button("primary", "close", say(Analyse.done)))
    return Sheet(Edit.score, [el("p help", say(Edit.score_help)), counts, done])


def _select(name: str, options: Mapping[str, str], chosen: str, spoken: str) -> Node:
    listed = [
        el("option", words, key=value, value=value, selected=value == chosen)
        for value, words in options.items()
    ]
    return el("select", listed, name=f"{EDIT} {name}", aria_label=spoken)


def _choices(say: Translator, analysis: Analysis) -> Iterator[Node]:
    position, rules = analysis.position, analysis.rules
    if position.hands_grow:
        rounds = range(1, rules.last_round + 1)
        sizes = {str(n): say(Edit.cards(n=rules.hand_size(n))) for n in rounds}
        field = _select("round", sizes, str(position.round), say(say.rounds.round))
        yield el("label chosen", field, key="round")
    for each in analysis.analyser.fields(position):
        if isinstance(each, Choice):
            names = {value: say(name) for value, name in each.names.items()}
            field = _select(each.key, names, each.of(position), say(each.label))
            yield el("label chosen", say(each.label), field, key=each.key)


def _numbers(analysis: Analysis, count: Count) -> Iterator[tuple[str, Message, int]]:
    """Each with the name of its box, and its team's."""
    teams = (name for _, name in team_names(analysis.rules, analysis.position.seat))
    return zip(box_names(count), teams, count.of(analysis.position), strict=True)


def _score(say: Translator, analysis: Analysis) -> Iterator[Node]:
    score = analysis.analyser.score(analysis.position)
    target = analysis.game.presenter.target(analysis.rules)
    if not (len(score.usual) == 2 and 0 < target <= _SHORT_GAME):
        numbers = score.of(analysis.position)
        shown = f" {numbers[0]} : {numbers[1]}" if len(numbers) == 2 and any(numbers) else ""
        yield button("second", "position-score", say(Edit.score) + shown)
        return
    for name, side, number in _numbers(analysis, score):
        options = {str(n): str(n) for n in sorted({*range(target), number})}
        field = _select(name, options, str(number), say(Edit.count(what=score.label, side=side)))
        yield el("label chosen", say(side), field, key=name)


def _boxes(say: Translator, analysis: Analysis, count: Count) -> Node:
    limits = {"min": str(count.span[0]), "max": str(count.span[-1])}
    boxes = [
        el(
            "label",
            say(side),
            el("input", type="number", name=f"{EDIT} {name}", value=str(number), **limits),
            key=name,
        )
        for name, side, number in _numbers(analysis, count)
    ]
    return el("fieldset", el("legend", say(count.label)), el("div counts", boxes), key=count.key)
