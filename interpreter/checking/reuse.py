"""Checks a rule again only if it, or something that its check looked at, is no longer the same.

A check sees the context through `Watched` tables, which note each call and its answer. To reuse the
check, the same calls are made on the new context. Those that write do so again, and the first
answer that differs ends the attempt: up to there, a new check would have done just the same.
"""

from collections.abc import Callable, ItemsView, Iterable, Iterator, KeysView, ValuesView
from dataclasses import fields, replace
from typing import Any, NamedTuple

from ..base.edition import is_format_1
from ..base.problems import Problems
from ..model.effects import analysed
from ..model.expressions import Where
from ..model.rules import ComputedField, Modifier, NamedFormula, Procedure, Rule, Sheet, Table
from ..model.types import TEXT
from ..syntax.tree import are_alike
from .context import Check, Context

_KEPT = 4  # checks of one rule: before and after a change, and with or without faces
_CALLED = (Procedure, Modifier, Table, NamedFormula, ComputedField)
_WRITES = frozenset(("__setitem__", "append"))

Call = tuple[str, str, tuple[Any, ...], object]  # a table, a method, its arguments, its answer


class Trace(NamedTuple):
    check: Check
    calls: tuple[Call, ...]
    rule: Rule
    effects: dict[str, object]  # in full, of the rules among the answers


class Reuser:
    """Checks the pending rules of `context`. `memo` is shared by all the checks of one game."""

    def __init__(self, context: Context, memo: dict[Any, Any]) -> None:
        self._context, self._memo = context, memo
        self.tables: dict[str, Any] = {"": context}
        self.calls: dict[object, Call] = {}  # of the check under way, each once
        self._view = _View(context, self)
        self._references = self._view.references
        self._kind = is_format_1(), context.history.first is None

    def check(self, path: str) -> Rule:
        key, check, view = (path, self._kind), self._context.pending[path], self._view
        traces: list[Trace] = self._memo.get(key, [])
        alike = (one for one in traces if are_alike(one.check, check))
        found = next(filter(self._holds, alike), None)
        if found is None:
            outer = self.calls, view.problems, view.references  # of the check that needs this one
            calls: dict[object, Call] = {}
            problems = Problems()
            self.calls, view.problems, view.references = calls, problems, self._references
            try:
                rule = view.run(check)
            finally:
                self.calls, view.problems, view.references = outer
            if problems:  # whose hints may draw on anything
                self._context.problems.extend(problems)
                return rule
            paths = (call[2][0] for call in calls.values() if _gives_a_rule(*call[:2]))
            trace = Trace(check, tuple(calls.values()), rule, self._effects(paths))
        elif (effects := self._effects(found.effects)) != found.effects:
            rule = analysed(found.rule, self._context.rules)
            trace = found._replace(rule=rule, effects=effects)
        else:
            trace = found
        others = [one for one in traces if one is not found]
        # The oldest stays: it is most often the rule as it was before all the drafts.
        self._memo[key] = [trace, *others[:-1][: _KEPT - 2], *others[-1:]]
        return trace.rule

    def _effects(self, paths: Iterable[str]) -> dict[str, object]:
        rules = filter(None, map(self._context.rules.rules.get, paths))
        return {rule.path: (rule.effects, getattr(rule, "columns", None)) for rule in rules}

    def _holds(self, trace: Trace) -> bool:
        tables = self.tables
        try:
            for table, method, given, answer in trace.calls:
                now = getattr(tables[table], method)(*given)
                if now is not answer and _gist(now) != answer:
                    return False
        except LookupError:
            return False
        return True

    def ask(self, table: str, method: str, *given: Any) -> Any:
        answer = getattr(self.tables[table], method)(*given)
        key = len(self.calls) if method in _WRITES else (table, method, given, id(answer))
        if key not in self.calls:
            self.calls[key] = table, method, given, _gist(answer)
        return iter(self.tables[table]) if method == "__iter__" else answer

    def watched(self, name: str, table: Any) -> Any:
        self.tables[name] = table
        return Watched(name, self.ask)

    def inside(self, name: str, owner: Any) -> Any:
        """A copy of a dataclass, with all that it holds watched."""
        held = {one.name: getattr(owner, one.name) for one in fields(owner)}
        tables = {key: one for key, one in held.items() if not isinstance(one, str | None)}
        return replace(owner, **{k: self.watched(f"{name}.{k}", one) for k, one in tables.items()})


def _gives_a_rule(table: str, method: str) -> bool:
    return method == "need" or (table == "rules.rules" and method in ("get", "__getitem__"))


def _gist(answer: Any) -> object:
    """As much of an answer as a check can depend on."""
    if answer is None or isinstance(answer, str | bool):
        return answer
    if isinstance(answer, Rule):
        if not isinstance(answer, _CALLED) or answer.type == TEXT:  # its formulas may be copied
            return answer
        inputs = [
            (one.path, one.type, one.rolls, bool(one.choice.default), bool(one.choice.limits))
            for one in answer.inputs
        ]
        parts = {"": answer.effects, **getattr(answer, "columns", {})}
        effects = [(name, one.rolls, one.world) for name, one in parts.items()]
        return type(answer), answer.type, inputs, effects
    if isinstance(answer, Watched | Sheet):  # what is read of it is noted in its turn
        return True
    if isinstance(answer, dict):
        return list(answer.items())
    if isinstance(answer, ItemsView):
        return [(key, _gist(one)) for key, one in answer]
    if isinstance(answer, Iterator | KeysView | ValuesView):
        return [_gist(one) for one in answer]
    return answer


def _forwarded(method: str) -> Callable[..., Any]:
    return lambda self, *given: self._ask(self._name, method, *given)


class Watched:
    """Stands for a table of the context."""

    def __init__(self, name: str, ask: Callable[..., Any]) -> None:
        self._name, self._ask = name, ask

    def __getattr__(self, method: str) -> Callable[..., Any]:
        return lambda *given: self._ask(self._name, method, *given)

    __contains__, __iter__, __len__ = map(_forwarded, ("__contains__", "__iter__", "__len__"))
    __getitem__, __setitem__ = map(_forwarded, ("__getitem__", "__setitem__"))

    def get(self, key: object, default: object = None) -> Any:
        if default is not None and key not in self:
            return default
        return self._ask(self._name, "get", key)


class _View(Context):
    def __init__(self, context: Context, reuser: Reuser) -> None:
        self._reuser, self._guesses = reuser, 0
        self.problems, self.pending, real = Problems(), context.pending, context.rules
        sheets = {name: reuser.inside(f"sheet {name}", one) for name, one in real.sheets.items()}
        catalog = {name: reuser.watched(f"catalog {name}", c) for name, c in real.catalog.items()}
        rules = reuser.inside("rules", replace(real, sheets=sheets, catalog=catalog))
        self.rules = replace(rules, in_play=real.in_play)
        self.history = reuser.inside("history", context.history)
        for name in Context.TABLES:
            setattr(self, name, reuser.watched(name, getattr(context, name)))

    def __getattr__(self, name: str) -> int:
        """A flag or a number. Anything else has to be among the tables."""
        value = self._reuser.ask("", "__getattribute__", name)
        assert isinstance(value, int)
        return value

    def wait_for_faces(self) -> None:
        self._reuser.ask("", "wait_for_faces")

    def need(self, path: str, at: Where) -> Rule | None:
        rule: Rule | None = self._reuser.ask("", "need", path, at)
        return rule
