"""Checked formulas: every name resolved, every node typed and located."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, NamedTuple, cast

from ..base.problems import Span
from ..syntax.formula.suffixes import Suffix
from ..syntax.tree import Scalar
from .types import Type

Field = tuple[str, str]  # a sheet and one of its stored fields


class Where(NamedTuple):
    """A stretch of a value's text. Its place in the file is worked out only when shown."""

    scalar: Scalar
    start: int
    end: int

    @classmethod
    def all_of(cls, scalar: Scalar) -> "Where":
        return cls(scalar, 0, len(scalar.text))

    @classmethod
    def around(cls, span: Span) -> "Where":
        """For a value that is not written as one formula, such as a record."""
        return cls(Scalar("", span), 0, 0)

    @property
    def span(self) -> Span:
        whole = self.end - self.start == len(self.scalar.text)
        return self.scalar.span if whole and not self.end else self.scalar.part(*self[1:])

    @property
    def text(self) -> str:
        return " ".join(self.scalar.text[self.start : self.end].split())

    @property
    def house_rule(self) -> str | None:
        return self.scalar.span.source.house_rule


@dataclass(frozen=True, eq=False, repr=False)
class Variable:
    """An input, a step, a loop's item or `self`. Its slot is unique within its rule."""

    name: str
    slot: int
    type: Type


@dataclass(frozen=True, eq=False, repr=False)
class Located:
    """What every Expr has. `parts` are the nodes below, in the order written."""

    type: Type
    at: Where
    parts: "tuple[Expr, ...]"

    def walk(self) -> "Iterator[Expr]":
        waiting = [cast("Expr", self)]
        while waiting:
            expr = waiting.pop()
            yield expr
            waiting.extend(reversed(expr.parts))


class Faulty(Located):
    """Stands in for a formula whose problem is reported."""


@dataclass(frozen=True, eq=False, repr=False)
class Const(Located):
    value: Any


class Blank(Located):
    """The blank of its type."""


@dataclass(frozen=True, eq=False, repr=False)
class Local(Located):
    variable: Variable


@dataclass(frozen=True, eq=False, repr=False)
class Global(Located):
    name: str  # characters, scene, round_number or fight_is_over


@dataclass(frozen=True, eq=False, repr=False)
class Named(Located):
    key: str  # a character or thing of the encounter


@dataclass(frozen=True, eq=False, repr=False)
class Call(Located):
    """A setting, formula, table, modifier, catalog record or computed field (of `parts[0]`).

    In a call step, a procedure or action. An argument left to its default is an Omitted.
    """

    path: str
    column: str = ""  # of a table, when no other is wanted


class Omitted(Located):
    pass


@dataclass(frozen=True, eq=False, repr=False)
class Read(Located):
    """A stored field of `parts[0]`."""

    sheet: str
    field: str


@dataclass(frozen=True, eq=False, repr=False)
class Member(Located):
    """One place in a roll, tally, row or steps."""

    index: int


class Index(Located):
    """`parts[0][parts[1]]`."""


@dataclass(frozen=True, eq=False, repr=False)
class Builtin(Located):
    """A call of the entry of FUNCTIONS with that key."""

    name: str


@dataclass(frozen=True, eq=False, repr=False)
class Roll(Located):
    """A dice term of count and sides. With the type dice, it stays unrolled."""

    suffixes: tuple[Suffix, ...]


class Tally(Located):
    """`roll(parts[0], parts[1])`: a number of one of the ruleset's dice."""


@dataclass(frozen=True, eq=False, repr=False)
class Arithmetic(Located):
    """A chain of one precedence, over numbers, lists or unrolled dice."""

    operators: tuple[str, ...]


@dataclass(frozen=True, eq=False, repr=False)
class Operation(Located):
    """negate, keep, not, and, or, if, is, is not, in, not in, or a comparison."""

    operator: str


class Bracket(Located):
    """Brackets, or `previous` filled in."""


@dataclass(frozen=True, eq=False, repr=False)
class Each(Located):
    """Parts: the item, the list, any filter, then the sort keys."""

    variable: Variable
    filtered: bool = False
    descending: tuple[bool, ...] = ()


class Items(Located):
    """A list; with the type `by`, one value a word; once lowered, any tuple."""


class WholeCatalog(Items):
    """`catalog.SHEET`: a new record for each entry."""


@dataclass(frozen=True, eq=False, repr=False)
class Holding:
    """A condition that a record starts with."""

    condition: str
    duration: "Expr | None"
    timer: str
    of: "Expr | None"


@dataclass(frozen=True, eq=False, repr=False)
class Make(Located):
    """A new record, whose `fields` get the values of `parts`."""

    fields: tuple[str, ...]
    holdings: tuple[Holding, ...] = ()
    name: str = ""  # of the catalog entry it is, or is like
    label: str = ""
    from_file: bool = False  # then a value outside the bounds is an error


@dataclass(frozen=True, eq=False, repr=False)
class Native(Located):
    """What only lowering says. `lowering/terms.py` makes each form, and tells what it means."""

    form: (
        Literal["primitive", "routine", "event", "operator", "remembered"]
        | Literal["present", "worked", "quiet", "later", "given"]
    )
    detail: Any = None


Expr = (
    Faulty | Const | Blank | Local | Global | Named | Call | Omitted | Read | Member | Index
) | (Builtin | Roll | Tally | Arithmetic | Operation | Bracket | Each | Items | Make | Native)


@dataclass(frozen=True, eq=False, repr=False)
class Text:
    """A `say` or `ask`."""

    pieces: tuple[str | Expr, ...]
    at: Where
    original: "Text | None" = None  # of a translation

    @property
    def written(self) -> "Text":
        """The text that counts for the rules, whatever the reader's language."""
        return self.original or self

    @property
    def formulas(self) -> tuple[Expr, ...]:
        return tuple(piece for piece in self.pieces if not isinstance(piece, str))


def unbracketed(expr: Expr) -> Expr:
    while isinstance(expr, Bracket):
        expr = expr.parts[0]
    return expr


def is_never(test: Expr | None) -> bool:
    """Whether it is written `no`, or `no and …`, which is how a step or a row is switched off."""
    test = test and unbracketed(test)
    if isinstance(test, Operation) and test.operator == "and":
        return is_never(test.parts[0])
    return isinstance(test, Const) and test.value is False


def split_place(place: Expr) -> tuple[Expr, list[Member | Index]]:
    """The field or variable, then each Member and Index that leads from it to the place."""
    way: list[Member | Index] = []
    while isinstance(place := unbracketed(place), Member | Index):
        way.insert(0, place)
        place = place.parts[0]
    return place, way


@lru_cache(maxsize=4096)
def variables_in(expr: Expr) -> frozenset[Variable]:
    """The variables that `expr` reads and does not bind itself."""
    nodes = list(expr.walk())
    read = {node.variable for node in nodes if isinstance(node, Local)}
    return frozenset(read - {node.variable for node in nodes if isinstance(node, Each)})
