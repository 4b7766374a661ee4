"""The checked ruleset and encounter. Every rule is known by its path, as in a house rule."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

from ..base.problems import Problem, Span
from ..syntax.keys import Range
from ..syntax.tree import Scalar
from .expressions import Expr, Field, Make, Read, Text, Variable, unbracketed
from .rolls import Flows
from .spellings import OtherNames, Printing
from .steps import Choice, Step, all_steps
from .types import ROLL_SHAPE, DieType, Shape, Shapes, TallyType, Type


class Effects(NamedTuple):
    """What a formula or a rule involves, through all that it calls. See `effects.py`."""

    rolls: bool = False  # leaving aside the defaults of its own inputs
    world: frozenset[str] = frozenset()  # the names of the Globals that it reads
    own: tuple[frozenset[Field], ...] = ()  # the fields read of the record that each input is
    others: frozenset[Field] = frozenset()  # the fields read of any other record
    makes: frozenset[str] = frozenset()  # the sheets of new records
    writes: tuple[Field, ...] = ()
    acts: bool = False

    @property
    def reads(self) -> frozenset[Field]:
        return self.others.union(*self.own)


@dataclass(frozen=True, eq=False, repr=False)
class Input:
    path: str
    variable: Variable
    choice: Choice
    rolls: bool = False  # its default does, or reads another that does

    @property
    def name(self) -> str:
        return self.variable.name

    @property
    def type(self) -> Type:
        return self.variable.type

    @property
    def is_chosen(self) -> bool:
        """Whether an action is tried with each value of it, rather than left to its default."""
        return bool(self.choice.limits or not self.choice.default)


@dataclass(frozen=True, eq=False, repr=False)
class Rule:
    path: str
    span: Span
    inputs: tuple[Input, ...]
    type: Type
    effects: Effects = field(default=Effects(), kw_only=True)

    may_roll: ClassVar[bool] = False

    @property
    def name(self) -> str:
        return self.path.rpartition(".")[2]

    @property
    def can_roll(self) -> bool:
        return self.effects.rolls or any(input.rolls for input in self.inputs)

    def formulas(self, column: str = "") -> Iterator[Expr]:
        """All that bear on the game, so not those of texts. Of a table, one column's if named."""
        chosen = (part for i in self.inputs for part in (*i.choice.limits, i.choice.default))
        return filter(None, (*chosen, *self._formulas(column)))

    def _formulas(self, column: str) -> Iterable[Expr | None]:
        return (part for part in vars(self).values() if isinstance(part, Expr))


@dataclass(frozen=True, eq=False, repr=False)
class Formula(Rule):
    """A rule that is one formula. Its subclasses say from which section."""

    value: Expr


class NamedFormula(Formula):
    """An entry of `formulas`."""

    may_roll = True


class Constant(Formula):
    """Worked out once, when the rules are checked."""


class Setting(Constant):
    pass


class Scores(Constant):
    """A die's tally: one number a face."""


class CatalogEntry(Formula):
    pass


class ComputedField(Formula):
    """Its one input is `self`."""

    @property
    def sheet(self) -> str:
        return self.inputs[0].type.name


class Figure(Formula):
    """What a query works out afterwards. Its one input is `result`."""

    may_roll = True


@dataclass(frozen=True, eq=False, repr=False)
class Row:
    path: str
    key: Range | str | bool
    rows: "tuple[Row, ...]"  # for the next input
    cells: tuple[Expr, ...]  # at the last input: one, or one a column


@dataclass(frozen=True, eq=False, repr=False)
class Table(Rule):
    rows: tuple[Row, ...]
    columns: dict[str, Effects]

    def leaves(self) -> list[Row]:
        """The rows that have cells."""
        rows = list(self.rows)
        while any(row.rows for row in rows):
            rows = [inner for row in rows for inner in row.rows or (row,)]
        return [row for row in rows if row.cells]

    def cells(self, row: Row, column: str) -> tuple[Expr, ...]:
        return (row.cells[list(self.columns).index(column)],) if column else row.cells

    def _formulas(self, column: str) -> Iterable[Expr | None]:
        return (cell for row in self.leaves() for cell in self.cells(row, column))


@dataclass(frozen=True, eq=False, repr=False)
class ModifierRow:
    path: str
    span: Span
    when: Expr | None
    value: Expr


@dataclass(frozen=True, eq=False, repr=False)
class Modifier(Rule):
    rows: tuple[ModifierRow, ...]
    values: Variable
    total: Expr
    in_dice: bool

    def _formulas(self, column: str) -> Iterable[Expr | None]:
        return self.total, *(part for row in self.rows for part in (row.when, row.value))


@dataclass(frozen=True, eq=False, repr=False)
class Procedure(Rule):
    steps: tuple[Step, ...]

    def _formulas(self, column: str) -> Iterable[Expr | None]:
        return (formula for step in all_steps(self.steps) for formula in step.formulas)


@dataclass(frozen=True, eq=False, repr=False)
class Requirement:
    """A named test, or in `Action.cost`, the amount taken from the field of that name."""

    name: str
    path: str
    value: Expr


@dataclass(frozen=True, eq=False, repr=False)
class Action(Procedure):
    """Its first input is `actor`."""

    requires: tuple[Requirement, ...]
    cost: tuple[Requirement, ...]
    tags: frozenset[str]
    preference: Expr | None

    def _formulas(self, column: str) -> Iterable[Expr | None]:
        needs = (need.value for need in (*self.requires, *self.cost))
        return *needs, self.preference, *super()._formulas(column)


@dataclass(frozen=True, eq=False, repr=False)
class Stored(Rule):
    """A field that holds a value. Its formulas read the one input, `self`."""

    default: Expr | None
    low: Expr | None
    high: Expr | None
    for_one_fight: bool = False

    @property
    def sheet(self) -> str:
        return self.inputs[0].type.name


@dataclass(frozen=True, eq=False, repr=False)
class Sheet:
    name: str
    fields: dict[str, Type | None]  # a computed field's type is its Formula's
    slots: dict[str, str]  # each stored field's attribute on a record
    order: list[str]  # stored fields that the file declares, each after those its default reads
    shown: list[str]  # the key figures
    axes: dict[str, str]  # "x" and "y" to fields
    printings: dict[str, Printing] = field(default_factory=dict)
    shown_when_set: list[str] = field(default_factory=list)

    def path(self, field: str) -> str:
        return f"sheets.{self.name}.{field}"


@dataclass(frozen=True, eq=False, repr=False)
class RecordCheck:
    """What should hold of each record of one sheet that a file writes. It is no part of play."""

    path: str
    span: Span
    record: Variable  # `self`
    when: Expr | None
    value: Expr
    say: Text | None

    @property
    def formulas(self) -> tuple[Expr, ...]:
        return (self.when, self.value) if self.when else (self.value,)


@dataclass(frozen=True, eq=False, repr=False)
class Die:
    sides: int
    tallies: tuple[str, ...]  # the paths of its Scores


@dataclass(frozen=True, eq=False, repr=False)
class Condition:
    on_end: str  # a procedure's path, or ""
    quiet: bool
    for_one_fight: bool = False


@dataclass(frozen=True)
class Measures:
    """Of the map. No rule reads them."""

    square: float = 1
    grid: bool = False  # a diagonal is no longer than its longer side


@dataclass(frozen=True, eq=False, repr=False)
class Fight:
    start: str  # a procedure's path, or ""
    round: str
    until: Expr | None
    span: Span
    winner: Expr | None = None
    lost: Formula | None = None  # whether its one input, a character, is lost for good
    corrected: str = ""  # a procedure's path
    map: Measures = Measures()

    def formulas(self) -> Iterator[Expr]:
        return filter(None, (self.until, self.winner, self.lost.value if self.lost else None))


@dataclass(frozen=True, eq=False, repr=False)
class Entrant:
    """A character or a shared thing."""

    key: str
    name: str  # as written
    side: str
    record: Make  # with any dice at their average
    rolled: Make | None = None  # the same with its dice, if it has some


@dataclass(frozen=True, eq=False, repr=False)
class Setup:
    """What is on the table when an encounter or an example begins."""

    entrants: tuple[Entrant, ...] = ()
    scene: Make | None = None
    sides: tuple[str, ...] = ()

    @property
    def names(self) -> dict[str, Type]:
        return {entrant.key: entrant.record.type for entrant in self.entrants}


@dataclass(frozen=True, eq=False, repr=False)
class Query:
    """A formula or call to run, and formulas to work out afterwards."""

    run: Procedure  # of one step, `result`
    after: tuple[Figure, ...]
    warnings: tuple[Problem, ...] = ()  # about a formula that was typed

    @property
    def result(self) -> Step:
        return self.run.steps[0]

    @property
    def type(self) -> Type:
        return self.after[0].type if self.after else self.result.variable.type


@dataclass(frozen=True, eq=False, repr=False)
class Example:
    path: str
    span: Span
    setup: Setup
    query: Query
    dice: tuple[Scalar, ...]
    answers: tuple[Scalar, ...] | None
    fails: Scalar | None


@dataclass(frozen=True, eq=False, repr=False)
class Ruleset:
    """Filled in while it is checked, and left alone afterwards."""

    rules: dict[str, Rule] = field(default_factory=dict)
    kinds: dict[str, type[Rule]] = field(default_factory=dict)  # known before a rule is checked
    calls: dict[str, str] = field(default_factory=dict)  # name to path
    values: dict[str, str] = field(default_factory=dict)  # name to path
    words: dict[str, Type] = field(default_factory=dict)  # by list; conditions are one
    word_paths: dict[str, list[str]] = field(default_factory=dict)  # each word, in each list
    conditions: dict[str, Condition] = field(default_factory=dict)
    timers: list[str] = field(default_factory=list)
    dice: dict[str, Die] = field(default_factory=dict)
    sheets: dict[str, Sheet] = field(default_factory=dict)
    catalog: dict[str, dict[str, str]] = field(default_factory=dict)  # sheet, name, then path
    shapes: dict[str, Shape] = field(default_factory=lambda: Shapes({"": ROLL_SHAPE}))
    actions: list[Action] = field(default_factory=list)
    checks: list[RecordCheck] = field(default_factory=list)
    fights: list[Fight] = field(default_factory=list)  # one at most
    labels: dict[str, str] = field(default_factory=dict)  # by path, in the current language
    all_labels: dict[str, list[str]] = field(default_factory=dict)  # the same, in every language
    glossary: dict[str, str] = field(default_factory=dict)  # by name, for `called`
    notes: dict[str, str] = field(default_factory=dict)
    other_names: OtherNames = field(default_factory=OtherNames)
    # What the reader sees for a cell's text that is no longer a Translated, as after a save.
    texts: dict[str, str] = field(default_factory=dict)
    flows: Flows = field(default_factory=Flows)
    in_play: tuple[str, ...] = ()  # the bundled game and house rules that these are built on

    @property
    def fight(self) -> Fight | None:
        return self.fights[0] if self.fights else None

    @property
    def any_die(self) -> Type:
        return DieType("die", words=tuple(self.dice))

    def part_paths(self, type: Type, member: str) -> list[str]:
        """Where a member of a tally, a row or some steps is declared."""
        if isinstance(type, TallyType):
            paths = (f"dice.{die}" for die in type.dice)
            return [f"{path}.tallies.{member}" for path in paths if member in self.shapes[path]]
        return [f"{type.name}.{'columns' if type.kind == 'row' else 'steps'}.{member}"]

    def label(self, path: str) -> str:
        *above, name = path.split(".")
        is_local = above[-1:] in (["inputs"], ["steps"], ["otherwise"])
        return self.labels.get(path) or (self.called(name) if is_local else name.replace("_", " "))

    def called(self, name: str) -> str:
        """An input, a step or an item that has no label."""
        return self.glossary.get(name) or name.replace("_", " ")

    def labels_under(self, path: str = "") -> dict[str, list[str]]:
        """By name, in every language: of what is right under that path, or else of everything."""
        found = {} if path else {name: [label] for name, label in self.glossary.items()}
        for whole, labels in self.all_labels.items():
            parent, _dot, name = whole.rpartition(".")
            if parent == path or not path:
                found.setdefault(name, []).extend(labels)
        return found

    def word_label(self, word: str, type: Type | None = None) -> str:
        if isinstance(type, DieType):
            return self.label(f"dice.{word}")
        paths = [f"words.{type.name}.{word}"] if type else []
        labelled = (p for p in paths + self.word_paths.get(word, []) if p in self.labels)
        return self.label(next(labelled, word))

    def among(self, tag: str) -> list[Action]:
        """The actions with that tag, or with none, all of them."""
        return [action for action in self.actions if not tag or tag in action.tags]

    def is_a(self, path: str, kind: type[Rule]) -> bool:
        return issubclass(self.kinds.get(path, Rule), kind)

    def procedure(self, path: str) -> Procedure:
        rule = self.rules[path]
        assert isinstance(rule, Procedure)
        return rule

    def stored(self, sheet: str, field: str) -> Stored | None:
        rule = self.rules.get(f"sheets.{sheet}.{field}")
        return rule if isinstance(rule, Stored) else None

    def is_passing(self, sheet: str, field: str) -> bool:
        """Whether it lasts one fight."""
        return bool((stored := self.stored(sheet, field)) and stored.for_one_fight)

    def filled_to(self, sheet: str, field: str) -> str | None:
        """The stored field that is both this one's default and its `max`."""
        rule = self.stored(sheet, field)
        ends = [unbracketed(end) for end in (rule.default, rule.high) if end] if rule else []
        fields = [end.field for end in ends if isinstance(end, Read) and not end.parts[0].parts]
        return fields[0] if len(fields) == 2 and fields[0] == fields[1] else None

    def stored_in(self, record: Any) -> Iterator[tuple[str, Any, Type]]:
        """Each stored field of a record, with its value and its type."""
        for name, slot in self.sheets[record.sheet].slots.items():
            yield name, getattr(record, slot), self.field_type(record.sheet, name)

    def field_type(self, sheet: str, field: str) -> Type:
        return self.sheets[sheet].fields[field] or self.rules[f"sheets.{sheet}.{field}"].type
