"""A formula in words, and a condition taken apart for the builder."""

from dataclasses import dataclass, field

from ....checking.reach import GAP
from ....model.expressions import Expr, Faulty
from ....model.types import FLAG, UNKNOWN
from ....render.book.parts import in_words
from ....render.book.written import unwrapped
from ....syntax.formula.nodes import BadFormula, Syntax
from ....syntax.formula.parser import parse
from ...selection import Selection
from .spots import Spot, Tried
from .wording import Said

_LOOSE = ("logic", "if", "each")


@dataclass(frozen=True)
class Term:
    text: str
    label: str = ""
    kind: str = ""  # of its type


@dataclass(frozen=True)
class Clause:
    subject: Term
    verb: str  # an operator; or yes, no, has, lacks, exists or missing
    object: Term = Term("")


@dataclass
class Reading:
    words: str = ""  # empty if the formula is at fault
    is_condition: bool = False
    join: str = "and"
    clauses: list[Clause] | None = field(default_factory=list)  # None if it is at fault


def read(asked: Selection, spot: Spot, text: str) -> Reading:
    text = text.strip()
    tried = Tried.of(asked, spot, spot.lead + (text or GAP))
    is_rule = tried.keys[0] not in ("settings", "catalog", "tables")
    if not text:
        return Reading(is_condition=is_rule and (tried.reach.gap or (None, None))[1] == FLAG)
    parts = tried.reach.parts_of(tried.node)
    problems = (p for p in tried.reach.found() if p.span.source is tried.node.span.source)
    if not parts or any(p.severity == "error" for p in problems) or _is_lost(parts[0]):
        return Reading(clauses=None)
    said = Said(tried)
    reading = Reading(in_words(said.of(parts[0])), is_rule and parts[0].type == FLAG)
    if reading.is_condition:
        try:
            reading.join, reading.clauses = _Clauses(text, parts, said).of(parse(text))
        except BadFormula:  # a word written with spaces, say
            reading.clauses = None
    return reading


def _is_lost(expr: Expr) -> bool:
    return any(isinstance(part, Faulty) or part.type == UNKNOWN for part in expr.walk())


class _Clauses:
    """What is not ordinary is a subject by itself, which holds or doesn't."""

    def __init__(self, text: str, parts: list[Expr], said: Said) -> None:
        self.text, self.said = text, said
        self.parts = {(part.at.start, part.at.end): part for part in reversed(parts)}

    def of(self, syntax: Syntax) -> tuple[str, list[Clause]]:
        if syntax.kind == "logic":
            return syntax.value, [self._clause(part) for part in syntax.parts]
        return "and", [self._clause(syntax)]

    def _clause(self, syntax: Syntax) -> Clause:
        if syntax.kind == "not":
            return Clause(self._term(syntax.parts[0]), "no")
        if syntax.kind != "compare":
            return Clause(self._term(syntax), "yes")
        verb, (left, right) = syntax.value, map(self._term, syntax.parts)
        if syntax.parts[1][:2] == ("name", "none") and verb in ("is", "=", "is not", "!="):
            return Clause(left, "missing" if verb in ("is", "=") else "exists")
        if verb in ("in", "not in"):
            return Clause(right, "has" if verb == "in" else "lacks", left)
        return Clause(left, verb, right)

    def _term(self, syntax: Syntax) -> Term:
        text = self.text[syntax.start : syntax.end]
        text = f"({text})" if syntax.kind in (*_LOOSE, "not", "compare") else text
        if not (expr := self.parts.get((syntax.start, syntax.end))):
            return Term(text, text)
        return Term(text, in_words(self.said.of(expr)), unwrapped(expr).type.kind)
