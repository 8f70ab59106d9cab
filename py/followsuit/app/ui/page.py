"""The whole page: the bar, the notices, the mode's screen and any dialog."""

from typing import NamedTuple

from followsuit.core.seats import Seat
from followsuit.presentation.extras import sitting_of
from followsuit.presentation.nodes import Node, el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, icon

from ..app import App
from ..home_screen import screen as home_screen
from ..texts import Bar, Notice
from . import bar
from .dialogs import framed
from .passages import pointing_at


class Page(NamedTuple):
    language: str
    title: str
    body: dict[str, str]
    """The attributes of the body."""
    root: Node
    text_size: str


def page(app: App) -> Page:
    mode, settings, table = app.mode, app.settings, app.mode.table
    rounds, jargon = app.game.presenter.rounds, table.presenter.jargon
    say = Translator(app.language, mode.seat, rounds, jargon, mode.guest, _names(app))
    screen = mode.screen(say)
    title = screen.title or app.game.presenter.title()
    log = [el("p", say(message), key=str(number)) for number, message in table.announcements]
    root = el(
        f"div app {screen.kind}",
        bar.header(say, app, title, screen),
        _notices(say, app),
        screen.body,
        el("div log sr", log, role="log", aria_live="polite"),
        framed(say, app.dialog) if app.dialog else None,
        id="app",
    )
    if card := app.pointer.card:
        root = pointing_at(card, root)
    body = {
        "data-state": screen.status,
        "data-pace": settings.pace,
        "data-felt": settings.felt,
        "data-back": settings.back,
        "data-suits": "four" if settings.four_colours else "two",
        "data-cards": "large" if settings.large_cards else "pictures",
        "data-taps": "two" if settings.confirm_aid else "one",
    }
    return Page(app.language, say(Bar.page_title(game=title)), body, root, settings.text)


def _names(app: App) -> tuple[tuple[Seat, str], ...]:
    """The first lesson is another game, of which the extras know nothing."""
    state = app.mode.game_in_sight
    sitting = sitting_of(app.extras, state) if state.rules.name == app.name else None
    names = sitting.names if sitting else {}
    return tuple((Seat(seat, state.rules.seats), name) for seat, name in names.items())


def _notices(say: Translator, app: App) -> Node:
    items, notices = app.store.unsaved(), (*app.notices, *app.current.welcome)
    unsaved = el("p unsaved", say(Notice.not_saving(items=items))) if items else None
    lines = el("div lines", [el("p", say(notice)) for notice in notices])
    close = button("plain", "dismiss", icon("close"), aria_label=say(Bar.close))
    return el(
        "div notices",
        unsaved,
        el("div notice", lines, close) if notices else None,
        home_screen.notice(say, app.home_screen),
        role="alert",
    )
