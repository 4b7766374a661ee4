"""What each kind of step means."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import assert_never

from ..base import limits
from ..model import expressions as x
from ..model import steps as s
from ..model.effects import is_throw, of_steps
from ..model.expressions import Expr, Native, Variable
from ..model.rules import Ruleset
from ..model.steps import CONDITIONS, Step
from ..model.types import CHARACTER, UNKNOWN, StepsType, list_of
from .bounds import followers, following
from .changes import change
from .idling import idling
from .mode import Mode
from .ops import (
    Append,
    Apply,
    At,
    Block,
    Break,
    Charge,
    Deeper,
    ForEach,
    Invoke,
    Key,
    Let,
    Renew,
    Repeat,
    Return,
    Switch,
    break_unless,
    held,
    when,
)
from .terms import (
    OMITTED,
    UNWRITTEN,
    blank,
    builtin,
    const,
    cost_of,
    gathering,
    local,
    member,
    named,
    packed,
    present,
    primitive,
    temporary,
)
from .texts import rehearsed, told

Closing = Callable[[Sequence[Step]], Block]  # ends a block, given those of its steps that ran

NOBODY = const(None)


def steps_cost(steps: tuple[Step, ...]) -> int:
    """For one pass. A loop pays for its own passes."""
    return sum(
        cost_of(*step.formulas, *step.told)
        + (0 if isinstance(step.body, s.Loop) else steps_cost(step.inner))
        for step in steps
    )


def conditions_in(expr: Expr, rules: Ruleset) -> list[str]:
    """Those that the formula may give."""
    expr = x.unbracketed(expr)
    words = [expr.value] if isinstance(expr, x.Const) else expr.type.words
    return [word for word in words if word in rules.conditions]


class StepLowering:
    """A `stop` does on the spot all that the steps around it would do at their ends, then jumps."""

    def __init__(self, mode: Mode, roller: Variable | None = None) -> None:
        self.mode, self.rules = mode, mode.rules
        self._roller = roller  # whose dice these are, when a step doesn't say
        self._around: list[tuple[Callable[[], Block], str]] = []  # and which stop ends there

    def procedure(self, path: str, steps: tuple[Step, ...], result: Variable) -> Block:
        def closing(done: Sequence[Step]) -> Block:
            value = packed([const(True), *_values(steps, done)], StepsType(path))
            return [*self.mode.tell("close"), Let(result, value)]

        return self.block(steps, closing, "procedure")

    def block(self, steps: tuple[Step, ...], closing: Closing, stop: str = "") -> Block:
        ops: Block = []
        with self._inside(lambda: closing(steps[: len(ops) + 1]), stop):
            for step in steps:
                ops.append(At(step, self._step(step)))
        return ops + closing(steps)

    @contextmanager
    def _inside(self, ending: Callable[[], Block], stop: str = "") -> Iterator[None]:
        self._around.append((ending, stop))
        yield
        self._around.pop()

    def _step(self, step: Step) -> Block:
        mode = self.mode
        said: Block = []
        if say := step.say:
            said = [*rehearsed(mode, say), *mode.tell("say", told(mode, say), const(say))]
        before, after = (said, []) if step.says_first else ([], said)
        with self._inside(partial(mode.tell, "close")):
            with self._inside(after.copy):
                ops = [*mode.reach(step.path), *before, *self._body(step), *after]
            if step.when:
                test = mode.event("tested", mode.worked(step.when)) if mode.traced else step.when
                ops = [when(test, ops, self._skipped(step))]
        if not mode.traced:
            return ops
        needs = [_later(one) if one else NOBODY for one in step.needs] if any(step.needs) else []
        opened = mode.tell("open_step", const(step), self._whose(step), *needs)
        return [*opened, *ops, *mode.tell("close")]

    def _body(self, step: Step) -> Block:
        mode, body, ran = self.mode, step.body, Let(step.variable, const(True))
        match body:
            case s.Work():
                return self._work(step, body.value)
            case s.Do():
                return self._do(step, body)
            case s.Change():
                return [*change(mode, step, body), ran]
            case s.Give():
                return [*self._give(body), ran]
            case s.Clear():
                names = conditions_in(body.condition, self.rules)
                return [*self._ending("clear", names, body.condition, present(body.holder)), ran]
            case s.Tick():
                whose, by = present(body.of) if body.of else NOBODY, body.by or const(1)
                names = list(self.rules.conditions)
                return [*self._ending("tick", names, const(body.timer), whose, by), ran]
            case s.Ask():
                return self._ask(step, body)
            case s.Act():
                most = builtin("floor", body.at_most) if body.at_most else None
                given = present(body.actor), most or const(limits.ACTIONS.most + 1)
                key = Key("act", body.among, traced=mode.traced)
                return [Invoke(step.variable, key, tuple(map(mode.quiet, given)))]
            case s.Group():
                return self._group(step, body.steps, True)
            case s.Loop():
                return self._loop(step, body)
            case s.Stop():
                return [ran, *self._stop(body.what)]
            case _:
                assert_never(body)

    def _skipped(self, step: Step) -> Block:
        body = step.body
        if isinstance(body, s.Work) and body.otherwise:
            return self._work(step, body.otherwise)
        if isinstance(body, s.Group) and body.otherwise:
            return self._group(step, body.otherwise, False)
        return [Let(step.variable, blank(step.variable.type))]

    def _work(self, step: Step, value: Expr) -> Block:
        shown = self.mode.tell("worked", const(step), local(step.variable))
        return [Let(step.variable, self.mode.worked(value)), *shown]

    def _do(self, step: Step, body: s.Do) -> Block:
        mode, call, arguments = self.mode, body.call, list(body.call.parts)
        for place, input in enumerate(self.rules.rules[call.path].inputs if mode.traced else ()):
            if (part := arguments[place]).parts and not isinstance(part, x.Read | x.Member):
                arguments[place] = mode.event("argument", const(input), mode.worked(part))
        ops: Block = []
        for place in body.order if list(body.order) != sorted(body.order) else ():
            arguments[place] = named(arguments[place], ops)
        key = Key("rule", call.path, traced=mode.traced)
        return [At(call, [*ops, Invoke(step.variable, key, tuple(arguments))])]

    def _give(self, body: s.Give) -> Block:
        ops: Block = []
        condition, to = body.condition, present(body.to)
        if bounded := followers(self.mode, [CONDITIONS]):
            condition, to = named(condition, ops), named(to, ops)
        parts = condition, to, body.duration or NOBODY, const(body.timer), body.of or NOBODY
        writes = tuple(map(held, conditions_in(body.condition, self.rules)))
        given = Apply(None, "give", parts, (CONDITIONS,), writes)
        return [*ops, given, *following(self.mode, bounded, to)]

    def _ending(self, name: str, conditions: list[str], *parts: Expr) -> Block:
        """A primitive that ends conditions, then the `on_end` of each that it ended."""
        traced, ended, pair = self.mode.traced, temporary(), temporary()
        holder, condition = member(local(pair), 0, CHARACTER), member(local(pair), 1)
        branches: dict[str, Block] = {}
        for one in conditions:
            if path := self.rules.conditions[one].on_end:
                given = holder, *[OMITTED] * (len(self.rules.rules[path].inputs) - 1)
                call = Invoke(temporary(), Key("rule", path, traced=traced), given)
                branches[one] = [Deeper("endings", limits.END_DEPTH, [call])]
        then: Block = [Let(None, primitive("lost", holder, condition))] if traced else []
        then += [Switch(condition, branches, [])] if branches else []
        reads, writes = (CONDITIONS, *map(held, branches)), tuple(map(held, conditions))
        bounded = following(self.mode, followers(self.mode, [CONDITIONS]), holder)
        loops = [ForEach(pair, local(ended), ops) for ops in (bounded, then) if ops]
        return [Apply(ended if loops else None, name, parts, reads, writes), *loops]

    def _ask(self, step: Step, body: s.Ask) -> Block:
        choice = body.choice
        between = packed(choice.between) if choice.between else NOBODY
        name = "ask_several" if body.at_least or body.at_most else "ask"
        if name == "ask_several":
            between = packed([body.at_least or const(0), body.at_most or const(limits.LIST.most)])
        parts = step.who or NOBODY, choice.options or NOBODY, between, choice.default or OMITTED
        text = told(self.mode, body.text)
        asked = primitive(name, const(step), *parts, text, type=step.variable.type)
        return [*rehearsed(self.mode, body.text), Let(step.variable, self.mode.quiet(asked))]

    def _group(self, step: Step, steps: tuple[Step, ...], ran: bool) -> Block:
        def closing(done: Sequence[Step]) -> Block:
            own = {inner.name: local(inner.variable) for inner in done} | {"ran": const(ran)}
            shape = self.rules.shapes[step.path]
            parts = [own.get(name) or blank(type) for name, type in shape.items()]
            return [Let(step.variable, packed(parts, step.variable.type))]

        return self.block(steps, closing)

    def _loop(self, step: Step, body: s.Loop) -> Block:
        mode, item, roller = self.mode, body.item or temporary(), self._roller
        lists = [temporary(list_of(inner.variable.type)) for inner in body.steps]
        whole = packed([const(True), *map(local, lists)], step.variable.type)
        ending: Block = [*(gathering(one)[1] for one in lists), Let(step.variable, whole)]

        def closing(done: Sequence[Step]) -> Block:
            return [*map(Append, lists, _values(body.steps, done)), *mode.tell("close")]

        self._roller = item if item.type == CHARACTER else roller
        with self._inside(ending.copy):
            inside = self.block(body.steps, closing, "loop")
        self._roller = roller
        is_while = body.kind == "while"
        cost = steps_cost(body.steps) + cost_of(body.over if is_while else None)
        one_pass = [
            *([Renew(local(item))] if item.type == CHARACTER else []),
            Charge(const(cost), is_pass=True),
            *mode.tell("open_pass", const(step), NOBODY if is_while else local(item)),
            *inside,
        ]
        begun: Block = [gathering(one)[0] for one in lists]
        if is_while:
            tested = mode.event("tested", mode.worked(body.over), const("while"))
            test = break_unless(tested if mode.traced else body.over)
            watch, unless_idle = idling(mode, body)
            return [*begun, *watch, Repeat([test, *unless_idle, *one_pass], step.span), *ending]
        over = mode.quiet(body.over) if body.item else primitive("passes", body.over)
        if mode.traced and item.type == CHARACTER and self._may_prompt(body):
            over = primitive("in_order", const(step.path), over, type=over.type)
        return [*begun, ForEach(item, over, one_pass), *ending]

    def _may_prompt(self, loop: s.Loop) -> bool:
        asks = any(isinstance(step.body, s.Ask) for step in s.all_steps(loop.steps))
        return asks or of_steps(self.rules, loop.steps).acts

    def _stop(self, what: str) -> Block:
        ops: Block = []
        for ending, stop in reversed(self._around):
            ops += ending()
            if stop == what:
                return [*ops, Break() if what == "loop" else Return()]
        return []

    def _whose(self, step: Step) -> Expr:
        """A character, or a function for one that may make sense only once `when` has held."""
        who = step.who or _first_character(step)
        if who is None:
            return local(self._roller) if self._roller else NOBODY
        return who if isinstance(who, x.Local) else _later(who)


def _later(formula: Expr) -> Expr:
    return Native(UNKNOWN, UNWRITTEN, (formula,), "later")


def _values(steps: tuple[Step, ...], done: Sequence[Step]) -> list[Expr]:
    rest = steps[len(done) :]
    return [*(local(step.variable) for step in done), *(blank(s.variable.type) for s in rest)]


def _first_character(step: Step) -> Expr | None:
    """The first character that the step names inside its dice."""
    for formula in step.formulas:
        bound = {node.variable for node in formula.walk() if isinstance(node, x.Each)}
        for throw in formula.walk():
            for node in throw.walk() if is_throw(throw) or isinstance(throw, x.Roll) else ():
                is_named = isinstance(node, x.Local) and node.variable not in bound
                if is_named and node.type == CHARACTER:
                    return node
    return None
