"""The words of Bridge's analyser."""

from followsuit.core.messages import Text


class Compare:
    by_vulnerability = Text("At another vulnerability", "벌너러블이 달랐다면")
