"""Sent as the browser's `sitecustomize`, so it runs first. It spares start-up some repeated work.

The standard library comes from one table, because zipimport reads each module twice, and the
engine from another in its wheel. Regular expressions and the methods that dataclasses and named
tuples write come ready compiled. All of it was made by the same Pyodide, in `inside_pyodide.py`;
what is not in a table is compiled as usual.
"""

import _sre  # type: ignore[import-not-found, unused-ignore]
import marshal
import sys

import _zstd  # type: ignore[import-not-found, unused-ignore]

TYPE_CHECKING = False  # typing cannot be imported yet
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from typing import Any


def _unpacked(table: bytes) -> "Any":
    return marshal.loads(_zstd.ZstdDecompressor().decompress(table))


_archive: "Any" = __spec__.loader
_modules, _patterns, _methods = _unpacked(_archive.get_data("tables"))


class _Library:
    def find_spec(self, name: str, path: "Any", *_: object) -> "ModuleSpec | None":
        if name.startswith("followsuit.") and "followsuit.core" not in _modules:
            with open(f"{path[0]}/modules", "rb") as table:  # noqa: PTH123
                _modules.update(_unpacked(table.read()))
        if name not in _modules:
            return None
        origin = f"{_archive.archive}/{_modules[name][0]}"
        spec = type(__spec__)(name, self, origin=origin)  # type: ignore[arg-type]
        spec.has_location = True
        if origin.endswith("/__init__.py"):
            spec.submodule_search_locations = [origin.removesuffix("/__init__.py")]
        return spec

    def create_module(self, _: "ModuleSpec") -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        exec(marshal.loads(_modules[module.__name__][1]), vars(module))
        if module.__name__ in _SHORT_CUTS:
            _SHORT_CUTS[module.__name__](module)


def _ready(source: str) -> "Any":
    return marshal.loads(_methods[source]) if source in _methods else source


def _with_ready_methods(module: "Any") -> None:
    module.exec = lambda source, *scopes: exec(_ready(source), *scopes)
    module.eval = lambda source, *scopes: eval(_ready(source), *scopes)


def _with_ready_patterns(module: "Any") -> None:
    usual = module.compile

    def ready(pattern: object, flags: int = 0) -> object:
        known = _patterns.get((pattern, flags))
        return _sre.compile(*marshal.loads(known)) if known else usual(pattern, flags)

    module.compile = ready


_SHORT_CUTS = {
    "collections": _with_ready_methods,
    "dataclasses": _with_ready_methods,
    "re._compiler": _with_ready_patterns,
}
sys.meta_path.insert(-1, _Library())
