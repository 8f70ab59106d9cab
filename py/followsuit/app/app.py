"""One table page: what is open on it, and what each control does."""

from collections.abc import Callable
from typing import Any

from followsuit import games
from followsuit.core.errors import BadInput
from followsuit.core.options import changed_options, with_options
from followsuit.core.state import State
from followsuit.core.text import LANGUAGES, Language, Message, Text

from . import links
from .backups import Backups
from .dialogs import Dialog, Panel, Question
from .director import Director
from .host import Host
from .live import Live
from .stored.profile import Profile
from .stored.saves import state_of
from .stored.settings import CHOICES, SETTINGS, Settings
from .stored.shelf import Shelf
from .study import Study
from .tasks import Tasks
from .texts import Ask, Notice, Problem


class App:
    def __init__(self, host: Host, name: str) -> None:
        self.host, self.name, self.game = host, name, games.load(name)
        self.tasks = Tasks(host)
        self.notices: list[Message] = []
        self.dialog: Dialog | None = None
        self.shelf = Shelf(host.storage, self.notify)
        self.profile = Profile(self.shelf, name)
        self.live = Live(self, self.game, self.shelf, self.profile)
        self.study = Study(self, self.game)
        self.backups = Backups(self)
        link = links.read_link(host.address(), self.game.rules)
        self.overrides = link.overrides
        self.settings = Settings()
        self._read_settings()
        self._open_table(link)

    @property
    def language(self) -> Language:
        codes = [tag.partition("-")[0].lower() for tag in self.host.languages()]
        spoken = [language for code in codes for language in LANGUAGES if code == language]
        return self.settings.language or (spoken[0] if spoken else "en")

    @property
    def director(self) -> Director | None:
        """Whoever runs the table in sight. A review has no one."""
        return self.study.practice if self.study.is_open else self.live.director

    def progress(self) -> object:
        """Changes when a move is made or a round's result is left."""
        sitting = (self.director or self.live.director).sitting
        return sitting.state, sitting.rounds_seen

    def fingerprint(self) -> object:
        """Changes with all that a task can change, so that a slice of thought costs no paint."""
        sitting, review = (self.director or self.live.director).sitting, self.study.review
        studied = review and (review, review.step in review.grades, review.is_graded)
        return (
            sitting,
            sitting.state,
            sitting.beat,
            sitting.note,
            self.dialog,
            studied,
            len(self.notices),
        )

    def notify(self, notice: Message) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    def storage_changed(self) -> None:
        self._read_settings()
        self.live.catch_up()

    def address_changed(self) -> None:
        self._follow_review(links.read_link(self.host.address(), self.game.rules))

    def reopen(self) -> None:
        """After a restore."""
        self._read_settings()
        self.close_review()
        self.live.open_saved()
        self.forget_link()
        self.notify(Notice.restored())

    def change_setting(self, name: str, value: object) -> None:
        if name in self.overrides:
            del self.overrides[name]
            self.host.replace_address(links.without(self.host.address(), links.PARAMETERS[name]))
        chosen: dict[str, Any] = {name: next(each for each in CHOICES[name] if each == value)}
        self.shelf.write(SETTINGS, (self.shelf.read(SETTINGS) or Settings())._replace(**chosen))
        self._read_settings()

    def change_rule(self, name: str, value: object) -> None:
        options = {**changed_options(self.profile.house_rules()), name: value}
        self.shelf.write(self.profile.rules, with_options(self.game.rules, options))

    def replace_game(self, title: Message, yes: Text, state: Callable[[], State]) -> None:
        """There is no undo, so it asks before a game in progress is lost."""

        def start() -> None:
            self.live.catch_up()
            if self.live.id != asked_about:  # another tab has since begun a different game
                self.replace_game(title, yes, state)
                return
            self.close_review()
            self.live.start(state())

        self.live.catch_up()
        self.dialog, asked_about = None, self.live.id
        if self.live.would_lose_progress:
            self.dialog = Question(title, (Ask.loses_game(),), yes(), Ask.keep_playing(), start)
        else:
            start()

    def forget_link(self) -> None:
        """Once the table has left the address's deal, a reload must not go back to it."""
        address = self.host.address()
        link = links.read_link(address, self.game.rules)
        if not self.dialog and not self._is_playing(link):
            self.host.replace_address(links.without(address, "deal", "rules"))

    def open_review(self, state: State, first: int, last: int) -> None:
        self.dialog, self.live.is_shown = None, False
        self.study.open(state, first, last)

    def open_record(self, record: str) -> None:
        """Raises BadInput."""
        state = state_of(self.name, record)
        if not state.moves:
            raise BadInput(Problem.no_moves())
        self.open_review(state, 0, len(state.moves))

    def close_review(self) -> None:
        if self.study.is_open:
            self.study.close()
            self.host.replace_address(links.without(self.host.address(), "#"))
            self.live.is_shown = True
            self.live.director.resume()

    def report(self, status: Message, is_error: bool = False) -> None:
        if isinstance(self.dialog, Panel):
            self.dialog = self.dialog._replace(status=status, is_error=is_error)

    def _read_settings(self) -> None:
        self.settings = (self.shelf.read(SETTINGS) or Settings())._replace(**self.overrides)

    def _is_playing(self, link: links.Link) -> bool:
        state = self.live.state
        return link.deal in (None, state.setup.deal) and link.rules in (None, state.rules)

    def _open_table(self, link: links.Link) -> None:
        def dealt() -> State:
            return self.live.dealt(
                link.deal, link.rules or (self.game.rules() if link.deal else None)
            )

        for item in self.profile.items():  # damage is told of now, and not on the winning card
            self.shelf.read(item)
        if not self.live.open_saved():
            self.live.start(dealt())
        elif not self._is_playing(link):
            question = Ask.open_deal(deal=link.deal) if link.deal else Ask.new()
            self.replace_game(question, Ask.open_yes, dealt)
        self._follow_review(link)

    def _follow_review(self, link: links.Link) -> None:
        for problem in link.problems:
            self.notify(Notice.bad_link(reason=problem))
        try:
            if link.record is not None:
                self.open_record(link.record)
        except BadInput as error:
            self.notify(Notice.bad_link(reason=error.reason))
