"""Checks declared types, inputs, and what may be answered to a question."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from ..base import limits
from ..base.language import _
from ..base.names import fold, name_of
from ..model.expressions import Blank, Expr, Items, Local, Where
from ..model.rules import Input
from ..model.steps import Choice
from ..model.types import FLAG, NUMBER, PLAIN, UNKNOWN, ByType, RecordType, Type, list_of
from ..syntax.tree import Node, Scalar, entries_of
from .context import Context
from .faces import declare_input, flowing, input_place, type_at
from .fitting import fit, plain
from .plain_keys import keys_of
from .scope import Scope
from .written_values import loose, steady, value

Keys = Mapping[str, Node]


def declared(context: Context, node: Node | None) -> Type:
    if not isinstance(node, Scalar):
        return UNKNOWN
    text, at = " ".join(fold(node.text).split()), Where.all_of(node)
    if len(re.findall(r"\b(of|by)\b", text)) > limits.FORMULA_DEPTH.most:
        return context.wrong(at, "limit", limits.FORMULA_DEPTH.message()).type
    return _type(context, text, at)


def _type(context: Context, text: str, at: Where) -> Type:
    rules, name = context.rules, name_of(text)
    is_free = context.is_built_in(name, at) or not (name in rules.sheets or name in rules.words)
    if name in PLAIN and is_free:
        return PLAIN[name]
    if name == "die" and is_free:
        return rules.any_die
    if name in rules.sheets:
        context.refer(at, f"sheets.{name}")
        return RecordType(name)
    if name in rules.words:
        context.refer(at, f"words.{name}")
        return rules.words[name]
    if " by " in text:
        item, _by, words = text.rpartition(" by ")
        inner, keys = _type(context, item, at), _type(context, words, at)
        if keys.kind == "word" and keys != rules.any_die:
            return ByType(keys.name, inner)
        if keys != UNKNOWN:
            message = _("{name} is not a list of words", name=words)
            context.error(at, "unknown-type", message, _("After by, name a list under words."))
        return UNKNOWN
    if text.startswith("list of "):
        return list_of(_type(context, text.removeprefix("list of "), at))
    known = [*PLAIN, *["die"] * bool(rules.dice), *rules.words, *rules.sheets]
    hint = _("A type is number, flag, text, dice, die, a list of words or a sheet.")
    if not name or not name[0].isalpha() or name in ("yes", "no"):
        example = f"{{type: number, default: {text or 0}}}"
        hint = _("Write the type, then the value as its default: {example}.", example=example)
    message = _('there is no type "{name}"', name=text)
    return context.unknown(at, name, known, "unknown-type", message, hint).type


def inputs(context: Context, scope: Scope, path: str, node: Node | None) -> tuple[Input, ...]:
    found: list[Input] = []
    for name, entry in entries_of(node).items():
        keys = keys_of(entry.value, "type")
        context.describe(f"{path}.inputs.{name}", entry.value)
        type = declared(context, keys.get("type"))
        if context.is_good_name(name, entry.key) and name in scope.variables:
            context.clash(name, entry.key.span, _("the character who acts"))
        found.append(_input(context, scope, f"{path}.inputs.{name}", keys, type, found))
    return tuple(found)


def _input(
    context: Context, scope: Scope, path: str, keys: Keys, type: Type, earlier: list[Input]
) -> Input:
    place, options = input_place(path), choice(context, scope, keys, type)[1]
    variable = scope.bind(
        path.rpartition(".")[2], type if options.limits else type_at(context, place, type)
    )
    scope.paths[variable] = path
    if not options.limits:  # else it is one of some plain numbers
        declare_input(context, variable, place)
    if not options.default:
        return Input(path, variable, options)
    default = flowing(context, options.default, context.places.get(variable))
    rolls = context.effects(default).rolls or bool(_rolled_in(default, earlier))
    return Input(path, variable, replace(options, default=default), rolls)


def _rolled_in(formula: Expr, given: Sequence[Input]) -> Expr | None:
    """Where it reads an input whose default rolls."""
    rolled = {input.variable for input in given if input.rolls}
    return next((n for n in formula.walk() if isinstance(n, Local) and n.variable in rolled), None)


def forbid_rolled_inputs(
    context: Context, formulas: Iterable[Expr], given: Sequence[Input]
) -> None:
    """For what is worked out while an action is being chosen, before any of its dice."""
    for formula in formulas if any(input.rolls for input in given) else ():
        if read := _rolled_in(formula, given):
            message = _(
                "{name} is rolled only once the action is taken, so it can't be read here",
                name=read.at.text,
            )
            hint = _("Read it in the action's steps, or give it a default that rolls nothing.")
            context.error(read.at, "dice-not-allowed", message, hint)


def choice(
    context: Context,
    scope: Scope,
    keys: Mapping[str, Node],
    type: Type | None = None,
    several: bool = False,
) -> tuple[Type, Choice]:
    """`type` is an input's. A question's type follows from what may be answered."""
    options = between = default = None
    if "options" in keys:
        wanted = list_of(type or UNKNOWN)
        written = loose(context, scope, keys["options"], type and wanted)
        options = plain(fit(context, written, wanted))
        context.forbid_dice(options, "options")
        type = type or options.type.of
    if "between" in keys:
        between = _between(context, scope, keys["between"])
        if options or type not in (None, NUMBER, UNKNOWN):
            message = _("between gives a number, and only goes alone")
            hint = _("Use either options or between, and between only for a number.")
            context.error(keys["between"].span, "step-keys", message, hint)
        type = type or NUMBER
    type = list_of(type or UNKNOWN) if several else type or FLAG
    if "default" in keys:
        blank = Blank(type, Where.around(keys["default"].span), ())
        default = value(context, scope.replacing(blank), keys["default"], type)
    return type, Choice(options, between, default)


def _between(context: Context, scope: Scope, node: Node) -> tuple[Expr, Expr]:
    pair = steady(context, scope, node, list_of(NUMBER), "between")
    if isinstance(pair, Items) and len(pair.parts) == 2:
        return pair.parts[0], pair.parts[1]
    if pair.type != UNKNOWN:
        message = _("between takes two numbers")
        context.error(node.span, "wrong-type", message, _("Write between: [LOW, HIGH]."))
    return pair, pair
