"""Opens the files that names and paths refer to, each once, and checks each against its schema."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass

from ..base.language import _
from ..base.likeness import meant
from ..base.problems import Problems, Source, Span, UsageError, did_you_mean
from ..syntax.tree import Map, Scalar, Seq, scalars_in, text_of
from ..syntax.yaml.decoding import guess_warnings
from ..syntax.yaml.keywords import (
    ANY_KEY,
    FILE_KEYS,
    FileKind,
    file_kind,
    is_blank,
    is_mostly_foreign,
)
from ..syntax.yaml.reader import read
from . import bundled
from .disk import SUFFIXES, FileReader, Unreadable, path_of
from .file_names import sibling
from .parsing import Parsing, parsing_of
from .schemas.messages import where_a_character_goes

MAX_FILES = 100
_MUCH_TEXT = 300_000  # characters, past which the files are counted before more are parsed
# One of the keys that name files, with the lines under it.
_NAMING = re.compile(rf"^(?:{'|'.join(FILE_KEYS)}) *:.*(?:\n(?:[ \t#-].*)?)*", re.M | re.I)


@dataclass(frozen=True)
class Location:
    id: str
    name: str  # as the user would type it


@dataclass(eq=False)
class Document:
    source: Source
    kind: FileKind
    tree: Map
    damaged: bool  # lines were left out
    parsing: Parsing

    @property
    def title(self) -> str:
        return text_of(self.tree.get(self.kind)) or os.path.basename(self.source.name)


class Documents:
    def __init__(self, reader: FileReader, problems: Problems) -> None:
        self.reader = reader
        self.problems = problems
        self.sources: list[Source] = []
        self.complete = True
        self._opened: dict[str, Document | None] = {}
        self._counted = self._too_many = False

    def at_path(self, path: str, name: str) -> Location | None:
        """The file at `path`, or the ruleset of the folder there."""
        reader = self.reader
        id = reader.locate(path)
        if id in reader.texts:
            return Location(id, name)
        for main in (bundled.MAIN_FILE, "ruleset.yml"):
            if reader.has(inner := reader.locate(os.path.join(path_of(path), main))):
                return Location(inner, os.path.normpath(os.path.join(name, main)))
        return Location(id, name) if reader.has(id) else None

    def by_name(self, name: str) -> Location | None:
        id = next(filter(self.reader.has, bundled.ids_for(name)), None)
        return Location(id, id.removeprefix(bundled.PREFIX)) if id else None

    def typed(self, text: str, game: str | None = None) -> Location:
        """What a name on the command line means: the user's own file first, else a bundled one."""
        path = os.path.expanduser(text) if text.startswith("~/") else text
        found = self.at_path(path, text.removeprefix(bundled.PREFIX)) if text else None
        found = found or self.by_name(text) or (self.by_name(f"{game}/{text}") if game else None)
        if found:
            return found
        if text and self.reader.is_folder(self.reader.locate(path)):
            raise UsageError(_("The folder {name} holds no ruleset.yaml.", name=text))
        hint = self._guess(text, path, game)
        raise UsageError(_("There is no file or bundled name {name}.", name=text) + " " + hint)

    def named(self, reference: Scalar, origin: Document, game: str | None) -> Location | None:
        text = reference.text.strip()
        if not (found := self.meant(text, origin.source, game)):
            self.report_missing(reference, sibling(origin.source, text)[0], game)
        return found

    def meant(self, text: str, origin: Source, game: str | None) -> Location | None:
        """What a name in a file means: a bundled one first, so that it means the same anywhere."""
        path, name = sibling(origin, text)
        found = None if text.endswith(SUFFIXES) else self.by_name(text)
        found = found or (self.at_path(path, name) if text else None) or self.by_name(text)
        return found or (self.by_name(f"{game}/{text}") if game else None)

    def report_missing(self, reference: Scalar, path: str, game: str | None = None) -> None:
        text = reference.text.strip()
        message = _('there is no file or bundled name "{name}"', name=text[:200])
        hint = self._guess(text, path, game) if self.problems.errors < 30 else ""
        if not self.reader.allows(self.reader.locate(path)):
            message = _('"{name}" is outside the folder that may be read', name=text[:200])
            hint = _("Copy it into that folder.")
        self.lose(reference.span, "missing-file", message, hint)

    def _guess(self, text: str, path: str, game: str | None) -> str:
        folder = self.reader.locate(os.path.dirname(os.path.abspath(path_of(path))))
        files = [os.path.basename(file) for file in self.reader.listing(folder)]
        names = bundled.names()
        choices = {name.rpartition("/")[2]: name for name in names}
        choices |= {n.rpartition("/")[2]: n for n in names if n.startswith(f"{game}/")}
        choices |= {name: name for name in names}
        for file in files:
            written = os.path.join(os.path.dirname(text), file)
            choices |= {written: written, os.path.splitext(written)[0]: written}
        if found := {choices[match]: 0 for match in meant(text, choices) if choices[match] != text}:
            return did_you_mean(*found)
        return _("Check the path, or see the bundled names with: rulewright list")

    def open(self, at: Location, reference: Span | None, part: bool = False) -> Document | None:
        """The file as a checked tree. `part` accepts bare sections from a reference too."""
        if at.id not in self._opened:
            if self._too_many or len(self._opened) >= MAX_FILES:
                self._report_too_many(reference or _top_of(at))
                return None
            self._opened[at.id] = self._read(at, reference, part)
        self.complete &= self._opened[at.id] is not None
        return self._opened[at.id]

    def lose(self, span: Span, code: str, message: str, hint: str) -> None:
        """Reports an error that leaves part of the rules out."""
        self.complete = False
        self.problems.error(span, code, message, hint)

    def _one_too_many(self) -> Span | None:
        """Follows the files' names without parsing the rest, which would take minutes."""
        queue, seen = list(self.sources), {source.id for source in self.sources}
        for source in queue:
            if not (lines := _NAMING.search(source.text)):
                continue
            tree = read(Source("", lines[0][:20_000]), Problems()).tree
            for name in scalars_in(tree) if tree else ():
                path, shown = sibling(source, name.text.strip())
                id = self.reader.locate(path)
                if id not in seen and path.lower().endswith(SUFFIXES) and self.reader.has(id):
                    if len(seen) >= MAX_FILES:
                        return Span(source, *(lines.start() + at for at in name.span[1:]))
                    seen.add(id)
                    with suppress(Unreadable):
                        queue.append(Source(shown, self.reader.read(id), id))
        return None

    def _report_too_many(self, span: Span) -> None:
        self.complete, self._too_many = False, True
        if not any(problem.code == "limit" for problem in self.problems):
            message = _("this goes past the limit of {limit} files in all", limit=MAX_FILES)
            self.problems.error(span, "limit", message, _("Join some of the files."))

    def _read(self, at: Location, reference: Span | None, part: bool) -> Document | None:
        try:
            text = self.reader.read(at.id)
        except Unreadable as error:
            if not (error.opened or reference):
                message = _("{name} cannot be opened: {why}.", name=at.name, why=error.message)
                raise UsageError(message) from None
            message = f"{at.name}: {error.message}" if reference else error.message
            self.problems.error(reference or _top_of(at), error.code, message, error.hint)
            return None
        kind = "part" if part and is_blank(text) else file_kind(text)
        is_astray = kind == "part" and (not part if reference else is_mostly_foreign(text))
        if kind is None or is_astray:
            self._report_not_ours(at, reference, part)
            return None
        parsing = parsing_of(at.name, text, at.id, kind)
        self.sources.append(source := parsing.source)
        if not self._counted and sum(len(one.text) for one in self.sources) > _MUCH_TEXT:
            self._counted = True
            if span := self._one_too_many():
                self._report_too_many(span)
                return None
        if encoding := self.reader.guessed.get(at.id):
            self.problems.extend(guess_warnings(source, encoding))
        tree, problems, damaged, lost = parsing.result
        self.problems.extend(problems)
        if not isinstance(tree, Map):
            if isinstance(tree, Scalar | Seq):
                self._report_not_ours(at, reference, part)
            return None
        self.complete &= not (damaged or lost)
        return Document(source, kind, tree, damaged, parsing) if self._knows_format(tree) else None

    def _knows_format(self, tree: Map) -> bool:
        version = tree.get("format")
        if not isinstance(version, Scalar) or version.text.strip().lstrip("0") in ("1", "1.0"):
            return True
        message = _("this version of Rulewright reads only format 1")
        hint = _('Write "format: 1", or install a newer Rulewright if the file needs one.')
        self.problems.error(version.span, "unknown-format", message, hint)
        return False

    def _report_not_ours(self, at: Location, reference: Span | None, part: bool) -> None:
        """Says so without showing a line of it: it may be anybody's private file."""
        message = _("{name} is not a ruleset, a house rule or an encounter", name=at.name)
        hint = _('Such a file starts with "ruleset:", "house_rule:" or "encounter:", then a title.')
        if is_blank(text := self.reader.read(at.id)):
            message = _("{name} is empty", name=at.name)
        elif part:
            message = _("{name} holds no section of a ruleset", name=at.name)
            hint = _("An included file holds only sections, such as settings or tables.")
        elif len(ANY_KEY.findall(text[:5000])) > 2:
            hint += " " + where_a_character_goes()
        self.problems.error(reference or _top_of(at), "not-a-rule-file", message, hint)


def _top_of(at: Location) -> Span:
    return Span(Source(at.name, "", at.id), 0, 0)
