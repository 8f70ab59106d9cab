"""The tools that are used in play, and the menu that holds the rest."""

from followsuit.core.messages import Text
from followsuit.presentation.nodes import Child, Node, el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, icon

from ..friends.texts import Dare
from ..texts import Bar, Learn


def toolbar(say: Translator, is_own_game: bool = True, more: Child = None) -> Node:
    new = button("tool", "new", icon("new"), say(Bar.new))
    back = button("tool", "own-game", icon("previous"), say(Dare.own_game))
    opener = el("summary tool", icon("menu"), say(Bar.menu))
    return el(
        "nav tools",
        button("tool", "hint", icon("hint"), say(Bar.hint)),
        button("tool", "learn", icon("learn"), say(Learn.title)),
        new if is_own_game else back,
        more,
        _menu(say, opener, {"restart": Bar.restart, "daily": Bar.daily}),
        aria_label=say(Bar.tools),
    )


def menu_alone(say: Translator) -> Node:
    """For the bar of a screen that has no toolbar."""
    opener = el("summary plain", icon("menu"), aria_label=say(Bar.menu), title=say(Bar.menu))
    return _menu(say, opener, {"learn": Learn.title})


def _menu(say: Translator, opener: Node, first: dict[str, Text]) -> Node:
    """The browser opens and shuts it, so its buttons are in the page either way."""
    labels = {**first, "stats": Bar.stats, "settings": Bar.settings}
    items = [button("item", action, icon(action), say(label)) for action, label in labels.items()]
    other = "en" if say.language == "ko" else "ko"
    language = button("item", "language", icon("language"), say(Bar.other_language), lang=other)
    return el("details menu", opener, el("div items", items, language))
