"""What each call is worth beside the book's, which is 0.

Those that Expert weighs are valued in IMPs. The rest fall short by how ill they describe the hand.
"""

from followsuit.core.thinking import Thinking
from followsuit.players.estimates import Estimate, Estimates

from ..auction import BIDS, PASS, RANK, Contract, level_of, strain_of
from ..bidding.hands import Hand
from ..bidding.pages import Option
from ..bidding.situation import Force, Situation
from ..bidding.system import chosen, may_pass, meaning_of, rules_for, situation_on
from ..bidding.terms import points_asked
from ..bidding.words import OPENING_POINTS
from ..judgement.weighing import Verdict, candidates, favour_of, weighed
from ..rules import BridgeView
from ..scoring import GAME, trick_score

SECOND_CHOICE = 140
_A_POINT_OFF, _BREAKS_ITS_RULE, _SAYS_LESS, _OTHER_HEIGHT = 60, 150, 150, 300
_NOT_IN_THE_BOOK, _PASSES_A_FORCE = 400, 1500


def glance(view: BridgeView) -> Estimates:
    best = chosen(situation_on(view.board), view.hand).call
    return {call: Estimate(-SECOND_CHOICE * (call != best)) for call in view.moves}


def evaluate(view: BridgeView) -> Thinking[Estimates]:
    situation, hand = situation_on(view.board), Hand(view.hand)
    best = chosen(situation, view.hand)
    estimates, calls = {best.call: Estimate(0)}, candidates(situation, hand)
    for call, verdict in (yield from weighed(view, calls)).items() if calls[1:] else ():
        caution = favour_of(situation, best, call) - verdict.error
        estimates[call] = Estimate(verdict.gain, _results(verdict), caution)
    for call in view.moves:
        if call not in estimates:
            yield
            estimates[call] = Estimate(-SECOND_CHOICE - _loss(situation, hand, call, best))
    return estimates


def _results(verdict: Verdict) -> tuple[int, ...]:
    if (contract := verdict.contract) is None:
        return ()
    bid = RANK[f"bid {contract.level}{contract.strain}"]
    return bid, contract.doubling, contract.declarer, verdict.made


def verdict_in(estimate: Estimate) -> Verdict | None:
    """None of a call that was not weighed."""
    if not estimate.results:
        return None
    rank, doubling, declarer, made = estimate.results
    contract = Contract(level_of(BIDS[rank]), strain_of(BIDS[rank]), doubling, declarer)
    return Verdict(estimate.value, contract, made)


def is_game(call: str) -> bool:
    return call in RANK and trick_score(Contract(level_of(call), strain_of(call), 1, 0)) >= GAME


def nearest_rule(situation: Situation, hand: Hand, call: str) -> Option | None:
    """Of those that make the call. A last resort counts only where partner has forced one."""
    rules = rules_for(situation, call)
    usable = (rule for rule in rules if situation.is_forced or rule.meaning.name != "reply")
    return min(usable, key=lambda rule: _distance(situation, hand, rule), default=None)


def _distance(situation: Situation, hand: Hand, rule: Option) -> int:
    off, broken = rule.meaning.picture.misfit(hand), 0
    for term in rule.unmet(hand):
        if asked := points_asked(term, situation, hand):
            held, (low, high) = asked
            off = max(off, low - held, held - high)
        is_near = asked or (term == "opens" and hand.high_cards >= OPENING_POINTS)
        broken += _A_POINT_OFF if is_near else _BREAKS_ITS_RULE
    return _A_POINT_OFF * off + broken


def _loss(situation: Situation, hand: Hand, call: str, best: Option) -> int:
    meaning = meaning_of(situation, call)
    misfit = _A_POINT_OFF * meaning.picture.misfit(hand)
    if call == PASS:
        wants_more = is_game(best.call) or best.meaning.force not in (Force.NONE, Force.SIGN_OFF)
        loss = _OTHER_HEIGHT if wants_more else SECOND_CHOICE
        return loss + misfit + _PASSES_A_FORCE * (not may_pass(situation, hand))
    if (rule := nearest_rule(situation, hand, call)) is None:
        level = situation.contract.level if situation.contract else 0
        climb = max(0, level_of(call) - level - 1) if call in RANK else 0
        return _NOT_IN_THE_BOOK + misfit + _BREAKS_ITS_RULE * climb
    ours, books = rule.meaning.picture, best.meaning.picture
    is_too_low = is_game(best.call) and not is_game(call) and not meaning.force.startswith("!")
    hides_a_major = any(books.least(suit) >= 5 > ours.least(suit) for suit in "HS")
    skips_the_book = rule.is_general and not best.is_general
    says_less = hides_a_major or skips_the_book or (books.is_balanced and not situation.contract)
    return _distance(situation, hand, rule) + _OTHER_HEIGHT * is_too_low + _SAYS_LESS * says_less
