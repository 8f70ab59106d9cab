"""What the guide takes from the book, so that the two cannot disagree."""

from collections.abc import Callable

from followsuit.presentation.nodes import Node, el
from followsuit.presentation.translator import Translator

from ..auction import DOUBLE, PASS, REDOUBLE, Calls
from ..bidding.system import situation_after
from ..wording import call_name, meaning_words

_PLAIN = {"P": PASS, "X": DOUBLE, "XX": REDOUBLE}


def calls_in(text: str) -> Calls:
    return tuple(_PLAIN.get(word, f"bid {word}") for word in text.split())


def figures(say: Translator) -> dict[str, Callable[..., Node]]:
    def meanings(auction: str, calls: str) -> Node:
        situation = situation_after(calls_in(auction))
        rows = [
            el(
                "tr",
                el("th", say(call_name(call)), scope="row"),
                el("td", " ".join(map(say, meaning_words(situation, call)))),
            )
            for call in calls_in(calls)
        ]
        return el("table calls", el("tbody", rows))

    return {"meanings": meanings}
