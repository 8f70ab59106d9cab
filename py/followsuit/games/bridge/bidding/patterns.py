"""Matches the book's auctions, and names its calls.

A call is a level and a strain. The level is a digit, `-` for the cheapest, `+` for a jump, `^`
for a double jump, `*` for any, or a digit and a sign for both. The strain is C, D, H, S, N, `*` for
any, or a variable: M is a major, m a minor, W and w the other of each, and x, y, z and u any suits,
all different. In a rule, o is a suit of the other side's and a is our trump suit; `1st` and `2nd`
are the next two bids. P, X and R are pass, double and redouble. The other side's calls are in
brackets, their passes are left out, and so are passes before the opening bid.

`~` first ignores the other side's calls, if ours opened. `...` first stands for any start.
`@name` matches whenever partner's last call has that name.
"""

from collections.abc import Iterator, Sequence

from ..auction import DOUBLE, PASS, REDOUBLE
from .hands import SUITS
from .situation import Said, Situation

Binding = dict[str, str]

_RANGES = {"M": "HS", "m": "CD", **dict.fromkeys("xyzu", SUITS)}
_OTHERS = {"M": "W", "m": "w"}
_STEPS = {"1st": 0, "2nd": 1}
_JUMPS = {"-": 0, "+": 1, "^": 2}
_PLAIN = {"P": PASS, "X": DOUBLE, "R": REDOUBLE}


def matched(pattern: Sequence[str], situation: Situation) -> Binding | None:
    """A double that no pattern mentions changes nothing."""
    said = situation.said
    match pattern[0] if pattern else "":
        case "~":
            is_opened = bool(said) and said[0].is_ours
            return _bound(pattern[1:], [c for c in said if c.is_ours]) if is_opened else None
        case "...":
            return _bound(pattern[1:], said[max(0, len(said) + 1 - len(pattern)) :])
        case name if name.startswith("@"):
            return {} if situation.asked.name.startswith(name[1:]) else None
    if len(pattern) < len(said):
        said = [call for call in said if call.is_ours or call.level]
    return _bound(pattern, said)


def _bound(pattern: Sequence[str], said: list[Said]) -> Binding | None:
    if len(pattern) != len(said):
        return None
    binding: Binding = {}
    for word, call in zip(pattern, said, strict=True):
        if word.startswith("(") == call.is_ours or not _fits(word.strip("()"), call, binding):
            return None
    return binding


def _fits(word: str, call: Said, binding: Binding) -> bool:
    if word in _PLAIN or not call.level:
        return word == call.strain
    levels, strain = word[:-1], word[-1]
    if not {*levels} <= {"*", str(call.level), "+" if call.jump else "-"}:
        return False
    if strain in _RANGES and strain not in binding:
        if call.strain not in _free_suits(strain, binding):
            return False
        binding |= _with(strain, call.strain)
    return binding.get(strain, strain) in ("*", call.strain)


def _free_suits(variable: str, binding: Binding) -> list[str]:
    taken = [suit for name, suit in binding.items() if name in _RANGES]
    return [suit for suit in _RANGES[variable] if suit not in taken]


def _with(variable: str, suit: str) -> Binding:
    if variable not in _OTHERS:
        return {variable: suit}
    return {variable: suit, _OTHERS[variable]: _RANGES[variable].replace(suit, "")}


def calls_for(word: str, binding: Binding, situation: Situation) -> Iterator[tuple[str, Binding]]:
    """The legal calls that it may stand for. A new variable is never the other side's suit."""
    if word in _PLAIN:
        if _PLAIN[word] in situation.legal:
            yield _PLAIN[word], binding
        return
    if word in _STEPS:
        yield from ((bid, binding) for bid in situation.bids[_STEPS[word] :][:1])
        return
    strain, bindings = word[-1], [binding]
    if strain == "o":
        bindings = [binding | {"o": suit} for suit in situation.their_suits]
    elif strain in _RANGES and strain not in binding:
        suits = [suit for suit in _free_suits(strain, binding) if suit not in situation.their_suits]
        bindings = [binding | _with(strain, suit) for suit in suits]
    for each in bindings:
        letter = each.get(strain, strain)
        cheapest = situation.cheapest_level(letter)
        levels = {cheapest + _JUMPS[mark] if mark in _JUMPS else int(mark) for mark in word[:-1]}
        if len(levels) == 1 and cheapest <= (level := levels.pop()) <= 7:
            yield f"bid {level}{'NT' if letter == 'N' else letter}", each
