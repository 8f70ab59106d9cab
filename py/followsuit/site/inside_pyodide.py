"""Run by Pyodide under Node, so that the bytecode is just what the browser's Python expects.

/work/source holds our modules, micropip and two wheels. Bytecode is written to /work/out.

The rule for pruning the standard library: do all that a page can do, and keep what was loaded.
Some of that is for sockets, processes and archives that a page has none of, and is only imported.
Those modules keep their names, and just the functions that run on import.
"""

import ast
import codecs
import collections
import dataclasses
import importlib
import marshal
import sys
import traceback
import zipfile
from collections.abc import Callable
from functools import partial
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType, SimpleNamespace
from typing import Any

SOURCE, OUT = Path("/work/source"), Path("/work/out")
LIBRARY = next(entry for entry in sys.path if entry.endswith(".zip"))
_ENCODINGS = """
    utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be ascii cp437 latin-1 cp1252
    iso8859-2 iso8859-15 cp1250 cp1251 euc-kr cp949 shift-jis cp932 gb2312 gbk big5 cp950
"""
_ONLY_IMPORTED = """
    _markupbase asyncio.base_events asyncio.base_subprocess asyncio.graph asyncio.queues
    asyncio.selector_events asyncio.sslproto asyncio.staggered asyncio.streams asyncio.subprocess
    asyncio.taskgroups asyncio.trsock asyncio.unix_events bz2 concurrent.futures._base dis
    html.entities html.parser ipaddress locale lzma micropip._mock_package
    micropip._vendored.mousebender.simple micropip.freeze micropip.package_index pyodide.http.pyxhr
    selectors socket ssl subprocess tarfile
"""
_QUICK_START = "sitecustomize.py"
_UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
_LONG_TABLE = 100
_FUNCTION = (ast.FunctionDef, ast.AsyncFunctionDef)
_SAME_LINE = 0b1110_1000
"""Begins an entry of CPython's line table that has no columns. The low bits are its length."""


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def package_with_table(path: str) -> str | None:
    """A wheel's modules are one table, which packs smaller and installs sooner than files. The
    packages that lead to it stay files, and so do those in a game, whose folders are looked at."""
    parts = path.split("/")
    if parts[1] == "games":
        return None if parts[-1] == "__init__.py" else "/".join(parts[:3])
    return None if parts[1] == "__init__.py" else "followsuit"


async def exercise() -> None:
    sys.dont_write_bytecode = True
    sys.path.append(str(SOURCE))
    for path in sorted((SOURCE / "followsuit").rglob("*.py")):
        importlib.import_module(module_name(str(path.relative_to(SOURCE))))
    await importlib.import_module("micropip").install(
        f"emfs:{next(SOURCE.glob('*.whl'))}", deps=False
    )
    for encoding in _ENCODINGS.split():
        codecs.lookup(encoding)
    try:
        sys.misspelt  # type: ignore[attr-defined]  # noqa: B018
    except AttributeError:
        traceback.format_exc()


def note_methods() -> dict[str, bytes]:
    """Fills up with the source that dataclasses and named tuples write, and its bytecode."""
    methods = {}

    def noting(run: Callable[..., object], source: str, *scopes: object) -> object:
        code = compile(source, "<string>", run.__name__, dont_inherit=True)
        methods[source] = marshal.dumps(code)
        return run(code, *scopes)

    vars(dataclasses)["exec"] = partial(noting, exec)
    vars(collections)["eval"] = partial(noting, eval)
    return methods


def note_patterns() -> dict[tuple[object, int], bytes]:
    """Fills up with each regular expression, and what the matching engine was given for it."""
    patterns, compiler, engine = {}, sys.modules["re._compiler"], sys.modules["_sre"]
    usual, given = compiler.compile, []

    def building(pattern: str, flags: int, code: list[int], *groups: Any) -> object:
        given.append(marshal.dumps((pattern, int(flags), list(map(int, code)), *groups)))
        return engine.compile(pattern, flags, code, *groups)

    def noting(pattern: object, flags: int = 0) -> object:
        compiled = usual(pattern, flags)
        patterns[pattern, int(flags)] = given.pop()
        return compiled

    vars(compiler)["_sre"] = SimpleNamespace(**{**vars(engine), "compile": building})
    vars(compiler)["compile"] = noting
    return patterns


def lean(source: bytes) -> ast.Module:
    """Without docstrings and functions' annotations, which the browser never reads.

    A class's annotations are its fields. It keeps its name for a docstring, since a dataclass with
    none is slow to make one.
    """
    tree = ast.parse(source)
    tree.body = tree.body[bool(ast.get_docstring(tree)) :]
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef) and ast.get_docstring(node):
            node.body[0] = ast.parse(repr(node.name)).body[0]
        if isinstance(node, _FUNCTION):
            is_dispatched = any("register" in ast.unparse(each) for each in node.decorator_list)
            for argument in () if is_dispatched else ast.walk(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
            node.returns = None
            node.body = node.body[bool(ast.get_docstring(node)) :] or node.body
    return tree


def hollow(name: str, source: bytes) -> ast.Module:
    """With every function that importing the module does not call made to raise, and one entry
    left of each long table."""
    tree, called = lean(source), set()
    code, scope = compile(tree, name, "exec"), vars(sys.modules[module_name(name)])
    sys.setprofile(lambda frame, *_: called.add((frame.f_code.co_filename, frame.f_code.co_name)))
    exec(code, scope)
    sys.setprofile(None)
    for node in ast.walk(tree):
        if isinstance(node, _FUNCTION) and (name, node.name) not in called:
            node.body = ast.parse("raise NotImplementedError").body
        if isinstance(node, ast.Dict) and len(node.keys) > _LONG_TABLE:
            del node.keys[1:], node.values[1:]
    return tree


def library_module(name: str, source: bytes) -> bytes | ast.Module:
    if module_name(name) in _ONLY_IMPORTED.split():
        return hollow(name, source)
    return lean(source) if name.startswith("micropip/") else source


def without_lines(code: CodeType) -> CodeType:
    """A traceback then gives each function's first line, which is enough of others' code."""
    eights, rest = divmod(len(code.co_code) // 2, 8)
    lengths = [8] * eights + ([rest] if rest else [])
    table = b"".join(bytes((_SAME_LINE + length - 1, 0)) for length in lengths)
    inner = (without_lines(each) if type(each) is CodeType else each for each in code.co_consts)
    return code.replace(co_linetable=table, co_consts=tuple(inner))


def bytecode(name: str, source: bytes | ast.Module, is_ours: bool) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=1 if is_ours else 2)
    return marshal.dumps(code if is_ours else without_lines(code))


def packed(table: Any) -> bytes:
    """Zstandard makes bytecode a fifth smaller than deflate does, and Pyodide has it built in."""
    zstd = importlib.import_module("compression.zstd")
    return bytes(zstd.compress(marshal.dumps(table), level=19))


def write(name: str, data: bytes) -> None:
    (OUT / name).parent.mkdir(parents=True, exist_ok=True)
    (OUT / name).write_bytes(data)


async def main() -> None:
    library, patterns, methods = zipfile.ZipFile(LIBRARY), note_patterns(), note_methods()
    await exercise()
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    loaded = {spec.origin for spec in specs if spec}
    kept = {
        name: library.read(name) for name in library.namelist() if f"{LIBRARY}/{name}" in loaded
    }
    tables: dict[str, dict[str, tuple[str, bytes]]] = collections.defaultdict(dict)
    for path in sorted(SOURCE.rglob("*.py")):
        name = str(path.relative_to(SOURCE))
        if name.startswith("followsuit/"):
            code = bytecode(name, lean(path.read_bytes()), is_ours=True)
            if package := package_with_table(name):
                tables[package][module_name(name)] = name, code
            else:
                write(f"ours/{name}c", _UNCHECKED_HEADER + code)
        elif str(path) in loaded or name == _QUICK_START:
            kept[name] = path.read_bytes()
    for folder in sorted({folder for name in kept for folder in Path(name).parents[:-1]}):
        kept.setdefault(f"{folder}/__init__.py", b"")  # the table has no namespace packages
    modules = {}
    for name, source in kept.items():
        if name.startswith(("encodings/", _QUICK_START)):  # needed before the tables are read
            write(f"library/{name}c", _UNCHECKED_HEADER + bytecode(name, source, is_ours=False))
        else:
            tree = library_module(name, source)
            modules[module_name(name)] = name, bytecode(name, tree, is_ours=False)
    for package, table in tables.items():
        write(f"ours/{package}/modules", packed(table))
    write("library/tables", packed((modules, patterns, methods)))
