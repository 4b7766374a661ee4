"""What else a switch touches: a step that is off must not leave others reading a blank unasked."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from ...authoring.switches import Flip, held_back, is_off
from ...loading.assembly import Assembly
from ...loading.paths import find, mentions
from ...model import expressions as x
from ...model.effects import consulted
from ...model.rules import Procedure, Ruleset
from ...model.steps import Ask, Step, Stop, Work, all_steps
from ...model.types import FLAG
from ...syntax.tree import Node, Scalar
from ..selection import Draft, Selection, file_id
from .tree import flat

_BLANKS = {"number": "0", "roll": "0", "flag": "no", "word": "none", "record": "none"}
_BLANKS |= {"list": "[]", "text": '""'}
_MOST_TOGETHER = 8  # more than that is the whole rule, and no list to read through


@dataclass(frozen=True)
class Plan:
    flip: Flip
    readers: list[str] = field(default_factory=list)  # the steps that would read it once it is off
    others: list[Flip] = field(default_factory=list)  # those that may go the same way with it
    asks: str = ""  # the kind of the value that must be given to stand in its place
    suggested: str = ""


def plan(asked: Selection, draft: Draft, path: str, on: bool) -> Plan:
    bench = asked.bench()
    game, own = bench.examine().game, file_id(draft.file)
    # A step can be switched back on, or a row either way, while the rules have errors.
    can_do_without = on or path.startswith("modifiers.")
    assembly = (bench.assembly() if can_do_without else None) or bench.game().assembly

    def flip(path: str, otherwise: str = "") -> Flip:
        return Flip(path, otherwise, _condition(assembly, own, path))

    reading = Reading(game.rules) if game else None
    if not reading or not (step := reading.steps.get(path)):
        return Plan(flip(path))
    if on:
        return Plan(flip(path), others=[flip(other.path) for other in reading.off_with(step)])
    readers = [reader.path for reader in reading.readers(step)]
    others = [flip(other.path, _blank(other) or "") for other in reading.dependents(step)]
    blank = _blank(step)
    asks = isinstance(step.body, Work) and (readers or blank is None)
    suggested = flat(find(assembly.rules, f"{path}.otherwise")) if _has_otherwise(step) else ""
    kind = step.variable.type.kind if asks else ""
    return Plan(flip(path, blank or ""), readers, others, kind, suggested)


def _condition(assembly: Assembly, own: str, path: str) -> str:
    """The condition that a step had before the rules under the house rule `own` switched it off."""
    node: Node | None = find(assembly.rules, f"{path}.when")
    edits = (edit for edit in assembly.edits if edit.span.source.id == own)
    if isinstance(node, Scalar) and any(edit.path == f"{path}.when" for edit in edits):
        node = node.previous
    if not is_off(flat(node)):
        return ""
    while isinstance(node, Scalar) and held_back(flat(node)) == "":
        node = node.previous
    return held_back(flat(node)) or flat(node) or "yes"


def _are_near(one: Step, other: Step) -> bool:
    """Whether they are steps of the same procedure or action."""
    return one.path.split(".")[:2] == other.path.split(".")[:2]


def _has_otherwise(step: Step) -> bool:
    """Whether its author has said what it gives when it does not run."""
    is_written = isinstance(step.body, Work) and step.body.otherwise is not None
    return is_written and not isinstance(step.when, x.Const)


def _blank(step: Step) -> str | None:
    """The `otherwise` that it needs to be off: "" for none, and None if no formula is its blank."""
    if not isinstance(step.body, Work) or _has_otherwise(step):
        return ""
    if step.say and step.body.value.at.span == step.span:  # it only speaks
        return ""
    return _BLANKS.get(step.variable.type.kind)


class Reading:
    """Which steps read what another has found. Whether it ran stays true once it is off."""

    def __init__(self, rules: Ruleset) -> None:
        procedures = [rule for rule in rules.rules.values() if isinstance(rule, Procedure)]
        self.steps = {step.path: step for rule in procedures for step in all_steps(rule.steps)}
        self._rules = rules
        self._named = {step.variable: step for step in self.steps.values()}
        self._reads = {step: set(self._read_by(step)) - {step} for step in self.steps.values()}

    def _read_by(self, step: Step) -> Iterator[Step]:
        nodes = [node for formula in consulted(step) for node in formula.walk()]
        members = [n for n in nodes if isinstance(n, x.Member) and n.parts[0].type.kind == "steps"]
        only_ran = {member.parts[0] for member in members if member.index == 0}
        named = [node for node in nodes if isinstance(node, x.Local) and node not in only_ran]
        found = [self._named.get(node.variable) for node in named]
        older = step.when.at.scalar.previous if step.when and step.is_off else None
        while isinstance(older, Scalar):  # the condition that it would get back
            found += [
                s for s in self.steps.values() if _are_near(s, step) and mentions(older, s.name)
            ]
            older = older.previous
        for member in members:
            owner = member.parts[0].type.name
            name = list(self._rules.shapes[owner])[member.index]
            found += [self.steps.get(f"{owner}.{key}.{name}") for key in ("steps", "otherwise")]
        for other in filter(None, found):
            if isinstance(other.body, Work | Ask) or other.variable.type != FLAG:
                yield other

    def readers(self, step: Step) -> list[Step]:
        return [other for other, read in self._reads.items() if step in read and not other.is_off]

    def dependents(self, step: Step) -> list[Step]:
        """What must be off with it for nothing to read a blank, if a few steps nearby will do."""

        def onward(one: Step) -> list[Step]:
            return [] if one is not step and _has_otherwise(one) else self.readers(one)

        if step.when and not isinstance(step.when, x.Const):
            return []  # its readers already do without it at times
        found = self._reached(step, onward)
        is_neat = all(
            _are_near(one, step) and _blank(one) is not None and not isinstance(one.body, Stop)
            for one in (step, *found)
        )
        stand_ins = [one.body.otherwise for one in found if isinstance(one.body, Work)]
        off = {one.variable for one in (step, *found)}
        is_neat &= all(off.isdisjoint(x.variables_in(one)) for one in stand_ins if one)
        return found if is_neat and len(found) <= _MOST_TOGETHER else []

    def off_with(self, step: Step) -> list[Step]:
        """The steps that are off, and that it reads or that read it."""
        off = [one for one in self.steps.values() if one.is_off]
        reads = self._reads
        return self._reached(step, lambda a: [b for b in off if b in reads[a] or a in reads[b]])

    def _reached(self, step: Step, onward: Callable[[Step], list[Step]]) -> list[Step]:
        found = [step]
        for one in found:
            found += [other for other in onward(one) if other not in found]
        return [one for one in self.steps.values() if one in found[1:]]
