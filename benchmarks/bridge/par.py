"""Par beside endplay's, from the same tables, for every dealer and vulnerability."""

from collections.abc import Iterator
from itertools import product
from random import Random

from followsuit.games.bridge.dev.double_dummy import made_up_table, par_by_endplay, tables
from followsuit.games.bridge.par import Makeable, par
from followsuit.games.bridge.rules import VULNERABILITIES

from .bidding import CACHE


def measure(deals: range) -> Iterator[str]:
    dealt = [
        {(seat, strain): row[seat] for strain, row in table.items() for seat in range(4)}
        for table in tables(deals, CACHE).values()
    ]
    yield _agreement("deals", dealt)
    yield _agreement("made-up tables", [made_up_table(Random(deal)) for deal in deals])


def _agreement(name: str, of: list[Makeable]) -> str:
    cases = [*product(of, range(4), VULNERABILITIES)]
    scores = contracts = 0
    for case in cases:
        ours = par(*case)
        score, theirs = par_by_endplay(*case)
        scores += ours.score == score
        contracts += {each.contract for each in ours.contracts} == theirs
    agreed = f"the score agrees in {scores} of {len(cases)} cases, and the contracts in {contracts}"
    return f"{len(of)} {name}: {agreed}"
