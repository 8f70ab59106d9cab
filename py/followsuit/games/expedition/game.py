"""Expedition, assembled."""

from followsuit.core.game import Game

from . import club, expert, reasons
from .rules import Expedition
from .table import ExpeditionTable

GAME = Game(
    rules=Expedition,
    table=ExpeditionTable(),
    easy=club.easy,
    normal=club.normal,
    weigh=expert.weigh,
    explain=reasons.explain,
    noise=80,
    blunder=300,
    level="expert",
)
