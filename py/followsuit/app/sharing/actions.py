"""The ways to send a record or some text, and to bring a record in."""

from collections.abc import Callable, Sequence
from functools import partial

from followsuit.presentation.extras import Brought

from ..app import App
from ..host import Upload
from ..play.actions import showing
from . import records
from .export import tell_if_shared


def _open_text(app: App, text: str) -> None:
    records.make_room_to_answer(app)
    records.open_brought(app, [Brought("", text.encode(errors="replace"), "utf-8")])


def _open_files(app: App, files: Sequence[Upload]) -> None:
    records.make_room_to_answer(app)
    records.open_brought(app, [Brought(name, read()) for name, read in files])


ACTIONS: dict[str, Callable[[App, str], None]] = {
    "share": showing("share", records.sending),
    "share-text": lambda app, text: app.host.share_text(text, partial(tell_if_shared, app)),
    "record": lambda app, _: records.ask_for_one(app),
    "open-record": _open_text,
}
FILES = {"record": _open_files}
