"""Where a house rule's lines stand in the checked rules, and which formulas lead to them.

A line goes by its path. Its site is the thing that it is part of: a step, a row, an input, a rule,
a die, or a field of a catalog entry.
"""

from collections.abc import Iterable, Iterator
from functools import cache

from ....model import expressions as x
from ....model.effects import of_formulas
from ....model.expressions import Expr, Field, Make
from ....model.rules import (
    CatalogEntry,
    Modifier,
    ModifierRow,
    Procedure,
    Row,
    Rule,
    Ruleset,
    Setup,
    Stored,
    Table,
)
from ....model.steps import Step, all_steps
from ....model.types import RecordType
from ...terms import UNWRITTEN

Lines = frozenset[str]
Part = Rule | Step | ModifierRow | Row
FIGHT = "fight"
NO_LINES: Lines = frozenset()


def parts_of(rule: Rule) -> Iterator[Part]:
    yield rule
    if isinstance(rule, Procedure):
        yield from all_steps(rule.steps)
    elif isinstance(rule, Modifier):
        yield from rule.rows
    elif isinstance(rule, Table):
        rows = list(rule.rows)
        for row in rows:
            rows += row.rows
        yield from rows


def site_of(rules: Ruleset, line: str) -> str:
    """Empty where these rules lack it, or where it only declares a name."""
    keys = line.split(".")
    if keys[0] == FIGHT:
        return FIGHT
    if keys[0] == "dice":
        return ".".join(keys[:2]) if keys[1:] and keys[1] in rules.dice else ""
    if keys[0] == "conditions":
        condition = rules.conditions.get(keys[1]) if keys[2:] == ["on_end"] else None
        return condition.on_end if condition else ""
    depth = 3 if keys[0] in ("sheets", "catalog") else 2
    if not (rule := rules.rules.get(".".join(keys[:depth]))):
        return line if any(path.startswith(f"{line}.") for path in rules.rules) else ""
    if isinstance(rule, CatalogEntry):
        is_field = keys[3:] and keys[3] in rules.sheets[keys[1]].slots
        return ".".join(keys[:4]) if is_field else rule.path
    inputs = (one.path for one in rule.inputs if line == f"{one.path}.default")
    paths = (*inputs, *(part.path for part in parts_of(rule)))
    site = max((path for path in paths if f"{line}.".startswith(f"{path}.")), key=len)
    rest = keys[site.count(".") + 1 :]
    if isinstance(rule, Table) and site != rule.path:
        is_cell = site in (row.path for row in rule.leaves())
        return ".".join([site, *rest[:1]]) if is_cell else "" if rest else site
    return "" if rest[1:] and rest[0] in ("steps", "otherwise", "rows") else site


class Marks:
    def __init__(self, rules: Ruleset, setup: Setup, lines: Iterable[str]) -> None:
        self.rules = rules
        self._at: dict[str, Lines] = {}
        for line in lines:
            if site := site_of(rules, line):
                # A whole section or sheet stands for each of its rules.
                inner = [path for path in rules.rules if path.startswith(f"{site}.")]
                for path in inner if inner and not site.startswith("dice.") else [site]:
                    self._at[path] = self.at(path) | {line}
        self._within: dict[str, Lines] = {}
        for path, rule in rules.rules.items():  # each comes after those that it calls
            own = (lines for site, lines in self._at.items() if f"{site}.".startswith(f"{path}."))
            if not isinstance(rule, CatalogEntry):
                self._within[path] = NO_LINES.union(*own, *map(self.behind, rule.formulas()))
        self._written: dict[int, Lines] = {}  # by the identity of a value's place in its file
        self._inherited: dict[tuple[str, int], Lines] = {}  # the same, in an entry that is like it
        records: list[Expr | None] = [setup.scene, *(one.record for one in setup.entrants)]
        for path, rule in rules.rules.items():
            records += rule.formulas() if isinstance(rule, CatalogEntry | Stored) else ()
            if isinstance(rule, CatalogEntry) and isinstance(made := rule.value, Make):
                for field, part in zip(made.fields, made.parts, strict=True):
                    lines = self.at(path) | self.at(f"{path}.{field}")
                    if id(part.at) in self._written:
                        self._inherited[made.name, id(part.at)] = lines
                    else:
                        self._written[id(part.at)] = lines
        self.giving = cache(self._giving)
        origins = [n for one in records if one for n in one.walk() if isinstance(n, Make)]
        origins += [Make(RecordType(sheet), UNWRITTEN, (), ()) for sheet in rules.sheets]
        self.fields: set[Field] = {
            (origin.type.name, field)
            for origin in origins * bool(self._at)
            for field in rules.sheets[origin.type.name].slots
            if self.giving(origin, field)
        }

    def at(self, site: str) -> Lines:
        return self._at.get(site, NO_LINES)

    def within(self, path: str) -> Lines:
        """Those in the rule, and in all that it calls."""
        return self._within.get(path, NO_LINES)

    def behind(self, formula: Expr) -> Lines:
        return NO_LINES.union(*map(self.under, formula.walk()))

    def under(self, node: Expr) -> Lines:
        """Those that the node itself calls for, apart from its parts."""
        if isinstance(node, x.Tally):
            dice = node.parts[1].type.words
            scores = (self.within(path) for die in dice for path in self.rules.dice[die].tallies)
            return NO_LINES.union(*(self.at(f"dice.{die}") for die in dice), *scores)
        return self.within(node.path) if isinstance(node, x.Call) else NO_LINES

    def in_row(self, table: Table, row: Row, column: str) -> Lines:
        keys = row.path.split(".")
        above = (".".join(keys[:depth]) for depth in range(4, len(keys) + 1))
        cells = (f"{row.path}.{name}" for name in table.columns if column in ("", name))
        return NO_LINES.union(*map(self.at, (*above, *cells)))

    def _giving(self, origin: Make, field: str) -> Lines:
        """Those that a record's field has its first value from."""
        sheet = origin.type.name
        if not (stored := self.rules.stored(sheet, field)):
            return NO_LINES
        given = dict(zip(origin.fields, origin.parts, strict=True)).get(field)
        bounds = filter(None, (stored.low, stored.high))
        found = NO_LINES.union(*map(self.behind, bounds))
        found |= {n for n in self.at(stored.path) if not given or n.endswith((".min", ".max"))}
        if given:
            found |= self._written.get(id(given.at), NO_LINES)
            found |= self._inherited.get((origin.name, id(given.at)), NO_LINES)
        formula = given or stored.default
        if formula and not formula.type.holds_records:  # whose own fields tell when they are read
            found |= self.behind(formula)
        if not given and stored.default:
            reads = of_formulas(self.rules, [stored.default], stored.inputs).own[0]
            found = found.union(*(self.giving(origin, name) for _sheet, name in reads))
        return found
