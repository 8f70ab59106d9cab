"""No question goes unanswered, over the whole book and with a wild partner."""

from collections import Counter, deque
from random import Random

import pytest

import followsuit as fs
from followsuit.core.cards import deck_from
from followsuit.games.bridge.auction import DOUBLE, PASS, RANK, is_closed
from followsuit.games.bridge.bidding.hands import Hand
from followsuit.games.bridge.bidding.pages import options, pages, rule_in
from followsuit.games.bridge.bidding.situation import Force
from followsuit.games.bridge.bidding.system import choices, situation_after
from followsuit.games.bridge.dev.soundness import faults, wild_auction
from followsuit.games.bridge.players.normal import book_call
from followsuit.games.bridge.rules import CONVENTIONS
from tests.support import after, choice

HANDS = [Hand(Random(seed).sample(deck_from(2), 13)) for seed in range(8)]
KEPT_WHEN_NATURAL = {"strong", "waiting", "second_negative", "stayman", "no_major", "blackwood"}
KEPT_WHEN_NATURAL |= {"takeout", "cue", "cue_raise", "cue_stayman", "strength", "unusual"}
KEPT_WHEN_NATURAL |= {"king_ask", "trump_ask", "ask_minor", "feature"}


def asks(rule):
    return rule.is_code or rule.force in (Force.ONE_ROUND, Force.TO_GAME)


def walk(card):
    """Auctions in which each rule of the book is used, each a few times."""
    queue, uses = deque([()]), Counter()
    while queue:
        calls = queue.popleft()
        for group in options(situation_after(calls, card)):
            for option in group:
                uses[key := (option.line, option.call)] += 1
                if uses[key] > (3 if len(calls) < 4 else 1) and len(calls) > 1:
                    continue
                made = (*calls, option.call)
                yield made, option
                onwards = [made] * (len(calls) < 3) + [(*made, PASS)]
                queue += [each for each in onwards if not is_closed(each) and len(each) < 14]


def test_the_whole_book():
    """One test, so that the book is walked in one process only."""
    walks = {card: [*walk(card)] for card in (CONVENTIONS, (), ("natural",))}
    nearly_every_rule_that_asks_is_reached(walks)
    every_asking_call_has_an_answer_from_every_hand(walks)
    the_natural_card_has_next_to_no_code(walks)


def nearly_every_rule_that_asks_is_reached(walks):
    reached = {option.line for found in walks.values() for _, option in found}
    asking = {line for page in pages() for line in page.lines if asks(rule_in(line))}
    assert len(asking & reached) >= 0.9 * len(asking)


def every_asking_call_has_an_answer_from_every_hand(walks):
    met = set()
    for card, found in walks.items():
        for calls, option in found:
            if option.line in met or not asks(rule_in(option.line)) or option.call == "bid 7NT":
                continue
            met.add(option.line)
            asked = situation_after(calls, card)
            for next_call in {PASS, DOUBLE, *asked.bids[:1]} & {*asked.legal}:
                if not is_closed((*calls, next_call)):
                    _check_answers(situation_after((*calls, next_call), card))


def _check_answers(at):
    for hand in HANDS:
        answer = next(choices(at, hand))
        assert answer.call in at.legal
        if answer.call == PASS and at.calls[-1] == PASS and at.calls[-2] != PASS:
            suit = at.calls[-2][5:]
            can_play = at.calls[-2] in RANK and suit != "NT" and at.fit(hand, suit) >= 6
            is_free = can_play or at.calls[-2] not in RANK
            assert answer.name == "penalty" or (is_free and not at.asked.is_forcing), at.calls


def the_natural_card_has_next_to_no_code(walks):
    names = {option.name for _, option in walks["natural",] if option.meaning.is_artificial}
    assert {name for name in names if not name.startswith(("aces", "kings"))} <= KEPT_WHEN_NATURAL


def by_the_book(state):
    return book_call(state.view_on_turn())


def test_a_wild_partner_draws_no_fault():
    assert [
        fault for deal in range(1, 151) for fault in faults(*wild_auction(deal, by_the_book))
    ] == []


def test_the_faults_are_seen_in_one_who_passes_anything():
    def careless(state):
        return PASS if len(state.moves) > 3 else by_the_book(state)

    found = {fault for deal in range(1, 61) for fault in faults(*wild_auction(deal, careless))}
    assert len(found) == 3


@pytest.mark.parametrize("level", ["normal", "expert"])
@pytest.mark.parametrize(
    ("deal", "moves"),
    [(3, "pass, bid 1D, pass, bid 3C, pass, bid 3NT, pass"), (65, "bid 1H, bid 2D, bid 3D")],
)
def test_the_reported_deals(deal, moves, level):
    assert choice(after(fs.new_game("bridge", deal=deal), moves), level) != PASS
