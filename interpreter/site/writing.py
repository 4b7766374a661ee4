"""Puts a site in its folder: whole or not at all, and over nothing but its own files."""

import json
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path, PurePosixPath

from ..base.language import _
from ..base.problems import UsageError
from ..base.writing import replace_file

RECORD = ".rulewright-site.json"  # for each file that a build wrote, the digests that it may have
TOP_FILES = ("licences.txt", "manifest.json", "offline.js", "index.html")  # the page comes last

Record = dict[str, list[str]]


def require_room(top: Path, names: Iterable[str] = TOP_FILES) -> Record:
    """Refuses if anything in the way is somebody else's."""
    if os.path.lexists(top) and not top.is_dir():
        raise _in_the_way(top)
    record = _recorded(top)
    for name in names:
        for parent in PurePosixPath(name).parents[:-1]:
            if (top / parent).is_symlink() or (top / parent).is_file():
                raise _in_the_way(top / parent)
        if os.path.lexists(top / name) and not _is_ours(top, name, record):
            raise _in_the_way(top / name)
    return record


def write_site(top: Path, files: Mapping[str, bytes]) -> None:
    old = require_room(top, files)
    new = {name: [sha256(data).hexdigest()] for name, data in files.items()}
    # Noted first, so that even a build that is killed leaves nothing that the next won't know.
    both = {name: sorted({*old.get(name, ()), *new.get(name, ())}) for name in old | new}
    order = sorted(files, key=lambda name: TOP_FILES.index(name) if name in TOP_FILES else -1)
    replaced: dict[str, bytes | None] = {}
    try:
        for name, data in [(RECORD, _json(both)), *((name, files[name]) for name in order)]:
            path = top / name
            if (before := path.read_bytes() if path.exists() else None) != data:
                replaced[name] = before
                path.parent.mkdir(parents=True, exist_ok=True)
                replace_file(path, data)
    except BaseException:
        for name, before in reversed(replaced.items()):
            with suppress(OSError):
                _remove(top, name) if before is None else replace_file(top / name, before)
        raise
    for name in old.keys() - new.keys():
        if _is_ours(top, name, old):
            _remove(top, name)
    replace_file(top / RECORD, _json(new))


def _recorded(top: Path) -> Record:
    if not os.path.lexists(top / RECORD):
        return {}
    with suppress(ValueError, TypeError, AttributeError):
        return {name: [*all] for name, all in json.loads((top / RECORD).read_bytes()).items()}
    raise _in_the_way(top / RECORD)


def _is_ours(top: Path, name: str, record: Record) -> bool:
    path = top / name
    is_inside = os.path.realpath(path) == str(top.resolve() / name) and not os.path.isabs(name)
    is_file = is_inside and path.is_file()
    return is_file and sha256(path.read_bytes()).hexdigest() in record.get(name, ())


def _remove(top: Path, name: str) -> None:
    (top / name).unlink(missing_ok=True)
    with suppress(OSError):  # at the first that holds something else
        for parent in PurePosixPath(name).parents[:-1]:
            (top / parent).rmdir()


def _json(record: Record) -> bytes:
    return json.dumps(record, indent=1, sort_keys=True).encode()


def _in_the_way(path: Path) -> UsageError:
    message = _(
        "{name} is in the way, and is not as Rulewright wrote it. Nothing was changed. "
        "Move it, or choose another folder.",
        name=path,
    )
    return UsageError(message)
