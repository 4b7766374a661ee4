"""The lists that an action's inputs are picked from, and the call that the picks spell."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from ...analysis.report.labels import Labels
from ...base.language import _
from ...base.names import name_of
from ...model.expressions import Expr
from ...model.records import Record
from ...model.rules import Action, Input
from ...model.types import CHARACTER, NUMBER, Type, settled
from ...model.values import MISSING
from ...runtime.machine import Machine
from ...runtime.turns import Pick, Turn
from ...tracker.value_names import every, label_of
from .figures import Choice

_SOME = "5"  # where any number will do
_MOST = 200  # options in a list


@dataclass(frozen=True)
class Picker:
    name: str
    label: str
    value: str
    options: list[Choice] | None  # None where a number is typed
    extra: bool
    optional: bool  # it stands at its default
    empty: str = ""  # what an empty box means
    fault: str = ""  # in what is typed


class Form:
    """For one character's actions."""

    def __init__(self, machine: Machine, actor: Record) -> None:
        self.machine, self.actor, self.turn = machine, actor, Turn(machine, actor)

    def aims_at_foe(self, pick: Pick) -> bool:
        return any(self._is_foe(value) for value in pick.arguments.values())

    def _is_foe(self, value: object) -> bool:
        if not (isinstance(value, Record) and value in self.machine.characters):
            return False
        return bool(self.machine.read(value, "side") != self.machine.read(self.actor, "side"))

    def usual(self, action: Action) -> Pick | None:
        """An allowed way to take the action, aimed at the other side if it can be."""
        picks = list(islice(self.turn.picks(action), _MOST))
        if not picks:
            return None
        pick = max(picks, key=lambda one: (self.aims_at_foe(one), self._defaults_in(one)))
        free = (i for i in action.inputs[1:] if not i.choice.limits and not i.choice.default)
        some = {i.name: values[0] for i in free if (values := self._free(i.type))}
        filled = Pick(action, pick.arguments | some)
        return pick if self.turn.refusal(filled) else filled

    def _defaults_in(self, pick: Pick) -> int:
        action, chosen = pick
        stated = (i for i in action.inputs[1:] if i.choice.default and i.name in chosen)
        return sum(chosen[i.name] == self.turn.default(action, i, chosen) for i in stated)

    def _free(self, type: Type) -> list[Any]:
        """What an input with no options may be given: foes first, and what the actor wields."""
        machine = self.machine
        if settled(type) == NUMBER:
            return [type.parse(_SOME, machine.rules)]
        values = [one for one in every(type, machine) or () if one is not None]
        if type == CHARACTER:
            return sorted(values, key=lambda one: (not self._is_foe(one), one is self.actor))
        if type.kind != "record":
            return values
        own = {held: way for way, held in self._held(self.actor) if isinstance(held, Record)}
        shown = [f"{self.actor.key}.{name}" for name in machine.rules.sheets["character"].shown]
        values.sort(key=lambda one: (one not in own, own.get(one) not in shown))
        entries = islice(machine.rules.catalog.get(type.name, {}).values(), _MOST)
        return [*values, *map(machine.call, entries)]

    def pickers(self, usual: Pick, wanted: Mapping[str, str]) -> tuple[list[Picker], Pick]:
        action, labels = usual.action, Labels(self.machine.rules)
        pickers: list[Picker] = []
        chosen: dict[str, Any] = {}
        for input in action.inputs[1:]:
            has_default = input.choice.default is not None
            default = self.turn.default(action, input, chosen) if has_default else MISSING
            start = usual.arguments.get(input.name, default)
            named, options = self._options(action, input, chosen, start, pickers)
            name, fault = wanted.get(input.name, "").strip(), ""
            is_typed = settled(input.type) == NUMBER and not input.choice.limits
            if is_typed and name:
                try:
                    number = input.type.parse(name, self.machine.rules)
                    named[name := self._spelt(number, input.type)] = number
                except ValueError:
                    fault = _("“{text}” is not a number", text=name)
            if name not in named and not fault:
                name = next(
                    (n for n, value in named.items() if value == start), next(iter(named), "")
                )
            chosen[input.name] = named.get(name, start)
            extra = has_default and not input.choice.limits
            optional = has_default and chosen[input.name] == default and not fault
            label, empty = labels.own(input.path), _("Rolled") * (is_typed and input.rolls)
            listed = None if is_typed else options
            pickers.append(Picker(input.name, label, name, listed, extra, optional, empty, fault))
        return pickers, Pick(action, chosen)

    def _options(
        self,
        action: Action,
        input: Input,
        chosen: dict[str, Any],
        start: Any,
        earlier: list[Picker],
    ) -> tuple[dict[str, Any], list[Choice]]:
        values = list(self.turn.options(action, input, chosen) or ())
        if not input.choice.limits:
            values = [start, *self._free(input.type)]
        named = {self._spelt(v, input.type): v for v in values[:_MOST] if v is not MISSING}
        named.pop("", None)
        options = [self._option(name, value, input.type) for name, value in named.items()]
        if (default := input.choice.default) and input.rolls:
            spelt = {action.inputs[0].name: self.actor.key} | {i.name: i.value for i in earlier}
            rolled = _as_a_question(default, spelt)
            named, options = {rolled: MISSING} | named, [Choice(rolled, _("Rolled")), *options]
        return named, options

    def _option(self, name: str, value: Any, type: Type) -> Choice:
        machine, group, label = self.machine, "", type.shown(value, self.machine.rules)
        if isinstance(value, Record) and value in machine.characters:
            group = _("Foes") if self._is_foe(value) else _("Friends")
        elif isinstance(value, Record) and not value.key:
            owner = machine.named.get(name.partition(".")[0]) if "." in name else None
            group = label_of(owner, machine) if owner else _("Catalog")
            if not (value.entry or value.origin.label):  # such as one of several wounds
                number = name.partition("[")[2].rstrip("]")
                label = f"{machine.rules.label(f'sheets.{value.sheet}')} {number}".strip()
        return Choice(name, label, group)

    def call(self, action: Action, pickers: list[Picker]) -> str:
        """Defaults at the end are left out, so that each set of rules works out its own."""
        given = list(pickers)
        while given and given[-1].optional:
            given.pop()
        values = [self.actor.key, *(one.value or "none" for one in given)]
        return f"{action.name}({', '.join(values)})"

    def _spelt(self, value: Any, type: Type) -> str:
        """A formula that gives `value`, or "" if there is none."""

        def way_to(wanted: object) -> str:
            owners = [self.actor, *self.machine.named.values()]
            return next((way for o in owners for way, held in self._held(o) if held == wanted), "")

        if type.kind == "by":  # no formula spells one
            return way_to(value)
        try:
            return type.as_formula(
                value, self.machine.rules, lambda r: r.key or way_to(r) or r.entry
            )
        except ValueError:
            return ""

    def _held(self, owner: Record) -> Iterator[tuple[str, Any]]:
        for name, value, kind in self.machine.rules.stored_in(owner):
            yield f"{owner.key}.{name}", value
            if kind.kind == "list":
                yield from ((f"{owner.key}.{name}[{n}]", item) for n, item in enumerate(value, 1))


def _as_a_question(default: Expr, inputs: Mapping[str, str]) -> str:
    """A default that rolls has no value to spell, so it is written out with the inputs it reads."""
    return re.sub(
        r"(?<![.\w])\w+", lambda word: inputs.get(name_of(word[0]), word[0]), default.at.text
    )
