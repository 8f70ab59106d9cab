"""Keeps the keyboard on something playable."""

from typing import Any

from js import document

_PLAYABLE = ".table :is([data-move], .card, .offer, .switch input, .result button), .pad button"
_BEST_FIRST = (
    "[data-first]",
    "button.hinted",
    ".table [data-move]:not([aria-disabled])",
    ".table [data-move]",
)
_WAY_BACK = ".imagining [data-action=leave]"
_CELLS = ".overview button.cell"
_STEPS = {"ArrowLeft": (-1, 0), "ArrowUp": (0, -1), "ArrowRight": (1, 0), "ArrowDown": (0, 1)}
_STRAYING = 4
"""A step to the side counts as so many steps ahead."""


def settle(turn_began: bool) -> None:
    """After a move took the focused card away, or when there is something new to decide."""
    active = document.activeElement
    is_lost = not active or active == document.body
    is_idle = turn_began and not is_lost and active.matches(".table [aria-disabled]")
    if (is_lost or is_idle or (turn_began and active.matches(".card, .tile"))) and not _in_dialog():
        _focus_best()


def press(event: Any) -> None:
    if (
        _in_dialog()
        or event.altKey
        or event.ctrlKey
        or event.metaKey
        or event.target.matches("select, .editor input, .advice *, main.reading, main.reading *")
    ):
        return
    if event.key in ("Enter", " ") and event.repeat:
        event.preventDefault()  # a held key must not play the whole hand
    elif event.key in _STEPS:
        _move(event, *_STEPS[event.key])
    elif event.key == "Enter" and event.target.matches(".switch input"):
        event.target.click()
    elif event.key == "Escape" and (way_back := document.querySelector(_WAY_BACK)):
        event.preventDefault()  # or the same press would close the dialog that comes back
        way_back.click()


def _move(event: Any, right: int, down: int) -> None:
    """Up, down and within a box of bids, as things are drawn. Otherwise in reading order."""
    step, active = right + down, document.activeElement
    if document.querySelector("[data-slot=next]"):
        _step(event, right, down)
        return
    event.preventDefault()
    controls = list(document.querySelectorAll(_PLAYABLE))
    if active not in controls:
        _focus_best()
        return
    box = active.closest(".box")
    nearby = [each for each in controls if box.contains(each)] if box and right else controls
    if (down or box) and (nearest := _nearest(active, nearby, right, down)):
        nearest.focus()
    elif not (box and right):
        controls[(controls.index(active) + step) % len(controls)].focus()


def _step(event: Any, right: int, down: int) -> None:
    """Sideways by a move. Up and down go by a mistake, or within the overview as it is drawn."""
    active, way = document.activeElement, "next" if right + down > 0 else "previous"
    is_in_the_grid = active.matches(_CELLS)
    if down and is_in_the_grid:
        target = _nearest(active, list(document.querySelectorAll(_CELLS)), right, down)
    elif down and active.matches(".commentary"):  # which they scroll
        return
    else:
        target = document.querySelector(f"[data-slot={way}{'-fault' if down else ''}]")
    if target:
        event.preventDefault()
        target.click()
    if is_in_the_grid and (reached := document.querySelector(f"{_CELLS}[aria-current]")):
        reached.focus()


def _nearest(active: Any, controls: list[Any], right: int, down: int) -> Any:
    here = _place(active)
    found: list[tuple[float, int, Any]] = []
    for control in controls:
        there = _place(control)
        across, below = there[0] - here[0], there[1] - here[1]
        ahead, aside = across * right + below * down, abs(across * down + below * right)
        if ahead > here[2] / 2:
            found.append((ahead + _STRAYING * aside, len(found), control))
    return min(found)[2] if found else None


def _place(control: Any) -> tuple[float, float, float]:
    """Its middle, and its smaller side."""
    box = (control.closest("label") or control).getBoundingClientRect()
    return box.left + box.width / 2, box.top + box.height / 2, min(box.width, box.height)


def _in_dialog() -> bool:
    return bool(document.querySelector("dialog[open], .menu[open]"))


def _focus_best() -> None:
    for selector in _BEST_FIRST:
        if element := document.querySelector(selector):
            element.focus()
            return
