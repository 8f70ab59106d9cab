"""The order of Mighty's course, its chips, and the page to take along."""

import json

import pytest

from followsuit import games
from followsuit.core.messages import LANGUAGES
from followsuit.games.mighty.board import Phase
from followsuit.presentation.lessons import Step, staged, step_id
from followsuit.site import guides
from followsuit.site.pages import Pages
from tests.app.fakes import FakeStorage, Tab, texts_in

GAME = games.load("mighty")
UNITS = games.syllabus("mighty").units
STEPS = [*games.course("mighty"), *(step for unit in UNITS for step in unit.steps)]
TOLD = STEPS[: next(place for place, step in enumerate(STEPS) if isinstance(step, str))]
"""The steps before the first that asks for judgement."""
TABLE_WORDS = ("마공", "조콜", "초간", "싸인", "탑")


def test_the_learner_bids_buries_and_calls_a_friend_before_any_judgement():
    phases = [staged(GAME.rules, GAME.presenter, step).current.board.phase for step in TOLD]
    before_play = [phase for phase in phases if phase is not Phase.PLAYING]
    assert before_play == [Phase.BIDDING, Phase.CHANGING, Phase.BURYING, Phase.NAMING]


def labels(tab, kind):
    return {texts_in(node)[0] for node in tab.nodes(kind)}


def test_a_step_shows_only_the_chips_met_so_far_and_marks_its_own():
    tab, met = Tab("?learn=course&pace=instant", game="mighty"), set()
    for place, step in enumerate(TOLD):
        new = {step.chip.label.en} if step.chip else set()
        met |= new
        tab.press("lesson-step", str(place))
        assert labels(tab, "new") == labels(tab, "new-chip") == new
        assert labels(tab, "fact") <= met
        for move in tab.app.mode.loop.exercise.right:
            tab.tap(move)
        assert labels(tab, "fact") <= met
    assert len(met) == 8
    assert len(labels(tab.press("lesson-step", str(len(TOLD) - 1)), "fact")) == 6


def test_what_was_done_in_the_old_order_is_still_done():
    """Version 1 counted steps, and its twelfth and thirteenth were a pass and a bid."""
    counted = {"version": 1, "steps": 13, "puzzles": 0, "last_puzzle": ""}
    tab = Tab("", FakeStorage({"followsuit:mighty:learning": json.dumps(counted)}), "mighty")
    done = [STEPS[place] for place in sorted(tab.lessons.done("course"))]
    assert {*map(step_id, done)} == {*games.syllabus("mighty").first_order.split()[:13]}
    assert {"pass", "bid 15H, bid 16H"} < {step.right for step in done if isinstance(step, Step)}
    assert tab.press("lesson", "course").state.current.board.phase is Phase.CHANGING


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_to_take_along_asks_about_every_house_rule(language):
    templates = Pages("1")._templates
    sheet = guides.handout(templates, GAME, language).article
    guide = guides.guide(templates, GAME, language).article
    names = (rule.label().text(language) for rule in GAME.presenter.house_rules.values())
    assert [name for name in names if f"<span>{name}</span>" not in sheet] == []
    assert [word for word in TABLE_WORDS if word not in sheet or word not in guide] == []
    assert 'href="take-along/"' in guide


def test_learn_links_to_that_page():
    entries = Tab("?lang=ko", game="mighty").press("learn").nodes("entry")
    links = [node.attributes.get("href") for node in entries]
    assert "../ko/guide/mighty/take-along/?lang=ko" in links


def test_the_glossary_has_the_tables_words():
    names = " ".join(term.name.ko for term in games.terms("mighty"))
    assert [word for word in ("마공", "조콜", "초간", "탑") if word not in names] == []
