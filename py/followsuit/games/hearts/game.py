"""Hearts, assembled."""

from followsuit.core.game import Game

from . import easy, expert, normal, reasons
from .rules import Hearts
from .table import HeartsTable

GAME = Game(
    rules=Hearts,
    table=HeartsTable(),
    easy=easy.choose,
    normal=normal.choose,
    weigh=expert.weigh,
    explain=reasons.explain,
    noise=1000,
    blunder=3500,
)
