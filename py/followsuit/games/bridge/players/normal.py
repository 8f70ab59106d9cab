"""A sound club player, who bids by the book."""

from followsuit.core.cards import SUITS, Card, Suit
from followsuit.core.tricks import Play
from followsuit.players.habits import spare_card, wanting_card

from ..bidding.hands import Hand
from ..bidding.system import choices, situation_on
from ..rules import BridgeView
from .leads import lead_from, opening_lead
from .position import Position
from .signals import partners_wishes, signal_in, spot_cards


def book_call(view: BridgeView, without: tuple[str, ...] = ()) -> str:
    suited = choices(situation_on(view.board), Hand(view.hand))
    return next(option.call for option in suited if option.meaning.name not in without)


def choose(view: BridgeView) -> str:
    return str(usual_card(Position(view))) if view.board.contract else book_call(view)


def usual_card(at: Position) -> Card:
    if at.is_declaring:
        return _declarers_follow(at, at.best) if at.best else _declarers_lead(at)
    if not at.open and not at.board.tricks:
        return opening_lead(at)
    card = _defenders_follow(at, at.best) if at.best else _defenders_lead(at)
    is_small = card == at.held(card.suit)[0] if at.best else card in spot_cards(at, card.suit)
    signal = signal_in(at, card.suit) if is_small else None
    return signal.card if signal else card


def _defenders_lead(at: Position) -> Card:
    """A suit that partner asked for, and not one that it turned down, except to cash a winner."""
    card, wishes = wanting_card(at), partners_wishes(at)
    is_ruffed = not at.open_in(card.suit) and at.open_in(at.trump)
    if at.is_master(card) and not is_ruffed:
        return card
    suits = [suit for suit, signal in wishes.items() if signal.is_asking]
    if not suits and card.suit in wishes and len(at.run_of(at.held(card.suit)[-1])) == 1:
        suits = [s for s in SUITS if at.held(s) and s is not at.trump and s not in wishes]
        suits = [s for s in suits if at.open_in(s) or not at.open_in(at.trump)]
        suits = [s for s in suits if not at.may_ruff(at.contract.declarer, s)]
    if not suits or card.suit in suits:
        return card
    suit = max(suits, key=lambda suit: len(at.held(suit)) - len(at.open_in(suit)))
    return top if at.is_master(top := at.held(suit)[-1]) else lead_from(at, suit)[0]


def _declarers_lead(at: Position) -> Card:
    """Ruff in the short hand, draw trumps, set up the longest suit, and then cash."""
    held = [suit for suit in SUITS if at.held(suit)]
    side, trumps = [suit for suit in held if suit is not at.trump], at.held(at.trump)
    if 0 < len(at.open_in(at.trump)) < len(trumps):
        for suit in side:
            if not at.open_in(suit) and at.hidden_above(at.held(suit)[0]):
                return at.held(suit)[0]
    ours, theirs = len(trumps) + len(at.open_in(at.trump)), at.hidden_in(at.trump)
    is_worth_drawing = len(theirs) > 1 or (theirs and _has_winner(at, theirs[0].suit))
    if at.trump and trumps and (not side or (is_worth_drawing and ours > len(theirs))):
        return _from_suit(at, at.trump)
    sure = sum(_sure_tricks(at, suit) for suit in SUITS)
    if sure >= at.contract.target - at.board.made:
        side = [suit for suit in side if _has_winner(at, suit)] or side
    return _from_suit(at, max(side, key=lambda suit: _promise(at, suit)))


def _has_winner(at: Position, suit: Suit) -> bool:
    return any(not at.hidden_above(card) for card in (*at.held(suit), *at.open_in(suit)))


def _sure_tricks(at: Position, suit: Suit) -> int:
    tops = sum(not at.hidden_above(card) for card in (*at.held(suit), *at.open_in(suit)))
    return min(tops, max(len(at.held(suit)), len(at.open_in(suit))))


def _promise(at: Position, suit: Suit) -> tuple[int, int]:
    cards = (*at.held(suit), *at.open_in(suit))
    seconds = sum(len(at.hidden_above(card)) == 1 for card in cards)
    return len(cards) - len(at.hidden_in(suit)) + seconds, _sure_tricks(at, suit)


def _from_suit(at: Position, suit: Suit) -> Card:
    """High cards from the short hand first; otherwise low, towards the other hand's."""
    cards, across = at.held(suit), at.open_in(suit)
    top, losers = cards[-1], len(at.hidden_above(cards[-1]))
    is_matched = bool(across) and len(at.hidden_above(across[-1])) <= losers
    if is_matched and (len(cards) > len(across) or len(at.hidden_above(across[-1])) < losers):
        return cards[0]
    return top if not losers or len(at.run_of(top)) > 1 else cards[0]


def _declarers_follow(at: Position, best: Play) -> Card:
    winners, played = at.winners(), len(at.board.trick)
    is_safe = played == 3 or not at.hidden_above(best.card) or best.card.suit is not at.led
    if not winners or (at.partner_is_winning and is_safe):
        return spare_card(at)
    if played == 1:
        across = at.open_in(at.led)
        is_covered = across and across[-1] > best.card and not at.hidden_above(across[-1])
        if is_covered or (at.held(at.led) and at.hidden_above(winners[-1])):
            return spare_card(at)
    if played == 3 or not at.held(at.led):
        return winners[0]
    finesses = [
        card for card in winners if len(at.hidden_above(card)) == 1 < len(at.hidden_in(at.led))
    ]
    if played == 2 and finesses and best.card.rank < finesses[0].rank:
        return finesses[0]
    return min(winners, key=lambda card: (len(at.hidden_above(card)), card))


def _defenders_follow(at: Position, best: Play) -> Card:
    """With dummy to play last, no more is spent than beats it."""
    follows = at.open_in(at.led)
    if at.board.yet_to_play() == (at.open_seat,) and follows:
        is_held = at.partner_is_winning and not at.ranking.beats(follows[-1], best.card)
        enough = [card for card in at.winners() if at.ranking.beats(card, follows[-1])]
        if is_held or enough:
            return spare_card(at) if is_held else enough[0]
    return wanting_card(at)
