"""What Euchre's networks are shown. It must agree with dev/simulator.c."""

from collections.abc import Iterable, Sequence

from followsuit.core.cards import ACE, CARDS, JOKER, SUITS, Card, Suit
from followsuit.players.inputs import Features
from followsuit.players.knowledge import Knowledge

from ..board import DEFEND_ALONE, Call, Phase, call_in
from ..cards import SAME_COLOUR, Bowers
from ..rules import Euchre, EuchreView
from .stakes import may_be_super

_CARDS = 25
_PHASES = {Phase.DISCARDING: 0, Phase.GIVING: 0, Phase.DEFENDING: 1, Phase.PLAYING: 2}


def network_for(view: EuchreView) -> str:
    """A family rule brings in another network only where it changes the round."""
    board = view.board
    if board.maker is None:
        return "bid.family" if any(_family_rules(view.rules)) else "bid"
    if board.ranking.trump is None:
        return "no-trump"
    return "play.family" if may_be_super(board) or _trades_best(view) else "play"


def _family_rules(rules: Euchre) -> tuple[bool, ...]:
    return rules.partners_best, rules.no_trump, rules.super_euchre


def _trades_best(view: EuchreView) -> bool:
    return view.rules.partners_best and view.board.alone


class _Frame:
    """Suits by role: trump, next, then the stronger and the weaker of the other colour.

    At no trump they go from the strongest down.
    """

    def __init__(self, trump: Suit | None, hand: Sequence[Card], seen: Sequence[Card] = ()) -> None:
        def weight(suit: Suit) -> list[int]:
            return [sum(1 << c.rank for c in cards if c.suit == suit) for cards in (hand, seen)]

        named = [trump, SAME_COLOUR[trump]] if trump else []
        others = [suit for suit in SUITS if suit not in named]
        self.suits = [*named, *sorted(others, key=weight, reverse=True)]

    def place(self, suit: Suit) -> int:
        return self.suits.index(suit)

    def places(self, suits: Iterable[Suit | None]) -> list[int]:
        """The joker's own suit has none."""
        return [self.place(suit) for suit in suits if suit in self.suits]

    def cards(self, cards: Iterable[Card]) -> list[int]:
        return [
            24 if card == JOKER else 6 * self.place(card.suit) + card.rank - 9 for card in cards
        ]


def _add_house_rules(features: Features, rules: Euchre) -> None:
    features.add_flags("bidding rules", not rules.stick_the_dealer, rules.joker, rules.defend_alone)
    features.add_flags("loner rules", rules.canadian_loner, rules.loner_lead, rules.must_hold_trump)


def of_bids(view: EuchreView) -> tuple[Features, list[Features]]:
    board, position = view.board, Features()
    frame = _Frame(board.upsuit, view.hand)
    position.add_set("hand", frame.cards(view.hand), _CARDS)
    position.add_set("turned card", frame.cards([board.upcard]), _CARDS)
    position.add_one("passes", board.passes, 8)
    _add_house_rules(position, view.rules)
    for suit in frame.suits:
        position.add_one("trumps if called", len(Bowers(suit).of_suit(view.hand, suit)), 6)
    moves = [Features() for _ in view.moves]
    for features, call in zip(moves, map(call_in, view.moves), strict=True):
        hand = _Frame(call.suit, view.hand).cards(view.hand) if call else []
        if call and call.suit:
            features.add_one("call", 1 + 2 * frame.place(call.suit) + call.alone, 9)
        else:
            features.add_one("call", None if call else 0, 9)
        features.add_set("hand if called", hand if call and call.suit else (), _CARDS)
        if network_for(view) != "bid":
            _add_family_bid(features, view, call, hand)
    return position, moves


def _add_family_bid(move: Features, view: EuchreView, call: Call | None, hand: list[int]) -> None:
    rules, passes = view.rules, view.board.passes
    no_trump, alone = (call.suit is None, call.alone) if call else (False, False)
    gets_best, aces = alone and rules.partners_best, sum(card.rank == ACE for card in view.hand)
    move.add_flags("family rules", *_family_rules(rules))
    move.add_one("aces", 4 * no_trump + min(aces, 3) if rules.no_trump else None, 8)
    move.add_one("no trump from", 4 * alone + passes - 4 if no_trump else None, 8)
    move.add_set("hand at no trump", hand if no_trump else (), _CARDS)
    move.add_one("partner's best from", passes if gets_best else None, 8)
    move.add_set("hand before partner's best", hand if gets_best and not no_trump else (), _CARDS)


def of_play(
    view: EuchreView, known: Knowledge, moves: Sequence[str]
) -> tuple[Features, list[Features]]:
    board, position = view.board, Features()
    seen = {*(play.card for play in board.plays()), *view.given, board.upcard}
    frame = _Frame(known.trump, view.hand, sorted(seen))
    winners = [card for card in view.hand if known.best and known.would_win(card)]
    masters = list(filter(known.is_master, view.hand))
    for cards in (view.hand, known.unseen, masters, winners, [board.upcard], known.holders):
        position.add_set("cards", frame.cards(cards), _CARDS)
    for step in range(4):
        _add_seat(position, known, frame, step)
    for suit in frame.suits:
        position.add_one("length", len(known.held(suit)), 7)
    position.add_one("unseen trumps", sum(map(known.ranking.is_trump, known.unseen)), 9)
    _add_progress(position, view, known, frame)
    _add_house_rules(position, view.rules)
    described = [_of_move(known, frame, move, masters, winners) for move in moves]
    if network_for(view) != "play":
        for features, move in zip(described, moves, strict=True):
            _add_family_play(features, view, frame.cards([CARDS[move]] if move in CARDS else []))
    return position, described


def _add_family_play(move: Features, view: EuchreView, card: list[int]) -> None:
    board = view.board
    making, is_giving = board.is_maker_side(view.seat), board.phase is Phase.GIVING
    stage = 2 + making if board.has_best else int(not is_giving)
    lost = board.side_tricks((board.made_by + 1) % 4)
    move.add_one("partner's best", stage if _trades_best(view) else None, 4)
    move.add_set("card given", card if is_giving else (), _CARDS)
    move.add_one("towards a super euchre", 5 * making + lost if may_be_super(board) else None, 10)
    move.add_set("card with a super euchre in view", card if may_be_super(board) else (), _CARDS)


def _add_seat(position: Features, known: Knowledge, frame: _Frame, step: int) -> None:
    board, seat = known.board, (known.seat + step) % 4
    played = [play.card for trick in board.tricks for play in trick.plays if play.seat == seat]
    position.add_set("played", frame.cards(played), _CARDS)
    position.add_set("has led", frame.places(known.has_led[seat]), 4)
    if step:
        position.add_set(
            "on table", frame.cards(p.card for p in board.trick if p.seat == seat), _CARDS
        )
        position.add_set("lacks", frame.places(known.lacks[seat]), 4)
        position.add_flags("sits out", seat in board.sitting_out)


def _add_progress(position: Features, view: EuchreView, known: Knowledge, frame: _Frame) -> None:
    board, me = view.board, view.seat
    maker = ((board.made_by) - me) % 4
    tricks = 5 * board.side_tricks(me) + board.side_tricks((me + 1) % 4)
    position.add_one("maker and passes", 4 * board.passes + maker, 32)
    position.add_one("maker and loner", 4 * board.alone + maker, 8)
    position.add_one("turned suit", frame.place(board.upsuit), 4)
    position.add_one("tricks", 25 * board.is_maker_side(me) + tricks, 50)
    position.add_set("suit led", frame.places([known.led]), 4)
    position.add_one(
        "who is winning", 4 * len(board.trick) + (known.best.seat - me) % 4 if known.best else 0, 16
    )
    position.add_one("phase", _PHASES[board.phase], 3)


def _of_move(
    known: Knowledge, frame: _Frame, move: str, masters: list[Card], winners: list[Card]
) -> Features:
    features, card = Features(), CARDS.get(move)
    suit = known.ranking.suit_of(card) if card else None
    features.add_set(
        "move", frame.cards([card]) if card else [_CARDS + (move == DEFEND_ALONE)], _CARDS + 2
    )
    is_trump = card is not None and known.ranking.is_trump(card)
    features.add_one("standing", 4 * is_trump + 2 * (card in masters) + (card in winners), 8)
    features.add_one("length", len(known.held(suit)), 4)
    features.add_one("unseen", len(known.unseen_in(suit)), 6)
    return features
