"""The form that inserts a step, or changes one."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from .....authoring.edits.naming import name_from
from .....authoring.edits.placing import Editing
from .....authoring.edits.steps import ORDER, step_layout
from .....authoring.splicing import WRITER, typed_value
from .....base.language import _
from .....base.names import FLAGS, name_of
from .....loading.paths import Keys
from .....syntax.formula.nodes import BadFormula
from .....syntax.formula.parser import parse
from .....syntax.yaml.writer import Value
from ..base import Complaint, Desk, Values, items_in, parts_in, text_in
from ..named import update
from .fields import StepFields, has_steps
from .kinds import kind_of, kinds
from .parts import in_my_language, names_around

_TEXTS = ("label", "note", "say", "ask")


class StepForm(StepFields):
    def title(self) -> str:
        name = self.desk.title(self.keys)
        return {
            "before": _("Insert a step before: {name}", name=name),
            "after": _("Insert a step after: {name}", name=name),
            "add": _("Add a step to: {name}", name=name),
        }.get(self.how, name)

    def start(self) -> dict[str, Any]:
        if self.is_new:
            return {}
        found = dict(in_my_language(self.desk, self.keys, self._written))
        does, named = kind_of({*found}), parts_in(found.pop("with", None))
        found = {key: _typed(part) for key, part in found.items() if key != "steps"}
        if does == "do":
            found["do"], given = self._taken_apart(found["do"])
            found["with"] = given | {name: _typed(part) for name, part in named.items()}
        if binding := re.fullmatch(r"(?is)(\w+)\s+in\b\s*(.*)", found.get("for_each", "")):
            found["item"], found["for_each"] = binding.groups()
        if (
            len(bounds := items_in(self._written.get("between")) or _listed(found.get("between")))
            == 2
        ):
            found["low"], found["high"] = bounds
        if "secret" in found:
            found["secret"] = "yes" if FLAGS.get(name_of(found["secret"])) else ""
        return found | {"does": does} | super().start()

    def _taken_apart(self, call: str) -> tuple[str, dict[str, Any]]:
        with suppress(BadFormula):
            if (syntax := parse(call)).kind == "call":
                inputs = self._inputs(syntax.value.value)
                if len(syntax.parts) <= len(inputs):
                    pairs = zip(inputs, syntax.parts, strict=False)
                    return syntax.value.value, {i.name: call[p.start : p.end] for i, p in pairs}
        return call, {}

    def _name(self, label: str, taken: set[str]) -> str:
        taken = taken | names_around(self.desk, self.own)
        return name_from(
            label, "step", taken - (set() if self.is_new else {self.keys[-1]}), words=5
        )

    def _filled(self, values: Values) -> Values:
        if text_in(values.get("does")) not in kinds():
            raise Complaint("does")
        return {**values, "label": text_in(values.get("label")) or self._usual_label(values)}

    def place(self, values: Values) -> Keys:
        return super().place(self._filled(values))

    def content(self, values: Values) -> dict[str, Value]:
        values, found = self._filled(values), dict[str, Any]()
        for field in self.fields(values)[1:]:
            key = field["key"]
            if text := text_in(values.get(key)):
                found[key] = text if key in _TEXTS else typed_value(text, mapping=True)
            elif field.get("required"):
                raise Complaint(key)
        if "item" in found:
            found["for_each"] = f"{self._item(values)} in {text_in(values['for_each'])}"
        if "low" in found:
            found["between"] = [text_in(values["low"]), text_in(values["high"])]
        if "do" in found:
            found |= self._call(values)
        if values["does"] == "ask_several" and not found.keys() & {"at_least", "at_most"}:
            found["at_least"] = "0"
        if values["does"] == "value" and "when" in found and "otherwise" not in found:
            raise Complaint("otherwise")
        if "for" in found and "timer" not in found and len(self.desk.rules.timers) > 1:
            raise Complaint("timer")
        idle = ["item", "low", "high"] + ["otherwise"] * ("when" not in found)
        idle += ["timer", "of"] * ("give" in found and "for" not in found)
        keys = sorted((key for key in found if key not in idle), key=_rank)
        return {key: found[key] for key in keys}

    def _call(self, values: Values) -> dict[str, Value]:
        """In order as far as they are all given, then by name."""
        name = text_in(values["do"])
        inputs, typed = self._inputs(name), parts_in(values.get("with"))
        at_hand, ordered, named = self._at_hand.handed_on(inputs), list[str](), dict[str, Value]()
        for index, one in enumerate(inputs):
            text = text_in(typed.get(one.name)) or at_hand.get(one.name, "")
            if not text and not one.choice.default:
                raise Complaint(f"with.{one.name}")
            if text and index == len(ordered) and not text.startswith("{"):
                is_open = one is not inputs[-1] and re.search(r"\bfor\b", text) and text[-1] != ")"
                ordered.append(f"({text})" if is_open else text)
            elif text:
                named[one.name] = typed_value(text, mapping=True)
        call: dict[str, Value] = {"do": f"{name}({', '.join(ordered)})" if ordered else name}
        return call | ({"with": named} if named else {})

    def whole(self, values: Values) -> Value:
        found = self.content(values)
        if text_in(found.get("label")).replace(" ", "_") == self.place(values)[-1]:
            del found["label"]
        if has_steps(values):
            kept = self._written if "steps" in self._written else {}
            found["steps"] = kept.get("steps", [])
            found |= (
                {"otherwise": kept["otherwise"]}
                if "otherwise" in kept and values["does"] == "steps"
                else {}
            )
        return found

    def write(self, values: Values) -> str:
        if not self.is_new:
            return super().write(self._filled(values))
        self.content(values)  # the fields above the name are asked for first
        editing = self.desk.editing()
        order = editing.order(self.under)
        index = order.index(self.keys[-1]) + (self.how == "after") if self.source else len(order)
        editing.insert(self.under, index, self.place(values)[-1], self.whole(values))
        return editing.text

    def change(self, editing: Editing, keys: Keys, values: Values) -> None:
        start = self.start()
        if values["does"] != start["does"]:
            editing.put(keys, step_layout(self.whole(values)))
            return
        before = {key: part for key, part in start.items() if key in self._written}
        with suppress(Complaint):  # as the form would write it, so that only changes are written
            before = self.content(start)
        update(editing, keys, before, self.content(values))

    def field_at(self, keys: Keys, values: Values) -> Keys:
        return ("low",) if keys[:1] == ("between",) else keys

    def outcome(self, values: Values, after: Desk) -> Iterator[tuple[str, str]]:
        if self.is_new and has_steps(values):
            yield _("Next"), _("Add the steps that go inside it.")
        if "steps" in self._written and not has_steps(values):
            yield _("Removed with it"), _("All the steps inside it.")
        if text_in(values.get("label")) != self.start().get("label") and _is_read(values):
            yield _("In formulas"), self.place(values)[-1]


def _is_read(values: Values) -> bool:
    return text_in(values.get("does")).startswith(("value", "do", "ask"))


def _rank(key: str) -> int:
    return ORDER.index(key if key in ORDER else "from")


def _typed(part: Any) -> str:
    return part if isinstance(part, str) else WRITER.flow(part)


def _listed(text: str | None) -> list[str]:
    with suppress(BadFormula):
        if text and (syntax := parse(text)).kind == "list":
            return [text[part.start : part.end] for part in syntax.parts]
    return []
