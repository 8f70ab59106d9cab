"""What Expert's networks are shown. It must agree with dev/simulator.c."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from followsuit.core.cards import CARDS, JOKER, SUITS, Cards, Suit
from followsuit.core.seats import clockwise
from followsuit.core.tricks import Play
from followsuit.players.estimates import CERTAIN
from followsuit.players.features import Described, in_order
from followsuit.players.inputs import Features

from ..board import KITTY, SEATS, TRICKS, Phase
from ..cards import POINTS, is_point, mighty_for, points_in
from ..moves import BIDS, FIRST_TRICK_FRIEND, FRIEND_CARDS, KEEP, NO_FRIEND, PASS, Bid, Lead
from ..rules import MightyView
from . import hands
from .friend import Sign
from .knowledge import MightyKnowledge
from .normal import cheapest_bids

A_RESULT, A_SCORE, SQUEEZE = 4, 8, 4
"""An output of 1.0 is so many point cards or, before the play, so much of a score. Losses past that
score are divided by the last."""

_LOWEST_BID, _LEVELS = 12, 9
_TO_BID, _TO_CHANGE = 3, 5
"""Shorter suits are not tried as trumps."""
_HIGHEST_RAISE = 3


class _Stage(IntEnum):
    PASSING = 0
    BIDDING = auto()
    CHANGING = auto()
    BURYING = auto()
    NAMING = BURYING + KITTY


class _Call(IntEnum):
    MIGHTY = 0
    JOKER = auto()
    TOP_TRUMP = auto()
    LOWER_TRUMP = auto()
    SIDE_ACE = auto()
    LOWER_SIDE_CARD = auto()
    FIRST_TRICK = auto()
    NONE = auto()
    OWN_CARD = auto()


class _Prospect(NamedTuple):
    """Where a move before the play leaves the seat."""

    stage: int
    hand: Cards
    contract: Bid | None
    buried: Cards = ()
    friend_call: str | None = None


def candidates(view: MightyView) -> list[str]:
    """The moves before the play that are worth the network's while."""
    hand, trump = view.hand, view.board.ranking.trump
    if view.board.phase is Phase.BURYING:
        return [*map(str, hands.side_cards(hand, trump) or hands.of_suit(hand, trump, trump)[:1])]
    if view.board.phase is Phase.NAMING:
        cards = (*hands.wanted_cards((*hand, *view.given), trump), min(view.given))
        return [*(f"friend {card}" for card in cards), FIRST_TRICK_FRIEND, NO_FRIEND]
    is_bidding, cheapest = view.board.phase is Phase.BIDDING, cheapest_bids(view)
    bids = [
        str(bid)
        for suit, bid in cheapest.items()
        if not suit or len(hands.of_suit(hand, suit, suit)) >= (_TO_CHANGE, _TO_BID)[is_bidding]
    ]
    if is_bidding:
        return [PASS, *bids]
    won = view.board.declared[1].points
    raises = (str(Bid(won + by, trump)) for by in range(1, _HIGHEST_RAISE + 1))
    return list(dict.fromkeys((KEEP, *bids, *(bid for bid in raises if bid in BIDS))))


def of_preparing(view: MightyView, moves: Sequence[str]) -> Described:
    """Bids, the change of contract, the burial and the friend."""
    board, position = view.board, Features()
    bids = [BIDS[move] for seat, move in board.calls if move in BIDS and seat != view.seat]
    is_bidding = board.phase is Phase.BIDDING
    standing = board.contract.points - _LOWEST_BID if is_bidding and board.contract else None
    position.add_one("seats passed", len(board.passed) if is_bidding else None, SEATS)
    position.add_one("standing bid", standing, _LEVELS)
    position.add_one("bids by others", len(bids), 4)
    position.add_flags("house rules", view.rules.last_trick_joker, view.rules.mighty_answers_call)
    rival_suits = [bid.trump for bid in bids]
    features = [_of_prospect(view, _prospect(view, move), rival_suits) for move in moves]
    return Described(position, features, [])


def _prospect(view: MightyView, move: str) -> _Prospect:
    hand, contract = view.hand, BIDS.get(move, view.board.contract)
    match view.board.phase:
        case Phase.BIDDING:
            return _Prospect(_Stage.PASSING if move == PASS else _Stage.BIDDING, hand, contract)
        case Phase.CHANGING:
            return _Prospect(_Stage.CHANGING, hand, contract)
        case Phase.BURYING:
            after = view.holding.giving(CARDS[move])
            return _Prospect(_Stage.BURYING + len(view.given), after.hand, contract, after.given)
    return _Prospect(_Stage.NAMING, hand, contract, view.given, move)


def _of_prospect(view: MightyView, prospect: _Prospect, rival_suits: list[Suit | None]) -> Features:
    stage, hand, contract, buried, friend_call = prospect
    trump = contract.trump if contract else None
    mighty, call = mighty_for(trump), _kind_of_call(friend_call, trump, (*hand, *buried))
    friend_card = FRIEND_CARDS.get(friend_call or "") if call is not _Call.OWN_CARD else None
    held = {suit: hands.of_suit(hand, suit, trump) for suit in SUITS}
    places = {suit: [hands.cards_above(card, trump) for card in held[suit]] for suit in SUITS}
    features = Features()
    for suit in in_order((trump,) if trump else (), lambda s: _strength(places[s])):
        features.add_set("held from top", (place for place in places[suit] if place < 6), 6)
        features.add_one("length", len(held[suit]), 9)
        features.add_flags(
            "its roles",
            suit is mighty.suit,
            suit in rival_suits,
            friend_card is not None and friend_card.suit is suit,
            view.rules.call_card(trump) in held[suit],
        )
    features.add_flags("specials", mighty in hand, JOKER in hand, trump is None)
    features.add_one("bid", contract.points - _LOWEST_BID if contract else None, _LEVELS)
    features.add_one("stage", stage, _Stage.NAMING + 1)
    features.add_count("points buried", points_in(buried), KITTY)
    features.add_one("friend call", call, len(_Call))
    return features


def _strength(places: list[int]) -> tuple[int, int]:
    return len(places), -sum(1 << place for place in places)


def _kind_of_call(call: str | None, trump: Suit | None, own: Cards = ()) -> _Call | None:
    if (card := FRIEND_CARDS.get(call or "")) is None:
        return {FIRST_TRICK_FRIEND: _Call.FIRST_TRICK, NO_FRIEND: _Call.NONE}.get(call or "")
    if card in own:
        return _Call.OWN_CARD
    if card in (mighty_for(trump), JOKER):
        return _Call.JOKER if card == JOKER else _Call.MIGHTY
    is_top = not hands.cards_above(card, trump)
    if card.suit is trump:
        return _Call.TOP_TRUMP if is_top else _Call.LOWER_TRUMP
    return _Call.SIDE_ACE if is_top else _Call.LOWER_SIDE_CARD


def distinct_leads(known: MightyKnowledge) -> list[Lead]:
    """The lowest card of each run of equals, and a call only if there may be a joker to answer."""
    firsts = [run[0] for run in known.runs()]
    can_call = JOKER in known.unseen
    return [lead for lead in known.leads if lead.card in firsts and (can_call or not lead.calls)]


def of_play(known: MightyKnowledge, leads: Sequence[Lead]) -> Described:
    groups = {suit: _of_suit(known, suit) for suit in SUITS}
    suits = in_order((known.trump,) if known.trump else (), lambda suit: groups[suit][1])
    position = Features()
    for suit in suits:
        position.add_group("suit", groups[suit][0])
    for seat in clockwise(known.seat, SEATS)[1:]:
        position.add_group("seat", _of_seat(known, seat))
    position.add_group("contract", _of_contract(known))
    position.add_group("trick", _of_trick(known))
    moves = [Features() for _ in leads]
    for move, lead in zip(moves, leads, strict=True):
        suit = lead.suit or lead.card.suit
        move.add_group("its suit", groups.get(suit, groups[SUITS[0]])[0], suit in SUITS)
        move.add_one("suit place", suits.index(suit) if suit in SUITS else None, 4)
        move.add_group("card", _of_card(known, lead))
        move.add_group("effect", _of_effect(known, lead))
    return Described(position, moves, suits)


def _is_out(known: MightyKnowledge, seat: int, suit: Suit | None) -> bool:
    return not any(known.may_have(seat, card) for card in known.unseen_in(suit))


def _of_suit(known: MightyKnowledge, suit: Suit) -> tuple[Features, tuple[int, ...]]:
    """Ranks count among the cards still in play, and the mighty is not one of them."""
    hand, unseen = known.plain(suit), [c for c in known.unseen_in(suit) if c != known.mighty]
    on_table = [card for _, card in known.board.trick if card.suit is suit and card != known.mighty]
    live = sorted((*hand, *unseen, *on_table), reverse=True)
    places, others = [live.index(card) for card in hand], clockwise(known.seat, SEATS)[1:]
    out = [seat for seat in others if _is_out(known, seat, suit)]
    features = Features()
    features.add_set("held from top", (place for place in places if place < 7), 7)
    features.add_one("length", len(hand), 7)
    features.add_count("points held", points_in(hand), 3)
    features.add_one("unseen", len(unseen), 11)
    features.add_one("points unseen", points_in(unseen), 5)
    features.add_flags(
        "its roles",
        suit is known.trump,
        suit is known.led,
        known.mighty in known.unseen_in(suit),
        known.mighty in known.held(suit),
        known.friend_card in unseen,
        known.live_call_card in hand,
        suit in known.has_led[known.declarer],
    )
    sides = ((known.declarer,), known.side, known.opponents)
    features.add_flags("sides out", *(any(seat in out for seat in side) for side in sides))
    features.add_flags("seats out", *(seat in out for seat in others))
    return features, (suit is known.led, *_strength(places))


def _role(known: MightyKnowledge, seat: int) -> int:
    """Declarer, the friend, a defender, or a seat that may be either of the last two."""
    if seat in known.declaring:
        return int(seat != known.declarer)
    return 2 if seat in known.defending else 3


def _of_seat(known: MightyKnowledge, seat: int) -> Features:
    board, chance, features = known.view.board, known.suspicion.chances[seat], Features()
    bids = [BIDS[move] for by, move in board.calls if by == seat and move in BIDS]
    signs = [clue.sign for clue in known.suspicion.clues if clue.seat == seat]
    has_trumps = not _is_out(known, seat, known.trump)
    features.add_one("role", _role(known, seat), 4)
    features.add_one("suspected", 6 * chance // CERTAIN if 0 < chance < CERTAIN else None, 5)
    features.add_flags("signs", *(sign in signs for sign in Sign))
    features.add_one("points", board.points_of(seat), 6)
    features.add_flags(
        "state",
        seat in known.to_come,
        known.best is not None and known.best.seat == seat,
        seat != known.declarer and bool(bids),
        seat != known.declarer and any(bid.trump is known.trump for bid in bids),
        known.may_have(seat, JOKER),
        known.may_have(seat, known.mighty),
        has_trumps,
        has_trumps and known.led is not None and _is_out(known, seat, known.led),
    )
    return features


def _of_contract(known: MightyKnowledge) -> Features:
    rules, board, features = known.view.rules, known.view.board, Features()
    to_beat_it = POINTS + 1 - known.contract.points - known.points_lost
    features.add_one("role", _role(known, known.seat), 4)
    features.add_one("friend call", _kind_of_call(board.friend_call, known.trump), len(_Call) - 1)
    features.add_flags(
        "state",
        board.declarers_side is not None,
        known.suspicion.side == (known.declarer,),
        known.trump is None,
        rules.last_trick_joker,
        rules.mighty_answers_call,
    )
    features.add_one("bid", known.contract.points - _LOWEST_BID, _LEVELS)
    features.add_one("points to beat it", max(0, to_beat_it), 10)
    features.add_one("points lost", known.points_lost, 12)
    features.add_one("points unseen", points_in(known.unseen), 19)
    features.add_one("points held", points_in(known.hand), 7)
    features.add_count("points buried", points_in(known.view.given), KITTY)
    on_table = [card for _, card in board.trick]
    for card in (known.mighty, JOKER, known.live_call_card):
        features.add_flags("where", card in known.hand, card in known.unseen, card in on_table)
    return features


def _of_trick(known: MightyKnowledge) -> Features:
    best, features = known.best, Features()
    is_plain = best is not None and not known.is_special(best.card)
    features.add_one("number", known.trick_number, TRICKS)
    features.add_one("cards played", len(known.board.trick), SEATS)
    features.add_one("at stake", known.at_stake, SEATS)
    features.add_one("its holder", _role(known, best.seat) if best else None, 4)
    features.add_one("above", len(known.unseen_above(best.card)) if best and is_plain else None, 6)
    features.add_flags(
        "state",
        known.view.board.is_called,
        known.is_jokers_last_chance,
        best is not None and best.card.suit is known.trump,
        known.declarer in known.to_come,
    )
    features.add_one("allies to come", sum(seat in known.side for seat in known.to_come), 4)
    features.add_one("opponents to come", len(known.opponents_to_come()), 4)
    return features


def _of_card(known: MightyKnowledge, lead: Lead) -> Features:
    card, features = lead.card, Features()
    is_plain = not known.is_special(card)
    features.add_flags(
        "kind",
        card == known.mighty,
        card == JOKER,
        lead.calls,
        card.suit is known.trump,
        is_point(card),
        card == known.friend_card,
        card == known.live_call_card,
        known.led not in (None, card.suit),
    )
    features.add_one("cards above", len(known.unseen_above(card)) if is_plain else None, 9)
    features.add_one("cards below", known.unseen_below(card) if is_plain else None, 7)
    features.add_one("own below", known.held(card.suit).index(card) if is_plain else None, 3)
    return features


def _of_effect(known: MightyKnowledge, lead: Lead) -> Features:
    """Who then holds the trick, and who may still take it."""
    card, wins, features = lead.card, known.would_win(lead.card), Features()
    holder, top = known.best if known.best and not wins else Play(known.seat, card)
    led = known.led or lead.suit or card.suit
    whose = 0 if wins else 1 if holder in known.side else 2 if holder in known.opponents else 3
    features.add_one("wins", 2 * len(known.board.trick) + wins, 2 * SEATS)
    features.add_one("whose", 2 * whose + is_point(card), 8)
    features.add_one("at stake", 4 * min(3, known.at_stake + is_point(card)) + whose, 16)
    higher = known.beaters(top, led)
    allies = [seat for seat in known.to_come if seat in known.side]
    rivals = [seat for seat in known.to_come if seat not in known.side]
    ways = [_ways_to_beat(known, seats, higher, led) for seats in (allies, rivals)]
    features.add_flags("ways to beat it", *ways[0], *ways[1])
    in_suit, by_ruff, *_ = ways[1]
    features.add_one("looks good", None if in_suit or by_ruff else 2 * whose + is_point(card), 8)
    return features


def _ways_to_beat(
    known: MightyKnowledge, seats: list[int], higher: Cards, led: Suit
) -> tuple[bool, ...]:
    """In the suit, by a seat known to be out of it, by the mighty or joker, and by any card."""
    chances = [(seat, card) for seat in seats for card in higher if known.may_have(seat, card)]
    plain = [(seat, card) for seat, card in chances if not known.is_special(card)]
    ruffers = {seat for seat, card in plain if card.suit is not led}
    return (
        any(card.suit is led for _, card in plain),
        any(_is_out(known, seat, led) for seat in ruffers),
        len(plain) < len(chances),
        bool(chances),
    )
