"""Calls, and the contract that they come to."""

from typing import NamedTuple

from followsuit.core.cards import Suit

PASS, DOUBLE, REDOUBLE = "pass", "double", "redouble"
STRAINS = ("C", "D", "H", "S", "NT")
BIDS = tuple(f"bid {level}{strain}" for level in range(1, 8) for strain in STRAINS)
CALLS = (PASS, DOUBLE, REDOUBLE, *BIDS)
RANK = {bid: rank for rank, bid in enumerate(BIDS)}
BOOK = 6

Calls = tuple[str, ...]
Conventions = tuple[str, ...]
"""What a table has agreed beyond the standard card, by the names of the options."""


class Contract(NamedTuple):
    level: int
    strain: str
    doubling: int
    """1, 2 or 4."""
    declarer: int

    @property
    def trump(self) -> Suit | None:
        return suit_of(self.strain)

    @property
    def target(self) -> int:
        return BOOK + self.level


def level_of(bid: str) -> int:
    return int(bid[4])


def strain_of(bid: str) -> str:
    return bid[5:]


def suit_of(strain: str) -> Suit | None:
    return None if strain == "NT" else Suit(strain)


def is_closed(calls: Calls) -> bool:
    return len(calls) > 3 and calls[-3:] == (PASS,) * 3


def contract_of(calls: Calls, dealer: int) -> Contract | None:
    """As it stands. Declarer is the first of the winning side to have named the strain."""
    bids = [(place, call) for place, call in enumerate(calls) if call in RANK]
    if not bids:
        return None
    last, bid = bids[-1]
    strain, since = strain_of(bid), calls[last:]
    first = next(at for at, call in bids if strain_of(call) == strain and at % 2 == last % 2)
    doubling = 4 if REDOUBLE in since else 2 if DOUBLE in since else 1
    return Contract(level_of(bid), strain, doubling, (dealer + first) % 4)


def legal_calls(calls: Calls) -> Calls:
    if (contract := contract_of(calls, 0)) is None:
        return (PASS, *BIDS)
    higher = BIDS[RANK[f"bid {contract.level}{contract.strain}"] + 1 :]
    is_ours = contract.declarer % 2 == len(calls) % 2
    raises = {(False, 1): (DOUBLE,), (True, 2): (REDOUBLE,)}.get((is_ours, contract.doubling), ())
    return (PASS, *raises, *higher)
