"""What the bidding and the play may have shown of the hidden hands."""

from collections.abc import Iterator

from followsuit.coach.inferences import voids
from followsuit.core.cards import JOKER, Card, named
from followsuit.core.messages import Message
from followsuit.players.estimates import CERTAIN

from ..moves import BIDS
from ..players.friend import Alibi
from ..players.knowledge import MightyKnowledge
from ..rules import MightyView
from ..wording import bid_name, name_of
from . import signing
from .sides import deed_of
from .texts import Shown

_FEW_ENOUGH_TO_NAME, _MOST_CLUES = 4, 4
_WORTH_ASKING = CERTAIN // 3
"""Of a suspect's chance by the clues alone. The kernel's deals have the last word."""


def from_the_bidding(view: MightyView) -> Iterator[Message]:
    """Each other seat's last bid, but for the contract, which is in sight."""
    board = view.board
    bids = {seat: BIDS[move] for seat, move in board.calls if move in BIDS}
    for seat, bid in bids.items():
        if bid.trump and seat not in (view.seat, board.declarer):
            yield Shown.bid_a_suit(seat=name_of(seat), bid=bid_name(bid), suit=bid.trump)


def from_the_play(known: MightyKnowledge) -> Iterator[Message]:
    if known.friend_card and not known.view.board.declarers_side:
        yield from _of_the_friend(known, known.friend_card)
    if unseen := tuple(card for card in (known.mighty, JOKER) if card in known.unseen):
        yield Shown.specials_unseen(cards=named(unseen))
    yield from signing.inferences(known)
    yield Shown.call_is_out(call=known.call_card)
    yield from voids(known)
    trumps = known.unseen_in(known.trump)[::-1]
    if len(trumps) > _FEW_ENOUGH_TO_NAME:
        yield Shown.giruda_counted(n=len(trumps), top=trumps[0])
    else:
        yield Shown.giruda_named(cards=named(trumps)) if trumps else Shown.no_giruda()
    yield Shown.three_are_buried()


def _of_the_friend(known: MightyKnowledge, called: Card) -> Iterator[Message]:
    """The proofs, and then the hints."""
    suspicion = known.suspicion
    if called not in known.unseen:
        yield from (Shown.you_are_friend(called=called), Shown.you_are_alone(called=called))
        return
    for seat, alibi in suspicion.alibis.items():
        if alibi is Alibi.OUT_OF_THE_SUIT:
            yield Shown.out_of_the_suit(seat=name_of(seat), called=called, suit=called.suit)
        elif alibi is Alibi.DID_NOT_ANSWER_THE_CALL:
            yield Shown.no_joker(seat=name_of(seat))
        else:
            yield Shown.no_joker_when_due(seat=name_of(seat))
    if suspicion.side:
        yield Shown.only_one_left(seat=name_of(suspicion.side[-1]), called=called)
        yield Shown.nobody_left(called=called)
        return
    for clue in suspicion.clues[-_MOST_CLUES:]:
        hint = Shown.friendly if clue.is_friendly else Shown.unfriendly
        yield hint(seat=name_of(clue.seat), deed=deed_of(clue), clue=clue)
    if suspicion.chances[suspicion.suspect] > _WORTH_ASKING:
        yield Shown.best_guess(seat=name_of(suspicion.suspect))
