"""Checks settings, formulas, modifiers, procedures and actions."""

import re

from ...base import limits
from ...base.language import _
from ...base.names import is_reserved, name_of
from ...model import rules as model
from ...model import types
from ...model.expressions import Builtin, Const, Expr, Items, Local, Read, Where
from ...model.steps import Choice
from ...model.types import CHARACTER, DICE, FLAG, NUMBER, TEXT, UNKNOWN, Type, list_of
from ...syntax.tree import Entry, Node, Scalar, entries_of, items_of, text_of
from ..context import Context
from ..faces import flowing
from ..fitting import fit, has_dice, plain
from ..formulas.name_lookup import member
from ..inputs import declared, forbid_rolled_inputs, inputs
from ..plain_keys import keys_of
from ..scope import Scope
from ..steps.checker import procedure_steps
from ..written_values import constant, loose, steady, value

_PROSE = re.compile(r"[^\W\d][^\s+*/=<>()\[\]]*(\s+[^\s+*/=<>()\[\]-][^\s+*/=<>()\[\]]*)+")


def setting(context: Context, path: str, entry: Entry) -> model.Formula:
    keys = keys_of(entry.value, "value")
    node = keys.get("value", entry.value)
    if "type" in keys or is_prose(context, node):
        type = declared(context, keys["type"]) if "type" in keys else TEXT
        expr = value(context, Scope(), node, type, from_file=True)
    else:
        expr = loose(context, Scope(), node)
        if has_dice(expr) and expr.type.kind in ("number", "roll", "list"):
            expr = fit(context, expr, list_of(DICE) if isinstance(expr, Items) else DICE)
        expr = plain(expr)
        type = expr.type
    constant(context, expr, _("a setting"))
    return model.Setting(path, entry.key.span, (), type, expr)


def is_prose(context: Context, node: Node) -> bool:
    """Whether a value is a text: words that name nothing, and are quoted or more than one."""
    if not isinstance(node, Scalar):
        return False
    if node.previous is not None and "previous" not in node.text.lower():
        return is_prose(context, node.previous)
    rules, words = context.rules, [name_of(word) for word in re.findall(r"\w+", node.text)]
    known = (rules.values, rules.word_paths, rules.calls)
    is_formula = len(words) > 1 and all(is_reserved(w) or any(w in k for k in known) for w in words)
    if (node.style or len(words) > 1) and not is_formula:
        # A text stays one, though some of its words have since become names.
        words = ["" if context.history.is_foreign(word, node.span) else word for word in words]
    whole = name_of(node.text) if any(words) else ""
    if not words or whole in rules.word_paths:
        return False
    if is_reserved(words[0]) or any(words[0] in names for names in known):
        return False
    if "mod" in words or any(name in rules.values for name in (whole, *words)):
        return False
    return bool(_PROSE.fullmatch(node.text.strip()) or (node.style and node.text.isalpha()))


def formula(context: Context, path: str, entry: Entry) -> model.Formula:
    keys, scope = keys_of(entry.value, "value"), Scope()
    given = inputs(context, scope, path, keys.get("inputs"))
    expr = flowing(context, loose(context, scope, keys.get("value", entry.value)), (path, ""))
    return model.NamedFormula(path, entry.key.span, given, expr.type, expr)


def modifier(context: Context, path: str, entry: Entry) -> model.Modifier:
    keys, scope, at = keys_of(entry.value, "rows"), Scope(), Where.all_of(entry.key)
    given = inputs(context, scope, path, keys.get("inputs"))
    scope.in_dice = name_of(text_of(keys.get("unit"))) == "dice"
    if isinstance(unit := keys.get("unit"), Scalar) and not scope.in_dice:
        hint = _("Write unit: dice, or leave it out for plain numbers.")
        context.error(unit.span, "wrong-type", _("the only unit is dice"), hint)
    rows, place = [], _("a modifier")
    always = scope.replacing(Const(FLAG, at, (), True))
    for name, row in entries_of(keys.get("rows")).items():
        parts = keys_of(row.value, "value")
        context.is_good_name(name, row.key)
        context.describe(f"{path}.rows.{name}", row.value)
        when = steady(context, always, parts["when"], FLAG, place) if "when" in parts else None
        amount = steady(context, scope, parts.get("value", row.value), NUMBER, place)
        rows.append(model.ModifierRow(f"{path}.rows.{name}", row.key.span, when, amount))
    values = scope.bind("values", list_of(NUMBER))
    plain_sum = Scalar("sum(values)", entry.key.span)
    listed = Local(values.type, Where(plain_sum, 4, 10), (), values)
    total: Expr = Builtin(NUMBER, Where.all_of(plain_sum), (listed,), "sum")
    if "total" in keys:
        total = steady(context, scope.replacing(total), keys["total"], NUMBER, place)
    return model.Modifier(
        path, entry.key.span, given, NUMBER, tuple(rows), values, total, scope.in_dice
    )


def procedure(context: Context, path: str, entry: Entry) -> model.Procedure:
    keys, scope = keys_of(entry.value, "steps"), Scope()
    given = inputs(context, scope, path, keys.get("inputs"))
    steps = procedure_steps(context, scope, path, keys.get("steps"))
    return model.Procedure(path, entry.key.span, given, types.StepsType(path), steps)


def tags_of(node: Node) -> list[str]:
    return [name_of(text_of(tag)) for tag in items_of(keys_of(node, "steps").get("tags"))]


def action(context: Context, path: str, entry: Entry) -> model.Action:
    keys, scope, at = keys_of(entry.value, "steps"), Scope(), Where.all_of(entry.key)
    actor = scope.bind("actor", CHARACTER)
    given = inputs(context, scope, path, keys.get("inputs"))
    if sum(input.is_chosen for input in given) > limits.CHOICES.most:
        context.error(at, "limit", limits.CHOICES.message())
    given = (model.Input(f"{path}.inputs.actor", actor, Choice()), *given)
    requires = _needs(context, scope, f"{path}.requires", keys.get("requires"), FLAG)
    cost = _needs(context, scope, f"{path}.cost", keys.get("cost"), NUMBER)
    for name, amount in entries_of(keys.get("cost")).items():
        key = Where.all_of(amount.key)
        purse = member(context, Local(CHARACTER, key, (), actor), name, key, key)
        is_stored = isinstance(purse, Read) and types.settled(purse.type) == NUMBER
        if purse.type != UNKNOWN and not is_stored:
            message = _("a cost is taken from a stored number, and {name} is not one", name=name)
            context.error(key, "not-settable", message, _("Name a field with type: number."))
    preference = None
    if "preference" in keys:
        never = scope.replacing(Const(NUMBER, at, (), 0))
        preference = steady(context, never, keys["preference"], NUMBER, "preference")
    early = [preference, *(need.value for need in (*requires, *cost))]
    early += [limit for input in given for limit in input.choice.limits]
    forbid_rolled_inputs(context, filter(None, early), given)
    steps = procedure_steps(context, scope, path, keys.get("steps"))
    type, tags = types.StepsType(path), frozenset(tags_of(entry.value))
    return model.Action(path, entry.key.span, given, type, steps, requires, cost, tags, preference)


def _needs(
    context: Context, scope: Scope, path: str, node: Node | None, type: Type
) -> tuple[model.Requirement, ...]:
    found = []
    for name, entry in entries_of(node).items():
        context.describe(f"{path}.{name}", entry.value)
        written = keys_of(entry.value, "value").get("value", entry.value)
        test = steady(context, scope, written, type, path.rpartition(".")[2])
        found.append(model.Requirement(name, f"{path}.{name}", test))
    return tuple(found)
