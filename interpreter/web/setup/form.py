"""What the form that sets up an encounter offers to fill in."""

import os
from dataclasses import replace

from ...authoring.encounters import Plan, mapped_sheets
from ...authoring.keeping.edits import count_in
from ...authoring.splicing import Document
from ...game.game import Game
from ...loading.disk import path_of
from ...loading.file_names import reference_to, sibling
from ...loading.parties import references
from ...model.rules import Ruleset
from ...model.types import NUMBER
from ...runtime.machine import Machine
from ...runtime.suppliers import Seeded
from ...syntax.tree import Entry, Map, Node, entries_of, text_of
from ...tracker.cards import figures_of, side_label
from ...tracker.value_names import label_of
from ...tracker.views import Option
from .. import folder, offered
from ..selection import Selection
from .encounters import named_in


class Sheet:
    def __init__(self, rules: Ruleset, sheet: str, holders: dict[str, bool]) -> None:
        holder, is_list = next(iter(holders.items()), ("", True))
        self.holder, self.single = holder, not is_list  # the scene's field for such things
        self.label = rules.label(f"sheets.scene.{holder}" if holder else f"sheets.{sheet}")
        self.axes = rules.sheets[sheet].axes
        self.sheet, self.catalog = sheet, _catalog(rules, sheet)


class Present:
    """An entry of a file: a character, several alike, or a thing."""

    def __init__(self, machine: Machine, key: str, entry: Entry) -> None:
        count, rules = count_in(entry.value), machine.rules
        record = machine.named.get(key) or machine.named[f"{key}_1"]
        self.key, self.sheet, self.like, self.count = key, record.sheet, record.entry, count
        label = label_of(record, machine)
        self.name = label if record.key == key else label.removesuffix("1").rstrip(" _")
        axes = rules.sheets[record.sheet].axes.values()
        self.spot = {field: NUMBER.shown(machine.read(record, field), rules) for field in axes}
        is_somebody = record.sheet == "character"
        figures = figures_of(machine, record) if is_somebody else ()
        self.figures = [one for one in figures if not rules.is_passing(one.sheet, one.name)]
        held = record.conditions if is_somebody else ()
        self.conditions = [rules.label(f"conditions.{one}") for one in held]


def present(game: Game, entries: Node | None) -> list[Present]:
    machine = game.machine(Seeded(0))
    known = (
        pair for pair in entries_of(entries).items() if {pair[0], f"{pair[0]}_1"} & {*machine.named}
    )
    return [Present(machine, key, entry) for key, entry in known]


class Seated:
    def __init__(self, game: Game, side: Node, reference: str) -> None:
        path = os.path.realpath(sibling(game.layers[-1].source, reference)[0])
        sources = (party.source for party in game.parties)
        top = Document(
            next(one.text for one in sources if os.path.realpath(path_of(one.id)) == path)
        ).top
        self.key, self.file = reference, reference_to(path, folder.root())
        self.title, self.members = text_of(top.get("party")), present(game, top.get("characters"))
        # Those of whom the encounter still speaks, though they have died or left.
        stale = {one.span.start for one in game.warnings if one.code == "not-in-party"}
        seats = (
            one.value for one in entries_of(side).values() if one.key.text.strip() == reference
        )
        self.departed = [
            {"key": key, "sheet": "character", "name": entry.key.text.replace("_", " ")}
            for key, entry in entries_of(next(seats, None)).items()
            if entry.key.span.start in stale
        ]


class Lineup:
    def __init__(self, game: Game, top: Map, side: str) -> None:
        entry = entries_of(top.get("sides"))[side]
        self.key, self.name = entry.key.text, side_label(game, entry.key.text)
        self.characters = present(game, entry.value)
        files = (one.text.strip() for at, one in references(top) if at == side)
        self.parties = [Seated(game, entry.value, file) for file in files]


class Blanks:
    def __init__(self, asked: Selection, form: Plan) -> None:
        game = replace(asked.bench(), target=form.base or asked.game).game()
        rules = game.rules
        self.character = Sheet(rules, "character", {})
        self.things = [Sheet(rules, *mapped) for mapped in mapped_sheets(rules).items()]
        holders = {thing.holder for thing in self.things}
        self.has_scene = bool({*rules.sheets["scene"].order} - holders)
        # What the encounter that is being changed holds.
        top = Document(game.layers[-1].source.text if form.base else "sides:").top
        self.title = game.title if form.base else None
        self.sides = [Lineup(game, top, side) for side in entries_of(top.get("sides"))]
        groups = entries_of(top.get("things"))
        mapped = (groups[one.sheet].value for one in self.things if one.sheet in groups)
        self.placed = [one for group in mapped for one in present(game, group)]
        named = named_in(game, asked.bench()) if form.base else {}
        ticked = {offered.id_of(one, asked.bench().reader()) for one in asked.bench().house_rules}
        own = {*named, *ticked} if form.base else ()  # a party's can't be unticked here
        ruled = (layer for layer in game.layers[1:-1] if layer.source.id in own)
        self.house_rules = [Option(layer.source.id, layer.title) for layer in ruled]


def _catalog(rules: Ruleset, sheet: str) -> list[Option]:
    return [Option(name, rules.label(at)) for name, at in rules.catalog.get(sheet, {}).items()]
