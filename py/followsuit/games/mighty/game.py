"""Mighty, assembled."""

from followsuit.game import Game

from .extras.staging import Staging
from .feats import FEATS
from .presenter import MightyPresenter
from .rules import Mighty

GAME = Game(
    rules=Mighty,
    presenter=MightyPresenter(),
    feats=FEATS,
    extras=(Staging,),
)
