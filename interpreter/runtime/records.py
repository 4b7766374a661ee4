"""Makes records, and keeps and restores their state."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ..base.language import _
from ..base.problems import Problem, RulesError
from ..lowering.ops import Key
from ..lowering.terms import UNWRITTEN
from ..model.expressions import Expr, Make, Named
from ..model.numbers import number_text
from ..model.records import Record, records_in
from ..model.rules import Entrant
from ..model.types import RecordType
from ..model.values import MISSING, ByWord
from .conditions import Conditions
from .executor import Executor


class Snapshot(NamedTuple):
    characters: tuple[Record, ...]
    named: dict[str, Record]
    round_number: int
    records: list[tuple[Callable[..., None], Record, tuple[Any, ...]]]
    fight_is_over: bool = False


class Records:
    def __init__(self, machine: Executor, conditions: Conditions) -> None:
        self.machine, self.rules, self.program = machine, machine.rules, machine.program
        self._conditions = conditions
        machine.namespace.update(make=self.make, records_of=self.of_sheet)
        self.faults: list[Problem] | None = None  # if a list, values out of bounds go here
        self.filling: tuple[Record, str] | None = None  # for whoever is asked to roll
        self._fillers: dict[str, Callable[..., None]] = {}
        self._restorers: dict[str, Callable[..., None]] = {}

    def blank(self, sheet: str) -> Record:
        record = self._new(Make(RecordType(sheet), UNWRITTEN, (), ()))
        for field, slot in self.rules.sheets[sheet].slots.items():
            setattr(record, slot, self.rules.field_type(sheet, field).blank(self.rules))
        return record

    def _new(self, origin: Make) -> Record:
        record = self.program.classes[origin.type.name]()
        record.key, record.origin = "", origin
        for slot in self.program.extra_slots[record.sheet]:
            setattr(record, slot, None)
        if record.sheet == "character":
            record.name = record.side = ""
            record.conditions = record.held = ()
        return record

    def make(self, origin: Make, given: dict[str, Any], record: Record | None = None) -> Record:
        record = record or self._new(origin)
        sheet = record.sheet
        if sheet == "character":
            record.name = given.get("name", record.name)
            record.side = given.get("side", record.side)
        if sheet not in self._fillers:
            self._fillers[sheet] = self.machine.link(Key("fill", sheet))
        self._fillers[sheet](record, given)
        if origin.from_file:
            slots = self.rules.sheets[sheet].slots
            for field, part in zip(origin.fields, origin.parts, strict=True):
                self.verify(part, field, given[field], getattr(record, slots[field]))
        for held in origin.holdings:
            left, of = (self.value(part) if part else None for part in (held.duration, held.of))
            self._conditions.hold(held.condition, record, left, held.timer, of)
        return record

    def verify(self, written: Expr, field: str, value: Any, bounded: Any) -> None:
        if value == bounded:
            return
        if isinstance(value, ByWord):
            place, word = next((n, w) for n, w in enumerate(value) if value[w] != bounded[w])
            written = written.parts[place] if len(written.parts) == len(value) else written
            value, bounded = value[word], bounded[word]
        words = {"name": field, "value": number_text(value), "bound": number_text(bounded)}
        message = _("{name} is {value}, but must be at least {bound}", **words)
        if value > bounded:
            message = _("{name} is {value}, but may be at most {bound}", **words)
        hint = _("Change it, or change the field's min or max.")
        problem = Problem(written.at.span, "out-of-bounds", message, hint)
        if self.faults is None:
            raise RulesError([problem])
        self.faults.append(problem)

    def value(self, expr: Expr) -> Any:
        """A file's value. Nearly all are plain, and compiling each would be slow."""
        if isinstance(expr, Named):
            return self.machine.named[expr.key]
        if isinstance(expr, Make):
            return self.filled(expr)
        known = self.program.mode.known(expr)
        return self.machine.function(expr, ())() if known is MISSING else known

    def filled(self, origin: Make, record: Record | None = None) -> Record:
        given, outer = {}, self.filling
        try:
            for field, part in zip(origin.fields, origin.parts, strict=True):
                self.filling = (record, field) if record else outer
                given[field] = self.value(part)
        finally:
            self.filling = outer
        return self.make(origin, given, record)

    def enter(self, entrants: Iterable[Entrant]) -> list[Record]:
        """All get their names first, since each may refer to any other."""
        waiting = []
        for entrant in entrants:
            record = self.machine.named[entrant.key] = self.blank(entrant.record.type.name)
            record.key, record.origin = entrant.key, entrant.record
            if record.sheet == "character":
                record.name, record.side = entrant.name, entrant.side
            waiting.append(record)
        return waiting

    def in_reach(self, roots: Iterable[Record] = ()) -> dict[Record, None]:
        """Those records, or else the whole table's, and all that their fields lead to."""
        machine, found = self.machine, dict[Record, None]()
        waiting = [*roots] or [machine.scene, *machine.characters, *machine.named.values()]
        while waiting:
            if (record := waiting.pop()) not in found:
                found[record] = None
                for slot in self.program.record_slots[record.sheet]:
                    waiting += records_in(getattr(record, slot))
        return found

    def of_sheet(self, sheet: str) -> tuple[Record, ...]:
        if sheet == "scene":
            return (self.machine.scene,)
        found = self.in_reach()
        self.machine.spend(len(found))
        return tuple([record for record in reversed(found) if record.sheet == sheet])

    def snapshot(self) -> Snapshot:
        machine, slots = self.machine, self.program.slots
        found = {r: tuple([getattr(r, slot) for slot in slots[r.sheet]]) for r in self.in_reach()}
        records = [(self._restorer(r.sheet), r, values) for r, values in found.items() if values]
        number, is_over = machine.namespace["round_number"], machine.namespace["fight_is_over"]
        return Snapshot(machine.characters, dict(machine.named), number, records, is_over)

    def _restorer(self, sheet: str) -> Callable[..., None]:
        if sheet not in self._restorers:
            self._restorers[sheet] = self.machine.install(sheet, self.program.restorer(sheet))
        return self._restorers[sheet]
