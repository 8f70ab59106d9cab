"""Portable Bridge Notation. `read` and `write` are public; docs/bridge-files.md describes them."""

from .reader import read
from .writer import write

__all__ = ["read", "write"]
