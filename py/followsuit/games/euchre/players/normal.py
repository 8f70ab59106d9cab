"""A sound club player."""

from followsuit.core.cards import ACE, Card
from followsuit.core.tricks import Play
from followsuit.players.knowledge import Knowledge

from ..board import DEFEND_ALONE, PASS, TRICKS_TO_MAKE, Phase
from ..rules import EuchreView
from . import bidding

_ENOUGH_TO_DEFEND_ALONE = 250


def choose(view: EuchreView) -> str:
    trump = view.board.ranking.trump
    if view.board.phase is Phase.NAMING:
        return view.random().choice(view.moves)
    if view.board.phase is Phase.SWAPPING:
        kept = bidding.pair_to_keep(view)
        return str(next(card for card in view.hand if card not in kept))
    if view.board.maker is None:
        return bidding.bid(view)
    if view.board.phase is Phase.GIVING:
        return str(bidding.best_card(view.hand, trump))
    if view.board.phase is Phase.DEFENDING:
        strong = bidding.strength(view.hand, trump) >= _ENOUGH_TO_DEFEND_ALONE
        return DEFEND_ALONE if strong and not bidding.needs_no_loner(view) else PASS
    if view.board.phase is Phase.DISCARDING:
        return str(bidding.discard(view.hand, trump))
    return str(card_to_play(view, Knowledge(view)))


def card_to_play(view: EuchreView, known: Knowledge) -> Card:
    if view.board.outcome() is not None:
        return known.lowest(known.playable)
    if known.best is None and known.trump is None:
        return _no_trump_lead(known)
    if known.best is None:
        return _trump_lead(view, known) or _side_lead(view, known)
    return _follow(known, known.best)


def _no_trump_lead(known: Knowledge) -> Card:
    """Cashes winners, longest suit first; then returns partner's suit, or sets up its own."""
    cards = known.side_cards() or known.playable
    if masters := [card for card in cards if known.is_master(card)]:
        return max(masters, key=lambda card: (known.length(card), card.rank))
    top = max(cards, key=lambda card: (known.returns_suit(card), known.length(card), card.rank))
    return top if len(known.run_of(top)) > 1 else known.held(top.suit)[0]


def _trump_lead(view: EuchreView, known: Knowledge) -> Card | None:
    board, trumps = view.board, known.held(known.trump)
    if not trumps:
        return None
    top = trumps[-1]
    if not known.side_cards():
        return top if known.is_master(top) else trumps[0]
    if not any(known.may_hold(seat, known.trump) for seat in known.opponents):
        return None
    side_winners = any(map(known.is_master, known.side_cards()))
    if not board.is_maker_side(view.seat):
        wants_both = side_winners or board.side_tricks(view.seat) >= TRICKS_TO_MAKE
        return top if known.is_master(top) and len(view.hand) == 2 and wants_both else None
    undrawn = not any(known.trump in suits for suits in known.has_led)
    if board.maker != view.seat and undrawn:
        return top if known.ranking.rank_of(top) > ACE else trumps[0]
    if known.is_master(top):
        return top if len(trumps) > 1 or side_winners else None
    if undrawn and len(trumps) + side_winners > 2:
        return top if board.alone else trumps[0]
    return None


def _side_lead(view: EuchreView, known: Knowledge) -> Card:
    cards = known.side_cards()
    safe = [c for c in cards if not any(known.may_ruff(s, c.suit) for s in known.opponents)]
    if masters := [card for card in safe or cards if known.is_master(card)]:
        return max(masters, key=lambda card: (len(known.unseen_in(card.suit)), card.rank))
    if view.board.alone:
        return known.highest(safe or cards)
    has_trump = bool(known.held(known.trump))
    return min(safe or cards, key=lambda card: (has_trump and known.length(card) > 1, card.rank))


def _follow(known: Knowledge, best: Play) -> Card:
    winners, to_come = known.winners(), known.opponents_to_come()
    if not winners:
        return _spare(known)
    if known.partner_is_winning:
        looks_good = known.is_master(best.card) or known.ranking.is_trump(best.card)
        if not to_come or looks_good:
            return _spare(known)
        if known.held(known.led) and not known.is_master(winners[-1]):
            return _spare(known)
    if not to_come or not known.held(known.led):
        return winners[0]
    if known.led == known.trump and not known.is_master(winners[-1]):
        return winners[0]
    return known.run_of(winners[-1])[0]


def _spare(known: Knowledge) -> Card:
    """Keeps trumps and winners; makes a void if there is a trump to use it with."""
    wants_void = bool(known.held(known.trump))

    def reluctance(card: Card) -> tuple[bool, bool, bool, int]:
        is_trump, rank = known.price(card)
        suit = known.held(known.ranking.suit_of(card))
        guards = len(suit) == 2 and len(known.unseen_above(suit[-1])) == 1
        return is_trump, known.is_master(card), len(suit) > 1 if wants_void else guards, rank

    return min(known.playable, key=reluctance)
