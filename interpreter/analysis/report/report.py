"""The report: all that was found, as data for a terminal, a page or a program."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...lowering.passes.watching.probes import RAN
from ...model.effects import of_formulas
from ...model.steps import Step, Work
from ..comparison import Comparison
from ..simulation import Simulation
from .estimates import Watched, watched
from .examples import Examples
from .labels import Labels
from .lines import Applied, applied
from .moves import Move, moves, told
from .outcomes import Ending, endings
from .playing import Fought

_MOST_STEADY = 2


@dataclass(frozen=True)
class Report(Comparison):
    """As a Comparison, it is that of the first encounter."""

    encounters: tuple[Ending, ...]
    lines: tuple[Applied, ...]  # those of the house rules, in their order
    moved: list[Move]  # most telling first
    steady: list[Move]  # changed steps that did not move
    missed: list[Move]  # steps of the same name elsewhere, which the rule may have been meant for
    unmoved: list[str]  # the labels of the busiest procedures that roll, in which nothing did
    watched: int  # how many figures
    is_same: bool  # every fight went as it does without the house rules
    examples: Examples | None  # None until they have been run

    @property
    def never_applied(self) -> list[str]:
        return [line.path for line in self.lines if line.idle]

    @property
    def within_noise(self) -> bool:
        return all(one.comparison.within_noise for one in self.encounters)

    def as_json(self) -> dict[str, Any]:
        examples = self.examples and [one.as_json() for one in self.examples.upset]
        return super().as_json() | {
            "moved": [move.as_json() for move in self.moved],
            "never_applied": self.never_applied,
            "applied": [line.as_json() for line in self.lines if not line.idle],
            "watched": self.watched,
            **({} if examples is None else {"examples": examples}),
            "encounters": [{"title": e.title} | e.comparison.as_json() for e in self.encounters],
        }


def report_on(fought: Sequence[Fought], examples: Examples | None = None) -> Report:
    """The figures of all the encounters are taken together."""
    olds, news, first = [f.old for f in fought], [f.new for f in fought], fought[0].pair
    lines = {line.change.path: line for one in fought for line in one.pair.lines}.values()
    figures, labels = watched(olds, news), first.labels
    moved = moves(figures, first.routes, labels)
    is_same = all(one.old.outcomes == one.new.outcomes for one in fought) and all(
        (one.old.mean, one.old.counts) == (one.new.mean, one.new.counts) for one in figures
    )
    ends = endings([_results(one) for one in fought])
    uses = tuple(applied(line, olds, news, labels, is_same) for line in lines)
    sites = {line.after for line, use in zip(lines, uses, strict=True) if use.times}
    steady = _steady(figures, moved)
    own = [one for one in steady if one.figure.path in sites and one.new.deviation]
    names = {
        line.after.rpartition(".")[2] for line in lines if line.before and ".steps." in line.after
    }
    elsewhere = (one for one in steady if one.figure.path not in {line.after for line in lines})
    missed = [one for one in elsewhere if one.figure.path.rpartition(".")[2] in names]
    return Report(
        ends[0].comparison.before,
        ends[0].comparison.after,
        tuple(ends),
        uses,
        moved,
        [] if is_same else [told(one, labels) for one in own[:_MOST_STEADY]],
        [told(one, labels) for one in missed if one.figure.kind == "chance"][:1],
        [] if is_same else _unmoved(figures, [*sites, *(move.path for move in moved)], labels),
        len(figures),
        is_same,
        examples,
    )


def _results(one: Fought) -> tuple[str, Simulation, Simulation]:
    old, new = one.pair.watchers
    return one.pair.after.title, old.result(one.old), new.result(one.new)


def _steady(figures: Sequence[Watched], moved: Sequence[Move]) -> list[Watched]:
    """The values of the steps that did not move, the most often seen first."""
    paths = {move.path for move in moved}
    values = (one for one in figures if one.figure.member != RAN and not one.word)
    found = (one for one in values if ".steps." in one.figure.path and one.figure.path not in paths)
    return sorted(found, key=lambda one: -one.new.counts.n)


def _unmoved(figures: Sequence[Watched], paths: Sequence[str], labels: Labels) -> list[str]:
    rules = labels.rulesets[0]
    rolling = {
        path
        for path, step in Labels(rules).parts.items()
        if isinstance(step, Step) and isinstance(step.body, Work)
        if of_formulas(rules, [step.body.value]).rolls
    }
    stirred = {".".join(path.split(".")[:2]) for path in paths}
    busy = Counter[str]()
    for one in figures:
        rule = ".".join(one.figure.path.split(".")[:2])
        if rule not in stirred and one.figure.path in rolling:
            busy[rule] = max(busy[rule], one.new.counts.n)
    return [labels.own(rule) for rule, _count in busy.most_common(5)]
