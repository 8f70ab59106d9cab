"""The bidding, against textbook calls."""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

from followsuit.core.cards import parse_cards
from followsuit.games.bridge.bidding.hands import Hand
from followsuit.games.bridge.bidding.system import choices, situation_after


def textbook(path: Path) -> Iterator[str]:
    """The book was written without sight of every third line."""
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    agreed = [
        next(choices(situation_after((*case["auction"],)), Hand(parse_cards(case["hand"])))).call
        == case["call"]
        for case in cases
    ]
    for name, part in (("all", agreed), ("held out", agreed[2::3])):
        yield f"{name}: {sum(part)} of {len(part)} ({fmean(part):.1%})"
