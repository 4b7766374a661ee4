"""The lists that a question about odds is picked from, and the formula that the picks spell."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from ..engine.display import shown
from ..engine.machine import Machine
from ..engine.suppliers import Seeded
from ..engine.turns import Pick, Turn
from ..engine.values import Record
from ..language import _
from ..problems import RulesError
from ..rules.model import Action, Input
from ..rules.types import CHARACTER, Type
from ..table.naming import every
from .asking import Asked, Json, Refusal
from .bench import Bench
from .encounters import staged

_TRIES = 40  # of an action, to see what it tends to change
_MOST = 200  # options in a list


def choices(asked: Asked) -> Json:
    """A pick that is absent or no longer possible gives way to the most telling one."""
    game = staged(Bench.asked(asked), asked.text("encounter")).game()
    machine = game.machine(Seeded(0))
    if not (machine.characters and game.rules.actions):
        raise Refusal(_("These rules have no action or no character to try."))
    wanted = asked.part("picks")
    actor, action = _opening(machine, wanted.text("actor"), wanted.text("action"))
    turn = Turn(machine, actor)
    answer: Json = {
        "actor": actor.key,
        "actors": [_option(c.key, shown(c, CHARACTER, game.rules)) for c in machine.characters],
        "action": action.name,
        "actions": [
            _option(offer.action.name, game.rules.label(offer.action.path), refusal=offer.refusal)
            for offer in turn.offers()
        ],
    }
    if (pick := _usual(turn, action)) is None:
        return answer | {"inputs": [], "figures": [], "figure": "", "formula": ""}
    inputs, pick = _inputs(machine, turn, pick, wanted.texts_by_name("inputs"))
    figures = _figures(machine, actor, pick)
    figure = wanted.text("figure")
    figure = figure if any(one["value"] == figure for one in figures) else figures[0]["value"]
    formula = _call(actor, action, inputs)
    return answer | {"inputs": inputs, "figures": figures, "figure": figure, "formula": formula}


def _option(value: str, label: str, **more: str) -> Json:
    return {"value": value, "label": label, **more}


def _opening(machine: Machine, actor: str, action: str) -> tuple[Record, Action]:
    """By default, an action that does something to somebody else."""
    actors = [c for c in machine.characters if c.key == actor] or machine.characters[:6]
    actions = [a for a in machine.rules.actions if a.name == action] or machine.rules.actions
    allowed = []
    for who in actors:
        turn = Turn(machine, who)
        for one in sorted(actions, key=lambda one: one.preference is None):
            if pick := _usual(turn, one):
                allowed.append((who, one))
                if action or any(
                    r is not who and key for r, _name, key in _moved(machine, who, pick)
                ):
                    return who, one
    return allowed[0] if allowed else (actors[0], actions[0])


def _usual(turn: Turn, action: Action) -> Pick | None:
    """An allowed way to take the action, aimed at the other side if it can be."""
    picks = list(islice(turn.picks(action), _MOST))

    def has_foe(pick: Pick) -> bool:
        side = turn.machine.read(turn.actor, "side")
        others = (v for v in pick.arguments.values() if v in turn.machine.characters)
        return any(turn.machine.read(other, "side") != side for other in others)

    return next(filter(has_foe, picks), picks[0] if picks else None)


def _inputs(
    machine: Machine, turn: Turn, usual: Pick, wanted: dict[str, str]
) -> tuple[list[Json], Pick]:
    action, rules = usual.action, machine.rules
    inputs = []
    chosen: dict[str, Any] = {}
    for input in action.inputs[1:]:
        has_default = input.choice.default is not None
        start = turn.default(action, input, chosen) if has_default else None
        start = usual.arguments.get(input.name, start)
        values = _values(machine, turn, action, input, chosen)
        values = values if input.choice.limits or start in values else (start, *values)
        named = {name: v for v in values if (name := _spelt(v, machine, turn.actor))}
        name = wanted.get(input.name, "")
        if name not in named:
            name = next((n for n, value in named.items() if value == start), next(iter(named), ""))
        chosen[input.name] = named.get(name, start)
        inputs.append(
            {
                "name": input.name,
                "label": rules.label(input.path),
                "value": name,
                "options": [_option(n, shown(v, input.type, rules)) for n, v in named.items()],
                "extra": has_default and not input.choice.limits,
                "optional": has_default
                and chosen[input.name] == turn.default(action, input, chosen),
            }
        )
    return inputs, Pick(action, chosen)


def _values(
    machine: Machine, turn: Turn, action: Action, input: Input, chosen: dict[str, Any]
) -> tuple[Any, ...]:
    values = turn.options(action, input, chosen)
    if values is None:
        values = tuple(range(11)) if input.type.kind == "number" else every(input.type, machine)
    return tuple(values or ())[:_MOST]


def _call(actor: Record, action: Action, inputs: list[Json]) -> str:
    """Defaults at the end are left out, so that each set of rules works out its own."""
    given = list(inputs)
    while given and given[-1]["optional"]:
        given.pop()
    return f"{action.name}({', '.join([actor.key, *(one['value'] or 'none' for one in given)])})"


def _spelt(value: Any, machine: Machine, actor: Record) -> str:
    """A formula that gives `value`, or "" if there is none."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return f"[{', '.join(_spelt(item, machine, actor) for item in value)}]"
    if isinstance(value, Record):
        owners = [actor, *machine.named.values()]
        ways = (way for owner in owners for way, held in _held(machine, owner) if held is value)
        return value.key or next(ways, value.entry)
    if isinstance(value, str) and value not in machine.rules.word_paths:
        return value if value in machine.rules.conditions else f'"{value}"'
    return "none" if value is None else str(value)


def _held(machine: Machine, owner: Record) -> Iterator[tuple[str, Any]]:
    for name in machine.rules.sheets[owner.sheet].slots:
        value = machine.read(owner, name)
        yield f"{owner.key}.{name}", value
        if type(value) is tuple:
            yield from ((f"{owner.key}.{name}[{n}]", item) for n, item in enumerate(value, 1))


def _concerned(machine: Machine, actor: Record, pick: Pick) -> list[Record]:
    others = [value for value in pick.arguments.values() if value in machine.characters]
    return list(dict.fromkeys([*others, actor]))


def _standing(machine: Machine, records: list[Record]) -> dict[tuple[Record, str], Any]:
    """Each number and flag of each character, and each condition that it has."""
    rules, found = machine.rules, {}
    for record in records:
        for name in rules.sheets["character"].fields:
            if rules.field_type("character", name).kind in ("number", "flag"):
                with suppress(RulesError):  # such as a field of a weapon that it doesn't hold
                    found[record, f".{name}"] = machine.read(record, name)
        held = machine.read(record, "conditions")
        for name, condition in rules.conditions.items():
            if not condition.quiet:
                found[record, f" is {name}"] = name in held
    return found


def _moved(machine: Machine, actor: Record, pick: Pick) -> list[tuple[Record, str, bool]]:
    """What the action changed in some tries, most telling first, and whether it is a key figure."""
    records = _concerned(machine, actor, pick)
    snapshot, before = machine.snapshot(), _standing(machine, records)
    seen: dict[tuple[Record, str], set[Any]] = {figure: set() for figure in before}
    for _try in range(_TRIES):
        with suppress(RulesError):  # working out the odds will say what is wrong
            machine.perform(actor, pick)
            for figure, value in _standing(machine, records).items():
                seen.setdefault(figure, set()).add(value)
        machine.restore(snapshot)
    keys = [f".{name}" for name in machine.rules.sheets["character"].shown]
    moved = [(*f, f[1] in keys) for f, value in before.items() if seen[f] - {value}]
    return sorted(moved, key=lambda m: (m[0] is actor, not m[2], -len(seen[m[:2]])))


def _figures(machine: Machine, actor: Record, pick: Pick) -> list[Json]:
    rules = machine.rules

    def figure(record: Record, suffix: str, group: str) -> Json:
        name = suffix.removeprefix(".").removeprefix(" is ")
        path = f"sheets.character.{name}" if suffix[0] == "." else f"conditions.{name}"
        label = f"{shown(record, CHARACTER, rules)} · {rules.label(path)}"
        return _option(record.key + suffix, label, group=group)

    moved = [(record, suffix) for record, suffix, _key in _moved(machine, actor, pick)]
    others = [f for f in _standing(machine, _concerned(machine, actor, pick)) if f not in moved]
    steps = [
        _option(f"result.{step.name}", rules.label(step.path), group=_("Steps of the action"))
        for step in pick.action.steps
        if _is_plain(step.variable.type)
    ]
    return [
        *(figure(*one, _("Changed by the action")) for one in moved),
        *steps,
        *(figure(*one, _("Other figures")) for one in others),
        *([] if moved or steps or others else [_option("yes", _("yes"))]),
    ]


def _is_plain(type: Type) -> bool:
    return type.kind in ("number", "roll", "flag", "word")
