"""Portable Bridge Notation. `read` and `write` are public; docs/bridge.md says what they take."""

from .reader import read
from .writer import write

__all__ = ["read", "write"]
