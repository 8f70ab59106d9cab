"""Mighty, assembled."""

from followsuit.game import Game

from .presenter import MightyPresenter
from .rules import Mighty

GAME = Game(
    rules=Mighty,
    presenter=MightyPresenter(),
)
