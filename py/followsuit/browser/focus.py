"""Keeps the keyboard on something playable."""

from typing import Any

from js import document

_PLAYABLE = (
    ".table :is(.card[data-move], .offer:not(.box [aria-disabled])), .switch input, .result button"
)
_BEST_FIRST = (
    "[data-first]",
    ".hinted[data-move]",
    ".table [data-move]:not([aria-disabled])",
    ".table [data-move]",
)
_STEPS = {"ArrowLeft": -1, "ArrowUp": -1, "ArrowRight": 1, "ArrowDown": 1}


def settle(turn_began: bool) -> None:
    """After a move took the focused card away, or when there is something new to decide."""
    active = document.activeElement
    is_lost = not active or active == document.body
    is_idle = turn_began and not is_lost and active.matches(".table [aria-disabled]")
    if (is_lost or is_idle or (turn_began and active.matches(".card"))) and not _in_dialog():
        _focus_best()


def press(event: Any) -> None:
    if (
        _in_dialog()
        or event.altKey
        or event.ctrlKey
        or event.metaKey
        or event.target.matches("select")
    ):
        return
    if event.key in ("Enter", " ") and event.repeat:
        event.preventDefault()  # a held key must not play the whole hand
    elif event.key in _STEPS:
        _move(event, _STEPS[event.key])
    elif event.key == "Enter" and event.target.matches(".switch input"):
        event.target.click()


def _move(event: Any, step: int) -> None:
    if stepper := document.querySelector(f"[data-slot={'next' if step > 0 else 'previous'}]"):
        if event.key in ("ArrowLeft", "ArrowRight"):
            stepper.click()
        return
    event.preventDefault()
    controls = list(document.querySelectorAll(_PLAYABLE))
    if document.activeElement in controls:
        controls[(controls.index(document.activeElement) + step) % len(controls)].focus()
    else:
        _focus_best()


def _in_dialog() -> bool:
    return bool(document.querySelector("dialog[open]"))


def _focus_best() -> None:
    for selector in _BEST_FIRST:
        if element := document.querySelector(selector):
            element.focus()
            return
