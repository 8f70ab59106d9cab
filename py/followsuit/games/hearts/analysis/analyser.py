"""Which way the cards are passed, and who holds the two of clubs."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from followsuit.analysis.analyser import Analyser
from followsuit.analysis.fields import Choice
from followsuit.analysis.position import Position
from followsuit.analysis.stage import BLANK, with_card, with_hand
from followsuit.core.round import Deal, with_item
from followsuit.core.seats import seat_name

from ..rules import CARDS_PASSED, TWO_OF_CLUBS, HeartsBoard, HeartsRound, HeartsView
from ..texts import Word
from .texts import Ask

_WAYS = ("none", "left", "across", "right")
"""By how many seats to the left."""
_NAMES = {
    "left": Word.left(),
    "right": Word.right(),
    "across": Word.across(),
    "none": Word.no_pass(),
}


def _passing(position: Position) -> Choice:
    usual = position.rules.opening(Deal(((TWO_OF_CLUBS,),), ()), 0, position.round, None).direction
    return Choice("pass", Word.passing(), _NAMES, _WAYS[usual])


def _direction(position: Position) -> int:
    return _WAYS.index(_passing(position).of(position))


def _leader(position: Position) -> Choice:
    """It counts only where the asker cannot tell."""
    names = {_WAYS[step]: seat_name((position.seat + step) % 4) for step in (1, 2, 3)}
    return Choice("lead", Ask.leader(), names, "right")


def _before_play(position: Position) -> tuple[str, ...]:
    """The entries for the cards that are passed and received."""
    return position.entries[: 2 * CARDS_PASSED] if _direction(position) else ()


def _knows_the_leader(position: Position) -> bool:
    return TWO_OF_CLUBS in position.hand or str(TWO_OF_CLUBS) in _before_play(position)


class HeartsAnalyser(Analyser):
    def fields(self, position: Position) -> Iterator[Choice]:
        if not getattr(position.rules, "no_passing", False):
            yield _passing(position)
        if not _knows_the_leader(position):
            yield _leader(position)

    def fields_in(self, view: HeartsView) -> Mapping[str, str]:
        if view.board.passing:
            return {}
        plays = view.board.plays()
        return {"lead": _WAYS[((plays[0].seat if plays else view.seat) - view.seat) % 4]}

    def completed(self, position: Position, parts: Mapping[str, str]) -> Position:
        """The asker's first card tells who led. Moves that open with that lead had no passing."""
        is_led = position.entries[:1] == (str(TWO_OF_CLUBS),)
        is_passed = {*position.entries[:2]} <= {*map(str, position.hand)}
        if is_led and not is_passed and _direction(position) and "pass" not in parts:
            position = _passing(position).read(position, "none")
        exchanged = _before_play(position)
        own = {*map(str, position.hand), *exchanged} - {*exchanged[:CARDS_PASSED]}
        trick = position.entries[len(exchanged) :][:3]
        ahead = next((place for place, card in enumerate(trick) if card in own), len(trick))
        if "lead" in parts or not ahead or _knows_the_leader(position):
            return position
        return _leader(position).read(position, _WAYS[-ahead])

    def deal(self, position: Position) -> Deal:
        deal, other = super().deal(position), (position.seat + 1) % 4
        hands = with_item(deal.hands, other, with_card(deal.hands[other], TWO_OF_CLUBS))
        return deal._replace(hands=hands)

    def opened(self, position: Position, board: HeartsBoard) -> HeartsBoard:
        direction = _direction(position)
        return replace(board, direction=direction, passing=bool(direction), turn=0)

    def settled(self, position: Position, round: HeartsRound) -> HeartsRound:
        board, asker = round.board, position.seat
        if board.tricks or board.trick:
            return round
        own = round.holdings[asker]
        leader = (asker + _WAYS.index(_leader(position).of(position))) % 4
        if TWO_OF_CLUBS in own.given:
            leader = (asker + board.direction) % 4
        elif TWO_OF_CLUBS in own.hand or BLANK in own.hand:  # it may be among the cards to come
            leader = asker
        for seat in {*range(4)} - {asker}:
            hand = tuple(BLANK if c == TWO_OF_CLUBS else c for c in round.holdings[seat].hand)
            holds_it = seat == leader and not (board.passing and TWO_OF_CLUBS in own.given)
            round = with_hand(round, seat, with_card(hand, TWO_OF_CLUBS) if holds_it else hand)
        return round if board.passing else round.showing(replace(board, turn=leader))


ANALYSER = HeartsAnalyser
