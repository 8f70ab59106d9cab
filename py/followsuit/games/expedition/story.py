"""A line for each mission of the log."""

from followsuit.core.text import Text

STORY = (Text("x", "가"),) * 40
