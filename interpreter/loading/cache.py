"""Keeps checked rules between runs. A stale or broken entry is just built again."""

import os
import pickle
import sys
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import Any

from ..base.folders import cache_folder
from ..base.language import language
from ..base.writing import replace_file
from .bundled import PREFIX, RULESETS, SCHEMAS, names
from .disk import unchanged

_MOST_ENTRIES = 200


@cache
def _program_stamp() -> list[tuple[str, int, int]]:
    """Changes with any file of the program, so that no entry outlives the code that made it."""
    folders, files = [str(Path(__file__).parent.parent), str(SCHEMAS)], []
    for folder in folders:
        for found in os.scandir(folder):
            if found.is_file():
                files.append((found.path, found.stat().st_mtime_ns, found.stat().st_size))
            elif found.is_dir() and found.name not in ("__pycache__", RULESETS.name):
                folders.append(found.path)
    return sorted(files)


def _entry(question: tuple[str, ...]) -> Path:
    known = names()  # which mean the same in any folder, unless a file there hides them
    is_bundled = all(name in known and not os.path.lexists(name) for name in question[1:])
    folder = "" if is_bundled else os.getcwd()
    key = repr((sys.version, _program_stamp(), folder, question, language()))
    shelf = cache_folder() / "bundled" if is_bundled else cache_folder()  # each is pruned alone
    return shelf / f"{blake2b(key.encode(), digest_size=16).hexdigest()}.rules"


def fetch(question: tuple[str, ...]) -> Any:
    """What `keep` was given, if the files are still the same, else None."""
    with suppress(Exception):  # whatever is wrong with it, the answer is to build it again
        data = _entry(question).read_bytes()
        if blake2b(data[16:], digest_size=16).digest() == data[:16]:
            stamps, answer = pickle.loads(data[16:])
            return answer if unchanged(stamps) else None
    return None


def keep(question: tuple[str, ...], stamps: dict[str, str], answer: object) -> None:
    with suppress(OSError, RuntimeError):  # too deep, or changed meanwhile by another thread
        entry, data = _entry(question), pickle.dumps((stamps, answer))
        entry.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        replace_file(entry, blake2b(data, digest_size=16).digest() + data)
        for draft in entry.parent.glob("*.draft"):  # as version 1.0 left them
            draft.unlink()
        entries = list(entry.parent.glob("*.rules"))
        if len(entries) > _MOST_ENTRIES:
            for old in sorted(entries, key=os.path.getmtime)[: _MOST_ENTRIES // 2]:
                old.unlink()


def keep_bundled(question: tuple[str, ...], stamps: dict[str, str], answer: object) -> None:
    """For an answer that holds in any folder, so that only the bundled files can outdate it."""
    keep(question, {key: stamp for key, stamp in stamps.items() if PREFIX in key}, answer)
