"""Deals the cards that the asker did not see, so that a position can be played out."""

from followsuit.core.shuffle import Pcg32
from followsuit.core.state import State, guessed_state
from followsuit.core.thinking import Thinking
from followsuit.core.view import AnyView
from followsuit.game import Game

_MOST_TRIES = 1500


def guessing(game: Game, view: AnyView, number: int) -> Thinking[State]:
    """Bids that no sound player could have made leave a deal that only fits the rules."""
    random = Pcg32(number)
    for _ in range(_MOST_TRIES):
        state = guessed_state(view, random)
        if game.coach.is_plausible(view, [list(each.hand) for each in state.current.holdings]):
            break
        yield
    return state
