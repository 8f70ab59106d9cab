"""What Bridge players will not forgive."""

from collections.abc import Iterator

from followsuit.core.cards import ACE, JACK, KING, QUEEN, SUITS, Card, Suit
from followsuit.core.seats import partner_of
from followsuit.players import manners
from followsuit.players.manners import Fault

from ..auction import PASS, RANK, strain_of
from ..bidding.hands import Hand
from ..bidding.situation import Situation
from ..bidding.system import meaning_of, must_bid, situation_on
from ..rules import BridgeView
from .calls import SECOND_CHOICE
from .position import Position
from .signals import partners_wishes, signal_in

_SOME_GAIN, _CLEAR_GAIN, _LARGE_GAIN = 60, 120, 400
_A_REQUEST, _A_TENACE = 200, 700
_BY_THE_BOOK = SECOND_CHOICE // 2
"""Too little to change the book's call."""
_NATURAL = ("", "off_book", "raise_preempt", "competes", "game", "slam", "reply")


def faults(view: BridgeView) -> Iterator[Fault]:
    if view.board.contract is None:
        situation = situation_on(view.board)
        yield Fault("passes-a-forcing-bid", [PASS] * must_bid(situation))
        yield Fault("raises-without-support", _bare_raises(situation, view), _BY_THE_BOOK)
    elif view.seat != view.board.contract.declarer:
        yield from _of_defence(Position(view))


def _bare_raises(situation: Situation, view: BridgeView) -> list[str]:
    """Of partner's last bid, with neither three cards nor an eight-card fit."""
    last = situation.calls[-2:-1]
    if not last or last[0] not in RANK or (suit := strain_of(last[0])) == "NT":
        return []
    shown = situation.partner.least(suit)
    if shown < 3 or Hand(view.hand).length[suit] >= min(3, 8 - shown):
        return []
    raises = [call for call in view.moves if call in RANK and strain_of(call) == suit]
    return [call for call in raises if meaning_of(situation, call).name in _NATURAL]


def _of_defence(at: Position) -> Iterator[Fault]:
    if at.best:
        yield Fault("trumps-partners-winner", manners.trumping_partner(at), _LARGE_GAIN)
        yield Fault("wastes-a-high-card", wasted(at), _CLEAR_GAIN)
        return
    wishes = partners_wishes(at)
    refused = [suit for suit, signal in wishes.items() if not signal.is_asking]
    tenaces = [card for suit in refused if _faces_ace_jack(at, suit) for card in at.held(suit)]
    yield Fault("leads-into-the-ace-jack", tenaces, _A_TENACE)
    if asked := [suit for suit, signal in wishes.items() if signal.is_asking]:
        others = [card for card in at.playable if card.suit not in (*asked, _owed_suit(at))]
        yield Fault("ignores-partners-signal", others, _A_REQUEST)
    elif suit := _owed_suit(at):
        switches = [card for card in at.playable if card.suit is not suit]
        yield Fault("does-not-return-partners-suit", switches, _SOME_GAIN)


def _faces_ace_jack(at: Position, suit: Suit) -> bool:
    """Its king has held and it has the queen, so a partner with the ace or jack would have said."""
    has_led_king = Card(suit, KING) in at.board.played_by(at.seat) and suit in at.has_led[at.seat]
    dummys = at.open_in(suit)
    theirs = {card.rank for card in (*at.hidden_in(suit), *(dummys if dummys[1:] else ()))}
    return has_led_king and Card(suit, QUEEN) in at.hand and {ACE, JACK} <= theirs


def wasted(at: Position) -> set[object]:
    """High cards that do no more than a lower one, and are not the signal that is due."""
    signals = (signal_in(at, suit) for suit in SUITS)
    return {*manners.wasted(at)} - {c for s in signals if s for c in at.run_of(s.card)}


def _owed_suit(at: Position) -> Suit | None:
    """That of partner's opening lead, on first gaining the lead, unless it is plainly futile."""
    partner, plays = partner_of(at.seat), at.board.plays()
    if not plays or plays[0].seat != partner or at.has_led[at.seat]:
        return None
    suit = plays[0].card.suit
    is_ruffed = any(not at.possible(s, suit) and at.possible(s, at.trump) for s in at.opponents)
    return None if suit is at.trump or is_ruffed or not at.possible(partner, suit) else suit
