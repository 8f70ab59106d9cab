"""Whist, assembled."""

from followsuit.core.game import Game

from . import players
from .rules import Whist
from .table import WhistTable

GAME = Game(
    rules=Whist,
    table=WhistTable(),
    easy=players.easy,
    normal=players.normal,
    weigh=players.weigh,
    explain=players.explain,
    noise=200,
    blunder=600,
)
