"""The book's words: what each says of the auction or of a hand, and what each counts."""

from collections.abc import Callable

from followsuit.core.cards import ACE, KING, QUEEN, TEN

from ..auction import PASS
from .hands import SUITS, Hand
from .situation import Force, Situation

OPENING_POINTS = 12
_LONG = 5


def _opens(at: Situation, hand: Hand, _: str) -> bool:
    """The rule of 20, a point lighter in third seat; in fourth, the rule of 15 or a sound hand."""
    seat, points = len(at.calls) + 1, hand.high_cards
    count = points + sum(hand.shape[:2])
    if seat == 4:
        return points + hand.length["S"] >= 15 or points >= 13 or count >= 22
    return points >= 10 - (count > 20) and count >= 20 - (seat == 3)


def _is_huge(_: Situation, hand: Hand, __: str) -> bool:
    """Short of 22 points, and yet within a trick of game."""
    major = max(hand.length["H"], hand.length["S"])
    is_long = hand.losers <= 3 and major >= 6
    return (hand.high_cards >= 18 and is_long) or (hand.high_cards >= 13 and major >= 9)


def _suits_takeout(at: Situation, hand: Hand, _: str) -> bool:
    theirs = at.their_suits
    is_short = min((hand.length[suit] for suit in theirs), default=0) < 3
    least = 3 if len(theirs) < 2 else 4
    return is_short and all(hand.length[suit] >= least for suit in SUITS if suit not in theirs)


def _can_play_elsewhere(at: Situation, hand: Hand, _: str) -> bool:
    taken = (*at.their_suits, at.contract.strain if at.contract else "")
    lengths = [hand.length[suit] for suit in SUITS if suit not in taken]
    return len(lengths) > 1 and min(lengths) >= 4


def _is_top(at: Situation, hand: Hand, _: str) -> bool:
    low, high = at.mine.points
    return at.support_points(hand) >= low + max(1, min(2, (high - low + 1) // 2))


def _length_in_contract(at: Situation, hand: Hand) -> int:
    return hand.length[at.contract.strain] if at.contract and at.contract.trump else 0


def _has_trump_tricks(at: Situation, hand: Hand, _: str) -> bool:
    suit = at.contract.strain if at.contract else "NT"
    return _length_in_contract(at, hand) >= 4 and hand.honours(suit, TEN) >= 2


def _covers(at: Situation, hand: Hand, _: str) -> bool:
    """A stopper in the suit that was bid last."""
    return bool(at.contract and at.contract.trump and hand.stops(at.contract.strain))


def _is_wasted(at: Situation, hand: Hand, _: str) -> bool:
    """A king or queen opposite partner's singleton."""
    short = (suit for suit in SUITS if at.partner.most(suit) <= 1)
    return any({KING, QUEEN} & {*hand.ranks[suit]} for suit in short)


def _prefers(at: Situation, hand: Hand, suit: str) -> bool:
    if at.contract and at.contract.strain == suit:
        return False
    standing = at.fit(hand, at.contract.strain) if at.contract and at.contract.trump else 7
    return at.fit(hand, suit) + (suit in "HS" and at.partner.least(suit) > 4) > standing


def _missing(at: Situation, hand: Hand) -> int:
    """Aces, or key cards. Of an answer's two counts, the higher is believed of a strong partner."""
    kind, _, counts = at.asked.name.partition("_")
    if not counts[:1].isdecimal():
        return 0
    held, of = (hand.key_cards(at.trump), 5) if kind == "keys" else (hand.count(ACE), 4)
    shown = int(counts[0])
    higher = shown + (3 if kind == "keys" else 4)
    is_higher = shown < 2 and higher + held <= of and at.partner.points[0] >= 4 * higher
    return of - held - (higher if is_higher else shown)


def _has_queen(at: Situation, hand: Hand, _: str) -> bool:
    """Ten trumps between the hands do as well."""
    return at.trump != "N" and (QUEEN in hand.ranks[at.trump] or at.fit(hand, at.trump) >= 10)


def _is_punished(at: Situation, _: str) -> bool:
    """Doubled to play: for penalties, or by a takeout double that was left in."""
    is_meant = at.is_last or any(each.name == "penalty" for each in at.meanings[-1:])
    return at.is_ours and at.is_doubled and is_meant and not at.standing.is_artificial


def _is_low(at: Situation, _: str) -> bool:
    """Where a double is for takeout: of a part score before partner has spoken, or of a raise."""
    if at.is_ours or not (at.contract and at.contract.trump) or at.standing.is_artificial:
        return False
    return at.contract.level <= 3 and (_is_raised(at, "") or not at.is_heard)


def _is_raised(at: Situation, _: str) -> bool:
    """Both opponents have shown the suit of the contract."""
    suit = at.contract.strain if at.contract and at.contract.trump else None
    return suit is not None and min(at.left.least(suit), at.right.least(suit)) >= 3


def _is_in_no_trump(at: Situation, _: str) -> bool:
    is_natural = at.is_ours and not at.standing.is_artificial
    return bool(is_natural and at.contract and not at.contract.trump)


def _has_passed(at: Situation, _: str) -> bool:
    """When it could have opened."""
    turn = len(at.calls) % 4
    return len(at.calls) > 3 and all(call == PASS for call in at.calls[: turn + 1])


def _plays(convention: str) -> Callable[[Situation, str], bool]:
    return lambda at, _: convention in at.conventions


OF_THE_HAND: dict[str, Callable[[Situation, Hand, str], bool]] = {
    "bal": lambda _, hand, __: hand.is_balanced,
    "semi": lambda _, hand, __: hand.shape[3] >= 2,
    "flat": lambda _, hand, __: hand.shape[3] == 3,
    "void": lambda _, hand, __: hand.shape[3] == 0,
    "good": lambda _, hand, suit: hand.is_good(suit),
    "solid": lambda _, hand, suit: hand.honours(suit, QUEEN) == 3,
    "tops": lambda _, hand, suit: hand.honours(suit, QUEEN) >= 2,
    "honour": lambda _, hand, suit: hand.honours(suit, QUEEN) > 0,
    "guard": lambda _, hand, suit: hand.stops(suit),
    "control": lambda _, hand, suit: hand.controls(suit),
    "longest": lambda _, hand, suit: hand.length[suit] == hand.shape[0],
    "stop": lambda at, hand, _: all(map(hand.stops, at.their_suits)),
    "covers": _covers,
    "best": lambda at, hand, suit: at.best_fit(hand) == suit,
    "home": lambda at, hand, _: bool(at.contract and at.contract.strain == at.best_fit(hand)),
    "major": lambda at, hand, _: at.fit(hand, "H") > 7 or at.fit(hand, "S") > 7,
    "prefer": _prefers,
    "opens": _opens,
    "huge": _is_huge,
    "takeout": _suits_takeout,
    "elsewhere": _can_play_elsewhere,
    "top": _is_top,
    "trumps": _has_trump_tricks,
    "wasted": _is_wasted,
    "queen": _has_queen,
    # Normal never makes these calls. Expert weighs the first kind, and the second is only read.
    "judged": lambda *_: False,
    "never": lambda *_: False,
}
OF_THE_AUCTION: dict[str, Callable[[Situation, str], bool]] = {
    "forced": lambda at, _: at.is_forced,
    "gf": lambda at, _: at.in_game_force,
    "free": lambda at, _: at.is_free,
    "last": lambda at, _: at.is_last,
    "ours": lambda at, _: at.is_ours,
    "game": lambda at, _: at.is_game and at.is_ours,
    "nt": _is_in_no_trump,
    "suit": lambda at, _: bool(at.contract and at.contract.trump),
    "low": _is_low,
    "raised": _is_raised,
    "coded": lambda at, _: at.standing.is_artificial,
    "doubled": lambda at, _: at.is_doubled,
    "punished": _is_punished,
    "contested": lambda at, _: at.is_contested,
    "heard": lambda at, _: at.is_heard,
    "agreed": lambda at, _: at.agreed is not None,
    "majored": lambda at, _: at.agreed in ("H", "S"),
    "trumped": lambda at, _: at.trump != "N",
    "invited": lambda at, _: at.asked.force is Force.INVITES,
    "told": lambda at, _: at.asked.force is Force.SIGN_OFF and at.is_ours,
    "passed": _has_passed,
    "asking": lambda at, _: any(each.is_forcing for each in at.meanings[-4:-3]),
    "limited": lambda at, _: at.is_limited,
    **{name: _plays(name) for name in ("natural", "keycard", "splinters", "texas", "new_minor")},
    "two_over_one": lambda at, _: "two_over_one" in at.conventions and not _has_passed(at, ""),
}
OF_A_SUIT: dict[str, Callable[[Situation, str], bool]] = {
    "new": lambda at, suit: max(at.mine.least(suit), at.partner.least(suit)) < 3,
    "theirs": lambda at, suit: suit in at.their_suits,
    "his": lambda at, suit: at.partner.least(suit) >= 3,
    "long": lambda at, suit: at.partner.least(suit) >= _LONG,
    "mine": lambda at, suit: at.mine.least(suit) >= 3,
    "open": lambda at, suit: at.partner.most(suit) >= 4,
    "side": lambda at, suit: suit != at.trump,
}
"""Of the auction too."""
COUNTS_OF_THE_AUCTION: dict[str, Callable[[Situation], int]] = {
    "over": lambda at: at.contract.level if at.contract else 0,
    "seat": lambda at: len(at.calls) + 1,
    "shown": lambda at: at.partner.points[0],
    "suits": lambda at: len(at.their_suits),
}
COUNTS_OF_THE_HAND: dict[str, Callable[[Situation, Hand], int]] = {
    "": lambda _, hand: hand.high_cards,
    "p": lambda _, hand: hand.points,
    "s": Situation.support_points,
    "aces": lambda _, hand: hand.count(ACE),
    "keys": lambda at, hand: hand.key_cards(at.trump),
    "kings": lambda _, hand: hand.count(KING),
    "losers": lambda _, hand: hand.losers,
    "lost": _missing,
    "held": _length_in_contract,
    "room": lambda at, hand: at.support_points(hand) + at.partner.points[1],
}
