"""python build.py browsers: plays, reloads and resumes in real Firefox and real WebKit."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

import followsuit as fs
from followsuit.games import GAMES
from followsuit.site.builder import site

from .driving import NEXT_TAP, PLAY_ON
from .hosting import Host, hosted

_PATIENCE_S = 240
_INSTALL = (
    "On Debian: apt install firefox-esr webkit2gtk-driver xvfb; and geckodriver from Mozilla."
)
_PLAYING = f"({PLAY_ON})([arguments[0], arguments[1]]).then(arguments[2])"

Driver = Any


def _program(*names: str) -> str:
    found = next(filter(None, map(shutil.which, names)), None)
    return found or sys.exit(f"Not on PATH: {names[0]}. {_INSTALL}")


def _firefox() -> Driver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox", "firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def _webkit() -> Driver:
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"))
    return webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service)


_BROWSERS = {"firefox": _firefox, "webkit": _webkit}


def _settled(driver: Driver) -> str:
    def state(_: Driver) -> str:
        now = str(driver.execute_script("return document.body?.dataset.state"))
        return now if now in ("turn", "over", "failed") else ""

    found: str = WebDriverWait(driver, _PATIENCE_S).until(state)
    if found == "failed":
        raise RuntimeError(driver.execute_script("return document.body.innerText"))
    return found


def _record(driver: Driver, game: str) -> str:
    saved = driver.execute_script("return localStorage[arguments[0]]", f"followsuit:{game}:game")
    return str(json.loads(saved)["record"])


def _tried(driver: Driver, host: Host, game: str, pictures: Path | None) -> Iterator[str]:
    """Yields whatever went wrong."""
    driver.get(f"{host.address}{game}/?deal=3&pace=instant&level=expert")
    _settled(driver)
    for _ in range(3):
        if _settled(driver) == "turn":
            driver.find_element("css selector", NEXT_TAP).click()
    driver.execute_async_script(_PLAYING, NEXT_TAP, 3)
    _settled(driver)
    before, table = _record(driver, game), driver.find_element("css selector", ".table").text
    if pictures:
        driver.save_screenshot(pictures / f"{driver.name}-{game}.png")
    driver.refresh()
    _settled(driver)
    if (_record(driver, game), driver.find_element("css selector", ".table").text) != (
        before,
        table,
    ):
        yield "the reload did not resume the same table"
    driver.execute_async_script(_PLAYING, NEXT_TAP, -1)
    end = fs.loads(_record(driver, game))
    for state, move in zip(end.replayed(), end.moves, strict=False):
        if state.turn == 1 and move != fs.choose(state.view(1), "expert"):
            yield f"move {len(state.moves)} differs from CPython's"
    if not end.over:
        yield "the game did not end"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python build.py browsers", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=_BROWSERS, default=_BROWSERS)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--pictures", type=Path, help="a folder for a screenshot of each table")
    given, faults = parser.parse_args(), 0
    if "webkit" in given.only and not os.environ.get("DISPLAY"):
        command = [_program("xvfb-run"), "-a", sys.executable, "-m", __spec__.name, *sys.argv[1:]]
        sys.exit(subprocess.call(command))
    with hosted(site()[0]) as host:
        for name in given.only:
            with _BROWSERS[name]() as driver:
                driver.set_script_timeout(_PATIENCE_S)
                driver.set_window_size(500, 860)
                for game in given.games:
                    found = list(_tried(driver, host, game, given.pictures))
                    faults += len(found)
                    version = driver.capabilities["browserVersion"]
                    print(f"{name} {version}, {game}: {'; '.join(found) or 'passed'}", flush=True)
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
