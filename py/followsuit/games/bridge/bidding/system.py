"""Reads the book both ways: from a hand to a call, and from a call to a picture of the hand."""

from collections.abc import Iterator
from functools import lru_cache, reduce

from followsuit.core.cards import Cards

from ..auction import DOUBLE, PASS, RANK, Calls, Conventions, strain_of
from ..rules import BridgeBoard
from .hands import ANY_LENGTH, SUITS, Hand, Picture
from .pages import Option, options
from .situation import GAME_POINTS, Force, Meaning, Situation
from .terms import Use

_NEAR_BIDS = 7


@lru_cache(maxsize=128)
def situation_after(calls: Calls, conventions: Conventions = ()) -> Situation:
    if not calls:
        return Situation(conventions)
    before = situation_after(calls[:-1], conventions)
    return before.after(calls[-1], meaning_of(before, calls[-1]))


def situation_on(board: BridgeBoard) -> Situation:
    return situation_after(board.calls, board.conventions)


def rules_for(situation: Situation, call: str) -> list[Option]:
    """A pass is on many pages, and is read by the first."""
    rules = [option for group in options(situation) for option in group if option.call == call]
    return [rule for rule in rules if rule.is_general == rules[0].is_general]


@lru_cache(maxsize=192)
def meaning_of(situation: Situation, call: str) -> Meaning:
    """Where several rules make the call, it shows no more than they all do."""
    rules = rules_for(situation, call)
    if not situation.is_forced:
        rules = [rule for rule in rules if rule.name != "reply"] or rules
    rules = [rule for rule in rules if "never" not in rule.tests] or rules
    if not rules:
        return _off_book(situation, call)
    first, *others = meanings = [rule.meaning for rule in rules]
    is_one_kind = first.is_artificial or all(each.name == first.name for each in others)
    return Meaning(
        reduce(Picture.or_else, (each.picture for each in meanings)),
        first.name if is_one_kind else "",
        first.force if all(each.force is first.force for each in others) else _weakest(meanings),
    )


def _weakest(meanings: list[Meaning]) -> Force:
    is_forcing = meanings[0].is_artificial and meanings[0].is_forcing
    return Force.ONE_ROUND if is_forcing or all(m.is_forcing for m in meanings) else Force.NONE


def _off_book(situation: Situation, call: str) -> Meaning:
    if call not in RANK:
        return Meaning(name="penalty" if call == DOUBLE else "")
    suit = strain_of(call)
    if suit in situation.their_suits:
        return Meaning(name="cue", force=Force.ONE_ROUND)
    least = 2 if suit != "NT" and situation.partner.least(suit) > 4 else 4
    lengths = tuple((least, 13) if each == suit else ANY_LENGTH for each in SUITS)
    return Meaning(Picture(lengths=lengths), "off_book")


def must_bid(situation: Situation) -> bool:
    """A double may be passed for penalties, and their double gives partner another turn."""
    return situation.is_forced and situation.calls[-1] == PASS and situation.calls[-2] != DOUBLE


def is_stranded(situation: Situation, hand: Hand) -> bool:
    """Whether a pass could leave the side in an artificial bid, without the trumps to play it."""
    contract = situation.contract
    if not (contract and situation.is_ours and situation.may_end and situation.bids):
        return False
    if not situation.standing.is_artificial or contract.trump is None:
        return situation.standing.is_artificial
    fit = situation.fit(hand, contract.strain)
    return fit < 8 and not (hand.length[contract.strain] >= 4 and fit >= 6)


def owes_game(situation: Situation, hand: Hand) -> bool:
    """Whether a pass could stop a side with game values short of game, with nothing doubled."""
    if not situation.may_end or situation.is_doubled or (situation.is_ours and situation.is_game):
        return False
    own = max(hand.high_cards, situation.mine.points[0])
    is_forced = any(each.force is Force.TO_GAME for each in situation.meanings[-2::-2])
    return is_forced or own + situation.partner.points[0] >= GAME_POINTS


def may_pass(situation: Situation, hand: Hand) -> bool:
    """No rule is needed to keep the three promises: whatever the book says, they hold."""
    return not (must_bid(situation) or is_stranded(situation, hand) or owes_game(situation, hand))


@lru_cache(maxsize=1)
def chosen(situation: Situation, cards: Cards) -> Option:
    return next(choices(situation, Hand(cards)))


def choices(situation: Situation, hand: Hand) -> Iterator[Option]:
    """The calls that suit the hand, best first. There is always one.

    Partner's takeout double is passed only by a rule that means to defend.
    """
    may_convert = may_pass(situation, hand)
    passes = may_convert and not (situation.is_forced and situation.may_end)
    for group in options(situation):
        if fitting := [each for each in group if each.suits(hand)]:
            if fitting[1:]:
                fitting.sort(key=lambda option: _preference(situation, hand, option.call))
            for each in fitting:
                if each.call != PASS or passes or (may_convert and each.name == "penalty"):
                    yield each
    call = PASS if passes else _least_lie(situation, hand)
    yield Option("P" if passes else "- =reply", Use(situation, call, {}), is_general=True)


def _least_lie(situation: Situation, hand: Hand) -> str:
    def cost(call: str) -> int:
        meaning, suit = meaning_of(situation, call), strain_of(call)
        if call not in RANK:
            return 3
        trumps = 7 if suit == "NT" else min(8, situation.fit(hand, suit))
        lie = 2 * meaning.picture.misfit(hand) + 8 * meaning.is_artificial
        return lie + 2 * (8 - trumps) + situation.bids.index(call) // 2

    doubles = [DOUBLE] * (DOUBLE in situation.legal)
    return min((*doubles, *situation.bids[:_NEAR_BIDS]), key=cost)


def _preference(situation: Situation, hand: Hand, call: str) -> tuple[int, int]:
    """The longest suit; of two long ones the higher, and of two short ones the cheaper."""
    if call not in RANK or (suit := strain_of(call)) == "NT":
        return 0, 0
    if meaning_of(situation, call).name in ("control", "cue"):
        return 0, RANK[call]
    fit = situation.fit(hand, suit)
    return -fit, -SUITS.index(suit) if fit > 4 else RANK[call]
