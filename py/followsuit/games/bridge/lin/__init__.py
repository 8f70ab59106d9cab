"""Bridge Base Online's LIN and handviewer links. docs/bridge-files.md says what `read` takes."""

from .reader import read

__all__ = ["read"]
