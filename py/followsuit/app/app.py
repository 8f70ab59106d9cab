"""One table page: what is open on it, and what each control does."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from followsuit import games
from followsuit.core.errors import BadInput
from followsuit.core.options import changed_options, choices_of, with_options
from followsuit.core.rules import Rules
from followsuit.core.state import AnyView, State
from followsuit.core.text import LANGUAGES, Language, Message, Text

from . import links
from .backups import Backups
from .dialogs import Dialog, Panel, Question
from .director import Director
from .host import Host
from .imports import Imports
from .live import Live
from .school import School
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
        self.school = School(self, self.game, self.shelf, self.profile)
        self.imports = Imports(self)
        link = links.read_link(host.address(), self.game.rules)
        self.overrides = link.overrides
        self.settings = Settings()
        self._read_settings()
        self._open_table(link)
        self.live.director.is_awaited = not self.live.state.moves

    @property
    def language(self) -> Language:
        codes = [tag.partition("-")[0].lower() for tag in self.host.languages()]
        spoken = [language for code in codes for language in LANGUAGES if code == language]
        return self.settings.language or (spoken[0] if spoken else "en")

    @property
    def director(self) -> Director | None:
        """Whoever runs the table in sight. A review has no one."""
        if self.school.subject:
            return self.school.tutor
        return self.study.practice if self.study.is_open else self.live.director

    def view_in_sight(self) -> AnyView:
        if self.study.review and not self.study.practice:
            return self.study.review.state.view(0)
        return (self.director or self.live.director).sitting.view()

    def whole_game(self) -> State:
        """The one in review, to its last move, or else the person's own."""
        return self.study.review.states[-1] if self.study.review else self.live.state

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
            sitting.is_frozen,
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
        self._follow_extras(links.read_link(self.host.address(), self.game.rules))

    def reopen(self) -> None:
        """After a restore."""
        self._read_settings()
        self.return_to_game()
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
            self.return_to_game()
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
            self.host.replace_address(
                links.without(address, "deal", "rules", *choices_of(self.game.rules))
            )

    def open_review(self, state: State, first: int, last: int) -> None:
        self._leave_game()
        self.study.open(state, first, last)

    def open_lesson(self, subject: str) -> None:
        self._leave_game()
        self.school.open(subject)

    def open_record(self, record: str) -> None:
        """Raises BadInput."""
        state = state_of(self.name, record)
        if not state.moves:
            raise BadInput(Problem.no_moves())
        self.open_review(state, 0, len(state.moves))

    def return_to_game(self) -> None:
        if not self.live.is_shown:
            self._leave_game()
            self.host.replace_address(links.without(self.host.address(), "#", "learn"))
            self.live.is_shown = True
            self.live.director.resume()

    def report(self, status: Message, is_error: bool = False) -> None:
        if isinstance(self.dialog, Panel):
            self.dialog = self.dialog._replace(status=status, is_error=is_error)

    def _leave_game(self) -> None:
        self.dialog, self.live.is_shown = None, False
        self.study.close()
        self.school.close()

    def _read_settings(self) -> None:
        self.settings = (self.shelf.read(SETTINGS) or Settings())._replace(**self.overrides)

    def _is_playing(self, link: links.Link) -> bool:
        state = self.live.state
        is_deal = link.deal is None or (link.deal == state.setup.deal and not state.setup.layout)
        return is_deal and (not link.options or self._rules_in(link, state.rules) == state.rules)

    def _rules_in(self, link: links.Link, otherwise: Rules[Any]) -> Rules[Any]:
        """Options that a link leaves out are the standard ones, but for a place in a campaign."""
        if not (link.deal or link.options):
            return otherwise
        campaign = self.game.table.campaign
        place = campaign.options if campaign and not link.options.keys() & campaign.options else ()
        rules = self.game.rules(**link.options)
        return replace(rules, **{name: getattr(otherwise, name) for name in place})

    def _open_table(self, link: links.Link) -> None:
        def dealt() -> State:
            return self.live.dealt(link.deal, self._rules_in(link, self.profile.next_rules()))

        for item in self.profile.items():  # damage is told of now, and not on the winning card
            self.shelf.read(item)
        moves_on = self.game.table.campaign and not link.deal
        if not self.live.open_saved() or (moves_on and self.live.state.over):
            self.live.start(dealt())
        elif not self._is_playing(link):
            question = Ask.open_deal(deal=link.deal) if link.deal else Ask.new()
            self.replace_game(question, Ask.open_yes, dealt)
        self._follow_extras(link)

    def _follow_extras(self, link: links.Link) -> None:
        for problem in link.problems:
            self.notify(Notice.bad_link(reason=problem))
        try:
            if link.record is not None:
                self.open_record(link.record)
            elif link.lesson and not self.dialog:
                self.open_lesson(link.lesson)
        except BadInput as error:
            self.notify(Notice.bad_link(reason=error.reason))
