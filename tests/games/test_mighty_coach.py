"""What Mighty's coach says, and that it is true of the cards that it could not see."""

from collections import defaultdict
from itertools import permutations

import pytest

import followsuit as fs
from followsuit import games
from followsuit.app.learn.finding import answer_to, dealt
from followsuit.coach.choice import Choice
from followsuit.coach.principles import Principle
from followsuit.core.cards import JOKER, parse_cards
from followsuit.core.messages import LANGUAGES, Message, Text
from followsuit.core.thinking import finished
from followsuit.core.tricks import Play
from followsuit.games.mighty.board import Phase
from followsuit.games.mighty.cards import is_point, mighty_for, points_in
from followsuit.games.mighty.coach import texts
from followsuit.games.mighty.moves import BIDS, lead_in
from followsuit.players.estimates import CERTAIN, Estimate
from followsuit.presentation.lessons import Step, listed, staged
from tests.claims import Claim
from tests.support import after, choice, played_on, random_options, table

GAME = games.load("mighty")
COACH = GAME.coach
ALIKE = defaultdict(lambda: Estimate(0, (CERTAIN // 2, 0)))
"""No claim about the cards depends on Expert's values."""


class MightyClaim(Claim):
    """`side` and `opponents` are the true ones, which the seat may not know."""

    def __init__(self, state, pair, message):
        super().__init__(state, pair, message)
        board, self.lead = self.board, lead_in(pair.move)
        self.mighty, self.declaring = self.ranking.mighty, declaring_in(state)
        if self.lead:
            self.move, self.rival = self.lead.card, lead_in(pair.rival).card
        if board.phase is Phase.PLAYING:
            self.is_declaring = self.turn in self.declaring
            self.side = {s for s in range(5) if (s in self.declaring) == self.is_declaring}
            self.opponents = {*range(5)} - self.side
            self.stake = points_in(card for _, card in board.trick)

    @property
    def is_friend(self):
        return self.is_declaring and self.turn != self.board.declarer

    @property
    def needed(self):
        bid = self.board.contract.points
        return bid if self.is_declaring else 21 - bid

    def holder(self, card):
        return next((seat for seat, hand in enumerate(self.hands) if card in hand), None)

    def above(self, card):
        return {*self.higher(card, {*range(5)} - {self.turn})} - {self.mighty}

    def is_certain(self, card):
        """Whether the trick is this side's after the card, whatever the opponents hold."""
        best = self.ranking.winning((*self.board.trick, Play(self.turn, card)))
        return best.seat in self.side and not self.beaters(best.card)

    def beaters(self, card):
        held = (each for seat in self.to_come for each in self.hands[seat])
        return {each for each in held if self.ranking.beats(each, card)}

    def has_none(self, seats, suit=None):
        return not self.held_by(seats, suit or self.suit)

    def length_of(self, suit):
        return len(self.held_by([self.turn], suit))

    def unseen_points(self, suit):
        seen = {*self.hand, *self.view.given, *(card for _, card in self.board.plays())}
        return 5 - points_in(card for card in seen if card.suit == suit)

    def ends_with(self):
        """The fewest point cards that this side will have, once it has this trick."""
        buried = self.state.current.holdings[self.board.declarer].given * self.is_declaring
        return self.board.points_of(*self.side) + points_in((*buried, self.move)) + self.stake


def declaring_in(state):
    board = state.current.board
    holders = [s for s, hand in enumerate(state.current.whole_hands()) if board.friend_card in hand]
    return {*(board.declarers_side or (board.declarer, *holders))}


def is_ally_winning(c):
    return c.named_seat == c.leader.seat and c.named_seat in c.side


def is_to_come(c):
    return c.named_seat in c.board.yet_to_play()


def is_ally_to_come(c):
    return is_to_come(c) and c.named_seat in c.side


def is_with_the_friend(c, card):
    return c.holder(card) in c.side - {c.turn}


def feeds(c):
    return is_point(c.card) and not is_point(c.rival)


def starves(c):
    return is_point(c.rival) and not is_point(c.move)


def rescues(c):
    has_played = c.board.declarer not in c.board.yet_to_play()
    return c.is_friend and has_played and c.leader.seat in c.opponents and c.wins(c.card)


def draws(c):
    return c.is_declaring and (c.lead.suit or c.move.suit) == c.trump


def ruffs(c):
    return c.has_none([c.turn]) and c.move.suit == c.trump and c.wins(c.card)


def points_with(c):
    return c.n == c.stake + is_point(c.card)


CHECKS = {
    "too_short": lambda c: c.n == c.length_of(BIDS[c.rival].trump) < 5,
    "no_special": lambda c: not {JOKER, mighty_for(BIDS[c.rival].trump)} & {*c.hand},
    "too_many_losers": lambda c: BIDS[c.rival].points == 21 - c.n,
    "longer": lambda c: c.n == c.length_of(c.suit) > c.length_of(c.others) == c.fewer,
    "keeps_the_mighty": lambda c: c.card in c.hand and mighty_for(c.suit) == c.card,
    "last_of_suit": lambda c: c.length_of(c.suit) == 1 and c.length_of(c.trump),
    "towards_a_void": lambda c: c.length_of(c.suit) <= 3 - len(c.view.given),
    "banks": lambda c: is_point(c.card) and c.above(c.card),
    "the_mighty": lambda c: c.holder(c.mighty) not in (c.turn, None),
    "the_joker": lambda c: c.mighty in c.hand and JOKER not in c.hand,
    "safe_joker": lambda c: c.holder(c.call) in (c.turn, None),
    "missing_trump": lambda c: c.card.suit == c.trump and not c.above(c.card),
    "covers_a_suit": lambda c: not c.above(c.card) and c.length_of(c.suit) >= c.n,
    "secretly_alone": lambda c: c.holder(c.card) in (c.turn, None),
    "last_chance": lambda c: len(c.hand) == 2 and not c.view.rules.last_trick_joker,
    "before_the_call": lambda c: c.ranking.joker_has_power and c.call not in c.hand,
    "too_early": lambda c: not c.board.tricks,
    "under_the_mighty": lambda c: c.leader.card == c.mighty,
    "calls_the_friend": lambda c: c.lead.calls and not c.is_declaring,
    "calls_a_defender": lambda c: c.lead.calls and c.is_declaring,
    "nobody_to_call": lambda c: c.holder(JOKER) in (c.turn, None),
    "spares_the_friend": lambda c: is_with_the_friend(c, JOKER),
    "spares_declarer": lambda c: c.is_friend,
    "harvests": lambda c: c.n == c.unseen_points(c.suit) > c.unseen_points(c.others) == c.fewer,
    "empty_trick": lambda c: c.stake == 0,
    "poor_trick": lambda c: c.stake == 1,
    "not_needed": lambda c: c.wins(c.card),
    "keeps_a_guard": lambda c: {*c.held_by([c.turn], c.suit)} == {c.other, c.mighty},
    "bare_mighty": lambda c: c.length(c.mighty) == 1,
    "decides": lambda c: c.is_certain(c.card) and c.ends_with() >= c.needed,
    "sure_points": lambda c: c.is_certain(c.card) and points_with(c),
    "sure_lead": lambda c: c.is_certain(c.card),
    "for_points": lambda c: c.wins(c.card) and points_with(c),
    "trumps_in": ruffs,
    "ruffs_points": lambda c: ruffs(c) and points_with(c),
    "makes_safer": lambda c: is_to_come(c) and c.beaters(c.card) <= c.beaters(c.best),
    "makes_sure": lambda c: is_to_come(c) and c.is_certain(c.card),
    "harder_to_beat": lambda c: is_to_come(c) and c.beaters(c.card) <= c.beaters(c.other),
    "brings_home": lambda c: feeds(c) and c.wins(c.card) and c.wins(c.other),
    "rescues": rescues,
    "comes_out": lambda c: rescues(c) and c.card == c.board.friend_card,
    "backs_up": lambda c: c.is_friend and c.leader.seat == c.board.declarer and is_to_come(c),
    "is_won": lambda c: is_ally_winning(c) and c.is_certain(c.move),
    "may_hold": is_ally_winning,
    "ally_to_come": is_ally_to_come,
    "could_lose": is_to_come,
    "would_be_lost": lambda c: is_to_come(c) and starves(c),
    "not_worth_it": lambda c: c.stake == 0,
    "suffices": lambda c: c.is_certain(c.card),
    "feeds": lambda c: is_ally_winning(c) and c.is_certain(c.card) and feeds(c),
    "feeds_in_hope": lambda c: is_ally_winning(c) and feeds(c),
    "feeds_ahead": lambda c: is_ally_to_come(c) and feeds(c),
    "starves": lambda c: c.named_seat == c.leader.seat not in c.side and starves(c),
    "not_yet_safe": lambda c: is_to_come(c) and starves(c),
    "risks_no_point": starves,
    "a_trump": lambda c: c.other.suit == c.trump != c.card.suit,
    "a_master": lambda c: not c.higher(c.other),
    "next_to_the_mighty": lambda c: not c.above(c.other),
    "makes_a_void": lambda c: c.length(c.card) == 1 and c.length_of(c.trump),
    "shortens": lambda c: c.length_of(c.suit) < c.length_of(c.others),
    "draws_with_master": lambda c: draws(c) and not c.above(c.card),
    "draws_with_joker": lambda c: draws(c) and c.ranking.joker_has_power,
    "draws_to_friend": lambda c: draws(c) and is_with_the_friend(c, c.friend_card),
    "draws_for_declarer": lambda c: draws(c) and c.is_friend,
    "all_drawn": lambda c: c.is_declaring and c.has_none(c.opponents, c.trump),
    "declarers_work": lambda c: not c.is_declaring,
    "forces_the_friend": lambda c: c.board.friend_card == c.mighty and not c.is_declaring,
    "spares_the_mighty": lambda c: is_with_the_friend(c, c.mighty),
    "to_the_friend": lambda c: is_with_the_friend(c, c.friend_card),
    "cannot_lose": lambda c: c.is_certain(c.card),
    "cashes_early": lambda c: not c.higher(c.card),
    "nearly_top": lambda c: not c.above(c.card),
    "leads_the_top": lambda c: c.beaters(c.card) <= {c.mighty, JOKER},
    "may_be_trumped": lambda c: c.has_none([c.named_seat]),
    "gives_a_ruff": lambda c: c.named_seat in c.side and c.has_none([c.named_seat]),
    "forces_declarer": lambda c: c.has_none([c.board.declarer]) and not c.is_declaring,
    "sets_up": lambda c: {*c.higher(c.next)} <= {c.higher_card},
    "long_suit": lambda c: c.length_of(c.suit) == c.n,
}
PROOFS = {
    "void": lambda seat, declaring: seat not in declaring,
    "no_joker": lambda seat, declaring: seat not in declaring,
    "only_one_left": lambda seat, declaring: seat in declaring,
    "nobody_left": lambda seat, declaring: len(declaring) == 1,
}


def rounds(deals):
    """Every third is played at random, under random house rules."""
    for deal in deals:
        options = None if deal % 3 else random_options("mighty", deal)
        start = fs.new_game("mighty", deal=deal, options=options)
        *states, last = played_on(start, None, 1, deal) if options else by_rote(start)
        yield zip(states, last.moves, strict=True), last.past[-1].ending.board


def by_rote(state):
    while not state.past:
        yield state
        state = state.play(GAME.normal(state.view_on_turn()))
    yield state


def check_ideas(state, most_pairs=12):
    view = state.view_on_turn()
    known = COACH.knowledge(view)
    moves = view.random().shuffled([*view.moves])[:6]
    if view.board.phase in (Phase.BIDDING, Phase.NAMING):
        usual = ("friend AS", "friend AD", "friend JK", "friend AH", GAME.normal(view), "pass")
        moves = {*moves[:2], *(move for move in usual if move in view.moves)}
    for pair in view.random().shuffled([*permutations(sorted(moves), 2)])[:most_pairs]:
        question = Choice(view, known, ALIKE, *pair)
        for message in COACH.ideas(question):
            assert "트럼프" not in message.text("ko")
            if check := CHECKS.get(message.key):
                assert check(MightyClaim(state, question, message)), (state.moves, pair, message)
                yield message.key


def test_every_claim_is_true_of_the_hidden_cards():
    states = (state for turns, _ in rounds(range(1, 31)) for state, _ in turns)
    checked = {key for state in states for key in check_ideas(state)}
    assert len(checked) >= len(CHECKS) - 8


def test_what_is_called_certain_of_the_friend_and_the_contract_is_so():
    proved, settled = set(), set()
    for turns, ending in rounds(range(60, 80)):
        for state, move in turns:
            view = state.view_on_turn()
            known = COACH.knowledge(view)
            for line in COACH.inferences(view, known):
                assert all(line.text(language) for language in LANGUAGES)
                if isinstance(who := dict(line.arguments).get("who"), Message):
                    name = dict(who.arguments).get("seat")
                    seat = name and dict(name.arguments)["words"].number
                    assert PROOFS[who.key](seat, declaring_in(state))
                    proved.add(who.key)
            for odds in COACH.prospects(Choice(view, known, ALIKE, move, move)):
                if odds.chance in (0, CERTAIN):
                    assert odds.came_true(ending) == bool(odds.chance)
                    settled.add(odds.chance)
    assert ({"void", "nobody_left"} <= proved, settled) == (True, {0, CERTAIN})


DEAL = (
    "KD 9D 5D TC 8C 4C 9S 8S 3H 2H / AH KH QH JH 9H 8H AC AD 6D 3S / AS JD 4D 3D KC 6C 5C 7H 6H 7S"
    " / QD 8D 7D QC 7C 3C JK 5H KS 6S / TD 2D JC 9C TH 4H QS JS TS 5S / 2S 4S 2C"
)


def playing(moves, friend="AS"):
    """West declares 14 hearts, and Northwest holds the mighty."""
    declared = f"bid 14H, pass, pass, pass, pass, keep, 2S, 4S, 2C, friend {friend}"
    return after(table("mighty", DEAL, declared, dealer=1), moves)


def idea(state, move, rival):
    view = state.view_on_turn()
    return next(iter(COACH.ideas(Choice(view, COACH.knowledge(view), ALIKE, move, rival))))


def inferences(state, seat):
    view = state.view(seat)
    return " ".join(str(line) for line in COACH.inferences(view, COACH.knowledge(view)))


def test_a_guess_at_the_friend_is_worded_as_one_and_gives_its_evidence():
    state = playing("AD, JD, 7D, 2D, 5D, AC, 5C, 7C, 9C, 4C, AH, 6H, 5H, 4H, 2H, 6D, 3D, QD, TD")
    assert "Northwest gave declarer the jack of diamonds, which hints" in inferences(state, 0)
    assert "only a guess, but Northwest is the likeliest" in inferences(state, 0)
    assert "East put the 10 of diamonds on a trick that declarer was losing" in inferences(state, 0)
    assert str(idea(state, "9D", "KD")).startswith(
        "Northeast beat declarer with the queen of diamonds, and so is probably a defender."
    )


def test_a_friend_found_by_elimination_is_certain_only_to_declarer():
    layout = "? / AD 2D 3D 4D 5D 6D 7D AH KH QH / KD 8D 9D TD JD QD / ? / ? / 2S 4S 2C"
    state = table(
        "mighty", layout, "bid 14H, pass, pass, pass, pass, keep, 2S, 4S, 2C, friend KD", dealer=1
    )
    state = after(state, "AD, 8D")
    for _ in range(3):
        state = state.play(state.legal_moves()[0])
    assert "Only Northwest can hold the king of diamonds, and so is cert" in inferences(state, 1)
    assert "East has no diamonds, and so cannot be the friend" in inferences(state, 0)
    assert "only a guess, but Northwest" in inferences(state, 0)


def test_only_the_friend_is_told_who_the_friend_is():
    state = playing("")
    assert "so you are the friend" in inferences(state, 2)
    assert "little to choose yet between Northwest, Northeast and East" in inferences(state, 0)
    assert "between South, Northwest, Northeast and East" in inferences(state, 1)


def test_the_friend_is_told_to_help_though_it_ends_the_secret():
    state = playing("AC, 5C, 7C, 9C, 4C, 6D, 3D, QD, TD, 5D, QC, JC, TC, 3S")
    assert str(idea(state, "AS", "6C")) == (
        "Declarer is losing this trick, so step in with the ace of spades, "
        "even though it shows that you are the friend."
    )


@pytest.mark.parametrize(
    ("buried", "keys"),
    [
        ("2C AC 6D", ["empties", "banks_one"]),
        ("2S 3S 4S", ["empties"]),
        ("2C 6D 2S", ["leaves_winners"]),
        ("2S 3S 8H", ["must_spare"]),
    ],
)
def test_three_buried_cards_get_one_explanation(buried, keys):
    state = table("mighty", DEAL, "bid 14H, pass, pass, pass, pass, keep", dealer=1)
    assert [each.key for each in COACH.gift(state.view(1), parse_cards(buried))] == keys


def test_the_course_teaches_only_what_expert_would_do():
    units = games.syllabus("mighty").units
    steps = (*games.course("mighty"), *(step for unit in units for step in unit.steps))
    for step in (step for step in steps if isinstance(step, Step)):
        view, right = staged(GAME.rules, GAME.presenter, step).view(0), {*listed(step.right)}
        answer = answer_to(GAME, finished(GAME.explainer(view)))
        if view.board.phase is Phase.BURYING:
            assert {*hint_to_bury(staged(GAME.rules, GAME.presenter, step))} == right
        else:
            assert {*answer.right} == right, step.says.en


def hint_to_bury(state):
    for _ in range(3):
        yield (move := choice(state))
        state = state.play(move)


def test_the_course_ends_with_a_hand_as_declarer():
    syllabus = games.syllabus("mighty")
    state = dealt(GAME, syllabus, syllabus.guided_deal)
    while state.current.board.phase is Phase.BIDDING:
        state = state.play(choice(state, "normal" if state.turn else "expert"))
    assert state.current.board.declarer == 0


def test_the_coach_says_giruda():
    groups = [group for group in vars(texts).values() if isinstance(group, type)]
    for each in (each for group in groups for each in vars(group).values()):
        for text in (each.name, each.meaning) if isinstance(each, Principle) else (each,):
            assert not isinstance(text, Text) or "트럼프" not in text.ko
