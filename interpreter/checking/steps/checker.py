"""Checks a procedure's steps."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import assert_never

from ...base import limits
from ...base.language import _
from ...base.names import name_of
from ...model import steps as kinds
from ...model.expressions import Call, Const, Expr, Variable, Where, variables_in
from ...model.functions import FUNCTION_NAMES
from ...model.rules import Procedure, Setting
from ...model.steps import Body, Step, StepKind
from ...model.types import CHARACTER, FLAG, NUMBER, UNKNOWN, Shape, StepsType, Type, join, list_of
from ...syntax.formula.nodes import BadFormula
from ...syntax.tree import Broken, Entry, Node, Scalar, entries_of, items_of, text_of
from ..context import Context, faulty
from ..faces import flowing, step_place, type_at
from ..fitting import common, fit
from ..formulas.calls import inputs_in_order, is_function, rule_call, unknown_call
from ..formulas.checker import FormulaChecker
from ..formulas.name_lookup import parsed
from ..plain_keys import flag, keys_of, listed_name
from ..scope import Scope
from ..texts import text
from ..written_values import duration, loose, steady, value
from .changes import change
from .kinds import NEEDS, kind_of
from .questions import question

Keys = Mapping[str, Node]
Checked = tuple[Body, Type]


def procedure_steps(
    context: Context, scope: Scope, path: str, node: Node | None
) -> tuple[Step, ...]:
    """Also records the procedure's shape. A step's type is widened by what is later set in it."""
    checker = StepChecker(context)
    for _attempt in range(8):
        before = dict(checker.widened)
        with context.on_trial() as problems:
            steps = checker.block(scope.inner(), f"{path}.steps", node)
        if checker.widened == before:
            break
    context.problems.extend(problems)
    context.rules.shapes[path] = shape_of(steps)
    return steps


def shape_of(steps: tuple[Step, ...]) -> Shape:
    return {"ran": FLAG} | {step.name: step.variable.type for step in steps}


class StepChecker:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.widened: dict[str, Type] = {}
        self._paths: dict[Variable, str] = {}
        self._depth = self._loops = 0

    def block(self, scope: Scope, path: str, node: Node | None) -> tuple[Step, ...]:
        entries = [(name, e) for item in items_of(node) for name, e in entries_of(item).items()]
        if entries and self._depth > limits.STEP_DEPTH.most:
            hint = _("Move some of them into a procedure of their own.")
            self.context.error(entries[0][1].key.span, "limit", limits.STEP_DEPTH.message(), hint)
            return ()
        later = _("Only a step that has come before this one can be read.")
        for name, _entry in entries:
            scope.elsewhere.setdefault(name, later)
        self._depth += 1
        steps = [self._named(scope, f"{path}.{name}", name, entry) for name, entry in entries]
        self._depth -= 1
        return tuple(steps)

    def _named(self, scope: Scope, path: str, name: str, entry: Entry) -> Step:
        context, span = self.context, entry.key.span
        if context.is_good_name(name, entry.key):
            if name in scope.variables or name == "ran":
                context.clash(name, span, _("an input or an earlier step"))
            elif context.rules.is_a(context.rules.values.get(name, ""), Setting):
                message = _("the step {name} hides the setting of the same name", name=name)
                hint = _("Rename the step, or later steps will read it instead of the setting.")
                context.problems.warning(span, "hidden-setting", message, hint)
        context.describe(path, entry.value)
        step = self.step(scope, path, name, entry)
        for inner in step.inner:
            scope.elsewhere[inner.name] = _("Write {call}.", call=f"{name}.{inner.name}")
        return step

    def step(self, scope: Scope, path: str, name: str, entry: Entry) -> Step:
        context, at = self.context, Where.all_of(entry.key)
        keys = keys_of(entry.value, "do" if self._is_call(scope, entry.value) else "value")
        kind = kind_of(context, entry, keys)
        always = scope.replacing(Const(FLAG, at, (), True))
        when = self._optional(always, keys, "when", FLAG)
        who = steady(context, scope, keys["who"], CHARACTER, "who") if "who" in keys else None
        least, most = (self._needed(scope, keys.get(key), key) for key in NEEDS)
        only_says = kinds.Work(Const(FLAG, at, (), True), when and Const(FLAG, at, (), False))
        checked = self._body(kind, scope, path, keys) if kind else (only_says, UNKNOWN)
        body, type = checked or (only_says, FLAG)
        if "otherwise" in keys and not when and kind in (StepKind.VALUE, StepKind.STEPS):
            message = _("otherwise has no effect without when")
            hint = _("Add when, or remove otherwise.")
            span = entries_of(entry.value)["otherwise"].key.span
            context.problems.warning(span, "step-keys", message, hint)
        variable = scope.bind(name, type)
        self._paths[variable] = scope.paths[variable] = path
        context.places[variable] = step_place(path)
        say = text(context, scope, path, "say", keys["say"]) if "say" in keys else None
        reads_itself = say and any(variable in variables_in(f) for f in say.formulas)
        first = isinstance(body, kinds.SPEAK_FIRST) and not reads_itself
        return Step(path, entry.key.span, variable, body, when, say, first, who, (least, most))

    def _needed(self, scope: Scope, node: Node | None, key: str) -> Expr | None:
        """It only informs, so a game's own lapses if a house rule takes away what it reads."""
        if node is None:
            return None
        context = self.context
        with context.on_trial() as problems:
            needed = steady(context, scope, node, NUMBER, key)
        context.problems.extend(one for one in problems if not context.has_lapsed(one.span))
        return None if problems.errors else needed

    def _body(self, kind: StepKind, scope: Scope, path: str, keys: Keys) -> Checked | None:
        context = self.context
        match kind:
            case StepKind.VALUE:
                return self._value(scope, path, keys)
            case StepKind.DO:
                return self._do(scope, keys)
            case StepKind.SET | StepKind.ADD | StepKind.SUBTRACT:
                is_step = self._paths.__contains__
                return change(context, scope, kind.key, keys, is_step, self._widen), FLAG
            case StepKind.GIVE:
                condition, holder = self._condition(scope, keys["give"], keys["to"])
                context.given.update(condition.type.words)
                return kinds.Give(condition, holder, *duration(context, scope, keys)), FLAG
            case StepKind.CLEAR:
                return kinds.Clear(*self._condition(scope, keys["clear"], keys["from"])), FLAG
            case StepKind.TICK:
                return self._tick(scope, keys), FLAG
            case StepKind.ASK:
                return question(context, scope, path, keys)
            case StepKind.ACT:
                return self._act(scope, keys), FLAG
            case StepKind.FOR_EACH | StepKind.REPEAT | StepKind.WHILE:
                return self._loop(scope, path, keys, kind.key)
            case StepKind.STOP:
                return self._stop(keys), FLAG
            case StepKind.STEPS:
                return self._group(scope, path, keys), StepsType(path)
            case StepKind.SAY:
                return None
        assert_never(kind)

    def _is_call(self, scope: Scope, node: Node) -> bool:
        if not isinstance(node, Scalar):
            return False
        try:
            syntax = parsed(self.context, scope, node.text)
        except BadFormula:
            return False
        rules = self.context.rules
        if syntax.kind == "call":
            name = syntax.value.value
            is_hidden = is_function(self.context, name, Where.all_of(node))
        else:
            name = syntax.value if syntax.kind == "name" else ""
            nearer = (scope.variables, scope.named, rules.values, rules.word_paths)
            is_hidden = not name or any(name in names for names in nearer)
            is_hidden |= self.context.is_built_in(name, Where.all_of(node))
            if name == "previous" and node.previous:
                return self._is_call(scope, node.previous)
        return not is_hidden and rules.is_a(rules.calls.get(name, ""), Procedure)

    def _value(self, scope: Scope, path: str, keys: Keys) -> Checked:
        context = self.context
        found = [loose(context, scope, keys["value"])]
        if "otherwise" in keys:
            want = found[0].type if found[0].type.kind in ("record", "unknown") else None
            found.append(loose(context, scope, keys["otherwise"], want))
        elif "when" in keys:
            message = _("this step has when, so it needs a value for the other case")
            hint = _("Add otherwise, as in otherwise: 0.")
            if keys["when"].span.source is not keys["value"].span.source:
                hint = _("Under change, also write {path}.otherwise: 0, say.", path=path)
            context.error(keys["when"].span, "missing-otherwise", message, hint)
        type, found = common(context, found)
        type = join(type, self.widened.get(path, type)) or type
        place = step_place(path)
        first, *other = (flowing(context, fit(context, expr, type), place) for expr in found)
        type = type_at(context, place, type)
        return kinds.Work(first, other[0] if other and "when" in keys else None), type

    def _do(self, scope: Scope, keys: Keys) -> Checked:
        context, node = self.context, keys["do"]
        while isinstance(node, Scalar) and name_of(node.text) == "previous" and node.previous:
            node = node.previous
        call = self._call(scope, node, keys.get("with")) if isinstance(node, Scalar) else None
        if isinstance(call, Call):
            names = [input.name for input in context.rules.rules[call.path].inputs]
            written = {name: place for place, name in enumerate(entries_of(keys.get("with")))}
            order = sorted(range(len(names)), key=lambda n: written.get(names[n], -1))
            return kinds.Do(call, tuple(order)), call.type
        if not isinstance(node, Scalar | Broken):
            hint = _("Write {call}.", call="do: name(a, b)")
            context.error(node.span, "step-keys", _("do takes a procedure or an action"), hint)
        return kinds.Work(faulty(Where.around(node.span)), None), UNKNOWN

    def _call(self, scope: Scope, node: Scalar, named: Node | None) -> Expr | None:
        context = self.context
        if name_of(node.text) in context.rules.calls:
            node = replace(node, text=name_of(node.text))
        checker = FormulaChecker(context, scope, node)
        syntax = checker.parsed()
        if syntax is None:
            return None
        head = syntax.value if syntax.kind == "call" else syntax
        path = context.rules.calls.get(head.value, "") if head.kind == "name" else ""
        if head.kind == "name" and not path and head.value not in FUNCTION_NAMES:
            return unknown_call(context, head.value, checker.where(head))
        if not context.rules.is_a(path, Procedure):
            hint = _("To work out a formula, write value instead of do.")
            message = _("do takes a procedure or an action")
            return context.wrong(Where.all_of(node), "step-keys", message, hint)
        rule = context.need(path, checker.where(head))
        if rule is None:
            return None
        context.refer(checker.where(head), path)
        rest = inputs_in_order(context, rule, checker.where(head))[len(syntax.parts) :]
        free = {input.name: input.type for input in rest}
        by_name = {}
        for name, entry in entries_of(named).items():
            if name not in free:
                message = _('{rule} has no input "{name}" left to give', rule=head.value, name=name)
                return context.unknown(Where.all_of(entry.key), name, free, "unknown-name", message)
            context.refer(entry.key, f"{path}.inputs.{name}")
            by_name[name] = value(context, scope, entry.value, free[name])
        return rule_call(context, checker.check, path, syntax.parts, checker.where(syntax), by_name)

    def _widen(self, variable: Variable, type: Type) -> None:
        path = self._paths[variable]
        self.widened[path] = join(self.widened.get(path, type), type) or type

    def _condition(self, scope: Scope, name: Node, holder: Node) -> tuple[Expr, Expr]:
        condition = value(self.context, scope, name, self.context.rules.words["condition"])
        return condition, value(self.context, scope, holder, CHARACTER)

    def _tick(self, scope: Scope, keys: Keys) -> Body:
        one = Const(NUMBER, Where.around(keys["tick"].span), (), 1)
        timer = listed_name(self.context, keys["tick"], self.context.rules.timers, _("timer"))
        self.context.refer(keys["tick"], f"timers.{timer}")
        of = self._optional(scope, keys, "of", CHARACTER)
        return kinds.Tick(timer, of, self._optional(scope.replacing(one), keys, "by", NUMBER))

    def _optional(self, scope: Scope, keys: Keys, key: str, type: Type) -> Expr | None:
        return value(self.context, scope, keys[key], type) if key in keys else None

    def _act(self, scope: Scope, keys: Keys) -> Body:
        context, among = self.context, ""
        actor = value(context, scope, keys["act"], CHARACTER)
        if "among" in keys:
            among = listed_name(context, keys["among"], context.tags, _("tag of an action"))
        return kinds.Act(actor, among, self._optional(scope, keys, "at_most", NUMBER))

    def _stop(self, keys: Keys) -> Body:
        what = name_of(text_of(keys["stop"]))
        if what not in ("procedure", "loop") or (what == "loop" and not self._loops):
            message = _("this does not say what to stop")
            message = _("there is no loop here to stop") if what == "loop" else message
            hint = _("Write stop: procedure, or stop: loop inside a loop.")
            self.context.error(keys["stop"].span, "step-keys", message, hint)
        return kinds.Stop(what)

    def _group(self, scope: Scope, path: str, keys: Keys) -> Body:
        context = self.context
        steps = self.block(scope.inner(), f"{path}.steps", keys["steps"])
        others = self.block(scope.inner(), f"{path}.otherwise", keys.get("otherwise"))
        shape = shape_of(steps)
        for step in others:
            own = step.variable.type
            both = join(shape.get(step.name, own), own)
            if both is None and own.kind == shape[step.name].kind == "steps":
                # Two different calls under one name agree only on whether they ran.
                context.rules.shapes["ran"], both = {"ran": FLAG}, StepsType("ran")
            if both is None:
                have, other = own.described(), shape[step.name].described()
                names = {"name": step.name, "have": have, "other": other}
                message = _("{name} is {have} here, but {other} under steps", **names)
                context.error(step.span, "wrong-type", message, _("Rename one of the two."))
            elif step.name in shape and own != shape[step.name] and both.kind != "steps":
                self.widened[step.path] = self.widened[f"{path}.steps.{step.name}"] = both
            shape[step.name] = both or UNKNOWN
        context.rules.shapes[path] = shape
        return kinds.Group(steps, others, flag(context, keys.get("secret")))

    def _loop(self, scope: Scope, path: str, keys: Keys, kind: str) -> Checked:
        context, inner, item = self.context, scope.inner(), None
        if kind == "for_each":
            over, name = self._binding(scope, keys[kind])
            if name is None:  # its steps would only complain of the item that was lost
                return kinds.Work(over, None), UNKNOWN
            over = flowing(context, over, (path, "for each"))
            item = inner.bind(name, over.type.of)
            context.places[item] = path, "for each"
        else:
            over = value(context, scope, keys[kind], NUMBER if kind == "repeat" else FLAG)
        self._loops += 1
        steps = self.block(inner, f"{path}.steps", keys["steps"])
        self._loops -= 1
        lists = {step.name: list_of(step.variable.type) for step in steps}
        context.rules.shapes[path] = {"ran": FLAG} | lists
        secret = flag(context, keys.get("secret"))
        return kinds.Loop(kind, over, item, steps, secret), StepsType(path)

    def _binding(self, scope: Scope, node: Node) -> tuple[Expr, str | None]:
        scalar = node if isinstance(node, Scalar) else Scalar("?", node.span)
        checker = FormulaChecker(self.context, scope, scalar)
        syntax = checker.parsed("binding")
        if syntax is None:
            return faulty(Where.all_of(scalar)), None
        if scalar.previous:  # `previous` is the list that the replaced loop went through
            checker.scalar = replace(scalar, previous=_list_in(scalar.previous))
        return checker.expression(syntax, None), syntax.value.value


def _list_in(loop: Node | None) -> Node | None:
    if not isinstance(loop, Scalar):
        return loop
    head = re.match(r"\s*\w+\s+in\b", loop.text, re.IGNORECASE)
    text = loop.text[head.end() if head else 0 :].rjust(len(loop.text))
    return replace(loop, text=text, previous=_list_in(loop.previous))
