"""Bridge, assembled."""

from followsuit.core.game import Exchange, Game, Imported, Thinking
from followsuit.core.state import State
from followsuit.core.text import Message

from . import claims, club, expert, reasons
from .rules import Bridge
from .table import BridgeTable


def _read(data: bytes) -> Thinking[tuple[list[Imported], list[Message]]]:
    from .pbn.exchange import imported  # imported late, as most visits never need it

    return imported(data)


def _write(state: State) -> str:
    from .pbn.exchange import exported

    return exported(state)


GAME = Game(
    rules=Bridge,
    table=BridgeTable(),
    easy=club.easy,
    normal=club.normal,
    weigh=expert.weigh,
    explain=reasons.explain,
    noise=280,
    blunder=800,
    claim=claims.claim,
    exchange=Exchange("PBN", _read, _write),
)
