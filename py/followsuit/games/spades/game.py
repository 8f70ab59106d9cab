"""Spades, assembled."""

from followsuit.core.game import Game

from . import easy, expert, normal, reasons
from .rules import Spades
from .table import SpadesTable

GAME = Game(
    rules=Spades,
    table=SpadesTable(),
    easy=easy.choose,
    normal=normal.choose,
    weigh=expert.weigh,
    explain=reasons.explain,
    noise=7000,
    blunder=30_000,
)
