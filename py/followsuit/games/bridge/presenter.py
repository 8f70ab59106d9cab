"""Bridge's part of the table."""

from collections.abc import Iterator

from followsuit.core.messages import Message, Text
from followsuit.core.rules import Scores
from followsuit.core.seats import partner_of, seat_name, side_name, us_and_them
from followsuit.core.texts import Name, Talk
from followsuit.presentation.presenter import HouseRule, Presenter
from followsuit.presentation.scene import Fact, Offer, Scene, SeatScene, Summary, race

from .auction import (
    CALLS,
    DOUBLE,
    PASS,
    RANK,
    REDOUBLE,
    Contract,
    is_closed,
    level_of,
    strain_of,
    suit_of,
)
from .bidding.hands import Hand
from .bidding.texts import Agreement
from .rules import CONVENTIONS, SWINGS, Bridge, BridgeBoard, BridgeView
from .texts import Boards, Call, File, Match, Option, Pbn, Result, Sum, Word
from .wording import call_name, contract_name

_HOUSE_RULES = {
    "scoring": HouseRule(
        Option.scoring,
        Option.scoring_help,
        {name: getattr(Option, name) for name in ("chicago", "rubber", "duplicate", "teams")},
    ),
    "boards": HouseRule(Option.boards, Option.boards_help),
    "vulnerable": HouseRule(
        Word.vulnerable,
        Option.vulnerable_help,
        {"none": Word.nobody, "ns": Name.us, "ew": Name.them, "both": Word.both},
    ),
    "target": HouseRule(Talk.target, Option.target_help, {"0": Option.off}),
    "system": HouseRule(
        Agreement.system,
        Agreement.system_help,
        {"standard": Agreement.standard, "natural": Agreement.natural},
        Agreement.title,
    ),
    **{
        name: HouseRule(
            getattr(Agreement, name), getattr(Agreement, f"{name}_help"), section=Agreement.title
        )
        for name in CONVENTIONS
    },
}
_TOOLS = {"folder": File.own}
_VULNERABLE: dict[tuple[bool, ...], Text] = {
    (False, False): Word.nobody,
    (True, False): Name.us,
    (False, True): Name.them,
    (True, True): Word.both,
}


def _offer(call: str) -> Offer:
    if call not in RANK:
        return Offer(call, call_name(call), short={DOUBLE: "X", REDOUBLE: "XX"}.get(call, ""))
    suit = suit_of(strain_of(call))
    return Offer(call, call_name(call), suit, short=f"{level_of(call)}{'' if suit else 'NT'}")


OFFERS = {call: _offer(call) for call in CALLS}


def _swing_words(swing: int) -> Message:
    """`swing` is North and South's."""
    side = side_name((0, 2) if swing > 0 else (1, 3))
    return Match.swing(n=abs(swing), side=side) if swing else Match.flat()


class BridgePresenter(Presenter[Bridge, BridgeBoard]):
    title = Word.title
    tagline = Word.tagline
    blurb = Word.blurb
    emblem = "QH KS AD"
    minutes = 20
    difficulty = 3
    rounds = Boards
    house_rules = _HOUSE_RULES
    counting = Match.counting
    tools = _TOOLS

    def is_contest(self, rules: Bridge) -> bool:
        """One board's points go with the cards. Only the other table tells how well it went."""
        return rules.form != "duplicate"

    def scene(self, view: BridgeView) -> Scene:
        is_waiting = view.rules.is_formality(view.board)
        is_calling = view.moves and not (view.board.contract or is_waiting)
        return Scene(
            tuple(_seat(view, seat) for seat in range(4)),
            tuple(_facts(view)),
            offers=tuple(OFFERS.values()) if is_calling else (),
            banner=(Match.waiting(),) * is_waiting,
            traits=() if is_closed(view.board.calls) else ("calling",),
        )

    def summary(self, view: BridgeView, points: Scores) -> Summary:
        board, contract = view.board, view.board.contract
        swing = () if board.swing is None else (_swing_words(board.swing),)
        if contract is None:
            return Summary(Result.passed_out(), swing or (Result.no_score(),))
        over, name = board.made - contract.target, contract_name(contract)
        headline = (Result.down if over < 0 else Result.over if over else Result.made)(
            contract=name, n=abs(over)
        )
        lines = [Result.took(seat=seat_name(contract.declarer), n=board.made, of=contract.target)]
        for item in view.rules.items(board):
            reason = getattr(Sum, item.reason.name.lower())()
            if reason == Sum.tricks() and view.rules.form == "rubber":
                reason = Sum.below()
            lines.append(
                Result.item(
                    what=reason, side=side_name(view.rules.team_of(item.side)), n=item.points
                )
            )
        is_slam = contract.level > 5 and over >= 0
        return Summary(headline, (*lines, *swing), "slam" if is_slam else None)

    def goal(self, rules: Bridge) -> Message:
        if rules.form == "teams":
            return Match.goal(n=rules.boards)
        goals = {"chicago": Word.chicago, "rubber": Word.rubber, "duplicate": Word.one_board}
        return goals.get(rules.form, Talk.first_to)(target=rules.target)

    def bids(self, view: BridgeView) -> Iterator[tuple[int, Offer]]:
        for place, call in enumerate(view.board.calls):
            yield (view.board.dealer + place) % 4, OFFERS[call]

    def label(self, board: BridgeBoard, move: str) -> Message:
        if board.shown:
            return Match.entry(n=SWINGS[move])
        return super().label(board, move) if board.contract else call_name(move)

    def narration(self, board: BridgeBoard, seat: int, move: str) -> Message:
        if board.shown:
            return _swing_words(SWINGS[move])
        if board.contract:
            return super().narration(board, seat, move)
        said = Talk.passed if move == PASS else Call.said
        return said(seat=seat_name(seat), call=call_name(move))

    def aftermath(self, before: BridgeBoard, after: BridgeBoard) -> Iterator[Message]:
        if (contract := after.contract) and not before.contract:
            yield Pbn.played_in(contract=contract_name(contract), seat=seat_name(contract.declarer))
        if after.dummy and not before.dummy:
            yield Pbn.player(seat=Word.dummy(), name=after.dummy[::-1])

    def is_silent(self, board: BridgeBoard, move: str) -> bool:
        return move in SWINGS

    def seat_played_by(self, board: BridgeBoard, viewer: int) -> int:
        """Rather than watch as dummy, the viewer plays declarer's part once the lead is made."""
        has_begun = bool(board.trick or board.tricks)
        return partner_of(viewer) if has_begun and viewer == board.dummy_seat else viewer

    def sheet_lines(self, view: BridgeView, points: Scores) -> tuple[Message, ...]:
        summary = self.summary(view, points)
        return summary.headline, *summary.lines


def _seat(view: BridgeView, seat: int) -> SeatScene:
    board, contract = view.board, view.board.contract
    if contract and seat == contract.declarer:
        return SeatScene(badge=Word.declarer(), hand=view.hand if seat == view.seat else ())
    if contract and seat == board.dummy_seat:
        return SeatScene(badge=Word.dummy(), hand=board.dummy)
    calls = () if contract else board.calls[(seat - board.dealer) % 4 :: 4]
    if not calls or seat == board.turn:
        return SeatScene()
    return SeatScene(said=OFFERS[calls[-1]])


def _facts(view: BridgeView) -> Iterator[Fact]:
    board, contract = view.board, view.board.contract
    if contract:
        yield _contract(contract)
        seats, to_defeat = us_and_them(view.seat), 14 - contract.target
        aims = (contract.target if s % 2 == contract.declarer % 2 else to_defeat for s in seats)
        yield from race(map(board.side_tricks, seats), aims)
    else:
        of = f"/{count}" if (count := view.rules.board_count or 1) > 1 else ""
        yield Fact(Word.board(), Talk.just(words=f"{view.round}{of}"))
        yield Fact(Word.points(), Talk.just(words=Hand(view.hand).high_cards))
    sides = [seat % 2 for seat in us_and_them(view.seat)]
    yield Fact(Word.vulnerable(), _VULNERABLE[tuple(s in board.vulnerable for s in sides)]())
    if view.rules.form == "rubber" and not contract:
        yield Fact(
            Word.below(), Talk.just(words=" : ".join(str(board.lines.below[s]) for s in sides))
        )


def _contract(contract: Contract) -> Fact:
    short = f"{contract.level}{'' if contract.trump else 'NT'}"
    label = {1: Word.contract, 2: Word.doubled, 4: Word.redoubled}[contract.doubling]
    return Fact(label(), Talk.just(words=short), contract.trump, spoken=contract_name(contract))
