"""Which house rules build on which, from their `extends` alone, so that broken ones count too."""

import os
from functools import lru_cache

from ..base.problems import Problems, Source, UsageError
from ..loading import bundled
from ..loading.disk import SUFFIXES, FileReader, Unreadable
from ..loading.documents import MAX_FILES, Documents
from ..loading.file_names import reference_to, sibling
from ..syntax.tree import Map, items_of, text_of
from ..syntax.yaml.reader import read
from . import folder, offered


class Lineage:
    """Files go by the names of the listing. One that is named but absent counts as a house rule."""

    def __init__(self, game: str, reader: FileReader) -> None:
        self.reader, self._documents = reader, Documents(reader, Problems())
        self._game = bundled.game_of(self.id(game))
        self._parents: dict[str, dict[str, str]] = {}

    def id(self, name: str) -> str:
        try:
            return self._documents.typed(name).id
        except UsageError:
            return self.reader.locate(name)

    def kind(self, name: str) -> str | None:
        return self.reader.kind(self.id(name))

    def parents(self, name: str) -> dict[str, str]:
        """What it extends: each name, with the way that it is written there."""
        if name not in self._parents:
            source, found = Source(name, "", self.id(name)), dict[str, str]()
            for text in self._extends(source.id):
                at = self._documents.meant(text, source, self._game)
                id = at.id if at else self.reader.locate(sibling(source, text)[0])
                found.setdefault(offered.game_name(id), text)
            self._parents[name] = found
        return self._parents[name]

    def files(self, *names: str) -> list[str]:
        """Those and all that they extend, games included, in the order that they apply."""
        seen, found = set[str](), []

        def enter(name: str) -> None:
            if name not in seen and len(seen) <= MAX_FILES:
                seen.add(name)
                for parent in self.parents(name):
                    enter(parent)
                found.append(name)

        for name in names:
            enter(name)
        return found

    def house_rules(self, *names: str) -> list[str]:
        return [name for name in self.files(*names) if self.kind(name) != "ruleset"]

    def heirs(self, of: str, among: list[str]) -> list[str]:
        return [name for name in among if name != of and of in self.files(name)]

    def reference(self, name: str, origin: str) -> str:
        """What the file `origin` writes to name it."""
        text = reference_to(self.id(name), folder.inside(origin).parent)
        is_shadowed = not self.id(name).startswith(bundled.PREFIX) and self._documents.by_name(text)
        return f"./{text}" if is_shadowed and not text.endswith(SUFFIXES) else text

    def moved(self, name: str, to: str) -> list[str]:
        """Its `extends`, as it must be written for the file to stand at `to`."""
        is_same = os.path.dirname(name) == os.path.dirname(to)
        return [
            text if is_same else self.reference(parent, to)
            for parent, text in self.parents(name).items()
        ]

    def _extends(self, id: str) -> list[str]:
        try:
            return _extends(self.reader.read(id)) if self.reader.kind(id) == "house_rule" else []
        except Unreadable:
            return []


@lru_cache(maxsize=64)
def _extends(text: str) -> list[str]:
    top = read(Source("", text), Problems()).tree
    named = items_of(top.get("extends")) if isinstance(top, Map) else ()
    return [*filter(None, map(text_of, named[:MAX_FILES]))]
