"""The names that a formula can see, beyond the ruleset's own."""

from collections import ChainMap
from collections.abc import Mapping
from copy import copy
from itertools import count

from ..model.expressions import Expr, Variable
from ..model.types import RecordType, Type


class Scope:
    def __init__(self, named: Mapping[str, Type] | None = None) -> None:
        self.variables: ChainMap[str, Variable] = ChainMap()
        self.paths: dict[Variable, str] = {}  # of the inputs and the steps
        self.named = named or {}  # an encounter's or example's characters and things
        self.record: Variable | None = None  # `self`, whose fields are names here
        self.in_dice = False  # whether `2D` is 2
        self.absent: Expr | None = None  # `previous`, where the key was not there before
        self.elsewhere: dict[str, str] = {}  # steps that are out of sight, and how to reach them
        self._slots = count()

    def inner(self) -> "Scope":
        scope = copy(self)
        scope.variables = self.variables.new_child()
        return scope

    def frozen(self) -> "Scope":
        """As it is now, whatever is bound later."""
        scope = copy(self)
        scope.variables = ChainMap(dict(self.variables))
        return scope

    def replacing(self, absent: Expr | None) -> "Scope":
        scope = copy(self)
        scope.absent = absent
        return scope

    def bind(self, name: str, type: Type) -> Variable:
        variable = self.variables[name] = Variable(name, next(self._slots), type)
        return variable

    @classmethod
    def of_sheet(cls, sheet: str) -> "Scope":
        scope = cls()
        scope.record = scope.bind("self", RecordType(sheet))
        return scope
