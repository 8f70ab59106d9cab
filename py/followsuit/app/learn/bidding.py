"""Bidding drills: the person's bad bids that are due, and then fresh hands without end."""

from collections.abc import Callable, Collection
from datetime import timedelta
from itertools import islice

from followsuit import games
from followsuit.core.messages import Message
from followsuit.core.record import write_record
from followsuit.core.thinking import Thinking
from followsuit.core.view import AnyView
from followsuit.presentation.lessons import Syllabus

from ..context import Context
from ..storage.drills import DRILLS_KEPT, Drill
from .exercise import Attempt, Exercise, GradedLoop
from .finding import Found, confirmed, is_a_bid, turns_to_bid
from .lessons import seated
from .place import InLesson
from .puzzles import Puzzle, Puzzles, once
from .texts import Bids, Solve, grade_name

_MOST_MOVES = 5000


class BiddingDrills(Puzzles):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._item, self._syllabus = app.profile.bidding, games.syllabus(self._name)

    @property
    def exist(self) -> bool:
        return bool(self._syllabus and self._syllabus.bidding)

    def level(self) -> Message | None:
        """None where every solver gets hands from the same rounds."""
        has_levels = self._syllabus and self._syllabus.bidding[1:]
        return grade_name(self.learning.grade) if has_levels else None

    def tally(self, level: Message | None = None) -> Message | None:
        right = self.learning.solved
        if not (hands := right + len(self.learning.tried)):
            return None
        return (
            Bids.progress(n=right, of=hands, level=level)
            if level
            else Bids.tally(n=right, of=hands)
        )

    def setting(self, place: InLesson) -> Thinking[Puzzle | None]:
        place = place._replace(step=None, theme=None)
        if not place.position and (drill := (yield from self._drill(place))):
            return drill._replace(place=place, title=Bids.title(), subtitle=Bids.again())
        numbered = place._replace(step=self._number_at(self.learning.grade))
        found = (yield from self._found(self._syllabus, numbered, ())) if self._syllabus else None
        return self._hand(place, found) if found else None

    def _hand(self, place: InLesson, found: Found) -> Puzzle:
        position = write_record(found.state)
        tomorrow = self._app.host.today() + timedelta(1)
        drill = Drill(position, found.answer.principle.key, str(tomorrow))
        is_new = not self.learning.has_tried(drill.id)

        def record(attempt: Attempt) -> None:
            if attempt != "solved" and not self.learning.has_tried(drill.id):
                self._bring_back(drill)
            self._change(lambda before: before.after_puzzle(drill.id, attempt == "solved"))

        def caveat() -> Message | None:
            if not is_new:
                return Solve.tried_before()
            is_coming_back = loop.is_done and drill in self.drills
            return Bids.comes_back() if is_coming_back else self.tally() or Solve.first_try()

        loop = self._loop(found, record)
        return Puzzle(
            place._replace(position=position), Bids.title(), self.level(), loop, caveat=caveat
        )

    def _bring_back(self, drill: Drill) -> None:
        """A long session must not displace the mistakes of the person's own games."""
        if len(self.drills) < DRILLS_KEPT:
            self._store.write(self._profile.drills, self._stored_drills().with_new([drill]))

    def _asks(self, view: AnyView) -> bool:
        return is_a_bid(view)

    def _fresh(
        self, syllabus: Syllabus, number: int, on: Collection[str]
    ) -> Thinking[Found | None]:
        rounds = syllabus.bidding[: self.learning.grade][-1]
        turns = turns_to_bid(self._game, syllabus._replace(rounds=tuple(rounds)), number)
        for state in islice(turns, _MOST_MOVES):
            yield
            if state and (found := (yield from confirmed(self._game, state))):
                return found
        return None

    def _loop(self, found: Found, record: Callable[[Attempt], None], *says: Message) -> GradedLoop:
        explainer, right, _ = found.answer
        exercise = Exercise(
            (*says, Bids.ask()), right, Solve.not_best(), once(record), explainer=explainer
        )
        return GradedLoop(self._app, seated(self._app, found.state), exercise)
