"""The Settings dialog."""

from followsuit.core.messages import Message, Text
from followsuit.presentation.extras import Sheet
from followsuit.presentation.nodes import Child, Node, el
from followsuit.presentation.translator import Translator
from followsuit.presentation.widgets import button, file_button, radios, toggle

from ..app import App
from ..home_screen import screen as home_screen
from ..play.levels import has_opponents, has_partners
from ..storage.saves import Save
from ..storage.settings import CHOICES
from ..texts import Backup, Bar, Offline, Setting
from ..ui.fields import way_out
from .house_rules import rule_fields


def settings(app: App, say: Translator) -> Sheet:
    level, rules = app.settings.level or "normal", app.current.state.rules
    chosen = app.settings._replace(language=app.language, level=level)._asdict()
    labels = {"level": Setting.opponents} if has_opponents(rules) else {"partner": Setting.crew}

    def choice(name: str) -> Node:
        options = {value: say(getattr(Setting, value)) for value in CHOICES[name] if value}
        return radios(name, say(labels.get(name) or getattr(Setting, name)), options, chosen[name])

    def switch(name: str) -> Node:
        help: Text | None = getattr(Setting, f"{name}_help", None)
        return toggle(name, say(getattr(Setting, name)), chosen[name], say(help) if help else None)

    content: Child = [
        _games_waiting(say, app),
        map(choice, ("language", "text")),
        choice("level") if has_opponents(rules) else None,
        choice("partner") if has_partners(rules) else None,
        map(choice, ("pace", "felt", "back")),
        map(switch, ("four_colours", "large_cards", "sound", "letter_keys")),
        el("h3", say(Setting.aids)),
        map(switch, ("lesson_aid", "count_aid", "warn_aid", "confirm_aid")),
        el("h3", say(Setting.house_rules)),
        el("p help", say(Setting.house_rules_help)),
        rule_fields(say, app, app.profile.house_rules()),
        el("h3", say(Backup.title)),
        el("p help", say(Backup.help)),
        el(
            "div buttons",
            button("second", "backup", say(Backup.back_up)),
            file_button("restore", say(Backup.restore)),
            button("second", "paste-backup", say(Backup.paste_title)),
            home_screen.opener(say, app.home_screen),
        ),
        way_out(say, app.host.way_out()),
        el("h3", say(Offline.title)),
        el("p help offline", say(getattr(Offline, app.host.offline_copy()))),
    ]
    return Sheet(Bar.settings, content)


def _games_waiting(say: Translator, app: App) -> Child:
    rows = [
        el(
            "li",
            el("span words", say(described(save))),
            button("second", "resume-waiting", say(Backup.resume), value=save.mark),
            button("link", "discard-waiting", say(Backup.discard), value=save.mark),
            key=save.mark,
        )
        for save in app.profile.games_waiting()
    ]
    return [el("h3", say(Backup.waiting)), el("ul recent", rows)] if rows else None


def described(save: Save) -> Message:
    words = Backup.game_so_far if any(save.state.scores) and save.score else Backup.game_begun
    score = save.score.replace(" ", "")
    return words(round=save.state.round, score=score, n=len(save.state.moves))
