"""Checks a value as a file may write it: a formula, a list, a plain text or a record."""

import re
from collections.abc import Mapping
from dataclasses import replace

from ..base import limits
from ..base.language import _
from ..base.names import name_of
from ..base.problems import Span, some_of
from ..model.expressions import Arithmetic, Blank, Const, Expr, Holding, Items, Make, Where
from ..model.rules import Formula
from ..model.spellings import Printing
from ..model.types import CHARACTER, NUMBER, TEXT, UNKNOWN, Type
from ..syntax import tree
from ..syntax.tree import Broken, Entry, Map, Node, Scalar, Seq, entries_of, text_of
from .as_printed.fields import NOT_FIELDS, fields_of, is_nothing
from .as_printed.figures import by_word, doubt_slashes
from .as_printed.names import ambiguous, is_taken, meant, respelt
from .as_printed.notations import measure, ways
from .context import Context, faulty
from .field_hints import field_to_write
from .fitting import converted, fit, item_of, items, not_in_list
from .formulas.checker import FormulaChecker
from .formulas.name_lookup import refer_to_word, resolve
from .plain_keys import keys_of, listed_name
from .scope import Scope

_HOLDING_KEYS = ("give", "for", "timer", "of")


def value(context: Context, scope: Scope, node: Node, want: Type, from_file: bool = False) -> Expr:
    """`from_file` is for catalogs, encounters and defaults, where a text is written plain."""
    expr = loose(context, scope, node, want, from_file)
    is_single = from_file and expr.type.kind not in ("list", "by", "unknown")
    if is_single and want.kind in ("list", "by") and (one := converted(expr, want.of)):
        count = len(context.rules.words[want.name].words) if want.kind == "by" else 1
        return Items(want, expr.at, (one,) * count)
    if from_file and want.kind == "list" and expr.type.kind == want.of.kind == "word":
        want = want.of
    return fit(context, expr, want)


def steady(context: Context, scope: Scope, node: Node, type: Type, place: str) -> Expr:
    """A formula that may not roll."""
    expr = value(context, scope, node, type)
    context.forbid_dice(expr, place)
    return expr


def loose(
    context: Context, scope: Scope, node: Node, want: Type | None = None, from_file: bool = False
) -> Expr:
    """The value as its own type. `want` only helps to read it."""
    at = Where.around(node.span)
    if want and from_file:
        node = respelt(context, scope, node, want)
    if isinstance(node, Broken) or (want == UNKNOWN and not isinstance(node, Scalar)):
        return faulty(at)
    if isinstance(node, Seq):
        if len(node.items) > limits.LIST.most:
            return context.wrong(at, "limit", limits.LIST.message())
        parts = [loose(context, scope, item, item_of(want), from_file) for item in node.items]
        return items(context, at, parts, item_of(want))
    if isinstance(node, Map):
        return _mapping(context, scope, node, want, from_file)
    return _scalar(context, scope, node, want, from_file)


def _scalar(
    context: Context, scope: Scope, node: Scalar, want: Type | None, from_file: bool
) -> Expr:
    at = Where.all_of(node)
    if from_file and want and want.kind in ("list", "by") and "[" not in node.text and node.text:
        want = want.of
    if from_file and want == TEXT:
        return Const(TEXT, at, (), re.sub(r'^"([^"]*)"$', r"\1", node.text.strip()))
    if from_file and want and tree.is_empty(node) and want.kind in ("record", "list", "by"):
        if want == CHARACTER:
            return record(context, scope, Map({}, node.span), want)
        return Blank(want, at, ())
    spelt = name_of(node.text) if len(node.text) < 200 else ""
    may_be_named = not want or want.kind in ("word", "record", "unknown")
    if may_be_named and "_" in spelt and spelt != node.text:
        catalog = context.rules.catalog.get(want.name, ()) if want else ()
        is_known = spelt in context.rules.word_paths or spelt in scope.named or spelt in catalog
        is_words = want and re.fullmatch(r"\w+([ -]\w+)+", node.text)
        if is_known or (is_words and not re.search(r"(?i)\b(if|for)\b", node.text)):
            return resolve(context, scope, spelt, at, want)
    if want == UNKNOWN and from_file:
        return faulty(at)
    return FormulaChecker(context, scope, node).whole(want)


def _mapping(context: Context, scope: Scope, node: Map, want: Type | None, from_file: bool) -> Expr:
    at = Where.around(node.span)
    if want and want.kind == "list" and want.of.kind == "record":
        want = want.of
    if want and want.kind == "record":
        return record(context, scope, node, want, from_file)
    if not (want and want.kind == "by"):
        wanted = want.described() if want else _("a formula")
        message = _("{want} is needed here, not keys and values", want=wanted)
        return context.wrong(at, "wrong-type", message, _("Write it on one line."))
    words = context.rules.words[want.name]
    blank = Blank(want.of, at, ())
    found = {}
    for key, entry in node.entries.items():
        found[key] = value(context, scope.replacing(blank), entry.value, want.of, from_file)
        refer_to_word(context, key, Where.all_of(entry.key), words)
        if key not in words.words:
            not_in_list(context, Where.all_of(entry.key), key, words)
    return Items(want, at, tuple(found.get(word, blank) for word in words.words))


def record(
    context: Context, scope: Scope, node: Map, type: Type, from_file: bool = True, name: str = ""
) -> Make:
    sheet = context.rules.sheets[type.name]
    at = Where.around(node.span)
    model = _like(context, node.get("like"), type) or Make(type, at, (), ())
    values = dict(zip(model.fields, model.parts, strict=True))
    holdings = model.holdings
    for key, entry in fields_of(context, scope, node, sheet).items():
        if key == "conditions" and type == CHARACTER:
            holdings = _holdings(context, scope, entry.value)
        elif key not in NOT_FIELDS and (want := _settable(context, type, key, entry, node)):
            changed = entry.value.span.source.house_rule
            before = changed and (values.get(key) or _default(context, type, key, at))
            inner = scope.replacing(before or None)
            written, printing = entry.value, sheet.printings.get(key)
            if from_file:
                doubt_slashes(context, sheet, key, written)
                written = by_word(
                    context, inner, written, want, bool(printing and printing.unlisted)
                )
            if is_nothing(written, want):
                values.pop(key, None)
            elif printing and from_file:
                values[key] = _printed(context, inner, written, want, printing)
            else:
                values[key] = value(context, inner, written, want, from_file)
    for field in sheet.order:
        if field not in values:  # so that a record whose default holds another such is a cycle
            context.need(sheet.path(field), at)
    label = text_of(node.get("label")) or ("" if name else model.label)
    parts, fields = tuple(values.values()), tuple(values)
    return Make(type, at, parts, fields, holdings, name or model.name, label, from_file)


def _printed(context: Context, scope: Scope, node: Node, want: Type, printing: Printing) -> Expr:
    """The value of a field that declares ways to write it."""
    at, written = Where.around(node.span), text_of(node)
    if not is_taken(context, scope, written) and (found := measure(printing.units, written)):
        parts = Const(NUMBER, at, (), found[0]), value(context, Scope(), found[1], NUMBER)
        return Arithmetic(NUMBER, at, parts, ("*",))
    if printing.unlisted and isinstance(node := respelt(context, scope, node, want), Map):
        filler = Entry(Scalar("", node.span), printing.unlisted)
        node = Map(
            dict.fromkeys(context.rules.words[want.name].words, filler) | node.entries, at.span
        )
    with context.on_trial() as problems:
        expr = value(context, scope, node, want, from_file=True)
    for problem in problems:
        if problem.severity == "error" and isinstance(node, Scalar) and want.kind != "list":
            hint = problem.hint if problem.code != "syntax" else ""
            problem = replace(problem, hint=f"{hint} {ways(printing)}".strip() or problem.hint)
        if problem.severity == "error" and context.may_guess(0):
            around = (i for i in tree.items_of(node) if i.span.end >= problem.span.end)
            add_on = context.add_on_with("", "", text_of(next(around, node)))
            problem = replace(problem, hint=add_on or problem.hint)
        context.problems.add(problem)
    return expr


def _default(context: Context, type: Type, field: str, at: Where) -> Expr | None:
    """What `previous` is for a field that the record did not state."""
    context.need(f"sheets.{type.name}.{field}", at)
    stored = context.rules.stored(type.name, field)
    if stored is None or stored.effects.reads:
        return None
    return stored.default or Blank(stored.type, at, ())


def _settable(context: Context, type: Type, key: str, entry: Entry, node: Map) -> Type | None:
    sheet, at = context.rules.sheets[type.name], Where.all_of(entry.key)
    if name_of(entry.key.text) == key:  # another name goes on working if the field is renamed
        context.refer(at, sheet.path(key))
    if key not in sheet.fields:
        message = _('{owner} has no field "{name}"', owner=type.described(), name=entry.key.text)
        if context.complete and context.broken.isdisjoint((sheet.path(""), key)):
            context.error(at, "unknown-field", message, field_to_write(context, sheet, key, node))
    elif sheet.fields[key] is None:
        message = _("{name} is worked out from other fields, so it can't be set", name=key)
        context.error(at, "not-settable", message, _("Set the fields that it reads instead."))
    return sheet.fields.get(key)


def _like(context: Context, node: Node | None, type: Type) -> Make | None:
    if not isinstance(node, Scalar):
        return None
    name, at = name_of(node.text), Where.all_of(node)
    catalog = context.rules.catalog.get(type.name, {})
    if len(names := meant(context, type, node.text)) > 1:
        ambiguous(context, node, names)
        return None
    name = names[0] if names else name
    if name not in catalog:
        message = _('the catalog has no {sheet} called "{name}"', sheet=type.name, name=node.text)
        context.unknown(at, name, catalog, "unknown-name", message, under=f"catalog.{type.name}")
        return None
    context.refer(at, catalog[name])
    rule = context.need(catalog[name], at)
    return rule.value if isinstance(rule, Formula) and isinstance(rule.value, Make) else None


def constant(context: Context, expr: Expr, place: str, hint: str = "") -> None:
    """Refuses dice, and whatever exists only during a fight."""
    context.forbid_dice(expr, place, hint)
    if world := context.effects(expr).world:
        message = _("{place} can't depend on {name}", place=place, name=min(world))
        context.error(expr.at, "not-constant", message, _("Make it a formula or a step."))


def _holdings(context: Context, scope: Scope, node: Node) -> tuple[Holding, ...]:
    found = []
    conditions = context.rules.words["condition"]
    for item in tree.items_of(node):
        keys = keys_of(item, "give")
        for key, entry in entries_of(item).items():
            if key not in _HOLDING_KEYS:
                message = _('"{name}" does not belong in a condition', name=key)
                context.unknown(Where.all_of(entry.key), key, _HOLDING_KEYS, "unknown-key", message)
        if "give" not in keys:
            hint = _("Add give, with the name of a condition.")
            context.error(item.span, "missing-key", _("this does not say which condition"), hint)
            continue
        name = listed_name(context, keys["give"], conditions.words, _("condition"), "conditions")
        context.refer(keys["give"], f"conditions.{name}")
        context.given.add(name)
        found.append(Holding(name, *duration(context, scope, keys)))
    return tuple(holding for holding in found if holding.condition)


def duration(
    context: Context, scope: Scope, keys: Mapping[str, Node]
) -> tuple[Expr | None, str, Expr | None]:
    """The `for`, `timer` and `of` of a condition being given."""
    timers = context.rules.timers
    length = value(context, scope, keys["for"], NUMBER) if "for" in keys else None
    of = value(context, scope, keys["of"], CHARACTER) if "of" in keys else None
    timer = listed_name(context, keys["timer"], timers, _("timer")) if "timer" in keys else ""
    if "timer" in keys:
        context.refer(keys["timer"], f"timers.{timer}")
    elif length:
        timer = _only_timer(context, length.at.scalar.span)
        if not timer and context.complete:
            hint = _("Add timer, with one of those listed under timers.")
            if timers:
                hint = _("Add timer, with one of: {names}.", names=some_of(list(timers)))
            message = _("this duration does not say what it counts")
            context.error(length.at, "missing-key", message, hint)
    for key in ("timer", "of"):
        if key in keys and not length:
            hint = _("Add for, with how long it lasts, or remove {key}.", key=key)
            message = _("{key} has no effect without for", key=key)
            context.error(keys[key].span, "missing-key", message, hint)
    return length, timer, of


def _only_timer(context: Context, span: Span) -> str:
    """The one that `for` counts if none is named. Those that a game gains don't change that."""
    timers, history = context.rules.timers, context.history
    if len(timers) > 1 and history.first is not None and span.source not in history.game_files:
        known = history.users_names
        timers = [timer for timer in timers if ("timers", timer) in history.first or timer in known]
    return timers[0] if len(timers) == 1 else ""
