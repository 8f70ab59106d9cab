"""A table in the page: its events go to the app, and the app's screen to the DOM."""

from functools import partial
from typing import Any

from js import document

from followsuit.app import controls
from followsuit.app.address.opening import address_changed
from followsuit.app.app import App
from followsuit.app.host import Upload
from followsuit.app.storage.json_text import check_size
from followsuit.app.texts import Problem
from followsuit.app.ui.page import page
from followsuit.core.errors import BadInput

from . import focus, menu
from .dom import Painter
from .host import BrowserHost
from .storage import STORAGE_EVENTS
from .taps import DoubleTaps

Event = Any

EVENTS = (
    ("click", "change", "cancel", "close", "keydown", "dragover", "drop", "paste"),
    (*STORAGE_EVENTS, "popstate", "offlinecopy"),
)
"""Of the document, and of the window."""


class TablePage:
    def __init__(self, app: App, host: BrowserHost, taps: DoubleTaps) -> None:
        self.app, self.tasks, self._host = app, app.tasks, host
        self._painter, self._taps, self._uses_keys = Painter(), taps, False

    def paint(self) -> None:
        self.app.after_change()
        was = document.body.dataset.state
        if self._painter.paint(screen := page(self.app)) and self._uses_keys:
            focus.settle(turn_began=screen.body["data-state"] != was == "waiting")

    def close(self) -> None:
        self._host.history.forget()
        self.app.close()

    def hear(self, event: Event) -> bool:
        """Says whether the screen may have changed."""
        match event.type:
            case "keydown":
                return self._key(event)
            case "dragover" | "drop" | "paste":
                return self._drop(event)
            case "click":
                self._click(event)
            case "change":
                self._change(event)
            case "cancel":
                self._cancel(event)
            case "close":
                self._closed(event)
            case "popstate" if not self._host.history.has_arrived():
                address_changed(self.app)
            case kind if kind in STORAGE_EVENTS:
                self.app.storage_changed()
        return True

    def _click(self, event: Event) -> None:
        target = event.target
        self._host.speaker.wake()
        if self._taps.is_echo(event):
            event.preventDefault()
            return
        before = self.app.progress()
        if target.tagName == "DIALOG" and not target.matches(".question-dialog"):
            controls.act(self.app, "close")
        elif control := target.closest("#app [data-move], #app [data-action]"):
            menu.shut()
            self._press(control)
        elif target.matches("input[type=radio]"):  # one that is already checked sends no change
            controls.change(self.app, target.name, target.value)
        moved = self.app.progress() != before
        self._taps.note(event, moved or bool(target.closest(".menu summary")))
        if moved and (played := target.closest("#app [data-move]")):
            played.blur()  # removing it while it has the focus would force an extra layout

    def _press(self, control: Any) -> None:
        if move := control.getAttribute("data-move"):
            controls.offer(self.app, move)
            return
        field = control.closest(".field")
        value = field.querySelector("input, textarea").value if field else control.value
        controls.act(self.app, control.getAttribute("data-action"), value)

    def _change(self, event: Event) -> None:
        field = event.target
        if field.type == "file" and field.files.length:
            self._read_files(field.name, [*field.files])
            field.value = ""
        elif field.name:
            controls.change(
                self.app, field.name, field.checked if field.type == "checkbox" else field.value
            )

    def _drop(self, event: Event) -> bool:
        """Or a paste. Text that is meant for a field is left to it."""
        data = event.clipboardData if event.type == "paste" else event.dataTransfer
        is_in_a_field = hasattr(event.target, "closest") and event.target.closest("input, textarea")
        if is_in_a_field and "Files" not in data.types:
            return False
        event.preventDefault()
        if event.type == "dragover":
            return False
        if data.files.length:
            field = document.querySelector("dialog input[type=file]")
            self._read_files(field.name if field else "record", [*data.files])
        elif text := data.getData("text/plain").strip():
            controls.act(self.app, "open-record", text)
        return True

    def _read_files(self, name: str, files: list[Any]) -> None:
        size = sum(file.size for file in files)
        buffers: list[Any] = []

        def contents(place: int) -> bytes:
            check_size(size)
            if place >= len(buffers):
                raise BadInput(Problem.unreadable_file())
            return bytes(buffers[place].to_bytes())

        def opened(*_: object) -> None:
            uploads = [Upload(file.name, partial(contents, at)) for at, file in enumerate(files)]
            controls.open_files(self.app, name, uploads)

        async def reading() -> None:
            check_size(size)
            buffers.extend([await file.arrayBuffer() for file in files])

        self._host.attempt(reading, opened)

    def _cancel(self, event: Event) -> None:
        if event.target.tagName == "DIALOG":  # a file field is cancelled too
            controls.act(self.app, "close")

    def _closed(self, event: Event) -> None:
        """A browser may close a dialog without asking."""
        if event.target.isConnected and not event.target.open:
            controls.act(self.app, "close")

    def _key(self, event: Event) -> bool:
        self._uses_keys, key = True, getattr(event, "key", "")
        if key == "Enter" and event.target.matches(".field input"):
            event.preventDefault()
            event.target.closest(".field").querySelector("button").click()
        elif len(key) == 1 and key != " ":
            if not (event.altKey or event.ctrlKey or event.metaKey):
                controls.press_key(self.app, _letter(event))
                return True
        elif key and menu.opened():
            menu.press(event)
        elif key:
            focus.press(event)
        return False


def _letter(event: Event) -> str:
    """A Korean layout types other letters, so there the key goes by its place."""
    return str(event.key if event.key.isascii() else event.code.removeprefix("Key")).lower()
