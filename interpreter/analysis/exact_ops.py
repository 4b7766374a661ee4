"""The few operations that steps and formulas are reduced to. Only a Draw rolls dice."""

from collections.abc import Callable
from dataclasses import field
from typing import Any

from ..immutable import immutable
from ..problems import Span
from ..rules.expressions import Expr, Variable

Field = tuple[str, str]  # a sheet and one of its stored fields


class Pack(Expr):
    """A tuple of its parts. Like Append, it is never inside another formula."""


class Append(Expr):
    """The list `parts[0]`, then the item `parts[1]`."""


@immutable
class Let:
    variable: Variable
    value: Expr


@immutable
class Draw:
    """Rolls unrolled dice, or a number of `die`."""

    variable: Variable
    dice: Expr
    die: str
    step: str


@immutable
class Invoke:
    variable: Variable
    path: str
    arguments: tuple[Expr | None, ...]  # None is left to its default
    step: str
    variant: str = ""  # a table's column, or "chosen" for an action already known to be allowed


@immutable
class Store:
    """Changes a field or a variable, or something inside one."""

    verb: str
    place: Expr
    value: Expr
    one_item: bool = False


@immutable
class Apply:
    """Calls `function(run, *parts)`."""

    variable: Variable
    function: Callable[..., Any]
    parts: tuple[Expr, ...]
    consults: tuple[Expr, ...] = ()  # formulas that the function has the engine work out
    reads: tuple[Field, ...] = ()
    writes: tuple[Field, ...] = ()
    always: bool = False  # it is there to refuse what isn't allowed
    totals: bool = False  # of any roll in its parts, it reads only the total
    cost: int = 1


@immutable
class Switch:
    value: Expr
    branches: "dict[Any, list[Op]]"


@immutable
class Scope:
    """What a Jump leaves."""

    ops: "list[Op]" = field(default_factory=list)


@immutable
class Jump:
    scope: Scope


@immutable
class Repeat:
    """Runs again and again, until a Jump."""

    ops: "list[Op]"
    endless: Span | None = None  # of a `while`, which may come back to an earlier state


class Settle:
    """Makes the additions that were put off."""


Op = Let | Draw | Invoke | Store | Apply | Switch | Scope | Jump | Repeat | Settle


@immutable
class Routine:
    inputs: tuple[Variable, ...]
    ops: list[Op]
    result: Variable


def either(test: Expr, then: list[Op], otherwise: list[Op]) -> Switch:
    return Switch(test, {True: then, False: otherwise})
