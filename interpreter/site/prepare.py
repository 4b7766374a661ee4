"""Run by Pyodide itself, in Node: does beforehand whatever would slow a first visit.

It compiles /work/program, checks the bundled games, and writes the packs into /work/out.
"""

import json
import marshal
import runpy
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_SOURCE, _OUT = Path("/work/program"), Path("/work/out")
# These lose their docstrings.
_WORDY = ("attr", "filelock", "platformdirs", "typing_extensions", "wcwidth")
_NEVER = ("_pyrepl", "bdb", "doctest", "imaplib", "mailbox", "pdb", "pydoc", "unittest", "xmlrpc")


def prepare(at_start: set[str]) -> None:
    """`at_start` is the modules that Pyodide needs before it can open a pack."""
    unpacking = runpy.run_path(f"{_SOURCE}/rulewright/web/browser/unpacking.py")
    program = dict(_compiled(name, data) for name, data in _files(_SOURCE))
    unpacking["settle"](program, {}, None)
    rehearsal = import_module("rulewright.web.browser.rehearsal")
    rehearsal.open_each_game()
    packs = {"cache": dict(_files(Path(unpacking["HOME"])))}
    first, needed = _tops(at_start), _tops(sys.modules) | {"rulewright.dist-info"}
    for name, data in program.items():  # a library that wasn't needed gets a pack of its own
        packs.setdefault("program" if _top(name) in needed else _top(name), {})[name] = data
    rehearsal.play()
    used = _tops(sys.modules)
    with ZipFile(_OUT / "python.zip", "w") as archive:
        for name, data in _standard_library():
            if _top(name) in first:
                archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
            else:
                pack = "program" if _top(name) in needed else "standard"
                pack = "fights" if pack == "standard" and _top(name) in used else pack
                packs.setdefault(pack, {})[name] = data
    for title, files in packs.items():
        (_OUT / f"{title}.pack").write_bytes(unpacking["packed"](files))
    rare = packs.keys() - {"program", "cache"}
    late = {_top(name): f"{title}.pack" for title in sorted(rare) for name in packs[title]}
    (_OUT / "late.json").write_text(json.dumps(late))


def _tops(modules: Iterable[str]) -> set[str]:
    return {name.partition(".")[0] for name in modules}


def _top(name: str) -> str:
    """The package or module that a file is part of."""
    return name.partition("/")[0].removesuffix(".pyc").removesuffix(".py")


def _files(top: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(top.rglob("*")):
        if path.is_file():
            yield path.relative_to(top).as_posix(), path.read_bytes()


def _compiled(name: str, data: bytes, is_standard: bool = False) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, data
    is_terse = "pyodide" not in name if is_standard else _top(name) in _WORDY
    code = compile(data, name, "exec", dont_inherit=True, optimize=2 * is_terse)
    return f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _standard_library() -> Iterator[tuple[str, bytes]]:
    """Only the modules that were imported are compiled, since bytecode is the larger."""
    top = next(path for path in sys.path if path.endswith(".zip"))
    used = {getattr(module, "__file__", "") for module in list(sys.modules.values())}
    with ZipFile(top) as archive:
        for name in archive.namelist():
            if f"{top}/{name}" in used:
                yield _compiled(name, archive.read(name), is_standard=True)
            elif not name.endswith("/") and _top(name) not in _NEVER:
                yield name, archive.read(name)
