"""Problems in an encounter or a party, placed by whom and what they are about, not by a line."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ...base.problems import Problem, Problems
from ...model.rules import Ruleset
from ...syntax.tree import Entry, Node, entries_of, text_of
from ...syntax.yaml.reader import read
from ..problems import advice
from ..rules.forms.base import capital

_MOST = 20
_DEPTHS = {"sides": 3, "things": 3, "characters": 2, "scene": 1}  # keys down to a record


@dataclass(frozen=True)
class Fault:
    severity: str
    place: str
    field: str  # within its record, with dots
    message: str
    hint: str


def faults(problems: Iterable[Problem], rules: Ruleset) -> list[Fault]:
    return [_fault(one, rules) for one in sorted(problems, key=lambda one: one.severity)[:_MOST]]


def _fault(problem: Problem, rules: Ruleset) -> Fault:
    source = problem.span.source
    way = list(_way(read(source, Problems()).tree, problem.span.start))
    keys = [key for key, _entry in way]
    depth = _DEPTHS.get(keys[0], 0) if keys else 0
    depth += keys[:1] == ["sides"] and "." in "".join(keys[2:3])  # under a party's file
    names = [source.name]
    if 0 < depth <= len(way):
        name, record = way[depth - 1][1]
        sheet = {"things": keys[:2][-1], "scene": "scene"}.get(keys[0], "character")
        label = entries_of(record).get("label")
        names = (
            [text_of(label and label.value) or name.text.replace("_", " ")]
            if sheet != "scene"
            else []
        )
        names += [rules.label(f"sheets.{sheet}.{key}") for key in keys[depth : depth + 1]]
    field, place = ".".join(keys[depth:] if depth else ()), " › ".join(map(capital, names))
    hint = "" if "_" in problem.hint else advice(problem.hint)  # a form shows no such names
    return Fault(problem.severity, place, field, capital(problem.message), hint)


def _way(node: Node | None, offset: int) -> Iterator[tuple[str, Entry]]:
    """The entries that hold that place in the text, outermost first."""
    before = [pair for pair in entries_of(node).items() if pair[1].key.span.start <= offset]
    if before:
        yield before[-1]
        yield from _way(before[-1][1].value, offset)
