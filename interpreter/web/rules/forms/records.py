"""The form for an entry of the catalog: a weapon, a character, a card."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from ....authoring.edits.placing import Editing
from ....base.language import _
from ....base.names import fold, name_of
from ....game.game import Game
from ....loading.paths import Keys, opened
from ....syntax.tree import Node, entries_of, text_of
from ....syntax.yaml.writer import Value
from .base import Desk, Field, Values, content, parts_in, text_in
from .controls import Controls, written
from .named import Named, update
from .record_lines import entwined, lines_of, with_durations


class RecordForm(Named):
    def title(self) -> str:
        if self.source:
            return super().title()
        return _("Add to the catalog: {sheet}", sheet=self.desk.label(self.keys))

    def start(self) -> dict[str, Any]:
        if self.how == "copy":
            return {"like": self.keys[-1]}
        return super().start() | self._stated

    @cached_property
    def _keys(self) -> dict[str, Node]:
        parts = self.source and opened(self.source.node, self.source.shape, self.desk.tree)
        return {key: entry.value for key, entry in entries_of(parts).items()}

    @cached_property
    def _stated(self) -> dict[str, Any]:
        said = {key: written(node) for key, node in self._keys.items()}
        said = {key: one for key, one in said.items() if key not in ("label", "note")}
        sheet, rules = self.keys[1], self.desk.rules
        if not (
            self.source and self.desk.game and (made := self.controls.entry(sheet, self.keys[2]))
        ):
            return said
        like = self._entry_called(said.get("like", ""))
        found = self.controls.stated(made, self.controls.entry(sheet, like))
        editing = self.desk.editing()
        for field in (found.keys() & self._lines.keys()) - self._entwined(found):
            key = self._lines[field]  # a formula is shown, not its result
            own, is_typed = editing.written((*self.keys, key)), ("number", "dice")
            if rules.field_type(sheet, field).kind in is_typed and isinstance(said[key], str):
                found[field] = text_of(own).strip() or said[key]
        return ({"like": like} if like else {}) | found

    @cached_property
    def _lines(self) -> dict[str, str]:
        return lines_of(self.desk.rules, self.keys[1], self._keys)

    def _entwined(self, stated: Values) -> set[str]:
        return entwined(self.desk.rules, self.keys[1], self._keys, stated)

    def _entry_called(self, text: str) -> str:
        rules, sheet, name = self.desk.rules, self.keys[1], name_of(text)
        labelled = rules.other_names.meant(f"catalog.{sheet}", text)
        return labelled[0] if labelled and name not in rules.catalog[sheet] else name

    def take(self, editing: Editing, game: Game, row: Node) -> None:
        """Sets the fields that a spreadsheet's row gives. In `game`, that row is the entry."""
        said, (_catalog, sheet, name) = parts_in(written(row)), self.keys
        given = {key: said[key] for key in ("label", "note") if key in said}
        if fold(given.get("label", "")) == fold(self.desk.label(self.keys)):
            del given["label"]  # the row is only known by it
        like = self._entry_called(said.get("like", ""))
        theirs = Controls(game.rules, game)
        old, new = self.controls.entry(sheet, name), theirs.entry(sheet, name)
        assert old and new
        before, after = (
            self.controls.stated(old, None),
            theirs.stated(new, theirs.entry(sheet, like)),
        )
        given |= {key: value for key, value in after.items() if value != before.get(key)}
        self.change(editing, self.keys, self.start() | given | ({"like": like} if like else {}))

    def fields(self, values: Values) -> list[Field]:
        fields = self.controls.record(self.keys[1], values)[1:]
        for like in fields[:1] if fields and fields[0]["key"] == "like" and not self.is_new else ():
            like["options"] = [one for one in like["options"] if one["value"] != self.keys[2]]
        return self.around(fields)

    def content(self, values: Values) -> dict[str, Value]:
        found = content(self.fields(values), values)
        name = text_in(values.get("like")) if self.is_new else self.keys[2]
        made = self.controls.entry(self.keys[1], name)
        if made and isinstance(held := found.get("conditions"), list):
            found["conditions"] = with_durations(held, made)
        return {key: found[key] for key in ("like",) if key in found} | found

    def change(self, editing: Editing, keys: Keys, values: Values) -> None:
        """Where one line gives several fields, as books print them, each gets a line of its own."""
        before, after = self.content(self.start()), self.content(values)
        differing = {key for key in before | after if before.get(key) != after.get(key)}
        if differing & (together := self._entwined(self._stated)):
            differing |= together
        for field in [key for key in after | before if key in differing]:
            key = self._lines.get(field)
            if key and (key != field or field not in after):
                editing.drop((*keys, key))
            if field in after:
                update(editing, keys, {}, {field: after[field]})

    def outcome(self, values: Values, after: Desk) -> Iterator[tuple[str, str]]:
        """A line with `*` comes after a new entry's own, so what is typed is not the last word."""
        keys, editing = self.place(values), after.editing()
        for field in self.content(values) if self.is_new else ():
            if text := text_of(editing.written((*keys[:2], "*", field))):
                yield _("A change to many applies too"), f"{after.label((*keys, field))}: {text}"
