"""Prophecy's Monte Carlo peer, and what the arena counts besides points."""

from followsuit.search.peers import Peers
from followsuit.search.playouts import monte_carlo

from . import club

PEERS = Peers(
    monte_carlo(club.normal, deals=20),
    rates={"bids made exactly": lambda board, seat: not board.needs(seat)},
)
