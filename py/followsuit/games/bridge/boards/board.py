"""One board of a file, as data."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from followsuit.core.cards import Cards, notation
from followsuit.core.messages import Message
from followsuit.core.options import with_options
from followsuit.core.setup import checked_setup
from followsuit.core.state import State
from followsuit.core.thinking import finished

from ..auction import DOUBLE, PASS, REDOUBLE, Calls, Contract, is_closed
from ..duplicate import Dealt, Outcome, dealt
from ..par import Makeable, par
from ..players.makeable import makeable
from ..rules import VULNERABILITIES, Bridge
from .notation import PASSED_OUT, tricks_in
from .texts import Assumed
from .traveller import NO_AWARDS, Awards, Row

Room = Literal["open", "closed", ""]

PLAYERS = ("South", "West", "North", "East")

_LONGEST_NUMBER, _LONGEST_NAME = 8, 60


class Board(NamedTuple):
    tags: dict[str, str]
    hands: tuple[Cards, ...]
    """From South, clockwise."""
    dealer: int
    vulnerable: str
    auction: Calls = ()
    contract: Contract | None = None
    play: tuple[str, ...] = ()
    """In the order played, as far as the file knows it."""
    comments: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    line: int = 0
    explanations: Mapping[int, str] = {}
    """The file's words for a call, by its index in `auction`. An alert without words is empty."""
    traveller: tuple[Row, ...] = ()
    room: Room = ""
    awards: Awards = NO_AWARDS
    """What the file says that this table's result earned."""
    assumed: tuple[Message, ...] = ()
    """How each slip in its record was read."""

    @property
    def layout(self) -> str:
        return " / ".join(map(notation, self.hands))

    @property
    def result(self) -> int | None:
        """Declarer's tricks."""
        return tricks_in(self.tags.get("Result", ""), self.contract)

    @property
    def number(self) -> str:
        return self._given("Board")[:_LONGEST_NUMBER] or "?"

    @property
    def occasion(self) -> str:
        """Its event and date."""
        return " · ".join(filter(None, map(self._given, ("Event", "Date"))))

    @property
    def players(self) -> dict[int, str]:
        """Those who are named, by seat, clockwise from North."""
        return {seat: name for seat in (2, 3, 0, 1) if (name := self._given(PLAYERS[seat]))}

    @property
    def dealt(self) -> Dealt:
        return dealt(self.hands, self.dealer, VULNERABILITIES[self.vulnerable])

    @property
    def has_record(self) -> bool:
        return bool(self.auction or self.play)

    @property
    def is_passed_out(self) -> bool:
        is_said = not self.auction and self._given("Contract").upper() in PASSED_OUT
        return self.contract is None and (is_said or is_closed(self.auction))

    @property
    def outcome(self) -> Outcome | None:
        """Where the file tells how it ended."""
        tricks = 0 if self.is_passed_out else self.result
        if tricks is None and len(self.play) == 52:
            tricks = self.state().current.board.made
        return None if tricks is None else Outcome(self.auction, self.contract, tricks)

    @property
    def moves(self) -> tuple[str, ...]:
        return (*(self.auction or self._shortest_auction()), *self.play)

    def state(self) -> State:
        """The game after all that is recorded."""
        rules = with_options(Bridge, {"scoring": "duplicate", "vulnerable": self.vulnerable})
        state = State.start(rules, checked_setup(rules, layout=self.layout, dealer=self.dealer))
        for move in self.moves:
            state = state.play(move)
        return state

    def makeable(self) -> Makeable:
        """Declarer's tricks with every hand face up, by its seat and the strain."""
        return finished(makeable(self.hands))

    def par(self) -> int:
        """North and South's score if both sides bid and play with every hand face up."""
        return par(self.makeable(), self.dealer, self.vulnerable).score

    def _given(self, tag: str) -> str:
        value = self.tags.get(tag, "").strip()
        if not value.strip("?. "):
            return ""
        return value[:_LONGEST_NAME] + "…" * bool(value[_LONGEST_NAME:])

    def _shortest_auction(self) -> Calls:
        """Where a file gives only the contract, declarer bids it at the first chance."""
        if (contract := self.contract) is None:
            return ()
        raises = (DOUBLE, REDOUBLE)[: contract.doubling // 2]
        passes = (PASS,) * ((contract.declarer - self.dealer) % 4)
        return (*passes, f"bid {contract.level}{contract.strain}", *raises, PASS, PASS, PASS)


class Problem(NamedTuple):
    line: int
    reason: Message

    @property
    def cause(self) -> str:
        return str(self.reason)


class _Boards(NamedTuple):
    boards: list[Board]
    problems: list[Problem]


class Reading(_Boards):
    """It unpacks as its boards and problems."""

    encoding = "utf-8"
    is_assumed = False
    """Whether neither the caller nor the file said what the encoding is."""

    @property
    def assumed(self) -> list[Message]:
        """How the file's slips were read, with each said once."""
        numbers: dict[Message, list[str]] = {}
        for board in self.boards:
            for what in board.assumed:
                numbers.setdefault(what, []).append(board.number)
        return [_on_boards(what, each) for what, each in numbers.items()]


def _on_boards(what: Message, numbers: list[str]) -> Message:
    if numbers[0] == "?":
        return Assumed.on_unnumbered(n=len(numbers), what=what)
    if len(numbers) == 1:
        return Assumed.on_board(number=numbers[0], what=what)
    return Assumed.on_boards(number=numbers[0], n=len(numbers) - 1, what=what)


class BadBoard(Exception):
    def __init__(self, line: int, reason: Message) -> None:
        super().__init__(reason)
        self.problem = Problem(line, reason)
