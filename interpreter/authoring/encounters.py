"""A plan of who is in an encounter, and a new file written from one. Values are as typed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase

from ..base.language import _
from ..base.names import is_name, is_name_character, is_reserved, name_of
from ..model.rules import Ruleset
from ..model.types import TEXT
from ..syntax.yaml.writer import Styled, Value
from .splicing import WRITER, CannotEdit, typed_value

_DEEPEST = 12  # of a value
_ENDINGS = ("", *(f" {mark}" for mark in (*ascii_uppercase[1:], *range(27, 1000))))


@dataclass(frozen=True)
class Entrant:
    """A character, or a thing on the map. Of one that has a `key`, only what is to change."""

    like: str | None = None
    sheet: str = "character"
    name: str = ""
    count: int | None = None
    fields: Mapping[str, object] = field(default_factory=dict)
    key: str = ""  # its name, if the file has it already
    gone: bool = False


@dataclass(frozen=True)
class Seat:
    """A party on a side, with what holds for its members in this fight."""

    file: str  # as the encounter would name it
    members: Sequence[Entrant] = ()
    departed: Sequence[Entrant] = ()  # no longer in it; the encounter forgets those that are `gone`
    key: str = ""
    gone: bool = False


@dataclass(frozen=True)
class Side:
    characters: Sequence[Entrant]
    name: str = ""
    key: str = ""
    parties: Sequence[Seat] = ()
    gone: bool = False


@dataclass(frozen=True)
class Plan:
    sides: Sequence[Side]
    title: str = ""
    things: Sequence[Entrant] = ()
    scene: Mapping[str, object] = field(default_factory=dict)
    base: str = ""  # the encounter or the party that it changes
    without: Sequence[str] = ()  # the ids of house rules that it is to name no longer


def mapped_sheets(rules: Ruleset) -> dict[str, dict[str, bool]]:
    """The sheets of things on the map, with the scene's fields that hold one, or (True) several."""
    scene = rules.sheets["scene"].order if "scene" in rules.sheets else ()
    mapped = (name for name, sheet in rules.sheets.items() if sheet.axes)
    found = {name: dict[str, bool]() for name in mapped if name not in ("character", "scene")}
    for name in scene:
        type = rules.field_type("scene", name)
        item = type.of if type.kind == "list" else type
        if item.kind == "record" and item.name in found:
            found[item.name][name] = type.kind == "list"
    return found


def written(plan: Plan, files: Sequence[str], rules: Ruleset) -> str:
    """A new encounter, which names its rules as `files`."""
    taken, names = seated_names(plan), set[str]()
    filled = ((side, members(side, taken, rules)) for side in plan.sides if not side.gone)
    if not (sides := {side_name(side.name, names): who for side, who in filled if who}):
        raise CannotEdit(_("Add a character first."))
    scene, things = values(plan.scene, "scene", rules), {}
    for sheet, holders in mapped_sheets(rules).items():
        if placed := entrants([one for one in plan.things if one.sheet == sheet], taken, rules):
            things[sheet] = placed
            for holder, is_list in list(holders.items())[:1]:
                scene[holder] = list(placed) if is_list else next(iter(placed))
    head: dict[str, Value] = {"encounter": plan.title.strip() or _("Encounter")}
    head |= {key: Styled(v, inline=True) for key, v in (("rules", files), ("scene", scene)) if v}
    parts: list[Mapping[str, Value]] = [head, things and {"things": things}, {"sides": sides}]
    return "\n\n".join("\n".join(WRITER.block(part)) for part in parts if part) + "\n"


def new_party(title: str, game: str) -> str:
    head: dict[str, Value] = {"party": title, "rules": Styled([game], inline=True)}
    return "\n".join(WRITER.block(head | {"characters": None})) + "\n"


def latecomer(character: Entrant, taken: set[str], rules: Ruleset) -> str:
    """One line of a side."""
    return next(WRITER.block(entrants([character], taken, rules)))


def seated_names(plan: Plan) -> set[str]:
    seats = (seat for side in plan.sides for seat in side.parties if not seat.gone)
    return {one.key for seat in seats for one in seat.members}


def side_name(typed: str, taken: set[str]) -> str:
    name = _unique(typed.strip() or _("Side"), taken)
    return name if name_of(name) == key_for(name) else key_for(name)


def members(side: Side, taken: set[str], rules: Ruleset) -> dict[str, Value]:
    """What to write under a new side."""
    found: dict[str, Value] = {}
    for seat in (seat for seat in side.parties if not seat.gone):
        placed = ((one.key, values(one.fields, "character", rules)) for one in seat.members)
        found[seat.file] = {key: Styled(own, inline=True) for key, own in placed if own}
    return found | entrants(side.characters, taken, rules)


def entrants(planned: Sequence[Entrant], taken: set[str], rules: Ruleset) -> dict[str, Value]:
    found: dict[str, Value] = {}
    for one in (one for one in planned if not one.gone):
        like, count = one.like or "", one.count or 1
        plain = _("Character") if one.sheet == "character" else rules.label(f"sheets.{one.sheet}")
        plain = rules.label(f"catalog.{one.sheet}.{one.like}") if one.like else plain
        label = _unique(one.name.strip() or plain[:1].upper() + plain[1:], taken, count)
        typed = {"like": like, "count": "" if count == 1 else str(count), **one.fields}
        own = {"label": label, **values(typed, one.sheet, rules)}
        found[key_for(label)] = Styled(own, inline=True)
    return found


def values(typed: Mapping[str, object], sheet: str, rules: Ruleset) -> dict[str, Value]:
    """Texts, and lists and mappings of them. Those may also be typed as in a file."""
    types = rules.sheets[sheet].fields if sheet in rules.sheets else {}
    found: dict[str, Value] = {}
    for name, value in typed.items():
        if not isinstance(value, str):
            found[name] = _nested(value, name, _DEEPEST)
        elif text := value.strip():
            found[name] = text if types.get(name) == TEXT else typed_value(text, mapping=True)
    return found


def _nested(value: object, name: str, room: int) -> Value:
    if isinstance(value, dict) and room:
        return {key: _nested(part, name, room - 1) for key, part in value.items()}
    if isinstance(value, list) and room:
        return [_nested(part, name, room - 1) for part in value]
    if not isinstance(value, str):
        raise CannotEdit(_("{name} can't be written as it stands.", name=name))
    return value


def _unique(label: str, taken: set[str], count: int = 1) -> str:
    """`label`, with a letter after it if another has it. Its names are then taken too."""
    for ending in _ENDINGS:
        key = key_for(label + ending)
        made = {key, *(f"{key}_{n}" for n in range(1, min(count, 1000) + 1) if count > 1)}
        if not made & taken:
            taken |= made
            return label + ending
    raise CannotEdit(_("There are too many characters."))


def key_for(label: str) -> str:
    """A name that formulas can use, whatever was typed."""
    key = name_of("".join(sign if is_name_character(sign) else " " for sign in label))
    return key if key and is_name(key) and not is_reserved(key) and key != "scene" else f"_{key}"
