"""What each seat makes in each strain with all the cards in sight, solved by endplay and kept."""

import json
from collections.abc import Iterable
from pathlib import Path

from endplay.dds import calc_all_tables
from endplay.types import Deal, Denom, Player

import followsuit as fs
from followsuit.core.cards import Cards

from ..auction import STRAINS

PLAYERS = (Player.south, Player.west, Player.north, Player.east)
DENOMS = dict(
    zip(STRAINS, (Denom.clubs, Denom.diamonds, Denom.hearts, Denom.spades, Denom.nt), strict=True)
)
_AT_ONCE = 32

Table = dict[str, list[int]]
"""By strain, the tricks of each seat as declarer."""


def hands_of(deal: int) -> tuple[Cards, ...]:
    state = fs.new_game("bridge", deal=deal)
    return tuple(state.view(seat).hand for seat in range(4))


def open_deal(hands: Iterable[Cards]) -> Deal:
    suits = ([[str(c)[0] for c in hand if c.suit == suit] for suit in "SHDC"] for hand in hands)
    return Deal("S:" + " ".join(".".join(map("".join, hand)) for hand in suits))


def tables(deals: Iterable[int], cache: Path) -> dict[int, Table]:
    """By deal number. One takes a tenth of a second, so each is added to the file when solved."""
    wanted = list(deals)
    cache.parent.mkdir(parents=True, exist_ok=True)
    cache.touch()
    known: dict[int, Table] = dict(map(json.loads, cache.read_text(encoding="utf-8").splitlines()))
    missing = [deal for deal in wanted if deal not in known]
    for batch in (missing[start : start + _AT_ONCE] for start in range(0, len(missing), _AT_ONCE)):
        solved = calc_all_tables([open_deal(hands_of(deal)) for deal in batch])
        with cache.open("a", encoding="utf-8") as file:
            for deal, table in zip(batch, solved, strict=True):
                known[deal] = {s: [table[DENOMS[s], seat] for seat in PLAYERS] for s in STRAINS}
                print(json.dumps([deal, known[deal]]), file=file)
    return {deal: known[deal] for deal in wanted}
