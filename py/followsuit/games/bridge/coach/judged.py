"""What the coach says of calls that Expert has weighed on imagined deals."""

from collections.abc import Iterator

from followsuit.coach.choice import Choice
from followsuit.coach.odds import in_words
from followsuit.core.messages import Message
from followsuit.players.estimates import CERTAIN, unproved

from ..auction import PASS, RANK, Contract
from ..bidding.hands import Hand
from ..bidding.system import chosen, situation_on
from ..judgement.weighing import Verdict, candidates
from ..players.calls import verdict_in
from ..rules import BridgeView
from ..wording import contract_name
from .holdings import call_noun
from .texts import Judge

_SLAM, _EVEN = 6, CERTAIN // 2


def is_open(view: BridgeView) -> bool:
    return len(candidates(situation_on(view.board), Hand(view.hand))) > 1


def are_weighed(choice: Choice[BridgeView]) -> bool:
    return all(choice.estimates[call].results for call in (choice.move, choice.rival))


def ideas(choice: Choice[BridgeView]) -> Iterator[Message]:
    """For a call that does better than the book's."""
    view, book = choice.view, chosen(situation_on(choice.view.board), choice.view.hand).call
    rival = choice.rival if choice.estimates[choice.rival].results else book
    ours, other = (verdict_in(choice.estimates[call]) for call in (choice.move, rival))
    if choice.move != book and ours and other and ours.gain > other.gain:
        yield from _reasons(view, choice.move, ours, rival, other)


def _reasons(
    view: BridgeView, call: str, ours: Verdict, rival: str, other: Verdict
) -> Iterator[Message]:
    words = {"call": call_noun(call), "rival": call_noun(rival)}
    if ours.contract is None or other.contract is None or ours.contract == other.contract:
        return
    we_play, we_would = (_is_ours(view, each) for each in (ours.contract, other.contract))
    if not we_play and ours.contract.doubling > 1 and call not in RANK and ours.made < _EVEN:
        sentence = Judge.leaves_in if call == PASS else Judge.doubles
        yield sentence(**_prospect(ours, of_failing=True))
    elif we_would and other.made < _EVEN and (not we_play or ours.made > other.made):
        yield Judge.too_dear(**words, **_prospect(other))
    elif we_play and not we_would and ours.made < _EVEN < other.made:
        yield Judge.sacrifices(own=_name(ours.contract), **words, **_prospect(other))
    elif we_play and ours.contract.level >= _SLAM > other.contract.level:
        yield Judge.tries_for_slam(**words, **_prospect(ours))
    elif we_play and call == PASS:
        yield Judge.stays(**_prospect(ours))
    elif we_play:
        yield Judge.heads_for(**words, **_prospect(ours))
    elif ours.made < _EVEN and call == PASS:
        yield Judge.defends(**_prospect(ours, of_failing=True))


def missed_slam(choice: Choice[BridgeView]) -> Message | None:
    """Of the worse of two calls."""
    choice = choice if choice.gain > 0 else choice.reversed()
    better, worse = (verdict_in(choice.estimates[call]) for call in (choice.move, choice.rival))
    if not (better and worse and better.contract and worse.contract and better.made >= _EVEN):
        return None
    is_missed = better.contract.level >= _SLAM > worse.contract.level
    if is_missed and _is_ours(choice.view, better.contract):
        return Judge.misses_a_slam(call=call_noun(choice.rival))
    return None


def _is_ours(view: BridgeView, contract: Contract) -> bool:
    return contract.declarer % 2 == len(view.board.calls) % 2


def _name(contract: Contract) -> Message:
    return contract_name(contract._replace(doubling=1))


def _prospect(verdict: Verdict, of_failing: bool = False) -> dict[str, Message]:
    assert verdict.contract
    chance = unproved(CERTAIN - verdict.made if of_failing else verdict.made)
    return {"contract": _name(verdict.contract), "chance": in_words(chance)}
