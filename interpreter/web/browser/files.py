"""The visitor's files one by one, since a browser's storage has no file manager."""

from base64 import b64decode, b64encode
from dataclasses import dataclass
from pathlib import Path

from ...base.language import _
from ...loading.disk import MAX_BYTES
from ...loading.disk import SUFFIXES as RULE_SUFFIXES
from ...loading.file_names import untaken
from .. import folder, offered
from ..exchange.archives import is_ours
from ..exchange.strangers import DEEPEST, SUFFIXES, create_all, is_usable, parts_of, shown
from ..requests import Handler, Refusal, malformed
from ..setup.saves import saves


@dataclass(frozen=True)
class Stored:
    name: str
    kind: str | None  # None for a part of a game, such as its translation
    title: str
    time: float


def listed() -> list[Stored]:
    known = {one.name: (one.kind, one.title) for one in offered.listing() if one.own}
    known |= {one.name: ("save", one.title) for one in saves()}
    return [
        Stored(name, *known.get(name, (None, name)), Path(name).stat().st_mtime)
        for name in folder.names(SUFFIXES, DEEPEST)
    ]


def content(name: str) -> str:
    return b64encode(_there(name).read_bytes()).decode()


def add(name: str, data: str) -> str:
    """Gives the name that it got: another, if a different file has its own."""
    try:
        parts, given = parts_of(name)[-1:], b64decode(data, validate=True)
    except ValueError:
        raise malformed("data") from None
    if not (is_usable(parts) and is_ours(name, given)):
        raise Refusal(_("{name} is neither a rule file nor a saved fight.", name=shown(name)))
    is_save = name.lower().endswith(".json")
    if len(given) > MAX_BYTES and not is_save:
        raise Refusal(_("{name} is larger than the limit of 1 MB.", name=shown(name)), 413)
    path = Path("saves" if is_save else "", *parts)
    if not (path.is_file() and path.read_bytes() == given):
        path = untaken(path)
        create_all({path.as_posix(): given})
    return path.as_posix()


def mentions(name: str) -> list[str]:
    """The other rule files that seem to need it."""
    path, reader = _there(name), folder.reader()
    word = path.parent.name if path.stem == "ruleset" else path.name
    others = (one for one in folder.names(RULE_SUFFIXES, DEEPEST) if one != name)
    ids = {one: reader.locate(one) for one in others}
    return [one for one, id in ids.items() if reader.kind(id) and word in reader.read(id)]


def remove(name: str) -> None:
    _there(name).unlink()


def _there(name: str) -> Path:
    if not (path := folder.inside(name, SUFFIXES)).is_file():
        raise Refusal(_("{name} is no longer there.", name=name), 404)
    return path


ROUTES: dict[str, Handler] = {
    "files": listed,
    "file/content": content,
    "file/add": add,
    "file/mentions": mentions,
    "file/remove": remove,
}
