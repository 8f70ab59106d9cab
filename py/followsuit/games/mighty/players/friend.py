"""Who the friend is, from one seat's view: what is certain, and what the play suggests."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from followsuit.core.cards import JOKER, Card, Cards
from followsuit.core.hidden import HiddenCards
from followsuit.core.tricks import Play
from followsuit.players.estimates import CERTAIN, unproved

from ..board import SEATS, MightyBoard
from ..cards import DECK, is_point
from .joker_signs import signs_of


class Alibi(Enum):
    """Why a seat cannot hold the friend card."""

    OUT_OF_THE_SUIT = auto()
    DID_NOT_ANSWER_THE_CALL = auto()
    PASSED_THE_NINTH_TRICK = auto()
    """It would have had to play a barred joker."""


class Sign(Enum):
    FED_DECLARER = auto()
    """It put a point card on a trick that declarer held."""
    FED_ANOTHER = auto()
    """It put a point card on a trick that declarer had lost to another seat."""
    BEAT_DECLARER = auto()
    LED_TRUMP = auto()
    CALLED_THE_JOKER = auto()


_ODDS = {
    Sign.FED_DECLARER: 200,
    Sign.FED_ANOTHER: 35,
    Sign.BEAT_DECLARER: 60,
    Sign.LED_TRUMP: 500,
    Sign.CALLED_THE_JOKER: 20,
}
"""How often the friend shows each sign, as a percentage of how often a defender does."""
_EVEN, _ALONE = 1_000_000, 30_000


class Clue(NamedTuple):
    seat: int
    sign: Sign
    trick: int
    """From 0."""
    card: Card
    ways_out: Cards
    """With one of these the seat need not have shown the sign. With none, it shows nothing."""

    @property
    def is_friendly(self) -> bool:
        return _ODDS[self.sign] > 100


class Suspicion(NamedTuple):
    side: tuple[int, ...] | None
    """Declarer and then any friend, if this seat can be certain."""
    alibis: dict[int, Alibi]
    """Other seats that cannot be the friend, while the card is hidden."""
    clues: tuple[Clue, ...]
    """In the order played, about the seats that still may be. None is known to have been forced."""
    chances: tuple[int, ...]
    """That each seat is the friend. What is left of CERTAIN is the chance that there is none."""

    @property
    def suspect(self) -> int:
        return self.chances.index(max(self.chances))


def suspicion(hidden: HiddenCards) -> Suspicion:
    """Once the friend has been named. `Knowledge` is a kind of `HiddenCards`."""
    board: MightyBoard = hidden.view.board
    declarer, card = board.declared[0], board.friend_card
    side = board.declarers_side
    if side is None and card in (*hidden.hand, *hidden.view.given):
        side = tuple(dict.fromkeys((declarer, hidden.seat)))
    others = [seat for seat in range(SEATS) if seat != declarer]
    alibis = {} if side or card is None else dict(_alibis(hidden, card, others))
    suspects = [seat for seat in others if seat not in alibis and (seat != hidden.seat or not card)]
    if side is None and card is None and board.trick:
        holder = board.ranking.winning(board.trick).seat
        suspects = [s for s in suspects if s == holder or not board.played_by(s)]
    elif side is None and card and len(suspects) <= (hidden.seat == declarer):
        side = (declarer, *suspects)
    if side:
        return Suspicion(side, alibis, (), tuple(CERTAIN * (s in side[1:]) for s in range(SEATS)))
    found = tuple(c for c in clues(board) if c.seat in suspects and not _was_forced(hidden, c))
    if any(not sign.shows for sign in signs_of(hidden.view, (declarer,))):
        found = tuple(clue for clue in found if clue.sign is not Sign.CALLED_THE_JOKER)
    weights = dict.fromkeys(suspects, _EVEN)
    for clue in found:
        weights[clue.seat] = 1 + weights[clue.seat] * _ODDS[clue.sign] // 100
    alone = _EVEN if card is None else _ALONE * (hidden.seat != declarer)
    total = sum(weights.values()) + alone
    chances = (unproved(CERTAIN * weights[s] // total) if s in weights else 0 for s in range(SEATS))
    return Suspicion(None, alibis, found, tuple(chances))


def _alibis(hidden: HiddenCards, card: Card, seats: list[int]) -> Iterator[tuple[int, Alibi]]:
    view = hidden.view
    for seat in (seat for seat in seats if seat != view.seat):
        if card.suit in hidden.lacks[seat]:
            yield seat, Alibi.OUT_OF_THE_SUIT
        elif card == JOKER and view.rules.has_faced_a_call(view.board, seat):
            yield seat, Alibi.DID_NOT_ANSWER_THE_CALL
        elif card == JOKER and card in view.rules.ruled_out(view.board, seat):
            yield seat, Alibi.PASSED_THE_NINTH_TRICK


def _was_forced(hidden: HiddenCards, clue: Clue) -> bool:
    since = hidden.board.played_by(clue.seat)[clue.trick :]
    possible = (card for card in hidden.unseen if card.suit not in hidden.lacks[clue.seat])
    return {*since, *possible}.isdisjoint(clue.ways_out)


def clues(board: MightyBoard) -> Iterator[Clue]:
    """All that the seats other than declarer have done that may show their side."""
    declarer, ranking = board.declared[0], board.ranking
    plain = tuple(card for card in DECK if not ranking.is_free(card))
    for number, plays in enumerate((*(trick.plays for trick in board.tricks), board.trick)):
        if not plays:
            return
        best = plays[0]
        has_declarer_played = best.seat == declarer
        if not has_declarer_played and board.call_trick == number:
            yield Clue(best.seat, Sign.CALLED_THE_JOKER, number, best.card, plain)
        elif not has_declarer_played and ranking.is_trump(best.card):
            side_cards = tuple(card for card in plain if not ranking.is_trump(card))
            yield Clue(best.seat, Sign.LED_TRUMP, number, best.card, side_cards)
        led = ranking.suit_led(plays)
        for seat, card in plays[1:]:
            if seat == declarer:
                has_declarer_played = True
            elif has_declarer_played and (sign := _sign_of(board, card, best)):
                allowed = (each for each in plain if card.suit != led or each.suit == led)
                ways_out = tuple(each for each in allowed if _sign_of(board, each, best) != sign)
                yield Clue(seat, sign, number, card, ways_out)
            if ranking.beats(card, best.card):
                best = Play(seat, card)


def _sign_of(board: MightyBoard, card: Card, best: Play) -> Sign | None:
    """Of a card to a trick that declarer has played to."""
    is_declarers = best.seat == board.declarer
    if board.ranking.beats(card, best.card):
        return Sign.BEAT_DECLARER if is_declarers else None
    if is_point(card):
        return Sign.FED_DECLARER if is_declarers else Sign.FED_ANOTHER
    return None
