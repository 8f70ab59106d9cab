"""Whose side a seat is on, in words that tell a guess from a certainty."""

from collections.abc import Iterator

from followsuit.core.cards import JOKER
from followsuit.core.messages import Message
from followsuit.players.estimates import CERTAIN

from ..board import SEATS
from ..players.friend import Alibi, Clue, Sign
from ..players.knowledge import MightyKnowledge
from ..wording import name_of
from .texts import Deed, Shown, Who

_PROBABLE = CERTAIN * 6 // 10
_STANDS_OUT = CERTAIN // 10
_MOST_CLUES = 4


def is_undecided(known: MightyKnowledge) -> bool:
    """Whether this seat's own side waits on the first trick."""
    return known.seat not in (*known.declaring, *known.defending)


def is_open(known: MightyKnowledge, seat: int) -> bool:
    """Whether the seat's side needs no working out."""
    allies, opponents = known.view.sides
    return seat in (*allies, *opponents)


def reading(known: MightyKnowledge, seat: int) -> tuple[bool, Message] | None:
    """Whether a seat whose side is not open is an ally, and why. None if it could be either."""
    if is_open(known, seat) or known.friend_card is None:
        return None
    if (found := _proved(known, seat) or _guessed(known, seat)) is None:
        return None
    is_friend, who = found
    return is_friend == known.is_declaring, who


def _proved(known: MightyKnowledge, seat: int) -> tuple[bool, Message] | None:
    card, suspicion = known.friend_card or JOKER, known.suspicion
    if suspicion.alibis.get(seat) is Alibi.OUT_OF_THE_SUIT:
        return False, Who.void(seat=name_of(seat), suit=card.suit)
    if seat in suspicion.alibis:
        return False, Who.no_joker(seat=name_of(seat))
    return (True, Who.only_one_left(seat=name_of(seat), card=card)) if suspicion.side else None


def _guessed(known: MightyKnowledge, seat: int) -> tuple[bool, Message] | None:
    chances, suspect = known.suspicion.chances, known.suspicion.suspect
    if chances[seat] >= _PROBABLE:
        if deed := _latest_deed(known, seat, is_friendly=True):
            return True, Who.seems_friend(seat=name_of(seat), deed=deed)
        return True, Who.by_elimination(seat=name_of(seat))
    if CERTAIN - chances[seat] < _PROBABLE:
        return None
    if deed := _latest_deed(known, seat, is_friendly=False):
        return False, Who.seems_defender(seat=name_of(seat), deed=deed)
    if 2 * chances[suspect] > CERTAIN and (deed := _latest_deed(known, suspect, is_friendly=True)):
        names = {"suspect": name_of(suspect), "seat": name_of(seat)}
        return False, Who.another_seems_friend(**names, deed=deed)
    suspects = sum(map(bool, chances))
    return (False, Who.by_numbers(seat=name_of(seat), n=suspects)) if suspects > 2 else None


def _latest_deed(known: MightyKnowledge, seat: int, is_friendly: bool) -> Message | None:
    clues = reversed(known.suspicion.clues)
    return next((_deed(c) for c in clues if (c.seat, c.is_friendly) == (seat, is_friendly)), None)


def _deed(clue: Clue) -> Message:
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


def of_the_friend(known: MightyKnowledge) -> Iterator[Message]:
    """All that the seat can tell while the friend card is hidden: the proofs, then the hints."""
    view, card, suspicion = known.view, known.friend_card, known.suspicion
    if card is None or view.board.declarers_side:
        return
    if card in (*view.hand, *view.given):
        yield (Shown.you_are_alone if known.seat == known.declarer else Shown.you_are_friend)(
            card=card
        )
        return
    for seat in (*suspicion.alibis, *(suspicion.side or ())[1:]):
        if proved := _proved(known, seat):
            yield Shown.certainly(who=proved[1])
    if suspicion.side == (known.declarer,):
        yield Shown.certainly(who=Who.nobody_left(card=card))
    if suspicion.side is None:
        yield from _of_the_suspects(known)


def _of_the_suspects(known: MightyKnowledge) -> Iterator[Message]:
    chances, clues = known.suspicion.chances, known.suspicion.clues
    for clue in clues[-_MOST_CLUES:]:
        hint = Shown.friendly if clue.is_friendly else Shown.unfriendly
        yield hint(seat=name_of(clue.seat), deed=_deed(clue))
    least = max(1, max(chances) - _STANDS_OUT)
    likeliest = tuple(name_of(seat) for seat in range(SEATS) if chances[seat] >= least)
    yield Shown.no_guess(seats=likeliest) if likeliest[1:] else Shown.best_guess(seat=likeliest[0])
