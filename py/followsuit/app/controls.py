"""Hands each tap, field, key and file to whatever owns it.

A button's `data-action` or a field's `name` is sought in the dialog, the mode, the game's extras
and last the features, whose actions work from anywhere.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from followsuit.core.errors import BadInput
from followsuit.players.kernel.faults import faults_told_to
from followsuit.presentation.extras import Actions
from followsuit.presentation.scene import Note, Tone

from . import features
from .app import App
from .dialogs import Question
from .host import Upload
from .play.readouts import READOUTS
from .storage.settings import CHOICES
from .texts import Share


def offer(app: App, move: str) -> None:
    with faults_told_to(app.tell_of_fault):
        if loop := app.mode.loop:
            loop.offer(move)


def act(app: App, action: str, value: str = "") -> None:
    """`value` is the button's own, or the text of the field that it acts on."""
    with faults_told_to(app.tell_of_fault):
        try:
            if do := next((each[action] for each in _owners(app) if action in each), None):
                do(value)
        except BadInput as error:
            app.report(error.reason, is_error=True)


def change(app: App, name: str, value: str | bool) -> None:
    """A box gives "on" or "off". A field named "rule joker" gives "joker on" to `rule`."""
    if name in CHOICES:
        app.preferences.change(name, value)
        return
    action, *more = name.split(" ")
    text = value if isinstance(value, str) else "on" if value else "off"
    act(app, action, " ".join([*more, text]))


def press_key(app: App, key: str) -> None:
    """A letter reads out part of the table. Pressed again, it reads it again."""
    if not app.settings.letter_keys or app.dialog or not app.mode.hears_keys:
        return
    if key == "?":
        act(app, "keys")
    elif key in READOUTS:
        table = app.mode.table
        lines = tuple(READOUTS[key](table.presenter, app.mode.view()))
        if app.mode.loop:
            table.say_again(Note(Tone.READOUT, None, lines))
        else:
            table.announcements = []
            for line in lines:
                table.announce(line)


def open_files(app: App, name: str, files: Sequence[Upload]) -> None:
    """The field's name is sought in each feature's `FILES`."""
    openers = (getattr(module, "FILES", {}).get(name) for module in features.actions())
    try:
        next(filter(None, openers))(app, files)
    except BadInput as error:
        app.report(error.reason, is_error=True)


def _owners(app: App) -> Iterator[Actions]:
    if app.dialog:
        yield app.dialog.actions()
    yield app.mode.actions()
    yield _bound(app, _EVERYWHERE)
    yield from (extra.actions() for extra in app.extras)
    yield from (_bound(app, module.ACTIONS) for module in features.actions())


def _bound(app: App, actions: dict[str, Callable[[App, str], None]]) -> Actions:
    return {name: partial(do, app) for name, do in actions.items()}


def _confirm(app: App, _: str) -> None:
    question, app.dialog = app.dialog, None
    if isinstance(question, Question):
        question.confirm()


def _close(app: App, _: str) -> None:
    app.dialog = None
    app.tasks.stop("file", "dialog", "backlog")


def _dismiss(app: App, _: str) -> None:
    app.notices.clear()
    app.current.welcome = ()


def _copy(app: App, text: str) -> None:
    app.host.copy(text, lambda done: app.report(Share.copied() if done else Share.copy_by_hand()))


def _switch_language(app: App, _: str) -> None:
    app.preferences.change("language", "en" if app.language == "ko" else "ko")


_EVERYWHERE: dict[str, Callable[[App, str], None]] = {
    "confirm": _confirm,
    "close": _close,
    "dismiss": _dismiss,
    "point": lambda app, cards: app.pointer.point_at(cards),
    "language": _switch_language,
    "copy": _copy,
}
