"""The words of Hearts' analyser."""

from followsuit.core.messages import Text


class Ask:
    leader = Text("First lead", "첫 선")
