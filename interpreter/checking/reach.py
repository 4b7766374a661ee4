"""Tries a formula at some place of checked rules, by checking only the rule that would hold it."""

import re
from collections.abc import Iterator
from contextlib import suppress

from ..loading.assembly import Assembly
from ..model.expressions import Expr, Where
from ..model.rules import Rule, Ruleset
from ..model.types import Type
from ..syntax.formula.nodes import BadFormula
from ..syntax.formula.parser import parse
from ..syntax.tree import Map, Node, Scalar
from .context import Context
from .declarations import declare
from .scope import Scope
from .sections.record_checks import record_checks
from .written_values import loose

GAP = "thenameyettobetyped"
_TOKEN = re.compile(r'"[^"]*"|[\w.]+|\S')
_CLOSERS = {"(": ")", "[": "]"}


class Reach(Context):
    """`tree` is the assembly's rules with a formula put in, at `keys`. `checked` is without it."""

    def __init__(
        self, assembly: Assembly, checked: Ruleset, tree: Map, keys: tuple[str, ...]
    ) -> None:
        rules = Ruleset(glossary=checked.glossary, flows=checked.flows.for_a_question())
        super().__init__(rules, assembly.translations, False, assembly.history)
        self.gap: tuple[Scope | None, Type | None] | None = None  # as `notice` was told of it
        declare(self, tree)
        holders = (".".join(keys[:length]) for length in (2, 3, 4))
        self.path = next((path for path in holders if path in self.pending), "")
        rules.rules.update(checked.rules)
        rules.rules.pop(self.path, None)
        rules.conditions.update(checked.conditions)
        rules.shapes.update(checked.shapes | rules.shapes)
        rules.labels.update(checked.labels | rules.labels)
        rules.notes.update(checked.notes | rules.notes)
        self.rule: Rule | None = None
        self.formulas = list(self._checked(tree, keys))

    def _checked(self, tree: Map, keys: tuple[str, ...]) -> Iterator[Expr]:
        section = tree.get(keys[0])
        if self.path:
            self.rule = self.need(self.path, Where.around(tree.span))
            yield from self.rule.formulas() if self.rule else ()
        elif keys[0] == "checks":
            record_checks(self, section)
            yield from (formula for check in self.rules.checks for formula in check.formulas)
        elif keys[0] == "fight" and isinstance(section, Map) and (node := section.get(keys[-1])):
            yield loose(self, Scope(), node)

    def notice(self, name: str, scope: Scope | None, type: Type | None) -> None:
        if name == GAP:
            self.gap = scope and scope.frozen(), type

    def parts_of(self, node: Node) -> list[Expr]:
        """What that text became, outermost first."""
        parts = (part for formula in self.formulas for part in formula.walk())
        return [part for part in parts if part.at.scalar.span.source is node.span.source]


def with_gap(before: str, after: str, start: str = "formula") -> str:
    """A half-typed formula with GAP at the caret: as much of it as can be made to read."""
    cuts = [token.start() for token in _TOKEN.finditer(before)][-40:]
    for head in (before, *(before[cut:] for cut in cuts)):
        for text in (head + GAP + after, head + GAP + _closing(head)):
            with suppress(BadFormula):
                parse(text, start)
                return text
    return GAP


def _closing(head: str) -> str:
    waiting: list[str] = []
    for token in _TOKEN.findall(head.lower()):
        if token in _CLOSERS:
            waiting.append(_CLOSERS[token])
        elif token == "if":
            waiting += [" else 0", " then 0"]
        elif token in (")", "]", "then", "else"):
            del waiting[-1:]
    return "".join(reversed(waiting))


def at_gap() -> Where:
    return Where.all_of(Scalar.typed(GAP, ""))
