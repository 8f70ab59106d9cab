"""Euchre, assembled."""

from followsuit.core.game import Game

from . import easy, expert, normal, reasons
from .rules import Euchre
from .table import EuchreTable

GAME = Game(
    rules=Euchre,
    table=EuchreTable(),
    easy=easy.choose,
    normal=normal.choose,
    weigh=expert.weigh,
    explain=reasons.explain,
    noise=120,
    blunder=450,
)
