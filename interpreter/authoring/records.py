"""Records at the table as a file writes them: what lasts, where it differs from a new one."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from typing import Any

from ..base.names import name_of
from ..model.expressions import Make
from ..model.records import Held, Record, records_in
from ..model.rules import Formula, Ruleset, Stored
from ..model.types import TEXT, Type
from ..runtime.machine import Machine
from ..runtime.naming import name_for
from ..runtime.operators import bounded
from ..tracker.places import listed

DEFAULT = "-"  # gives a field its default, even under `like`


@contextmanager
def afresh(machine: Machine) -> Iterator[None]:
    """Takes away for a moment what lasts one fight, since defaults and bounds may read it."""
    rules, snapshot = machine.rules, machine.snapshot()
    try:
        for who in machine.characters:
            who.held = tuple(h for h in who.held if not rules.conditions[h.condition].for_one_fight)
            who.conditions = tuple(
                c for c in who.conditions if not rules.conditions[c].for_one_fight
            )
        for _restore, record, _values in snapshot.records:
            sheet = rules.sheets[record.sheet]
            for field in sheet.order:
                if (stored := rules.stored(sheet.name, field)) and stored.for_one_fight:
                    setattr(record, sheet.slots[field], if_unsaid(machine, record, stored))
        yield
    finally:
        machine.restore(snapshot)


def written_name(who: Record) -> str:
    return who.name if name_of(who.name) == who.key else who.key


def _model(rules: Ruleset, record: Record) -> Make | None:
    rule = rules.rules.get(f"catalog.{record.sheet}.{record.entry}")
    return rule.value if isinstance(rule, Formula) and isinstance(rule.value, Make) else None


def if_unsaid(machine: Machine, record: Record, stored: Stored) -> Any:
    """What the field would be if the file left it out."""
    model = _model(machine.rules, record)
    if model and stored.name in model.fields:
        return machine.evaluate(model.parts[model.fields.index(stored.name)], {})
    if stored.default is None:
        return stored.type.blank(machine.rules)
    return machine.evaluate(stored.default, {stored.inputs[0].variable: record})


class Records:
    """Those in `roots` and all that they hold. A key in `own` is one that the file may name."""

    def __init__(
        self, machine: Machine, roots: Sequence[Record], own: Container[str], placed: bool = True
    ) -> None:
        self.machine, self.rules, self._roots = machine, machine.rules, roots
        self._own, self._placed = own, placed  # without `placed`, positions are left out
        self._holders = self._count_holders()
        self.shared: dict[Record, str] = {}  # with their names, and the roots aside
        taken = set(machine.named)
        for record, holders in self._holders.items():
            if record not in roots and (record.key in own or holders > 1):
                numbered = (f"{name_for(record)}_{number}" for number in count(1))
                name = self.name(record) or next(one for one in numbered if one not in taken)
                taken.add(name)
                self.shared[record] = name

    def name(self, record: Record) -> str:
        """Empty for one that is written where it is held."""
        return record.key if record.key in self._own else self.shared.get(record, "")

    def is_gone(self, value: Any) -> bool:
        is_somebody = isinstance(value, Record) and value.sheet == "character" and value.key
        return bool(is_somebody) and value.key not in self._own

    def _count_holders(self) -> Counter[Record]:
        """How many fields hold each record. One that several hold must stay one record."""
        holders: Counter[Record] = Counter()
        waiting = list(self._roots)
        for record in waiting:
            for stored, value in self.stored(record):
                found = [r for r in records_in(value) if not (r.key and r.sheet == "character")]
                if found and not self.follows(record, stored, value):
                    waiting += [r for r in dict.fromkeys(found) if r not in waiting]
                    holders.update(found)
        return holders

    def follows(self, record: Record, stored: Stored, value: Any) -> bool:
        """Whether it holds the very records that its default gives, such as another field's."""
        if not (stored.default and any(records_in(value))):
            return False
        default = self.machine.evaluate(stored.default, {stored.inputs[0].variable: record})
        return bool(value == default)

    def stored(self, record: Record) -> Iterator[tuple[Stored, Any]]:
        """A bound may have moved since a field was set, and a file must keep within it."""
        sheet = self.rules.sheets[record.sheet]
        for field in sheet.slots:
            stored = self.rules.stored(sheet.name, field)
            if not stored or stored.for_one_fight:
                continue
            if self._placed or field not in sheet.axes.values():
                own, ends = {stored.inputs[0].variable: record}, (stored.low, stored.high)
                low, high = (self.machine.evaluate(end, own) if end else None for end in ends)
                value = self.machine.read(record, field)
                yield stored, bounded(value, low, high) if any(ends) else value

    def _same(self, value: Any, unsaid: Any) -> bool:
        if isinstance(value, Record) and isinstance(unsaid, Record) and value is not unsaid:
            if value.key or self.name(value) or unsaid in self._holders:
                return False
            pairs = zip(self.stored(value), self.stored(unsaid), strict=True)
            is_alike = (value.entry, value.label) == (unsaid.entry, unsaid.label)
            return is_alike and all(self._same(one, other) for (_a, one), (_b, other) in pairs)
        if isinstance(value, tuple) and isinstance(unsaid, tuple) and len(value) == len(unsaid):
            return all(map(self._same, value, unsaid))
        return bool(value == unsaid)

    def things(self) -> dict[str, dict[str, Any]]:
        found: dict[str, dict[str, Any]] = {}
        for record, name in self.shared.items():
            found.setdefault(record.sheet, {})[name] = self.fields(record)
        return found

    def fields(self, record: Record) -> dict[str, Any]:
        model = _model(self.rules, record)
        written: dict[str, Any] = {"like": record.entry} if model else {}
        label, is_character = record.origin.label, record.sheet == "character" and record.key
        if not label and self.name(record) != record.key:
            written["label"] = record.label  # or it would go by another name
        elif label and (is_character or not model or label != model.label):
            written["label"] = label
        for stored, value in self.stored(record):
            if self.follows(record, stored, value):
                written |= {stored.name: DEFAULT} if model and stored.name in model.fields else {}
            elif not self._same(value, if_unsaid(self.machine, record, stored)):
                value = listed(self.machine, record, stored.name, value)
                written[stored.name] = self.value(value, stored.type)
        if record.sheet == "character" and (record.held or (model and model.holdings)):
            written["conditions"] = [self.held(record, held) for held in record.held]
        return written

    def held(self, record: Record, held: Held) -> Any:
        if held.left is None:
            return held.condition
        written = {"give": held.condition, "for": str(held.left), "timer": held.timer}
        other = self.name(held.of) if held.of and held.of is not record else ""
        return written | ({"of": other} if other else {})

    def value(self, value: Any, type: Type) -> Any:
        if type.kind == "list":
            return [self.value(item, type.of) for item in value if not self.is_gone(item)]
        if type.kind == "by":
            return {word: self.value(item, type.of) for word, item in value.items()}
        if isinstance(value, Record) and not self.name(value):
            return "none" if self.is_gone(value) else self.fields(value)
        if type == TEXT:  # a file takes it plain, less any spaces around it
            return f'"{value}"' if value != value.strip() else value
        return type.as_formula(value, self.rules, self.name)
