"""The bidder's own worst boards, for a person to read.

1. The kernel's book bids every deal. On one in four, East and West call wildly at first.
2. The suspects end furthest from their best contract, by the network's count of tricks.
3. The bidder bids those again, and each call is weighed against all that it might have made.
4. A call is listed with what the best other would have gained, on what the caller knew.

Bad luck therefore lists no call. A gain may still come of misleading an opponent, or partner.
"""

from collections.abc import Iterator
from heapq import nlargest
from random import Random

from followsuit.core.cards import Cards
from followsuit.core.state import State
from followsuit.core.thinking import finished
from followsuit.games.bridge.auction import (
    BOOK,
    DOUBLE,
    PASS,
    RANK,
    REDOUBLE,
    STRAINS,
    Calls,
    Contract,
    contract_of,
    is_closed,
    legal_calls,
)
from followsuit.games.bridge.bidding.hands import Hand
from followsuit.games.bridge.bidding.system import chosen, meaning_of, situation_on
from followsuit.games.bridge.dev.double_dummy import Table
from followsuit.games.bridge.dev.sketches import sketch
from followsuit.games.bridge.judgement.weighing import IMP, weighed
from followsuit.games.bridge.scoring import imps

from .bidding import Bidder, dealt, level, score_of

_A_SUSPECT_IN, _LISTED, _WILD, _NEAR_CALLS = 100, 60, 0.4, 14
_PLAIN = {PASS: "P", DOUBLE: "X", REDOUBLE: "XX"}


def _wild_start(deal: int, hands: list[Cards]) -> Calls:
    """The first six calls, or none where nobody is wild."""
    random, calls = Random(deal), Calls()
    is_wild = random.random() < 0.25
    while is_wild and len(calls) < 6 and not is_closed(calls):
        if (deal + len(calls)) % 2 and random.random() < _WILD:
            calls += (random.choice(legal_calls(calls)[:_NEAR_CALLS]),)
        else:
            calls += (sketch(hands, calls).calls[len(calls)],)
    return calls


def _best(deal: int, table: Table) -> int:
    """To North and South, of the contract that scores most. Par itself takes too long."""
    makes = ((row[seat] - BOOK, s, 1, seat) for s, row in table.items() for seat in range(4))
    scores = (score_of(deal, Contract(*each), table) for each in makes if each[0] > 0)
    return max(scores, key=abs, default=0)


def _loss(deal: int) -> tuple[int, int, Calls]:
    """In IMPs. Where East and West are wild, only North and South's loss counts."""
    holdings = dealt(deal).current.holdings
    hands = [holdings[(deal + place) % 4].hand for place in range(4)]
    start = _wild_start(deal, hands)
    calls, tricks = sketch(hands, start)
    table = {s: [round(tricks[s][(seat - deal) % 4]) for seat in range(4)] for s in STRAINS}
    loss = imps(_best(deal, table) - score_of(deal, contract_of(calls, deal % 4), table))
    return loss if start else abs(loss), deal, start


def _regret(state: State, call: str) -> tuple[int, str]:
    """Beside the natural calls that do not misstate the hand's suits."""
    view = state.view_on_turn()
    situation, hand = situation_on(view.board), Hand(view.hand)

    def is_natural(other: str) -> bool:
        strain = other[5:]
        has_trumps = strain not in hand.length or situation.fit(hand, strain) >= 6
        return has_trumps and not meaning_of(situation, other).is_artificial

    others = [other for other in view.moves if other != call and is_natural(other)]
    verdicts = finished(weighed(view, [call, *others]))
    gain, best = max((each.gain - 2 * each.error, other) for other, each in verdicts.items())
    holding = ".".join("".join(str(c)[0] for c in view.hand[::-1] if c.suit == s) for s in "SHDC")
    auction = " ".join(map(_short, view.board.calls))
    change = f"{_short(call)}, not {_short(best)}, loses {gain / IMP:.1f}"
    return gain, f"{holding} after {auction}: {change} [{chosen(situation, view.hand).line}]"


def _short(call: str) -> str:
    return _PLAIN.get(call, call[4:])


def _regrets(deal: int, start: Calls, bidder: Bidder) -> Iterator[tuple[int, str]]:
    state = dealt(deal)
    while state.turn is not None and not state.current.board.contract:
        made, is_wild = state.current.board.calls, bool(start) and state.turn % 2 == 1
        is_given = is_wild and len(made) < len(start) and made == start[: len(made)]
        call = start[len(made)] if is_given else bidder(state)
        if not is_wild and any(each in RANK for each in made):
            gain, words = _regret(state, call)
            yield gain, f"deal {deal}: {words}"
        state = state.play(call)


def measure(deals: range, name: str) -> Iterator[str]:
    suspects = nlargest(max(1, len(deals) // _A_SUSPECT_IN), map(_loss, deals))
    found = [
        max(_regrets(deal, start, level(name)), default=(0, "")) for _, deal, start in suspects
    ]
    yield f"{name}, {len(deals):,} auctions, {len(suspects)} suspects. The worst call of each:"
    yield from (words for gain, words in nlargest(_LISTED, found) if gain > 0)
