"""What Euchre's coach says. test_audit.py holds that it is true."""

from itertools import islice

import pytest

import followsuit as fs
from followsuit import games
from followsuit.app.learn.finding import answer_to
from followsuit.coach.choice import Choice
from followsuit.core.cards import ACE, CARDS, parse_cards
from followsuit.core.thinking import finished
from followsuit.games.euchre.board import Phase
from followsuit.games.euchre.coach.holdings import holding
from followsuit.players.estimates import CERTAIN
from followsuit.presentation.puzzles import read_puzzle
from tests.coaching import audited, explainer, ideas, inferences
from tests.support import after, choice, reasons, table

EUCHRE = games.load("euchre")
TURNED_DOWN = "pass, pass, pass, pass"


def euchre(layout, moves="", **options):
    return table("euchre", layout, moves, options=options)


def hint(state):
    asked = explainer(state)
    return asked.best, asked.of(asked.best)


@pytest.mark.parametrize(
    ("hand", "trump", "words"),
    [
        ("9H AS AC KD QD", "H", "One trump plus 2 side aces"),
        ("JD AH 9H AS 9C", "H", "3 trumps with a bower plus a side ace"),
        ("JD JH KS QS 9C", "H", "Both bowers"),
        ("JK JH KS QS 9C", "H", "2 trumps with the joker and a bower"),
        ("AH KH JH AS QS", None, "3 top cards"),
        ("AS KS QS TS 9S", "H", "None"),
    ],
)
def test_a_hand_is_described_as_a_player_would(hand, trump, words):
    suit = trump and CARDS[f"9{trump}"].suit
    assert str(holding(parse_cards(hand), suit)) == words


def test_a_hint_to_pass_never_quotes_figures_that_favour_calling(short_searches):
    passes = 0
    for deal in range(1, 80):
        best, said = hint(fs.new_game("euchre", deal=deal))
        stake = dict(said.reasons[-1].arguments)
        if best == "pass" and "chance" in stake:
            assert percent(stake["chance"]) > percent(stake["less"])
            passes += 1
    assert passes > 5


def percent(chance):
    return dict(chance.arguments).get("percent", 0 if chance.key == "slight" else 100)


def test_a_strong_pass_is_explained_as_lying_in_wait():
    best, said = hint(euchre("JD QD JH TS JS / ? / ? / ? / KH"))
    assert (best, said.principle.key) == ("pass", "lie-in-wait")


def test_a_loner_is_told_why_its_last_trump_goes_first():
    layout = "JS JC AS KS 9H / 9S 9D TD QD KD / ? / TS 9C TC QC KH / AD"
    moves = "pass, pass, pass, pass, call S alone, JS, 9S, TS, JC, 9D, 9C, AS, TD, TC"
    assert "they may throw away the card that beats" in reasons(euchre(layout, moves))


def test_review_compares_a_mistake_with_the_best_move():
    state = euchre("AC 9S / 9C JH JD / 9H KH 9D TS QS / TC / TH", "pass, call H, TC, AC, 9C")
    said = fs.explain(state.view_on_turn(), "KH")
    assert (said.principle, said.rival) == ("trust-partner", choice(state))
    assert "is better. Do not trump your partner's ace" in str(said.reasons[0])


def test_three_top_trumps_are_certain_to_make():
    view = euchre("JH JD AH 9C 9S / ? / ? / ? / 9H").view(0)
    estimates = finished(EUCHRE.evaluate(view))
    [odds] = EUCHRE.coach.prospects(Choice(view, None, estimates, "call H", "pass"))
    assert odds.chance == CERTAIN


def test_makers_who_need_one_point_are_not_told_of_a_march():
    layout, moves = "JH JD AH AS 9C / ? / ? / 9S / 9H", "call H, 9S"
    for scores, events in (((0, 0), {"make", "march"}), ((9, 0), {"make"})):
        asked = explainer(table("euchre", layout, moves, scores=scores * 2))
        prospects = EUCHRE.coach.prospects(asked.choice("JH", "9C"))
        assert {odds.event.key for odds in prospects} == events


@pytest.mark.parametrize(
    ("options", "words"), [({}, "unless you go alone"), ({"canadian_loner": True}, "would sit out")]
)
def test_the_dealers_partner_is_told_who_gets_the_turned_card(options, words):
    view = table("euchre", None, "pass", dealer=2, options=options).view(0)
    assert words in str(EUCHRE.presenter.scene(view).prompt)


def test_the_left_bower_goes_by_that_name_in_a_reason():
    state = euchre("JH / JD 9H 9S TS 9C / ? / AC / KH", "call H, AC, JH")
    assert "The left bower would not win this trick" in reasons(state)


def test_an_ace_is_thrown_in_favour_of_a_low_trump_and_not_of_a_bower():
    state = euchre("? / ? / ? / JH JD 9H AC AS / QH", "pass, pass, pass, call H")
    best, said = hint(state)
    assert (best, said.rival) in (("AC", "9H"), ("AS", "9H"), ("AC", "AS"), ("AS", "AC"))
    assert ideas(state, best, "9H")[0] == "trump_over_ace"


def discards():
    for deal in range(1, 400):
        state = after(fs.new_game("euchre", deal=deal), "pass, pass, pass")
        state = state.play(state.legal_moves()[1])
        view = state.view_on_turn()
        if len(view.board.ranking.of_suit(view.hand, view.board.upsuit)) >= 3:
            yield state


def test_a_discard_is_never_argued_against_a_bower(short_searches):
    for state in islice(discards(), 40):
        rival, ranking = hint(state)[1].rival, state.current.board.ranking
        assert ranking.rank_of(CARDS[rival]) <= ACE, fs.dumps(state)


def test_a_stuck_dealer_is_not_taken_to_be_strong():
    state = euchre("? / ? / ? / ? / 9S", f"{TURNED_DOWN}, pass, pass, pass, call H")
    assert inferences(state)[0] == "East was stuck, and had to call with any hand."


POOR = "9C TC 9D TD 9H / AC KC AD KH QS / QC JD JH TS JS / JC KD QD QH KS / AS AH TH 9S"
A_LONER = "JS AS KS AH 9C / ? / JC 9D TD QH KC / ? / TS"
SECOND_SEATS_NO_TRUMP = f"{TURNED_DOWN}, pass, call NT"
ACE_NO_FACE = {"ace_no_face": True}
THREE_PASSES = "pass, pass, pass"
REDEAL, SWAP, NO_TRUMP = {"farmers_hand": "redeal"}, {"farmers_hand": "swap"}, {"no_trump": True}


@pytest.mark.parametrize(
    ("key", "layout", "moves", "options", "made"),
    [
        ("farmers", POOR, "", REDEAL, "pass"),
        ("one_ace", "AC TC 9S TS 9D / ? / ? / ? / KH", "", ACE_NO_FACE, "pass"),
        ("has_trumps", "? / ? / ? / 9H TH 9C TC 9S / JH", THREE_PASSES, REDEAL, "redeal"),
        ("gets_the_top", "? / 9H AC 9C TC 9S / ? / ? / JH", "pass", ACE_NO_FACE, "redeal"),
        ("goes_under", POOR, "", SWAP, "pass"),
        ("keeps_a_pair", POOR, "swap", SWAP, "9H"),
        ("keeps_trumps", "? / 9H TH 9C TS TD / ? / ? / KH", "pass, swap", SWAP, "9C"),
        ("spares_a_trump", "? / 9H TH 9C TS TD / ? / ? / KH", "pass, swap", SWAP, "9H"),
        ("went_under", POOR, "swap, 9H, 9D, TD, pass", SWAP, "pass"),
        ("top_trump", A_LONER, "call S alone, TS", {"partners_best": True}, "KC"),
        ("on_lead", "AC AS AH 9D TH / ? / ? / ? / KH", TURNED_DOWN, NO_TRUMP, "pass"),
        ("safe_aces", "? / AC AS AH AD TH / ? / ? / KH", f"{TURNED_DOWN}, pass", NO_TRUMP, "pass"),
        ("has_a_suit", "JC JS QC 9D TH / ? / ? / ? / KH", TURNED_DOWN, NO_TRUMP, "call NT"),
        ("has_an_ace", "? / AC AS AH 9D TH / ? / ? / KH", SECOND_SEATS_NO_TRUMP, NO_TRUMP, ""),
        ("cannot_call", "AC KC 9C 9S TS / ? / ? / ? / KH", "", {"must_hold_trump": True}, "pass"),
        ("unseen_hand", "? / ? / ? / ? / JK", "", {"joker": True}, "name H"),
    ],
)
def test_what_is_said_of_a_rare_rule_is_true(key, layout, moves, options, made):
    """Random deals seldom bring these about, so the audit is handed them."""
    assert key in audited(euchre(layout, moves, **options), made)


def test_one_top_card_and_the_lead_are_no_reason_for_no_trump():
    state = euchre("AH 9H TD QS KS / ? / ? / ? / QD", TURNED_DOWN, **NO_TRUMP)
    assert "on_lead" not in ideas(state, "call NT", "pass")


def test_of_two_discards_the_one_nearer_the_top_of_its_suit_is_kept():
    state = euchre("JH / KC 9S TS TD 9D / ? / AC / 9H", "call H, AC, JH")
    assert "nearer_the_top" in ideas(state, "9S", "KC")
    assert "nearer_the_top" not in ideas(state, "KC", "9S")


def test_at_no_trump_an_ace_is_no_sure_winner_while_the_joker_is_out():
    layout, moves = "AH AC AD 9S TS / ? / ? / ? / JS", f"{TURNED_DOWN}, call NT"
    assert "cannot_lose" in ideas(euchre(layout, moves, no_trump=True), "AH", "9S")
    assert "cannot_lose" not in ideas(euchre(layout, moves, no_trump=True, joker=True), "AH", "9S")


def trumps(known):
    return {*known.held(known.trump)}


def is_last_to_a_side_ace_of_theirs(known):
    best = known.best and known.best.card
    is_theirs = best and not known.partner_is_winning and not known.ranking.is_trump(best)
    return is_theirs and best.rank == ACE and not known.board.yet_to_play()


LESSONS = {
    "draw-trumps": lambda k, right: not k.best and k.board.maker == 0 and right == trumps(k),
    "help-the-maker": lambda k, right: not k.best and k.board.maker == 2 and right == trumps(k),
    "win-cheaply": lambda k, right: k.winners()[0] in right and k.winners()[-1] not in right,
    "trump-in": lambda k, right: is_last_to_a_side_ace_of_theirs(k) and right == trumps(k),
    "defend-without-trumps": lambda k, right: not k.best and right == {*k.side_cards()},
    "keep-winners": lambda k, right: k.best and not k.winners() and k.lowest(k.playable) in right,
}
"""Whether a learner who does just what the principle says gets the position right."""


def themed_steps():
    units = games.syllabus("euchre").units
    return [(u.title.en, step) for u in units for step in u.steps if isinstance(step, str)]


@pytest.mark.parametrize(("unit", "theme"), themed_steps())
def test_a_lessons_position_shows_its_principle_from_the_side_that_its_unit_is_about(unit, theme):
    lines = games.theme_file("euchre").read_text(encoding="ascii").splitlines()
    line = next(each for each in lines if each.startswith(f"{theme} "))
    asked = explainer(read_puzzle(EUCHRE.rules, line.partition(" ")[2]).state)
    answer, board = answer_to(EUCHRE, asked), asked.view.board
    assert (answer.principle.key, board.phase) == (theme, Phase.PLAYING)
    assert board.is_maker_side(0) == (unit != "Defence")
    assert LESSONS[theme](asked.known, {CARDS[move] for move in answer.right})


def test_beside_a_loner_a_call_in_the_same_suit_is_said_to_be_with_partner():
    asked = explainer(euchre("JH JD QH TS 9C / ? / ? / ? / TD", "pass, pass, pass, pass"))
    assert asked.best == "call H"
    words = " ".join(map(str, asked.of("call H alone").reasons))
    assert "with your partner" in words
