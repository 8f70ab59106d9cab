"""What a game's `dev/training.py` gives the trainer: its networks, and its C simulator's terms."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from followsuit.core.cards import CARDS
from followsuit.core.state import State
from followsuit.core.view import AnyView

from ..features import places_of
from ..inputs import Features
from ..playouts import Score, points_lead
from .baselines import round_so_far


class Shape(NamedTuple):
    name: str
    hidden: tuple[int, int, int]
    results: int
    """Numbers predicted for each move."""
    contrast: float
    """The weight of the differences between moves, beside that of their results."""
    chances: int = 0
    """So many of the last results are chances, given as logits."""
    are_exclusive: bool = False
    """Whether just one of those comes true."""
    is_final: bool = False
    """Whether a round that comes to it can teach no other network anything of note."""

    @property
    def base(self) -> str:
        """The earlier network that it extends, if any: `play` for `play.family`."""
        return self.name.rpartition(".")[0]


class Plan(NamedTuple):
    shapes: tuple[Shape, ...]
    steps: int
    """In each, every line of play makes one decision."""
    horizons: tuple[int, ...] = (0,)
    """How many of its own decisions a trial looks ahead, stage by stage; 0 is to the end."""
    options: tuple[Mapping[str, object], ...] = ({},)
    """House rules under which, between them, every network comes into use."""


class Mining(NamedTuple):
    """Where a game's puzzles are looked for."""

    options: str = ""
    rounds: tuple[int, ...] = (1, 2, 3, 4)
    """Those that last long enough, and have no passing that depends on the seats."""
    score: Score = points_lead
    bids_alike: bool = False
    """Whether Normal bids as Expert does."""


class SimulatedRound(NamedTuple):
    """The arguments of the simulator's `deal_from`, and the moves so far."""

    deck: list[int]
    dealer: int
    house_rules: int
    history: list[int]


class Shown(NamedTuple):
    network: str
    position: Features
    moves: dict[int, Features]
    """By the simulator's number for each."""


class Mirror(NamedTuple):
    """How to ask the simulator and the shipped game the same thing. Tests hold them together."""

    number: Callable[[str], int]
    """The simulator's for a move."""
    round: Callable[[State], SimulatedRound]
    shown: Callable[[AnyView], Shown | None]
    """None for a decision that no network makes."""
    scored: Callable[[AnyView, Sequence[float], Any], tuple[object, object]]
    """The score by the simulator's results for a decision, and by the round's last board."""
    options: Mapping[str, object] = {}
    """Those that the simulator has fixed."""


def simulated(
    state: State, number: Callable[[str], int], dealer: int, house_rules: int
) -> SimulatedRound:
    deal, moves = round_so_far(state)
    deck = [number(str(card)) for pile in (*deal.hands, deal.stock, deal.drawn) for card in pile]
    return SimulatedRound(deck, dealer, house_rules, list(map(number, moves)))


def shown(
    network: str, described: Sequence[Any], moves: Iterable[object], number: Callable[[str], int]
) -> Shown:
    position, features, *_ = described
    numbers = (number(str(move)) for move in moves)
    return Shown(network, position, dict(zip(numbers, features, strict=True)))


def bits(*flags: bool) -> int:
    return sum(flag << place for place, flag in enumerate(flags))


def plain_number(move: str) -> int:
    """The 52 cards, then the bids."""
    return places_of([CARDS[move]])[0] if move in CARDS else 52 + int(move.split()[1])
