"""Starting, failing to start, playing offline, and updating."""

import json
import re

import pytest
from playwright.sync_api import expect

from benchmarks.driving import play_on, press, python, status, wait_until_offline_ready
from followsuit import games
from followsuit.site.builder import Files, service_worker
from tests.browser.visitor import saved
from tests.support import ROOT

NO_WASM = "WebAssembly.instantiate = () => Promise.reject(new Error('blocked'));"
CHECK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  while (registration.installing) await new Promise((go) => setTimeout(go, 20));
  return Boolean(registration.waiting);
}"""

LATE = re.compile(
    r"""followsuit\.(app\.(
        (front|review|analysis|learn|friends|screens|hints|sharing|settings)\.(?!texts|place)\S+
        | \w+\.actions | progress\.(charts|\w+_dialog) | play\.(panels|trial)
        | storage\.(backup\w+|restoring) | ui\.fields
    ) | analysis\S* | games\.\w+\.(learn|evening|analysis)\S*
    | games\.bridge\.(boards|pbn|lin|par)\b\S*
    | games\.expedition\.extras\.(journey|scenery|success)
    | games\.bridge\.\w+\.(claim|sure_tricks|solution|hindsight_\w+|open_texts))""",
    re.VERBOSE,
)

START_AGAIN = """
import importlib, re, sys, zipimport
work = {"compiled": [], "parsed": [], "unzipped": []}
for name, module in sys.modules.items():
    is_early = name.split(".")[0] in ("encodings", "sitecustomize", "followsuit")
    if isinstance(getattr(module, "__loader__", None), zipimport.zipimporter) and not is_early:
        work["unzipped"].append(name)
parse = re._parser.parse
re._parser.parse = lambda pattern, *rest: work["parsed"].append(pattern) or parse(pattern, *rest)
sys.addaudithook(lambda event, given: event == "compile" and work["compiled"].append(str(given[0])))
re.purge()
again = [name for name in sys.modules if name.split(".")[0] in ("followsuit", "micropip")]
for name in again:
    del sys.modules[name]
for name in again:
    importlib.import_module(name)
__import__("json").dumps({"imported": len(again), **work})
"""


def named(host, ending):
    return next(name for name in host.files if name.endswith(ending))


def publish_next_version(host):
    """Each page and the style sheet change, and the old style sheet is gone."""
    files, old = Files(host.files), named(host, "style.css")
    new = files.add_asset("style.css", files.pop(old) + b"body { --edition: 2; }")
    for name in [name for name in files if name.endswith(".html")]:
        files[name] = files[name].replace(old.encode(), new.encode())
    files["sw.js"] = service_worker(files).encode()
    host.files = files
    return new


def edition(page):
    return page.evaluate("getComputedStyle(document.body).getPropertyValue('--edition')") or "1"


def test_one_visit_to_the_front_page_makes_the_whole_site_work_offline(visitor, host):
    person = visitor(offline_copy=True)
    page = person.page("?lang=ko")
    wait_until_offline_ready(page)
    person.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.is_down = True
    page.get_by_role("link", name="시작 유커").click()
    assert status(page) == "turn"
    press(page, "learn")
    page.get_by_role("link", name="게임 방법").click()
    expect(page.locator("h1")).to_have_text("유커 게임 방법")
    assert play_on(person.table("whist?pace=instant"), taps=3) == "turn"


def test_an_update_is_offered_whole_and_keeps_the_game(visitor, host):
    person = visitor(offline_copy=True, expects_errors=True)
    page = person.table()
    wait_until_offline_ready(page)
    page.evaluate("caches.open('another-site').then(() => caches.open('followsuit:/elsewhere/:1'))")
    play_on(page, taps=2)
    game = saved(page)

    host.cut.add(publish_next_version(host))
    assert not page.evaluate(CHECK_FOR_UPDATE)
    host.is_down = True
    page.reload()
    assert (status(page), edition(page), len(page.evaluate("caches.keys()"))) == ("turn", "1", 3)

    host.is_down, host.cut = False, set()
    assert page.evaluate(CHECK_FOR_UPDATE)
    expect(page.locator("#update")).to_be_visible()
    assert edition(person.page("en/guide/euchre/")) == edition(page) == "1"
    with page.expect_navigation():
        page.click("[data-boot=update]")
    assert (status(page), edition(page), saved(page)) == ("turn", "2", game)
    caches = page.evaluate("caches.keys()")
    assert (len(caches), caches[:2]) == (3, ["another-site", "followsuit:/elsewhere/:1"])


@pytest.mark.parametrize(
    "ending", ["euchre-0.1.0-py3-none-any.whl", ".wasm", "library.bin", "asm.mjs"]
)
@pytest.mark.parametrize("fault", ["missing", "cut"])
def test_a_failed_download_says_so(visitor, host, ending, fault):
    name = named(host, ending)
    host.cut.add(name) if fault == "cut" else host.files.pop(name)
    page = visitor(expects_errors=True).page("euchre/")
    assert status(page) == "failed"
    expect(page.get_by_text("did not download in full")).to_be_visible()


def test_the_loading_page_has_each_tool_where_the_game_will(visitor):
    phone = {"width": 360, "height": 640}
    lefts = """async (tools) => {
      await document.fonts.ready;
      return tools.map((each) => each.getBoundingClientRect().left);
    }"""
    waiting = visitor(script=NO_WASM, expects_errors=True, viewport=phone).page("bridge/")
    playing = visitor(viewport=phone).table("bridge/?deal=7&pace=instant")
    before, after = (
        page.locator(".tools .tool").evaluate_all(lefts) for page in (waiting, playing)
    )
    assert before == pytest.approx(after, abs=1)


def test_a_failed_start_can_be_retried(visitor, host):
    host.cut.add(named(host, ".wasm"))
    page = visitor(expects_errors=True).page("euchre/")
    assert status(page) == "failed"
    host.cut.clear()
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("body")).to_have_attribute("data-state", "turn")


@pytest.mark.parametrize(
    "script", ["delete window.WebAssembly;", NO_WASM], ids=["absent", "refusing"]
)
def test_blocked_webassembly_is_named(visitor, script):
    page = visitor(script=script, locale="ko", expects_errors=True).page("euchre/")
    assert status(page) == "failed"
    expect(page.get_by_text("WebAssembly가 막혀")).to_be_visible()


@pytest.mark.parametrize(
    "lacking",
    [
        "delete window.DecompressionStream",
        "CSS.supports = (...asked) => !String(asked).includes('color-mix')",
        "CSS.supports = (...asked) => !String(asked).includes(':has')",
        "WebAssembly.validate = (bytes) => !bytes.includes(0xfd)",
        """WebAssembly.Module = new Proxy(WebAssembly.Module, { construct(usual, [bytes]) {
          if (bytes.length > 4096) throw new RangeError("disallowed on the main thread");
          return new usual(bytes);
        } })""",
    ],
    ids=["Safari 16.3", "Chrome 110", "Firefox 120", "no SIMD", "Chrome 114"],
)
def test_an_old_browser_is_told_what_the_readme_says_is_needed(visitor, lacking):
    readme = " ".join((ROOT / "README.md").read_text(encoding="utf-8").split())
    page = visitor(script=lacking).page("euchre/")
    assert status(page) == "failed"
    expect(page.get_by_text(re.search(r"needs Safari .*? later", readme)[0])).to_be_visible()


def test_guides_need_no_script_and_fit_a_phone(visitor):
    person = visitor(java_script_enabled=False, viewport={"width": 360, "height": 640})
    for game in games.GAMES:
        for language, question in (
            ("en", "Does the computer see my cards?"),
            ("ko", "컴퓨터가 내 카드를 보나요?"),
        ):
            page = person.page(f"{language}/guide/{game}/")
            expect(page.get_by_role("heading", name=question)).to_be_visible()
            assert page.locator("figure .face").first.bounding_box()["width"] > 40
            assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_start_up_finds_its_modules_methods_and_patterns_ready_made(visitor):
    page = visitor().table()
    work = json.loads(page.evaluate("(code) => pyodide.runPython(code)", START_AGAIN))
    assert work["imported"] > 50
    assert work["unzipped"] == []
    assert [source for source in work["compiled"] if re.search("def |lambda ", source)] == []
    assert len(work["parsed"]) <= 1


@pytest.mark.parametrize("game", ["hearts", "bridge", "expedition"])
def test_what_the_first_move_does_not_need_is_loaded_later(visitor, game):
    page = visitor().table(f"{game}/?deal=1")
    loaded = python(page, "' '.join(__import__('sys').modules)").split()
    assert "followsuit.app.ui.felt" in loaded
    assert [*filter(LATE.fullmatch, loaded)] == []
    assert python(page, "__import__('gc').isenabled()")
    press(page, "settings")
    assert LATE.search(python(page, "' '.join(__import__('sys').modules)"))


CACHED = """async () => {
  const kept = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(kept.map((cache) => cache.keys()))).flat().map((it) => it.url).sort();
}"""
MEDDLING = {
    "every cache": "for (const name of await caches.keys()) await caches.delete(name);",
    "one game": """const cache = await caches.open((await caches.keys())[0]);
      for (const it of await cache.keys()) if (it.url.includes("whist")) await cache.delete(it);""",
    "caches and workers": """for (const name of await caches.keys()) await caches.delete(name);
      for (const it of await navigator.serviceWorker.getRegistrations()) await it.unregister();""",
}


@pytest.mark.parametrize("deleted", MEDDLING)
def test_a_copy_that_another_site_deleted_is_not_claimed_and_comes_back(visitor, host, deleted):
    person = visitor(offline_copy=True, expects_errors=True)
    page = person.table()
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    whole = page.evaluate(CACHED)
    page.evaluate(f"async () => {{ {MEDDLING[deleted]} }}")
    person.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.is_down = True
    press(page, "settings")
    expect(page.locator(".offline")).to_contain_text("a connection is needed")

    host.is_down = False
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    assert page.evaluate(CACHED) == whole
    person.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.is_down = True
    assert play_on(person.table("whist/?pace=instant"), taps=1) == "turn"


def test_a_deleted_copy_of_an_older_version_gives_way_to_the_new_one(visitor, host):
    person = visitor(offline_copy=True, expects_errors=True)
    page = person.table()
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    page.evaluate(f"async () => {{ {MEDDLING['every cache']} }}")
    person.context.new_cdp_session(page).send("Network.clearBrowserCache")
    publish_next_version(host)
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-offline", "failed")
    assert page.evaluate(CHECK_FOR_UPDATE)
    with page.expect_navigation():
        page.click("[data-boot=update]")
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    assert edition(page) == "2"
