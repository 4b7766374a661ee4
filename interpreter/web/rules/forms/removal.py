"""The form that removes a rule, once it has said what uses it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from ....authoring.edits.references import Use, respelt, uses
from ....base.language import _
from ....base.problems import Problem, Span
from ....loading.paths import Keys, children, deepest, uses_previous
from ....syntax.tree import Map, Node, Scalar, Seq
from ....syntax.yaml.writer import Value
from .base import Choice, Desk, Field, Form, Values, capital, text_in
from .controls import written
from .named import files_that_name

_INTERCHANGEABLE = ("record", "word", "condition", "setting", "die")
_MOST_NAMED = 12


class Removal(Form):
    def title(self) -> str:
        return _("Remove: {name}", name=self.desk.title(self.desk.place(self.keys).keys))

    def verb(self) -> str:
        return _("Remove")

    @cached_property
    def _uses(self) -> list[Use]:
        return uses(self.desk.assembly, self.keys)

    def fields(self, values: Values) -> list[Field]:
        desk, keys = self.desk, self.keys
        users = [
            *dict.fromkeys(
                desk.title(use.keys[: 4 - (use.keys[0] == "tables") * 2]) for use in self._uses
            )
        ]
        remarks = [_("It is used by: {names}.", names=_some(users))] if users else []
        is_shared = len(keys) == 2 or keys[0] in ("catalog", "words", "sheets")
        if is_shared and (files := [file.title for file in files_that_name(desk, keys)]):
            message = _("These files name it too, and may not work with this house rule: {names}.")
            remarks.append(message.format(names=_some(files)))
        fields = [
            Field(kind="remark", label=text) for text in remarks or [_("Nothing else uses it.")]
        ]
        if users and desk.place(keys).shape.name in _INTERCHANGEABLE:
            others = (one.keys for one in children(desk.place(keys[:-1]), desk.tree))
            options = [
                Choice(value=at[-1], label=capital(desk.label(at)))
                for at in others
                if at != keys and at[-1] not in ("label", "note")
            ]
            field = Field(key="instead", label=_("Put in its place"), kind="choice", wide=True)
            fields.append(field | Field(options=options, default=_("nothing")))
        return fields

    def write(self, values: Values) -> str:
        editing = self.desk.editing()
        for keys, value in dict(self._carried(text_in(values.get("instead")))).items():
            editing.drop(keys) if value is None else editing.put(keys, value)
        if self.keys[0] == "sheets" and self.keys[2:]:  # a change to that field in every entry
            editing.drop(("catalog", self.keys[1], "*", self.keys[2]))
        editing.drop(self.desk.place(self.keys).keys)
        return editing.text

    def elsewhere(self, problem: Problem) -> Problem:
        if problem.severity == "error" and (self._uses or problem.code == "unknown-path"):
            message = _("This would no longer work without it.")
            return replace(problem, code="in-use", message=message, hint="")
        return super().elsewhere(problem)

    def outcome(self, values: Values, after: Desk) -> Iterator[tuple[str, str]]:
        if not text_in(values.get("instead")):
            for keys in [keys for keys, value in self._carried("") if value is None][:_MOST_NAMED]:
                yield self.desk.title(keys), _("emptied")

    def _carried(self, instead: str) -> Iterator[tuple[Keys, Value]]:
        """A row or a field for it goes too. A formula is left for its problem to name it."""
        by_span = {use.places[0].scalar.span: use for use in self._uses}
        for use in self._uses:
            place = deepest(self.desk.tree, use.keys)
            if use.is_key and place.keys == use.keys:
                yield place.keys, None
            elif (value := self._without(place.node, by_span, instead)) != written(place.node):
                is_a_field = place.keys[0] == "catalog" and place.keys[3:] not in ((), ("like",))
                if value is not None or is_a_field or place.keys[-1] == "default":
                    yield place.keys, value

    def _without(self, node: Node, by_span: dict[Span, Use], instead: str) -> Value:
        if isinstance(node, Map):
            pairs = ((k, e.value) for k, e in node.entries.items() if e.key.span not in by_span)
            parts = {key: self._without(part, by_span, instead) for key, part in pairs}
            return {key: part for key, part in parts.items() if part is not None}
        if isinstance(node, Seq):
            items = (self._without(item, by_span, instead) for item in node.items)
            return [item for item in items if item is not None]
        if isinstance(node, Scalar) and (use := by_span.get(node.span)):
            is_own = node.span.source.id == self.desk.own
            if instead and (is_own or not uses_previous(node)):
                return respelt(use.places, instead)
            if not respelt(use.places, ""):
                return None
        text: str = written(node)
        return text


def _some(names: list[str]) -> str:
    shown, more = ", ".join(names[:_MOST_NAMED]), len(names) - _MOST_NAMED
    return _("{names} and {count} more", names=shown, count=more) if more > 0 else shown
