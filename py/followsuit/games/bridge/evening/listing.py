"""The open boards as they are listed: for which player, and at which place."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from followsuit.presentation.extras import Services

from ..extras.stored import BOOKMARK, Bookmark, KeptFile, Place, bookmark
from ..extras.summaries import SUMMARIES, Answer, Player, Summaries, summaries
from .folder import Folder
from .players import NOBODY, candidates, known
from .results import Line, Results
from .working import Entry, entries


class Listing:
    page_size = 48
    """Any evening fits. Only the page in sight is worked out, however large the file."""

    def __init__(
        self, app: Services, folder: Folder, kept: KeptFile, player: Player | None
    ) -> None:
        """`player` is the answer that was given before more files were added."""
        self._app, self.folder, self.kept = app, folder, kept
        self.candidates = candidates(folder.boards)
        self.given_up: set[str] = set()
        """The boards that the coach could not grade. The next visit tries them again."""
        answers = summaries(app).answers
        if kept.mark in answers:
            self._follow(answers[kept.mark].player)
        elif player:
            self._remember(player)
        else:
            earlier = (each.player for each in reversed(answers.values()))
            self._follow(known(earlier, self.candidates))

    def _follow(self, player: Player | None) -> None:
        self.results = Results(self.folder.boards, player or NOBODY)
        self.player = player if player and (self.results.own or not player.name) else None
        self.is_asking = self.player is None
        self.shows_everyone = False
        self._worked_out: Sequence[int] = ()

    def _remember(self, player: Player) -> None:
        answer = Answer(summaries(self._app).next_time(self._app.today()), player)
        self._app.write(SUMMARIES, Summaries({self.kept.mark: answer}, {}, {}))
        self._follow(player)

    def answer(self, index: str) -> None:
        """By its place among the candidates."""
        if index.isdecimal() and (players := self.candidates.all[int(index) :]):
            self._remember(players[0])

    def take_seat(self, seat: str) -> None:
        if self.player and self.player.is_pair and seat != str(self.player.seat):
            self._remember(self.player._replace(seat=2 - self.player.seat))

    def ask_again(self) -> None:
        self.is_asking = True

    def show_everyone(self, value: str) -> None:
        self.shows_everyone = value == "on"

    @property
    def places(self) -> Sequence[int]:
        """Of the boards that are listed."""
        everyone = range(len(self.folder.boards))
        return everyone if self.shows_everyone else self.results.own or everyone

    @property
    def _index(self) -> int:
        marked = bookmark(self._app).places.get(self.kept.mark, Place())
        return min(bisect_left(self.places, marked.chosen), len(self.places) - 1)

    @property
    def chosen(self) -> Line:
        return self.results.line(self.places[self._index])

    @property
    def page(self) -> range:
        """Of indices into `places`."""
        start = self._index // self.page_size * self.page_size
        return range(len(self.places))[start : start + self.page_size]

    @property
    def _in_sight(self) -> list[int]:
        places = self.places
        return [places[at] for at in self.page]

    @property
    def is_worked_out(self) -> bool:
        return self._worked_out == self._in_sight

    def entries(self) -> list[Entry]:
        places = self._in_sight
        page = entries(self._app, [*map(self.results.line, places)])
        is_done = all(each.solved for each in page) and not self.to_grade(page)
        self._worked_out = places if is_done else ()
        return page

    def to_grade(self, page: Sequence[Entry]) -> list[Entry]:
        waiting = (each for each in page if each.line.is_graded and each.graded is None)
        return [each for each in waiting if each.key not in self.given_up]

    def choose(self, number: str) -> None:
        """By its place in the list, from 1."""
        if (number := number.strip()).isdecimal():
            self.turn_to(self.places[max(0, min(len(self.places), int(number[:9])) - 1)])

    def turn_to(self, place: int) -> None:
        before = bookmark(self._app)
        marked = Place(before.next_time(self._app.today()), len(self.folder.boards), place)
        self._app.write(BOOKMARK, Bookmark((), {self.kept.mark: marked}).united(before))

    def after(self, place: int) -> int:
        """The place of the next board in the list, or 0."""
        return next(iter(self._later(place)), 0)

    def next_deal(self, place: int) -> int:
        """A match's file has each deal once for every table. One with no other deal leads on
        through its tables."""
        boards, hands = self.folder.boards, self.folder.boards[place].hands
        if all(board.hands == hands for board in boards):
            return self.after(place)
        return next((at for at in self._later(place) if boards[at].hands != hands), 0)

    def _later(self, place: int) -> Sequence[int]:
        return self.places[bisect_right(self.places, place) :]
