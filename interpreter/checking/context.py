"""What all the checks share: the problems, the rules so far, and the order to check them in."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import NamedTuple

from ..base.language import _, language
from ..base.names import is_name, is_reserved
from ..base.problems import Problem, Problems, Span, suggest
from ..loading import add_ons
from ..loading.assembly import Translation
from ..loading.growth.history import History
from ..loading.growth.renaming import Reference
from ..model.effects import analysed, of_formulas, rolls_itself
from ..model.expressions import (
    Builtin,
    Call,
    Expr,
    Faulty,
    Index,
    Local,
    Member,
    Variable,
    Where,
    unbracketed,
)
from ..model.rolls import Flows, Place
from ..model.rules import Effects, NamedFormula, Rule, Ruleset, Table
from ..model.types import UNKNOWN, Type
from ..syntax.tree import Entry, Map, Node, Scalar, items_of, text_of
from .scope import Scope

_MOST_GUESSES = 300  # each guess reads every name, so a file of mistakes would take minutes


def faulty(at: Where) -> Expr:
    return Faulty(UNKNOWN, at, ())


class _TooDeep(Exception):
    """Unwinds Python's stack, so that a chain of any length can be checked from its far end."""


class Check(NamedTuple):
    """How one rule is checked: `function(context, *given)`."""

    function: Callable[..., Rule]
    given: tuple[object, ...]


class Context:
    # With `rules` and `history`, all that a rule's check may read or write. See `reuse.py`.
    TABLES = (
        *("references", "broken", "used", "given", "added_words", "tags"),
        *("flows", "places", "_translations"),
    )

    def __init__(
        self,
        rules: Ruleset,
        translations: Iterable[Translation] = (),
        complete: bool = True,
        history: History | None = None,
        flows: Flows | None = None,
        knows_faces: bool = False,
    ) -> None:
        self.rules = rules
        self.complete = complete
        self.history = history or History()
        self.last_layer = 0
        self.references: list[Reference] = []
        self.problems = Problems()
        self.pending: dict[str, Check] = {}
        self._checker: Callable[[str], Rule] = lambda path: self.run(self.pending[path])
        self.broken: set[str] = set()  # paths and names whose problem is already reported
        self.used: set[str] = set()
        self.given: set[str] = set()  # conditions that something gives
        self.added_words: dict[tuple[str, str], Span] = {}  # by house rules, as (list, word)
        self.tags: list[str] = []  # of all the actions
        # See `faces.py`. A second check knows where faces are kept; a first may have to wait.
        self.flows, self.knows_faces, self.awaits_faces = flows or rules.flows, knows_faces, False
        self.places: dict[Variable, Place] = {}
        self._open: dict[str, None] = {}  # rules being checked, outermost first
        self._settled = Problems()
        self._cycles: set[str] = set()
        self._guesses = 0
        self._translations: dict[str, list[tuple[str, int, Node]]] = {}
        for one in translations:
            for path, entry in one.texts.entries.items():
                found = one.language, one.layer, entry.value
                self._translations.setdefault(path, []).append(found)

    def error(self, at: Where | Span, code: str, message: str, hint: str = "") -> None:
        self.problems.error(at.span if isinstance(at, Where) else at, code, message, hint)

    def refer(self, at: Where | Node, *paths: str) -> None:
        """Notes what a name means, so that it can follow if that is renamed."""
        if isinstance(at, Where | Scalar):
            self.references.append(
                Reference(at if isinstance(at, Where) else Where.all_of(at), paths)
            )

    def notice(self, name: str, scope: Scope | None, type: Type | None) -> None:
        """For `reach`: an unknown name and the type wanted, or a member and its owner's type."""

    def is_built_in(self, name: str, at: Where) -> bool:
        """Whether the game wrote it, so that it can't mean what only the user calls `name`."""
        return name in self.history.users_names and at.scalar.span.source in self.history.game_files

    def wait_for_faces(self) -> None:
        self.awaits_faces = True

    def has_lapsed(self, span: Span) -> bool:
        """Whether a problem there is in the game's own text, which a house rule may have upset."""
        return span.source in self.history.game_files and span.source.layer < self.last_layer

    @contextmanager
    def on_trial(self) -> Iterator[Problems]:
        """Sets apart the problems found meanwhile, for the caller to keep or not."""
        outer, self.problems = self.problems, Problems()
        try:
            yield self.problems
        finally:
            self.problems = outer

    @contextmanager
    def references_on_trial(self) -> Iterator[list[Reference]]:
        """The same for what names are found to mean."""
        outer, self.references = self.references, []
        try:
            yield self.references
        finally:
            self.references = outer

    def wrong(self, at: Where, code: str, message: str, hint: str = "") -> Expr:
        """Reports a problem, and gives what stands in for the faulty formula."""
        self.error(at, code, message, hint)
        return faulty(at)

    def unknown(
        self,
        at: Where,
        name: str,
        known: Iterable[str],
        code: str,
        message: str,
        hint: str = "",
        under: str = "",
        wanted: str | None = None,
    ) -> Expr:
        """Reports a name that is not among `known`, unless it was lost to an earlier problem.

        `under` is the path that holds them all, if one does. `wanted` is where a bundled house
        rule would have to add the name, if not there: empty for any value or call.
        """
        if not self.complete or name in self.broken:
            return faulty(at)
        choices = list(islice(known, 2000))
        if self.may_guess(len(choices)):  # by labels too, since people type what they see
            hint = suggest(name, choices, hint, self.rules.labels_under(under))
            if under or wanted is not None:
                hint = self.add_on_with(name, wanted or under, at.scalar.text) or hint
        return self.wrong(at, code, message, hint)

    def add_on_with(self, name: str, under: str, written: str = "") -> str:
        """The hint that names a bundled house rule with that name or notation, if there is one."""
        return add_ons.hint(self.rules.in_play, name, under, written)

    def may_guess(self, among: int) -> bool:
        self._guesses += 1 + among // 300
        return self._guesses < _MOST_GUESSES

    def no_such(
        self, what: str, written: str, at: Where, name: str, known: Iterable[str], under: str = ""
    ) -> None:
        message = _('there is no {what} called "{name}"', what=what, name=written)
        self.unknown(at, name, known, "unknown-name", message, under=under)

    def is_good_name(self, name: str, key: Scalar) -> bool:
        if not name or not is_name(name):
            hint = _("A name has letters, digits and _, and does not start with a digit.")
            self.error(key.span, "bad-name", _('"{name}" can\'t be a name', name=key.text), hint)
            return False
        if is_reserved(name):
            message = _('"{name}" has a meaning of its own in formulas', name=key.text)
            self.error(key.span, "reserved-name", message, _("Choose another name."))
            return False
        return True

    def clash(self, name: str, span: Span, what: str = "", other: Span | None = None) -> None:
        what = what or _("the format itself")
        message = _('the name "{name}" is already taken by {what}', name=name, what=what)
        if other and other.source.layer > span.source.layer:
            span, other = other, span
        related = ((other, _("The other one is here.")),) if other else ()
        hint = _("Rename one of the two.")
        self.problems.add(Problem(span, "name-taken", message, hint, related=related))

    def declare(self, path: str, kind: type[Rule], entry: Entry, check: Check) -> None:
        self.rules.kinds[path] = kind
        self.pending[path] = check
        self.describe(path, entry.value)

    def run(self, check: Check) -> Rule:
        return analysed(check.function(self, *check.given), self.rules)

    def check_pending(self, checker: Callable[[str], Rule]) -> None:
        self._checker = checker
        for first in self.pending:
            self._open = {first: None}
            while self._open:
                with suppress(_TooDeep):
                    self._check(next(reversed(self._open)))

    def need(self, path: str, at: Where) -> Rule | None:
        """The checked rule at `path`, or None if it is broken or leads back to itself."""
        self.used.add(path)
        if path not in self.rules.rules and path in self.pending:
            if path in self._open:
                self._report_cycle(path, at)
                return None
            self._open[path] = None
            if _stack_is_deep():
                raise _TooDeep
            self._check(path)
        return self.rules.rules.get(path)

    def _check(self, path: str) -> None:
        # A check may be abandoned and begun again, so its problems count only once it ends.
        with self.on_trial() as problems:
            if path not in self.rules.rules:
                self.rules.rules[path] = self._checker(path)
        self._settled.extend(problems)
        del self._open[path]

    def found(self) -> list[Problem]:
        self.problems.extend(self._settled)
        return list(self.problems)

    def _report_cycle(self, path: str, at: Where) -> None:
        if path in self._cycles:  # one circle through a rule is enough to mend at a time
            return
        self._cycles.add(path)
        paths = list(self._open)
        circle = [*paths[paths.index(path) :], path]
        circle = circle if len(circle) < 9 else [*circle[:4], "…", *circle[-3:]]
        names = [step.rpartition(".")[2] for step in circle]
        chain = " → ".join(names)
        message = _("{name} depends on itself: {chain}", name=names[0], chain=chain)
        hint = _("Break the circle. To do something again, use a loop: repeat or while.")
        if len(names) == 2 and at.house_rule:
            hint = _("Write previous for the value that this one replaces.")
        self._settled.error(at.span, "cycle", message, hint)  # even if this check is begun again

    def effects(self, formula: Expr) -> Effects:
        return of_formulas(self.rules, [formula])

    def place_of(self, expr: Expr) -> Place | None:
        """The input, step, result or column that is read there."""
        match expr:
            case Local():
                return self.places.get(expr.variable)
            case Call() if isinstance(self.rules.rules[expr.path], NamedFormula | Table):
                return expr.path, expr.column
            case Member() if (owner := expr.parts[0].type).kind in ("steps", "row"):
                return owner.name, list(self.rules.shapes[owner.name])[expr.index]
            case Index():
                return self.place_of(unbracketed(expr.parts[0]))
        return None

    def forbid_dice(self, formula: Expr, place: str, hint: str = "") -> None:
        if roll := next((node for node in formula.walk() if rolls_itself(node, self.rules)), None):
            text = roll.at.text
            message = _("{formula} rolls dice, which {place} can't do", formula=text, place=place)
            hint = hint or _("Roll in a step and use its result here, or take the average(...).")
            if isinstance(roll, Builtin) and roll.name == "draw":
                message = _(
                    "{formula} draws at random, which {place} can't do", formula=text, place=place
                )
                hint = _("Draw in a step. A deck needs no shuffling: each card is drawn at random.")
            self.error(roll.at, "dice-not-allowed", message, hint)

    def translated(self, path: str, key: str, original: Node | None) -> dict[str, Scalar]:
        """By language. A text that a later house rule rewrote has lost its translations."""
        found = {}
        for code, layer, node in self._translations.get(path, ()):
            text = node.get(key) if isinstance(node, Map) else node if key == "label" else None
            stale = original is not None and original.span.source.layer > layer
            if isinstance(text, Scalar) and text.text and not stale:
                found[code] = text
        return found

    def describe(self, path: str, node: Node | None, label: Node | None = None) -> None:
        """Keeps the label and note of the thing at `path`."""
        for key, kept in (("label", self.rules.labels), ("note", self.rules.notes)):
            written = node.get(key) if isinstance(node, Map) else label if key == "label" else None
            texts = self.translated(path, key, written)
            if text := text_of(texts.get(language(), written)):
                kept[path] = text
            if key == "label" and (
                labels := [*filter(None, map(text_of, (written, *texts.values())))]
            ):
                self.rules.all_labels[path] = labels
                for label_text in labels:
                    self.rules.other_names.add(path, label_text, True)

    def note_other_names(self, path: str, node: Node) -> None:
        for one in items_of(node.get("also") if isinstance(node, Map) else None):
            self.rules.other_names.add(path, text_of(one), False)


def _stack_is_deep() -> bool:
    try:
        sys._getframe(350)
    except ValueError:
        return False
    return True
