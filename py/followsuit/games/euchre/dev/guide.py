"""Draws the guide's calling chart, with each example a link into the analyser."""

from collections.abc import Callable
from urllib.parse import urlencode

from followsuit.core.messages import Message
from followsuit.core.texts import Talk
from followsuit.presentation.nodes import Node, el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import pip

from ..analysis import link
from ..analysis.texts import PLACE_NAMES
from . import chart
from .texts import Chart


def figures(say: Translator) -> dict[str, Callable[..., Node]]:
    def cell(call: str, place: int, alone: bool) -> Node:
        if chart.is_stuck(call, place) and not alone:
            return el("td", say(Chart.stuck))
        lines = [line for line in chart.read() if line[:3] == (call, place, alone)]
        return el("td", [_example(say, line) for line in lines])

    def calling(call: str, caption: str) -> Node:
        head = el("tr", [el("th", say(each), scope="col") for each in (Chart.calls, Chart.alone)])
        seats = [
            el(
                "tbody",
                el("tr", el("th", say(name), scope="rowgroup", colspan="2")),
                el("tr", cell(call, place, False), cell(call, place, True)),
            )
            for place, name in enumerate(PLACE_NAMES)
        ]
        return el("table calling", el("caption", caption), el("thead", head), seats)

    return {"calling": calling}


def _example(say: Translator, line: chart.Line) -> Node:
    parts = {"learn": "analyse", **link.write(line.position), "lang": say.language}
    cards = [el("span", str(card)[0].replace("T", "10"), pip(card.suit)) for card in line.hand]
    spoken = say(Talk.just(words=tuple(card.spoken() for card in line.hand)))
    hand = el("span hand-shown", cards, role="img", aria_label=spoken)
    return el(
        "a", say(_named(line.kind)), hand, href=f"../../../euchre/?{urlencode(parts, safe=',')}"
    )


def _named(kind: chart.Kind) -> Message:
    trumps = Chart.trumps(n=kind.trumps)
    if kind.bowers == kind.trumps == 2:
        trumps = Chart.just_bowers()
    elif kind.bowers:
        trumps = (Chart.one_bower if kind.bowers == 1 else Chart.both_bowers)(trumps=trumps)
    return Chart.and_aces(trumps=trumps, n=kind.aces) if kind.aces else trumps
