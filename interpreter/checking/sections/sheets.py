"""Checks sheets, their fields, and the catalog."""

from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from ...base.language import _
from ...base.names import name_of
from ...model.expressions import Blank, Call, Expr, Read, Where
from ...model.rules import CatalogEntry, ComputedField, Formula, Input, Rule, Sheet, Stored
from ...model.spellings import Printing
from ...model.steps import Choice
from ...model.types import NUMBER, TEXT, UNKNOWN, RecordType, Type, list_of
from ...syntax.tree import Broken, Entry, Node, entries_of, text_of
from ..as_printed.notations import printing
from ..context import Check, Context
from ..first_names import FIRST_TYPES
from ..fitting import plain
from ..inputs import declared
from ..named_records import whole_record
from ..plain_keys import flag, keys_of, lasts_one_fight
from ..scope import Scope
from ..written_values import constant, loose, steady, value

DESCRIPTIONS = ("label", "note")


def name_sheets(context: Context, section: Node | None) -> None:
    """First the names alone, since any field may be of any sheet."""
    for name in dict.fromkeys(("character", "scene", *entries_of(section))):
        context.rules.sheets[name] = Sheet(name, {}, {}, [], [], {})
    character = context.rules.sheets["character"]
    conditions = list_of(context.rules.words["condition"])
    character.fields.update(name=TEXT, side=TEXT, conditions=conditions)
    character.slots.update({field: field for field in character.fields})


def declare_fields(context: Context, section: Node | None) -> None:
    for name, entry in entries_of(section).items():
        sheet = context.rules.sheets[name]
        context.describe(f"sheets.{name}", entry.value)
        if isinstance(entry.value, Broken):
            context.broken.add(sheet.path(""))
        for field, written in entries_of(entry.value).items():
            is_typed = field in DESCRIPTIONS and text_of(written.value) in FIRST_TYPES
            if is_typed or field in sheet.fields or field in ("like", "count"):
                context.clash(field, written.key.span)
            elif field not in DESCRIPTIONS:
                context.is_good_name(field, written.key)
                _declare(context, sheet, field, written)
        for field, written in entries_of(entry.value).items():
            keys = keys_of(written.value, "type")
            if field in sheet.fields and keys.keys() & {"units", "notations", "unlisted"}:
                sheet.printings[field] = printing(context, sheet, field, keys)


def _declare(context: Context, sheet: Sheet, field: str, entry: Entry) -> None:
    keys, path = keys_of(entry.value, "type"), sheet.path(field)
    if "value" in keys:
        sheet.fields[field] = None
        for key in keys.keys() & {"default", "min", "max", "lasts"}:
            message = _("a field with a value is worked out, so it can't have {key}", key=key)
            hint = _("Keep either value or {key}.", key=key)
            context.error(keys[key].span, "field-keys", message, hint)
    else:
        if "type" not in keys and context.complete:
            message = _("the field {name} needs a type or a value", name=field)
            context.error(entry.key.span, "missing-key", message, _("Add, say, type: number."))
        sheet.fields[field] = declared(context, keys.get("type"))
        sheet.slots[field] = f"f{len(sheet.slots)}"
        sheet.order.append(field)
    kind = ComputedField if "value" in keys else Stored
    context.declare(path, kind, entry, Check(_field, (sheet.name, field, entry)))
    context.note_other_names(path, entry.value)
    if name_of(text_of(keys.get("shown"))) == "when_set":
        sheet.shown_when_set.append(field)
    elif flag(context, keys.get("shown")):
        sheet.shown.append(field)
    if "axis" in keys:
        axis = name_of(text_of(keys["axis"]))
        sheet.axes[axis] = field
        if axis not in ("x", "y") or sheet.fields[field] not in (NUMBER, UNKNOWN, None):
            hint = _("Write axis: x or axis: y, on a number.")
            message = _("this can't be an axis of the map")
            context.error(keys["axis"].span, "field-keys", message, hint)


def _field(context: Context, owner: str, field: str, entry: Entry) -> Rule:
    sheet = context.rules.sheets[owner]
    keys, path, scope = keys_of(entry.value, "type"), sheet.path(field), Scope.of_sheet(sheet.name)
    own = (Input(f"{path}.self", scope.variables["self"], Choice()),)
    type, place = sheet.fields[field], _("a field")
    if type is None:
        if "type" in keys:
            expr = value(context, scope, keys["value"], type := declared(context, keys["type"]))
        else:
            expr = plain(loose(context, scope, keys["value"]))
        context.forbid_dice(expr, place)
        return ComputedField(path, entry.key.span, own, type or expr.type, expr)
    default = None
    if field in sheet.printings:
        _check_printing(context, sheet, sheet.printings[field], type)
    if "unlisted" in keys:
        keys.setdefault("default", keys["unlisted"])
    if "default" in keys:
        blank = Blank(type, Where.all_of(entry.key), ())
        default = value(context, scope.replacing(blank), keys["default"], type, from_file=True)
        context.forbid_dice(default, place)
    low, high = (
        steady(context, scope, keys[key], NUMBER, place) if key in keys else None
        for key in ("min", "max")
    )
    if (bound := low or high) and (type.of if type.kind == "by" else type) not in (NUMBER, UNKNOWN):
        context.error(bound.at, "field-keys", _("only a number has min and max"), _("Remove it."))
    for_one_fight = lasts_one_fight(context, keys.get("lasts"))
    return Stored(path, entry.key.span, own, type, default, low, high, for_one_fight)


def _check_printing(context: Context, sheet: Sheet, printing: Printing, type: Type) -> None:
    """Here too, so that a mistake shows before anybody writes a record that way."""
    written = [(node, NUMBER) for node in printing.units.values()]
    for notation in printing.notations:
        written += [(node, sheet.fields[field] or UNKNOWN) for field, node in notation.sets]
    written += [(printing.unlisted, type.of)] if printing.unlisted else []
    for node, want in written:
        constant(context, value(context, Scope(), node, want, from_file=True), _("a field"))


def order_fields(context: Context, sheet: Sheet) -> None:
    """Puts each stored field after those that its default and bounds read."""
    stored = {f: rule for f in sheet.order if (rule := context.rules.stored(sheet.name, f))}
    after = {
        field: sorted(f for owner, f in rule.effects.reads if owner == sheet.name and f in stored)
        for field, rule in stored.items()
    }
    for _attempt in range(1000):
        try:
            sheet.order[:] = TopologicalSorter(after).static_order()
            return
        except CycleError as error:
            cycle: list[str] = error.args[1][::-1]
        # A bound, or a read of another record of this sheet, makes no true circle.
        links = list(pairwise(cycle))
        loose_links = [(f, g) for f, g in links if g not in _own_reads(context, stored[f])]
        field, read = (loose_links or links)[0]
        after[field].remove(read)
        if not loose_links:
            message = _("{name} depends on itself: {chain}", name=field, chain=" → ".join(cycle))
            hint = _("Give one of these fields a default that does not read the others.")
            default = stored[field].default
            context.error(default.at if default else stored[field].span, "cycle", message, hint)


def _own_reads(context: Context, rule: Stored) -> set[str]:
    """The stored fields of `self` that a default reads, also through computed fields."""
    found: set[str] = set()
    seen: set[str] = set()
    waiting: list[tuple[Rule, Expr | None]] = [(rule, rule.default)]
    while waiting:
        owner, formula = waiting.pop()
        for node in formula.walk() if formula else ():
            whose = node.parts[0] if node.parts else None
            if getattr(whose, "variable", None) is not owner.inputs[0].variable:
                continue
            if isinstance(node, Read):
                found.add(node.field)
            elif isinstance(node, Call) and node.path not in seen:
                seen.add(node.path)
                if isinstance(computed := context.rules.rules.get(node.path), ComputedField):
                    waiting.append((computed, computed.value))
    return found


def declare_catalog(context: Context, section: Node | None) -> None:
    for sheet, group in entries_of(section).items():
        if not is_sheet(context, sheet, group):
            context.broken.update(entries_of(group.value))
            continue
        names = context.rules.catalog.setdefault(sheet, {})
        for name, entry in entries_of(group.value).items():
            context.is_good_name(name, entry.key)
            path = names[name] = f"catalog.{sheet}.{name}"
            check = Check(_catalog_entry, (path, sheet, entry))
            context.declare(path, CatalogEntry, entry, check)


def is_sheet(context: Context, name: str, entry: Entry) -> bool:
    sheets = context.rules.sheets
    context.refer(entry.key, f"sheets.{name}")
    if name not in sheets:
        context.no_such(_("sheet"), entry.key.text, Where.all_of(entry.key), name, sheets)
    return name in sheets


def _catalog_entry(context: Context, path: str, sheet: str, entry: Entry) -> Formula:
    type = RecordType(sheet)
    made = whole_record(context, Scope(), entry.value, type, path.rpartition(".")[2])
    made = replace(made, label=context.rules.labels.get(path, ""))
    return CatalogEntry(path, entry.key.span, (), type, made)
