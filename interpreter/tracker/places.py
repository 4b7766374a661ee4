"""A field, or a part of one, as people know it."""

from typing import Any

from ..base.language import _
from ..model.expressions import Call, Expr, Index, Read, unbracketed
from ..model.records import Record
from ..model.rules import Ruleset
from ..model.types import Type
from ..runtime.machine import Machine
from ..runtime.naming import detailed


def unlisted(machine: Machine, record: Record, field: str) -> dict[str, Any]:
    """What each word has if the record leaves it out. Empty if the field has no `unlisted`."""
    stored = machine.rules.stored(record.sheet, field)
    printing = machine.rules.sheets[record.sheet].printings.get(field)
    if not (stored and printing and (default := stored.default)):
        return {}
    own = {stored.inputs[0].variable: record}
    return dict(machine.evaluate(default, own)) if default.at.scalar is printing.unlisted else {}


def listed(machine: Machine, record: Record, field: str, value: Any) -> Any:
    """A value by word, less the words that are `unlisted`. Any other value stays whole."""
    usual = unlisted(machine, record, field)
    return {word: item for word, item in value.items() if item != usual[word]} if usual else value


def unlisted_label(rules: Ruleset, sheet: str, field: str) -> str:
    """Such as "untrained", if `unlisted` has a name in the rules."""
    stored = rules.stored(sheet, field)
    parts = stored.default.parts if stored and stored.default else ()
    first = unbracketed(parts[0]) if parts else None
    return rules.label(first.path) if isinstance(first, Call) and not first.parts else ""


def value_shown(machine: Machine, formula: Expr, value: Any, type: Type) -> str:
    read = formula.parts[0] if isinstance(formula, Index) else formula
    if isinstance(read, Read) and read.type.kind == "by":
        record = machine.evaluate(read.parts[0])
        if read is formula:
            value = listed(machine, record, read.field, value)
        elif unlisted(machine, record, read.field).get(machine.evaluate(formula.parts[1])) == value:
            return unlisted_label(machine.rules, read.sheet, read.field) or type.shown(
                value, machine.rules
            )
    return detailed(value, type, machine.rules)


def place_shown(machine: Machine, place: Expr) -> str:
    """`vey.weapon.ammo` is "Vey, weapon, Rounds left"."""
    rules = machine.rules
    if isinstance(place, Read):
        part = rules.label(f"sheets.{place.sheet}.{place.field}")
    elif isinstance(place, Index):
        part = place.parts[1].type.shown(machine.evaluate(place.parts[1]), rules)
    elif (value := machine.evaluate(place)) is machine.scene:
        return _("Scene")
    else:
        return place.type.shown(value, rules)
    return f"{place_shown(machine, place.parts[0])}, {part}"
