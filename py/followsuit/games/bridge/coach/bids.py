"""Why the book's call suits the hand. misses.py says why another does not."""

from collections.abc import Iterator
from functools import lru_cache

from followsuit.coach.choice import Choice
from followsuit.core.cards import Cards, Suit
from followsuit.core.messages import Message, Text

from ..auction import PASS, RANK, Contract, level_of, strain_of
from ..bidding.hands import SUITS, Hand
from ..bidding.pages import Option
from ..bidding.situation import Force, Situation
from ..bidding.system import choices, chosen, situation_on
from ..bidding.texts import Shows
from ..players.calls import is_game
from ..rules import BridgeView
from .holdings import call_noun, cards_held, counted, features, points_held
from .texts import Bid

_ANSWER, _OVERCALL, _OPENING, _GAME, _SLAM = 6, 8, 12, 25, 33
_FIT = 8
_PURPOSES: dict[str, Text] = {
    "strong": Bid.opens_strongly,
    "stayman": Bid.asks_for_a_major,
    "transfer": Bid.transfers,
    "takeout": Bid.takes_out,
    "negative": Bid.offers_suits,
    **dict.fromkeys(("weak_two", "preempt"), Bid.preempts),
    "raise_preempt": Bid.raises_on_trumps,
    "competes": Bid.competes,
    "reply": Bid.must_answer,
    **dict.fromkeys(("jump_shift", "reverse", "cue", "strength"), Bid.shows_strength),
    **dict.fromkeys(("jacoby", "limit_raise", "cue_raise"), Bid.raises_strongly),
    **dict.fromkeys(("blackwood", "gerber"), Bid.asks_for_aces),
    "penalty": Bid.punishes,
    "preference": Bid.prefers,
}
_NATURAL = ("", "game", "slam")


def ideas(choice: Choice[BridgeView]) -> Iterator[Message]:
    view = choice.view
    situation, hand = situation_on(view.board), Hand(view.hand)
    if (rule := chosen(situation, view.hand)).call == choice.move:
        yield _reason(situation, hand, rule)


@lru_cache(maxsize=1)
def quoted(situation: Situation, cards: Cards) -> tuple[object, ...]:
    """What the reason for the book's call says that the hand holds."""
    held = dict(_reason(situation, Hand(cards), chosen(situation, cards)).arguments).get("held")
    return held if isinstance(held, tuple) else (held,)


def _reason(situation: Situation, hand: Hand, rule: Option) -> Message:
    return (_of_a_pass if rule.call == PASS else _of_a_call)(situation, hand, rule)


def _of_a_pass(situation: Situation, hand: Hand, rule: Option) -> Message:
    contract, held = situation.contract, points_held(hand, hand.high_cards)
    if contract is None:
        return (Bid.too_weak if hand.high_cards < _OPENING else Bid.too_flat)(held=held)
    if rule.meaning.name == "penalty":
        return Bid.leaves_it_in(held=held)
    if rule.name:
        return Bid.is_asked(call=call_noun(PASS), meaning=getattr(Shows, rule.name)())
    if situation.is_doubled and not situation.is_ours:
        return Bid.trusts_the_double()
    if situation.is_ours and (reason := _stopping(situation, hand, contract)):
        return reason
    points, least = max(hand.high_cards, situation.support_points(hand)), situation.mine.points[0]
    if 0 < least <= points <= least + 2:
        return Bid.has_told(held=points_held(hand, points), least=least)
    suited = (each for each in choices(situation, hand) if each.meaning.name != "reply")
    if any(each.call != PASS for each in suited):
        return Bid.stays_low(held=held)
    if situation.is_ours:
        return Bid.has_no_bid(held=held)
    if hand.high_cards < _OVERCALL:
        return Bid.stays_out(held=held)
    free = (suit for suit in SUITS if suit not in situation.their_suits)
    long = [s for s in free if hand.length[s] >= 5 or situation.fit(hand, s) >= _FIT]
    if not long:
        return Bid.has_no_suit(held=held)
    suit = max(reversed(long), key=lambda each: situation.fit(hand, each))
    if (level := situation.cheapest_level(suit)) > 7:
        return Bid.has_no_bid(held=held)
    return Bid.too_high(held=(held, cards_held(hand, suit)), level=level)


def _stopping(situation: Situation, hand: Hand, contract: Contract) -> Message | None:
    """In the side's own contract."""
    points = max(hand.high_cards, situation.support_points(hand))
    least, most = situation.partner.points
    held, is_first_answer = points_held(hand, points), len(situation.said) == 1
    if situation.asked.force is Force.SIGN_OFF:
        return Bid.is_placed()
    if is_game(f"bid {contract.level}{contract.strain}"):
        return Bid.is_high_enough(held=held, least=least) if 0 < least < _SLAM - points else None
    if situation.asked.force is Force.INVITES:
        return Bid.declines(held=held)
    if is_first_answer and contract.level == 1 and contract.trump and hand.high_cards < _ANSWER:
        return Bid.too_weak_to_answer(held=points_held(hand, hand.high_cards))
    return Bid.no_game(held=held, most=most) if points + most < _GAME else None


def _of_a_call(situation: Situation, hand: Hand, rule: Option) -> Message:
    name = rule.name
    words = {"held": tuple(features(situation, hand, rule)), "call": call_noun(rule.call)}
    if name == "completes":
        return Bid.obeys(call=words["call"])
    if name in _PURPOSES:
        return _PURPOSES[name](**words)
    if name.startswith(("aces", "keys", "kings", "no_major")):
        return Bid.is_asked(call=words["call"], meaning=getattr(Shows, name)())
    if name not in _NATURAL or rule.call not in RANK:
        return Bid.agreed(meaning=getattr(Shows, name)(), **words)
    if situation.contract is None:
        return _opening(hand, rule.call, words)
    return _by_the_total(situation, hand, rule) or _describing(situation, hand, rule, words)


def _opening(hand: Hand, call: str, words: dict[str, object]) -> Message:
    if strain_of(call) == "NT":
        return Bid.limits(**words)
    if hand.high_cards < _OPENING:
        return Bid.opens_light(n=hand.high_cards, long=sum(hand.shape[:2]), **words)
    return (Bid.opens_a_minor if hand.shape[0] < 5 else Bid.opens)(**words)


def _by_the_total(situation: Situation, hand: Hand, rule: Option) -> Message | None:
    """Where the level follows from what the two hands hold together."""
    call, points, least = rule.call, counted(situation, hand, rule), situation.partner.points[0]
    total = points + least
    words = {"held": points_held(hand, points), "least": least, "call": call_noun(call)}
    if not least:
        return None
    if level_of(call) > 5:
        return Bid.bids_slam(total=total, **words) if total >= _SLAM else None
    if is_game(call) and not situation.is_game:
        if total >= _GAME:
            return Bid.bids_game(total=total, **words)
        return Bid.accepts(**words) if situation.asked.force is Force.INVITES else None
    is_near = rule.meaning.force is Force.INVITES and _GAME - 4 <= total < _GAME
    return Bid.invites(total=total, **words) if is_near else None


def _describing(
    situation: Situation, hand: Hand, rule: Option, words: dict[str, object]
) -> Message:
    suit, picture = strain_of(rule.call), rule.meaning.picture
    if suit == "NT":
        return Bid.limits(**words)
    shown, fit = situation.partner.least(suit), situation.fit(hand, suit)
    if shown >= 3 and fit >= _FIT and situation.mine.least(suit) < 3:
        return Bid.supports(suit=Suit(suit), shown=shown, **words)
    if picture.least(suit) < 3:
        return Bid.comes_nearest(**words)
    if situation.asked.name in ("takeout", "negative", "stayman"):
        return Bid.answers(**words)
    if situation.mine.least(suit) >= 3 and picture.least(suit) > situation.mine.least(suit):
        return Bid.rebids(**words)
    return Bid.shows_suit(**words)
