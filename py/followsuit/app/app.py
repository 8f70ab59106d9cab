"""One table page: what all of its modes share, and the one that it is in."""

from collections.abc import Callable, Iterator

from followsuit import games
from followsuit.core.messages import LANGUAGES, Language, Message
from followsuit.players.kernel.door import KernelFault
from followsuit.presentation.extras import Extra, Services

from .address.bar import AddressBar
from .address.links import Link
from .dialogs import Dialog, Question
from .home_screen.advice import Advice
from .host import Host
from .mode import Mode
from .play.current_game import CurrentGame
from .play.dealing import Dealing
from .play.levels import linked_levels
from .play.pointer import Pointer
from .progress.tracker import Tracker
from .storage.profile import Profile
from .storage.retrying import keep_trying
from .storage.saves import OWN
from .storage.settings import Preferences, Settings
from .storage.store import Store
from .tasks import Task, Tasks
from .texts import Fault


class App:
    def __init__(
        self,
        host: Host,
        name: str,
        store: Store,
        link: Link,
        home: Callable[["App"], Mode],
        services: Callable[["App"], Services],
    ) -> None:
        """`address.opening.opened` makes one, and seats the person."""
        self.host, self.name, self.game, self.store = host, name, games.load(name), store
        self.tasks = Tasks(host, self.tell_of_fault)
        self.notices: list[Message] = []
        self.dialog: Dialog | None = None
        self.home = self.mode = home(self)
        self.pointer = Pointer(lambda: self.mode)
        self.extras: list[Extra] = [extra(services(self)) for extra in self.game.extras]
        store.notify = self.notify
        self.preferences = Preferences(store, linked_levels(self.game.rules(), {**link.overrides}))
        self.profile = Profile(store, host, name, self.extras)
        self.dealing, self.tracker = Dealing(self), Tracker(self)
        self.current = CurrentGame(self, self.dealing, self.tracker)
        self.home_screen = Advice(self)
        self.address_bar = AddressBar(host, self.dealing.spelt_out(link))

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def language(self) -> Language:
        codes = [tag.partition("-")[0].lower() for tag in self.host.languages()]
        spoken = [language for code in codes for language in LANGUAGES if code == language]
        return self.settings.language or (spoken[0] if spoken else "en")

    @property
    def is_playing(self) -> bool:
        return self.mode is self.home

    def enter(self, mode: Mode) -> None:
        self.tasks.stop("play", "coach", "review", "looking back")
        self.mode = mode
        mode.begin()

    def go_home(self) -> None:
        if not self.is_playing:
            self.enter(self.home)

    def notify(self, notice: Message) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    def report(self, status: Message, is_error: bool = False) -> None:
        """What came of an action, where the person is looking."""
        if self.dialog:
            self.dialog.status, self.dialog.is_error = status, is_error
        else:
            self.mode.report(status)

    def tell_of_fault(self, fault: KernelFault) -> None:
        """Whatever met the fault goes on without the kernel, or stops."""
        self.host.log_error(f"KernelFault: {fault}")
        self.notify(Fault.notice())
        if self.dialog:  # which hides the notices
            self.report(Fault.notice(), is_error=True)

    def progress(self) -> object:
        """Changes with a move, a round left behind, or a question or dialog opened or shut:
        whatever puts something else under a finger."""
        table = self.mode.table
        return table.state, table.rounds_seen, table.asked, self.dialog is None

    def after_change(self) -> None:
        """Brings the address and storage up to date with the screen."""
        self._show_address()
        self.home_screen.follow(self.mode)
        may_prepare = not (self.tasks.is_running("preparing") or "preparing" in self.tasks.failed)
        if may_prepare and (work := next(filter(None, self._preparations()), None)):
            self.tasks.when_idle(work, "preparing")
        keep_trying(self.store, self.tasks)

    def _preparations(self) -> Iterator[Task | None]:
        yield self.dealing.preparing(self.current.state)
        for extra in self.extras:
            yield extra.preparing()

    def storage_changed(self) -> None:
        self.store.flush()
        self.preferences.read()
        self.current.catch_up()
        self.mode.storage_changed()

    def close(self) -> None:
        """The page goes on to another screen, which needs none of this game's kernels."""
        self.storage_changed()  # a last try for whatever waits for room
        self.store.notify = lambda _: None
        self.tasks.stop_all()  # each search that is given up hands its kernel back
        if self.game.pipeline:
            self.game.pipeline.rest()

    def _show_address(self) -> None:
        """Once the table has left the address's deal, a reload must not go back to it."""
        bar, state, slot = self.address_bar, self.current.state, self.current.slot
        has_left = slot != OWN or not self.dealing.leads_to(bar.asked, state)
        if has_left and not isinstance(self.dialog, Question):
            bar.asked = Link()
        is_between_games = slot == OWN and self.dealing.moves_on_from(state)
        game = self.dealing.link_to(state) if is_between_games else bar.asked
        link = Link(game.deal, game.options, self.preferences.overrides, self.mode.place, slot)
        bar.show(link, self.mode.depth)
