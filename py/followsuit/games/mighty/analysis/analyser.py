"""Keys for Mighty's moves, how many rounds have counted, and a hand that includes the kitty."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import product, takewhile

from followsuit.analysis.analyser import Analyser, by_move
from followsuit.analysis.fields import Choice
from followsuit.analysis.position import Position
from followsuit.analysis.stage import Stage
from followsuit.core.cards import JOKER, SUITS, Card
from followsuit.core.messages import Message
from followsuit.core.round import Holding
from followsuit.core.texts import Talk
from followsuit.presentation.scene import Offer, Token

from ..board import KITTY, TRICKS, MightyBoard, Phase
from ..cards import mighty_for
from ..moves import BIDS, FIRST_TRICK_FRIEND, FRIEND_CARDS, KEEP, NO_FRIEND, PASS, REDEAL, Bid, Lead
from ..players import hands
from ..questions import CALLS
from ..rules import Mighty, MightyRound, MightyView
from ..texts import Ask, Move, Word
from ..wording import bid_name
from .texts import Contract


def _key(entry: str) -> str:
    """A bid as the field has it."""
    return entry.removeprefix("bid ").lower()


_BIDS = {_key(move): bid for move, bid in BIDS.items()}
_NO_TRUMP = ("NT", "N", "노", "노기", "노기루", "노기루다")
_MIGHTY_FRIEND = "friend mighty"
_FRIENDS = {
    "노": NO_FRIEND,
    "초구": FIRST_TRICK_FRIEND,
    "마이티": _MIGHTY_FRIEND,
    "조커": f"friend {JOKER}",
    **{
        str(card)[::order].replace("T", ten): move
        for (move, card), order, ten in product(FRIEND_CARDS.items(), (1, -1), ("T", "10"))
    },
}


def _offers() -> Iterator[Offer]:
    yield from CALLS.values()
    yield Offer(KEEP, Ask.keep())
    yield Offer(FIRST_TRICK_FRIEND, Move.first_trick_friend(), short=Ask.first_trick())
    yield Offer(NO_FRIEND, Move.no_friend(), short=Ask.no_friend())
    for move, card in FRIEND_CARDS.items():
        yield Offer(move, Move.friend(card=card), token=Token(card, card.spoken(), Word.friend()))
    for suit in SUITS:
        yield Offer(str(Lead(JOKER, suit)), Move.lead_joker(suit=suit), suit, short=Word.joker())
        call = Lead(Card(suit, 3), calls=True)
        yield Offer(str(call), Move.call_joker(card=call.card), short=Word.joker_call())


def _spellings() -> Iterator[tuple[str, str]]:
    """A bid has its suit before its number or after it: `♥15`, `하트 15`, `14노`."""
    for move, bid in BIDS.items():
        trump = bid.trump
        names = (trump, *(name.ko for name in trump.names)) if trump else _NO_TRUMP
        for name, gap in product(names, ("", " ")):
            yield f"{name}{gap}{bid.points}", move
            yield f"{bid.points}{gap}{name}", move
    for word, move in _FRIENDS.items():
        yield from ((f"{word}{gap}프렌드", move) for gap in ("", " "))
    yield from (("그대로", KEEP), ("딜미스", REDEAL), (_MIGHTY_FRIEND.upper(), _MIGHTY_FRIEND))


_SPELLINGS = dict(_spellings())


def _counted(position: Position) -> Choice:
    """A round that is thrown in is dealt, and is not counted."""
    rules = position.rules
    assert isinstance(rules, Mighty)
    names = {str(n): Talk.just(words=f"{n}/{rules.rounds}") for n in range(1, rules.rounds + 1)}
    return Choice("counted", Word.round(), names, str(min(position.round, rules.rounds)))


def _has_kitty(position: Position) -> bool:
    return len(position.hand) == TRICKS + KITTY


def _contract(position: Position) -> Choice:
    """Until it is chosen, the lowest in the hand's best suit."""
    rules = position.rules
    assert isinstance(rules, Mighty)
    bids = {key: bid for key, bid in _BIDS.items() if bid.points >= rules.least_bid(bid.trump)}
    best = max(SUITS, key=lambda suit: hands.count(position.hand, suit).total)
    usual = next(key for key, bid in bids.items() if bid.trump is best)
    names = {key: bid_name(bid) for key, bid in bids.items()}
    return Choice("contract", Contract.label(), names, usual)


def _declared(position: Position) -> Bid:
    return _BIDS[_contract(position).of(position)]


class MightyAnalyser(Analyser):
    offers = by_move(_offers())
    spellings = _SPELLINGS
    kitty = KITTY

    def fields(self, position: Position) -> Iterator[Choice]:
        if _has_kitty(position):
            yield _contract(position)
        yield _counted(position)

    def completed(self, position: Position, parts: Mapping[str, str]) -> Position:
        """Beside thirteen cards, any bidding only tells the contract."""
        calls = [*takewhile(lambda e: _key(e) in (*_BIDS, PASS, KEEP), position.entries)]
        if not (_has_kitty(position) and calls):
            return position
        field, rest = _contract(position), position._replace(entries=position.entries[len(calls) :])
        last = next((key for key in map(_key, reversed(calls)) if key in _BIDS), field.of(position))
        return field.read(rest, last) if last in field.names else position

    def meanings(self, stage: Stage, entry: str) -> Iterator[str]:
        mighty = mighty_for(stage.board.ranking.trump)
        yield f"friend {mighty}" if entry == _MIGHTY_FRIEND else entry

    def assumed(self, position: Position) -> Iterator[Message]:
        if _has_kitty(position) and "contract" not in dict(position.filled):
            yield Contract.assumed(bid=bid_name(_declared(position)))

    def settled(self, position: Position, round: MightyRound) -> MightyRound:
        """A hand with the kitty has won the bidding unopposed, and is about to bury."""
        if not (_has_kitty(position) and round.board.phase is Phase.BIDDING):
            return round
        asker, dealt = position.seat, Holding(tuple(sorted(position.hand[:TRICKS])))
        holdings = round.holding(asker, dealt).holdings
        round = MightyRound(round.board, holdings, position.hand[TRICKS:])
        while round.board.phase is Phase.BIDDING:
            seat = round.board.on_turn
            call = str(_declared(position)) if seat == asker else PASS
            round = position.rules.after(round, seat, call)
        return position.rules.after(round, asker, KEEP)

    def fields_in(self, view: MightyView) -> Mapping[str, str]:
        return {"counted": str(view.board.scored + 1)}

    def opened(self, position: Position, board: MightyBoard) -> MightyBoard:
        return replace(board, scored=int(_counted(position).of(position)) - 1)


ANALYSER = MightyAnalyser
