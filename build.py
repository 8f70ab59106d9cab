"""python build.py [COMMAND]: sets up what it needs, then does it.

build (the default), serve, test [--quick], browsers, benchmark, arena, audit, odds, accuracy,
bridge, missions, endless, puzzles, themes, train, tune, solver, calibrate, figures
"""

from __future__ import annotations  # so that an old Python gets as far as being told so

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
WORK = ROOT / ".build"
PYTHON = WORK / "venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
MODULES = {
    "arena": ("followsuit", "arena"),
    "benchmark": ("benchmarks",),
    "browsers": ("benchmarks.browsers",),
    "bridge": ("benchmarks.bridge",),
    "tune": ("benchmarks.tuning",),
    "solver": ("training.solver_order",),
    "calibrate": ("training.calibrating",),
    "figures": ("benchmarks.figures",),
    "train": ("training",),
    "audit": ("benchmarks.coach",),
    "odds": ("benchmarks.odds",),
    "accuracy": ("benchmarks.accuracy",),
    "puzzles": ("training.puzzles",),
    "themes": ("training.themes",),
    "endless": ("training.endless",),
    "missions": ("followsuit.games.expedition.dev.ceiling",),
}
NEEDS_ENDPLAY = """
import importlib.util, sys
if not importlib.util.find_spec("endplay"):
    sys.exit("bridge needs endplay, which has no wheel for this Python and platform.")
"""


def run(*arguments: object, folder: Path = ROOT, path: str = "") -> None:
    """-P keeps a file in the folder, such as a player called random.py, from hiding a module."""
    paths = os.pathsep.join(filter(None, (str(ROOT / "py"), str(ROOT), path)))
    settings = {"PYTHONPATH": paths, "FOLLOWSUIT_CACHE": str(WORK / "cache")}
    command = [str(part) for part in (PYTHON, "-P", *arguments)]
    if code := subprocess.call(command, cwd=folder, env={**os.environ, **settings}):
        sys.exit(code)


def run_here(*arguments: object) -> None:
    """Paths and modules among the arguments mean what they meant where they were typed."""
    run("-m", *arguments, folder=Path.cwd(), path=os.environ.get("PYTHONPATH", ""))


def set_up(*needs: str) -> None:
    """Installs each list of pinned requirements once, and again when it changes."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Python 3.11 or later is needed, and this is {sys.version.split()[0]}.")
    if missing := [program for program in ("node", "npm") if not shutil.which(program)]:
        sys.exit(f"Not on PATH: {' and '.join(missing)}. Install Node.js 18 or later.")
    if not PYTHON.exists() and subprocess.call([sys.executable, "-m", "venv", WORK / "venv"]):
        shutil.rmtree(WORK / "venv", ignore_errors=True)
        sys.exit("Could not make a virtual environment. On Debian, install python3-venv.")
    for need in needs:
        pins, installed = ROOT / "requirements" / f"{need}.txt", WORK / "venv" / f"{need}.txt"
        if not installed.exists() or installed.read_bytes() != pins.read_bytes():
            print(f"Installing the {need} tools...", file=sys.stderr)
            run("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r", pins)
            shutil.copy(pins, installed)


def c_files() -> list[Path]:
    folders = (ROOT / name for name in ("py", "tests", "training", "benchmarks"))
    return sorted(path for folder in folders for path in folder.rglob("*.[ch]"))


def test(arguments: list[str]) -> None:
    """With --quick, only the tests that tests/quick.txt lists, and dist is not built."""
    run("-m", "ruff", "check", ".")
    run("-m", "ruff", "format", "--check", ".")
    run("-c", "from clang_format import clang_format as f; f()", "--dry-run", "-Werror", *c_files())
    run("-m", "mypy")
    run("-c", "from importlinter.cli import lint_imports_command as lint; lint()")
    if "--quick" in arguments:
        arguments = ["@tests/quick.txt" if word == "--quick" else word for word in arguments]
    else:
        run("-m", "followsuit", "build", ROOT / "dist")
    run("-m", "benchmarks.chromium")
    run("-m", "pytest", "-n", "auto", "--maxprocesses", "4", "--dist", "worksteal", *arguments)


def names_a_folder(arguments: tuple[str, ...]) -> bool:
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("--port", nargs="?")
    return any(not word.startswith("-") for word in parser.parse_known_args(arguments)[1])


def main(command: str = "build", *arguments: str) -> None:
    if command in ("build", "serve"):
        set_up("build")
        folder = [] if names_a_folder(arguments) else [ROOT / "dist"]
        run_here("followsuit", command, *folder, *arguments)
    elif command == "test":
        set_up("build", "test")
        test(list(arguments))
    elif command == "missions" and arguments:
        sys.exit("missions takes no arguments.")
    elif command in MODULES:
        set_up("build", "test", *["browsers"] * (command == "browsers"))
        if command == "bridge":
            run("-c", NEEDS_ENDPLAY)
        run_here(*MODULES[command], *arguments)
    else:
        print(__doc__)
        sys.exit(0 if command in ("-h", "--help") else f"Unknown command: {command}")


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
