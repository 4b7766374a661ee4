"""Characters as the tracker shows them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import TypeVar

from ..base.language import _
from ..base.names import name_of
from ..base.problems import RulesError
from ..game.game import Game
from ..loading.parties import LONE_SIDE
from ..model.expressions import Call, Const, Read
from ..model.numbers import time_text
from ..model.records import Held, Record
from ..model.rules import Formula, Ruleset
from ..model.types import NUMBER
from ..runtime.machine import Machine
from ..runtime.naming import by_name, detailed
from .places import listed
from .state import Marker, State
from .value_names import choose, every, label_of, options_of
from .views import Card, Figure, HeldCondition, Option

T = TypeVar("T")


def key_figures(rules: Ruleset) -> list[str]:
    """The fields marked `shown`, else those that put somebody out, else the first numbers."""
    sheet = rules.sheets["character"]
    if sheet.shown:
        return sheet.shown
    out = rules.rules.get(sheet.path("out"))
    nodes = list(out.value.walk()) if isinstance(out, Formula) else []
    read = {sheet.path(node.field) for node in nodes if isinstance(node, Read)}
    read |= {node.path for node in nodes if isinstance(node, Call)}
    numbers = [field for field in sheet.fields if rules.field_type(sheet.name, field) == NUMBER]
    return [field for field in numbers if sheet.path(field) in read] or numbers[:3]


def _tried(work: Callable[[], T]) -> T | None:
    """A figure whose formula fails must not keep the others from being shown."""
    try:
        return work()
    except RulesError:
        return None


def cards(state: State, actor: Record | None) -> tuple[Card, ...]:
    machine = state.machine
    return tuple(
        Card(
            name=who.key,
            label=label_of(who, machine),
            side=who.side,
            side_label=side_label(state.game, who.side),
            out=is_out(machine, who),
            acting=who is actor,
            automatic=state.is_automatic(who),
            typed=state.is_typed(who),
            figures=figures_of(machine, who),
            conditions=(
                *(_condition(machine.rules, held) for held in who.held),
                *(_marker(machine.rules, one) for one in state.markers if one.who == who.key),
            ),
            position=_tried(partial(_position, machine, who)),
            notes=tuple(note.text for note in state.notes if who.key in note.members),
            remarks=tuple(remarks(machine, who).values()),
        )
        for who in machine.characters
    )


def figures_of(machine: Machine, who: Record) -> tuple[Figure, ...]:
    return tuple(_figure(machine, who, field) for field in key_figures(machine.rules))


def remarks(machine: Machine, record: Record) -> dict[str, str]:
    """The fields marked `shown: when set` that are so now, in words."""
    fields = machine.rules.sheets[record.sheet].shown_when_set
    return {one: text for one in fields if (text := _tried(partial(_remark, machine, record, one)))}


def _remark(machine: Machine, record: Record, field: str) -> str:
    """Nothing while the field holds its blank, or a default that is a plain value."""
    rules, value = machine.rules, machine.read(record, field)
    type, stored = rules.field_type(record.sheet, field), rules.stored(record.sheet, field)
    usual = stored.default if stored else None
    if value == (usual.value if isinstance(usual, Const) else type.blank(rules)):
        return ""
    label = rules.label(f"sheets.{record.sheet}.{field}")
    text = _("{label}: {value}", label=label, value=type.shown(value, rules))
    return label if value is True else text


def is_out(machine: Machine, who: Record) -> bool:
    return bool(_tried(lambda: machine.read(who, "out")))


def is_lost(machine: Machine, who: Record) -> bool:
    return bool(_tried(lambda: machine.is_lost(who)))


def side_label(game: Game, side: str) -> str:
    if side == LONE_SIDE and any(game.layers[-1].source is one.source for one in game.parties):
        return _("party")
    return game.rules.labels.get(f"sides.{name_of(side)}") or side.replace("_", " ")


def _position(machine: Machine, who: Record) -> tuple[float, float] | None:
    axes = machine.rules.sheets["character"].axes
    x, y = (float(machine.read(who, axes[axis])) if axis in axes else 0.0 for axis in "xy")
    return (x, y) if axes else None


def _figure(machine: Machine, record: Record, field: str, options: bool = False) -> Figure:
    rules = machine.rules
    sheet = rules.sheets[record.sheet]
    type = rules.field_type(sheet.name, field)
    label = rules.label(sheet.path(field))
    settable = field in sheet.slots and field not in ("name", "conditions")
    try:
        value = machine.read(record, field)
    except RulesError:
        return Figure(sheet.name, field, label, "?", type.kind)
    value = listed(machine, record, field, value) if type.kind == "by" else value
    text = detailed(value, type, rules) if options else type.shown(value, rules)
    figure = Figure(sheet.name, field, label, text, type.kind, settable=settable)
    if type == NUMBER:
        stored = rules.stored(sheet.name, field)
        if stored and (high := stored.high):
            own = {stored.inputs[0].variable: record}
            figure = replace(figure, most=_tried(lambda: float(machine.evaluate(high, own))))
        return replace(figure, value=float(value))
    known = every(type, machine) if options and settable else None
    if known is None:
        return figure
    named = by_name(item for item in known if not isinstance(item, Record) or item.key)
    catalog = rules.catalog.get(type.name, {}) if type.name != "character" else {}
    made = (Option(name, rules.label(path)) for name, path in catalog.items())
    return replace(figure, options=(*made, *options_of(named, type, rules)))


def _condition(rules: Ruleset, held: Held) -> HeldCondition:
    name, left, timer, _of = held
    label = text = rules.label(f"conditions.{name}")
    if left is not None:
        text += f" ({time_text(left, rules.label(f'timers.{timer}'))})"
    number = None if left is None else float(left)
    return HeldCondition(name, label, text, number, timer or "", rules.conditions[name].quiet)


def _marker(rules: Ruleset, marker: Marker) -> HeldCondition:
    _who, label, left, timer = marker
    counted = rules.label(f"timers.{timer}") if timer else _("round")
    text = f"{label} ({time_text(left, counted)})" if left else label
    return HeldCondition(label, label, text, float(left) if left else None, timer, marker=True)


def sheet(machine: Machine, name: str) -> tuple[Figure, ...]:
    records = {"scene": machine.scene, **machine.named}
    record = records[choose(name, _options(machine, records), _("a character"))]
    fields = machine.rules.sheets[record.sheet].fields
    return tuple(_figure(machine, record, field, options=True) for field in fields)


def character(machine: Machine, text: str) -> Record:
    records = {who.key: who for who in machine.characters}
    return records[choose(text, _options(machine, records), _("a character"))]


def _options(machine: Machine, records: Mapping[str, Record]) -> tuple[Option, ...]:
    return tuple(Option(key, label_of(record, machine)) for key, record in records.items())


def names(state: State, kind: str) -> tuple[Option, ...]:
    machine, rules = state.machine, state.machine.rules
    if kind == "characters":
        return _options(machine, {who.key: who for who in machine.characters})
    if kind == "things":
        return _options(machine, {k: r for k, r in machine.named.items() if r.sheet != "character"})
    if kind == "markers":
        return tuple(Option(text, text) for text in dict.fromkeys(m.text for m in state.markers))
    if kind == "sides":
        sides = dict.fromkeys([*state.game.setup.sides, *(c.side for c in machine.characters)])
        return tuple(Option(side, side_label(state.game, side)) for side in sides)
    paths = {
        "conditions": {name: f"conditions.{name}" for name in rules.conditions},
        "timers": {name: f"timers.{name}" for name in rules.timers},
        "catalog": rules.catalog.get("character", {}),
    }
    return tuple(Option(name, rules.label(path)) for name, path in paths[kind].items())
