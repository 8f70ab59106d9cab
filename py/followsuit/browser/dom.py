"""Brings the DOM in line with a new screen, reusing elements to animate and keep focus."""

from typing import Any

from js import document

from followsuit.app.ui.page import Page
from followsuit.presentation.nodes import Node, html

Element = Any

_PROPERTIES = ("checked", "selected")


class Painter:
    def __init__(self) -> None:
        self._page: Page | None = None

    def paint(self, page: Page) -> bool:
        """Says whether anything changed."""
        old, self._page = self._page, page
        if page == old:
            return False
        if old is None:
            had_focus = document.activeElement == document.querySelector("h1")
            document.getElementById("app").outerHTML = html(page.root)
            if had_focus:  # which is how a screen reader hears that the table has opened
                document.querySelector("h1").focus()
        else:
            patch(document.getElementById("app"), old.root, page.root)
        if old is None or old.title != page.title:
            document.documentElement.lang, document.title = page.language, page.title
        if old is None or old.text_size != page.text_size:
            document.documentElement.dataset.text = page.text_size
        if old is None or old.body != page.body:
            _set_attributes(document.body, old.body if old else {}, page.body)
        if page.root.content and page.root.content[-1][0] == "dialog":
            show_dialog()
        elif old and old.root.attributes != page.root.attributes:
            _reveal()
        return True


def _reveal() -> None:
    """Whoever comes back to a long screen finds the place that they left."""
    if marked := document.querySelector("[data-reveal]"):
        marked.scrollIntoView()


def show_dialog() -> None:
    if dialog := document.querySelector("dialog:not([open])"):
        dialog.showModal()


def patch(element: Element, old: Node, new: Node) -> None:
    """Content first: removing a focused element forces a layout, which is cheap while the classes
    around it have not changed."""
    if old.content != new.content:
        _patch_content(element, old, new)
    if old.attributes != new.attributes:
        _set_attributes(element, old.attributes, new.attributes)


def _patch_content(element: Element, old: Node, new: Node) -> None:
    if isinstance(new.content, str):
        element.textContent = new.content
    elif isinstance(old.content, str) or not (old.content and new.content):
        element.innerHTML = "".join(map(html, new.content))
    else:
        _patch_children(element, old.content, new.content)


def _set_attributes(element: Element, old: dict[str, str], new: dict[str, str]) -> None:
    for name in old.keys() - new.keys():
        element.removeAttribute(name)
    for name, value in new.items():
        if old.get(name) != value:
            element.setAttribute(name, value)
    for name in _PROPERTIES:  # once a person has touched a field, it ignores these attributes
        if (name in old) != (name in new):
            setattr(element, name, name in new)


def _keyed(nodes: tuple[Node, ...]) -> dict[tuple[str, str, int], Node]:
    counts: dict[str, int] = {}
    keyed = {}
    for node in nodes:
        counts[node.key] = counts.get(node.key, 0) + 1
        keyed[node.tag, node.key, counts[node.key]] = node
    return keyed


def _patch_children(parent: Element, old: tuple[Node, ...], new: tuple[Node, ...]) -> None:
    before, after, children = _keyed(old), _keyed(new), parent.children
    order = list(before)
    for place in reversed(range(len(order))):
        if order[place] not in after:
            _remove(children.item(place), order.pop(place)[0])
    for place, (key, node) in enumerate(after.items()):
        if key not in before:
            if place:
                children.item(place - 1).insertAdjacentHTML("afterend", html(node))
            else:
                parent.insertAdjacentHTML("afterbegin", html(node))
            order.insert(place, key)
            continue
        if order[place] != key:
            parent.insertBefore(children.item(order.index(key)), children.item(place))
            order.remove(key)
            order.insert(place, key)
        if before[key] != node:
            patch(children.item(place), before[key], node)


def _remove(element: Element, tag: str) -> None:
    if tag == "dialog":
        element.close()  # which hands focus back to whatever opened it
    element.remove()
