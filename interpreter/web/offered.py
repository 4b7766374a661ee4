"""The games, house rules, encounters and saves on offer: the folder's own, then bundled ones."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice

from ..base.language import _
from ..base.names import fold
from ..base.problems import Problems, UsageError, suggest
from ..loading import bundled, cache, translations
from ..loading.disk import SUFFIXES, FileReader, Unreadable
from ..loading.documents import Documents
from ..loading.file_names import reference_to
from ..loading.layers import Stack
from . import folder

SAVES = (".json",)

_MOST_FILES = 1000
_KINDS = ("ruleset", "house_rule", "encounter", "party")


@dataclass(frozen=True)
class File:
    name: str
    kind: str | None
    game: str  # "" if the file is too broken to say
    own: bool
    version: str
    title: str
    about: str


def listing() -> list[File]:
    reader = folder.reader()
    files = islice(folder.names(SUFFIXES), _MOST_FILES)
    own = [name for name in files if reader.kind(reader.locate(name)) in _KINDS]
    found: dict[str, File] = {}
    shipped = _shipped()
    for name in (*own, *map(_unshadowed, bundled.names())):
        id = id_of(name, reader)
        # In a checkout, the bundled files are in the folder too.
        if id and (name in own) != id.startswith(bundled.PREFIX):
            file = _file(name, True, reader) if name in own else replace(shipped[id], name=name)
            found.setdefault(id, file)
    names = {id: file.name for id, file in found.items()}
    return [replace(file, game=names.get(file.game, "")) for file in found.values()]


def _shipped() -> dict[str, File]:
    """The bundled files by id. Their titles are worth keeping: each takes reading a whole file."""
    names, reader = bundled.names(), FileReader()
    ids = [next(id for id in bundled.ids_for(name) if reader.has(id)) for name in names]
    found: dict[str, File] = cache.fetch(("titles",)) or {}
    if [*found] != ids:
        found = {id: _file(id, False, reader) for id in ids}
        cache.keep_bundled(("titles",), reader.stamps, found)
    return found


def holding(pattern: str, game: str, known: Sequence[str]) -> list[File]:
    """The files for the game of that id whose text, with no case or accents, has the pattern."""
    reader, found = folder.reader(), []
    own = [*islice(folder.names(SUFFIXES), _MOST_FILES)]
    shipped = (name for name in bundled.names() if name.startswith(f"{bundled.game_of(game)}/"))
    for name in (*own, *map(_unshadowed, shipped)):
        with suppress(Unreadable):
            id = id_of(name, reader)
            if id and id not in known and re.search(pattern, fold(reader.read(id))):
                found.append(_file(name, name in own, reader))
    return [file for file in found if file.game == game or (file.kind and not file.game)]


def to_tick(typed: Sequence[str]) -> list[str]:
    """The listing's names for house rules named on the command line."""
    reader = folder.reader()
    offered = [entry for entry in listing() if entry.kind == "house_rule"] if typed else []
    by_id = {id_of(entry.name, reader): entry for entry in offered}
    short = {entry.name.rpartition("/")[2]: entry for entry in offered if not entry.own}
    found = []
    for name in typed:
        entry = by_id.get(id_of(name, reader)) or short.get(name)
        if entry is None:
            message = _("{name} is not a house rule that is bundled or in this folder.", name=name)
            raise UsageError(f"{message} {suggest(name, [*short, *(e.name for e in offered)])}")
        found.append(entry)
    if len(games := sorted({entry.game for entry in found} - {""})) > 1:
        names = ", ".join(games)
        raise UsageError(_("These house rules are for different games: {games}.", games=names))
    return list(dict.fromkeys(entry.name for entry in found))


def reference(target: str, origin: str) -> str:
    """What the file `origin` writes to name `target`."""
    return reference_to(id_of(target, folder.reader()) or target, folder.inside(origin).parent)


def game_name(id: str) -> str:
    """The name that the listing gives the file with that id."""
    for name in bundled.names() if id.startswith(bundled.PREFIX) else ():
        if id in bundled.ids_for(name):
            return _unshadowed(name)
    return id.removeprefix(f"{folder.root()}{os.sep}").replace(os.sep, "/")


def _unshadowed(name: str) -> str:
    """A bundled name, spelt in full if the folder has a file or a game of that name."""
    if not os.path.lexists(name) or id_of(name, folder.reader()).startswith(bundled.PREFIX):
        return name
    return next(id for id in bundled.ids_for(name) if FileReader().has(id))


def id_of(name: str, reader: FileReader) -> str:
    try:
        return Documents(reader, Problems()).typed(name).id
    except UsageError:
        return ""


def _file(name: str, own: bool, reader: FileReader) -> File:
    """Its game is an id, until all the files are known."""
    documents = Documents(reader, Problems())
    stack, at, title, about = Stack(documents), documents.typed(name), name, ""
    if file := stack.start(at):
        translated = translations.beside(file, documents) + translations.inline([file])
        layer = translations.layer_of(file, "ruleset", translated)
        title, about = layer.title, layer.about
    game = stack.ruleset.source.id if stack.ruleset else ""
    return File(name, reader.kind(at.id), game, own, reader.stamps[at.id], title, about)
