"""Expedition's Monte Carlo peer."""

from followsuit.search.peers import Peers
from followsuit.search.playouts import monte_carlo

from . import club
from .board import Phase
from .rules import ExpeditionView

_by_playouts = monte_carlo(club.normal, deals=20)


def _choose(view: ExpeditionView) -> str:
    return _by_playouts(view) if view.board.phase is Phase.PLAYING else club.normal(view)


PEERS = Peers(_choose)
