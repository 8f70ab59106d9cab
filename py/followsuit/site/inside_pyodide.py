"""Run by Pyodide under Node, so that the bytecode is just what the browser's Python expects.

/work/source holds our modules, micropip and two wheels. Bytecode is written to /work/out.

The rule for pruning the standard library: do all that a page can do, and keep what was loaded.
"""

import codecs
import importlib
import marshal
import sys
import traceback
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

SOURCE, OUT = Path("/work/source"), Path("/work/out")
LIBRARY = next(entry for entry in sys.path if entry.endswith(".zip"))
_ENCODINGS = ("utf-16", "utf-16-le", "utf-16-be", "utf-8-sig", "cp437", "ascii", "latin-1")
_UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


async def exercise() -> None:
    sys.dont_write_bytecode = True
    sys.path.append(str(SOURCE))
    for path in sorted((SOURCE / "followsuit").rglob("*.py")):
        importlib.import_module(module_name(str(path.relative_to(SOURCE))))
    await importlib.import_module("micropip").install(
        f"emfs:{next(SOURCE.glob('*.whl'))}", deps=False
    )
    for encoding in _ENCODINGS:
        codecs.lookup(encoding)
    try:
        sys.misspelt  # type: ignore[attr-defined]  # noqa: B018
    except AttributeError:
        traceback.format_exc()


def write_bytecode(folder: str, name: str, source: bytes, optimise: int) -> None:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimise)
    target = OUT / folder / f"{name}c"
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(_UNCHECKED_HEADER + marshal.dumps(code))


async def main() -> None:
    library = zipfile.ZipFile(LIBRARY)
    await exercise()
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    loaded = {spec.origin for spec in specs if spec}
    for name in library.namelist():
        if f"{LIBRARY}/{name}" in loaded:
            write_bytecode("library", name, library.read(name), optimise=2)
    for path in SOURCE.rglob("*.py"):
        name = str(path.relative_to(SOURCE))
        if name.startswith("followsuit/"):
            # Docstrings stay: a dataclass that lacks one spends time at start-up making its own.
            write_bytecode("ours", name, path.read_bytes(), optimise=1)
        elif str(path) in loaded:
            write_bytecode("library", name, path.read_bytes(), optimise=2)
