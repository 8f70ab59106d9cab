"""What the bidding and the play have shown of the hidden hands."""

from collections.abc import Iterator

from followsuit.coach.inferences import voids
from followsuit.core.cards import JOKER, named
from followsuit.core.messages import Message

from ..board import TRICKS
from ..moves import BIDS
from ..players.knowledge import MightyKnowledge
from ..rules import MightyView
from ..wording import bid_name, name_of
from .sides import of_the_friend
from .texts import Holds, Shown

_FEW_ENOUGH_TO_NAME = 4


def from_the_bidding(view: MightyView) -> Iterator[Message]:
    """Each other seat's last bid, but for the contract, which is in sight."""
    board = view.board
    bids = {seat: BIDS[move] for seat, move in board.calls if move in BIDS}
    for seat, bid in bids.items():
        if seat not in (view.seat, board.declarer):
            words = {"seat": name_of(seat), "bid": bid_name(bid)}
            yield (
                Shown.bid_a_suit(**words, suit=bid.trump)
                if bid.trump
                else Shown.bid_no_trump(**words)
            )


def from_the_play(known: MightyKnowledge) -> Iterator[Message]:
    yield from of_the_friend(known)
    specials = {known.mighty: Holds.the_mighty, JOKER: Holds.the_joker}
    if unseen := tuple(words() for card, words in specials.items() if card in known.unseen):
        yield Shown.unseen(cards=unseen)
    if JOKER in known.hand and known.call_card in known.unseen and known.trick_number < TRICKS - 2:
        yield Shown.call_is_out(call=known.call_card)
    yield from voids(known)
    if known.trump:
        yield _of_trumps(known)
    if known.seat != known.declarer:
        yield Shown.may_be_buried()


def _of_trumps(known: MightyKnowledge) -> Message:
    trumps = known.unseen_in(known.trump)[::-1]
    if len(trumps) > _FEW_ENOUGH_TO_NAME:
        return Shown.trumps_counted(n=len(trumps), card=trumps[0])
    return Shown.trumps_named(cards=named(trumps)) if trumps else Shown.no_trumps()
