"""The form for a setting, a word, a condition, a field, a formula, a modifier or its row."""

import re
from functools import cached_property
from typing import Any

from ....authoring.edits.naming import name_from
from ....authoring.splicing import WRITER, as_value, typed_value
from ....base.language import _
from ....base.names import FLAGS, name_of
from ....loading.paths import Keys, Place, children, opened
from ....loading.schemas.shapes import Shape, sections_shape
from ....model.rules import Procedure
from ....model.types import CHARACTER, FLAG, NUMBER, UNKNOWN, Type
from ....syntax.yaml.writer import Value
from ...requests import malformed
from .base import Choice, Complaint, Field, Values, capital, content, items_in, parts_in, text_in
from .controls import written
from .named import Named

# By shape: the keys that its form asks for. Those after "…" are folded away.
_ASKED = {
    "setting": "type value",
    "word": "… also",
    "condition": "lasts … quiet on_end also",
    "field": "type value default min max shown … lasts also",
    "named_formula": "inputs value",
    "modifier_row": "when value",
    "modifier": "inputs … total",
    "check": "when value say",
    "die": "sides tallies",
    "table": "inputs columns",
}
_GRIDS = ("inputs", "columns", "tallies", "words")


class EntryForm(Named):
    @cached_property
    def shape(self) -> Shape:
        shape: Shape | None = sections_shape()
        for key in () if self.source else (*self.keys, "new"):
            shape = shape and shape.child(key)
        if not (shape := self.source.shape if self.source else shape):
            raise malformed("path")
        return shape

    def title(self) -> str:
        if self.source:
            return super().title()
        within = self.desk.title(self.keys)
        titles = {
            "setting": _("Add a setting"),
            "word": _("Add a word to: {name}", name=within) if self.keys[1:] else _("Add a timer"),
            "word_list": _("Add a list of words"),
            "condition": _("Add a condition"),
            "field": _("Add a field to: {name}", name=within),
            "sheet": _("Add a sheet"),
            "named_formula": _("Add a formula"),
            "modifier_row": _("Add a modifier to: {name}", name=within),
            "modifier": _("Add a list of modifiers"),
            "check": _("Add a check to: {name}", name=within),
            "die": _("Add a die"),
            "table": _("Add a table"),
        }
        return titles.get(self.shape.name, _("Add"))

    def start(self) -> dict[str, Any]:
        if not self.source:
            starts: dict[str, dict[str, Any]] = {
                "field": {"type": "number"},
                "word_list": {"words": [{"id": "+1"}, {"id": "+2"}]},
                "die": {"sides": "6", "tallies": [{"id": "+1"}]},
            }
            return starts.get(self.shape.name, {})
        found, editing = dict[str, Any](), self.desk.editing()
        for part in children(self.source, self.desk.tree):
            key, own = part.keys[-1], None if self.is_new else editing.written(part.keys)
            if key in _GRIDS:
                found[key] = [*map(self._named, children(part, self.desk.tree))]
            elif key in _ASKED.get(self.shape.name, "").split():
                value = as_value(own) if own else written(part.node)
                if key in ("shown", "quiet"):
                    name = name_of(str(value))
                    value = "yes" if FLAGS.get(name) else "when set" * (name == "when_set")
                found[key] = ", ".join(value) if key == "also" and items_in(value) else value
        return found | super().start()

    def _named(self, place: Place) -> dict[str, Any]:
        parts = written(opened(place.node, place.shape, self.desk.tree))
        parts = {k: v if isinstance(v, str) else WRITER.flow(v) for k, v in parts_in(parts).items()}
        return {**parts, "id": place.keys[-1], "label": self.desk.label(place.keys)}

    def fields(self, values: Values) -> list[Field]:
        common, _sign, more = _ASKED.get(self.shape.name, "").partition("…")
        common = "words" if self.shape.name == "word_list" and not self.source else common
        path = ".".join(self.keys if self.how == "edit" else (*self.under, "new"))
        around = {f"{path}.type": text_in(values["type"])} if values.get("type") else {}
        for row in map(parts_in, items_in(values.get("inputs"))):
            name = text_in(row.get("id"))
            if name := name_from(text_in(row.get("label")), "input") if name[:1] == "+" else name:
                around[f"{path}.inputs.{name}"] = text_in(row.get("type"))
        fields = [
            field
            | Field(key=key, more=key in more.split() and not values.get(key))
            | Field(spot={"path": f"{path}.{key}", "around": around})
            for key in (*common.split(), *more.split())
            if (field := self._field(key, values))
        ]
        return self.around(fields)

    def type_of(self, text: object) -> Type:
        known = self.controls.types().get(text_in(text))
        return known[0] if known else UNKNOWN

    def _type(self, label: str, texts: list[Any], unsaid: str = "") -> Field:
        known = self.controls.types()
        odd = {text_in(text) for text in texts} - {*known, ""}
        options = [one for _type, one in known.values()] + [Choice(value=t, label=t) for t in odd]
        field = Field(key="type", label=label, kind="choice", options=options, reloads=True)
        return field | (Field(default=unsaid) if unsaid else Field(required=True))

    def _field(self, key: str, values: Values) -> Field | None:
        kind, value, type = self.shape.name, values.get(key), self.type_of(values.get("type"))
        is_stored = kind == "field" and bool(values.get("type")) and not values.get("value")
        formula = Field(kind="formula", wide=True)
        if kind == "field" and key in ("default", "min", "max", "lasts") and not is_stored:
            return None
        match key:
            case "type":
                unsaid = _("Worked out by a formula") if kind == "field" else _("A number or dice")
                return self._type(_("Holds"), [value], unsaid)
            case "value" | "default" if kind in ("setting", "field"):
                if key == "value" and is_stored:
                    return None
                rule = self.desk.rules.rules.get(".".join(self.keys))
                type = rule.type if rule and not values.get("type") else type
                label = _("Value") if key == "value" else _("Value at first")
                field = self.controls.field(key, label, type, value)
                is_bag = kind == "setting" or self.under == ("sheets", "scene")
                if field["kind"] == "ticks" and is_bag:  # it may have some words twice
                    field |= self.controls.items(type.of, items_in(value))
                is_value = key == "value"
                return field | Field(required=is_value and type != FLAG, wide=is_value, each=True)
            case "value":
                label = _("What must hold") if kind == "check" else _("Value")
                example = _("such as {example}", example="+1") if kind == "modifier_row" else ""
                return formula | Field(label=label, required=True, default=example)
            case "when":
                return formula | Field(label=_("When"), default=_("always"))
            case "total":
                return formula | Field(label=_("Total"), default="sum(values)")
            case "sides":
                return Field(label=_("Faces"), kind="formula", required=True)
            case "min" | "max" if NUMBER in (type, type.of):
                return Field(label=_("At least") if key == "min" else _("At most"), kind="formula")
            case "shown":
                ways = {"yes": _("Always"), "when set": _("Once it is set")}
                options = [Choice(value=way, label=label) for way, label in ways.items()]
                label = _("Show it at the table")
                return Field(label=label, kind="choice", options=options, default=_("no"))
            case "quiet":
                return Field(label=_("Leave it out of the story"), kind="flag")
            case "say":
                return Field(label=_("Warning"), kind="text", wide=True)
            case "also":
                return Field(label=_("Other names, with commas between"), kind="text", wide=True)
            case "lasts":
                options, unsaid = [Choice(value="fight", label=_("One fight"))], _("Beyond a fight")
                return Field(label=_("Can last"), kind="choice", options=options, default=unsaid)
            case "on_end":
                options = [
                    Choice(value=rule.name, label=capital(self.desk.rules.label(path)))
                    for path, rule in self.desk.rules.rules.items()
                    if isinstance(rule, Procedure) and path.startswith("procedures.")
                    if [one.type for one in rule.inputs] == [CHARACTER]
                ]
                label = _("When it ends")
                return Field(label=label, kind="choice", options=options, default=_("nothing"))
        return self._grid(key, items_in(value)) if key in _GRIDS else None

    def _grid(self, key: str, rows: list[Any]) -> Field:
        label, adds = {
            "inputs": (_("Depends on"), _("Add something that it depends on")),
            "columns": (_("Columns, if a row gives several things"), _("Add a column")),
            "tallies": (_("What its faces count for"), _("Add a tally")),
            "words": (_("Words"), _("Add a word")),
        }[key]
        name = Field(
            key="label", label=_("Name"), kind="text", reloads=key in ("inputs", "columns")
        )
        columns = [name]
        if key == "tallies":
            each, example = _("One number for each face"), "[0, 0, 0, 0, 1, 1]"
            columns.append(Field(key="value", label=each, kind="formula", default=example))
        elif key != "words":
            columns.append(self._type(_("Holds"), [parts_in(row).get("type") for row in rows]))
        blank = {"type": "number"} if key in ("inputs", "columns") else {}
        return Field(label=label, kind="grid", fields=columns, adds=adds, blank=blank)

    def names(self, key: str, values: Values) -> dict[str, Values]:
        """The rows of a grid, by the name that each has or gets. A new one's id starts with +."""
        rows = [*map(parts_in, items_in(values.get(key)))]
        found: dict[str, Values] = {}
        taken = {text_in(row.get("id")) for row in rows}
        taken |= {*self.desk.rules.values, *self.desk.rules.words} if key == "words" else set()
        for number, row in enumerate(rows):
            name, label = text_in(row.get("id")), text_in(row.get("label"))
            if name[:1] in ("+", ""):
                name = name_from(label, key.removesuffix("s"), taken | found.keys(), words=5)
            if name and label:
                found[name] = row
            elif label or key != "words":
                message = _("Give it a name, with a letter or a digit in it.")
                raise Complaint(f"{key}.{number}.label", label and message)
        return found

    def content(self, values: Values) -> dict[str, Value]:
        fields = [
            one for one in self.fields(values) if one["key"] not in ("rows", "gives", "in_tables")
        ]
        found: dict[str, Any] = {}
        for field in fields:
            key = field["key"]
            if field["kind"] != "grid":
                found |= content([field], values)
            elif rows := self.names(key, values):
                rows = {name: _bracketed(row) for name, row in rows.items()}
                found[key] = {name: content(field["fields"], row) for name, row in rows.items()}
        if "also" in found:
            found["also"] = [name.strip() for name in found["also"].split(",") if name.strip()]
        if self.shape.name == "setting" and values.get("type") == "flag":
            found.setdefault("value", "no")
        for field in fields:
            if field.get("required") and field["key"] not in found:
                raise Complaint(field["key"])
        return found

    def whole(self, values: Values) -> Value:
        found: dict[str, Any] = self.content(values)
        for key in found.keys() & set(_GRIDS):
            for name, row in self.names(key, values).items():
                if default := text_in(row.get("default")):  # which the grid has no column for
                    found[key][name]["default"] = typed_value(default)
            found[key] = {name: _short(name, parts) for name, parts in found[key].items()}
        if self.source:  # with what the form has no field for
            asked = {*_ASKED.get(self.shape.name, "").split(), "label", "note"}
            parts = parts_in(written(opened(self.source.node, self.shape, self.desk.tree)))
            found |= {key: part for key, part in parts.items() if key not in asked}
            start = self.start()
            found |= {k: parts[k] for k in _GRIDS if k in parts and start[k] == values.get(k)}
        if self.shape.name == "word_list" and not (words := found.pop("words", None)):
            raise Complaint("words")
        return found | words if self.shape.name == "word_list" else found

    def field_at(self, keys: Keys, values: Values) -> Keys:
        names = [*self.names(keys[0], values)] if keys[1:] and keys[0] in _GRIDS else []
        return (
            (keys[0], str(names.index(keys[1])), *keys[2:])
            if keys[1:2] and keys[1] in names
            else keys
        )


def _bracketed(row: Values) -> Values:
    """A tally may be typed as its bare numbers."""
    numbers = re.split(r"[\s,;]+", text_in(row.get("value")))
    is_bare = numbers[1:] and all(re.fullmatch(r"-?\d+", one) for one in numbers)
    return {**row, "value": f"[{', '.join(numbers)}]"} if is_bare else row


def _short(name: str, parts: dict[str, Value]) -> Value:
    """`target: character` for an input, `sun: Sun` for a word."""
    said = {key: part for key, part in parts.items() if (key, part) != ("label", name)}
    return next(iter(said.values()), None) if len(said) < 2 else said
