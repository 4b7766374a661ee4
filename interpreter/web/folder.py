"""The folder that the workbench was opened on: the only place where it reads and writes."""

import os
import threading
from codecs import BOM_UTF8
from collections.abc import Iterator
from hashlib import blake2b
from itertools import islice
from pathlib import Path

from ..base.language import _
from ..base.writing import create_file, replace_file
from ..loading.disk import MAX_BYTES, SUFFIXES, FileReader, Unreadable
from ..loading.file_names import untaken
from ..syntax.yaml.decoding import decode
from ..syntax.yaml.keywords import file_kind
from .requests import Refusal

_DEEPEST, _MOST_FOLDERS = 4, 2000  # somebody will open it on their home folder
_writing = threading.Lock()


def root() -> Path:
    return Path.cwd().resolve()


def reader(texts: dict[str, str] | None = None) -> FileReader:
    return FileReader(texts, root())


def inside(name: str, suffixes: tuple[str, ...] = SUFFIXES) -> Path:
    """The real path of a file that may be used."""
    path = Path(os.path.realpath(root() / name))
    if not path.is_relative_to(root()):
        raise Refusal(_("{name} is outside the workbench's folder.", name=name), 403)
    hidden = any(part.startswith(".") for part in path.relative_to(root()).parts)
    if hidden or not path.name.lower().endswith(suffixes):
        end = suffixes[0]
        message = _("The file's name must end in {suffix}, and not start with a dot.", suffix=end)
        raise Refusal(message, 403)
    return path


def names(suffixes: tuple[str, ...], deepest: int = _DEEPEST) -> Iterator[str]:
    top = root()
    for parent, folders, files in islice(os.walk(top), _MOST_FOLDERS):
        here = Path(parent).relative_to(top)
        deeper = folders if len(here.parts) < deepest else []
        folders[:] = sorted(name for name in deeper if not name.startswith("."))
        for name in sorted(files):
            wanted = name.lower().endswith(suffixes) and name[0] not in ".~" and name.isprintable()
            if wanted and Path(os.path.realpath(top / here / name)).is_relative_to(top):
                yield (here / name).as_posix()


def free_name(stem: str) -> str:
    return untaken(root() / f"{stem}.yaml").name


def read(name: str, kind: str) -> tuple[str, str]:
    """A rule file's text, and a stamp that `write` wants back."""
    path = inside(name)
    stamp = _stamp(_bytes(path))  # first, so that a change in between is never missed
    try:
        text = reader().read(str(path))
    except Unreadable as error:
        message = _("{name} cannot be opened: {why}.", name=name, why=error.message)
        raise Refusal(message, 404) from None
    if file_kind(text) != kind:
        raise Refusal(_("{name} is another kind of file.", name=name), 403)
    return text, stamp


def stamp(name: str) -> str:
    """That of the file as it now is, or "" if there is none."""
    path = inside(name)
    return _stamp(_bytes(path)) if os.path.lexists(path) else ""


def write(name: str, text: str, stamp: str) -> str:
    """Writes all or nothing, and only over the very file that was read. Returns the new stamp."""
    path = inside(name)
    kind = file_kind(text)
    if kind not in ("house_rule", "encounter", "party"):
        raise Refusal(_('The text must start with "house_rule:" and a title.'))
    with _writing:
        old = _bytes(path)
        if os.path.lexists(path):
            if not stamp:
                raise Refusal(_("{name} is there already. Choose another name.", name=name), 409)
            if stamp != _stamp(old):
                message = _("{name} has changed on disk since it was opened here.", name=name)
                raise Refusal(message, 409)
            read(name, kind)
        data = (text.replace("\n", "\r\n") if b"\r\n" in old else text).encode()
        data = BOM_UTF8 + data if old.startswith(BOM_UTF8) else data
        if len(data) > MAX_BYTES:
            raise Refusal(_("this file is larger than the limit of 1 MB"), 413)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if decode(old)[1]:  # a wrong guess at its encoding would spoil its letters for good
                create_file(untaken(path.with_name(f"{path.name}.old")), old)
            (replace_file if path.exists() else create_file)(path, data)
        except OSError as error:
            message = _("{name} cannot be written: {why}.", name=name, why=error.strerror)
            raise Refusal(message, 507) from None
    return _stamp(data)


def _bytes(path: Path) -> bytes:
    if not os.path.isfile(path):
        return b""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def _stamp(data: bytes) -> str:
    return blake2b(data, digest_size=16).hexdigest()
