"""The registry. A game is a folder here with a `game.py`, and its name in GAMES."""

from importlib import import_module
from pathlib import Path

from followsuit.core.course import Step
from followsuit.core.errors import BadInput, quoted
from followsuit.core.game import Game
from followsuit.core.record import read_record
from followsuit.core.state import State
from followsuit.core.texts import Refuse

GAMES = ("euchre", "hearts", "spades", "whist", "bridge", "prophecy", "expedition")


def known_name(name: object) -> str:
    plain = name.strip().lower() if isinstance(name, str) else ""
    if plain not in GAMES:
        raise BadInput(Refuse.unknown_game(name=quoted(name), known=", ".join(GAMES)))
    return plain


def load(name: object) -> Game:
    """Imports the game on first use, so that a page needs only the one it plays."""
    game: Game = import_module(f"{__name__}.{known_name(name)}.game").GAME
    return game


def course(name: str) -> tuple[Step, ...]:
    steps: tuple[Step, ...] = import_module(f"{__name__}.{known_name(name)}.course").COURSE
    return steps


def puzzle_file(name: str) -> Path:
    return Path(__file__).with_name(known_name(name)) / "puzzles.txt"


def state_from(record: object) -> State:
    return read_record(record, lambda name: load(name).rules)
