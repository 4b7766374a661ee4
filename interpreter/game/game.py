"""Checked rules, with any house rules and encounter: what every command starts from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from ..base.language import _, language, speaking
from ..base.problems import Problem, Problems, RulesError, Span
from ..checking.build import Built, build, references
from ..checking.context import Context
from ..checking.sections.setups import entrants, example, query
from ..loading.assembly import Assembly
from ..loading.bundled import game_of
from ..loading.disk import FileReader
from ..lowering.terms import NOWHERE
from ..model.rolls import Place
from ..model.rules import Entrant, Example, Query, Setup
from ..model.types import CHARACTER, Type
from ..runtime.machine import Machine
from ..runtime.program import Program
from ..runtime.suppliers import Supplier
from ..syntax.tree import Entry, Node, Scalar, entries_of

T = TypeVar("T")
Names = Mapping[str, Type] | None
_REMADE = ("assembly", "program", "simulation")


class _FacesLost(RulesError):
    """A question reads faces that no rule does. Only a fight under way can't be checked again."""

    def __init__(self, kept: frozenset[Place]) -> None:
        message = _("no rule reads the faces of this roll, so they are not kept during a fight")
        hint = _("The working shows every die.")
        super().__init__([Problem(NOWHERE, "unknown-field", message, hint)])
        self.kept = kept


class Change(NamedTuple):
    """What is kept of a house rule's edit, once the files' trees are gone."""

    path: str
    span: Span
    removes: bool = False


class Game:
    def __init__(
        self, target: str, house_rules: Sequence[str], assembly: Assembly, built: Built
    ) -> None:
        self.target, self.house_rules, self.language = target, tuple(house_rules), language()
        self.kind, self.layers, self.sources = assembly.kind, assembly.layers, assembly.sources
        self.assembly, self.parties = assembly, assembly.parties
        self.changes = tuple(Change(e.path, e.span, e.verb == "remove") for e in assembly.edits)
        self.rules, self.setup, self.examples = built.rules, built.setup, built.examples
        self.constants: dict[str, Any] = {}
        self.warnings: list[Problem] = []
        self.stamps: dict[str, str] = {}  # of the files that it was loaded from

    def __getstate__(self) -> dict[str, Any]:
        """The files' trees would double the size, and few commands need them."""
        return {k: v for k, v in vars(self).items() if k not in _REMADE}

    @cached_property
    def assembly(self) -> Assembly:
        from ..loading.loader import assemble

        reader = FileReader({source.id: source.text for source in self.sources})
        with speaking(self.language):
            assembly = assemble(self.target, self.house_rules, Problems(), reader, references)
        assert assembly
        return assembly

    @cached_property
    def program(self) -> Program:
        return Program(self.rules, self.constants)

    @cached_property
    def simulation(self) -> Program:
        return Program(self.rules, self.constants, for_simulation=True)

    @property
    def title(self) -> str:
        return [layer.title for layer in self.layers if layer.kind == self.kind][-1]

    @property
    def users_files(self) -> set[str]:
        """The ids of the house rules, the encounter and its parties, unless they are bundled."""
        ids = [layer.source.id for layer in self.layers[1:]] + [p.source.id for p in self.parties]
        return {id for id in ids if not game_of(id)}

    def machine(
        self, supplier: Supplier, traced: bool = False, setup: Setup | None = None
    ) -> Machine:
        machine = Machine(self.program, supplier, traced)
        machine.set_up(setup or self.setup)
        return machine

    def query(self, formula: str, after: Sequence[str] = (), names: Names = None) -> Query:
        afterwards = [Scalar.typed(text, "--of") for text in after]
        return self._query(Scalar.typed(formula, _("formula")), afterwards, names)

    def asked(self, formula: str, of: str | None = None) -> "tuple[Game, Query]":
        """With the game to run it in: another, if it reads faces that these rules don't keep."""
        after = [] if of is None else [of]
        try:
            return self, self.query(formula, after)
        except _FacesLost as lost:
            with speaking(self.language):
                built = build(self.assembly, self.assembly.rules, sound=False, kept=lost.kept)
                game = Game(self.target, self.house_rules, self.assembly, built)
            game.constants = self.constants
            return game, game.query(formula, after)

    def step(self, text: str, names: Names = None) -> Query:
        """One step, written as in a procedure."""
        return self._query(_read(text), (), names)

    def _query(self, run: Node, after: Sequence[Node], names: Names) -> Query:
        def check(context: Context, known: Mapping[str, Type]) -> Query:
            return replace(query(context, known, run, after), warnings=tuple(context.found()))

        return self._checked(names, check)

    def doubts(self, formula: str | None, of: str | None = None) -> tuple[Problem, ...]:
        """The warnings about a question. Its errors are for whoever answers it."""
        try:
            return self.query(formula or '""', [of] if of else []).warnings
        except RulesError:
            return ()

    def entrants(self, side: str, text: str, names: Names = None) -> tuple[Entrant, ...]:
        """Characters, written as under an encounter's side."""
        node = _read(text)
        written = [(f"sides.{key}", side, CHARACTER, e) for key, e in entries_of(node).items()]
        if not written:
            hint = _("Write a name, a colon, then a catalog name or fields in braces.")
            raise RulesError([Problem(node.span, "wrong-type", _("this names nobody"), hint)])
        return self._checked(names, lambda context, known: entrants(context, written, known))

    def example(self, name: str, entry: Entry) -> Example:
        """One that was written for the game, checked against these rules."""
        return self._checked({}, lambda context, _known: example(context, name, entry))

    def _checked(self, names: Names, check: Callable[[Context, Mapping[str, Type]], T]) -> T:
        flows = self.rules.flows.for_a_question()
        lost = flows.lossy - flows.kept
        for knows_faces in (False, True):
            context = Context(self.rules, flows=flows, knows_faces=knows_faces)
            context.tags = sorted({tag for action in self.rules.actions for tag in action.tags})
            checked = check(context, self.setup.names if names is None else names)
            if errors := [problem for problem in context.found() if problem.severity == "error"]:
                raise RulesError(errors)
            if not lost.isdisjoint(kept := flows.to_keep()):
                raise _FacesLost(kept)
            if kept == flows.kept and not context.awaits_faces:
                break
            flows.kept = kept
        return checked


def _read(text: str) -> Node:
    from ..syntax.yaml.reader import read

    problems, typed = Problems(), Scalar.typed(text, _("entry"))
    tree = read(typed.span.source, problems).tree
    if problems.errors:
        raise RulesError(problem for problem in problems if problem.severity == "error")
    return tree or typed
