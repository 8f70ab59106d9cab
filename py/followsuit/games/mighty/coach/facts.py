"""What a sentence may claim of the mighty, the joker and the trick. sides.py has the sides."""

from dataclasses import replace

from followsuit.coach.case import Case, Seats
from followsuit.coach.claims import fact, possibility
from followsuit.coach.facts import Named, unseen_in
from followsuit.core.cards import JOKER, Card, Cards, Suit
from followsuit.core.tricks import Play

from ..board import NINTH_TRICK, MightyBoard
from ..cards import POINTS, points_in
from ..moves import Lead, lead_in
from .sides import own_side


def _lead(move: str) -> Lead:
    lead = lead_in(move)
    assert lead
    return lead


def _after(at: Case, move: str) -> MightyBoard:
    """With the move's card in the trick, and the suit that it names or the call that it makes."""
    board: MightyBoard = at.board
    card, suit, calls = _lead(move)
    if suit:
        board = replace(board, ranking=replace(board.ranking, joker_suit=suit))
    if calls:
        powerless = replace(board.ranking, joker_has_power=False)
        board = replace(board, ranking=powerless, call_trick=len(board.tricks))
    return replace(board, trick=(*board.trick, Play(at.me[0], card)))


def _threats(at: Case, seats: Seats, move: str) -> set[Card]:
    """The cards with which those of the seats that play after the move could take the trick."""
    board = _after(at, move)
    best = board.ranking.winning(board.trick).card
    return {
        card
        for seat in {*seats} & {*at.board.yet_to_play()}
        for card in at.may_hold[seat]
        if board.ranking.beats(card, best)
        and card in at.view.rules.playable(board, (card, *at.holds[seat]))
    }


@possibility
def may_take(at: Case, seats: Seats, move: str) -> bool:
    return bool(_threats(at, seats, move))


@fact
def secures_the_trick(at: Case, move: str) -> bool:
    """For the seat's side. An ally may still overtake, so this never says which card wins."""
    board, side = _after(at, move), own_side(at)
    threats = _threats(at, tuple(seat for seat in at.others if seat not in side), move)
    harmless = {board.friend_card} if board.declarer in side else set()
    return board.ranking.winning(board.trick).seat in side and threats <= harmless


@fact
def only_the_mighty_beats(at: Case, move: str) -> bool:
    return _threats(at, at.others, move) <= {at.board.ranking.mighty}


def _points_after(at: Case, move: str) -> int:
    return points_in((_lead(move).card, *(card for _, card in at.board.trick)))


@fact
def makes_points(at: Case, move: str, n: int) -> bool:
    """So many are in the trick, once the move is made."""
    return 0 < n == _points_after(at, move)


@fact
def trick_is_empty(at: Case) -> bool:
    """It has been led, and has no point card."""
    return bool(at.board.trick) and not points_in(card for _, card in at.board.trick)


@fact
def makes_enough(at: Case, move: str) -> bool:
    """With this trick, the seat's side would have the point cards that it needs."""
    side, bid = own_side(at), at.board.contract.points
    needed = bid if at.board.declarer in side else POINTS + 1 - bid
    buried = 0 if at.view.rules.kitty_to_defenders else points_in(at.view.given)
    banked = at.board.points_of(*side) + buried
    return bool(banked + _points_after(at, move) >= needed)


@fact
def is_point(at: Case, card: Card) -> bool:
    """The mighty is never played for its point."""
    return bool(points_in([card])) and card != at.board.ranking.mighty


@fact
def is_mighty(at: Case, card: Card | None) -> bool:
    return bool(card == at.board.ranking.mighty)


@fact
def is_joker(at: Case, card: Card) -> bool:
    return card == JOKER


@fact
def is_special(at: Case, card: Card) -> bool:
    return at.ranking.is_free(card)


@fact
def is_stronger(at: Case, card: Card, other: Card) -> bool:
    return at.ranking.beats(card, other)


@fact
def is_nearer_the_top(at: Case, card: Card, other: Card) -> bool:
    """Fewer unseen cards of its suit beat it."""
    above = [sum(c.rank > each.rank for c in unseen_in(at, each)) for each in (card, other)]
    return above[0] < above[1]


@fact
def is_call_card(at: Case, card: Card) -> bool:
    return bool(card == at.view.rules.call_card(at.trump))


@fact
def is_the_mightys_suit(at: Case, named: Named) -> bool:
    return bool(at.suit_of(named) == at.board.ranking.mighty.suit)


@fact
def guards_the_mighty(at: Case, card: Card) -> bool:
    """The hand has just those two of the suit."""
    return at.ranking.of_suit(at.hand, card.suit) == (card, at.board.ranking.mighty)


@fact
def calls(at: Case, move: str) -> bool:
    return _lead(move).calls


@fact
def names(at: Case, move: str, suit: Suit | None) -> bool:
    """It leads the joker, and asks for the suit."""
    return suit is not None and _lead(move).suit == suit


@fact
def is_called(at: Case) -> bool:
    return bool(at.board.is_called)


@fact
def is_first_trick(at: Case) -> bool:
    return not at.board.tricks


@fact
def joker_has_power(at: Case) -> bool:
    return bool(at.board.ranking.joker_has_power)


@fact
def joker_dies_next(at: Case) -> bool:
    """The next trick is the last, and the rules give the joker no power in it."""
    return len(at.board.tricks) == NINTH_TRICK and not at.view.rules.last_trick_joker


@fact
def joker_can_wait(at: Case) -> bool:
    return bool(at.view.rules.joker_has_power(len(at.board.tricks) + 1))


@fact
def call_can_come(at: Case) -> bool:
    """To a later trick."""
    return len(at.board.tricks) < NINTH_TRICK


@possibility
def joker_may_lose_power(at: Case) -> bool:
    rules = at.view.rules
    is_out = any(rules.call_card(at.trump) in at.may_hold[seat] for seat in at.others)
    may_be_called = is_out and len(at.board.tricks) < NINTH_TRICK
    return may_be_called or not (rules.last_trick_joker or rules.joker_barred)


@fact
def are_unseen(at: Case, cards: Cards) -> bool:
    return all(card in unseen_in(at, card) for card in cards)


@fact
def is_own(at: Case, card: Card) -> bool:
    """It is in the hand, or the seat has buried it."""
    return card in (*at.hand, *at.view.given)
