"""Prophecy, assembled."""

from followsuit.core.game import Game

from . import club, expert, reasons
from .rules import Prophecy
from .table import ProphecyTable

GAME = Game(
    rules=Prophecy,
    table=ProphecyTable(),
    easy=club.easy,
    normal=club.normal,
    weigh=expert.weigh,
    explain=reasons.explain,
    noise=4000,
    blunder=15_000,
)
