"""python build.py [COMMAND]: sets up what it needs, then does it.

build (the default), serve, test, browsers, benchmark, arena, bridge, missions, puzzles
"""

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
    "puzzles": ("training.puzzles",),
    "missions": ("training.missions",),
}


def run(*arguments: object) -> None:
    settings = {"PYTHONPATH": str(ROOT / "py"), "FOLLOWSUIT_CACHE": str(WORK / "cache")}
    command = [str(part) for part in (PYTHON, *arguments)]
    if code := subprocess.call(command, cwd=ROOT, env={**os.environ, **settings}):
        sys.exit(code)


def set_up(*needs: str) -> None:
    """Installs each list of pinned requirements once, and again when it changes."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Python 3.11 or later is needed, and this is {sys.version.split()[0]}.")
    if missing := [program for program in ("node", "npm") if not shutil.which(program)]:
        sys.exit(f"Not on PATH: {' and '.join(missing)}. Install Node.js 20 or later.")
    if not PYTHON.exists() and subprocess.call([sys.executable, "-m", "venv", WORK / "venv"]):
        shutil.rmtree(WORK / "venv", ignore_errors=True)
        sys.exit("Could not make a virtual environment. On Debian, install python3-venv.")
    for need in needs:
        pins, installed = ROOT / "requirements" / f"{need}.txt", WORK / "venv" / f"{need}.txt"
        if not installed.exists() or installed.read_bytes() != pins.read_bytes():
            print(f"Installing the {need} tools...", flush=True)
            run("-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r", pins)
            shutil.copy(pins, installed)


def test(arguments: list[str]) -> None:
    run("-m", "ruff", "check", ".")
    run("-m", "ruff", "format", "--check", ".")
    run("-m", "mypy")
    run("-c", "from importlinter.cli import lint_imports_command as lint; lint()")
    run("-m", "followsuit", "build", ROOT / "dist")
    run("-m", "benchmarks.chromium")
    run("-m", "pytest", "-n", "auto", "--maxprocesses", "4", *arguments)


def main(command: str = "build", *arguments: str) -> None:
    if command in ("build", "serve"):
        set_up("build")
        run("-m", "followsuit", command, ROOT / "dist", *arguments)
    elif command == "test":
        set_up("build", "test")
        test(list(arguments))
    elif command in MODULES:
        set_up("build", "test", *["browsers"] * (command == "browsers"))
        run("-m", *MODULES[command], *arguments)
    else:
        print(__doc__)
        sys.exit(0 if command in ("-h", "--help") else f"Unknown command: {command}")


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
