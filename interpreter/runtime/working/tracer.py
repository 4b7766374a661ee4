"""Records each step and action as traced rules run."""

from collections.abc import Callable
from typing import Any

from ...base.language import joined
from ...model import steps as kinds
from ...model.expressions import Text
from ...model.records import Record
from ...model.rules import Action, Input, Requirement
from ...model.steps import Step
from ...model.types import NUMBER, Type
from ...model.values import MISSING, Number
from ..naming import name_for
from . import events
from .formulas import FormulaTracer
from .stack import Who


class Tracer(FormulaTracer):
    def reset(self) -> None:
        super().reset()
        self._amount = self._last  # of the change that is under way
        self._passes = 0

    def open_round(self, number: int) -> None:
        self.open(events.RoundBegun(number))

    def open_step(self, step: Step, who: Who, *needs: Callable[[], Number] | None) -> None:
        written = (formula.at.house_rule for formula in step.formulas)
        changed = step.span.source.house_rule or next(filter(None, written), None)
        note = self.open(events.Stepped(step, needs=needs), step.path, changed, who)
        note.secret = getattr(step.body, "secret", False)

    def tested(self, holds: bool, word: str = "when") -> bool:
        if self.stack[-1].is_off:  # its own line says so
            return holds
        if self._last.parts or not holds:  # else it is a call, whose own line says as much
            self.add(events.Tested(word, self._last, holds), house_rule=self._last.house_rule)
        return holds

    def worked(self, step: Step, value: Any) -> None:
        body, event = step.body, self.stack[-1].event
        only_speaks = isinstance(body, kinds.Work) and step.say and body.value.at.span == step.span
        if isinstance(event, events.Stepped) and not only_speaks:
            event.worked, event.value = self._last, self._value(value, step.variable.type)

    def argument(self, input: Input, value: Any) -> Any:
        if self._last.parts:
            self.add(events.Prepared(input.name, self._last), house_rule=self._last.house_rule)
        return value

    def open_pass(self, step: Step, item: Any) -> None:
        loop = step.body
        if isinstance(loop, kinds.Loop) and loop.item:
            self.open(events.Looped(loop.item.name, self._value(item, loop.item.type)))
            return
        goes_on = any(isinstance(n.event, events.Looped) for n in self.stack[-1].children[-2:])
        self._passes = item if item is not None else self._passes + 1 if goes_on else 1
        self.open(events.Looped("", self._value(self._passes, NUMBER)))

    def text(self, text: Text, *values: Any) -> str:
        shown = (
            "…" if value is MISSING else formula.type.shown(value, self.rules)
            for formula, value in zip(text.formulas, values, strict=True)
        )
        said = ""
        for piece in text.pieces:
            said = said + piece if isinstance(piece, str) else joined(said, next(shown))
        return said

    def say(self, said: str, text: Text) -> None:
        if said.strip():
            self.add(events.Said(self._kept(said)), house_rule=text.at.house_rule)

    def amount(self) -> None:
        self._amount = self._last

    def changed(
        self, step: Step, owner: Record | None, keys: tuple[Any, ...], old: Any, new: Any
    ) -> None:
        change, amount = step.body, self._amount
        assert isinstance(change, kinds.Change)
        if change.verb != "set" and amount.parts:
            self.add(events.Prepared("", amount))
        fields = self._fields(new[-1]) if change.verb == "add" and change.one_item else None
        type = change.place.type
        before = self._value(old, type) if change.verb != "set" and type.kind != "list" else None
        after = self._value(new, type)
        event = events.Changed(change, self._who(owner), keys, amount, before, after, fields)
        self.add(event, step.path, amount.house_rule).quiet = owner is None or old == new

    def bounded(self, change: kinds.Change, owner: Record, new: Any) -> None:
        """A field has followed its bound."""
        value = self._value(new, change.place.type)
        amount = events.Worked((), value)
        self.add(events.Changed(change, self._who(owner), (), amount, None, value, None))

    def _fields(self, item: Any) -> events.Cells | None:
        """What a record was made with, if it has no name to go by."""
        if not isinstance(item, Record) or item.key or item.entry:
            return None
        sheet = self.rules.sheets[item.sheet]
        return tuple(
            (field, self._value(getattr(item, sheet.slots[field]), sheet.fields[field] or NUMBER))
            for field in item.origin.fields
        )

    def _who(self, record: Record | None) -> str | None:
        return self._kept(record.label) if record else None

    def open_action(self, action: Action, arguments: tuple[Any, ...]) -> None:
        actor = arguments[0]
        given = [
            (input, self._value(value, input.type, depth=0))
            for input, value in zip(action.inputs[1:], arguments[1:], strict=True)
            if value is not MISSING and value is not None and value is not False
        ]
        event = events.Acted(action, self._kept(actor.label), given)
        self.open(event, action.path, action.span.source.house_rule, actor)

    def paid(self, cost: Requirement, amount: Number, left: Number) -> None:
        if amount:
            event = events.Paid(cost, self._value(amount, NUMBER), self._value(left, NUMBER))
            self.add(event, cost.path, cost.value.at.house_rule)

    def condition(
        self, holder: Record, name: str, gained: bool, left: Number | None = None, timer: str = ""
    ) -> None:
        who = self._kept(holder.label)
        event = events.Gained(who, left, timer) if gained else events.Lost(who)
        self.add(event, f"conditions.{name}").quiet = self.rules.conditions[name].quiet

    def drawn(self, items: tuple[Any, ...], type: Type, among: int) -> None:
        self._letters += 3 * len(items)
        self.add(events.Drawn(self._value(items, type, depth=0), [*map(name_for, items)], among))

    def answered(self, step: Step, who: Record | None, question: str, answer: Any) -> None:
        value = self._value(answer, step.variable.type)
        self.add(events.Answered(self._who(who), self._kept(question), value), step.path)
