"""What Mighty's coach says in set positions. test_audit.py holds it to the real deal."""

import re

import pytest

import followsuit as fs
from benchmarks.coach.gallery import sentences_of
from followsuit import games
from followsuit.app.learn.finding import answer_to, dealt
from followsuit.coach import events
from followsuit.coach.case import Case
from followsuit.coach.claims import Meant, probably
from followsuit.coach.principles import Principle
from followsuit.coach.sentences import Sentence
from followsuit.core.cards import parse_cards
from followsuit.core.messages import Text
from followsuit.core.thinking import finished
from followsuit.games.mighty.board import Phase
from followsuit.games.mighty.coach import events as own_events
from followsuit.games.mighty.coach import facts, hand_facts, phrase_texts, sides, texts
from followsuit.presentation.lessons import Step, listed, staged
from followsuit.presentation.puzzles import read_puzzle
from followsuit.site.staleness import lines_of
from tests.coaching import audited, explainer, ideas, inferences
from tests.support import after, choice, table
from training.themes import taught

GAME = games.load("mighty")
DEAL = (
    "KD 9D 5D TC 8C 4C 9S 8S 3H 2H / AH KH QH JH 9H 8H AC AD 6D 3S / AS JD 4D 3D KC 6C 5C 7H 6H 7S"
    " / QD 8D 7D QC 7C 3C JK 5H KS 6S / TD 2D JC 9C TH 4H QS JS TS 5S / 2S 4S 2C"
)


def playing(moves, friend="AS"):
    """Tiger declares 14 hearts, and Rabbit holds the mighty."""
    declared = f"bid 14H, pass, pass, pass, pass, keep, 2S, 4S, 2C, friend {friend}"
    return after(table("mighty", DEAL, declared, dealer=1), moves)


def told(state):
    return " ".join(inferences(state))


def is_so(claim, state, *terms):
    return claim().test(Case.as_seen(GAME.coach, 0, state.view_on_turn(), {}), *terms)


def test_a_guess_at_the_friend_is_worded_as_one_and_gives_its_evidence():
    state = playing("AD, JD, 7D, 2D, 5D, AC, 5C, 7C, 9C, 4C, AH, 6H, 5H, 4H, 2H, 6D, 3D, QD, TD")
    assert "Rabbit gave declarer the jack of diamonds, probably by choice: " in told(state)
    assert "Magpie" not in told(state), "Its 10 was its last diamond."


def test_a_forced_singleton_is_no_sign_of_the_friend():
    layout = "9C JC / AC QC AH KH QH / KC 2S 3S 2D 3D 4D 5D 6D 7D 8D / 5C 6C / 7C 8C / QD JD TD"
    moves = "bid 14H, pass, pass, pass, pass, keep, QD, JD, TD, friend JK, AC, KC, 5C, 7C"
    state = table("mighty", layout, f"{moves}, 9C, QC, 2S, 6C, 8C", dealer=1)
    assert "Rabbit did not follow to clubs" in told(state)
    assert "king of clubs" not in told(state)


def test_no_deed_is_told_without_the_claim_that_it_was_chosen():
    telling = [each for each in sentences_of(texts) if "deed" in each.blanks]
    assert len(telling) == 5
    assert all(probably(sides.had_a_choice("clue")) in each.claims for each in telling)


def test_a_friend_found_by_elimination_is_certain_only_to_declarer():
    layout = "? / AD 2D 3D 4D 5D 6D 7D AH KH QH / KD 8D 9D TD JD QD / ? / ? / 2S 4S 2C"
    state = table(
        "mighty", layout, "bid 14H, pass, pass, pass, pass, keep, 2S, 4S, 2C, friend KD", dealer=1
    )
    state = after(state, "AD, 8D")
    for _ in range(3):
        state = state.play(state.legal_moves()[0])
    assert "Only Rabbit can hold the king of diamonds, and so is cert" in told(state)
    assert "only_one_left" in audited(state)
    for _ in range(4):
        state = state.play(state.legal_moves()[0])
    assert "Magpie has no diamonds, and so cannot be the friend" in told(state)
    assert "certainly" not in told(state)


def test_only_the_friend_is_told_who_the_friend_is():
    assert "friend" not in told(playing(""))
    assert "so you are the secret friend" in told(playing("AC"))


def test_the_friend_is_told_to_help_though_it_ends_the_secret():
    state = playing("AC, 5C, 7C, 9C, 4C, 6D, 3D, QD, TD, 5D, QC, JC, TC, 3S")
    assert ideas(state, "AS", "6C")[0] == "comes_out"


def test_a_card_that_an_ally_will_beat_is_not_said_to_win():
    """The friend's mighty is bare, and has to fall on declarer's king."""
    layout = "? / KS QS JS TS 9S 8S 7S 6S 5S 2C / AS / ? / ? / 2S 3S 4S"
    moves = "bid 14H, pass, pass, pass, pass, keep, 2S, 3S, 4S, friend AS"
    said = explainer(table("mighty", layout, moves, dealer=1))
    words = [str(idea) for idea in said.ideas("KS", "2C")]
    assert words
    assert not any(re.search(r"\bwins?\b|lead next", each) for each in words)


def test_only_playouts_say_that_the_card_itself_will_win():
    """The view can prove a trick for the side, but an ally may still overtake."""
    promises = re.compile(r"\b([Ii]t (should win|wins)|you lead next)\b")
    tests = {each().test for each in (events.wins, events.leads_next, own_events.wins_now)}
    promising = [each for each in sentences_of(texts) if promises.search(each.en)]
    assert len(promising) > 5
    for sentence in promising:
        meant = {claim.meant for claim in sentence.claims if claim.test in tests}
        assert meant & {Meant.USUALLY, Meant.MORE}, sentence.key


def test_what_can_take_a_trick_heeds_the_call_the_named_suit_and_the_first_trick():
    layout = "AS JK 3C AC KC QC JC TC 9C 8C / ? / ? / ? / ? / 2C 4C 5C"
    moves = "bid 14NT, pass, pass, pass, pass, keep, 2C, 4C, 5C, friend none"
    first, others = table("mighty", layout, moves, dealer=0), (1, 2, 3, 4)
    assert is_so(facts.may_take, first, others, "JK D")
    assert not is_so(facts.may_take, first, others, "AS")
    layout = "3C AC KC QC JC TC 9C 8C 7C 6C / JK 2C / ? / ? / ? / AS 4C 5C"
    state = table("mighty", layout, moves.replace("2C", "AS"), dealer=0)
    assert is_so(facts.secures_the_trick, state, "AC")
    state = state.play("AC")
    for _ in range(4):
        state = state.play(next(move for move in state.legal_moves() if move != "JK"))
    assert not is_so(facts.secures_the_trick, state, "3C")
    assert is_so(facts.secures_the_trick, state, "3C call")


@pytest.mark.parametrize(
    ("buried", "keys"),
    [
        ("2C AC 6D", ["empties", "banks_points"]),
        ("2C 6D 2S", ["leaves_winners", "weakest"]),
    ],
)
def test_three_buried_cards_get_one_explanation(buried, keys):
    state = table("mighty", DEAL, "bid 14H, pass, pass, pass, pass, keep", dealer=1)
    explained = finished(explainer(state).giving(parse_cards(buried)))
    assert [each.key for each in explained.reasons] == keys


def test_review_never_says_to_keep_a_card_that_may_be_buried_next():
    state = fs.new_game("mighty", deal=500)
    while state.current.board.phase is not Phase.BURYING:
        state = state.play(choice(state))
    buried = [*hint_to_bury(state)]
    for place, move in enumerate(buried[:-1]):
        coach = explainer(state)
        for later in buried[place + 1 :]:
            name = str(parse_cards(later)[0].spoken())
            assert not any(name in str(idea) for idea in coach.ideas(move, later))
        state = state.play(move)
    of_burying = (each for each in vars(texts.Bury).values() if isinstance(each, Sentence))
    naming = [each for each in of_burying if "other" in each.blanks]
    assert naming
    assert all(hand_facts.stays("other") in each.claims for each in naming)


LESSONS = {
    "starve-the-other": "starves",
    "read-the-friend": "feeds_by_an_alibi",
    "save-the-mighty": "empty_trick",
    "joker-in-time": "last_chance",
    "count-the-hand": "too_short",
    "use-the-friend": "to_the_friend",
}
"""The sentence that shows each principle of the course."""


def test_each_lesson_is_explained_by_its_principle_itself():
    themed = (line.split(" ", 1) for line in reversed(lines_of(games.theme_file("mighty"))))
    keys = {}
    for theme, line in dict(themed).items():
        coach = explainer(read_puzzle(GAME.rules, line).state)
        keys[theme] = coach.of(coach.best).said[0].message.key
    assert {theme: keys[theme] for theme in taught(games.syllabus("mighty"))} == LESSONS
    assert {*keys.values()}.isdisjoint(vars(texts.Differs))


def test_the_course_teaches_only_what_expert_would_do():
    units = games.syllabus("mighty").units
    steps = (*games.course("mighty"), *(step for unit in units for step in unit.steps))
    for step in (step for step in steps if isinstance(step, Step)):
        view, right = staged(GAME.rules, GAME.presenter, step).view(0), {*listed(step.right)}
        answer = answer_to(GAME, finished(GAME.explainer(view)))
        if view.board.phase is Phase.BURYING:
            assert {*hint_to_bury(staged(GAME.rules, GAME.presenter, step))} == right
        elif view.rules.signs:  # values know nothing of the sign that a lead gives
            assert {answer.explainer.best} == right, step.says.en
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
    names = (*vars(texts).values(), *vars(phrase_texts).values())
    groups = [group for group in names if isinstance(group, type)]
    for each in (each for group in groups for each in vars(group).values()):
        for text in (each.name, each.meaning) if isinstance(each, Principle) else (each,):
            assert not isinstance(text, Text) or "트럼프" not in text.ko
