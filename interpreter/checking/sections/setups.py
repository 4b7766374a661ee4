"""Checks who is on the table in an encounter or an example, and what is asked of them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from ...base import limits
from ...base.language import _, language
from ...model.rules import Entrant, Example, Figure, Input, Procedure, Query, Setup
from ...model.steps import Choice
from ...model.types import CHARACTER, FLAG, SCENE, RecordType, Type
from ...syntax.tree import (
    Broken,
    Entry,
    Map,
    Node,
    Scalar,
    Seq,
    entries_of,
    is_empty,
    items_of,
    text_of,
)
from ..as_printed.names import count_of
from ..context import Context
from ..first_names import FIRST_GLOBALS
from ..fitting import plain
from ..named_records import rolled_record, whole_record
from ..plain_keys import keys_of
from ..scope import Scope
from ..steps.checker import StepChecker
from ..written_values import loose, value
from .sheets import is_sheet

Written = tuple[str, str, Type, Entry]  # a path, a side, a type, and the entry


def encounter(context: Context, tree: Map) -> Setup:
    sides = entries_of(tree.get("sides"))
    written = [
        (f"sides.{side}.{name}", group.key.text, CHARACTER, entry)
        for side, group in sides.items()
        for name, entry in entries_of(group.value).items()
    ]
    for side, group in sides.items():
        context.describe(f"sides.{side}", None)
        if context.rules.fight and not (isinstance(group.value, Broken) or entries_of(group.value)):
            message = _("nobody is on the side {name}", name=group.key.text)
            hint = _("Indent its characters under it.")
            context.problems.warning(group.key.span, "empty-side", message, hint)
    return _setup(context, written, keys_of(tree, ""))


def _setup(context: Context, written: list[Written], keys: Mapping[str, Node]) -> Setup:
    things = [
        (f"things.{sheet}.{name}", "", RecordType(sheet), entry)
        for sheet, group in entries_of(keys.get("things")).items()
        if is_sheet(context, sheet, group)
        for name, entry in entries_of(group.value).items()
    ]
    found = entrants(context, things + written, {})
    scope = Scope({entrant.key: entrant.record.type for entrant in found})
    scene = whole_record(context, scope, keys["scene"], SCENE) if "scene" in keys else None
    return Setup(found, scene, tuple(dict.fromkeys(side for _path, side, *_rest in written)))


def entrants(
    context: Context, written: list[Written], present: Mapping[str, Type]
) -> tuple[Entrant, ...]:
    names, named = dict(present), []
    room = limits.CHARACTERS.most - sum(type == CHARACTER for type in present.values())
    for path, side, type, entry in written:
        name = path.rpartition(".")[2]
        context.is_good_name(name, entry.key)
        suffixes = _suffixes(context, entry) if type == CHARACTER else [""]
        room -= len(suffixes) if type == CHARACTER else 0
        if room < 0:
            context.error(entry.key.span, "limit", limits.CHARACTERS.message())
            break
        for key in (name + suffix for suffix in suffixes):
            if key in names or key in FIRST_GLOBALS:
                context.clash(key, entry.key.span, _("another character or thing"))
            names[key] = type
        named.append((path, side, type, entry, suffixes))
    found = []
    for path, side, type, entry, suffixes in named:
        node = entry.value
        if isinstance(node, Map) and type == CHARACTER:
            node = node.without("count")
        made, rolled = rolled_record(context, Scope(names), node, type)
        labels = context.translated(path, "label", None)
        own = labels.get(language(), keys_of(node, "").get("label"))
        for suffix in suffixes:
            # Several characters like one catalog entry must not all go by its label.
            label = text_of(own) or ("" if type == CHARACTER else made.label)
            record = replace(made, label=label and label + suffix.replace("_", " "))
            key, shown = path.rpartition(".")[2] + suffix, entry.key.text + suffix
            is_thing = path.startswith("things.")
            found.append(Entrant(key, shown, "" if is_thing else side or shown, record, rolled))
    return tuple(found)


def _suffixes(context: Context, entry: Entry) -> list[str]:
    node = keys_of(entry.value, "").get("count")
    if node is None:
        return [""]
    return [f"_{n + 1}" for n in range(count_of(context, node, limits.CHARACTERS.most + 1))]


def query(
    context: Context,
    names: Mapping[str, Type],
    run: Node,
    after: Iterable[Node],
    want: Type | None = None,
) -> Query:
    scope = Scope(names)
    key = Scalar("result", run.span)
    step = StepChecker(context).step(scope, "result", "result", Entry(key, run))
    result = (Input("result", step.variable, Choice()),)
    formulas = []
    for node in after:
        expr = value(context, scope, node, want) if want else plain(loose(context, scope, node))
        if want:
            context.forbid_dice(expr, "expect")
        effects = context.effects(expr)
        formulas.append(Figure("after", node.span, result, expr.type, expr, effects=effects))
    return Query(Procedure("", run.span, (), step.variable.type, (step,)), tuple(formulas))


def example(context: Context, name: str, entry: Entry) -> Example:
    keys, path = keys_of(entry.value, "expect"), f"examples.{name}"
    context.describe(path, entry.value)
    given = entries_of(keys.get("given")).items()
    setup = _setup(context, [(f"{path}.given.{key}", "", CHARACTER, e) for key, e in given], keys)
    run = keys.get("run", Scalar("yes", entry.key.span))
    expect = items_of(keys.get("expect"))
    if not expect and "fails" not in keys and context.complete:
        message = _("the example {name} expects nothing", name=entry.key.text)
        hint = _("Add expect, with formulas that must hold afterwards.")
        context.problems.warning(entry.key.span, "empty-example", message, hint)
    answers, fails = keys.get("answers"), keys.get("fails")
    return Example(
        path,
        entry.key.span,
        setup,
        query(context, setup.names, run, expect, FLAG),
        _scalars(context, keys.get("dice")),
        None if answers is None or is_empty(answers) else _scalars(context, answers),
        fails if isinstance(fails, Scalar) else None,
    )


def _scalars(context: Context, node: Node | None) -> tuple[Scalar, ...]:
    written = [_on_one_line(item) for item in items_of(node)]
    for item in written:
        if not isinstance(item, Scalar | Broken):
            message = _("one plain value is needed here")
            context.error(item.span, "wrong-type", message, _("Write it on one line."))
    return tuple(item for item in written if isinstance(item, Scalar))


def _on_one_line(node: Node) -> Node:
    """Several picks, or a hand, as they would be typed."""
    if isinstance(node, Seq) and all(isinstance(item, Scalar) for item in node.items):
        return Scalar(f"[{', '.join(map(text_of, node.items))}]", node.span)
    return node
