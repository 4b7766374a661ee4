"""Gathers every name that a ruleset declares, before any formula is read."""

from collections.abc import Callable, Iterable

from ..base import limits
from ..base.language import _
from ..base.names import name_of
from ..base.problems import Span
from ..model import rules as model
from ..model.expressions import Items
from ..model.rules import Rule
from ..model.types import NUMBER, UNKNOWN, WordType, list_of
from ..syntax.formula.parser import number_of
from ..syntax.tree import Broken, Entry, Map, Node, Scalar, entries_of, items_of, text_of
from .context import Check, Context
from .first_names import FIRST_FUNCTIONS, FIRST_GLOBALS, FIRST_TYPES
from .plain_keys import keys_of
from .scope import Scope
from .sections import callables, sheets, tables
from .written_values import constant, value

_CHECKS: dict[str, tuple[type[Rule], Callable[[Context, str, Entry], Rule]]] = {
    "settings": (model.Setting, callables.setting),
    "tables": (model.Table, tables.table),
    "formulas": (model.NamedFormula, callables.formula),
    "modifiers": (model.Modifier, callables.modifier),
    "procedures": (model.Procedure, callables.procedure),
    "actions": (model.Action, callables.action),
}


def listed(node: Node | None) -> list[tuple[str, Entry]]:
    """Words, conditions or timers, written as a list or as a mapping."""
    if isinstance(node, Map):
        return [(k, e) for k, e in node.entries.items() if k not in sheets.DESCRIPTIONS]
    found = []
    for item in items_of(node):
        if isinstance(item, Scalar):
            found.append((name_of(item.text), Entry(item, Scalar("", item.span))))
        found += entries_of(item).items()
    return found


class _Names:
    """One of the sets of names, in which each stands once."""

    def __init__(self, context: Context, built_in: Iterable[str] = ()) -> None:
        self.context = context
        self.taken: dict[str, tuple[Span | None, str]] = dict.fromkeys(built_in, (None, ""))

    def take(self, name: str, key: Scalar, path: str) -> bool:
        if name in self.taken:
            span, other = self.taken[name]
            self.context.clash(name, key.span, other, span)
            return False
        self.taken[name] = key.span, path
        return True


def declare(context: Context, tree: Map) -> None:
    rules = context.rules
    if any(isinstance(entry.value, Broken) for entry in tree.entries.values()):
        context.complete = False
    values = _Names(context, FIRST_GLOBALS)
    types = _Names(context, (*FIRST_TYPES, "condition"))
    _words(context, tree, values, types)
    for name, entry in entries_of(tree.get("sheets")).items():
        if context.is_good_name(name, entry.key):
            types.take(name, entry.key, f"sheets.{name}")
    for name, entry in entries_of(tree.get("dice")).items():
        _die(context, name, entry)
    sheets.name_sheets(context, tree.get("sheets"))
    sheets.declare_fields(context, tree.get("sheets"))
    sheets.declare_catalog(context, tree.get("catalog"))
    calls = _Names(context)
    for section, (kind, check) in _CHECKS.items():
        for name, entry in entries_of(tree.get(section)).items():
            path = f"{section}.{name}"
            context.is_good_name(name, entry.key)
            if isinstance(entry.value, Broken):
                context.broken.add(name)
                continue
            context.declare(path, kind, entry, Check(check, (path, entry)))
            bare = not entries_of(keys_of(entry.value, "").get("inputs"))
            is_value = kind is model.Setting or (kind is model.NamedFormula and bare)
            if is_value and values.take(name, entry.key, path):
                rules.values[name] = path
            if (
                name in FIRST_FUNCTIONS
                and not is_value
                and section not in ("procedures", "actions")
            ):
                context.clash(name, entry.key.span, _("a built-in function"))
            elif is_value and section == "formulas":
                rules.calls.setdefault(name, path)
            elif not is_value and calls.take(name, entry.key, path):
                rules.calls[name] = path
            if section == "actions":
                context.tags += [t for t in callables.tags_of(entry.value) if t not in context.tags]


def _words(context: Context, tree: Map, values: _Names, types: _Names) -> None:
    rules = context.rules
    lists = entries_of(tree.get("words"))
    for name, entry in lists.items():
        path = f"words.{name}"
        context.describe(path, entry.value)
        if isinstance(entry.value, Broken):
            context.complete = False
        words = _members(context, path, entry.value)
        for word, key in words.items():
            if key.span.source.house_rule:
                context.added_words[name, word] = key.span
            if word in rules.word_paths or values.take(word, key, path):
                rules.word_paths.setdefault(word, []).append(f"{path}.{word}")
        if context.is_good_name(name, entry.key) and types.take(name, entry.key, path):
            rules.words[name] = WordType(name, words=tuple(words))
    for name, entry in lists.items():
        if name in rules.words and values.take(name, entry.key, f"words.{name}"):
            rules.values[name] = f"words.{name}"
    conditions = _members(context, "conditions", tree.get("conditions"))
    rules.words["condition"] = WordType("condition", words=tuple(conditions))
    for name, key in conditions.items():
        if values.take(name, key, f"conditions.{name}"):
            rules.word_paths[name] = [f"conditions.{name}"]
    rules.timers.extend(_members(context, "timers", tree.get("timers")))


def _members(context: Context, path: str, node: Node | None) -> dict[str, Scalar]:
    found: dict[str, Scalar] = {}
    for name, entry in listed(node):
        if name in found:
            context.clash(name, entry.key.span, path, found[name].span)
        elif name in ("label", "note", "like", "count"):
            context.clash(name, entry.key.span)
        elif context.is_good_name(name, entry.key):
            found[name] = entry.key
            context.describe(f"{path}.{name}", entry.value, entry.value)
            context.note_other_names(f"{path}.{name}", entry.value)
    return found


def _die(context: Context, name: str, entry: Entry) -> None:
    keys, path = keys_of(entry.value, "sides"), f"dice.{name}"
    context.is_good_name(name, entry.key)
    context.describe(path, entry.value)
    written = keys.get("sides", entry.value)
    sides = number_of(text_of(written))
    if not isinstance(sides, int) or not 1 <= sides <= limits.SIDES.most:
        if isinstance(sides, int) and sides > 0:
            context.error(written.span, "limit", limits.SIDES.message())
        elif not isinstance(written, Broken):
            message = _("a die has a whole number of sides, 1 or more")
            context.error(written.span, "bad-dice", message, _("Write, say, sides: 6."))
        sides = 0
    tallies = entries_of(keys.get("tallies"))
    for tally, faces in tallies.items():
        if context.is_good_name(tally, faces.key) and tally == "faces":
            context.clash(tally, faces.key.span)
        inner = f"{path}.tallies.{tally}"
        context.declare(inner, model.Scores, faces, Check(_tally, (inner, faces, sides)))
    context.rules.dice[name] = model.Die(sides, tuple(f"{path}.tallies.{t}" for t in tallies))
    context.rules.shapes[path] = {"faces": list_of(NUMBER)} | dict.fromkeys(tallies, NUMBER)


def _tally(context: Context, path: str, entry: Entry, sides: int) -> model.Formula:
    node = keys_of(entry.value, "value").get("value", entry.value)
    faces = value(context, Scope(), node, list_of(NUMBER))
    constant(context, faces, _("a tally"))
    is_whole = isinstance(faces, Items) and len(faces.parts) == sides
    if sides and faces.type != UNKNOWN and not is_whole:
        message = _("a tally needs one number for each of the {sides} faces", sides=sides)
        context.error(node.span, "bad-dice", message, _("List them in order, from the 1 up."))
    return model.Scores(path, entry.key.span, (), list_of(NUMBER), faces)
