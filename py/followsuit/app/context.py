"""The app as the parts that it holds see it."""

from collections.abc import Sequence
from typing import Protocol

from followsuit.core.messages import Message
from followsuit.game import Game
from followsuit.players.kernel.door import KernelFault
from followsuit.presentation.extras import Extra

from .dialogs import Dialog
from .host import Host
from .storage.profile import Profile
from .storage.settings import Settings
from .storage.store import Store
from .tasks import Tasks


class Context(Protocol):
    host: Host
    tasks: Tasks
    game: Game
    store: Store
    profile: Profile
    dialog: Dialog | None

    @property
    def settings(self) -> Settings: ...

    @property
    def extras(self) -> Sequence[Extra]:
        """The game's own, whatever is on the table."""

    @property
    def is_playing(self) -> bool: ...

    def notify(self, notice: Message) -> None: ...

    def tell_of_fault(self, fault: KernelFault) -> None: ...
