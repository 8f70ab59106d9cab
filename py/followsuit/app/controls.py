"""What each button and field does. They are named by `data-action` and `name` in the page."""

from collections.abc import Callable

from followsuit.core.errors import BadInput

from . import links
from .app import App
from .dialogs import Panel, Question
from .director import Director
from .stored.reading import text_of
from .stored.settings import CHOICES
from .texts import Ask, Share

_PANELS = ("stats", "settings", "deal", "scores", "last-trick", "share", "record")
_AT_THE_TABLE: dict[str, Callable[[Director], None]] = {
    "hint": Director.hint,
    "continue": Director.proceed,
    "finish": Director.finish_round,
}


def offer(app: App, move: str) -> None:
    if app.director:
        app.director.offer(move)


def act(app: App, action: str, value: str = "") -> None:
    """`value` is the button's own, or the text of the field that it acts on."""
    if action in _PANELS:
        app.dialog = Panel(action)
    elif action == "continue" and app.study.practice and app.study.practice.sitting.between_rounds:
        app.study.end_practice()
    elif action in _AT_THE_TABLE:
        if app.director:
            _AT_THE_TABLE[action](app.director)
    else:
        try:
            _ACTIONS[action](app, value)
        except BadInput as error:
            app.report(error.reason, is_error=True)
        app.forget_link()


def change(app: App, name: str, value: str | bool) -> None:
    if name in CHOICES:
        app.change_setting(name, value)
    elif name.startswith("rule "):
        app.change_rule(name.removeprefix("rule "), value)
    elif name == "switch" and app.director:
        app.director.sitting.switched = bool(value)
    elif name in ("step", "round"):
        app.study.go_to(int(value))


def open_file(app: App, name: str, read: Callable[[], bytes]) -> None:
    """`read` may raise BadInput."""
    if name == "restore":
        app.backups.restore(read)
        return
    try:
        app.open_record(text_of(read()))
    except BadInput as error:
        app.report(error.reason, is_error=True)


def _new(app: App, _: str) -> None:
    app.replace_game(Ask.new(), Ask.new_yes, app.live.dealt)


def _restart(app: App, _: str) -> None:
    app.replace_game(Ask.restart(), Ask.restart_yes, lambda: next(app.live.state.replayed()))


def _daily(app: App, _: str) -> None:
    deal, rules = int(f"{app.host.today():%Y%m%d}"), app.game.rules()
    app.replace_game(Ask.daily(), Ask.open_yes, lambda: app.live.dealt(deal, rules))


def _play_deal(app: App, text: str) -> None:
    deal = links.deal_number(text)
    app.replace_game(Ask.open_deal(deal=deal), Ask.open_yes, lambda: app.live.dealt(deal))


def _stats_of(app: App, group: str) -> None:
    app.dialog = Panel("stats", tab=group)


def _confirm(app: App, _: str) -> None:
    question, app.dialog = app.dialog, None
    if isinstance(question, Question):
        question.then()


def _close(app: App, _: str) -> None:
    app.dialog = None
    app.tasks.stop("backup")


def _dismiss(app: App, _: str) -> None:
    app.notices.clear()


def _dismiss_note(app: App, _: str) -> None:
    if app.director:
        app.director.sitting.note = None


def _review(app: App, index: str) -> None:
    """One finished round by its place in the game, or all of them."""
    state = app.live.state
    ends = [0, *(finished.moves_made for finished in state.past)]
    if state.past:
        first, last = ends[int(index) :][:2] if index else (0, ends[-1])
        app.open_review(state, first, last)


def _review_past(app: App, id: str) -> None:
    for finished in app.shelf.read(app.profile.history) or ():
        if finished.id == id:
            app.open_record(finished.record)


def _copy(app: App, text: str) -> None:
    app.host.copy(text, lambda done: app.report(Share.copied() if done else Share.copy_by_hand()))


def _switch_language(app: App, _: str) -> None:
    app.change_setting("language", "en" if app.language == "ko" else "ko")


_ACTIONS: dict[str, Callable[[App, str], None]] = {
    "new": _new,
    "again": _new,
    "restart": _restart,
    "daily": _daily,
    "play-deal": _play_deal,
    "stats-of": _stats_of,
    "confirm": _confirm,
    "close": _close,
    "dismiss": _dismiss,
    "dismiss-note": _dismiss_note,
    "language": _switch_language,
    "copy": _copy,
    "backup": lambda app, _: app.backups.back_up(),
    "review": _review,
    "review-past": _review_past,
    "open-record": App.open_record,
    "close-review": lambda app, _: app.close_review(),
    "step": lambda app, step: app.study.go_to(int(step)),
    "practise": lambda app, _: app.study.start_practice(watching=False),
    "watch": lambda app, _: app.study.start_practice(watching=True),
    "end-practice": lambda app, _: app.study.end_practice(),
}
