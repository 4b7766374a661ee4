"""The figures that an action can be judged by, and which of them it tends to change."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ...analysis.report.labels import SEPARATOR, Labels
from ...base.language import _
from ...base.problems import RulesError
from ...model.records import Record
from ...model.steps import Ask, Do, Step, Stop, Work
from ...render.book.parts import capital
from ...runtime.machine import Machine
from ...runtime.suppliers import Seeded
from ...runtime.turns import Pick
from ...tracker.cards import key_figures
from ...tracker.value_names import label_of

_TRIES = 40
_BYSTANDERS = 12  # who are watched when an action has no target
_RARE = 0.15
_DEEPEST = 3  # calls within calls


class Figure(NamedTuple):
    who: str
    name: str
    is_condition: bool = False  # else a field


Changes = Sequence[dict[Figure, Any]]  # for each try


@dataclass(frozen=True)
class Choice:
    value: str
    label: str
    group: str = ""
    refusal: str = ""  # why an action is not allowed


class Tries:
    """An action, taken some times with dice that are the same under any rules."""

    def __init__(self, machine: Machine, actor: Record, pick: Pick) -> None:
        self._machine, self._actor, self._pick = machine, actor, pick
        others = [value for value in pick.arguments.values() if value in machine.characters]
        self._named = {one.key for one in (*others, actor)}
        self._records = list(dict.fromkeys([*(others or machine.characters[:_BYSTANDERS]), actor]))
        self.changes: list[dict[Figure, Any]] = []
        self.errors: list[RulesError] = []
        self._results: list[Any] = []
        self._rare: set[str] = set()  # chances that are a mishap, such as a jam, not the outcome
        snapshot, self._start = machine.snapshot(), self._standing()
        for seed in range(_TRIES):
            machine.supplier = Seeded(seed)
            try:
                self._results.append(machine.call(pick.action.path, actor, *pick.values))
                after = self._standing().items()
                self.changes.append({k: now for k, now in after if now != self._start.get(k)})
            except RulesError as error:
                self.errors.append(error)
            machine.restore(snapshot)

    def moved(self, before: Changes = ()) -> list[Figure]:
        """`before` is what the same tries changed under the rules before the change."""
        changed = set[Figure]().union(*self.changes, *before)
        return [figure for figure in self._ranked() if figure in changed]

    def _ranked(self) -> list[Figure]:
        """Those of foes first, then of friends, and key figures first."""
        ranks = {(name, False): n for n, name in enumerate(key_figures(self._machine.rules))}
        sides = {one.key: self._machine.read(one, "side") for one in self._records}
        own = self._actor.key

        def rank(one: Figure) -> tuple[bool, bool, int]:
            return one.who == own, sides[one.who] == sides[own], ranks.get(one[1:], len(ranks))

        return sorted(self._start, key=rank)

    def figures(self, before: Changes) -> list[Choice]:
        """The first is what a chart opens on: what it harms, else its chance to succeed."""
        machine, action = self._machine, self._pick.action
        labels, moved = Labels(machine.rules), self.moved(before)

        def choice(figure: Figure, group: str) -> Choice:
            who, name, is_condition = figure
            label = labels.own(f"conditions.{name}" if is_condition else f"sheets.character.{name}")
            formula = f"{who} is {name}" if is_condition else f"{who}.{name}"
            owner = capital(label_of(machine.named[who], machine))
            return Choice(formula, owner + SEPARATOR + label, group)

        results = [action.type.as_json(one, machine.rules) for one in self._results]
        steps: dict[str, Choice] = {}
        for step in self._steps(labels, action.steps, results, "result"):
            steps.setdefault(step.label, step)
        changed = [choice(one, _("Changed by the action")) for one in moved]
        others = (one for one in self._ranked() if one.who in self._named and one not in moved)
        chances = [one for one in steps.values() if one.group == _("Its chances")]
        chances.sort(key=lambda one: (one.value.count("."), one.value in self._rare))
        lead = int(not chances or any(self._is_telling(one, before) for one in moved[:1]))
        return [
            *(replace(one, group="") for one in changed[:lead]),
            *chances,
            *changed[lead:],
            *(one for one in steps.values() if one not in chances),
            *(choice(one, _("Other figures")) for one in others),
        ] or [Choice("yes", _("yes"))]

    def _is_telling(self, figure: Figure, before: Changes) -> bool:
        """Unlike a cost, which is the same each time."""
        outcomes = {one.get(figure) for one in (*self.changes, *before)}
        return len(outcomes) > 1 or figure.name in key_figures(self._machine.rules)[:1]

    def _steps(
        self, labels: Labels, steps: Sequence[Step], results: list[Any], way: str, owner: str = ""
    ) -> Iterator[Choice]:
        """With those of the procedures that they were seen to call."""
        for step in steps:
            values = [one[step.name] for one in results if step.name in one]
            formula, kind = f"{way}.{step.name}", step.variable.type.kind
            label = labels.own(step.path)
            if kind == "flag" and len(set(values)) > 1 and isinstance(step.body, Work | Ask | Stop):
                if sum(values) < len(values) * _RARE:
                    self._rare.add(formula)
                yield Choice(formula, owner + label, _("Its chances"))
            elif kind in ("number", "roll", "flag", "word") and isinstance(step.body, Work | Ask):
                yield Choice(formula, owner + label, _("Its steps"))
            elif isinstance(step.body, Do) and way.count(".") < _DEEPEST:
                called = self._machine.rules.procedure(step.body.call.path)
                same = (one.body for one in steps if isinstance(one.body, Do))
                if sum(one.call.path == called.path for one in same) == 1:
                    label = labels.own(called.path)
                else:  # by its own name, or both would go by that of the procedure
                    label = capital(self._machine.rules.label(step.path))
                if ran := [one for one in values if isinstance(one, dict) and one.get("ran", True)]:
                    yield from self._steps(labels, called.steps, ran, formula, label + SEPARATOR)

    def _standing(self) -> dict[Figure, Any]:
        """Each number and flag of each character, and each condition that it has."""
        machine, rules, found = self._machine, self._machine.rules, {}
        for record in self._records:
            for name in rules.sheets["character"].fields:
                if rules.field_type("character", name).kind in ("number", "flag"):
                    with suppress(RulesError):  # such as a field of a record that it lacks
                        found[Figure(record.key, name)] = machine.read(record, name)
            held = machine.read(record, "conditions")
            for name, condition in rules.conditions.items():
                if not condition.quiet:
                    found[Figure(record.key, name, True)] = name in held
        return found
