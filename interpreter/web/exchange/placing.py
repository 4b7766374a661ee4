"""Where a link's files go. They replace nothing, and any that is already there is used as it is."""

import os
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path, PurePosixPath

from ...authoring.house_rules import rebase
from ...authoring.splicing import Document
from ...base.language import _
from ...base.problems import Problems
from ...loading import bundled, translations
from ...loading.disk import FileReader, Unreadable
from ...loading.documents import Documents
from ...loading.includes import included
from .. import folder, offered
from ..lineage import Lineage
from ..requests import Refusal
from .parcels import Parcel, damaged
from .strangers import is_free, shown


def files_of_game(name: str, reader: FileReader) -> list[str]:
    """Its own file, then those that it includes, and its translations."""
    documents = Documents(reader, Problems())
    if ruleset := documents.open(documents.typed(name), None):
        included(ruleset, documents)
        translations.beside(ruleset, documents)
    return [offered.game_name(source.id) for source in documents.sources] or [name]


class Placing:
    """House rules go at the top, and a game of several files in a folder of its own."""

    def __init__(self, parcel: Parcel) -> None:
        self.new: dict[str, str] = {}  # the texts to write, by name
        self._sent, self._names = parcel.files, dict[str, str]()
        texts = {str(folder.root() / name): text for name, text in parcel.files.items()}
        reader = FileReader(texts, Path(os.devnull))  # what it names can't be the visitor's
        lineage = Lineage(parcel.game, reader)
        if lineage.kind(parcel.main) != "house_rule":
            raise damaged()
        for name in lineage.files(parcel.main):
            kind, is_bundled = lineage.kind(name), lineage.id(name).startswith(bundled.PREFIX)
            if kind not in ("ruleset", "house_rule") or not (is_bundled or name in self._sent):
                message = _(
                    "This house rule builds on {name}, which this workbench lacks.",
                    name=shown(name),
                )
                raise Refusal(message)
            if not is_bundled and kind == "ruleset":
                self._place_game(name, files_of_game(name, reader))
            elif not is_bundled:
                self._place_house_rule(name, lineage)
        self.main = self._names[parcel.main]

    def _place_house_rule(self, name: str, lineage: Lineage) -> None:
        text, old = self._sent[name], lineage.parents(name)
        if any(parent in self._sent and parent not in self._names for parent in old):
            raise damaged()  # they make a circle
        names = [self._names.get(parent, written) for parent, written in old.items()]
        is_unmoved = all(self._names.get(parent, parent) == parent for parent in old)
        if is_unmoved and _text_at(name) == text:
            self._names[name] = name
            return
        if names != list(old.values()):
            text = rebase(Document(text), names)
        self._names[name] = next(
            one for one in _numbered(os.path.basename(name)) if self._takes({one: text})
        )

    def _place_game(self, name: str, files: list[str]) -> None:
        home, main = PurePosixPath(name).parent, os.path.basename(name)
        if not all(one in self._sent and PurePosixPath(one).is_relative_to(home) for one in files):
            raise damaged()
        within = {str(PurePosixPath(one).relative_to(home)): self._sent[one] for one in files}
        if all(_text_at(one) == self._sent[one] for one in files):
            self._names[name] = name
        elif len(files) == 1 and not main.startswith("ruleset."):
            self._names[name] = next(n for n in _numbered(main) if self._takes({n: within[main]}))
        else:
            for place in _numbered(home.name or PurePosixPath(main).stem, is_folder=True):
                texts = {f"{place}/{one}": text for one, text in within.items()}
                is_there = all(_text_at(one) == text for one, text in texts.items())
                is_unused = is_free(place) and not any(n.startswith(place) for n in self.new)
                if (is_there or is_unused) and not _is_bundled(place) and self._takes(texts):
                    self._names[name] = f"{place}/{main}"
                    return

    def _takes(self, texts: Mapping[str, str]) -> bool:
        """Books those places, if each is free or already holds the same."""
        booked = {name.casefold() for name in (*self.new, *self._names.values())}
        new = {name: text for name, text in texts.items() if _text_at(name) != text}
        if any(name.casefold() in booked for name in texts) or not all(map(is_free, new)):
            return False
        self.new |= new
        return True


def _numbered(name: str, is_folder: bool = False) -> Iterator[str]:
    stem, suffix = (name, "") if is_folder else os.path.splitext(name)
    return (f"{stem}-{n}{suffix}" if n > 1 else name for n in count(1))


def _is_bundled(name: str) -> bool:
    return any(map(FileReader().has, bundled.ids_for(name)))


def _text_at(name: str) -> str | None:
    reader = folder.reader()
    try:
        return reader.read(reader.locate(name))
    except Unreadable:
        return None
