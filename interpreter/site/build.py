"""The site's files, by name. All but the page and its service worker are in a version's folder."""

import json
import shutil
from collections.abc import Callable, Iterator
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ..base.language import _
from ..loading.bundled import RULESETS, SCHEMAS
from . import licences, page, tools
from .offers import Offers

_HERE = Path(__file__).parent
_PACKAGE = _HERE.parent
_OF_PYODIDE = {  # many hosts don't know that .mjs is a script
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
_LEFT_OUT = shutil.ignore_patterns("__pycache__", "*.pyc", "*.pyi", "*.c", ".*")

Files = dict[str, bytes]


class Gathered(NamedTuple):
    own: Files  # of this version
    shared: Files  # which the next one may keep


def gather(say: Callable[[str], None]) -> Gathered:
    tools.require_node()
    with TemporaryDirectory(prefix="rulewright-") as temporary:
        work = Path(temporary)
        say(_("Getting Pyodide through npm…"))
        pyodide = tools.get_pyodide(work)
        say(_("Getting the libraries through pip…"))
        libraries = tools.get_libraries(work / "libraries", pyodide)
        say(_("Compiling, and checking the bundled games…"))
        own = _prepared(work) | dict(_files(_PACKAGE / "web" / "static", "static/"))
        runtime = f"pyodide-{tools.PYODIDE}"
        parts = {
            "pyodide": f"../{runtime}",
            "lock": {"info": tools.about(pyodide), "packages": {}},
            "late": json.loads(own.pop("late.json")),
            "unpacking": (_PACKAGE / "web" / "browser" / "unpacking.py").read_text("utf-8"),
        }
        own["parts.json"] = json.dumps(parts).encode()
        own |= _files(_HERE / "icons", "")
        files = {
            f"{runtime}/{new}": (pyodide / old).read_bytes() for new, old in _OF_PYODIDE.items()
        }
        # With a byte-order mark, since hosts name no charset.
        files["licences.txt"] = licences.text(pyodide, libraries).encode("utf-8-sig")
    return Gathered(own, files)


def site_of(gathered: Gathered, offers: Offers) -> Files:
    own = gathered.own | {"offers.json": json.dumps(offers.files).encode()}
    folder = _folder_for(own, offers)
    files = gathered.shared | {f"{folder}/{name}": data for name, data in own.items()}
    return files | page.files(folder, files, offers)


def _prepared(work: Path) -> Files:
    program, package = work / "program", work / "program" / "rulewright"
    shutil.copytree(work / "libraries", program, ignore=_LEFT_OUT)
    shutil.copytree(_PACKAGE, package, ignore=_LEFT_OUT)
    for data in (RULESETS, SCHEMAS):  # in a checkout, they are beside the package
        shutil.copytree(data, package / data.name, ignore=_LEFT_OUT, dirs_exist_ok=True)
    unused = [package / "cli", package / "site", package / "web" / "static"]
    for folder in [*unused, *program.glob("*.dist-info")]:
        shutil.rmtree(folder, ignore_errors=True)
    (about := program / "rulewright.dist-info").mkdir()  # a save says which version wrote it
    (about / "METADATA").write_text(f"Name: rulewright\nVersion: {version('rulewright')}\n")
    (work / "out").mkdir()
    shutil.copy(_HERE / "prepare.py", work)
    tools.run_node(Path(shutil.copy(_HERE / "parts" / "prepare.mjs", work)))
    return dict(_files(work / "out", ""))


def _files(top: Path, prefix: str) -> Iterator[tuple[str, bytes]]:
    for path in sorted(top.rglob("[!.]*")):
        if path.is_file():
            yield prefix + path.relative_to(top).as_posix(), path.read_bytes()


def _folder_for(files: Files, offers: Offers) -> str:
    """Named for its content, so that no cache can mix two versions."""
    digests = {name: sha256(data).hexdigest() for name, data in files.items()}
    return "v-" + sha256(json.dumps([digests, offers.ticked]).encode()).hexdigest()[:12]
