"""Mighty's part of the table."""

from collections.abc import Iterator

from followsuit.core.cards import named
from followsuit.core.messages import Message
from followsuit.core.rules import Scores
from followsuit.presentation.presenter import Presenter
from followsuit.presentation.scene import Mark, Offer, Scene, Summary, Twist
from followsuit.presentation.texts import Rounds

from . import standing, wording
from .board import MightyBoard, Phase
from .house_rules import HOUSE_RULES, RULE_SETS
from .questions import CALLS
from .rules import Mighty, MightyView
from .scene import played_marks, scene, secret
from .summary import summary
from .texts import MightyJargon, Stage, Told, Word


class _ScoredRounds(Rounds):
    @staticmethod
    def number(board: MightyBoard, dealt: int) -> int:
        return board.scored + 1


class MightyPresenter(Presenter[Mighty, MightyBoard]):
    title = Word.title
    tagline = Word.tagline
    blurb = Word.blurb
    emblem = "3C JK AS"
    minutes = 15
    difficulty = 3
    house_rules = HOUSE_RULES
    rule_sets = RULE_SETS
    rounds = _ScoredRounds
    jargon = MightyJargon
    home_language = "ko"

    def scene(self, view: MightyView) -> Scene:
        return scene(view)

    def summary(self, view: MightyView, points: Scores) -> Summary:
        return summary(view, points)

    def goal(self, rules: Mighty) -> Message:
        return Word.goal(n=rules.rounds)

    def outlook(self, view: MightyView) -> Message:
        scored = view.board.scored + (view.board.phase is not Phase.THROWN_IN)
        return Word.rounds_left(n=view.rules.rounds - scored)

    def bids(self, view: MightyView) -> Iterator[tuple[int, Offer]]:
        return ((seat, CALLS[move]) for seat, move in view.board.calls)

    def label(self, board: MightyBoard, move: str) -> Message:
        return wording.label(board, move)

    def narration(self, board: MightyBoard, seat: int, move: str) -> Message:
        return wording.narration(board, seat, move)

    def aftermath(self, before: MightyBoard, after: MightyBoard) -> Iterator[Message]:
        if before.phase is Phase.BIDDING and after.phase is Phase.CHANGING:
            declarer, bid = after.declared
            yield Told.elected(seat=wording.name_of(declarer), bid=wording.bid_name(bid))

    def asides(self, before: MightyBoard, view: MightyView) -> Iterator[Message]:
        if before.phase is Phase.BIDDING and view.received:
            yield Stage.kitty_held(cards=named(view.received))
        if before.phase is Phase.NAMING and (words := secret(view)):
            yield words

    def twist(self, before: MightyBoard, after: MightyBoard) -> Twist | None:
        side = after.declarers_side
        if before.phase is not Phase.PLAYING or before.declarers_side or not side:
            return None
        words = Told.revealed(seat=wording.name_of(side[1])) if side[1:] else Told.alone()
        return Twist(side[-1], words)

    def played_marks(self, board: MightyBoard) -> tuple[Mark, ...]:
        return tuple(played_marks(board))

    def sheet_note(self, board: MightyBoard, seat: int) -> tuple[Message, ...]:
        if seat == board.declarer:
            return (Word.declarer(),)
        return (Word.friend(),) if seat == board.friend else ()

    def sheet_lines(self, view: MightyView, points: Scores) -> tuple[Message, ...]:
        ending = summary(view, points)
        return ending.headline, *ending.lines

    def is_settled(self, view: MightyView) -> bool:
        return standing.is_settled(view)
