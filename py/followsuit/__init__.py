"""Trick-taking card games and computer players for them. docs/library.md is the reference."""

from ._api import advise, choose, dumps, loads, new_game
from .core.errors import IllegalMove

__all__ = ["IllegalMove", "advise", "choose", "dumps", "loads", "new_game"]
