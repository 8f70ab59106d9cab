"""axe on every page and dialog, and the table for those who see poorly or use no mouse."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

import followsuit as fs
from benchmarks.driving import NEXT_TAP, play_on, press, status
from followsuit import games
from tests.browser.canvas import FAULTS
from tests.browser.test_playing import SHORT
from tests.browser.visitor import PHONE, saved, storage, stored_game
from tests.support import played_on

AXE = Axe()
RULES = {"rules": {"target-size": {"enabled": True}}}
_VIOLATIONS = """async (rules) => {
  for (const moving of document.getAnimations()) { // a card on its way may cover another
    if (moving.effect.getComputedTiming().endTime < Infinity) moving.finish();
  }
  return (await axe.run({ ...rules, resultTypes: ["violations"] })).violations;
}"""

_SMALLEST_PRINT = """Math.min(...[...document.querySelectorAll("body *:not(svg, svg *)")]
  .map((it) => parseFloat(getComputedStyle(it).fontSize)))"""


def assert_accessible(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.axe_script)
    violations = page.evaluate(_VIOLATIONS, RULES)
    assert [
        (each["id"], node["html"], node["failureSummary"])
        for each in violations
        for node in each["nodes"]
    ] == []


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_plain_pages(visitor, language):
    person = visitor(**PHONE)
    paths = ["family/", "glossary/", *(f"guide/{game}/" for game in games.GAMES)]
    paths.append("guide/mighty/take-along/")
    for path in (f"?lang={language}", "licences/", *(f"{language}/{path}" for path in paths)):
        page = person.page(path)
        assert_accessible(page)
        for text in ("normal", "largest"):
            page.evaluate("(text) => document.documentElement.dataset.text = text", text)
            assert page.evaluate("document.documentElement.scrollWidth <= 360"), (path, text)
        page.set_viewport_size({"width": 820, "height": 1180})
        assert page.evaluate(_SMALLEST_PRINT) >= 18, path
        page.close()


@pytest.mark.parametrize("game", games.GAMES)
def test_a_table_its_result_review_and_course(visitor, game):
    place = games.GAMES.index(game)
    felt, language = ("green", "blue", "wine", "slate")[place % 4], ("en", "ko")[place % 2]
    page = visitor(**PHONE).table(f"{game}/?deal=3&pace=instant&lang={language}")
    page.evaluate("(felt) => document.body.dataset.felt = felt", felt)
    press(page, "hint")
    page.wait_for_selector(".note")
    assert_accessible(page)
    while not page.query_selector(".result"):
        play_on(page, taps=1)
    assert_accessible(page)
    press(page, "review")
    page.wait_for_selector(".grade")
    assert_accessible(page)
    press(page, "learn")
    page.click("[data-action=lesson][value=course]")
    assert_accessible(page)
    assert page.evaluate(FAULTS) == []


@pytest.mark.parametrize(
    ("game", "language", "dialogs"),
    [
        (
            "euchre",
            "en",
            "settings stats stats,record deal scores learn learn,keys last-trick new"
            " hint,terms hint,why",
        ),
        ("bridge", "ko", "settings auction deal,record scores"),
        ("expedition", "ko", "learn stats screen"),
    ],
)
def test_the_dialogs(visitor, game, language, dialogs):
    states = played_on(fs.new_game(game, deal=3), "normal")
    state = next(
        each
        for each in states
        if each.turn == 0 and (each.current.board.tricks or game == "expedition")
    )
    page = visitor(stored=stored_game(state), **PHONE).table(
        f"{game}/?pace=instant&lang={language}"
    )
    for actions in dialogs.split():
        for action in actions.split(","):
            press(page, action)
        assert_accessible(page)
        page.keyboard.press("Escape")


@pytest.mark.parametrize("game", ["hearts", "bridge", "prophecy", "expedition"])
def test_a_round_by_keyboard_alone(visitor, game):
    page = visitor().table(f"{game}/?deal=3&pace=instant&rules={SHORT[game]}")
    page.keyboard.press("h")
    expect(page.locator(".note")).to_contain_text("You: ")
    page.keyboard.press("ArrowRight")
    while status(page) == "turn" and not page.query_selector(".result"):
        while page.evaluate(
            "document.activeElement.matches('[aria-disabled], [aria-pressed=true], input')"
        ) or (page.query_selector(".ask [data-action=continue]:not([aria-disabled], :focus)")):
            page.keyboard.press("ArrowRight")
        page.keyboard.press("Enter")
    assert saved(page, game).past


def test_the_first_lesson_by_keyboard_alone(visitor):
    page = visitor().table("euchre/?learn=basics&pace=instant")
    page.keyboard.press("ArrowRight")
    while page.evaluate("document.activeElement.dataset.move") != "AH":
        page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator("[data-action=continue]")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".lesson")).to_contain_text("2 of 9")
    expect(page.locator(".hand :focus")).to_have_count(1)


def test_the_menu_by_taps_keys_and_script(visitor):
    page = visitor(**PHONE).table()
    opener, items, state = page.locator(".menu summary"), page.locator(".menu .items"), saved(page)
    opener.tap()
    assert_accessible(page)
    move = page.locator(NEXT_TAP).first.bounding_box()
    page.touchscreen.tap(move["x"] + 5, move["y"] + 5)
    expect(items).to_be_hidden()
    assert saved(page) == state
    for keys in ("Enter ArrowDown Escape", "Space ArrowUp Tab Shift+Tab"):
        opener.focus()
        for key in keys.split():
            page.keyboard.press(key)
            assert items.is_visible() == (key in ("Enter", "Space", "ArrowDown", "ArrowUp"))
    opener.press("Enter")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    expect(page.locator("summary:focus")).to_have_text("메뉴")
    page.locator("[data-action=stats]").evaluate("(it) => it.click()")
    expect(page.locator(".stats-dialog")).to_be_visible()


def test_the_size_of_text_holds_on_every_page(visitor):
    def root_size():
        return page.evaluate("parseFloat(getComputedStyle(document.documentElement).fontSize)")

    person = visitor(**PHONE)
    page = person.page("en/guide/euchre/?text=largest")
    page.click(".brand")
    assert root_size() == 21
    page.click("[data-game=euchre] a")
    status(page)
    assert (root_size(), "followsuit:settings" in storage(page)) == (21, False)
    press(page, "settings")
    page.get_by_label("Large", exact=True).check()
    assert (root_size(), "text=" in page.url) == (18.5, False)
    for path in ("ko/glossary/", ""):
        page = person.page(path)
        assert root_size() == 18.5


def test_a_card_in_a_hint_is_marked_by_a_tap_or_by_one_key(visitor):
    state = next(
        each for each in played_on(fs.new_game("whist", deal=3), "normal") if each.turn == 0
    )
    page = visitor(stored=stored_game(state), **PHONE).table("whist/?pace=instant&lang=ko")
    press(page, "hint")
    named, marked = (
        page.locator(".note .card-name").first,
        page.locator(".hand .card:has(.pointed)"),
    )
    named.tap()
    expect(marked).to_have_attribute("data-move", named.get_attribute("value"))
    assert_accessible(page)
    named.tap()
    expect(marked).to_have_count(0)
    page.focus(".note [data-action=terms]")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(marked).to_have_count(1)
    page.keyboard.press("Tab")
    expect(page.locator(".principle")).to_be_focused()
    assert saved(page, "whist") == state


def test_an_example_is_stepped_through_by_taps_and_keys(visitor):
    page = visitor(**PHONE).table("euchre/?deal=59&pace=instant")
    press(page, "hint")
    press(page, "why")
    page.wait_for_selector(".layout")
    address, stored, steps = page.url, storage(page), page.locator("[name=example-step]")
    press(page, "example")
    page.tap("[data-slot=next]")
    for key in ("ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect(steps).to_have_value("2")
    expect(page.locator(".holding")).to_have_count(4)
    assert_accessible(page)
    page.tap(".option[aria-pressed=false]")
    expect(steps).to_have_value("0")
    page.keyboard.press("Escape")
    expect(page.locator(".why-dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".note.hint")).to_be_visible()
    assert (page.url, storage(page)) == (address, stored)


def test_a_hand_is_asked_about_by_keyboard_alone(visitor):
    page = visitor(**PHONE).table("euchre/?learn=analyse&pace=instant")
    for key in ("Right", "Right", "Right", "Down", "Down", "Left"):
        page.keyboard.press(f"Arrow{key}")
        assert page.evaluate("document.activeElement.matches('.key')")
        page.keyboard.press("Enter")
    expect(page.locator(".variants")).to_have_count(2)
    assert page.url.endswith("hand=9C,TC,JC,JD,JH&up=TH&seat=1&pace=instant")
    assert page.url.startswith(page.input_value("[data-link]"))
    assert_accessible(page)
    page.keyboard.press("Enter")
    expect(page.locator(".advice h2")).to_contain_text("Your last choice: Pass")
    assert_accessible(page)
    press(page, "play-out")
    page.wait_for_selector(".hand")


@pytest.mark.full_effort
def test_the_daily_puzzle_is_solved_in_the_page(visitor):
    page = visitor().table("whist/?learn=puzzle&pace=instant")
    press(page, "hint")
    assert_accessible(page)
    page.click(".hinted")
    expect(page.locator(".praise")).to_contain_text("Right: ")


def test_large_cards_forced_colours_and_a_doubled_zoom(visitor):
    zoomed = {"viewport": {"width": 640, "height": 360}, "device_scale_factor": 2}
    page = visitor(forced_colors="active", **zoomed).table("spades/?deal=3&pace=instant")
    press(page, "settings")
    page.get_by_label("Large cards").check()
    page.keyboard.press("Escape")
    assert page.evaluate("getComputedStyle(document.querySelector('.ornate')).display") == "none"
    assert page.evaluate(FAULTS) == []
    assert_accessible(page)


def test_markup_in_a_pbn_file_stays_text(visitor):
    page = visitor().table("bridge/?deal=3&pace=instant")
    press(page, "deal")
    press(page, "record")
    hands = "AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 432.AKQJ.T98.765"
    page.fill("textarea", f'[North "<img src=x>"]\n[Deal "N:{hands}"]')
    press(page, "open-record")
    expect(page.locator(".board-list")).to_contain_text("North: <img src=x>")
    assert_accessible(page)
