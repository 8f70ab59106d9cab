"""Bridge, assembled."""

from .coach.coach import BridgeCoach
from .extras.auction import Auction
from .extras.claiming import Claiming
from .extras.files import BoardFiles
from .extras.hindsight import Hindsight
from .extras.other_table import OtherTable
from .extras.source import Source
from .feats import FEATS
from .one_table import ONE_TABLE
from .second_table import scoring_move

GAME = ONE_TABLE._replace(
    coach=BridgeCoach(),
    feats=FEATS,
    extras=(Auction, Claiming, Source, Hindsight, OtherTable, BoardFiles),
    formality=scoring_move,
)
