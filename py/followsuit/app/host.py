"""What the app needs of its surroundings. The browser provides it, and so do the tests."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Literal, NamedTuple, Protocol

from followsuit.core.messages import Language

Sound = Literal["card", "bid", "trick", "refusal", "scored", "conceded", "fanfare", "twist"]
OfflineCopy = Literal["pending", "ready", "failed", "unsupported"]
AppleWindow = Literal["tab", "home screen"]


class WayOut(NamedTuple):
    page: str
    opener: str | None
    """An address that opens the page in the person's own browser, where there is one."""


class Upload(NamedTuple):
    name: str
    read: Callable[[], bytes]
    """It may raise BadInput."""


class Listed(NamedTuple):
    name: str
    title: str
    tagline: str


class Shape(NamedTuple):
    path: str
    """As in SVG."""
    colour: str
    x: float = 0
    y: float = 0
    scale: float = 1


class Label(NamedTuple):
    """Bold, and centred on `x`."""

    text: str
    colour: str
    x: float
    y: float
    size: float


class Picture(NamedTuple):
    width: int
    height: int
    shapes: Sequence[Shape]
    labels: Sequence[Label]


class StorageError(Exception):
    """Storage is blocked or full."""


class Storage(Protocol):
    """Any call may raise StorageError."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def names(self) -> list[str]: ...


class Host(Protocol):
    @property
    def storage(self) -> Storage: ...

    def address(self) -> str: ...

    def replace_address(self, address: str) -> None: ...

    def push_address(self, address: str) -> None: ...

    def pop_address(self, address: str) -> None:
        """Leaves the entry that was pushed, if it was, and then shows this address."""

    def languages(self) -> Sequence[str]: ...

    def today(self) -> date: ...

    def random_below(self, bound: int) -> int: ...

    def milliseconds(self) -> float: ...

    def wake_in(self, milliseconds: float) -> None:
        """Calls `Tasks.run` after the delay, in place of any call still pending."""

    def sound(self, sound: Sound) -> None: ...

    def copy(self, text: str, done: Callable[[bool], None]) -> None: ...

    def download(self, name: str, text: str) -> None:
        """Only asks: a browser may drop a download without a word."""

    def can_share(self) -> bool: ...

    def share(self, name: str, text: str, to_paste: str, done: Callable[[bool], None]) -> None:
        """Opens the share sheet. If the person shuts it, `done` is never called."""

    def share_text(self, text: str, done: Callable[[bool], None]) -> None: ...

    def share_picture(self, name: str, picture: Picture, done: Callable[[bool], None]) -> bool:
        """As a PNG file. Says whether the browser shares such files at all."""

    def download_picture(self, name: str, picture: Picture) -> None: ...

    def edition(self) -> str:
        """It changes with each release of the program."""

    def listed_games(self, language: Language) -> Sequence[Listed]:
        """As the front page has them, since the others may not be installed."""

    def way_out(self) -> WayOut | None:
        """None, unless the page is inside another app's browser."""

    def apple_window(self) -> AppleWindow | None:
        """Where the page is open on an iPhone or iPad, unless that is inside another app."""

    def offline_copy(self) -> OfflineCopy: ...

    def install(self, games: Sequence[str], done: Callable[[bool], None]) -> None:
        """Makes games importable. A page starts with its table's alone, or with none."""

    def log_error(self, text: str) -> None:
        """For a bug report. The person is told separately."""

    def keep_storage(self) -> None:
        """Asks the browser not to evict what is stored."""
