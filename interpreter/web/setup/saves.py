"""The folder's saved fights: listed without being replayed, renamed and deleted."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path

from ...base.language import _, language
from ...tracker.saves.format import retitled
from ...tracker.saves.listing import Listed, listed
from ...tracker.saves.storage import SaveFile
from .. import folder
from ..offered import SAVES
from ..requests import Refusal

_MOST = 1000


@dataclass(frozen=True)
class Save:
    name: str
    title: str
    time: float
    stage: str  # its round, or its result


def saves() -> list[Save]:
    """The latest first."""
    names = islice(folder.names(SAVES), _MOST)
    found = [
        Save(name, one.title or _("(damaged)"), one.time, _stage(one))
        for name in names
        if (one := _read(folder.root() / name))
    ]
    return sorted(found, key=lambda save: -save.time)


def rename(save: str, title: str) -> None:
    if not (title := " ".join(title.split())):
        raise Refusal(_("Give it a name."))
    with _held(save) as file:
        file.write(retitled(save, file.read(), title))


def delete(save: str) -> None:
    with _held(save) as file:
        os.unlink(file.path)


@contextmanager
def _held(name: str) -> Iterator[SaveFile]:
    """Under its lock, which is refused if another program has it open."""
    path = folder.inside(name, SAVES)
    if not _read(path):
        raise Refusal(_("The save {name} is no longer there.", name=name), 404)
    with closing(SaveFile(path.relative_to(folder.root()))) as file:
        yield file


def _read(path: Path) -> Listed | None:
    if not os.path.isfile(path):
        return None
    status = path.stat()
    return _remembered(path, (status.st_mtime_ns, status.st_size, status.st_ino), language())


@lru_cache(maxsize=_MOST)
def _remembered(path: Path, _version: object, _language: str) -> Listed | None:
    return next(listed(path), None)


def _stage(save: Listed) -> str:
    if not save.round:
        return _("No fight yet") if save.over else ""
    if not save.over:
        return _("Round {number}", number=save.round)
    if save.winner:
        return _("Victory for {side} in round {number}.", side=save.winner, number=save.round)
    return _("The fight ends in a draw in round {number}.", number=save.round)
