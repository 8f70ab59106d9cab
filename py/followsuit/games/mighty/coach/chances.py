"""The chance of the contract, and what counting has settled of it."""

from collections.abc import Iterator

from followsuit.coach.choice import Choice
from followsuit.coach.odds import Odds, in_words
from followsuit.core.messages import Message
from followsuit.players.estimates import CERTAIN, unproved

from ..board import MightyBoard, Phase
from ..cards import POINTS, is_point, points_in
from ..moves import BIDS, Bid, lead_in
from ..players.knowledge import MightyKnowledge
from ..rules import MightyView
from ..wording import bid_name
from .sides import is_undecided
from .texts import Event

_SHORT_ENDING = 2
"""With so few cards, much is settled that counting does not show, so no odds are given."""


def _is_made(end: MightyBoard) -> bool:
    return end.made >= end.declared[1].points


def _shortfalls(known: MightyKnowledge) -> tuple[int, int]:
    """The most point cards that declarer's side can still need, and the defenders."""
    board, bid = known.view.board, known.contract.points
    banked = board.points_of(*known.declaring) + points_in(known.view.given)
    return bid - banked, POINTS + 1 - bid - board.points_of(*known.defending)


def lacking(known: MightyKnowledge) -> int:
    """So many more point cards are certainly enough for this seat's side."""
    return _shortfalls(known)[not known.is_declaring]


def of_the_contract(choice: Choice[MightyView]) -> Iterator[Odds]:
    """From the side of the seat, once it has one."""
    known, guess = choice.known, unproved(choice.estimates[choice.move].results[0])
    if not isinstance(known, MightyKnowledge):
        yield Odds(Event.make(), guess, _is_made)
    elif len(known.hand) > _SHORT_ENDING and not is_undecided(known):
        made = _counted(known, choice.move)
        chance = guess if made is None else CERTAIN * made
        if known.is_declaring:
            yield Odds(Event.make(), chance, _is_made)
        else:
            yield Odds(Event.beat(), CERTAIN - chance, lambda end: not _is_made(end))


def _counted(known: MightyKnowledge, move: str) -> bool | None:
    """Whether the contract is made, if the tricks so far and this one settle it."""
    lead, best, (to_make, to_beat) = lead_in(move), known.best, _shortfalls(known)
    assert lead
    card, is_leading = lead.card, known.would_win(lead.card)
    holder, top = (known.seat, card) if is_leading or best is None else best
    if holder in known.side:
        is_certain = not known.threats(top, lead.suit)
    else:
        is_certain = not known.to_come or top == known.mighty
    gained = (known.at_stake + is_point(card)) * is_certain
    if to_make <= gained * (holder in known.declaring):
        return True
    return False if to_beat <= gained * (holder in known.defending) else None


def of_a_bid(choice: Choice[MightyView]) -> tuple[Message, Odds | None] | None:
    """The chance of the bolder move of two, where it leans the way of the advice.

    In the bidding it assumes that the bid stands, so the round need not show whether it was right.
    """
    board = choice.view.board
    bids = {move: BIDS[move] for move in (choice.move, choice.rival) if move in BIDS}
    if not bids:
        return None
    bold = max(bids, key=lambda move: _height(bids[move]))
    chance = unproved(choice.estimates[bold].results[0])
    is_advised = (bold == choice.move) == (choice.gain > 0)
    if (2 * chance > CERTAIN) != is_advised:
        return None
    words = {"bid": bid_name(bids[bold]), "chance": in_words(chance)}
    if board.phase is Phase.BIDDING:
        return Event.if_elected(**words), None
    odds = Odds(Event.make(), chance, _is_made) if bold == choice.move else None
    return Event.of_a_contract(**words), odds


def _height(bid: Bid) -> tuple[int, bool]:
    return bid.points, bid.trump is None
