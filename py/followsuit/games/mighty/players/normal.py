"""A sound club player."""

from followsuit.core.cards import JOKER, SUITS, Card, Cards, Suit
from followsuit.core.tricks import Play

from ..board import Phase
from ..cards import is_point, mighty_for, points_in
from ..moves import BIDS, KEEP, NO_FRIEND, PASS, REDEAL, Bid, Lead
from ..rules import MightyView
from . import hands
from .knowledge import MightyKnowledge, knowledge_of

_MARGIN, _TO_RAISE, _FOR_NO_TRUMP = 0, 12, 15
"""Tenths of a point card that the count must have in hand."""
_FOR_NO_BANKING = 4
"""Where buried points go to the defenders."""
_RICH_TRICK = 2


def choose(view: MightyView) -> str:
    match view.board.phase:
        case Phase.BIDDING:
            return _bid(view)
        case Phase.CHANGING:
            return _contract(view)
        case Phase.BURYING:
            return str(burial(view)[0])
        case Phase.NAMING:
            wanted = hands.wanted_cards((*view.hand, *view.given), view.board.ranking.trump)
            return f"friend {wanted[0]}" if wanted else NO_FRIEND
    return str(card_to_play(knowledge_of(view)))


def cheapest_bids(view: MightyView) -> dict[Suit | None, Bid]:
    """In each strain that can still be bid."""
    return {BIDS[move].trump: BIDS[move] for move in reversed(view.moves) if move in BIDS}


def _spare(view: MightyView, bid: Bid) -> int:
    total = hands.count(view.hand, bid.trump).total
    if view.rules.kitty_to_defenders:
        total -= _FOR_NO_BANKING
    return total - 10 * bid.points - (0 if bid.trump else _FOR_NO_TRUMP)


def _bid(view: MightyView) -> str:
    """As low as it can, since the bid may be raised once the kitty is seen."""
    best = max(cheapest_bids(view).values(), key=lambda bid: _spare(view, bid), default=None)
    if best and _spare(view, best) >= _MARGIN:
        return str(best)
    is_likely_friend = mighty_for(None) in view.hand
    return REDEAL if REDEAL in view.moves and not is_likely_friend else PASS


def _contract(view: MightyView) -> str:
    won = view.board.declared[1]
    best = max(cheapest_bids(view).values(), key=lambda bid: _spare(view, bid), default=won)
    if _spare(view, best) <= _spare(view, won) or best.trump == won.trump:
        best = won
    while str(higher := Bid(best.points + 1, best.trump)) in BIDS:
        if _spare(view, higher) < _TO_RAISE:
            break
        best = higher
    return KEEP if best == won else str(best)


def burial(view: MightyView) -> Cards:
    """With neither the mighty nor the joker, it keeps the card that calls the joker."""
    trump = view.board.ranking.trump
    kept = () if hands.specials(view.hand, trump) else (view.rules.call_card(trump),)
    return hands.burial(view.hand, trump, kept, banks=not view.rules.kitty_to_defenders)


def card_to_play(known: MightyKnowledge) -> Lead:
    if known.best:
        return Lead(_follow(known, known.best))
    call = Lead(known.call_card, calls=True)
    if JOKER in known.playable and _is_time_for_the_joker(known):
        return joker_lead(known)
    if call in known.leads and _wants_to_call(known):
        return call
    card = _attacking_lead(known) if known.is_declaring else _defending_lead(known)
    return joker_lead(known) if card == JOKER else Lead(with_a_true_sign(known, card))


def with_a_true_sign(known: MightyKnowledge, card: Card) -> Card:
    """In place of a lead that would be a false sign, the most like it that is a true one."""
    signs = known.signs_to_give
    if signs.get(card, True):
        return card

    def unlikeness(other: Card) -> tuple[bool, bool, int]:
        return is_point(other) != is_point(card), other.suit != card.suit, other.rank

    true = (each for each in signs if signs[each])
    spare = (each for each in true if each.suit is card.suit or each.suit is not known.trump)
    return min(spare, key=unlikeness, default=card)


def joker_lead(known: MightyKnowledge) -> Lead:
    """It draws trumps for declarer's side, or else asks for the suit with most points left."""
    if known.is_declaring and known.others_may_hold_trumps() and known.joker_has_power:
        return Lead(JOKER, known.trump)

    def harvest(suit: Suit) -> tuple[bool, int, int]:
        cards = known.unseen_in(suit)
        if not known.joker_has_power:
            return suit is not known.trump, -len(cards), 0
        return known.mighty not in cards, points_in(cards), -len(cards)

    return Lead(JOKER, max(SUITS, key=harvest))


def _is_time_for_the_joker(known: MightyKnowledge) -> bool:
    if not known.joker_has_power:
        return False
    trumps = known.held(known.trump)
    has_top_trump = bool(trumps) and known.is_master(trumps[-1])
    draws = known.is_declaring and known.others_may_hold_trumps() and not has_top_trump
    return known.is_jokers_last_chance or draws or known.call_card in known.unseen


def _wants_to_call(known: MightyKnowledge) -> bool:
    """Declarer often holds the joker, so the friend leaves it be unless a sign has denied it."""
    if JOKER not in known.unseen:
        return False
    if known.friend_card == JOKER or known.signed_holder is not None:
        return not known.is_declaring
    if known.has_denied(known.declarer):
        return known.is_declaring
    return known.seat == known.declarer or not known.is_declaring


def _attacking_lead(known: MightyKnowledge) -> Card:
    trumps = tuple(card for card in known.held(known.trump) if card in known.playable)
    side, is_friend = known.side_cards(), known.seat != known.declarer
    if trumps and known.others_may_hold_trumps():
        if is_friend or known.is_master(trumps[-1]):
            return trumps[-1]
        if 2 * len(trumps) >= len(known.unseen_in(known.trump)) and trumps[1:]:
            return (_plain(trumps) or trumps)[-1]
    if winners := [card for card in side if known.looks_good(card)]:
        return max(winners, key=lambda card: (len(known.unseen_in(card.suit)), card.rank))
    if is_friend and (ruffed := [c for c in side if known.may_ruff(known.declarer, c.suit)]):
        return known.highest(ruffed)
    if side:
        return min(side, key=lambda c: (is_point(c), not _draws_the_mighty(known, c), c.rank))
    return trumps[-1] if trumps else known.lowest(known.playable)


def _defending_lead(known: MightyKnowledge) -> Card:
    side = known.side_cards()
    if winners := [card for card in side if known.looks_good(card)]:
        return max(winners, key=lambda card: (len(known.unseen_in(card.suit)), card.rank))
    if not side:
        return known.lowest(known.playable)

    def appeal(card: Card) -> tuple[bool, bool, bool, int]:
        forces_a_trump = known.may_ruff(known.declarer, card.suit)
        return not is_point(card), _draws_the_mighty(known, card), forces_a_trump, -card.rank

    return max(side, key=appeal)


def _draws_the_mighty(known: MightyKnowledge, card: Card) -> bool:
    return known.mighty in known.unseen_in(card.suit)


def _plain(cards: Cards) -> Cards:
    return tuple(card for card in cards if not is_point(card))


def _follow(known: MightyKnowledge, best: Play) -> Card:
    if JOKER in known.playable and known.is_jokers_last_chance:
        return JOKER
    winners = known.winners()
    ordinary = [card for card in winners if not known.is_special(card)]
    is_ally = known.seems_ally(best.seat)
    if is_ally and known.looks_good(best.card):
        return _gift(known)
    if good := [card for card in ordinary if known.looks_good(card)]:
        is_free_to_bank = not known.to_come and good[0].suit is not known.trump
        return next((card for card in good if is_point(card) and is_free_to_bank), good[0])
    if (special := next(filter(known.is_special, winners), None)) and _is_worth(known, special):
        return special
    is_worth_a_try = not is_ally if known.held(known.led) else known.at_stake > 0
    cheap = _plain(tuple(ordinary))
    return cheap[-1] if cheap and is_worth_a_try else _spare_card(known)


def _is_worth(known: MightyKnowledge, special: Card) -> bool:
    """Whether the trick deserves the mighty or the joker."""
    is_late = len(known.hand) <= 2 + len(hands.specials(known.hand, known.trump))
    is_at_risk = special == JOKER and known.call_card in known.unseen
    has_asked = known.is_declaring and known.board.trick[0].seat == known.declarer
    return has_asked or known.at_stake >= _RICH_TRICK - (is_late or is_at_risk)


def _gift(known: MightyKnowledge) -> Card:
    """A point for the side's own trick, if one can be spared."""
    points = [
        card
        for card in known.playable
        if is_point(card)
        and not known.is_special(card)
        and (
            card.suit is not known.trump or (known.led is known.trump and not known.is_master(card))
        )
    ]
    return min(points, key=lambda c: (known.is_master(c), c.rank)) if points else _spare_card(known)


def _spare_card(known: MightyKnowledge) -> Card:
    def cost(card: Card) -> tuple[bool, bool, bool, bool, int, int]:
        is_special, is_trump = known.is_special(card), card.suit is known.trump
        length = known.length(card) if known.trump else 0
        return is_special, is_trump, is_point(card), known.is_master(card), length, card.rank

    cards = known.playable
    return JOKER if {*cards} == {JOKER, known.mighty} else min(cards, key=cost)
