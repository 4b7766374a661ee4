"""The sheet of a character, a thing or the scene, as a party or an encounter writes it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from ...authoring.encounters import Entrant, Plan, mapped_sheets
from ...authoring.splicing import Document
from ...game.game import Game
from ...loading.parties import alone
from ...model.expressions import Expr, Items, Make, Named, Roll
from ...model.types import DICE, Type
from ...syntax.tree import Node, entries_of
from ...syntax.yaml.keywords import file_kind
from ..rules.forms.base import Choice, Field, Values, capital, content, parts_in
from ..rules.forms.controls import Controls
from ..rules.forms.record_lines import entwined, with_durations
from ..selection import Selection
from .encounters import formed


@dataclass(frozen=True)
class Described:
    fields: list[Field]
    values: Values
    changes: dict[str, Any]  # to the file, as a plan holds them


class _Controls(Controls):
    """A field may also hold one of the encounter's own things or characters."""

    def __init__(self, game: Game, staged: Game) -> None:
        super().__init__(game.rules, game)
        self._entrants, self._catalog = staged.setup.entrants, Controls(game.rules, game)

    def field(self, key: str, *others: Any, **named: Any) -> Field:
        """A record is only ever `like` one of the catalog."""
        make = self._catalog.field if key == "like" else super().field
        return make(key, *others, **named)

    def options(self, type: Type) -> list[Choice]:
        own = [one for one in self._entrants if type == one.record.type]
        named = [Choice(value=one.key, label=capital(one.record.label or one.name)) for one in own]
        listed = super().options(type)
        listed = listed[-1:] if type.kind == "record" and type.name == "character" else listed
        return named + [one for one in listed if one["value"] not in {e.key for e in own}]

    def stated(self, made: Make, model: Make | None) -> dict[str, Any]:
        """A roll or the name of a thing is as written, however deep, and the rest worked out."""
        parts, sheet = dict(zip(made.fields, made.parts, strict=True)), made.type.name
        unsettled = {field: part for field, part in parts.items() if _is_unsettled(part)}
        rest = {field: part for field, part in parts.items() if field not in unsettled}
        found = super().stated(replace(made, fields=(*rest,), parts=(*rest.values(),)), model)
        for field, part in unsettled.items():
            printing = self.rules.sheets[sheet].printings.get(field)
            type = self.rules.field_type(sheet, field)
            found[field] = self._written(part, type, printing and printing.unlisted)
        return found

    def _written(self, part: Expr, type: Type, unlisted: Node | None = None) -> Any:
        if self._machine and not _is_unsettled(part):
            return self._plain(self._machine.records.value(part), type)
        if isinstance(part, Make):
            model = self.entry(type.name, part.name)
            said = {"like": part.name, "label": part.label}
            said["label"] = "" if model and model.label == part.label else part.label
            return {key: text for key, text in said.items() if text} | self.stated(part, model)
        if isinstance(part, Items) and type.kind == "by":
            pairs = zip(self.rules.words[type.name].words, part.parts, strict=True)
            return {w: self._written(p, type.of) for w, p in pairs if p.at.scalar is not unlisted}
        if isinstance(part, Items):
            return [self._written(item, type.of) for item in part.parts]
        return part.key if isinstance(part, Named) else part.at.text


def describe(
    asked: Selection, form: Plan, entrant: Entrant, values: Mapping[str, object] | None
) -> Described:
    game = replace(asked.bench(), target=form.base or asked.game).game()
    rules, sheet = game.rules, entrant.sheet
    is_party = bool(form.base) and file_kind(game.layers[-1].source.text) == "party"
    has_new = not is_party and any(one.characters or one.parties for one in form.sides)
    controls = _Controls(game, (has_new and formed(asked.bench(), form).examine().game) or game)
    before: dict[str, Any] = {}
    if made := _made(game, entrant) if entrant.key else None:
        before = {"like": made.name} | controls.stated(made, controls.entry(sheet, made.name))
    if values is None:
        values = (
            before | ({} if entrant.like is None else {"like": entrant.like}) | {**entrant.fields}
        )
        if isinstance(planned := values.get("conditions"), list):
            values["conditions"] = [parts_in(one).get("give", one) for one in planned]
    # The set-up form has its own boxes for these.
    elsewhere = {"label", *rules.sheets[sheet].axes.values()}
    if is_party:
        elsewhere |= {key for key in rules.sheets[sheet].order if rules.is_passing(sheet, key)}
    else:
        held = mapped_sheets(rules).values() if sheet == "scene" else ()
        elsewhere |= {"like", *(key for holders in held for key in list(holders)[:1])}

    def fields(given: Values) -> list[Field]:
        return [one for one in controls.record(sheet, given) if one["key"] not in elsewhere]

    old, new = (_plain(content(fields(one), one)) for one in (before, values))
    changed = {key for key in old | new if old.get(key) != new.get(key)}
    keys = entries_of(_node(game, entrant, is_party))
    if changed & (together := entwined(rules, sheet, keys, old)):
        changed |= together
    changes = {key: new.get(key, "") for key in old | new if key in changed}
    if made and isinstance(ticked := changes.get("conditions"), list):
        changes["conditions"] = with_durations(ticked, made)
    return Described(fields(values), values, changes)


def _plain(values: object) -> dict[str, Any]:
    return dict(json.loads(json.dumps(values, default=lambda verbatim: verbatim.text)))


def _made(game: Game, entrant: Entrant) -> Make | None:
    if entrant.sheet == "scene":
        return game.setup.scene
    found = {one.key: one.rolled or one.record for one in game.setup.entrants}
    return found.get(entrant.key) or found.get(f"{entrant.key}_1")


def _is_unsettled(part: Expr) -> bool:
    nodes = part.walk()
    return any(isinstance(n, Named) or (isinstance(n, Roll) and n.type != DICE) for n in nodes)


def _node(game: Game, entrant: Entrant, is_party: bool) -> Node | None:
    top = Document(game.layers[-1].source.text).top
    top = alone(top) if is_party else top
    groups = [*entries_of(top.get("sides")).values(), *entries_of(top.get("things")).values()]
    found = (entries_of(group.value).get(entrant.key) for group in groups)
    return (
        top.get("scene")
        if entrant.sheet == "scene"
        else next((one.value for one in found if one), None)
    )
