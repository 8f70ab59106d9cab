"""What a sentence may claim of who is on which side, and of how that shows."""

from followsuit.coach.case import Case, Seats
from followsuit.coach.claims import fact
from followsuit.core.cards import JOKER, Card
from followsuit.core.messages import Message

from ..board import NINTH_TRICK, SEATS
from ..moves import FIRST_TRICK_FRIEND, lead_in
from ..players.friend import Clue, Sign, clues
from ..players.joker_signs import signs_of, signs_to_give
from .phrase_texts import Deed


def _parties(at: Case) -> tuple[Seats, Seats]:
    """Those that are sure to be on declarer's side, and those that are sure to defend."""
    declarer, card = at.board.declarer, at.board.friend_card
    if at.opponents == at.may_oppose:
        return (at.side, at.opponents) if declarer in at.side else (at.opponents, at.side)
    if card is None:
        return (declarer,), ()
    rest = [seat for seat in range(SEATS) if seat != declarer]
    suspects = [seat for seat in rest if card in at.may_hold[seat]]
    is_found = len(suspects) == 1 and declarer in at.me
    defenders = tuple(seat for seat in rest if seat not in suspects)
    return (declarer, *suspects) if is_found else (declarer,), defenders


def own_side(at: Case) -> Seats:
    """The seat and its sure allies, whether they are in the open or have been worked out."""
    return next((party for party in _parties(at) if at.me[0] in party), at.me)


@fact
def is_ally(at: Case, seats: Seats) -> bool:
    return {*seats} <= {*own_side(at)} - {*at.me}


@fact
def is_opponent(at: Case, seats: Seats) -> bool:
    declaring, defending = _parties(at)
    if at.me[0] in declaring:
        return {*seats} <= {*defending}
    return at.me[0] in defending and {*seats} <= {*declaring}


@fact
def is_declarer(at: Case, seats: Seats) -> bool:
    return seats == (at.board.declarer,)


@fact
def is_friend(at: Case, seats: Seats) -> bool:
    return {*seats} <= {*_parties(at)[0]} - {at.board.declarer}


@fact
def declares(at: Case, seats: Seats) -> bool:
    """As declarer, or as the friend."""
    return {*seats} <= {*_parties(at)[0]}


@fact
def defends(at: Case, seats: Seats) -> bool:
    return {*seats} <= {*_parties(at)[1]}


@fact
def declarer_is_alone(at: Case) -> bool:
    return len(_parties(at)[1]) == SEATS - 1


@fact
def is_friend_card(at: Case, card: Card) -> bool:
    return bool(card == at.board.friend_card)


@fact
def friend_is_secret(at: Case) -> bool:
    return at.board.declarers_side is None


@fact
def trick_names_the_friend(at: Case) -> bool:
    is_first = at.board.friend_call == FIRST_TRICK_FRIEND and not at.board.tricks
    return is_first and at.board.declarer not in at.me


@fact
def did_not_answer_the_call(at: Case, seats: Seats) -> bool:
    return all(at.view.rules.has_faced_a_call(at.board, seat) for seat in seats)


@fact
def passed_the_ninth_trick(at: Case, seats: Seats) -> bool:
    """With another card, where the joker would have been due."""
    cards = {at.board.card_of(seat, NINTH_TRICK) for seat in seats}
    return bool(at.view.rules.joker_barred) and cards.isdisjoint((None, JOKER))


@fact
def has_signed(at: Case, seats: Seats, card: Card, shows: bool) -> bool:
    signs = signs_of(at.view, seats) if {*seats} <= {*_parties(at)[0]} else ()
    return any((sign.card, sign.shows) == (card, shows) for sign in signs)


def _signs_to_give(at: Case) -> dict[Card, bool]:
    return signs_to_give(at.view) if at.me[0] in _parties(at)[0] else {}


@fact
def is_to_sign(at: Case) -> bool:
    return bool(_signs_to_give(at))


@fact
def signs_truly(at: Case, move: str, is_true: bool | None) -> bool:
    """None stands for a move that is no sign."""
    lead = lead_in(move)
    return (_signs_to_give(at).get(lead.card) if lead and not lead.calls else None) is is_true


def deed_of(clue: Clue) -> Message:
    match clue.sign:
        case Sign.FED_DECLARER:
            return Deed.fed_declarer(card=clue.card)
        case Sign.FED_ANOTHER:
            return Deed.fed_another(card=clue.card)
        case Sign.BEAT_DECLARER:
            return Deed.beat_declarer(card=clue.card)
        case Sign.LED_TRUMP:
            return Deed.led_trump()
        case Sign.CALLED_THE_JOKER:
            return Deed.called_the_joker()


@fact
def did(at: Case, seats: Seats, deed: Message, clue: Clue) -> bool:
    return (seats, deed) == ((clue.seat,), deed_of(clue)) and clue in clues(at.board)


@fact
def had_a_choice(at: Case, clue: Clue) -> bool:
    """The hand that the seat then held allowed a card that would not have shown the sign."""
    board = at.board
    hand = (*at.holds[clue.seat], *board.played_by(clue.seat)[clue.trick :])
    plays = board.plays()[SEATS * clue.trick :]
    before = plays[: plays.index((clue.seat, clue.card))]
    return not {*clue.ways_out}.isdisjoint(at.ranking.playable(hand, before))


@fact
def is_a_friends_deed(at: Case, clue: Clue) -> bool:
    return clue.is_friendly


@fact
def is_an_allys_deed(at: Case, clue: Clue) -> bool:
    return clue.is_friendly == (at.me[0] in _parties(at)[0])
