"""The folder as a zip, and a zip's files put in the folder."""

import io
import os
import re
from base64 import b64decode, b64encode
from collections.abc import Mapping
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from ...base.language import _
from ...base.writing import replace_file
from ...loading import bundled
from ...tracker.saves.storage import SaveFile
from .. import folder
from ..requests import MAX_ZIP, Refusal, malformed
from ..table.fights import Table
from .archives import MOST_BYTES, MOST_FILES, NOTE, Archive, is_ours, too_large, unzipped
from .strangers import DEEPEST, SUFFIXES, create_all, is_free


@dataclass(frozen=True)
class Contents:
    new: list[str]
    same: list[str]
    differing: list[str]  # the folder has something else under that name
    left_out: list[str]
    apart: str  # a free name for a folder of their own


def make() -> str:
    """The rule files and saves. It is never one that `keep` would refuse for its size."""
    files, size = dict[str, bytes](), 0
    for name in folder.names(SUFFIXES, DEEPEST):
        if os.path.isfile(name) and is_ours(name, _bytes(name, 2**20)):
            size += os.path.getsize(name)
            if size > MOST_BYTES or len(files) >= MOST_FILES:
                raise too_large()
            files[name] = Path(name).read_bytes()
    return zipped(files)


def zipped(files: Mapping[str, bytes]) -> str:
    note = _(
        "These are Rulewright's files. To use them, choose “Open a link or a zip” in the "
        "workbench, or unpack them and run this in their folder: rulewright serve"
    )
    with ZipFile(data := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in {NOTE: f"{note}\n".encode(), **files}.items():
            archive.writestr(name, content)
    if data.tell() > MAX_ZIP:
        raise too_large()
    return b64encode(data.getvalue()).decode()


def look(data: str, name: str) -> Contents:
    return _contents(_archive(data), name)


def keep(table: Table, data: str, name: str, replace: list[str], apart: bool) -> Contents:
    """Only the files in `replace` may be written over. `apart` puts all in a new folder instead.

    There they still name one another rightly, as they would not if some were renamed.
    """
    archive = _archive(data)
    found, files = _contents(archive, name), archive.files
    if apart:
        create_all({f"{found.apart}/{one}": content for one, content in files.items()})
        return found
    if unasked := [one for one in found.differing if one not in replace]:
        raise Refusal(
            _("{name} has changed on disk since it was opened here.", name=unasked[0]), 409
        )
    if blocked := [one for one in found.differing if not os.path.isfile(one)]:
        raise Refusal(_("{name} is there already. Choose another name.", name=blocked[0]), 409)
    paths = {one: folder.inside(one, SUFFIXES) for one in found.differing}
    table.close()
    with ExitStack() as locks:
        for path in paths.values():
            if path.suffix.lower() == ".json":
                locks.enter_context(closing(SaveFile(path)))
        create_all({one: files[one] for one in found.new})
        for one, path in paths.items():
            replace_file(path, files[one])
    return found


def _archive(data: str) -> Archive:
    try:
        content = b64decode(data, validate=True)
    except ValueError:
        raise malformed("data") from None
    if not (archive := unzipped(content)).files:
        raise Refusal(_("This zip holds no rule file and no saved fight."))
    return archive


def _contents(archive: Archive, zip_name: str) -> Contents:
    new, same, differing = list[str](), list[str](), list[str]()
    for name, data in archive.files.items():
        is_same = os.path.isfile(name) and _bytes(name, len(data) + 1) == data
        (new if is_free(name) else same if is_same else differing).append(name)
    stem = "-".join(re.findall(r"\w+", Path(zip_name).stem[:40])) or "zip"
    names = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
    apart = next(one for one in names if is_free(one) and one not in bundled.games())
    return Contents(new, same, differing, archive.left_out, apart)


def _bytes(name: str, most: int) -> bytes:
    """Nothing, if it is outside the folder or can't be read."""
    if not (Path(name).resolve().is_relative_to(folder.root()) and os.access(name, os.R_OK)):
        return b""
    with open(name, "rb") as file:
        return file.read(most)
