"""Mighty's part of the table."""

from followsuit.core.cards import CARDS
from followsuit.core.messages import Message
from followsuit.core.rules import Scores
from followsuit.core.texts import Talk
from followsuit.presentation.presenter import Presenter
from followsuit.presentation.scene import Offer, Scene, SeatScene, Summary, tricks_tally

from .board import SEATS, MightyBoard
from .rules import Mighty, MightyView
from .texts import Word


class MightyPresenter(Presenter[Mighty, MightyBoard]):
    title = Word.title
    tagline = Word.tagline
    blurb = Word.blurb
    emblem = "3C JK AS"
    minutes = 15
    difficulty = 3
    house_rules = {}

    def scene(self, view: MightyView) -> Scene:
        seats = tuple(SeatScene(tricks_tally(view.board.taken_by(seat))) for seat in range(SEATS))
        offers = (Offer(move, Talk.just(words=move)) for move in view.moves if move not in CARDS)
        return Scene(seats, offers=tuple(offers))

    def summary(self, view: MightyView, points: Scores) -> Summary:
        return Summary(Talk.points(n=points[view.seat]), ())

    def goal(self, rules: Mighty) -> Message:
        return Word.goal(n=rules.rounds)

    def label(self, board: MightyBoard, move: str) -> Message:
        return Talk.just(words=move)

    def narration(self, board: MightyBoard, seat: int, move: str) -> Message:
        return Talk.just(words=move)
