"""The form for a new word, which asks for its row in each table that has one for every word."""

from collections.abc import Iterator

from ....authoring.edits.placing import Editing
from ....authoring.edits.references import spots
from ....base.language import _
from ....loading.paths import Keys, Place, children, deepest
from ....model.rules import Table
from ....model.types import FLAG
from ....syntax.tree import entries_of
from .base import Complaint, Field, Values, capital, content, parts_in
from .controls import written
from .entries import EntryForm


class WordForm(EntryForm):
    def fields(self, values: Values) -> list[Field]:
        *fields, note = super().fields(values)
        return [*fields, *self._rows_for_a_word(values), note]

    def _tables_of_a_word(self) -> Iterator[tuple[Table, list[Place]]]:
        """Those with a row for each word of the list, and the places where such rows are."""
        rules, tree = self.desk.rules, self.desk.tree
        words = rules.words.get(self.under[-1])
        for path, table in rules.rules.items() if words else ():
            if isinstance(table, Table) and words in (types := [one.type for one in table.inputs]):
                levels = [deepest(tree, (*path.split("."), "rows"))]
                for _outer in range(types.index(words)):
                    levels = [row for level in levels for row in children(level, tree)]
                if words and all({*words.words} <= entries_of(at.node).keys() for at in levels):
                    yield table, levels

    def _rows_for_a_word(self, values: Values) -> Iterator[Field]:
        given, fields = parts_in(values.get("in_tables")), []
        for table, _levels in self._tables_of_a_word():
            label = capital(self.desk.rules.label(table.path))
            if len(table.inputs) == 1 and not table.columns:
                field = self.controls.field(table.name, label, table.type, given.get(table.name))
            else:
                label, type = (
                    _("{table}: the same as", table=label),
                    self.desk.rules.words[self.under[1]],
                )
                field = self.controls.field(table.name, label, type, "")
                field["options"].pop()
            fields.append(field | Field(required=table.type != FLAG))
        if fields:
            yield Field(
                key="in_tables", label=_("Its row in the tables"), kind="group", fields=fields
            )

    def follow(self, editing: Editing, keys: Keys, values: Values) -> None:
        given = parts_in(content([*self._rows_for_a_word(values)], values).get("in_tables"))
        for table, levels in self._tables_of_a_word():
            value = given.get(table.name, "no" if table.type == FLAG else None)
            is_cell = len(table.inputs) == 1 and not table.columns
            if not value or not (is_cell or value in entries_of(levels[0].node)):
                raise Complaint(f"in_tables.{table.name}")
            for level in levels:
                row = value if is_cell else written(entries_of(level.node)[value].value)
                editing.put((*level.keys, keys[-1]), row)
                if not is_cell:
                    cells = (spot.keys for spot in spots(entries_of(level.node)[value].value))
                    moves = {
                        (*level.keys, value, *at): (*level.keys, keys[-1], *at) for at in cells
                    }
                    editing.carry_translations(moves)
