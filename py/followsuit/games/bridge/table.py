"""Bridge's part of the table."""

from collections.abc import Iterator

from followsuit.core.rules import POINT, Scores
from followsuit.core.scene import (
    Auction,
    Fact,
    HouseRule,
    Offer,
    Scene,
    SeatScene,
    Summary,
    Table,
    seat_name,
    side_name,
)
from followsuit.core.text import Message
from followsuit.core.texts import Name, Talk

from .auction import CALLS, DOUBLE, PASS, RANK, REDOUBLE, Contract, level_of, strain_of, suit_of
from .bidding.hands import Hand
from .bidding.system import meaning_of, situation_after
from .rules import CHICAGO_BOARDS, Bridge, BridgeBoard, BridgeView
from .texts import Call, Option, Pbn, Result, Sum, Word
from .wording import call_name, contract_name, meaning_words

_HOUSE_RULES = {
    "scoring": HouseRule(
        Option.scoring,
        Option.scoring_help,
        {"chicago": Option.chicago, "rubber": Option.rubber, "duplicate": Option.duplicate},
    ),
    "vulnerable": HouseRule(
        Word.vulnerable,
        Option.vulnerable_help,
        {"none": Word.nobody, "ns": Name.us, "ew": Name.them, "both": Word.both},
    ),
    "target": HouseRule(Talk.target, Option.target_help, {"0": Option.off}),
}
_VULNERABLE = {(): Word.nobody, (0,): Name.us, (1,): Name.them, (0, 1): Word.both}


def _offer(call: str) -> Offer:
    if call not in RANK:
        return Offer(call, call_name(call), short={DOUBLE: "X", REDOUBLE: "XX"}.get(call, ""))
    suit = suit_of(strain_of(call))
    return Offer(call, call_name(call), suit, short=f"{level_of(call)}{'' if suit else 'NT'}")


_OFFERS = {call: _offer(call) for call in CALLS}


class BridgeTable(Table[Bridge, BridgeBoard]):
    title = Word.title
    blurb = Word.blurb
    emblem = "QH KS AD"
    minutes = 20
    difficulty = 3
    house_rules = _HOUSE_RULES
    itemises_sheet = True

    def scene(self, view: BridgeView) -> Scene:
        board, contract = view.board, view.board.contract
        is_open = contract is None and board.turn is not None
        declares = bool(contract and contract.declarer == view.seat)
        return Scene(
            tuple(_seat(view, seat) for seat in range(4)),
            tuple(_facts(view)),
            offers=tuple(_OFFERS.values()) if is_open and view.moves else (),
            auction=Auction(tuple(map(_OFFERS.__getitem__, board.calls)), is_open),
            may_claim=declares and not board.trick and 0 < len(board.tricks) < 12,
        )

    def summary(self, view: BridgeView, points: Scores) -> Summary:
        board, contract = view.board, view.board.contract
        if contract is None:
            return Summary(Result.passed_out(), (Result.no_score(),))
        over, name = board.made - contract.target, contract_name(contract)
        headline = (Result.down if over < 0 else Result.over if over else Result.made)(
            contract=name, n=abs(over)
        )
        lines = [Result.took(seat=seat_name(contract.declarer), n=board.made, of=contract.target)]
        for item in view.rules.items(board):
            reason = getattr(Sum, item.reason.name.lower())()
            lines.append(Result.item(what=reason, side=side_name(item.side), n=item.points))
        is_our_slam = contract.level > 5 and over >= 0 and contract.declarer % 2 == 0
        return Summary(headline, tuple(lines), rare=is_our_slam)

    def goal(self, rules: Bridge) -> Message:
        goals = {"chicago": Word.chicago, "rubber": Word.rubber, "duplicate": Word.one_board}
        return goals.get(rules.form, Talk.first_to)(target=rules.target)

    def label(self, board: BridgeBoard, move: str) -> Message:
        return super().label(board, move) if board.contract else call_name(move)

    def narration(self, board: BridgeBoard, seat: int, move: str) -> Message:
        if board.contract:
            return super().narration(board, seat, move)
        said = Talk.passed if move == PASS else Call.said
        return said(seat=seat_name(seat), call=call_name(move))

    def aftermath(self, before: BridgeBoard, after: BridgeBoard) -> Iterator[Message]:
        if (contract := after.contract) and not before.contract:
            yield Pbn.played_in(contract=contract_name(contract), seat=seat_name(contract.declarer))
        if after.dummy and not before.dummy:
            yield Pbn.player(seat=Word.dummy(), name=after.dummy[::-1])

    def person(self, board: BridgeBoard) -> int:
        """When North declares, the person plays that hand too, once the opening lead is made."""
        is_north = board.contract and board.contract.declarer == 2
        return 2 if is_north and (board.trick or board.tricks) else 0

    def meaning(self, view: BridgeView, place: int, move: str) -> tuple[Message, ...]:
        return tuple(meaning_words(meaning_of(situation_after(view.board.calls[:place]), move)))

    def worth(self, board: BridgeBoard, value: int) -> Message | None:
        return Word.tricks(n=f"{value / POINT:.1f}") if board.contract else None


def _seat(view: BridgeView, seat: int) -> SeatScene:
    board, contract = view.board, view.board.contract
    if contract and seat == contract.declarer:
        return SeatScene(badge=Word.declarer(), hand=view.hand if seat == view.seat else ())
    if contract and seat == board.dummy_seat:
        return SeatScene(badge=Word.dummy(), hand=board.dummy)
    return SeatScene()


def _facts(view: BridgeView) -> Iterator[Fact]:
    board, contract = view.board, view.board.contract
    if contract:
        yield _contract(contract)
        aims = [contract.target, 14 - contract.target][:: -1 if contract.declarer % 2 else 1]
        for side, name in enumerate((Name.us, Name.them)):
            yield Fact(name(), Talk.just(words=f"{board.side_tricks(side)}/{aims[side]}"))
    else:
        of = f"/{CHICAGO_BOARDS}" * (view.rules.form == "chicago")
        yield Fact(Word.board(), Talk.just(words=f"{view.round}{of}"))
        yield Fact(Word.points(), Talk.just(words=Hand(view.hand).high_cards))
    yield Fact(Word.vulnerable(), _VULNERABLE[board.vulnerable]())
    if view.rules.form == "rubber" and not contract:
        yield Fact(Word.below(), Talk.just(words=" : ".join(map(str, board.lines.below))))


def _contract(contract: Contract) -> Fact:
    short = f"{contract.level}{'' if contract.trump else 'NT'}"
    label = {1: Word.contract, 2: Word.doubled, 4: Word.redoubled}[contract.doubling]
    return Fact(label(), Talk.just(words=short), contract.trump, spoken=contract_name(contract))
