"""Mighty's part of the table."""

from collections.abc import Iterator

from followsuit.core.cards import CARDS
from followsuit.core.messages import Message
from followsuit.core.rules import Scores
from followsuit.presentation.presenter import HouseRule, Presenter
from followsuit.presentation.scene import Offer, Scene, SeatScene, Summary, tricks_tally

from . import wording
from .board import SEATS, MightyBoard, Phase
from .rules import Mighty, MightyView
from .summary import summary
from .texts import Option, Told, Word

_HOUSE_RULES = {
    "rounds": HouseRule(Option.rounds, Option.rounds_help),
    "lowest_bid": HouseRule(Option.lowest_bid, Option.lowest_bid_help),
    "low_no_trump": HouseRule(Option.low_no_trump, Option.low_no_trump_help),
    "last_trick_joker": HouseRule(Option.last_trick_joker, Option.last_trick_joker_help),
    "mighty_answers_call": HouseRule(Option.mighty_answers_call, Option.mighty_answers_call_help),
    "three_of_hearts_calls": HouseRule(
        Option.three_of_hearts_calls, Option.three_of_hearts_calls_help
    ),
    "lone_ten_redeal": HouseRule(Option.lone_ten_redeal, Option.lone_ten_redeal_help),
}


class MightyPresenter(Presenter[Mighty, MightyBoard]):
    title = Word.title
    tagline = Word.tagline
    blurb = Word.blurb
    emblem = "3C JK AS"
    minutes = 15
    difficulty = 3
    house_rules = _HOUSE_RULES

    def scene(self, view: MightyView) -> Scene:
        board = view.board
        seats = tuple(SeatScene(tricks_tally(board.taken_by(seat))) for seat in range(SEATS))
        offers = (Offer(move, self.label(board, move)) for move in view.moves if move not in CARDS)
        return Scene(seats, offers=tuple(offers))

    def summary(self, view: MightyView, points: Scores) -> Summary:
        return summary(view, points)

    def goal(self, rules: Mighty) -> Message:
        return Word.goal(n=rules.rounds)

    def label(self, board: MightyBoard, move: str) -> Message:
        return wording.label(board, move)

    def narration(self, board: MightyBoard, seat: int, move: str) -> Message:
        return wording.narration(board, seat, move)

    def aftermath(self, before: MightyBoard, after: MightyBoard) -> Iterator[Message]:
        if before.phase is Phase.BIDDING and after.phase is Phase.CHANGING:
            declarer, bid = after.declared
            yield Told.elected(seat=wording.name_of(declarer), bid=wording.bid_name(bid))
        if before.phase is Phase.PLAYING and after.declarers_side and not before.declarers_side:
            friend = after.friend
            yield Told.alone() if friend is None else Told.revealed(seat=wording.name_of(friend))

    def sheet_lines(self, view: MightyView, points: Scores) -> tuple[Message, ...]:
        ending = summary(view, points)
        return ending.headline, *ending.lines
