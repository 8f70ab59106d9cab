"""What only Bridge's sentences claim of the cards."""

from followsuit.coach.case import Case, Seats
from followsuit.coach.claims import fact
from followsuit.coach.facts import Named
from followsuit.core.cards import Card, Cards, Suit
from followsuit.core.messages import Message
from followsuit.players.estimates import CERTAIN

from ..bidding.hands import points_of
from ..players.expert import CHANCE
from ..players.leads import Style, standard_lead
from ..players.position import Position
from ..players.signals import Kind, partners_signals, signal_in, spot_cards
from ..rules import BridgeBoard, BridgeView
from .noun_texts import Noun, Outcome


def hand_name(board: BridgeBoard, seat: int) -> Message:
    """Whoever plays declarer's cards may be sitting behind either hand, so neither is "yours"."""
    return Noun.dummy() if seat == board.dummy_seat else Noun.declarers_hand()


def aim_of(view: BridgeView) -> Message:
    is_declarer = view.board.contract and view.board.contract.declarer == view.seat
    return Outcome.make() if is_declarer else Outcome.defeat()


def hidden_seats(view: BridgeView) -> Seats:
    dummy = view.board.dummy_seat if view.board.plays() else None
    return tuple(seat for step in (1, 2, 3) if (seat := (view.seat + step) % 4) != dummy)


def _among(at: Case, seats: Seats, named: Named) -> Cards | None:
    """Their cards of the suit, lowest first. None if any of those could lie elsewhere."""
    theirs = {
        card for seat in seats for card in at.ranking.of_suit(at.may_hold[seat], at.suit_of(named))
    }
    elsewhere = (at.may_hold[seat] for seat in range(4) if seat not in seats)
    return tuple(sorted(theirs)) if all(map(theirs.isdisjoint, elsewhere)) else None


def _hidden_trumps(at: Case) -> Cards | None:
    return _among(at, hidden_seats(at.view), at.trump) if at.trump else None


@fact
def is_called(at: Case, seats: Seats, hand: Message) -> bool:
    is_declaring = seats[0] % 2 == at.board.contract.declarer % 2
    return bool(is_declaring and hand == hand_name(at.board, seats[0]))


@fact
def is_dummy(at: Case, seats: Seats) -> bool:
    return bool(at.board.plays()) and seats == (at.board.dummy_seat,)


@fact
def is_declarer(at: Case, seats: Seats) -> bool:
    return seats == (at.board.contract.declarer,)


@fact
def plays_next(at: Case, seats: Seats) -> bool:
    return bool(seats == at.board.yet_to_play()[:1])


@fact
def plays_last(at: Case, seats: Seats) -> bool:
    return bool(seats == at.board.yet_to_play()[-1:])


@fact
def hold(at: Case, seats: Seats, named: Named | None, least: int, most: int | None = None) -> bool:
    """So many of the suit, between them."""
    cards = _among(at, seats, named) if named else None
    return cards is not None and least <= len(cards) <= (least if most is None else most)


@fact
def are_longer(at: Case, seats: Seats, others: Seats, named: Named) -> bool:
    longer, shorter = _among(at, seats, named), _among(at, others, named)
    return longer is not None and shorter is not None and len(longer) > len(shorter)


@fact
def all_they_have_above(at: Case, card: Card, higher: Card | Cards) -> bool:
    theirs = _among(at, at.opponents, card) or ()
    named = {higher} if isinstance(higher, Card) else {*higher}
    return {each for each in theirs if each > card} == named


@fact
def would_beat(at: Case, card: Card, other: Card) -> bool:
    """If the rules of following let it be played to this trick."""
    holder = next((seat for seat in range(4) if card in at.holds[seat]), None)
    if holder is None:
        return False
    return card in at.ranking.playable(at.holds[holder], at.board.trick) and at.ranking.beats(
        card, other
    )


@fact
def is_the_aim(at: Case, event: Message) -> bool:
    return event == aim_of(at.view)


@fact
def needs_one_trick(at: Case) -> bool:
    return Position(at.view).needed == 1


@fact
def settles_it(at: Case, move: str) -> bool:
    return at.estimates[move].results[CHANCE] == CERTAIN


@fact
def takes_fewer_tricks(at: Case) -> bool:
    """A card that is worth less for all its better chance of the contract must do so."""
    return at.gain < 0


@fact
def is_standard_lead(at: Case, *styles: Style) -> bool:
    if at.card is None or at.board.plays():
        return False
    card, style = standard_lead(at.ranking.of_suit(at.hand, at.card.suit), at.trump)
    return card == at.card and style in styles


@fact
def has_nothing_from(at: Case, named: Named, rank: int) -> bool:
    return all(card.rank < rank for card in at.ranking.of_suit(at.hand, at.suit_of(named)))


@fact
def signals(at: Case, kind: Kind, is_high: bool) -> bool:
    """The move is the signal that is due or, if that is high, an equal that is not the lowest."""
    position, card = Position(at.view), at.card
    signal = card and signal_in(position, card.suit)
    if not (card and signal) or (signal.kind, signal.is_high) != (kind, is_high):
        return False
    if not is_high:
        return signal.card == card
    return card in position.run_of(signal.card) and card in spot_cards(position, card.suit)[1:]


@fact
def prefers(at: Case, suit: Suit | None) -> bool:
    """The move is a suit-preference signal for that suit, or for neither."""
    signal = at.card and signal_in(Position(at.view), at.card.suit)
    is_due = signal and signal.kind is Kind.PREFERENCE and signal.preferred is suit
    return bool(is_due and signal and signal.card == at.card)


@fact
def is_on_lead(at: Case) -> bool:
    return not at.board.trick


@fact
def partner_preferred(at: Case, card: Card, suit: Suit) -> bool:
    given = partners_signals(Position(at.view))
    return any((each.card, each.preferred) == (card, suit) for each in given)


@fact
def partner_signalled(at: Case, card: Card, is_high: bool, *kinds: Kind) -> bool:
    given = partners_signals(Position(at.view))
    return any(
        each.kind in kinds and (each.card, each.is_high) == (card, is_high) for each in given
    )


@fact
def has_played_points(at: Case, seats: Seats, n: int) -> bool:
    return sum(map(points_of, at.board.played_by(seats[0]))) == n


@fact
def hidden_trumps_are(at: Case, cards: Cards) -> bool:
    trumps = _hidden_trumps(at)
    return trumps is not None and {*trumps} == {*cards}


@fact
def hidden_trumps_number(at: Case, n: int, top: Card) -> bool:
    trumps = _hidden_trumps(at) or ()
    return (len(trumps), trumps[-1:]) == (n, (top,))
