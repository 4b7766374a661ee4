"""The numbers of the rules and of an encounter that a sweep can vary, by their labels."""

from collections.abc import Iterator
from dataclasses import dataclass
from numbers import Real

from ...analysis.report.labels import SEPARATOR, Labels
from ...analysis.sweeps.values import plain
from ...base.language import _
from ...game.game import Game
from ...loading.paths import find
from ...model.expressions import Expr, Make
from ...model.records import Record
from ...model.rules import CatalogEntry, Formula, ModifierRow, Row, Setting, Stored, Table
from ...model.steps import Step, Work
from ...runtime.suppliers import Seeded
from ...syntax.tree import entries_of, text_of
from ...tracker.value_names import label_of
from ..selection import Selection
from .sides import Sides
from .swaps import Swap, seats


@dataclass(frozen=True)
class Number:
    path: str  # as `--vary` takes it
    place: str  # the list that it is in
    group: str
    label: str
    now: float | None  # None for a formula, to which each value is added
    least: float | None = None
    formula: str = "previous"


@dataclass(frozen=True)
class Numbers:
    places: list[str]
    place: str
    numbers: list[Number]  # of that place
    path: str
    was: float | None  # the number at `path` before the change, if that differs


def listed(
    asked: Selection, encounter: str, against: str, swap: Swap, place: str, path: str
) -> Numbers:
    """Unless told, it opens on what is on trial, the last number changed, or the count of foes."""
    sides = Sides(asked, encounter, against, swap)
    compared = sides.both()
    *before, game = compared.games
    found = numbers(game)
    here = [one for one in found if one.place == place] or found
    by_path = {one.path: one for one in here}
    changed = [one.removesuffix(".value") for one in reversed(compared.edits)]
    counts = (one.path for one in reversed(here) if one.least and encounter)
    entry = sides.swapped.entry if sides.swapped else ""
    own = (
        [f"{entry}.{name}" for name in entries_of(find(game.assembly.rules, entry))]
        if entry
        else []
    )
    wanted = (path, *(one for one in changed if one in own), *own, *changed, *counts, *by_path)
    first = next((by_path[one] for one in wanted if one in by_path), None)
    place, path = (first.place, first.path) if first else ("", "")
    places = list(dict.fromkeys(one.place for one in found))
    olds = (one.now for old in before for one in numbers(old) if one.path == path)
    was = next((old for old in olds if first and first.now not in (None, old)), None)
    return Numbers(places, place, [one for one in found if one.place == place], path, was)


def numbers(game: Game) -> list[Number]:
    labels = Labels(game.rules)
    of_rules = sorted(
        _of_rules(game, labels), key=lambda one: list(_places().values()).index(one.place)
    )
    settings = [one for one in of_rules if one.path.startswith("settings.")]
    return [*settings, *_of_encounter(game, labels), *of_rules[len(settings) :]]


def _places() -> dict[str, str]:
    return {
        "settings": _("Settings"),
        "modifiers": _("Modifiers"),
        "catalog": _("Catalog"),
        "tables": _("Tables"),
        "sheets": _("Sheets"),
        "actions": _("Actions"),
        "procedures": _("Procedures"),
        "formulas": _("Formulas"),
    }


def _of_rules(game: Game, labels: Labels) -> Iterator[Number]:
    places, machine = _places(), game.machine(Seeded(0))
    for path, formula in _formulas(labels):
        place, text = places.get(path.partition(".")[0]), formula.at.text
        if not place or formula.type.kind not in ("number", "dice", "roll"):
            continue
        group, _separator, label = labels.whole(path).rpartition(SEPARATOR)
        # With no text, it is a cell that is left out, or a part of a printed notation.
        now = plain(text.replace("−", "-")) if text else machine.evaluate(formula)
        if isinstance(now, Real):
            yield Number(path, place, group, label, float(now))
        elif find(game.assembly.rules, path):
            yield Number(path, place, group, label, None)
        elif text:  # it comes from `like`, so there is no `previous`
            yield Number(path, place, group, label, None, formula=f"({text})")


def _formulas(labels: Labels) -> Iterator[tuple[str, Expr]]:
    for path, part in labels.parts.items():
        match part:
            case CatalogEntry(value=Make() as made):
                own = zip(made.fields, made.parts, strict=True)
                yield from ((f"{path}.{field}", value) for field, value in own)
            case Setting() | Formula() | ModifierRow():
                yield path, part.value
            case Stored() if part.default:
                yield f"{path}.default", part.default
            case Step(body=Work(value=value)):
                yield path, value
            case Table():
                for row in part.leaves():
                    yield from zip(_cells(row, part), row.cells, strict=True)


def _cells(row: Row, table: Table) -> list[str]:
    return [f"{row.path}.{column}" for column in table.columns] or [row.path]


def _of_encounter(game: Game, labels: Labels) -> Iterator[Number]:
    machine, rules = game.machine(Seeded(0)), game.rules

    def fields(key: str, record: Record, place: str, group: str = "") -> Iterator[Number]:
        for name, value, type in rules.stored_in(record):
            label = labels.own(f"sheets.{record.sheet}.{name}")
            if type.kind == "number" and value is not None:
                yield Number(f"{key}.{name}", place, group, label, float(value))
            elif type.kind == "by" and type.of.kind == "number":
                for word, one in value.items():
                    yield Number(
                        f"{key}.{name}.{word}", place, label, labels.word(word), float(one)
                    )
            elif isinstance(value, Record) and not value.key and not group:
                yield from fields(f"{key}.{name}", value, place, label)

    for _side, key, entry, record, name in seats(game, machine):
        count = plain(text_of(entries_of(entry.value).get("count", entry).value))
        count = 1 if isinstance(count, str) else count
        yield Number(f"{key}.count", name, "", _("How many"), count, 1)
        yield from fields(key, record, name)
    yield from fields("scene", machine.scene, _("Scene"))
    for key, thing in machine.named.items():
        if thing.sheet != "character":
            yield from fields(key, thing, _("Scene"), label_of(thing, machine))
