"""Spades' part of the table."""

from collections.abc import Iterator

from followsuit.core.cards import Suit
from followsuit.core.messages import Message
from followsuit.core.rules import Scores
from followsuit.core.seats import clockwise, seat_name, side_name, us_and_them
from followsuit.core.texts import Talk
from followsuit.presentation.presenter import HouseRule, Presenter
from followsuit.presentation.scene import Fact, Offer, Scene, SeatScene, Summary, bid_tally, race

from .rules import BIDS, BLIND_NIL, LOOK, LOSING_SCORE, Spades, SpadesBoard, SpadesView
from .texts import Option, Result, Word

_HOUSE_RULES = {
    "blind_nil": HouseRule(Word.blind_nil, Option.blind_help),
    "bag_penalty": HouseRule(Option.bags, Option.bags_help),
    "failed_nil_helps": HouseRule(Option.nil_helps, Option.nil_helps_help),
    "lead_spades_any_time": HouseRule(Option.any_time, Option.any_time_help),
    "target": HouseRule(Talk.target, Talk.target_help),
}
_BIDS = tuple(Offer(move, Talk.just(words=n) if n else Word.nil()) for n, move in enumerate(BIDS))
_BLIND = (Offer(LOOK, Word.look()), Offer(BLIND_NIL, Word.blind_nil(), quiet=True))
OFFERS = (*_BIDS, *_BLIND)


class SpadesPresenter(Presenter[Spades, SpadesBoard]):
    title = Word.title
    tagline = Word.tagline
    blurb = Word.blurb
    emblem = "JS KS AS"
    minutes = 30
    difficulty = 2
    house_rules = _HOUSE_RULES

    def scene(self, view: SpadesView) -> Scene:
        board = view.board
        scene = Scene(tuple(_seat(board, seat) for seat in range(4)), tuple(_facts(view)))
        if LOOK in view.moves:
            return scene._replace(prompt=Word.ask_blind(), offers=_BLIND)
        if view.moves and board.bidding:
            return scene._replace(prompt=Talk.ask_bid(), offers=_BIDS)
        return scene

    def summary(self, view: SpadesView, points: Scores) -> Summary:
        board, rules, (us, them) = view.board, view.rules, us_and_them(view.seat)
        lines = tuple(line for seat in (us, them) for line in _scoring(view, seat))
        if rules.needed(board, us) > 0:
            return Summary(Result.we_are_set(), lines)
        if any(map(board.is_live_nil, rules.team_of(us))):
            return Summary(Result.nil_made(), lines, moment="medal")
        if any(board.bids[seat] == 0 for seat in rules.team_of(us)):
            return Summary(Result.nil_failed(), lines)
        are_set = rules.needed(board, them) > 0
        return Summary(Result.we_set_them() if are_set else Result.we_made(), lines)

    def goal(self, rules: Spades) -> Message:
        return Word.goal(target=rules.target)

    def outlook(self, view: SpadesView) -> Message:
        is_tied_below = max(view.scores) <= LOSING_SCORE
        return Talk.tied(n=max(view.scores)) if is_tied_below else super().outlook(view)

    def bids(self, view: SpadesView) -> Iterator[tuple[int, Offer]]:
        for seat in clockwise(view.board.dealer + 1):
            if (bid := view.board.bids[seat]) is not None:
                yield seat, _BIDS[bid]

    def sheet_lines(self, view: SpadesView, points: Scores) -> tuple[Message, ...]:
        summary, sides = self.summary(view, points), us_and_them(view.seat)
        us, them = (view.rules.bags_after(view.board, seat) for seat in sides)
        return summary.headline, *summary.lines, Result.bags_carried(us=us, them=them)

    def label(self, board: SpadesBoard, move: str) -> Message:
        if not board.bidding:
            return super().label(board, move)
        named = {LOOK: Word.look, BLIND_NIL: Word.blind_nil, BIDS[0]: Word.bid_nil}
        return named[move]() if move in named else Talk.bid(n=BIDS.index(move))

    def narration(self, board: SpadesBoard, seat: int, move: str) -> Message:
        if not board.bidding:
            return super().narration(board, seat, move)
        named = {LOOK: Word.looked, BLIND_NIL: Word.said_blind, BIDS[0]: Word.said_nil}
        if move in named:
            return named[move](seat=seat_name(seat))
        return Talk.said_bid(seat=seat_name(seat), n=BIDS.index(move))


def _seat(board: SpadesBoard, seat: int) -> SeatScene:
    bid, taken = board.bids[seat], board.taken_by(seat)
    if bid is None:
        return SeatScene()
    tally = bid_tally(taken, bid)
    if bid:
        return SeatScene(tally, None if board.plays() else Talk.bids(n=bid))
    nil = Word.blind_nil if seat in board.blind else Word.nil
    return SeatScene(tally, badge=Word.nil_lost() if taken else nil())


def _facts(view: SpadesView) -> Iterator[Fact]:
    board, rules, tricks = view.board, view.rules, view.board.tricks_by_seat()
    us, them = (rules.bags_after(board, seat) for seat in us_and_them(view.seat))
    yield Fact(Talk.trump(), Suit.SPADES.spoken(), Suit.SPADES)
    yield Fact(
        Word.bags(), Talk.just(words=f"{us} : {them}"), spoken=Talk.by_side(us=us, them=them)
    )
    if not board.bidding:
        sides = us_and_them(view.seat)
        taken = [rules.counted(board, tricks, seat) for seat in sides]
        yield from race(taken, map(board.contract, sides))


def _scoring(view: SpadesView, seat: int) -> Iterator[Message]:
    board, rules, side = view.board, view.rules, side_name(view.rules.team_of(seat))
    tricks = board.tricks_by_seat()
    score, bid = rules.side_score(board, tricks, seat), board.contract(seat)
    if bid:
        text = Result.made if score.contract > 0 else Result.failed
        yield text(
            side=side, bid=bid, took=rules.counted(board, tricks, seat), points=abs(score.contract)
        )
    for each in rules.team_of(seat):
        if board.bids[each] == 0:
            text = Result.nil_lost if tricks[each] else Result.nil_won
            yield text(seat=seat_name(each), points=board.nil_worth(each))
    if score.bags:
        yield Result.bags(n=score.bags)
    if score.penalty:
        yield Result.penalty(points=score.penalty)
