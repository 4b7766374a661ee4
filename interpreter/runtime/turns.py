"""A character's turn, as somebody who must choose sees it: what it may do, and would do."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ..base import limits
from ..base.language import _
from ..lowering.actions import PASS, Need, needs_of, options_of, stated_options
from ..lowering.ops import Key
from ..model.expressions import Expr, variables_in
from ..model.records import Record
from ..model.rules import Action, Input, Requirement, Ruleset
from ..model.types import CHARACTER
from ..model.values import MISSING, Failure
from .executor import Executor

Chosen = dict[str, Any]


class Pick(NamedTuple):
    action: Action
    arguments: Chosen  # an input left out takes its default

    @property
    def values(self) -> list[Any]:
        return [self.arguments.get(input.name, MISSING) for input in self.action.inputs[1:]]


class Offer(NamedTuple):
    action: Action
    refusal: str  # "" if it is allowed


def reason(rules: Ruleset, action: Action, fault: Requirement | Input, value: Any = None) -> str:
    if isinstance(fault, Input):
        shown, label = fault.type.shown(value, rules), rules.label(fault.path)
        return _("{value} can't be chosen as {input}", value=shown, input=label)
    if fault in action.cost and fault.path not in rules.labels:
        return _("not enough {field}", field=rules.label(f"sheets.character.{fault.name}"))
    return _("needs: {requirement}", requirement=rules.label(fault.path))


class Refusal(Failure):
    """A called action is not allowed, because of the requirement, cost or input `name`."""

    def __init__(
        self, rules: Ruleset, action: Action, fault: Requirement | Input, actor: Record, value: Any
    ) -> None:
        why = reason(rules, action, fault, value)
        words = {"name": actor.label, "reason": why}
        message, self.plainly = (
            _("{name} can't take the action {action}: {reason}", action=called, **words)
            for called in (action.name, rules.label(action.path))
        )
        message += "" if fault.name in why else f" ({fault.name})"
        hint = _("Meet that first, or change the rule at {path}.", path=fault.path)
        super().__init__("not-allowed", message, hint)
        self.name = fault.name


class Turn:
    """It judges by the very tests that `act` and a call of the action run."""

    def __init__(self, machine: Executor, actor: Record, among: str = "") -> None:
        self.machine, self.rules, self.actor, self.among = machine, machine.rules, actor, among

    def offers(self) -> list[Offer]:
        return [
            Offer(action, self.hindrance(action, {})) for action in self.rules.among(self.among)
        ]

    def can_act(self) -> bool:
        return any(not self.hindrance(action, {}) for action in self.rules.among(self.among))

    def hindrance(self, action: Action, settled: Chosen) -> str:
        """Why no choice of the other inputs makes it allowed, if none does."""
        early, late = needs_of(self.rules, action)
        if refusal := self._unmet(action, early, {}):
            return refusal
        refusals = Counter[str]()
        others = [input for input in action.inputs[1:] if input.name not in settled]
        for chosen in self._combinations(action, others, settled):
            if not (refusal := self._unmet(action, late, chosen)):
                return ""
            refusals[refusal] += 1
        if refusals:
            return refusals.most_common(1)[0][0]
        return self._no_choice(next(input for input in action.inputs[1:] if input.is_chosen))

    def preference(self, action: Action, chosen: Chosen) -> float:
        return float(self._value(action, action.preference, chosen)) if action.preference else 0

    def _no_choice(self, input: Input) -> str:
        label = self.rules.label(input.path)
        if input.type == CHARACTER:
            return _('nobody can be chosen as "{input}"', input=label)
        return _('nothing can be chosen as "{input}"', input=label)

    def options(self, action: Action, input: Input, chosen: Chosen) -> tuple[Any, ...] | None:
        """None where anything of its type will do. `chosen` holds the inputs before it."""
        if (options := options_of(input)) is None:
            return None
        return tuple(self._value(action, options, chosen)[: limits.LIST.most])

    def default(self, action: Action, input: Input, chosen: Chosen) -> Any:
        """MISSING if it rolls, since that waits until the action is taken."""
        if input.rolls:
            return MISSING
        written = input.choice.default
        return self._value(action, written, chosen) if written else input.type.blank(self.rules)

    def picks(self, action: Action) -> Iterator[Pick]:
        early, late = needs_of(self.rules, action)
        if not self._unmet(action, early, {}):
            for chosen in self._combinations(action, action.inputs[1:], {}):
                if not self._unmet(action, late, chosen):
                    yield Pick(action, chosen)

    def _combinations(
        self, action: Action, inputs: Sequence[Input], chosen: Chosen
    ) -> Iterator[Chosen]:
        if not (tried := [input for input in inputs if input.is_chosen]):
            yield chosen
            return
        input, *rest = tried
        options = self.options(action, input, chosen)
        for option in (input.type.blank(self.rules),) if options is None else options:
            with self.machine.guard(fresh=False, span=action.span):
                self.machine.spend(10)
            yield from self._combinations(action, rest, chosen | {input.name: option})
        if input.choice.default and not options:
            yield from self._combinations(action, rest, chosen)

    def refusal(self, pick: Pick) -> str:
        action, chosen = pick
        early, late = needs_of(self.rules, action)
        if refusal := self._unmet(action, early, {}):
            return refusal
        for input in action.inputs[1:]:
            if input.name in chosen and (options := stated_options(input)):
                if chosen[input.name] not in self._value(action, options, chosen):
                    return reason(self.rules, action, input, chosen[input.name])
            elif input.name not in chosen and not input.choice.default:
                return self._no_choice(input)
        return self._unmet(action, late, chosen)

    def _unmet(self, action: Action, needs: list[Need], chosen: Chosen) -> str:
        unmet = (need for need in needs if not self._value(action, need.test, chosen))
        return next((reason(self.rules, action, need.fault) for need in unmet), "")

    def _value(self, action: Action, formula: Expr, chosen: Chosen) -> Any:
        given = {action.inputs[0].name: self.actor} | chosen
        values = {
            i.variable: given[i.name] if i.name in given else self.default(action, i, chosen)
            for i in action.inputs
            if i.variable in variables_in(formula)
        }
        return self.machine.evaluate(formula, values)

    def automatic(self) -> Pick | None:
        with self.machine.guard():
            best = self.machine.link(Key("choose", self.among))(self.actor)
        if best == PASS:
            return None
        action = self.rules.actions[best[0]]
        pairs = zip(action.inputs[1:], best[1:], strict=True)
        return Pick(action, {input.name: value for input, value in pairs if value is not MISSING})
