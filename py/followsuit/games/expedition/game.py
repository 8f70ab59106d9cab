"""Expedition, assembled."""

from functools import partial

from followsuit.game import Game

from . import open_hands
from .coach.coach import ExpeditionCoach
from .extras.campaign import Campaign
from .extras.turning_point import TurningPoint
from .feats import FEATS
from .players import easy, expert, manners, normal
from .players.forecast import PIPELINE
from .presenter import ExpeditionPresenter
from .rules import Expedition

GAME = Game(
    rules=Expedition,
    presenter=ExpeditionPresenter(),
    easy=easy.choose,
    normal=normal.choose,
    expert=expert.evaluate,
    glance=partial(expert.evaluate, searches=False),
    pipeline=PIPELINE,
    manners=manners.faults,
    coach=ExpeditionCoach(),
    noise=60,
    blunder=250,
    second_thoughts=45,
    is_analysed=False,
    feats=FEATS,
    may_offer=open_hands.may_offer,
    daily_rules=open_hands.daily_rules,
    former_daily_rules=Expedition(tasks=4),
    extras=(Campaign, TurningPoint),
)
