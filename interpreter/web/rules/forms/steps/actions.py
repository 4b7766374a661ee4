"""The forms for an action or a procedure, and for its inputs, requirements and costs."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from .....authoring.edits.naming import name_from
from .....authoring.edits.placing import laid_out
from .....authoring.edits.steps import ORDER, step_layout
from .....authoring.splicing import WRITER, as_value
from .....base.language import _
from .....loading.paths import Keys, children
from .....model.types import NUMBER, settled
from .....syntax.yaml.writer import Styled, Value
from ....requests import Refusal, malformed
from ..base import Choice, Complaint, Desk, Field, Values, capital, content, text_in
from ..controls import written
from ..named import Named
from .parts import in_my_language, names_around


class _Keyed(Named):
    """Its fields are its keys."""

    def start(self) -> dict[str, Any]:
        if not self.source:
            return {}
        editing, found = self.desk.editing(), {}
        for part in children(self.source, self.desk.tree):
            if part.keys[-1] in ("type", "value", "default", "options", "between", "preference"):
                own = None if self.is_new else editing.written(part.keys)
                value = as_value(own) if own else written(part.node)
                found[part.keys[-1]] = value if isinstance(value, str) else WRITER.flow(value)
        return found | super().start()

    def formula(self, key: str, label: str, values: Values, unsaid: str = "") -> Field:
        path = ".".join(self.keys if self.source else (*self.under, "new"))
        around = {f"{path}.type": text_in(values["type"])} if values.get("type") else {}
        spot = {"path": f"{path}.{key}", "around": around}
        return Field(key=key, label=label, kind="formula", wide=True, spot=spot, default=unsaid)

    def content(self, values: Values) -> dict[str, Value]:
        fields = self.fields(values)
        found = content(fields, values)
        for field in fields:
            if field.get("required") and field["key"] not in found:
                raise Complaint(field["key"])
        return found


class ProcedureForm(_Keyed):
    """An action is one too."""

    def title(self) -> str:
        adds = _("Add an action") if self.under == ("actions",) else _("Add a procedure")
        return super().title() if self.source else adds

    def start(self) -> dict[str, Any]:
        action = self.desk.rules.rules.get(".".join(self.keys))
        return super().start() | {"tags": sorted(getattr(action, "tags", ()))}

    def fields(self, values: Values) -> list[Field]:
        if self.under != ("actions",):
            return self.around([])
        rules = self.desk.rules
        tags = sorted({tag for action in rules.actions for tag in action.tags})
        options = [Choice(value=tag, label=capital(rules.word_label(tag))) for tag in tags]
        sorts = Field(key="tags", label=_("Sort of action"), kind="ticks", options=options)
        wish = self.formula(
            "preference", _("How much it is wanted on automatic"), values, _("never")
        )
        wish["hint"] = _(
            "Of the actions allowed, the one with the highest number above 0 is taken."
        )
        return self.around([*[sorts] * bool(tags), wish])

    def _name(self, label: str, taken: set[str]) -> str:
        taken = taken | {*self.desk.rules.calls, *self.desk.rules.values}
        taken -= set() if self.is_new else {self.keys[-1]}
        return name_from(label, self.under[0].removesuffix("s"), taken, words=5)

    def content(self, values: Values) -> dict[str, Value]:
        return {key: part for key, part in super().content(values).items() if part}

    def whole(self, values: Values) -> Value:
        found: dict[str, Any] = {"steps": []}
        if self.source:
            copied = in_my_language(self.desk, self.keys, written(self.source.node))
            copied = copied if isinstance(copied, Mapping) else {"steps": copied}
            found |= {
                key: copied[key] for key in ("inputs", "requires", "cost", "steps") if key in copied
            }
        for key in found.keys() - {"steps"}:
            found[key] = Styled(
                {name: laid_out(one, 8 + len(name)) for name, one in found[key].items()}
            )
        found |= self.content(values)
        return step_layout({key: found[key] for key in sorted(found, key=ORDER.index)}, 4)

    def outcome(self, values: Values, after: Desk) -> Iterator[tuple[str, str]]:
        if self.how == "add":
            yield _("Next"), _("Add its steps, on its card.")


class InputForm(_Keyed):
    def title(self) -> str:
        adds = _("Add an input to: {name}", name=self.desk.title(self.keys))
        return super().title() if self.source else adds

    def start(self) -> dict[str, Any]:
        return {"type": "character"} | super().start()

    def fields(self, values: Values) -> list[Field]:
        known, type = self.controls.types(), text_in(values.get("type"))
        options = [one for _type, one in known.values()]
        options += [Choice(value=type, label=type)] * bool(type and type not in known)
        holds = Field(key="type", label=_("Holds"), kind="choice", options=options)
        fields = [holds | Field(required=True, reloads=True)]
        if self.under[0] == "actions" and type == "number":
            fields.append(self.formula("between", _("The least and the most"), values, "[1, 6]"))
        if self.under[0] == "actions":
            fields.append(self.formula("options", _("The list to pick from"), values, _("any")))
        return self.around([*fields, self.formula("default", _("If it is not given"), values)])

    def _name(self, label: str, taken: set[str]) -> str:
        taken = taken | names_around(self.desk, (*self.under, "new"))
        taken -= set() if self.is_new else {self.keys[-1]}
        return name_from(label, "input", taken, words=5)

    def whole(self, values: Values) -> Value:
        return _bare(self.content(values), self.place(values)[-1], "type")

    def outcome(self, values: Values, after: Desk) -> Iterator[tuple[str, str]]:
        if text_in(values.get("label")) != self.start().get("label"):
            yield _("In formulas"), self.place(values)[-1]


class RequirementForm(_Keyed):
    def title(self) -> str:
        adds = _("Add a requirement to: {name}", name=self.desk.title(self.keys))
        return super().title() if self.source else adds

    def fields(self, values: Values) -> list[Field]:
        test = self.formula("value", _("What must hold"), values) | Field(required=True)
        return [_lacking() | Field(required=True), test]

    def start(self) -> dict[str, Any]:
        return {key: part for key, part in super().start().items() if key != "note"}


class CostForm(_Keyed):
    def title(self) -> str:
        adds = _("Add a cost to: {name}", name=self.desk.title(self.keys))
        return super().title() if self.source else adds

    def start(self) -> dict[str, Any]:
        return super().start() | {"label": self.desk.rules.labels.get(".".join(self.keys), "")}

    def _purses(self) -> list[Choice]:
        rules, paid = self.desk.rules, set[str]()
        with suppress(Refusal):
            paid = {one.keys[-1] for one in children(self.desk.place(self.under), self.desk.tree)}
        found = [
            Choice(value=name, label=capital(rules.label(f"sheets.character.{name}")))
            for name, type in rules.sheets["character"].fields.items()
            if type and settled(type) == NUMBER and name not in paid
        ]
        return sorted(found, key=lambda one: one["label"].casefold())

    def fields(self, values: Values) -> list[Field]:
        purse = Field(key="field", label=_("Taken from"), kind="choice", options=self._purses())
        amount = self.formula("value", _("How much"), values) | Field(required=True)
        return [*[purse | Field(required=True)] * self.is_new, amount, _lacking()]

    def place(self, values: Values) -> Keys:
        if self.is_new and values.get("field") not in [one["value"] for one in self._purses()]:
            raise Complaint("field")
        return (*self.under, values["field"]) if self.is_new else self.keys

    def whole(self, values: Values) -> Value:
        found = {key: part for key, part in self.content(values).items() if key != "field"}
        return _bare(dict(sorted(found.items())), "", "value")


def _lacking() -> Field:
    hint = _("A player reads it when the action is not allowed, as in: a loaded weapon.")
    return Field(
        key="label", label=_("What is needed, in words"), kind="text", hint=hint, wide=True
    )


def _bare(found: dict[str, Value], name: str, key: str) -> Value:
    found = {one: part for one, part in found.items() if (one, part) != ("label", name)}
    return found[key] if [*found] == [key] else found


def action_form(desk: Desk, keys: Keys, how: str) -> Named:
    under = keys if how == "add" else keys[:-1]
    forms: dict[Keys, type[Named]] = {
        (): ProcedureForm,
        ("inputs",): InputForm,
        ("requires",): RequirementForm,
        ("cost",): CostForm,
    }
    is_known = under[:1] in (("actions",), ("procedures",)) and len(under) in (1, 3)
    if how not in ("add", "copy", "edit") or not is_known or under[2:] not in forms:
        raise malformed("how")
    desk.place(under[:2] if under[1:] else ())
    return forms[under[2:]](desk, keys, how)
