"""Resolves a name, or a name after a dot."""

import re
from collections.abc import Iterator
from itertools import chain

from ...base.language import _
from ...base.likeness import meant
from ...base.names import FLAGS
from ...base.problems import did_you_mean, some_of
from ...model import expressions as x
from ...model import types
from ...model.expressions import Expr, Where
from ...model.rules import Procedure
from ...model.types import CHARACTER, FLAG, NUMBER, UNKNOWN, DieType, Type, list_of
from ...syntax.formula.bare_dice import bare_dice
from ...syntax.formula.nodes import Syntax
from ...syntax.formula.other_rollers import foreign
from ...syntax.formula.parser import parse
from ..as_printed.names import owner_of
from ..context import Context, faulty
from ..faces import is_numeric, read_for_faces
from ..field_hints import all_fields
from ..first_names import FIRST_GLOBALS
from ..fitting import each_item, text_hint
from ..scope import Scope
from .custom_dice import named_die, unknown_die

GLOBALS = {
    "characters": list_of(CHARACTER),
    "scene": types.SCENE,
    "round_number": NUMBER,
    "fight_is_over": FLAG,
}


def resolve(context: Context, scope: Scope, name: str, at: Where, want: Type | None) -> Expr:
    if name in FLAGS:
        return x.Const(FLAG, at, (), FLAGS[name])
    if name == "none":
        return x.Const(types.NONE, at, (), None)
    rules = context.rules
    if name in GLOBALS and name not in FIRST_GLOBALS and context.is_built_in(name, at):
        return x.Global(GLOBALS[name], at, (), name)
    if name in rules.dice and _means_the_die(context, scope, name, at, want):
        return named_die(context, name, at)
    # A word or catalog name that is wanted here wins over a nearer name that could not fit.
    if want and _nearest_kind(context, scope, name) not in (want.kind, "none", "unknown"):
        if want.kind == "word" and name in want.words:
            refer_to_word(context, name, at, want)
            return word(name, at)
        if want.kind == "record" and name in rules.catalog.get(want.name, ()):
            context.refer(at, rules.catalog[want.name][name])
            return use(context, rules.catalog[want.name][name], at)
    if variable := scope.variables.get(name):
        context.refer(at, scope.paths.get(variable, ""))
        return x.Local(variable.type, at, (), variable)
    if scope.record and name in rules.sheets[scope.record.type.name].fields:
        return member(context, x.Local(scope.record.type, at, (), scope.record), name, at, at)
    if name in scope.named:
        return x.Named(scope.named[name], at, (), name)
    if name in rules.word_paths:
        refer_to_word(context, name, at, None)
        return word(name, at)
    if path := rules.values.get(name):
        context.refer(at, path)
        if path.startswith("words."):
            return x.Const(list_of(rules.words[name]), at, (), rules.words[name].words)
        return use(context, path, at)
    if name in FIRST_GLOBALS or (name in GLOBALS and name not in rules.calls):
        return x.Global(GLOBALS[name], at, (), name)
    if name in rules.dice and name not in rules.calls:
        return named_die(context, name, at)
    return _unknown(context, scope, name, at, want)


def _means_the_die(context: Context, scope: Scope, name: str, at: Where, want: Type | None) -> bool:
    """Dice have names of their own, which only a nearer name that holds a die can hide."""
    fields = context.rules.sheets[scope.record.type.name].fields if scope.record else {}
    nearer = scope.variables[name].type if name in scope.variables else fields.get(name)
    if isinstance(want, DieType):
        return not isinstance(nearer, DieType)
    return context.is_built_in(name, at) and not _nearest_kind(context, scope, name)


def parsed(context: Context, scope: Scope, text: str, start: str = "formula") -> Syntax:
    """Raises BadFormula."""
    dice = frozenset(word for word in bare_dice(text) if not _is_named(context, scope, word))
    return parse(text.rstrip(), start, dice)


def _is_named(context: Context, scope: Scope, name: str) -> bool:
    rules = context.rules
    known = chain(rules.word_paths, rules.values, rules.calls, rules.dice, *rules.catalog.values())
    return bool(_nearest_kind(context, scope, name)) or name in known


def refer_to_word(context: Context, name: str, at: Where, type: Type | None) -> None:
    paths = context.rules.word_paths.get(name, [])
    listed = f"words.{type.name}.{name}" if type else ""
    context.refer(at, *([listed] if listed in paths else paths))


def word(name: str, at: Where) -> x.Const:
    return x.Const(types.WordType(words=(name,)), at, (), name)


def use(context: Context, path: str, at: Where, *parts: Expr) -> Expr:
    rule = context.need(path, at)
    return x.Call(rule.type, at, parts, path) if rule else faulty(at)


def _nearest_kind(context: Context, scope: Scope, name: str) -> str:
    if name in scope.variables:
        return scope.variables[name].type.kind
    fields = context.rules.sheets[scope.record.type.name].fields if scope.record else {}
    if name in fields:
        return (fields[name] or UNKNOWN).kind
    return scope.named[name].kind if name in scope.named else ""


def in_reach(context: Context, scope: Scope) -> Iterator[str]:
    """The names that `resolve` knows without a type to guide it, the nearest first."""
    rules = context.rules
    fields = rules.sheets[scope.record.type.name].fields if scope.record else {}
    nearer = chain(scope.variables, fields, scope.named)
    return chain(nearer, rules.values, rules.word_paths, GLOBALS, rules.dice)


def _unknown(context: Context, scope: Scope, name: str, at: Where, want: Type | None) -> Expr:
    context.notice(name, scope, want)
    rules = context.rules
    is_procedure = rules.is_a(rules.calls.get(name, ""), Procedure)
    if name in rules.calls and not (is_procedure and want and meant(name, want.words)):
        return _bare_call(context, name, at)
    if want == UNKNOWN:  # it may be a word or a catalog name of the type that was lost
        return faulty(at)
    message = _('nothing is called "{name}" here', name=at.text)
    known = in_reach(context, scope)
    hint = _("A name is an input, an earlier step, a setting, a formula or a word.")
    if scope.named and not scope.variables.keys() - {"result"}:
        hint = _("The names in this encounter are: {names}.", names=some_of(list(scope.named)))
    elif nearby := [key for key in scope.variables if key]:
        hint += " " + _("Here there are: {names}.", names=some_of(nearby))
    if dice := foreign(at.scalar.text, at.start) if re.match(r"d\d|[lh]$", name) else None:
        known, hint = chain(), dice.hint
    elif at.scalar.previous and re.fullmatch(r"x\d+", name) and at.text == at.scalar.text:
        known = chain()
        hint = _("To multiply what was there, write previous * {factor}.", factor=name[1:])
    elif other_way := _other_way(context, scope, name, want):
        known, hint = chain(), other_way
    elif isinstance(want, DieType):
        return unknown_die(context, name, at, chain(scope.variables, rules.values))
    elif want and want.kind == "word" and want.name:
        message = _('"{word}" is not in the list {list}', word=at.text, list=want.name)
        known, hint = chain(want.words, scope.variables), ""
    elif want and want.words:
        known, hint = chain(want.words, scope.variables), ""
    elif want == CHARACTER and not (scope.named or context.pending):  # typed at a prompt
        known = chain()
        hint = _("Characters have names in an encounter: give one in place of the ruleset.")
    elif want and want.kind == "record":
        named = [key for key, type in scope.named.items() if type == want]
        # Somebody who is there is likelier than a new one from the catalog.
        made = () if meant(name, named) else rules.catalog.get(want.name, ())
        known = chain(_holding(scope, want), named, made)
        hint = "" if rules.catalog.get(want.name) or scope.named else hint
    elif want == FLAG and not scope.variables:
        known, hint = chain(known, FLAGS), _("Write yes or no.")
    wanted = owner_of(want) if want and want.kind in ("word", "record") and want.name else ""
    return context.unknown(at, name, known, "unknown-name", message, hint, wanted=wanted)


def _holding(scope: Scope, want: Type) -> list[str]:
    return [key for key, variable in scope.variables.items() if variable.type in (want, UNKNOWN)]


def _bare_call(context: Context, name: str, at: Where) -> Expr:
    path = context.rules.calls[name]
    context.refer(at, path)
    if context.rules.is_a(path, Procedure):
        return not_a_formula(context, name, at)
    rule = context.need(path, at)
    if rule is None:
        return faulty(at)
    if all(input.choice.default for input in rule.inputs):
        return x.Call(rule.type, at, tuple(x.Omitted(i.type, at, ()) for i in rule.inputs), path)
    call = f"{name}({', '.join(input.name for input in rule.inputs)})"
    message = _("{name} needs its inputs", name=name)
    return context.wrong(at, "argument-count", message, _("Write {call}.", call=call))


def not_a_formula(context: Context, name: str, at: Where) -> Expr:
    message = _("{name} is a procedure, so it can't be part of a formula", name=name)
    hint = _("Call it in a step of its own, then read that step's parts, as in blow.harm.")
    return context.wrong(at, "procedure-in-formula", message, hint)


def _other_way(context: Context, scope: Scope, name: str, want: Type | None) -> str:
    if name in scope.elsewhere:
        return scope.elsewhere[name]
    if want == types.TEXT and not meant(name, scope.variables):
        return text_hint()
    if name == "self":
        return _("Only a sheet's fields have a self.")
    if name == "actor" and (people := _holding(scope, CHARACTER)):
        return _("Only an action has an actor.") + " " + did_you_mean(*people)
    for variable in scope.variables.values():
        sheet = context.rules.sheets.get(variable.type.name)
        if variable.type.kind == "record" and sheet and name in sheet.fields:
            return _("Say whose it is, as in {owner}.{name}.", owner=variable.name, name=name)
    if name in context.rules.sheets["scene"].fields:
        return _("Say whose it is, as in {owner}.{name}.", owner="scene", name=name)
    for owner, type in scope.named.items():
        if type == CHARACTER and name in context.rules.sheets["character"].fields:
            return _("Say whose it is, as in {owner}.{name}.", owner=owner, name=name)
    if any(name in entries for entries in context.rules.catalog.values()):
        if present := meant(name, scope.named):
            return did_you_mean(*present)
        return _("A catalog name makes a new record. To tell records apart, give them tags.")
    return ""


def member(context: Context, owner: Expr, name: str, at: Where, name_at: Where) -> Expr:
    type = owner.type
    context.notice(name, None, type)
    if type == UNKNOWN:
        return faulty(at)
    if type.kind == "record":
        return _field(context, owner, name, at, name_at)
    if name in ("faces", "maxed") and is_numeric(type):
        owner = read_for_faces(context, owner) or owner
        type = owner.type
    if type.kind == "list" and _innermost(type).kind in ("steps", "roll", "tally", "row"):
        item = each_item(owner)
        inner = member(context, item, name, at, name_at)
        return x.Each(list_of(inner.type), at, (inner, owner), item.variable)
    if type.kind not in ("roll", "tally", "row", "steps"):
        return _no_parts(context, owner, name, name_at)
    shape = context.rules.shapes[type.name]
    if name not in shape:
        message = _('{owner} has no part called "{name}"', owner=owner.at.text, name=name_at.text)
        return context.unknown(name_at, name, filter(None, shape), "unknown-field", message)
    context.refer(name_at, *context.rules.part_paths(type, name))
    if type.kind == "row" and isinstance(owner, x.Call) and type.name == owner.path:
        return x.Call(shape[name], at, owner.parts, owner.path, name)
    return x.Member(shape[name], at, (owner,), list(shape).index(name))


def members(context: Context, type: Type) -> list[str]:
    """The names that `member` takes after a value of that type."""
    if type.kind == "record":
        return list(context.rules.sheets[type.name].fields)
    inner = _innermost(type)
    has_shape = inner.kind in ("steps", "roll", "tally", "row")
    return list(filter(None, context.rules.shapes[inner.name])) if has_shape else []


def _innermost(type: Type) -> Type:
    return _innermost(type.of) if type.kind == "list" else type


def _field(context: Context, owner: Expr, name: str, at: Where, name_at: Where) -> Expr:
    sheet = context.rules.sheets[owner.type.name]
    if name not in sheet.fields:
        if sheet.path("") in context.broken:
            return faulty(at)
        whose = owner.type.described()
        message = _('{owner} has no field "{name}"', owner=whose, name=name_at.text)
        if owner.type == CHARACTER and name in context.rules.conditions:
            hint = _("For a condition, write {owner} is {name}.", owner=owner.at.text, name=name)
            return context.wrong(name_at, "unknown-field", message, hint)
        hint, under = all_fields(sheet, list(sheet.fields)), f"sheets.{sheet.name}"
        return context.unknown(name_at, name, sheet.fields, "unknown-field", message, hint, under)
    context.refer(name_at, sheet.path(name))
    type = sheet.fields[name]
    if type is None:
        return use(context, sheet.path(name), at, owner)
    context.used.add(sheet.path(name))
    return x.Read(type, at, (owner,), sheet.name, name)


def _no_parts(context: Context, owner: Expr, name: str, at: Where) -> Expr:
    text, type = owner.at.text, owner.type.described()
    message = _('{owner} is {type}, which has no "{name}"', owner=text, type=type, name=at.text)
    hint = _("Remove the dot and what follows it.")
    if owner.type == NUMBER and name in context.rules.shapes[types.ROLL.name]:
        hint = _("Only a roll has it, and no die is behind this. A field keeps no faces.")
    elif owner.type == types.DICE and name in context.rules.shapes[types.ROLL.name]:
        hint = _("Write {call}.", call=f"roll({x.unbracketed(owner).at.text}).{name}")
    elif owner.type.kind == "list":
        hint = _("For each item, write: x.{name} for x in {list}.", name=name, list=text)
    elif owner.type.kind == "by":
        hint = _("Write {call}.", call=f"{text}[{name}]")
    return context.wrong(at, "unknown-field", message, hint)
