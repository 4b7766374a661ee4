"""The form that changes one value in every entry of a catalog, a table or a list of modifiers."""

import re
from collections.abc import Iterator

from ....authoring.splicing import typed_value
from ....base.language import _
from ....loading.house_rules.targets import Finder
from ....loading.paths import Keys, children
from ....model.rules import Table
from ....model.types import NUMBER, Type, settled
from ....syntax.tree import text_of
from .base import Choice, Complaint, Desk, Field, Form, Values, capital, content, text_in
from .controls import Controls

_SIGNS = {"add": "+", "subtract": "-", "multiply": "*"}


class Many(Form):
    def title(self) -> str:
        return _("Change many at once: {name}", name=self.desk.title(self.keys))

    def _targets(self) -> dict[str, tuple[Keys, str, Type]]:
        """What can be changed: each with its path, its label and its type."""
        desk, keys, rules = self.desk, self.desk.place(self.keys).keys, self.desk.rules
        rule = rules.rules.get(".".join(keys))
        if keys[0] == "catalog" and keys[1:] and keys[1] in rules.sheets:
            stored = {name: type for name, type in rules.sheets[keys[1]].fields.items() if type}
            found = {
                n: ((*keys, "*", n), desk.label((*keys, "*", n)), t) for n, t in stored.items()
            }
        elif isinstance(rule, Table):
            rows = (*keys, "rows", *"*" * len(rule.inputs))
            found = {
                name: ((*rows, name), desk.label((*keys, "columns", name)), type)
                for name, type in (rules.shapes[rule.path] if rule.columns else {}).items()
            } or {"value": (rows, _("Result"), rule.type)}
        else:
            found = {"value": ((*keys, "rows", "*"), _("Value"), NUMBER)}
        return {name: one for name, one in found.items() if Finder().existing(desk.tree, one[0])}

    def start(self) -> dict[str, str]:
        return {"what": next(iter(self._targets()), ""), "how": "add"}

    def fields(self, values: Values) -> list[Field]:
        targets = self._targets()
        options = [Choice(value=name, label=capital(one[1])) for name, one in targets.items()]
        what = Field(key="what", label=_("What changes"), kind="choice", options=options)
        fields = [what | Field(required=True, reloads=True)]
        if not (target := targets.get(text_in(values.get("what")))):
            return fields
        keys, _label, type = target
        how = self._how(values, type)
        if settled(type).kind in ("number", "dice"):
            ways = {"add": _("Add to it"), "subtract": _("Take from it")}
            ways |= {"multiply": _("Multiply it by")} if type.kind != "dice" else {}
            ways |= {"set": _("Set it to"), "formula": _("Work it out by a formula")}
            options = [Choice(value=value, label=label) for value, label in ways.items()]
            fields.append(fields[0] | Field(key="how", label=_("How"), options=options))
        controls = Controls(self.desk.rules, self.desk.game)
        value = controls.field("value", _("Value"), type, values.get("value"))
        if how == "formula":
            hint = _("Write “previous” for what stood there, as in: max(0, previous - 2)")
            value |= {"hint": hint, "wide": True, "spot": {"path": ".".join(keys)}}
        return [*fields, value]

    def _how(self, values: Values, type: Type) -> str:
        return text_in(values.get("how")) if settled(type).kind in ("number", "dice") else "set"

    def _target(self, values: Values) -> tuple[Keys, str, Type]:
        if not (target := self._targets().get(text_in(values.get("what")))):
            raise Complaint("what")
        return target

    def field_at(self, keys: Keys, values: Values) -> Keys:
        return ("value",)

    def write(self, values: Values) -> str:
        (keys, _label, type), editing = self._target(values), self.desk.editing()
        value = content(self.fields(values), values).get(
            "value", "no" if type.kind == "flag" else None
        )
        if value is None:
            raise Complaint("value")
        if sign := _SIGNS.get(self._how(values, type)):
            value = f"previous {sign} {_term(text_in(values.get('value')).removeprefix('+'))}"
        # A second change of the same kind builds on the first, as the screen would have one think.
        if isinstance(value, str) and (first := text_of(editing.written(keys))):
            value = typed_value(re.sub(r"\bprevious\b", lambda _found: _term(first), value))
        editing.put(keys, value)
        return editing.text

    def outcome(self, values: Values, after: Desk) -> Iterator[tuple[str, str]]:
        keys, _label, type = self._target(values)
        reached = Finder().existing(self.desk.tree, keys)
        if keys[0] != "catalog":
            yield _("Rows changed"), str(len(reached))
            return
        states = [Controls(desk.rules, desk.game) for desk in (self.desk, after)]
        for entry in children(self.desk.place(self.keys), self.desk.tree) if after.game else ():
            old, new = (self._shown(one, entry.keys, keys[-1], type) for one in states)
            yield (
                capital(after.label(entry.keys)),
                f"{old} → {new}" if old != new else _("unchanged"),
            )

    def _shown(self, controls: Controls, entry: Keys, field: str, type: Type) -> str:
        made = controls.entry(*entry[1:])
        return controls.shown(controls.stated(made, None).get(field, "…"), type) if made else ""


def _term(formula: str) -> str:
    return formula if re.fullmatch(r"[\w.,]+", formula) else f"({formula})"
