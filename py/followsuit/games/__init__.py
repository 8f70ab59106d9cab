"""The registry. A game is a folder with a `game.py`; those here are named in GAMES."""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from followsuit.core.errors import BadInput, quoted
from followsuit.core.record import read_record
from followsuit.core.state import State
from followsuit.core.texts import Refuse
from followsuit.game import Game
from followsuit.presentation.lessons import Handout, Step, Syllabus

if TYPE_CHECKING:
    from followsuit.presentation.glossary import Term

GAMES = ("euchre", "hearts", "spades", "whist", "bridge", "prophecy", "expedition", "mighty")

_UNMEASURED = (50, 75)
_PACKAGES = {name: f"{__name__}.{name}" for name in GAMES}


def register(package: str) -> None:
    """Adds a game from an importable folder elsewhere. It takes the folder's name."""
    _PACKAGES[package.rpartition(".")[2]] = package


def known_name(name: object) -> str:
    plain = name.strip().lower() if isinstance(name, str) else ""
    if plain not in _PACKAGES:
        raise BadInput(Refuse.unknown_game(name=quoted(name), known=", ".join(_PACKAGES)))
    return plain


def load(name: object) -> Game:
    """Imports the game on first use, so that a page needs only the one it plays."""
    game: Game = import_module(f"{_PACKAGES[known_name(name)]}.game").GAME
    return game


def folder(name: str) -> Path:
    return Path(import_module(_PACKAGES[name]).__path__[0])


def part(name: str, subfolder: str, module: str) -> ModuleType | None:
    """A module that a game may lack."""
    path = f"{_PACKAGES[name]}.{subfolder}.{module}"
    return import_module(path) if (folder(name) / subfolder).is_dir() and find_spec(path) else None


def course(name: str) -> tuple[Step, ...]:
    return module.COURSE if (module := part(name, "learn", "course")) else ()


def syllabus(name: str) -> Syllabus | None:
    return module.SYLLABUS if (module := part(name, "learn", "course")) else None


def handout(name: str) -> Handout | None:
    return own.handout if (own := syllabus(name)) else None


def terms(name: str) -> tuple["Term", ...]:
    return module.TERMS if (module := part(name, "learn", "glossary")) else ()


def puzzle_file(name: str) -> Path:
    return folder(name) / "learn" / "puzzles.txt"


def theme_file(name: str) -> Path:
    return folder(name) / "learn" / "themes.txt"


def accuracy_file(name: str) -> Path:
    return folder(name) / "players" / "accuracies.txt"


def accuracies(name: str) -> tuple[int, int]:
    """What Easy and Normal score in a game's report, as `python build.py accuracy` measured it."""
    if not (path := accuracy_file(name)).exists():
        return _UNMEASURED
    _, easy, normal = path.read_text(encoding="ascii").splitlines()
    return int(easy.split()[1]), int(normal.split()[1])


def state_from(record: object) -> State:
    return read_record(record, lambda name: load(name).rules)
