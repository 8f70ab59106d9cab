"""Mighty, assembled."""

from followsuit.game import Game

from .coach.coach import MightyCoach
from .extras.staging import Staging
from .feats import FEATS
from .players import easy, expert, manners, normal
from .presenter import MightyPresenter
from .rules import Mighty

GAME = Game(
    rules=Mighty,
    presenter=MightyPresenter(),
    easy=easy.choose,
    normal=normal.choose,
    expert=expert.evaluate,
    manners=manners.faults,
    coach=MightyCoach(),
    noise=400,
    blunder=3000,
    accuracies=(66, 85),
    feats=FEATS,
    extras=(Staging,),
)
