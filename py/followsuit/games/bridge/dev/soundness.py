"""Bids boards out with a partner who is sometimes wild, and lists what no partner should do."""

from collections.abc import Callable, Iterator
from random import Random

import followsuit as fs
from followsuit.core.state import State

from ..auction import DOUBLE, PASS, RANK, strain_of
from ..bidding.hands import Hand
from ..bidding.situation import GAME_POINTS, Force
from ..bidding.system import situation_after, situation_on
from ..rules import CONVENTIONS, BridgeBoard

_WILD, _NEAR_CALLS, _PLAYABLE = 0.3, 12, 6
Bidder = Callable[[State], str]


def any_card(random: Random) -> dict[str, object]:
    """Half are the standard one."""
    if random.random() < 0.5:
        return {}
    switches: dict[str, object] = {name: random.random() < 0.5 for name in CONVENTIONS}
    return switches | {"system": random.choice(("standard", "standard", "natural"))}


def wild_auction(deal: int, bidder: Bidder) -> tuple[State, set[int]]:
    """South is wild at times, and on half the boards West too. The set has those calls' places."""
    random, wild = Random(deal), set[int]()
    options = {"scoring": "duplicate", **any_card(random)}
    state = fs.new_game("bridge", deal=deal, dealer=deal % 4, options=options)
    while state.turn is not None and not state.current.board.contract:
        if state.turn <= deal // 4 % 2 and random.random() < _WILD:
            wild.add(len(state.moves))
            state = state.play(random.choice(state.legal_moves()[:_NEAR_CALLS]))
        else:
            state = state.play(bidder(state))
    return state, wild


def faults(state: State, wild: set[int]) -> Iterator[str]:
    """Of a finished auction. A side is to blame only if the call that let it down was not wild."""
    board: BridgeBoard = state.current.board
    calls, meanings = board.calls, situation_on(board).meanings
    for place in range(len(calls) - 2):
        is_asked = meanings[place].is_forcing and calls[place] not in (DOUBLE, "bid 7NT")
        if is_asked and calls[place + 1 : place + 3] == (PASS, PASS) and place + 2 not in wild:
            yield "passes a forcing call"
    if (contract := board.contract) is None:
        return
    last = max(place for place, call in enumerate(calls) if call in RANK)
    for side in (0, 1):
        final = max(place for place in range(len(calls)) if place % 2 == side)
        if final in wild:
            continue
        at = situation_after(calls[:final], board.conventions)
        if last % 2 == side and meanings[last].is_artificial and calls[last] != "bid 7NT":
            seats = (contract.declarer, contract.declarer ^ 2)
            lengths = (Hand(state.current.holdings[seat].hand).length for seat in seats)
            trumps = sum(each.get(strain_of(calls[last]), 0) for each in lengths)
            if trumps < _PLAYABLE and not any(place % 2 == side for place in wild):
                yield "plays in an artificial bid"
        has_values = at.mine.points[0] + at.partner.points[0] >= GAME_POINTS
        has_values |= any(each.force is Force.TO_GAME for each in meanings[side::2])
        if has_values and contract.doubling == 1 and not (last % 2 == side and at.is_game):
            yield "stops short of game"
