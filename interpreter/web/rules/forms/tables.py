"""The form for a table: what it depends on, its columns, and all its rows in one grid."""

import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import islice, product
from typing import Any

from ....authoring.edits.placing import Editing
from ....base.language import _, language
from ....base.names import FLAGS
from ....loading.paths import Keys, deepest, keys_of
from ....model.types import FLAG, NUMBER, TEXT, UNKNOWN, Type
from ....syntax.keys import key_of, range_of, range_text
from ....syntax.tree import Node, entries_of, text_of
from ....syntax.yaml.writer import Value
from .base import Choice, Complaint, Field, Values, capital, content, items_in, parts_in, text_in
from .controls import written
from .entries import EntryForm

_WHOLE = re.compile(r"[-+]?\d{1,18}")

_TWO_RANGES: list[Any] = [{"low": "", "high": "5"}, {"low": "6", "high": ""}]


class TableForm(EntryForm):
    """A row's values are under `in_ID` for each input, and `of_ID` or `value` for its cells."""

    def start(self) -> dict[str, Any]:
        if not self.source:
            rows = [{"in_+1": bounds} for bounds in _TWO_RANGES]
            return {"inputs": [{"id": "+1", "type": "number"}], "rows": rows}
        found = super().start()
        node = deepest(self.desk.tree, (*self.keys, "rows")).node
        return found | {"rows": [*self._rows(node, found.get("inputs", []), found, ())]}

    def _rows(self, node: Node, inputs: list[Any], table: Values, at: Keys) -> Iterator[Values]:
        if not inputs:
            row: Values = {"was": ".".join(at)}
            for column in table.get("columns", ()):
                if cell := entries_of(node).get(column["id"]):
                    row = {**row, f"of_{column['id']}": self._cell(cell.value, (*at, column["id"]))}
            yield row if table.get("columns") else {**row, "value": self._cell(node, at)}
            return
        for name, entry in entries_of(node).items():
            key: Any = entry.key.text if inputs[0].get("type") == "text" else name
            if inputs[0].get("type") == "number":
                low, high = ("" if end is None else str(end) for end in range_of(name) or (0, 0))
                key = {"low": low, "high": high}
            elif inputs[0].get("type") == "flag":
                key = "yes" if FLAGS.get(name) else "no"
            for row in self._rows(entry.value, inputs[1:], table, (*at, name)):
                yield {f"in_{inputs[0]['id']}": key, **row}

    def _cell(self, node: Node, at: Keys) -> Any:
        layer, text = self._translated.get(".".join((*self.keys, "rows", *at)), (-1, ""))
        value = text if text and layer >= node.span.source.layer else written(node)
        return f"[{', '.join(map(str, value))}]" if isinstance(value, list) else value

    @cached_property
    def _translated(self) -> dict[str, tuple[int, str]]:
        return {
            path: (one.layer, text_of(entry.value))
            for one in self.desk.assembly.translations
            if one.language == language()
            for path, entry in one.texts.entries.items()
        }

    def fields(self, values: Values) -> list[Field]:
        name, *layout, note = super().fields(values)
        for field in layout:
            field |= {"more": not self.is_new, "reloads": True}
        rows = Field(key="rows", label=_("Rows"), kind="grid", adds=_("Add a row"))
        if self.how == "add" and not values.get("columns"):
            gives = self._type(_("A row gives"), [], _("A number or dice"))
            gives["options"] = [one for one in gives["options"] if self._is_simple(one["value"])]
            layout.append(gives | Field(key="gives"))
        rows["fields"] = [*self._keys(values), *self._cells(values)]
        if any(one["kind"] == "range" for one in rows["fields"]):
            rows["hint"] = _(
                "Move a bound, and the rows beside it follow. An empty one has no end."
            )
        if fresh := self._fresh_rows(values):
            rows["usual"] = fresh
        return [name, *layout, rows, note | {"more": not self.is_new}]

    def _is_simple(self, type: str) -> bool:
        return self.type_of(type).kind in ("flag", "text", "word")

    def _fresh_rows(self, values: Values) -> list[dict[str, Any]]:
        """A row for each case, if those that it has are still empty and were for other inputs."""
        rows, cases = [*map(parts_in, items_in(values.get("rows")))], {}
        for field in self._keys(values):
            words = [one["value"] for one in field["options"]]
            cases[field["key"]] = _TWO_RANGES if field["kind"] == "range" else words or [""]
        if any(content([*self._cells(values)], row) for row in rows) or all(
            type(row.get(key)) is type(some[0])
            and (some[0] in ("", _TWO_RANGES[0]) or row[key] in ("", *some))
            for row in rows
            for key, some in cases.items()
        ):
            return []
        return [
            dict(zip(cases, case, strict=True)) for case in islice(product(*cases.values()), 200)
        ]

    def _keys(self, values: Values) -> Iterator[Field]:
        for input in map(parts_in, items_in(values.get("inputs"))):
            type, key = self.type_of(input.get("type")), f"in_{text_in(input.get('id'))}"
            field = Field(key=key, label=capital(text_in(input.get("label"))), required=True)
            options = self.controls.options(type)[:-1]
            if type == FLAG:
                options = [Choice(value="yes", label=_("yes")), Choice(value="no", label=_("no"))]
            field["kind"] = "range" if type == NUMBER else "choice" if options else "text"
            yield field | {"options": options}

    def _cells(self, values: Values) -> Iterator[Field]:
        rule = self.desk.rules.rules.get(".".join(self.keys))
        columns: list[tuple[str, str, Type]] = [
            (
                f"of_{text_in(one.get('id'))}",
                text_in(one.get("label")),
                self.type_of(one.get("type")),
            )
            for one in map(parts_in, items_in(values.get("columns")))
        ]
        type = rule.type if rule and rule.type != TEXT else UNKNOWN  # such a cell is a formula
        type = self.type_of(values["gives"]) if values.get("gives") else type
        rows = [*map(parts_in, items_in(values.get("rows")))]
        for key, label, held in columns or [("value", _("Result"), type)]:
            field = self.controls.field(key, label, held, "")
            cells = {str(row.get(key) or "") for row in rows}
            kinds = {self.controls.field(key, label, held, cell)["kind"] for cell in cells}
            if kinds - {field["kind"]} or field["kind"] not in ("text", "choice", "flag"):
                field = Field(key=key, label=field["label"], kind="formula")
            yield field

    def _keys_of(self, row: Values, number: int, fields: list[Field]) -> Iterator[str]:
        for field in fields:
            at, value = f"rows.{number}.{field['key']}", row.get(field["key"])
            if field["kind"] != "range":
                if not (text := text_in(value)) or "." in text or "*" in text:
                    raise Complaint(at, _("Write a word, with no . or * in it.") if text else "")
                yield text
                continue
            ends = [text_in(parts_in(value).get(end)).replace("−", "-") for end in ("low", "high")]
            if not any(ends) or not all(_WHOLE.fullmatch(end) for end in ends if end):
                raise Complaint(at, _("Write a whole number for at least one of the two bounds."))
            low, high = (int(end) if end else None for end in ends)
            if low is not None and high is not None and low > high:
                raise Complaint(at, _("The lower bound comes first."))
            yield range_text(low, high)

    def _laid_out(self, values: Values) -> Iterator[tuple[Keys, Value, Values]]:
        """Each row's keys, its content, and its values in the form."""
        inputs, cells, seen = [*self._keys(values)], [*self._cells(values)], set()
        columns = {
            f"of_{row.get('id')}": name for name, row in self.names("columns", values).items()
        }
        for number, row in enumerate(map(parts_in, items_in(values.get("rows"))) if inputs else ()):
            keys, given = (*self._keys_of(row, number, inputs),), content(cells, row)
            if (*map(key_of, keys),) in seen:
                raise Complaint(f"rows.{number}", _("Another row is for the same case."))
            seen.add((*map(key_of, keys),))
            if columns:
                yield (
                    keys,
                    {columns[key]: cell for key, cell in given.items() if key in columns},
                    row,
                )
            elif given and cells[0]["kind"] == "text":
                text = str(given["value"]).replace('"', "”")  # with no column, a cell is a formula
                yield keys, f'"{text}"', row
            elif given or cells[0]["kind"] == "flag":
                yield keys, given.get("value", "no"), row
            else:
                raise Complaint(f"rows.{number}.value")

    def _nested(self, values: Values) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for keys, cells, _row in self._laid_out(values):
            level = found
            for key in keys[:-1]:
                level = level.setdefault(key, {})
            level[keys[-1]] = cells
        if not found:
            raise Complaint("rows")
        return found

    def whole(self, values: Values) -> Value:
        return {**parts_in(super().whole(values)), "rows": self._nested(values)}

    def change(self, editing: Editing, keys: Keys, values: Values) -> None:
        start, rows = self.start(), (*keys, "rows")
        super().change(editing, keys, values)
        (old, _none), (new, moves) = self._untranslated(start), self._untranslated(values)
        anew: list[tuple[Keys, Value]] = [(rows, self._nested(new))]
        if self._layout(start) == self._layout(values):
            depth = len(start["inputs"])
            anew = [*self._differences(rows, self._nested(old), self._nested(new), depth)]
        for at, value in anew:
            editing.drop(at) if value is None else editing.put(at, value)
        moves = {(*rows, *was): (*rows, *now) for was, now in moves.items()}
        editing.carry_translations(
            {was: now for was, now in moves.items() if any(now[: len(at)] == at for at, _v in anew)}
        )

    def _layout(self, values: Values) -> object:
        inputs = self.names("inputs", values).items()
        return [(name, one.get("type")) for name, one in inputs], bool(values.get("columns"))

    def _untranslated(self, values: Values) -> tuple[Values, dict[Keys, Keys]]:
        """A text that was left alone is the one that the rules have, since formulas may read it.

        With it, the keys that each such cell had and has.
        """
        rows, moves = [], {}
        for keys, _cells, row in self._laid_out(values):
            was, row = keys_of(text_in(row.get("was"))), dict(row)
            for key in [key for key in row if key == "value" or key.startswith("of_")]:
                column = () if key == "value" else (key.removeprefix("of_"),)
                place = deepest(self.desk.tree, (*self.keys, "rows", *was, *column))
                if (
                    place.keys[3:] == (*was, *column)
                    and self._cell(place.node, place.keys[3:]) == row[key]
                ):
                    moves[place.keys[3:]] = (*map(key_of, keys), *column)
                    row[key] = self._cell(place.node, ())
            rows.append(row)
        return {**values, "rows": rows}, moves

    def _differences(
        self, keys: Keys, old: Values, new: Values, depth: int
    ) -> Iterator[tuple[Keys, Value]]:
        """Once a range moves, all the rows beside it are given anew, so that they read in order."""
        if depth > 0 and [*old] != [*new] and all(map(range_of, new)):
            yield keys, new
            return
        for key in {**old, **new}:
            before, after = old.get(key), new.get(key)
            if isinstance(before, Mapping) and isinstance(after, Mapping) and depth > 0:
                yield from self._differences((*keys, key_of(key)), before, after, depth - 1)
            elif before != after:
                yield (*keys, key_of(key)), after

    def field_at(self, keys: Keys, values: Values) -> Keys:
        if keys[:1] != ("rows",):
            return super().field_at(keys, values)
        columns = self.names("columns", values)
        for number, (at, _cells, _row) in enumerate(self._laid_out(values)):
            if keys[1:] and all(a == key_of(b) for a, b in zip(keys[1:], at, strict=False)):
                column = columns.get("".join(keys[1 + len(at) : 2 + len(at)]))
                return "rows", str(number), *([f"of_{column['id']}"] if column else [])
        return ("rows",)
