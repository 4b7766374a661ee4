"""The sheet of a character, a thing or the scene, as a party or an encounter writes it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from ...authoring.encounters import Entrant, Plan, mapped_sheets
from ...authoring.splicing import Document
from ...game.game import Game
from ...loading.parties import alone
from ...model.expressions import Make, Named, Roll
from ...model.types import DICE, Type
from ...syntax.tree import Node, entries_of
from ...syntax.yaml.keywords import file_kind
from ..rules.forms.base import Choice, Field, Values, capital, content
from ..rules.forms.controls import Controls, written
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


def describe(
    asked: Selection, form: Plan, entrant: Entrant, values: Mapping[str, object] | None
) -> Described:
    game = replace(asked.bench(), target=form.base or asked.game).game()
    rules, sheet = game.rules, entrant.sheet
    is_party = bool(form.base) and file_kind(game.layers[-1].source.text) == "party"
    has_new = not is_party and any(one.characters or one.parties for one in form.sides)
    controls = _Controls(game, (has_new and formed(asked.bench(), form).examine().game) or game)
    before = _stated(game, controls, entrant, is_party) if entrant.key else {}
    if values is None:
        values = (
            before | ({} if entrant.like is None else {"like": entrant.like}) | {**entrant.fields}
        )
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
    changes = {key: new.get(key, "") for key in old | new if old.get(key) != new.get(key)}
    return Described(fields(values), values, changes)


def _plain(values: object) -> dict[str, Any]:
    return dict(json.loads(json.dumps(values, default=lambda verbatim: verbatim.text)))


def _stated(game: Game, controls: Controls, entrant: Entrant, is_party: bool) -> dict[str, Any]:
    """What the file says. A roll or the name of a thing is as written, and the rest worked out."""
    own = [one for one in game.setup.entrants if one.key in (entrant.key, f"{entrant.key}_1")]
    made = (
        game.setup.scene if entrant.sheet == "scene" else own and (own[0].rolled or own[0].record)
    )
    if not made:
        return {}
    meant, found = game.rules.other_names.meant, {}
    for key, entry in entries_of(_node(game, entrant, is_party)).items():
        field = (
            key
            if key in made.fields
            else [*meant(f"sheets.{entrant.sheet}", entry.key.text), ""][0]
        )
        if field in made.fields and _is_unsettled(made, field):
            found[field] = written(entry.value)
    settled = [
        pair
        for pair in zip(made.fields, made.parts, strict=True)
        if not _is_unsettled(made, pair[0])
    ]
    rest = replace(
        made, fields=tuple(f for f, _part in settled), parts=tuple(p for _f, p in settled)
    )
    return (
        {"like": made.name}
        | controls.stated(rest, controls.entry(entrant.sheet, made.name))
        | found
    )


def _is_unsettled(made: Make, field: str) -> bool:
    nodes = made.parts[made.fields.index(field)].walk()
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
