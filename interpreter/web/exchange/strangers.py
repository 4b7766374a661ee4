"""Names and files that come from somebody else."""

import os
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ...base.language import _
from ...base.writing import create_file
from .. import folder
from ..requests import Refusal

SUFFIXES = (".yaml", ".yml", ".json")
DEEPEST = 11  # folders around a file

_LONGEST = 200  # bytes in the name of each
_ON_WINDOWS = re.compile(r'[<>:"|?*]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.IGNORECASE)


def parts_of(name: str) -> list[str]:
    """A relative path's folders and file. One that could lead anywhere else is refused."""
    written = unicodedata.normalize("NFC", name).replace("\\", "/")
    parts = [part for part in written.split("/") if part not in ("", ".")]
    if ".." in parts or re.match(r"/|~/|[A-Za-z]:", written):
        raise Refusal(_("{name} is outside the workbench's folder.", name=shown(name)), 403)
    return parts


def is_usable(parts: list[str]) -> bool:
    """Whether the workbench could have such a file, and would list it."""
    is_named = 0 < len(parts) <= DEEPEST + 1 and parts[-1].lower().endswith(SUFFIXES)
    return is_named and all(
        part.isprintable()
        and part[0] not in ".~"
        and len(part.encode()) <= _LONGEST
        and not (os.name == "nt" and _ON_WINDOWS.search(part))
        for part in parts
    )


def shown(name: str) -> str:
    return "".join(sign if sign.isprintable() else "?" for sign in name[:100])


def is_free(name: str) -> bool:
    """Nothing is there, and nothing but real folders is on the way."""
    path, way = folder.root() / name, [folder.root() / one for one in Path(name).parents]
    is_blocked = any(os.path.lexists(one) and (one.is_symlink() or not one.is_dir()) for one in way)
    return not (is_blocked or os.path.lexists(path))


def create_all(files: Mapping[str, bytes]) -> None:
    """Writes them all or none, and over nothing."""
    made: list[Path] = []
    try:
        for name, data in files.items():
            path = folder.inside(name, SUFFIXES)
            for parent in reversed([one for one in path.parents if not one.exists()]):
                parent.mkdir()
                made.append(parent)
            create_file(path, data)
            made.append(path)
    except BaseException:
        for path in reversed(made):
            with suppress(OSError):
                (path.rmdir if path.is_dir() else path.unlink)()
        raise
