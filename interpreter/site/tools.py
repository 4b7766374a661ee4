"""Gets Pyodide through npm and the libraries through pip, and runs Node."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Sequence
from importlib.metadata import Distribution, distributions, requires
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..base.language import _
from ..base.problems import UsageError

PYODIDE = "314.0.8"
_LICENCES = "spdx-license-list@6.12.0"  # Pyodide's package has no licence text
_NOT_IN_A_BROWSER = {"click", "prompt-toolkit", "starlette", "uvicorn", "ruamel-yaml-clib"}
# These have no wheel for a browser, but any other will do: its compiled part is only for speed.
_ANY_WHEEL = {"markupsafe"}
_LINUX = ("manylinux2014_x86_64", "manylinux_2_28_x86_64")
_NO_NETWORK = re.compile(
    r"ENOTFOUND|EAI_AGAIN|ECONN|ETIMEDOUT|ENETUNREACH|npm (error|ERR!) network"
    r"|NewConnectionError|ConnectTimeout|ReadTimeout|ProxyError|SSLError"
)


def require_node() -> None:
    if missing := [name for name in ("node", "npm") if not shutil.which(name)]:
        message = _(
            "Building a site needs Node.js and its npm, and {name} was not found. "
            "Install Node.js 20 or later, from nodejs.org.",
            name=missing[0],
        )
        raise UsageError(message)


def get_pyodide(work: Path) -> Path:
    (work / "package.json").write_text("{}")
    wanted = (f"pyodide@{PYODIDE}", _LICENCES)
    quiet = ("--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier")
    _fetch("npm", ["npm", "install", *quiet, "--fetch-retries=1", *wanted], work)
    return work / "node_modules" / "pyodide"


def about(pyodide: Path) -> dict[str, Any]:
    found: dict[str, Any] = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    return found


def get_libraries(target: Path, pyodide: Path) -> list[Distribution]:
    """Each round gets what the last one needs. Left to resolve them, pip backtracks for long."""
    info, seen = about(pyodide), set(_NOT_IN_A_BROWSER)
    browser = (f"pyemscripten_{info['abi_version']}_wasm32",)
    needed: Iterable[str] = requires("rulewright") or ()
    while new := {_name(one): one for one in needed if _name(one) not in seen and _is_plain(one)}:
        seen |= set(new)
        for platforms, names in ((browser, set(new) - _ANY_WHEEL), (_LINUX, set(new) & _ANY_WHEEL)):
            if names:
                _pip([new[name] for name in sorted(names)], target, info["python"], platforms)
        needed = [
            one for found in distributions(path=[str(target)]) for one in found.requires or ()
        ]
    for native in target.rglob("*-linux-gnu.so"):
        native.unlink()
    return sorted(distributions(path=[str(target)]), key=lambda one: one.name.lower())


def _name(requirement: str) -> str:
    return re.sub(r"[._]", "-", re.split(r"[^\w.-]", requirement)[0].lower())


def _is_plain(requirement: str) -> bool:
    return not re.search(r"\bextra\s*==", requirement)


def _pip(wanted: Sequence[str], target: Path, python: str, platforms: Sequence[str]) -> None:
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-input", "--retries=1"]
    command += ["--no-deps", "--only-binary=:all:", "--dest=.", f"--python-version={python}"]
    command += ["--implementation=cp", *(f"--platform={one}" for one in platforms)]
    with TemporaryDirectory(dir=target.parent) as wheels:
        _fetch("pip", [*command, *wanted], Path(wheels))
        for wheel in Path(wheels).glob("*.whl"):
            shutil.unpack_archive(wheel, target, "zip")


def _fetch(tool: str, command: list[str], folder: Path) -> None:
    if (said := _failure(command, folder)) is None:
        return
    if "No module named pip" in said:
        message = _(
            "Building a site needs pip. Add it with: {python} -m ensurepip", python=command[0]
        )
    elif _NO_NETWORK.search(said):
        message = _(
            "{tool} could not reach its registry. Building a site needs the network.", tool=tool
        )
    elif wheel := re.search(r"No matching distribution found for (\S+)", said):
        message = _("pip found no wheel of {name} that runs in a browser.", name=wheel[1])
    else:
        message = _("{tool} failed.", tool=tool)
    raise _with_its_words(message, said)


def run_node(script: Path) -> None:
    if (said := _failure(["node", str(script)], script.parent)) is not None:
        message = _("Node.js could not run Pyodide. It must be version 20 or later.")
        raise _with_its_words(message, said)


def _failure(command: list[str], folder: Path) -> str | None:
    """What it printed, if it failed."""
    program = shutil.which(command[0]) or command[0]  # on Windows, npm is npm.cmd
    done = subprocess.run(
        [program, *command[1:]],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    return done.stdout if done.returncode else None


def _with_its_words(message: str, said: str) -> UsageError:
    lines = [f"  {line[:200]}" for line in said.splitlines() if line.strip()]
    return UsageError("\n".join([message, *lines[-8:]]))
