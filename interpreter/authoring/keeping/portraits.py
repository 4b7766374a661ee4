"""What lasts of a record, in a form that compares between the table and a file."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any

from ...base.language import _
from ...model.expressions import Expr
from ...model.numbers import time_text
from ...model.records import Record
from ...model.rules import Ruleset
from ...model.types import RecordType, Type
from ...runtime.naming import detailed
from ...tracker.places import unlisted, unlisted_label
from ..records import DEFAULT, Records


@dataclass(frozen=True)
class Portrait:
    text: str  # a formula; of a record, what it is like and its label
    value: Any = field(compare=False)
    type: Type = field(compare=False)
    parts: Mapping[str, "Portrait"] = field(default_factory=dict)  # by field, or by word
    items: Sequence["Portrait"] = ()
    held: Mapping[str, list[Any]] = field(default_factory=dict)  # by condition, as written
    is_whole: bool = False  # a record, and not only its name
    is_unsure: bool = False  # the file rolls it, or goes past a bound
    alias: str = field(default="", compare=False)  # what people call it, such as "untrained"

    def is_like(self, other: "Portrait") -> bool:
        """Whether they are one record, whatever has become of its fields."""
        return self.is_whole and other.is_whole and self.text == other.text


class Painter:
    def __init__(self, records: Records, is_unsure: Callable[[Expr], bool] | None = None) -> None:
        self._records, self._is_unsure = records, is_unsure

    def record(self, record: Record, is_named: bool = True) -> Portrait:
        records, parts = self._records, {}
        written = dict(zip(record.origin.fields, record.origin.parts, strict=False))
        for stored, value in records.stored(record):
            if records.follows(record, stored, value):
                parts[stored.name] = Portrait(DEFAULT, value, stored.type)
            else:
                parts[stored.name] = self._value(value, stored.type, written.get(stored.name))
                parts[stored.name] = self._aliased(record, stored.name, parts[stored.name])
        held: dict[str, list[Any]] = {}
        for one in record.held if record.sheet == "character" else ():
            if not records.rules.conditions[one.condition].for_one_fight:
                held.setdefault(one.condition, []).append(records.held(record, one))
        held = {name: _longest(givings) for name, givings in held.items()}
        text = record.entry if is_named else f"{record.entry}:{record.label}"
        return Portrait(text, record, RecordType(record.sheet), parts, (), held, is_whole=True)

    def _aliased(self, record: Record, name: str, one: Portrait) -> Portrait:
        machine, parts = self._records.machine, dict(one.parts)
        for word, usual in unlisted(machine, record, name).items():
            if parts[word].value == usual:
                parts[word] = replace(
                    parts[word], alias=unlisted_label(machine.rules, record.sheet, name)
                )
        return replace(one, parts=parts)

    def _value(self, value: Any, type: Type, written: Expr | None) -> Portrait:
        records = self._records
        if isinstance(value, Record) and not (records.name(value) or records.is_gone(value)):
            return self.record(value, is_named=False)
        if type.kind == "list":
            items = [self._value(v, type.of, None) for v in value if not records.is_gone(v)]
            found = Portrait("", value, type, items=items)
        elif type.kind == "by":
            parts = {word: self._value(item, type.of, None) for word, item in value.items()}
            found = Portrait("", value, type, parts)
        else:
            found = Portrait(records.value(value, type), value, type)
        if self._is_unsure and written and not type.holds_records:
            return replace(found, is_unsure=any(map(self._is_unsure, written.walk())))
        return found


def _longest(givings: list[Any]) -> list[Any]:
    """Those counted on somebody who is gone now count alike, and only the longer one matters."""
    found: dict[object, Any] = {}
    for one in sorted(givings, key=lambda one: 0 if isinstance(one, str) else Fraction(one["for"])):
        found[None if isinstance(one, str) else (one["timer"], one.get("of"))] = one
    return sorted(found.values(), key=str)


def changes(old: Portrait, new: Portrait, rules: Ruleset, way: str = "") -> Iterator[str]:
    """For people."""
    if old == new:
        return
    if old.is_like(new) or (new.type.kind == "by" and old.text == new.text):
        for key, part in new.parts.items():
            label = rules.word_label(key)
            label = rules.label(f"sheets.{new.type.name}.{key}") if new.is_whole else label
            yield from changes(old.parts[key], part, rules, f"{way}, {label}" if way else label)
        for name in {**old.held, **new.held}:
            if old.held.get(name) != new.held.get(name):
                yield _condition(name, new, rules)
    elif new.type.kind == "list" and old.text == new.text:
        yield from _of_list(old, new, rules, way)
    else:
        before = _("rolled") if old.is_unsure else _shown(old, rules)
        yield f"{way} {before} → {_shown(new, rules)}"


def _of_list(old: Portrait, new: Portrait, rules: Ruleset, way: str) -> Iterator[str]:
    gone, come = list(old.items), []
    for item in new.items:
        gone.remove(item) if item in gone else come.append(item)
    for item in come:
        if before := next((one for one in gone if one.is_like(item)), None):
            gone.remove(before)
            yield from changes(before, item, rules, item.value.label)
        else:
            yield f"{way} + {_shown(item, rules)}"
    yield from (f"{way} - {_shown(item, rules)}" for item in gone)


def _shown(one: Portrait, rules: Ruleset) -> str:
    is_nobody = one.type.kind == "record" and one.text == "none"
    return ("" if is_nobody else one.alias or detailed(one.value, one.type, rules)) or _("none")


def _condition(name: str, who: Portrait, rules: Ruleset) -> str:
    label = rules.label(f"conditions.{name}")
    if name not in who.held:
        return f"- {label}"
    held = (one for one in who.value.held if one.condition == name)
    left = [f" ({time_text(h.left, rules.label(f'timers.{h.timer}'))})" for h in held if h.left]
    return f"+ {label}{''.join(left)}"
