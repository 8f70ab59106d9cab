"""What each seat makes in each strain with all the cards in sight, and endplay as its referee."""

import json
from collections.abc import Iterable
from pathlib import Path
from random import Random

from endplay._dds import ddTableResults
from endplay.dds import calc_dd_table, par
from endplay.dds.ddtable import DDTable
from endplay.types import Deal, Denom, Penalty, Player, Vul

import followsuit as fs
from followsuit.core.cards import Cards
from followsuit.core.thinking import finished

from ..auction import STRAINS, Contract
from ..par import Makeable
from ..players.makeable import makeable

PLAYERS = (Player.south, Player.west, Player.north, Player.east)
DENOMS = dict(
    zip(STRAINS, (Denom.clubs, Denom.diamonds, Denom.hearts, Denom.spades, Denom.nt), strict=True)
)

Table = dict[str, list[int]]
"""By strain, the tricks of each seat as declarer."""


def hands_of(deal: int) -> tuple[Cards, ...]:
    state = fs.new_game("bridge", deal=deal)
    return tuple(state.view(seat).hand for seat in range(4))


def open_deal(hands: Iterable[Cards]) -> Deal:
    suits = ([[str(c)[0] for c in hand if c.suit == suit] for suit in "SHDC"] for hand in hands)
    return Deal("S:" + " ".join(".".join(map("".join, hand)) for hand in suits))


def by_endplay(hands: Iterable[Cards]) -> Makeable:
    table = calc_dd_table(open_deal(hands))
    return {
        (seat, strain): table[DENOMS[strain], player]
        for seat, player in enumerate(PLAYERS)
        for strain in STRAINS
    }


def par_by_endplay(table: Makeable, dealer: int, vulnerable: str) -> tuple[int, set[Contract]]:
    results = ddTableResults()
    for (seat, strain), tricks in table.items():
        results.resTable[DENOMS[strain]][PLAYERS[seat]] = tricks
    found = par(DDTable(results), Vul[vulnerable], PLAYERS[dealer])
    strains = {denom: strain for strain, denom in DENOMS.items()}
    return found.score, {
        Contract(
            each.level,
            strains[each.denom],
            1 if each.penalty is Penalty.passed else 2,
            PLAYERS.index(each.declarer),
        )
        for each in found
        if each.level
    }


def made_up_table(rng: Random) -> Makeable:
    """More often than a real deal's, it has both sides making, or partners a trick apart."""
    table = {}
    strength = rng.gauss(6.5, 1.5)
    for strain in STRAINS:
        north_south = round(rng.gauss(strength, 1.6))
        east_west = 13 - north_south - rng.choice((-1, 0, 0, 0, 1, 1, 2, 3))
        for seat in range(4):
            tricks = (east_west if seat % 2 else north_south) - rng.choice((0, 0, 0, 0, 0, 1))
            table[seat, strain] = min(13, max(0, tricks))
    return table


def tables(deals: Iterable[int], cache: Path) -> dict[int, Table]:
    """By deal number. Each takes a while, so it is added to the file when solved."""
    wanted = list(deals)
    cache.parent.mkdir(parents=True, exist_ok=True)
    cache.touch()
    known: dict[int, Table] = dict(map(json.loads, cache.read_text(encoding="utf-8").splitlines()))
    for deal in (deal for deal in wanted if deal not in known):
        tricks = finished(makeable(hands_of(deal)))
        known[deal] = {strain: [tricks[seat, strain] for seat in range(4)] for strain in STRAINS}
        with cache.open("a", encoding="utf-8") as file:
            print(json.dumps([deal, known[deal]]), file=file)
    return {deal: known[deal] for deal in wanted}
