"""Run by Pyodide itself, in Node: does beforehand whatever would slow a first visit.

It compiles /work/program, checks the bundled games, and writes the packs into /work/out.
"""

import json
import marshal
import runpy
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_SOURCE, _OUT = Path("/work/program"), Path("/work/out")

Files = dict[str, bytes]


def main() -> None:
    unpacking = runpy.run_path(f"{_SOURCE}/rulewright/web/browser/unpacking.py")
    program = dict(_compiled(name, data, unpacking["PROGRAM"]) for name, data in _files(_SOURCE))
    unpacking["settle"](program, {}, None)
    rehearsal = import_module("rulewright.web.browser.rehearsal")
    rehearsal.open_each_game()
    packs = {"cache": dict(_files(Path(unpacking["HOME"])))}
    needed = _imported() | {"rulewright.dist-info"}
    for name, data in program.items():  # a library that wasn't needed gets a pack of its own
        packs.setdefault("program" if _top(name) in needed else _top(name), {})[name] = data
    rehearsal.play()
    packs["standard"] = _write_standard_library()
    for title, files in packs.items():
        (_OUT / f"{title}.pack").write_bytes(unpacking["packed"](files))
    rare = packs.keys() - {"program", "cache"}
    late = {_top(name): f"{title}.pack" for title in sorted(rare) for name in packs[title]}
    (_OUT / "late.json").write_text(json.dumps(late))


def _imported() -> set[str]:
    return {name.partition(".")[0] for name in sys.modules}


def _top(name: str) -> str:
    """The package or module that a file is part of."""
    return name.partition("/")[0].removesuffix(".pyc").removesuffix(".py")


def _files(top: Path) -> Iterator[tuple[str, bytes]]:
    for path in sorted(top.rglob("*")):
        if path.is_file():
            yield path.relative_to(top).as_posix(), path.read_bytes()


def _compiled(name: str, data: bytes, top: str) -> tuple[str, bytes]:
    if not name.endswith(".py"):
        return name, data
    code = compile(data, f"{top}/{name}", "exec", dont_inherit=True)
    return f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def _write_standard_library() -> Files:
    """Writes the packages that were imported, with those modules compiled. Returns the others."""
    top, needed = next(path for path in sys.path if path.endswith(".zip")), _imported()
    used = {getattr(module, "__file__", "") for module in list(sys.modules.values())}
    with ZipFile(top) as whole, ZipFile(_OUT / "python.zip", "w") as archive:
        files = {name: whole.read(name) for name in whole.namelist() if not name.endswith("/")}
        for name in [name for name in files if _top(name) in needed]:
            data = files.pop(name)
            name, data = _compiled(name, data, top) if f"{top}/{name}" in used else (name, data)
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return files


if __name__ == "__main__":
    main()
