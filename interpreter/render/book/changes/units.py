"""The rules cut into the parts that a house rule can add, remove or change, each by its path."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ....base.language import _
from ....model import rules as model
from ....model import steps as st
from ....model.expressions import Expr, Make
from ..parts import name, plain
from ..spoken.formulas import Spoken
from ..tables import key
from ..written import bare

Tests = tuple[tuple[Expr, bool], ...]  # each with whether it must hold


@dataclass
class Unit:
    path: str
    title: str  # a phrase
    rule: model.Rule | None = None  # that it is, or is in
    value: Expr | None = None
    when: Expr | None = None
    within: Tests = ()  # those of the groups around it
    step: st.Step | None = None
    parts: "list[Unit]" = field(default_factory=list)
    parent: "Unit | None" = None
    short: str = ""  # its title beside its parent's, if that differs
    range: str = ""  # of a table's row


def units(words: Spoken) -> dict[str, Unit]:
    found: dict[str, Unit] = {}

    def enter(unit: Unit) -> None:
        found[unit.path] = unit
        for part in unit.parts:
            part.parent = unit
            enter(part)

    for unit in _whole(words):
        enter(unit)
    return found


def _whole(words: Spoken) -> Iterator[Unit]:
    rules, link = words.rules, words.link
    for path, rule in rules.rules.items():
        if isinstance(rule, model.Scores):
            continue
        words.meet(rule)
        parts = [*_inputs(words, rule), *_parts(words, rule)]
        value = getattr(rule, "value", getattr(rule, "default", None))
        is_record = isinstance(rule, model.CatalogEntry)
        yield Unit(path, link(path), rule, None if is_record else value, parts=parts)
    paths = [path for paths in rules.word_paths.values() for path in paths]
    paths += [f"conditions.{one}" for one in rules.conditions]
    paths += [f"timers.{one}" for one in rules.timers]
    yield from (Unit(path, link(path)) for path in dict.fromkeys(paths))
    for one, die in rules.dice.items():
        scores = (rules.rules.get(path) for path in die.tallies)
        tallies = [
            Unit(s.path, link(s.path), s, s.value) for s in scores if isinstance(s, model.Scores)
        ]
        yield Unit(f"dice.{one}", link(f"dice.{one}"), parts=tallies)
    if fight := rules.fight:
        yield Unit("fight.until", _("the end of a fight"), value=fight.until)
        yield Unit("fight.winner", _("the side that wins"), value=fight.winner)
        yield Unit("fight.lost", _("lost for good"), value=fight.lost.value if fight.lost else None)


def _inputs(words: Spoken, rule: model.Rule) -> Iterator[Unit]:
    for one in rule.inputs:
        if one.path.startswith(f"{rule.path}.inputs.") and one.name not in ("self", "actor"):
            title, choice = words.link(one.path), one.choice
            choices = _("the choices for {name}", name=title)
            low, high = choice.between or (None, None)
            parts = [
                Unit(f"{one.path}.options", choices, rule, choice.options),
                Unit(f"{one.path}.between.low", _("the least {name}", name=title), rule, low),
                Unit(f"{one.path}.between.high", _("the most {name}", name=title), rule, high),
            ]
            yield Unit(one.path, title, rule, choice.default, parts=[p for p in parts if p.value])


def _parts(words: Spoken, rule: model.Rule) -> Iterator[Unit]:
    link, path = words.link, rule.path
    if isinstance(rule, model.Action):
        for need in rule.requires:
            yield Unit(need.path, link(need.path), rule, need.value)
        for cost in rule.cost:
            title = _("the cost in {field}", field=words.field("character", cost.name))
            yield Unit(cost.path, title, rule, cost.value)
    if isinstance(rule, model.Procedure):
        yield from _steps(words, rule, rule.steps, ())
    elif isinstance(rule, model.Modifier):
        words.labels[rule.values] = _("the modifiers")
        yield from (Unit(row.path, link(row.path), rule, row.value, row.when) for row in rule.rows)
        yield Unit(f"{path}.total", _("the total"), rule, rule.total)
    elif isinstance(rule, model.Table):
        yield from _rows(words, rule, rule.rows, [])
    elif isinstance(rule, model.Stored):
        for end, title, limit in ("min", _("minimum"), rule.low), ("max", _("maximum"), rule.high):
            yield from [Unit(f"{path}.{end}", title, rule, limit)] if limit else []
    elif isinstance(rule, model.CatalogEntry) and isinstance(make := bare(rule.value), Make):
        for one, value in zip(make.fields, make.parts, strict=True):
            yield Unit(f"{path}.{one}", words.field(make.type.name, one), rule, value)


def _steps(
    words: Spoken, rule: model.Rule, steps: Sequence[st.Step], within: Tests
) -> Iterator[Unit]:
    for step in steps:
        body, parts = step.body, []
        value = body.value if isinstance(body, st.Work | st.Change) else None
        groups = (getattr(body, "steps", ()), body.otherwise if isinstance(body, st.Group) else ())
        for inner, holds in zip(groups, (True, False), strict=True):
            own: Tests = ((step.when, holds),) if step.when else ()
            parts += list(_steps(words, rule, inner, within + own))
        title = name(words.rules.label(step.path))
        if isinstance(body, st.Work) and body.otherwise:
            other = _("{name}, otherwise", name=title)
            parts.append(Unit(f"{step.path}.otherwise", other, rule, body.otherwise))
        yield Unit(step.path, title, rule, value, step.when, within, step, parts)


def _rows(
    words: Spoken, rule: model.Table, rows: Sequence[model.Row], keys: list[str]
) -> Iterator[Unit]:
    for row in rows:
        input = rule.inputs[len(keys)]
        label = "" if isinstance(row.key, str) else plain(words.rules.label(input.path))
        own = [*keys, f"{label} {key(words, row, input.type)}".strip()]
        title = _("the row for {keys}", keys=", ".join(own))
        parts = list(_rows(words, rule, row.rows, own))
        for column, value in zip(rule.columns, row.cells, strict=False):
            label = words.link(f"{rule.path}.columns.{column}")
            cell = _("{part} in {row}", part=label, row=title)
            parts.append(Unit(f"{row.path}.{column}", cell, rule, value, short=label))
        whole = row.cells[0] if row.cells and not rule.columns else None
        range = key(words, row, input.type) if isinstance(row.key, tuple) else ""
        yield Unit(row.path, title, rule, whole, parts=parts, range=range)
