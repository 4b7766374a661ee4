"""The form that brings a spreadsheet into the house rule, and the way back out."""

import base64
import binascii
from collections.abc import Iterator, Sequence

from ....authoring.splicing import Document, as_value
from ....authoring.spreadsheets.exporting import exported
from ....authoring.spreadsheets.importing import Imported, imported, worksheets
from ....base.language import _
from ....base.problems import Problem, UsageError
from ....game.game import Game
from ....loading.paths import Keys, keys_of
from ....render.charts.csv import BOM, rows_csv
from ....syntax.tree import entries_of, items_of, text_of
from ... import folder
from ...requests import malformed
from ...selection import Selection
from .base import Choice, Complaint, Desk, Field, Form, Values, capital, parts_in, text_in
from .records import RecordForm

_MOST_SHOWN = 60
_Rows = dict[str, dict[str, str]]  # by the row's path, then by heading


class Import(Form):
    _imported: Imported | None = None

    def title(self) -> str:
        return _("Import a spreadsheet: {name}", name=capital(self.desk.label(self.keys)))

    def verb(self) -> str:
        return _("Import")

    def fields(self, values: Values) -> list[Field]:
        headings = ", ".join(map(str, exported(self._game(), ".".join(self.keys))[0][:12]))
        hint = _("The first row has headings, such as: {names}.", names=headings)
        file = Field(key="file", label=_("A CSV or .xlsx file"), kind="file", hint=hint, wide=True)
        pasted = Field(key="cells", label=_("Or paste its cells here"), kind="cells", wide=True)
        label = _("For an entry that is there already, forget what its row does not give")
        whole = [Field(key="whole", label=label, kind="flag", wide=True)] * (
            self.keys[0] == "catalog"
        )
        if not parts_in(values.get("file")):
            return [file, pasted, *whole]
        options = [Choice(value=title, label=title) for title in worksheets(*self._data(values))]
        choice = Field(key="worksheet", label=_("Worksheet"), kind="choice", options=options)
        return [
            file,
            *[choice | Field(default=_("the one that fits best"))] * (len(options) > 1),
            *whole,
        ]

    def _game(self) -> Game:
        if not self.desk.game:
            raise UsageError(_("Mend the errors in the rules first."))
        return self.desk.game

    def _data(self, values: Values) -> tuple[bytes, str]:
        if file := parts_in(values.get("file")):
            try:
                return base64.b64decode(text_in(file.get("data"))), text_in(file.get("name"))
            except (binascii.Error, ValueError):
                raise malformed("file") from None
        cells = values.get("cells")
        return cells.encode(errors="replace") if isinstance(cells, str) else b"", _("pasted cells")

    def _read(self, values: Values) -> Imported | None:
        data, name = self._data(values)
        if self._imported is None and (data.strip() or values.get("file")):
            file = folder.inside(folder.free_name("spreadsheet"))
            worksheet = text_in(values.get("worksheet")) if data.startswith(b"PK") else ""
            given = self._game(), data, name, ".".join(self.keys), file, worksheet or None
            self._imported = imported(*given, reader=folder.reader)
        return self._imported

    def problems(self, values: Values) -> Sequence[Problem]:
        """The preview says what is replaced."""
        read = self._read(values)
        return [one for one in read.problems if one.code != "replaced-entry"] if read else ()

    def write(self, values: Values) -> str:
        """A row that says what the rules say already is left out."""
        if not ((read := self._read(values)) and read.text and read.game):
            raise Complaint("file", (read and _("Mend the spreadsheet first.")) or "")
        editing, top = self.desk.editing(), Document(read.text).top
        old, new = (_rows(game, self.keys) for game in (self._game(), read.game))
        for item in items_of(top.get("remove")):
            editing.drop(keys_of(text_of(item)))
        lines = {**entries_of(top.get("add")), **entries_of(top.get("change"))}
        for path, entry in lines.items():
            keys = keys_of(path)
            if path in old and old[path] == new.get(path):
                continue
            if path in old and keys[0] == "catalog" and values.get("whole") != "yes":
                RecordForm(self.desk, keys, "edit").take(editing, read.game, entry.value)
            else:
                editing.put(keys, as_value(entry.value))
        return editing.text

    def outcome(self, values: Values, after: Desk) -> Iterator[tuple[str, str]]:
        if not after.game:
            return
        old, new = (_rows(game, self.keys) for game in (self._game(), after.game))
        changed = [path for path in new if path in old and old[path] != new[path]]
        added = [path for path in new if path not in old]
        for label, paths, desk in (
            (_("Added ({count})"), added, after),
            (_("Removed ({count})"), [path for path in old if path not in new], self.desk),
        ):
            names = [self._name(desk, path) for path in paths[:_MOST_SHOWN]]
            if paths:
                more = ["…"] * (len(paths) > len(names))
                yield label.format(count=len(paths)), ", ".join([*names, *more])
        for path in added[:_MOST_SHOWN]:  # to see that each cell was read as it was meant
            name = self._name(after, path)
            if said := [f"{h} {cell}" for h, cell in new[path].items() if capital(cell) != name]:
                yield name, " · ".join(said)
        for path in changed[:_MOST_SHOWN]:
            cells = (
                (h, old[path].get(h, "—"), new[path].get(h, "—")) for h in old[path] | new[path]
            )
            yield (
                self._name(after, path),
                " · ".join(f"{h} {a} → {b}" for h, a, b in cells if a != b),
            )
        if len(changed) > _MOST_SHOWN:
            yield _("Changed in all"), str(len(changed))
        if old == new:
            yield _("Nothing changes"), _("The rules say all this already.")

    def _name(self, desk: Desk, path: str) -> str:
        keys = keys_of(path)
        if keys[0] == "catalog":
            return capital(desk.label(keys))
        return " › ".join(desk.rules.word_label(key) for key in keys[3:])


def _rows(game: Game, keys: Keys) -> _Rows:
    path = ".".join(keys)
    headings, *rows = ([*map(str, row)] for row in exported(game, path))
    start, depth = (
        (f"{path}.rows", len(game.rules.rules[path].inputs)) if keys[0] == "tables" else (path, 1)
    )
    return {
        ".".join(keys_of(".".join((start, *row[:depth])))): {
            heading: cell for heading, cell in [*zip(headings, row, strict=True)][depth:] if cell
        }
        for row in rows
    }


def export(asked: Selection, path: str) -> str:
    return BOM + rows_csv(exported(asked.bench().game(), path)).removeprefix(BOM)
