"""Plays an encounter under rules with probes, and turns what they gather into a tally."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from itertools import zip_longest
from typing import Any, ClassVar, Literal

from ...game.game import Game
from ...lowering.passes.watching.marks import FIGHT, Lines, Marks
from ...lowering.passes.watching.probes import Probes
from ...lowering.passes.watching.routines import watched
from ...model.records import Record
from ...runtime.program import Program
from ...runtime.simulator import Simulator
from ..batches import Player
from ..simulation import Fighter, Simulation
from .tallies import Fights, Figure, Seen

_MOST_GATHERED = 200_000  # values, before they are summed up
_MOST_FIGHTS = 250
_KINDS: dict[str, Literal["chance", "mean", "words"]] = {
    "flag": "chance",
    "number": "mean",
    "word": "words",
}


class Gathered:
    """What the probes call, and what they have gathered since it was last summed up."""

    def __init__(self, game: Game, lines: list[str], subjects: dict[str, list[str]]) -> None:
        self.marks = Marks(game.rules, game.setup, lines)
        self.probes = Probes(self.marks, subjects)
        self.program = Program(
            self.probes.rules, game.constants, True, partial(watched, self.probes)
        )
        self._trail: list[tuple[str, Record | None]] = []  # the procedures under way, and whose
        self._applied: list[tuple[Any, ...]] = []
        self._compared: list[tuple[Lines, bool]] = []
        self._weighed = set[Any]()
        self._ends: list[list[int]] = []  # of each list, after each fight
        self._first: dict[tuple[Record, str], Any] = {}

    def attach(self, simulator: Simulator) -> None:
        trail, applied, first, marks = self._trail, self._applied, self._first, self.marks
        slots = {name: sheet.slots for name, sheet in marks.rules.sheets.items()}
        owners: dict[Record, Record] = {}  # so that a weapon counts for its wielder, not its victim
        for _restore, record, _values in simulator.machine.snapshot().records:
            for name, slot in slots[record.sheet].items():
                held = getattr(record, slot) if record.sheet == "character" else ()
                for one in held if type(held) is tuple else (held,):
                    if isinstance(one, Record) and not one.key:
                        owners[one] = record
                if (record.sheet, name) in marks.fields:
                    first[record, name] = getattr(record, slot)

        def seen(values: list[Any], value: Any) -> Any:
            values.append(value)
            return value

        def amend(values: list[Any], value: Any) -> None:
            values[-1] = value

        def noted(lines: Lines, who: Record | None, value: Any) -> Any:
            if lines:
                applied.append((lines, who, *trail))
            return value

        def compared(lines: Lines, new: Any, old: Any) -> Any:
            totals = [value[0] if type(value) is tuple else value for value in (new, old)]
            self._compared.append((lines, totals[0] != totals[1]))
            return new

        def read(record: Record | None, name: str, who: Record | None) -> Record | None:
            """A value that a step has since replaced owes nothing to the line that gave it."""
            if record and (lines := marks.giving(record.origin, name)):
                now = getattr(record, slots[record.sheet][name])
                if first.get((record, name), now) == now:
                    who = record if record.sheet == "character" else owners.get(record, who)
                    applied.append((lines, who, *trail))
            return record

        names = simulator.machine.namespace
        names.update(see=list.append, enter=trail.append, leave=trail.pop, weigh=self._weighed.add)
        names.update(seen=seen, amend=amend, noted=noted, compared=compared, read=read)

    def end_fight(self) -> bool:
        """Whether it is time to sum up."""
        self._applied.append((self.marks.at(FIGHT), None))
        self._ends.append(ends := list(map(len, self.probes.lists.values())))
        return len(self._ends) >= _MOST_FIGHTS or sum(ends) + len(self._applied) > _MOST_GATHERED

    def summed_up(self) -> Seen:
        seen, lists = Seen(), self.probes.lists.values()
        # A list that came with a routine compiled meanwhile was empty until then.
        ends = dict(zip(map(id, lists), zip_longest(*self._ends, fillvalue=0), strict=False))
        fights = cache(Fights)
        for (path, member), (values, type, among) in self.probes.series.items() if ends else ():
            if type and values:
                seen.measure(
                    Figure(path, member, _KINDS[type.kind]), values, fights(ends[id(values)])
                )
            elif among:
                counts = (fights(ends[id(one)]) for one in (values, among))
                seen.count(Figure(path, member, "chance"), *counts)
        for (lines, who, *trail), count in Counter(self._applied).items():
            paths, whose = zip(*trail, strict=True) if trail else ((), ())
            if not isinstance(who, Record):
                who = next((one for one in reversed(whose) if isinstance(one, Record)), None)
            for line in lines:
                seen.places[line, paths] += count
                seen.subjects[line, who.label if who else ""] += count
        for (lines, differs), count in Counter(self._compared).items():
            seen.compared.update({(line, differs): count for line in lines})
        weighed = set().union(*self._weighed)
        seen.weighed = {one for one in weighed if isinstance(one, str)}
        for record, name in self._first:
            if (record.sheet, name) in weighed:
                seen.weighed |= self.marks.giving(record.origin, name)
        self.forget()
        return seen

    def forget(self) -> None:
        own = self._applied, self._compared, self._ends, self._trail
        for values in (*self.probes.lists.values(), *own):
            values.clear()


@dataclass
class _Probed(Fighter):
    gathered: Gathered | None = None

    @cached_property
    def simulator(self) -> Simulator:
        assert self.gathered
        return Simulator(self.gathered.program, self.game.setup, self._dice)


@dataclass
class Watcher(Player[Seen]):
    """`lines` are the paths of a house rule's lines, and `subjects` is for `Probes`."""

    of: str | None = None
    lines: list[str] = field(default_factory=list)
    subjects: dict[str, list[str]] = field(default_factory=dict)

    batch_seconds: ClassVar[float] = 0.5  # summing up costs as much as several fights

    @cached_property
    def _gathered(self) -> Gathered:
        return Gathered(self.game, self.lines, self.subjects)

    @cached_property
    def _fighter(self) -> Fighter:
        fighter = _Probed(self.game, self.seed, self.of, self._gathered)
        self._gathered.attach(fighter.simulator)
        return fighter

    def blank(self) -> Seen:
        self._gathered.forget()  # what a fight that failed has left
        return Seen()

    def play(self, number: int, tally: Seen) -> None:
        self._fighter.play(number, tally.outcomes)
        if self._gathered.end_fight():
            self.close(tally)

    def result(self, tally: Seen) -> Simulation:
        return self._fighter.result(tally.outcomes)

    def close(self, tally: Seen) -> None:
        vars(tally).update(vars(tally.plus(self._gathered.summed_up())))
