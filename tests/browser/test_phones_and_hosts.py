"""What phones, messengers and other people's hosts do to a page."""

import re

import pytest
from playwright.sync_api import expect

import followsuit as fs
from benchmarks.driving import NEXT_TAP, play_on, press, status, wait_until_offline_ready
from followsuit.app.storage.backup_text import unpacked
from tests.browser.test_access import assert_accessible
from tests.browser.visitor import PHONE, item, saved, stored_game
from tests.support import finished

KAKAO = "Mozilla/5.0 (Linux; Android 14; wv) Chrome/156.0 Mobile Safari/537.36 KAKAOTALK/10.8"
SHARE_SHEET = """navigator.canShare = () => true;
navigator.share = async ({ files }) => { window.shared = await files[0].text(); };"""
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) Mobile/15E148 Safari/604.1"
FAILING_SHARE_SHEET = """const endings = ["AbortError", "NotAllowedError"];
navigator.share = () => Promise.reject(new DOMException("", endings.shift()));"""
REFUSING_CLIPBOARD = """if (navigator.clipboard) navigator.clipboard.writeText = () =>
  Promise.reject(new DOMException("", "NotAllowedError"));"""
NO_CLIPBOARD = "delete Navigator.prototype.clipboard"
LIMITED_HISTORY = """for (const name of ["pushState", "replaceState"]) {
  const change = history[name].bind(history);
  history[name] = (...given) => { if (window.isLimited) %s; change(...given); };
}"""
LOCKABLE_AUDIO = """window.AudioContext = class extends AudioContext {
  constructor() { super(); window.audio = this; }
  get state() { return this.isLocked ? "interrupted" : super.state; }
  resume() { if (window.event?.type === "click") this.isLocked = false; return super.resume(); }
};"""


@pytest.mark.parametrize("quirk", ["redirects", "injects"])
def test_the_site_works_offline_on_a_host_that_meddles(visitor, host, quirk):
    host.redirects_folders = quirk == "redirects"
    host.injected = b"<script>window.counted = 1</script>" * (quirk == "injects")
    person = visitor(offline_copy=True, expects_errors=True)
    page = person.table()
    wait_until_offline_ready(page)
    press(page, "settings")
    expect(page.locator(".offline")).to_contain_text("works offline")
    person.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.is_down = True
    page.reload()
    assert (status(page), saved(page).setup.deal) == ("turn", 7)
    page.click(".home")
    page.get_by_role("link", name="Play Whist").click()
    assert status(page) == "turn"


@pytest.mark.parametrize("fault", ["a page of another edition", "no service worker"])
def test_settings_says_when_offline_play_cannot_be_set_up(visitor, host, fault):
    script = "delete Navigator.prototype.serviceWorker" * (fault == "no service worker")
    host.files["en/family/index.html"] = host.files["en/glossary/index.html"]
    page = visitor(offline_copy=True, expects_errors=True, script=script).table()
    press(page, "settings")
    expect(page.locator(".offline")).to_contain_text("a connection is needed")


def test_a_language_lasts_wherever_it_was_picked(visitor):
    person = visitor()
    person.page("").get_by_role("link", name="한국어").click()
    assert person.page("").get_attribute("html", "lang") == "ko"
    assert person.table("whist/").inner_text("h1") == "휘스트"
    page = person.table("euchre/?LANG=en.")
    press(page, "settings")
    page.get_by_label("English").click()
    assert item(page, "settings")["language"] == "en"
    assert person.page("").get_attribute("html", "lang") == "en"
    assert person.page("?utm=1&amp;Lang=ko").get_attribute("html", "lang") == "ko"


def test_reload_back_and_forward_follow_a_review_and_a_lesson(visitor):
    state = finished(fs.new_game("euchre", deal=2026), rounds=1)
    page = visitor(stored=stored_game(state, seen=0)).table("euchre/?pace=instant")
    table = page.url
    page.click("[data-action=review]")
    page.click("[data-slot=next]")
    page.reload()
    expect(page.locator(".verdict")).to_contain_text("Why did West do that?")
    page.go_back()
    expect(page.locator(".result")).to_be_visible()
    page.go_forward()
    expect(page.locator(".verdict")).to_contain_text("Why did West do that?")
    page.evaluate(
        """() => ["leave", "learn", "lesson"].forEach((action) =>
          document.querySelector(`[data-action=${action}]`).click())"""
    )
    expect(page).to_have_url(f"{table}&learn=basics&step=1")
    page.go_back()
    expect(page.locator(".result")).to_be_visible()
    assert page.url == table


def test_inside_kakaotalk_a_backup_is_shared_or_copied_and_there_is_a_way_out(visitor):
    page = visitor(user_agent=KAKAO, script=SHARE_SHEET, locale="ko", **PHONE).table()
    play_on(page, taps=2)
    press(page, "settings")
    page.click("[data-action=backup]")
    page.click("[data-action=share-file]")
    expect(page.locator("dialog .status")).to_contain_text("넘겼어요")
    text = page.input_value("dialog textarea")
    assert unpacked(text) == page.evaluate("shared")
    assert page.get_attribute("dialog a", "href").startswith("kakaotalk://web/openExternal?url=")
    assert_accessible(page)

    other = visitor().table("euchre/")
    press(other, "settings")
    other.click("[data-action=paste-backup]")
    other.fill("dialog textarea", text)
    other.click("[data-action=restore-text]")
    other.click("[data-action=confirm]")
    assert saved(other) == saved(page)


def test_every_offered_encoding_is_in_the_browsers_library(visitor):
    page = visitor(locale="ko").table("bridge/?deal=3&pace=instant")
    page.click("[data-action=deal]")
    page.click("[data-action=record]")
    hands = "AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 432.AKQJ.T98.765"
    data = f'[Event "서울 브리지 클럽"]\n[Deal "N:{hands}"]'.encode("cp949")
    page.set_input_files(
        "[name=record]", {"name": "a.pbn", "mimeType": "text/plain", "buffer": data}
    )
    expect(page.locator(".board-list .about")).to_contain_text("서울 브리지 클럽")
    assert_accessible(page)
    for encoding in page.locator("option").evaluate_all("all => all.map(it => it.value)")[::-1]:
        page.select_option("[name=encoding]", encoding)
        event = "서울 브리지 클럽".encode("cp949").decode(encoding, "replace")
        expect(page.locator(".board-list .about")).to_contain_text(event, ignore_case=True)


def test_sound_comes_back_with_the_first_tap_after_the_phone_was_locked(visitor):
    page = visitor(script=LOCKABLE_AUDIO).table()
    page.locator(NEXT_TAP).first.click()
    while not page.evaluate("Boolean(window.audio)"):
        page.wait_for_timeout(20)
    page.evaluate("audio.isLocked = true")
    page.click("[data-action=hint]")
    assert page.evaluate("audio.state") != "interrupted"


def test_automatic_dark_mode_changes_no_pixel(visitor):
    person = visitor(color_scheme="dark", **PHONE)
    page = person.page("")
    before = page.screenshot()
    session = person.context.new_cdp_session(page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.screenshot() == before


@pytest.mark.parametrize("script", [REFUSING_CLIPBOARD, NO_CLIPBOARD], ids=["refusing", "absent"])
def test_copy_works_in_a_web_view_that_refuses_the_clipboard(visitor, script):
    page = visitor(script=script).table()
    page.click("[data-action=deal]")
    page.click("[data-action=copy]")
    expect(page.locator("dialog .status")).to_have_text("Copied.")
    expect(page.locator("[data-action=copy]")).to_be_focused()
    page.focus("dialog [inputmode]")
    page.keyboard.press("ControlOrMeta+V")
    assert page.input_value("dialog [inputmode]") == page.input_value("[data-link]")


def test_shutting_the_share_sheet_is_no_error_but_a_refusal_is(visitor):
    page = visitor(script=FAILING_SHARE_SHEET).table()
    press(page, "settings")
    page.click("[data-action=backup]")
    page.click("[data-action=share-file]")
    page.wait_for_timeout(200)
    expect(page.locator("dialog .status:not(.error)")).to_contain_text("asked to download")
    page.click("[data-action=share-file]")
    expect(page.locator("dialog .status.error")).to_contain_text("It was not shared")


@pytest.mark.parametrize("refusal", ["throw new DOMException('', 'SecurityError')", "return"])
def test_the_address_catches_up_once_the_browser_takes_changes_again(visitor, refusal):
    state = finished(fs.new_game("euchre", deal=2026), rounds=1)
    person = visitor(stored=stored_game(state, seen=0), script=LIMITED_HISTORY % refusal)
    page = person.table("euchre/?pace=instant")
    table = page.url
    page.evaluate("isLimited = true")
    page.click("[data-action=review]")
    page.click("[data-slot=next]")
    page.click("[data-slot=next]")
    assert page.url == table
    page.evaluate("isLimited = false")
    expect(page).to_have_url(re.compile("#review=.*&move=3$"))

    page.evaluate("isLimited = true")
    page.click("[data-action=leave]")
    page.evaluate("isLimited = false")
    expect(page).to_have_url(table)

    page.evaluate("isLimited = true")
    page.click(".home")
    expect(page).to_have_url(person.host.address)
    expect(page.locator(".games")).to_be_visible()


def test_an_iphone_is_told_of_the_home_screen_app_which_takes_its_progress(visitor):
    end = finished(fs.new_game("euchre", deal=2026))
    tab = visitor(user_agent=IPHONE, stored=stored_game(end, len(end.past) - 1), **PHONE)
    page = tab.table("euchre/?deal=2026")
    expect(page.locator(".notices")).to_contain_text("seven days")
    assert_accessible(page)
    page.click("[data-action=home-screen]")
    page.click("[data-action=backup]")
    text = page.input_value("dialog textarea")

    app = visitor(user_agent=IPHONE, script="navigator.standalone = true", **PHONE).table("euchre/")
    app.click("[data-action=home-screen]")
    app.fill("dialog textarea", text)
    app.click("[data-action=restore-text]")
    app.click("[data-action=confirm]")
    press(app, "stats")
    expect(app.locator("[data-action=review-past]")).to_have_count(1)
    expect(app.locator("[data-action=home-screen]")).to_have_count(0)
