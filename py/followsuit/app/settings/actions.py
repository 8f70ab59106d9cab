"""What the buttons and house rules in Settings do. The other fields are preferences."""

from collections.abc import Callable

from followsuit.core.options import changed_options, parse_options, with_options
from followsuit.presentation.extras import Sheet

from ..app import App
from ..dialogs import Question
from ..play.actions import showing
from ..texts import Ask, Backup
from ..ui.fields import paste_backup
from .backups import Backups
from .dialog import settings


def _change_rule(app: App, choice: str) -> None:
    name, _, value = choice.partition(" ")
    options = {**changed_options(app.profile.house_rules()), name: value}
    app.store.write(app.profile.rules, with_options(app.game.rules, options))


def _choose_rule_set(app: App, key: str) -> None:
    options = app.game.presenter.rule_sets[key].options
    app.store.write(app.profile.rules, parse_options(app.game.rules, options))


def _resume_waiting(app: App, mark: str) -> None:
    app.dialog = None
    for save in app.profile.games_waiting():
        if save.mark == mark:
            app.notices.clear()
            app.go_home()
            app.current.swap_for(save)


def _discard_waiting(app: App, mark: str) -> None:
    def discard() -> None:
        for save in app.profile.games_waiting():
            if save.mark == mark:
                app.profile.abandon(save)
        app.profile.stop_waiting(mark)

    app.dialog = Question(Backup.discard_title(), (), Backup.discard(), Ask.cancel(), discard)


def _restore(app: App, read: Callable[[], bytes]) -> None:
    Backups(app).restore(read)


ACTIONS: dict[str, Callable[[App, str], None]] = {
    "settings": showing("settings", settings),
    "rule": _change_rule,
    "rule-set": _choose_rule_set,
    "resume-waiting": _resume_waiting,
    "discard-waiting": _discard_waiting,
    "backup": lambda app, _: Backups(app).back_up(),
    "paste-backup": showing(
        "paste-backup", lambda _, say: Sheet(Backup.paste_title, paste_backup(say))
    ),
    "restore-text": lambda app, text: _restore(app, lambda: text.encode(errors="replace")),
}
FILES = {"restore": lambda app, files: _restore(app, files[0].read)}
