"""Draws the guide's calling chart, with each example a link into the analyser."""

from collections.abc import Callable, Iterator
from urllib.parse import urlencode

from followsuit.analysis import link
from followsuit.core.messages import Message
from followsuit.core.texts import Talk
from followsuit.presentation.nodes import Node, el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import pip

from ..rules import Euchre
from . import chart
from .chart import Bid
from .texts import Chart

_INSTEAD = {Bid.PASS: Chart.passes, Bid.OTHER_SUIT: Chart.other_suit, Bid.CALL: Chart.keeps_partner}


def figures(say: Translator) -> dict[str, Callable[..., Node]]:
    def cell(call: str, place: int, column: Bid) -> Node:
        if (this := chart.Cell(call, place, column)).is_stuck:
            return el("td", say(Chart.stuck))
        lines = [line for line in chart.read() if line.cell == this]
        return el("td", [node for line in lines for node in _entry(say, line)])

    def calling(call: str, caption: str) -> Node:
        head = el("tr", [el("th", say(each), scope="col") for each in (Chart.calls, Chart.alone)])
        seats = [
            el(
                "tbody",
                el("tr", el("th", say(name), scope="rowgroup", colspan="2")),
                el("tr", cell(call, place, Bid.CALL), cell(call, place, Bid.ALONE)),
            )
            for place, name in enumerate(chart.ANALYSER.place_names(Euchre()))
        ]
        return el("table calling", el("caption", caption), el("thead", head), seats)

    return {"calling": calling}


def _entry(say: Translator, line: chart.Line) -> Iterator[Node]:
    if line.is_exception:
        yield el("p", say(_INSTEAD[line.bid](n=line.times, of=line.tried)))
    yield _example(say, line)


def _example(say: Translator, line: chart.Line) -> Node:
    parts = {"learn": "analyse", **link.write(chart.ANALYSER, line.position), "lang": say.language}
    held = line.example.hand
    cards = [el("span", str(card)[0].replace("T", "10"), pip(card.suit)) for card in held]
    spoken = say(Talk.just(words=tuple(card.spoken() for card in held)))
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
