"""What each button and field does. They are named by `data-action` and `name` in the page."""

from collections.abc import Callable
from contextlib import suppress

from followsuit.core.errors import BadInput
from followsuit.core.options import changed_options, with_options
from followsuit.core.record import is_record
from followsuit.core.state import State

from . import coach, links
from .app import App
from .dialogs import Panel, Question
from .director import Director
from .readouts import READOUTS
from .stored.reading import text_of
from .stored.settings import CHOICES
from .texts import Ask, Problem, Share

_PANELS = {"stats", "settings", "deal", "scores", "last-trick", "share", "record"}
_PANELS |= {"log", "learn", "terms", "keys", "auction", "boards"}
_AT_THE_TABLE: dict[str, Callable[[Director], None]] = {
    "hint": lambda director: director.hint(),
    "continue": lambda director: director.proceed(),
    "finish": lambda director: director.finish_round(),
    "claim": lambda director: director.claim(),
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
    elif action == "continue" and app.school.tutor and app.school.tutor.sitting.is_frozen:
        _after_exercise(app)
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
    elif name == "explain" and app.director:
        app.director.sitting.explaining = bool(value)
    elif name in ("step", "round"):
        app.study.go_to(int(value))
    elif name == "board" and str(value).isdecimal():
        app.imports.choose(int(str(value)[:9]) - 1)


def press_key(app: App, key: str) -> None:
    """A letter reads out part of the table. Pressed again, it reads it again."""
    if not app.settings.letter_keys or app.dialog:
        return
    if key == "?":
        app.dialog = Panel("keys")
    elif key in READOUTS:
        sitting = (app.director or app.live.director).sitting
        lines = tuple(READOUTS[key](sitting.table, app.view_in_sight()))
        if app.director:
            sitting.note = coach.Note(f"readout {app.host.milliseconds()}", None, lines)
        else:
            sitting.announcements = []
            for line in lines:
                sitting.announce(line)


def open_file(app: App, name: str, read: Callable[[], bytes]) -> None:
    """`read` may raise BadInput."""
    if name == "restore":
        app.backups.restore(read)
        return
    try:
        _open_data(app, read())
    except BadInput as error:
        app.report(error.reason, is_error=True)


def _open_data(app: App, data: bytes) -> None:
    """A record of ours, or else whatever format the game shares with other programs."""
    is_ours = False
    with suppress(BadInput):
        is_ours = is_record(text_of(data))
    if app.game.exchange and not is_ours:
        app.imports.open(app.game.exchange, data)
    else:
        app.open_record(text_of(data))


def _after_exercise(app: App) -> None:
    school = app.school
    if school.place + 1 < len(school.steps(school.subject or "")):
        school.go_to(school.place + 1)
    elif school.subject == "basics":
        app.open_lesson("course")
    else:
        app.return_to_game()


def _from_the_start(state: State) -> State:
    return next(state.replayed())


def _new(app: App, _: str) -> None:
    app.replace_game(Ask.new(), Ask.new_yes, app.live.dealt)


def _restart(app: App, _: str) -> None:
    app.replace_game(Ask.restart(), Ask.restart_yes, lambda: _from_the_start(app.live.state))


def _daily(app: App, _: str) -> None:
    deal, campaign = int(f"{app.host.today():%Y%m%d}"), app.game.table.campaign
    rules = with_options(app.game.rules, campaign and {campaign.free_option: campaign.daily})
    app.replace_game(Ask.daily(), Ask.open_yes, lambda: app.live.dealt(deal, rules))


def _play_deal(app: App, text: str) -> None:
    deal = links.deal_number(text)
    app.replace_game(Ask.open_deal(deal=deal), Ask.open_yes, lambda: app.live.dealt(deal))


def _play_chapter(app: App, choice: str) -> None:
    """`choice` is one of the campaign's options, as in `mission=3`."""
    name, _, value = choice.partition("=")
    options, campaign = (
        changed_options(app.profile.next_rules(app.live.state)),
        app.game.table.campaign,
    )
    kept = {each: options[each] for each in options if not (campaign and each in campaign.options)}
    rules = with_options(app.game.rules, kept | {name: value})
    app.replace_game(Ask.new(), Ask.new_yes, lambda: app.live.dealt(rules=rules))


def _play_board(app: App, _: str) -> None:
    state = _from_the_start(app.imports.chosen.recorded())
    app.replace_game(Ask.new(), Ask.open_yes, lambda: state)


def _review_board(app: App, _: str) -> None:
    state = app.imports.chosen.recorded()
    if not state.moves:
        raise BadInput(Problem.no_moves())
    app.open_review(state, 0, len(state.moves))


def _export(app: App, which: str) -> None:
    if exchange := app.game.exchange:
        text = app.imports.chosen.exported() if which else exchange.write(app.whole_game())
        name = f"follow-suit.{exchange.name.lower()}"
        app.host.download(name, text)
        app.report(Share.saved_as(name=name))


def _meaning(app: App, place: str) -> None:
    if app.director and not app.dialog:
        sitting = app.director.sitting
        sitting.note = coach.meaning(sitting.table, sitting.view(), int(place))
    else:
        app.dialog = Panel("auction", tab=place)


def _stats_of(app: App, group: str) -> None:
    app.dialog = Panel("stats", tab=group)


def _confirm(app: App, _: str) -> None:
    question, app.dialog = app.dialog, None
    if isinstance(question, Question):
        question.then()


def _close(app: App, _: str) -> None:
    app.dialog = None
    app.tasks.stop("file")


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
    "open-record": lambda app, text: _open_data(app, text.encode(errors="replace")),
    "close-review": lambda app, _: app.return_to_game(),
    "chapter": _play_chapter,
    "meaning": _meaning,
    "board": lambda app, place: app.imports.choose(int(place)),
    "play-board": _play_board,
    "review-board": _review_board,
    "export": _export,
    "lesson": App.open_lesson,
    "lesson-step": lambda app, place: app.school.go_to(int(place)),
    "step": lambda app, step: app.study.go_to(int(step)),
    "practise": lambda app, _: app.study.start_practice(watching=False),
    "watch": lambda app, _: app.study.start_practice(watching=True),
    "end-practice": lambda app, _: app.study.end_practice(),
}
