"""What Euchre players will not forgive."""

from collections.abc import Iterator

from followsuit.core.cards import ACE, SUITS, Card, Suit
from followsuit.players import manners
from followsuit.players.knowledge import Knowledge
from followsuit.players.manners import Fault

from ..board import PASS, SWAP, TRICKS, TRICKS_TO_MAKE, Call, Phase, call_in
from ..cards import Bowers
from ..rules import EuchreView
from . import bidding
from .stakes import may_be_super

_CLEAR_GAIN, _SOME_GAIN = 250, 100


def faults(view: EuchreView) -> Iterator[Fault]:
    match view.board.phase:
        case Phase.ORDERING | Phase.CALLING:
            yield from _of_bids(view)
        case Phase.DISCARDING:
            yield from _of_discards(view, Knowledge(view))
        case Phase.SWAPPING:
            trumps = [card for card in view.hand if card.suit == view.board.upsuit]
            yield Fault("lays-down-a-trump", trumps, _SOME_GAIN)
        case Phase.GIVING:
            yield from _of_gifts(Knowledge(view))
        case Phase.PLAYING:
            yield from _of_cards(view, Knowledge(view))


def _of_bids(view: EuchreView) -> Iterator[Fault]:
    if SWAP in view.moves:
        yield Fault("passes-up-a-swap", [PASS], _SOME_GAIN)
    loners = [call for move in view.moves if (call := call_in(move)) and call.alone]
    optional = [call for call in loners if str(Call(call.suit)) in view.moves]
    if bidding.needs_no_loner(view):
        yield Fault("alone-for-no-gain", optional)
        return
    hopeless = [call for call in optional if bidding.hands_over_top_trump(view, call.suit)]
    yield Fault("alone-into-the-top-trump", hopeless)
    if any(_is_plain_loner(view, call.suit) for call in loners):
        yield Fault("misses-a-plain-loner", {*view.moves} - {*map(str, loners)})


def _is_plain_loner(view: EuchreView, trump: Suit | None) -> bool:
    """The three top trumps, and nothing else but trumps and aces; or the lead and five winners."""
    if trump is None:
        suits = (Call(None).ranking.of_suit(view.hand, suit) for suit in SUITS)
        has_five = sum(map(bidding.top_cards, suits)) == TRICKS
        return has_five and bidding.would_lead_alone(view) and not view.rules.joker
    ranking, hand = Bowers(trump), bidding.hand_to_play(view, trump)
    has_tops = {*ranking.of_suit(view.rules.deck(), trump)[-3:]} <= {*hand}
    return has_tops and all(ranking.is_trump(card) or card.rank == ACE for card in hand)


def _of_gifts(known: Knowledge) -> Iterator[Fault]:
    ranking, side = known.ranking, known.side_cards()
    if any(ranking.is_trump(card) and ranking.rank_of(card) > ACE for card in known.hand):
        yield Fault("keeps-a-bower-from-the-loner", side)
    if len(side) < len(known.hand) or any(card.rank == ACE for card in side):
        yield Fault("gives-the-loner-a-loser", [c for c in side if c.rank < ACE], _CLEAR_GAIN)
    lower = [c for c in known.hand if known.held(ranking.suit_of(c))[-1] not in known.run_of(c)]
    yield Fault("gives-less-than-its-best", lower)


def _of_discards(view: EuchreView, known: Knowledge) -> Iterator[Fault]:
    """Makers may give up a bare ace to be two-suited, if their other suit is short and high."""
    aces = [card for card in known.side_cards() if card.rank == ACE]
    others = [card for card in known.side_cards() if card.rank != ACE]
    is_backed = all(Card(card.suit, ACE) in aces and known.length(card) == 2 for card in others)
    if others and is_backed and view.board.is_maker_side(view.seat):
        yield Fault("discards-an-ace-for-a-void", aces, _CLEAR_GAIN)
    elif others:
        yield Fault("discards-an-ace", aces)
    if not all(map(known.is_master, others)):
        yield Fault("discards-a-trump", [c for c in view.hand if known.ranking.is_trump(c)])
    high = [card for card in view.hand if card != known.held(known.ranking.suit_of(card))[0]]
    yield Fault("wastes-a-high-card", high, _CLEAR_GAIN)


def _of_cards(view: EuchreView, known: Knowledge) -> Iterator[Fault]:
    if view.board.outcome() is not None:
        lowest = known.price(known.lowest(known.playable))
        high = [card for card in known.playable if known.price(card) > lowest]
        yield Fault("throws-high-once-decided", [c for c in high if not known.would_win(c)])
    elif known.best:
        yield Fault("trumps-partners-ace", manners.trumping_partners_ace(known))
        yield Fault("trumps-partners-winner", manners.trumping_partner(known), _CLEAR_GAIN)
        yield Fault("wastes-a-high-card", manners.wasted(known), _CLEAR_GAIN)
        yield from _of_super_euchres(view, known)
    else:
        yield from _of_leads(view, known)


def _of_super_euchres(view: EuchreView, known: Knowledge) -> Iterator[Fault]:
    """Once the makers are euchred, the first trick that they take settles what it costs."""
    board = view.board
    is_euchre = board.side_tricks((board.made_by + 1) % 4) >= TRICKS_TO_MAKE
    if is_euchre and may_be_super(board) and not (known.partner_is_winning or board.yet_to_play()):
        losers = [card for card in known.playable if not known.would_win(card)]
        is_making = board.is_maker_side(view.seat)
        yield Fault("ducks-the-saving-trick" if is_making else "ducks-a-super-euchre", losers)


def _of_leads(view: EuchreView, known: Knowledge) -> Iterator[Fault]:
    board, trumps, side = view.board, known.held(known.trump), known.side_cards()
    yield Fault("draws-only-partners-trumps", manners.drawing_only_partner(known), _CLEAR_GAIN)
    if not trumps or not board.is_maker_side(view.seat):
        return
    if not any(known.may_hold(seat, known.trump) for seat in known.opponents):
        if board.alone and board.side_tricks(view.seat) >= TRICKS_TO_MAKE:
            yield Fault("loser-before-last-trump", [c for c in side if not known.is_master(c)])
    elif any(known.trump in suits for suits in known.has_led):
        return
    elif board.maker != view.seat and known.ranking.rank_of(trumps[-1]) > ACE:
        yield Fault("keeps-a-bower-from-the-maker", side, _SOME_GAIN)
    elif board.maker == view.seat and len(trumps) > 2 and known.is_master(trumps[-1]):
        yield Fault("ace-before-drawing-trumps", [c for c in side if c.rank == ACE], _SOME_GAIN)
