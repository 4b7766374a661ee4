"""The licences of what a site carries."""

import json
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution
from pathlib import Path

from .tools import PYODIDE

_OF_PYODIDE = ("MPL-2.0", "Python-2.0.1", "MIT", "Zlib", "bzip2-1.0.6", "BSD-3-Clause", "0BSD")
_NOTICES = ("licen", "copying", "notice", "authors")


def text(pyodide: Path, libraries: Iterable[Distribution]) -> str:
    sections = [("Rulewright's site carries the following works", _OPENING)]
    for name in _OF_PYODIDE:
        file = pyodide.parent / "spdx-license-list" / "licenses" / f"{name}.json"
        sections.append((name, json.loads(file.read_bytes())["licenseText"]))
    sections += [(f"{one.name} {one.version}", "\n".join(_notices(one))) for one in libraries]
    return "\n\n".join(f"{'=' * 72}\n{title}\n{'=' * 72}\n\n{body}" for title, body in sections)


def _notices(library: Distribution) -> Iterator[str]:
    about = library.metadata
    yield from about.get_all("License-Expression") or about.get_all("License") or ()
    for file in library.files or ():
        if file.parts[0].endswith(".dist-info") and file.name.lower().startswith(_NOTICES):
            yield file.read_binary().decode(errors="replace")


_OPENING = f"""\
Pyodide {PYODIDE} is under the Mozilla Public License 2.0. Its source is at
https://github.com/pyodide/pyodide. It holds Python (Python-2.0.1, copyright the Python Software
Foundation), and the code that Python is built with, each the copyright of its authors:
Emscripten, musl, Expat, libffi and HACL* (MIT), zlib (Zlib), bzip2 (bzip2-1.0.6), Zstandard
(BSD-3-Clause), XZ Utils (0BSD) and SQLite (public domain).

Python's standard library and the libraries below are unchanged, but compiled to bytecode.
The source of each library is on PyPI, under its name and version.
"""
