"""The whole page."""

from typing import NamedTuple

from followsuit.core.rules import Scores
from followsuit.core.state import State
from followsuit.core.text import Text

from ..app import App
from ..nodes import Node, el
from ..texts import Bar, Notice
from . import felt, scores, study
from .dialogs import dialog
from .parts import Voice, button, icon

_TOOLS = {
    "hint": Bar.hint,
    "restart": Bar.restart,
    "new": Bar.new,
    "daily": Bar.daily,
    "stats": Bar.stats,
    "settings": Bar.settings,
}


class Page(NamedTuple):
    language: str
    title: str
    body: dict[str, str]
    """The attributes of the body."""
    root: Node


def page(app: App) -> Page:
    say, review, settings = Voice(app.language), app.study.review, app.settings
    sitting = (app.director or app.live.director).sitting
    if review and not app.study.practice:
        mode, status, state, totals = "reviewing", "turn", review.state, review.state.scores
        middle = [felt.in_review(say, review), study.review_panel(say, review)]
    else:
        is_practice = app.study.practice is not None
        mode, state, totals = (
            "practising" if is_practice else "playing",
            sitting.state,
            sitting.scores(),
        )
        status = sitting.status if app.director else "waiting"
        tools = study.practice_bar(say, sitting) if is_practice else toolbar(say)
        middle = [felt.in_play(say, sitting, settings.count_aid, is_practice), tools]
    log = [el("p", say(message), key=str(number)) for number, message in sitting.announcements]
    root = el(
        f"div app {mode}",
        _header(say, app, state, totals),
        _notices(say, app),
        middle,
        el("div log sr", log, role="log", aria_live="polite"),
        dialog(say, app, state),
        id="app",
    )
    body = {
        "data-state": status,
        "data-pace": settings.pace,
        "data-felt": settings.felt,
        "data-back": settings.back,
        "data-suits": "four" if settings.four_colours else "two",
    }
    return Page(app.language, say(Bar.page_title(game=app.game.table.title())), body, root)


def toolbar(say: Voice) -> Node:
    tools = [button("tool", action, icon(action), say(label)) for action, label in _TOOLS.items()]
    return el("nav tools", tools, aria_label=say(Bar.tools))


def _header(say: Voice, app: App, state: State, totals: Scores) -> Node:
    def link(kind: str, label: Text, address: str) -> Node:
        return el(
            f"a {kind} plain", icon(kind), href=address, aria_label=say(label), title=say(label)
        )

    other = "en" if say.language == "ko" else "ko"
    return el(
        "header bar",
        link(
            "home", Bar.home, f"../?lang={say.language}" if "language" in app.overrides else "../"
        ),
        el(
            "div title",
            el("h1", say(app.game.table.title)),
            button("deal", "deal", say(Bar.deal(deal=state.setup.deal))),
        ),
        scores.scoreboard(say, state.rules, totals),
        link("guide", Bar.guide, f"../{say.language}/guide/{app.name}/"),
        button(
            "plain language",
            "language",
            say(Bar.other_language_short),
            lang=other,
            aria_label=say(Bar.other_language),
            title=say(Bar.other_language),
        ),
    )


def _notices(say: Voice, app: App) -> Node:
    unsaved = None if app.shelf.is_saving else el("p unsaved", say(Notice.not_saving))
    lines = el("div lines", [el("p", say(notice)) for notice in app.notices])
    close = button("plain", "dismiss", icon("close"), aria_label=say(Bar.close))
    return el(
        "div notices",
        unsaved,
        el("div notice", lines, close) if app.notices else None,
        role="alert",
    )
