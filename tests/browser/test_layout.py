"""No words are covered, clipped or off the screen, and every legal move can be tapped."""

import pytest

import followsuit as fs
from benchmarks.hosting import hosted
from followsuit import games
from followsuit.app.address.links import link_to
from followsuit.app.review.place import InReview
from followsuit.app.review.steps import Review
from followsuit.app.storage.played import Played
from followsuit.app.storage.settings import CHOICES
from followsuit.app.ui.page import page
from tests.app.fakes import Tab, challenge_link
from tests.app.friends import EASY
from tests.browser.canvas import SIZES, Canvas
from tests.browser.journeys import journeys, wordiest_missions
from tests.browser.moments import (
    TABLES,
    an_evening,
    analyses,
    before_and_after_grading,
    dialogs,
    ending,
    example,
    family_rules,
    first_bid,
    first_taps,
    from_a_file,
    lessons,
    long_auction,
    mighty_moments,
    moments,
    with_open_hands,
)
from tests.browser.visitor import PHONE
from tests.games.test_bridge_tables import FILE
from tests.support import finished

SMALLEST = SIZES[:2]
TABLETS = SIZES[4:6]
FONT_SIZES = "(all) => all.map((it) => parseFloat(getComputedStyle(it).fontSize))"
TEXT_BY_TURNS = ("largest", "normal", "largest", "large")


@pytest.fixture(scope="module")
def canvas(browser, built):
    with hosted(dict(built)) as server:
        made = Canvas(browser, server.address)
        yield made
        made.page.close()


def showings(screens, size, turn):
    """Languages and sizes of text take turns, but the tightest are never left out: the largest
    text on a tablet that lies on its side, and it and the normal text in both languages on the
    smallest phones."""
    screen, text = screens[turn % 2], TEXT_BY_TURNS[turn // 2 % 4]
    if size not in SMALLEST:
        return [(screen, "largest" if size == TABLETS[1] else text)]
    always = [(each, it) for each in screens for it in ("largest", "normal")]
    return always + [(screen, text)] * (text == "large")


def faults(canvas, named_screens, sizes):
    found = []
    for turn, size in enumerate(sizes):
        canvas.resize(*size)
        for place, (name, screens) in enumerate(named_screens):
            is_large = (place + turn) % 3 == 0
            for screen, text in showings(screens, size, place + turn):
                canvas.show(screen, text, **({"data-cards": "large"} if is_large else {}))
                found += [(size, text, screen.language, name, each) for each in canvas.faults()]
    return found


@pytest.mark.parametrize("table", TABLES)
def test_the_most_crowded_moments_of_a_round(canvas, table):
    assert faults(canvas, [*moments(table, deal=4), ending(table, deal=4)], SIZES) == []


@pytest.mark.parametrize("table", ["bridge", "prophecy for 6", "expedition for 4", "mighty"])
def test_the_example_behind_a_hint(canvas, table):
    assert faults(canvas, [*example(table, deal=4)], (*SMALLEST, SIZES[-1])) == []


def test_a_middle_at_its_least_height_still_has_bold_cards(canvas):
    canvas.resize(360, 640)
    for _, (screen, _) in moments("hearts", 4):
        canvas.show(screen)
        if canvas.page.query_selector(".middle .played"):
            break
    canvas.page.locator(".facts").evaluate("(it) => it.style.height = '600px'")
    too_fine = [each for each in canvas.faults() if each.startswith("too fine")]
    assert (too_fine, round(canvas.page.locator(".middle").bounding_box()["height"])) == ([], 46)
    canvas.page.locator(".board").evaluate("(it) => it.style.minHeight = 'auto'")
    assert any(each.startswith("too fine") for each in canvas.faults())


def test_mightys_questions_and_secrets(canvas):
    assert faults(canvas, [*mighty_moments()], SMALLEST) == []


def test_euchres_family_rules(canvas):
    assert faults(canvas, [*family_rules()], SIZES[:3]) == []


def test_bridges_open_hands_and_claims(canvas):
    assert faults(canvas, [*with_open_hands()], (*SMALLEST, SIZES[-1])) == []


def test_a_bridge_board_from_a_file(canvas):
    data = FILE.replace(b"Spring Cup", b"2021 Online Qualifier: Open R2")
    assert faults(canvas, [*from_a_file(data)], SIZES[:3]) == []


def test_an_evenings_boards(canvas):
    assert faults(canvas, [*an_evening()], SIZES[:3]) == []


def test_a_results_buttons_stay_where_they_are_when_its_lesson_arrives(canvas):
    for table in ("euchre", "bridge", "expedition for 5"):
        screens = before_and_after_grading(table, deal=4)
        for size in SIZES:
            canvas.resize(*size)
            boxes = []
            for screen in screens:
                canvas.show(screen)
                boxes.append(canvas.page.locator(".result .primary").bounding_box())
            assert canvas.page.locator("[data-lesson]").is_visible()
            assert boxes[0] == pytest.approx(boxes[1], abs=0.5), (table, size)


@pytest.mark.parametrize("laps", [7, 17])
def test_a_long_auction_shows_its_first_calls(canvas, laps):
    screens = [*long_auction(laps)]
    assert faults(canvas, screens, SIZES) == []
    for size in SIZES:
        canvas.resize(*size)
        for _, (screen, _) in screens:
            canvas.show(screen)
            for auction in canvas.page.locator(".overview, .open .auction, .panel .endless").all():
                if auction.is_visible():
                    first = auction.locator("button, .bid").first.bounding_box()
                    assert first["y"] >= auction.bounding_box()["y"]


@pytest.mark.parametrize("game", ["euchre", "spades", "prophecy", "bridge", "mighty"])
def test_bids_are_44_px_where_there_is_room(canvas, game):
    screen = first_bid(game)
    for size in ((360, 640), (390, 844), (820, 1180), (1280, 720)):
        canvas.resize(*size)
        canvas.show(screen)
        boxes = [offer.bounding_box() for offer in canvas.page.locator(".offer").all()]
        assert min(box["height"] for box in boxes) >= 44, size
        assert min(box["width"] for box in boxes) >= (44 if size[0] > 360 else 40), size
        assert canvas.faults() == []


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_page_to_take_along_prints_on_one_sheet(visitor, language):
    page = visitor().page(f"{language}/guide/mighty/take-along/")
    page.evaluate("document.fonts.ready")
    assert page.pdf(format="A4").count(b"/Type /Page\n") == 2  # its two sides


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_guides_sums_stay_on_one_line_within_a_phones_width(visitor, language):
    page = visitor(**PHONE).page(f"{language}/guide/mighty/")
    sums = page.locator("td", has_text="(6 + 2)")
    lines = """(it) => {
      const range = document.createRange();
      range.selectNodeContents(it);
      return range.getClientRects().length;
    }"""
    page.evaluate("document.fonts.ready")
    assert sums.evaluate(lines) == 1
    assert sums.evaluate("(it) => it.closest('table').getBoundingClientRect().right") <= 360 - 18


def test_a_guides_seats_have_their_faces(visitor):
    faces = visitor().page("en/guide/mighty/").locator(".seating use")
    assert faces.evaluate_all("(all) => all.map((it) => it.getBBox().width > 0)") == [True] * 5


@pytest.mark.parametrize("game", ["hearts", "prophecy", "expedition", "mighty"])
def test_a_friends_long_name_at_the_table_and_in_review(canvas, game, monkeypatch):
    monkeypatch.setattr(Review, "grading", lambda _: iter(()))
    end, name = finished(fs.new_game(game, deal=4), None), "김수한무거북이와두루미삼천갑자동"
    reviewed = link_to("", InReview(fs.dumps(end), round=1, move=9, name=name))
    tabs = [Tab(link, game=game) for link in (challenge_link(Played(end, EASY), 9, name), reviewed)]
    screens = [
        (type(tab.app.mode).__name__, [page(tab.set("language", it).app) for it in ("en", "ko")])
        for tab in tabs
    ]
    assert faults(canvas, screens, (*SIZES[:3], TABLETS[1])) == []


def test_the_analyser(canvas):
    assert faults(canvas, [*analyses()], SIZES) == []


def test_dialogs(canvas):
    assert faults(canvas, [*dialogs()], (*SMALLEST, *TABLETS)) == []


def test_the_journey_and_the_wordiest_missions_beyond_it(canvas):
    assert faults(canvas, [*journeys()], ((320, 6000), (640, 6000), (1440, 6000))) == []
    assert faults(canvas, [*wordiest_missions()], SIZES[:3]) == []


def test_the_menu_of_a_game_and_of_a_review(canvas):
    tab = Tab("?deal=7&pace=instant&partner=normal").play_round("easy")
    for screen in (page(tab.app), page(tab.press("review", "0").app)):
        canvas.show(screen, "largest")
        canvas.page.click(".menu summary")
        for size in SIZES:
            canvas.resize(*size)
            assert canvas.faults() == []


@pytest.mark.parametrize("size", SIZES)
def test_each_size_of_text_is_larger_than_the_last(canvas, size):
    screen = page(Tab("?deal=7&pace=instant&partner=normal").press("hint").press("deal").app)
    canvas.resize(*size)
    sizes = []
    for text in CHOICES["text"]:
        canvas.show(screen, text)
        parts = canvas.page.locator("h1, .hint p, [data-action=hint], .name, dialog p")
        sizes.append(parts.evaluate_all(FONT_SIZES))
    for normal, large, largest in zip(*sizes, strict=True):
        assert normal < large < largest
        assert largest >= normal + 1.5


def test_the_browsers_own_size_of_text_counts_as_ours_does(canvas):
    screen = page(Tab("?deal=7&pace=instant&partner=normal").press("hint").press("settings").app)
    canvas.resize(*TABLETS[0])
    session, sizes = canvas.page.context.new_cdp_session(canvas.page), []
    for text, default in (("normal", 21), ("largest", 16)):
        session.send("Page.setFontSizes", {"fontSizes": {"standard": default}})
        canvas.show(screen, text)
        sizes.append(canvas.page.locator("#app *").evaluate_all(FONT_SIZES))
    assert sizes[0] == sizes[1]


def test_a_move_stays_under_the_finger_for_the_tap_that_confirms_it(canvas):
    shifts = []
    for move, *screens in first_taps(FILE):
        for size in SIZES:
            canvas.resize(*size)
            boxes = []
            for screen in screens:
                canvas.show(screen)
                assert canvas.faults() == []
                boxes.append(canvas.page.locator(f'[data-move="{move}"]').bounding_box())
            for start, length in (("x", "width"), ("y", "height")):
                if abs(shift := boxes[1][start] - boxes[0][start]) > boxes[0][length] / 3:
                    shifts.append((move, size, start, shift))
    assert shifts == []


@pytest.mark.parametrize("game", games.GAMES)
@pytest.mark.full_effort
def test_lessons_and_puzzles(canvas, game):
    subjects = ["course", "puzzle", "puzzles", *["basics"] * (game == "euchre")]
    subjects += ["bidding"] * (game == "prophecy")
    steps = [step for subject in subjects for step in lessons(game, subject)]
    for place, size in enumerate(SIZES):  # each size takes its share of the steps
        assert faults(canvas, steps[place :: len(SIZES)], [size]) == []


@pytest.mark.parametrize(
    ("selector", "style", "fault"),
    [
        (".note", "translate: 0 60px", "covered"),
        (".note", "height: 20px; overflow: hidden", "clipped"),
        (".facts", "translate: 300px 0", "off the screen"),
        (".offer", "min-height: 0; height: 20px", "too small"),
    ],
)
def test_the_check_sees_each_kind_of_fault(canvas, selector, style, fault):
    screen, _ = next(screens for name, screens in moments("spades", 4) if "hint" in name)
    canvas.resize(360, 640)
    canvas.show(screen)
    canvas.page.locator(selector).first.evaluate("(it, style) => it.style.cssText = style", style)
    assert any(each.startswith(fault) for each in canvas.faults())


def test_the_check_sees_small_print_on_a_tablet(canvas):
    canvas.resize(*TABLETS[0])
    canvas.show(page(Tab().app), "largest")
    canvas.page.locator(".deal").evaluate("(it) => it.style.fontSize = '17px'")
    assert [each.split(":")[0] for each in canvas.faults()] == ["small print"]


@pytest.mark.parametrize(("locale", "second"), [("en-GB", "hearts"), ("ko-KR", "mighty")])
def test_mighty_stands_beside_euchre_on_the_korean_front_page(visitor, locale, second):
    page = visitor(locale=locale, **PHONE).page("")
    first, beside = (page.locator(f"[data-game={name}] .go") for name in ("euchre", second))
    assert first.bounding_box()["y"] == beside.bounding_box()["y"]
    assert beside.bounding_box()["width"] > 100


@pytest.mark.parametrize("size", SIZES)
def test_the_front_pages_first_screen_shows_every_game_with_no_script(visitor, size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    page = visitor(java_script_enabled=False, viewport=viewport).page("")
    boxes = [link.bounding_box() for link in page.locator("[data-game] a, .first-lesson").all()]
    assert len(boxes) == len(games.GAMES) + 1
    assert all(box["y"] + box["height"] <= size[1] for box in boxes)
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]
    for game, title in (("prophecy", "Wizard"), ("expedition", "The Crew")):
        assert f"For fans of {title}" in page.inner_text(f"[data-game={game}]")
    assert page.get_by_role("heading", name="Whist").count() == 1
    assert not page.locator(".today").is_visible()
