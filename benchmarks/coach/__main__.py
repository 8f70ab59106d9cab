"""python build.py audit [GAME...]: holds all that the coach says to the real deal.

It also writes each game's gallery, and names the sentences that were never said.
"""

import argparse
import sys
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module
from itertools import chain, islice
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from followsuit import games
from followsuit.coach import texts
from followsuit.players.pipeline import Pipeline

from .auditing import Audit
from .gallery import gallery, sentences_of
from .positions import played, taught

_FAULTS_SHOWN = 8


class Findings(NamedTuple):
    lines: list[str]
    faults: list[str]
    said: set[str]


def own_texts(name: str) -> list[ModuleType]:
    folder = games.folder(name)
    paths = (path.relative_to(folder).with_suffix("") for path in folder.rglob("*texts.py"))
    return [import_module(".".join(("followsuit.games", name, *path.parts))) for path in paths]


def never_said(modules: Iterable[ModuleType], said: set[str]) -> list[str]:
    keys = sorted({each.key for module in modules for each in sentences_of(module)} - said)
    return [f"  never said: {', '.join(keys)}"] if keys else []


def audited(asked: argparse.Namespace, name: str) -> Findings:
    audit = Audit(name)
    Pipeline.effort = asked.effort
    for position in islice(played(name, asked.first_deal, asked.options), asked.hints):
        audit.note(position)
    lines = [*audit.lines()]
    if asked.lessons:
        Pipeline.effort, before = 1, len(audit.faults())
        for position in taught(name):
            audit.note(position)
        false, positions = len(audit.faults()) - before, audit.hints - asked.hints
        lines.append(f"  {false} false claims in {positions} lessons and puzzles")
    asked.gallery.mkdir(parents=True, exist_ok=True)
    (asked.gallery / f"{name}.md").write_text(
        "\n".join(chain(gallery(audit), [""])), encoding="utf-8"
    )
    said = {*audit.uses}
    return Findings(lines + never_said(own_texts(name), said), audit.faults(), said)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python build.py audit", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(games.GAMES))
    parser.add_argument("--hints", type=int, default=2000, help="for each game")
    parser.add_argument("--effort", type=float, default=1, help="the share of each search's work")
    parser.add_argument("--options", default="", help="house rules that every round has")
    parser.add_argument("--lessons", action="store_true", help="audit lessons and puzzles too")
    parser.add_argument("--first-deal", type=int, default=1_000_001)
    parser.add_argument("--gallery", type=Path, default=Path(".build/gallery"), help="a folder")
    parser.add_argument("--jobs", type=int)
    asked = parser.parse_args()
    if unknown := [name for name in asked.games if name not in games.GAMES]:
        parser.error(f"no such game: {unknown[0]}. Choose from {', '.join(games.GAMES)}.")
    said: set[str] = set()
    is_true = True
    with ProcessPoolExecutor(asked.jobs) as pool:
        for found in pool.map(partial(audited, asked), asked.games or games.GAMES):
            print(*found.lines, *found.faults[:_FAULTS_SHOWN], sep="\n", flush=True)
            said |= found.said
            is_true = is_true and not found.faults
    if not asked.games and (lines := never_said([texts], said)):
        print("shared:", *lines, sep="\n")
    sys.exit(0 if is_true else 1)


if __name__ == "__main__":
    main()
