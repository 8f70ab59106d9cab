"""Getting text into and out of the page: fields, files and the clipboard."""

from followsuit.core.messages import Message, Text
from followsuit.presentation.nodes import Child, Node, el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button

from ..host import WayOut
from ..texts import Backup, InApp, Share


def field(say: Translator, label: Text | Message, entry: Node, action: str, verb: Text) -> Node:
    """The button acts on the text of the field beside it."""
    labelled = el("label", say(label), entry)
    return el("div field", labelled, button("second", action, say(verb)), key=label.key)


def link_field(say: Translator, address: str) -> Node:
    entry = el("input", type="text", readonly=True, value=address, data_link=True)
    return field(say, Share.link, entry, "copy", Share.copy)


def paste_backup(say: Translator) -> Child:
    text = el("textarea", "", rows="6", spellcheck="false", wrap="off")
    return field(say, Backup.paste, text, "restore-text", Backup.restore_yes)


def way_out(say: Translator, way: WayOut | None) -> Node | None:
    if way is None:
        return None
    if way.opener:
        means: Child = el("a primary", say(InApp.open), href=way.opener)
    else:
        means = [el("p", say(InApp.by_hand)), link_field(say, way.page)]
    return el("div in-app", el("p", say(InApp.warning)), means)
