"""What Statistics counts in Mighty."""

from followsuit.presentation.feats import Feat

from .rules import MightyView
from .scoring import Doubling
from .texts import Figure


def _is_made(view: MightyView) -> bool:
    return view.board.made >= view.board.declared[1].points


def _is_defending(view: MightyView) -> bool:
    return view.board.declarer in view.sides.opponents


def _contracts(view: MightyView) -> bool | None:
    return _is_made(view) if view.seat == view.board.declarer else None


def _friendships(view: MightyView) -> bool | None:
    return _is_made(view) if view.seat == view.board.friend else None


def _defences(view: MightyView) -> bool | None:
    return not _is_made(view) if _is_defending(view) else None


def _runs(view: MightyView) -> bool | None:
    is_declaring = view.seat in (view.board.declarers_side or ())
    return Doubling.RUN in view.rules.stake(view.board).doublings if is_declaring else None


def _back_runs(view: MightyView) -> bool | None:
    if not _is_defending(view):
        return None
    return Doubling.BACK_RUN in view.rules.stake(view.board).doublings


FEATS = (
    Feat(Figure.contracts, _contracts),
    Feat(Figure.friendships, _friendships),
    Feat(Figure.defences, _defences),
    Feat(Figure.runs, _runs, is_rate=False),
    Feat(Figure.back_runs, _back_runs, is_rate=False),
)
