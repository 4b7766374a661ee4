"""A catalog entry put into an encounter that lacks it, to see how it does. No file changes."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...analysis.report.labels import Labels
from ...analysis.sweeps.edits import changed
from ...base.language import _
from ...game.game import Game
from ...game.restaged import Restaged
from ...loading.paths import find
from ...model.records import Record
from ...model.rules import CatalogEntry, Ruleset
from ...render.book.parts import capital
from ...runtime.machine import Machine
from ...runtime.suppliers import Seeded
from ...syntax.tree import Entry, Map, Scalar, entries_of, text_of
from ...tracker.value_names import label_of


@dataclass(frozen=True)
class Swap:
    entry: str = ""  # its path
    seat: str = ""  # who gets it, or whose place it takes


class Seat(NamedTuple):
    """A line of an encounter's side: one character, or several alike."""

    side: str
    key: str
    written: Entry
    first: Record
    label: str


def seats(game: Game, machine: Machine) -> Iterator[Seat]:
    tree = game.assembly.encounter
    for side, members in entries_of(tree and tree.get("sides")).items():
        for key, entry in entries_of(members.value).items():
            if record := machine.named.get(key) or machine.named.get(f"{key}_1"):
                label = label_of(record, machine)
                label = label if key in machine.named else label.removesuffix("1").rstrip(" _")
                yield Seat(side, key, entry, record, label)


def can_be_tried(rules: Ruleset, path: str) -> bool:
    entry = rules.rules.get(path)
    return isinstance(entry, CatalogEntry) and bool(_holder(rules, entry.type.name))


def _holder(rules: Ruleset, sheet: str) -> str:
    """The field in which a character has such a thing, by choice the one named after it."""
    if sheet == "character":
        return "like"
    types = {name: rules.field_type("character", name) for name in rules.sheets["character"].slots}
    held = {name: one.of if one.kind == "list" else one for name, one in types.items()}
    fields = [name for name, one in held.items() if (one.kind, one.name) == ("record", sheet)]
    return min(fields, key=lambda name: (name != sheet, types[name].kind == "list"), default="")


class Swapped:
    """`game` is the encounter as written, under rules in which the entry can be tried."""

    def __init__(self, game: Game, swap: Swap) -> None:
        self.entry, self._rules = swap.entry, game.rules
        _catalog, sheet, self._name = swap.entry.split(".")
        self._field, self._label = _holder(game.rules, sheet), Labels(game.rules).own(swap.entry)
        self._machine = game.machine(Seeded(0))
        every = list(seats(game, self._machine))
        self.seats = [
            s for s in every if (sheet, s.first.entry) != ("character", self._name)
        ] or every
        asked = (one for one in self.seats if one.key == swap.seat)
        self.seat = next(asked, None) or self._likeliest(game)

    def _likeliest(self, game: Game) -> Seat:
        """Its model, or else the last of the foes. For a thing, whoever has the nearest to it."""
        if self._field == "like":
            model = text_of(find(game.assembly.rules, f"{self.entry}.like")) or None
            return max(reversed(self.seats), key=lambda one: one.first.entry == model)
        own = set(self._rules.stored_in(self._machine.call(self.entry)))

        def likeness(seat: Seat) -> int:
            held = (own.intersection(self._rules.stored_in(one)) for one in self._held(seat))
            return max(map(len, held), default=-1)

        return max(self.seats, key=likeness)

    def _held(self, seat: Seat) -> list[Record]:
        held = self._machine.read(seat.first, self._field)
        return list(filter(None, held if isinstance(held, tuple) else [held]))

    def into(self, game: Game) -> Game:
        """As it is, if its rules lack the entry."""
        if self.entry not in game.rules.rules or not (tree := game.assembly.encounter):
            return game
        if self._field != "like":
            is_list = game.rules.field_type("character", self._field).kind == "list"
            value = _typed(f"[{self._name}]" if is_list else self._name)
            path = _typed(f"{self.seat.key}.{self._field}")
            return Restaged(game, changed(game, game.assembly, path, value))
        # Only the number and the position are kept of those who were there.
        kept = ("count", *game.rules.sheets["character"].axes.values())
        parts = {k: e for k, e in entries_of(self.seat.written.value).items() if k in kept}
        for key, text in {"like": self._name, "label": self._label}.items():
            parts[key] = Entry(_typed(key), _typed(text))
        way = ("sides", self.seat.side, self.seat.key)
        encounter = _with(tree, way, Map(parts, self.seat.written.value.span))
        return Restaged(game, replace(game.assembly, encounter=encounter))

    def said(self) -> str:
        count = entries_of(self.seat.written.value).get("count")
        times = f" (× {text_of(count.value)})" if count else ""
        words = {"entry": self._label, "who": capital(self.seat.label) + times}
        if self._field == "like":
            return _("{entry} takes the place of {who}", **words)
        held = (one for one in self._held(self.seat) if one.entry != self._name)
        if old := ", ".join(capital(one.label) for one in held):
            return _("{who} has {entry} in place of {old}", old=old, **words)
        return _("{who} has {entry}", **words)


def _typed(text: str) -> Scalar:
    scalar = Scalar.typed(text, _("entry"))
    scalar.span.source.layer = sys.maxsize  # so that no translation of the encounter overrides it
    return scalar


def _with(tree: Map, way: tuple[str, ...], value: Map) -> Map:
    old = tree.entries[way[0]]
    if way[1:]:
        assert isinstance(old.value, Map)
        value = _with(old.value, way[1:], value)
    return Map({**tree.entries, way[0]: Entry(old.key, value)}, tree.span)
