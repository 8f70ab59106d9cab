"""Prophecy's part of the table."""

from collections.abc import Iterator

from followsuit.core.cards import SUITS, Suit
from followsuit.core.messages import Message
from followsuit.core.rules import Scores
from followsuit.core.seats import clockwise, seat_name
from followsuit.core.texts import Talk
from followsuit.presentation.presenter import HouseRule, Presenter
from followsuit.presentation.scene import Centre, Fact, Offer, Scene, SeatScene, Summary, bid_tally

from .cards import FOOLS, MAGES
from .rules import BIDS, CALLS, Prophecy, ProphecyBoard, ProphecyView
from .texts import Option, Result, Word

_HOUSE_RULES = {
    "players": HouseRule(Talk.players, Option.players_help),
    "uneven_bids": HouseRule(Option.uneven, Option.uneven_help),
    "hidden_bids": HouseRule(Option.hidden, Option.hidden_help),
    "short_game": HouseRule(Option.short, Option.short_help),
}
_BIDS = tuple(Offer(move, Talk.just(words=n)) for n, move in enumerate(BIDS))
_CALLS = tuple(Offer(move, suit.spoken(), suit) for move, suit in zip(CALLS, SUITS, strict=True))
OFFERS = (*_BIDS, *_CALLS)
_RARE_BID = 6


class ProphecyPresenter(Presenter[Prophecy, ProphecyBoard]):
    title = Word.title
    tagline = Word.tagline
    blurb = Word.blurb
    akin_to = Word.akin_to
    emblem = "1F AD 1M"
    minutes = 25
    difficulty = 2
    house_rules = _HOUSE_RULES
    is_crowded = True

    def scene(self, view: ProphecyView) -> Scene:
        board = view.board
        seats = tuple(_seat(view, seat) for seat in range(board.seats))
        scene = Scene(seats, tuple(_facts(view)), centre=_centre(board))
        if view.moves and board.naming:
            return scene._replace(prompt=Word.ask_trump(), offers=_CALLS)
        if view.moves and board.bidding:
            return scene._replace(prompt=Word.ask_bid(), offers=_BIDS[: board.size + 1])
        return scene

    def summary(self, view: ProphecyView, points: Scores) -> Summary:
        bid, need = view.board.bid_of(view.seat), view.board.needs(view.seat)
        if not need:
            return Summary(
                Result.exact(),
                (Result.made(n=bid, points=points[view.seat]),),
                "medal" if bid >= _RARE_BID else None,
            )
        headline = (Result.under if need > 0 else Result.over)(n=abs(need))
        return Summary(
            headline, (Result.missed(bid=bid, took=bid - need, points=-points[view.seat]),)
        )

    def goal(self, rules: Prophecy) -> Message:
        return Word.goal(n=rules.last_round)

    def bids(self, view: ProphecyView) -> Iterator[tuple[int, Offer]]:
        for seat in clockwise(view.board.dealer + 1, view.board.seats):
            if (bid := view.board.bids[seat]) is not None:
                yield seat, _BIDS[bid]

    def label(self, board: ProphecyBoard, move: str) -> Message:
        if board.naming:
            return Word.call(suit=Suit(move[-1]))
        return Talk.bid(n=BIDS.index(move)) if board.bidding else super().label(board, move)

    def narration(self, board: ProphecyBoard, seat: int, move: str) -> Message:
        name = seat_name(seat, board.seats)
        if board.naming:
            return Word.called(seat=name, suit=Suit(move[-1]))
        if not board.bidding:
            return super().narration(board, seat, move)
        if board.is_sealed:
            return Word.sealed(seat=name)
        return Talk.said_bid(seat=name, n=BIDS.index(move))

    def aftermath(self, before: ProphecyBoard, after: ProphecyBoard) -> Iterator[Message]:
        if after.is_sealed and before.bidding and not after.bidding:
            for seat, bid in enumerate(after.bids):
                yield Talk.said_bid(seat=seat_name(seat, after.seats), n=bid)

    def sheet_note(self, board: ProphecyBoard, seat: int) -> tuple[Message, ...]:
        return Word.sheet_bid(n=board.bids[seat]), Word.sheet_won(n=board.taken_by(seat))


def _seat(view: ProphecyView, seat: int) -> SeatScene:
    board = view.board
    bid = view.sealed if seat == view.seat and board.is_sealed else board.bids[seat]
    if bid is not None:
        said = None if board.plays() else Talk.bids(n=bid)
        return SeatScene(bid_tally(board.taken_by(seat), bid), said)
    has_bid = (seat - board.dealer - 1) % board.seats < board.bids_made
    return SeatScene(said=Word.has_bid() if has_bid else None)


def _facts(view: ProphecyView) -> Iterator[Fact]:
    board, trump = view.board, view.board.ranking.trump
    if not board.naming:
        yield Fact(Talk.trump(), trump.spoken() if trump else Word.none(), trump)
    yield Fact(Word.round(), Talk.just(words=f"{view.round}/{view.rules.last_round}"))
    total, gap = board.bid_so_far(), board.bid_so_far() - board.size
    if not board.bidding:
        balance = Word.overbid if gap > 0 else Word.underbid if gap else Word.even
        yield Fact(Word.bids(), balance(n=abs(gap)))
    elif not board.is_sealed:
        yield Fact(Word.bids(), Talk.just(words=total))


def _centre(board: ProphecyBoard) -> Centre | None:
    if not (board.turned and board.bidding):
        return None
    captions = {MAGES: Word.mage_turned, FOOLS: Word.fool_turned}
    return Centre(board.turned, captions.get(board.turned.suit, Word.turned)())
