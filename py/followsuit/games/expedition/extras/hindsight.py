"""Where a lost mission was lost, with every hand face up. It says only what it has proved."""

from typing import NamedTuple

from followsuit.core.state import State
from followsuit.core.thinking import Thinking

from ..board import Phase
from ..open_hands import judging, may_offer

_ALL_WORK, _A_POSITION, _A_SECOND_LOOK = 8_000_000, 4_000_000, 300_000


class Hindsight(NamedTuple):
    """No distress call is tried but the one that the crew made."""

    winnable: State | None
    """The latest choice from which some play was found to win."""
    hopeless: State
    """The earliest choice from which no play wins, or else the end."""
    is_exact: bool
    """No choice lies between them or, with none winnable, before the hopeless one."""


def looking_back(lost: State) -> Thinking[Hindsight]:
    choices, hopeless, work = [*filter(_is_a_choice, lost.replayed())], lost, _ALL_WORK
    while choices:
        verdict = yield from judging(choices[-1], min(work, _A_POSITION))
        if verdict.is_winnable:
            return Hindsight(choices[-1], hopeless, is_exact=True)
        if verdict.is_winnable is None:
            break
        hopeless = choices.pop()
        work -= verdict.work
    leads = [each for each in choices[1:-1] if _is_a_lead(each)]
    for state in reversed(choices[:1] + leads):
        if (yield from _has_a_win(state)):
            return Hindsight(state, hopeless, is_exact=state is choices[-1])
    return Hindsight(None, hopeless, is_exact=not choices)


def _has_a_win(state: State) -> Thinking[bool]:
    """Whatever proof let the deal be offered is found again."""
    if (yield from judging(state, _A_SECOND_LOOK)).is_winnable:
        return True
    return not state.moves and (yield from may_offer(state))


def _is_a_lead(state: State) -> bool:
    return state.current.board.phase is Phase.PLAYING and not state.current.board.trick


def _is_a_choice(state: State) -> bool:
    """A signal tells open hands nothing."""
    return state.current.board.phase is not Phase.SIGNALLING and len(state.legal_moves()) > 1
