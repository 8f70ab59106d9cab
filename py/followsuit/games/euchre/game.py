"""Euchre, assembled."""

from functools import partial

from followsuit.game import Game

from .coach.coach import EuchreCoach
from .extras.shown_hand import ShownHand
from .feats import FEATS
from .players import easy, expert, manners, normal
from .players.forecast import PIPELINE
from .presenter import EuchrePresenter
from .rules import Euchre

GAME = Game(
    rules=Euchre,
    presenter=EuchrePresenter(),
    easy=easy.choose,
    normal=normal.choose,
    expert=expert.evaluate,
    glance=partial(expert.evaluate, searches=False),
    pipeline=PIPELINE,
    manners=manners.faults,
    coach=EuchreCoach(),
    noise=120,
    blunder=450,
    feats=FEATS,
    extras=(ShownHand,),
)
