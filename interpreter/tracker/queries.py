"""Formulas and steps that the game master types, checked against who is on the table now."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from ..base.language import _
from ..base.problems import RulesError
from ..model.expressions import Call, Const, Omitted, Read
from ..model.rules import Action, ComputedField, Formula, Modifier, Query, Ruleset
from ..model.steps import Do, Work
from ..model.types import TEXT, Type
from ..model.values import MISSING
from ..syntax.yaml.writer import Verbatim, Writer
from .entries import Refused
from .places import value_shown
from .state import State


@contextmanager
def refusing() -> Iterator[None]:
    """A problem in what was typed has no place in a file to show."""
    try:
        yield
    except RulesError as error:
        problem = next((p for p in error.problems if p.severity == "error"), error.problems[0])
        message = problem.message
        raise Refused(f"{message[:1].upper()}{message[1:]}. {problem.hint}".strip()) from None


def called(state: State, action: Action, values: Sequence[Any], after: str) -> Query:
    """The action with those very values, which no formula may be able to spell."""
    names = {f"_{input.name}": input.type for input in action.inputs}
    with refusing():
        call = f"{action.name}({', '.join(names)})"
        query = state.game.query(call, [after], state.machine.names | names)
    step, body = query.result, query.result.body
    assert isinstance(body, Do)
    given = zip(body.call.parts, values, strict=True)
    parts = tuple(
        Omitted(one.type, one.at, ()) if value is MISSING else Const(one.type, one.at, (), value)
        for one, value in given
    )
    step = replace(step, body=Do(replace(body.call, parts=parts)))
    return replace(query, run=replace(query.run, steps=(step,)))


def checked(state: State, formula: str, after: str | None = None) -> Query:
    """Each text is checked and compiled once, though its round is replayed at every entry."""
    game, names = state.game, state.machine.names
    key = game, formula, after, *names.items()
    if key not in state.queries:
        with refusing():
            if formula.lstrip().startswith("{") and not after:
                state.queries[key] = game.step(formula, names)
            else:
                state.queries[key] = game.query(formula, [after] if after else [], names)
    return state.queries[key]


def as_typed(text: str, type: Type) -> str:
    """The formula for what was typed, since a text may be typed without its quotes."""
    return f'"{text}"' if type == TEXT and '"' not in text else text


def step(keys: Mapping[str, object]) -> str:
    """A step as YAML. A record stays as it was typed, and all else is one value."""
    texts = {key: str(value) for key, value in keys.items() if value is not None}
    values = {key: Verbatim(text) if text.startswith("{") else text for key, text in texts.items()}
    return Writer().flow(values)


def call(rules: Ruleset, name: str, given: Mapping[str, str]) -> str:
    """A call of a procedure, with those inputs as formulas."""
    inputs = rules.procedure(rules.calls[name]).inputs
    texts = {one.name: as_typed(text, one.type) for one in inputs if (text := given.get(one.name))}
    if list(texts) == [input.name for input in inputs[: len(texts)]]:
        return f"{name}({', '.join(texts.values())})"
    return step({"do": name, "with": step(texts)})


def sources(rules: Ruleset, query: Query) -> list[str]:
    """If the query reads a field that is worked out, the stored fields behind it."""
    read = query.result.body.value if isinstance(query.result.body, Work) else None
    if not (isinstance(read, Call) and isinstance(own := rules.rules[read.path], ComputedField)):
        return []
    fields, paths = [], [read.path]
    for path in paths:
        rule = rules.rules[path]
        formulas = [rule.value] if isinstance(rule, Formula) else []
        for row in rule.rows if isinstance(rule, Modifier) else ():
            formulas += filter(None, (row.when, row.value))
        for node in (node for formula in formulas for node in formula.walk()):
            if isinstance(node, Read) and node.sheet == own.sheet:
                fields.append(node.field)
            elif isinstance(node, Call) and node.path not in paths:
                paths.append(node.path)
    return list(dict.fromkeys(fields))


def value(state: State, query: Query) -> Any:
    """The value of a plain formula, of which the log is told nothing."""
    if not isinstance(query.result.body, Work):
        raise Refused(_("That would change the fight. To have it happen, put do before it."))
    with refusing():
        return state.machine.evaluate(query.result.body.value)


def shown(state: State, query: Query) -> str:
    found, body = value(state, query), query.result.body
    assert isinstance(body, Work)
    return value_shown(state.machine, body.value, found, query.type)
