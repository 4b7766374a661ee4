"""The text of a new ruleset, house rule, party or encounter: short, commented, and valid."""

import textwrap
from collections.abc import Sequence
from pathlib import Path

from ..base.language import _, language
from ..game.game import Game
from ..loading import bundled
from ..loading.file_names import reference_to
from ..loading.paths import Place, children, deepest, keys_of, opened
from ..model.types import NUMBER
from ..syntax.tree import Entry, Map, Scalar, entries_of, is_empty
from .excerpts import WRITER, as_yaml, places_at, text_in
from .house_rules import extending

SCHEMA_FOLDER = "schemas"
_TEMPLATES = Path(__file__).parent / "templates"


def new_ruleset(file: Path) -> str:
    body = (_TEMPLATES / f"ruleset.{language()}.yaml").read_text(encoding="utf-8")
    return _joined(_head("ruleset", file)) + body


def new_house_rule(file: Path, game: Game, paths: Sequence[str]) -> str:
    """Each path starts at its present value. With none, a first setting serves as a sample."""
    last = reference_to(game.layers[-1].source.id, file.resolve().parent)
    settings = (rule for path, rule in game.rules.rules.items() if path.startswith("settings."))
    sample = [rule.path for rule in settings if rule.type == NUMBER][:1]
    places = {place.path: place for path in paths or sample for place in _to_change(game, path)}
    finding = _("To find the path of a rule: rulewright show {game} --find WORD", game=last)
    lines = [
        *_head("house_rule", file),
        *WRITER.block({"extends": extending(game, file.resolve().parent)}),
        "",
        *_comment(finding),
        *_comment(_('In a formula, "previous" is the one that you replace: previous + 1')),
        "change:",
    ]
    for path, place in places.items():
        entry = [*_comment(game.rules.labels.get(path, "")), *as_yaml(path, place)]
        lines += [f"  {line}" for line in entry]
    lines += [
        "",
        *_comment(_("Other kinds of change. To use one, take away the # signs and fill it in.")),
        "# add:",
        "#   modifiers.MODIFIER.rows.NAME: {when: CONDITION, value: +1}",
        "# insert:",
        "#   - after: procedures.PROCEDURE.steps.STEP",
        "#     steps:",
        "#       - NAME: FORMULA",
        "# remove:",
        "#   - procedures.PROCEDURE.steps.STEP",
    ]
    return _joined(lines)


def _to_change(game: Game, path: str) -> list[Place]:
    """What to write under `change` for things to stay as they are."""
    rules, keys = game.assembly.rules, keys_of(path)
    near = deepest(rules, keys)
    if near.keys == keys[:-1] and keys[-1] == "when" and "when" in near.shape.keys:
        return [Place(keys, Scalar("yes", near.node.span), near.shape.keys["when"])]
    return [_shortest(place, rules) for place in places_at(game, path)]


def _shortest(place: Place, rules: Map) -> Place:
    """Only the formula of an entry that has one, so that its other keys carry on as they are."""
    if place.shape.name in ("word", "condition") and is_empty(place.node):
        label = Entry(Scalar("label", place.node.span), Scalar(place.keys[-1], place.node.span))
        return place._replace(node=Map({"label": label}, place.node.span))
    parts = {child.keys[-1]: child.node for child in children(place, rules)}
    for key in ("value", "do", "default") if place.shape.name == "field" else ("value", "do"):
        if key in place.shape.keys and isinstance(parts.get(key), Scalar):
            return place._replace(node=parts[key])
    if place.shape.name == "field":  # bare, its type would be read as a new default
        return place._replace(node=opened(place.node, place.shape, rules) or place.node)
    return place


def _cast_head(kind: str, file: Path, game: Game) -> list[str]:
    layers = (layer for layer in game.layers if layer.kind != "encounter")
    files = [reference_to(layer.source.id, file.resolve().parent) for layer in layers]
    ready = list(game.rules.catalog.get("character", ()))
    return [
        *_head(kind, file),
        *_comment(_("The game, then any house rules, in order.")),
        f"rules: {WRITER.flow(files)}",
        "",
        *_comment(_('Give a character only the fields that differ. "count: 3" makes three.')),
        *_comment(_("Ready-made, after like: {names}", names=", ".join(ready)) if ready else ""),
        *_comment(_fields(game, "character")),
    ]


def new_party(file: Path, game: Game) -> str:
    ready = list(game.rules.catalog.get("character", ()))
    lines = [*_cast_head("party", file, game), "characters:"]
    for name in ("ana", "kit"):
        lines += [f"  {name}:", f"    label: {name.title()}"]
        lines += [f"    like: {entry}" for entry in ready[:1]]
    return _joined(lines)


def new_encounter(file: Path, game: Game) -> str:
    """If `game` is a party, that is the first side."""
    ready = list(game.rules.catalog.get("character", ()))
    lines = [*_cast_head("encounter", file, game), "sides:"]
    cast = ((_("heroes"), "ana", ready[:1]), (_("foes"), "bo", ready[1:2] or ready[:1]))
    for party in game.parties:
        lines += [f"  {cast[0][0]}:"]
        lines += [f"    {WRITER.key(reference_to(party.source.id, file.resolve().parent))}:"]
        placing = _("What holds in this fight alone goes here, as NAME: {fields}", fields="{…}")
        lines += [f"      {line}" for line in _comment(placing)]
    for side, name, like in cast[len(game.parties) :]:
        while name in game.setup.names:
            name += "b"
        lines += [f"  {side}:", f"    {name}:" + ("" if like else " {}")]
        lines += [f"      like: {entry}" for entry in like]
    if scene := _fields(game, "scene"):
        lines += ["", *_comment(scene), "scene: {}"]
    return _joined(lines)


def _fields(game: Game, sheet: str) -> str:
    names = []
    written = entries_of(deepest(game.assembly.rules, ("sheets", sheet)).node)
    for name, entry in written.items() if sheet in game.rules.sheets else ():
        if game.rules.stored(sheet, name):
            default = entries_of(entry.value).get("default")
            text = text_in(default.value) if default else ""
            names.append(f"{name}\u00a0({text})" if 0 < len(text) < 16 else name)
    return _("Fields (and defaults): {names}", names=", ".join(names)) if names else ""


def _head(kind: str, file: Path) -> list[str]:
    name = f"{kind.replace('_', '-')}.schema.json"
    beside = (file.parent / SCHEMA_FOLDER / name).is_file()
    schema = f"{SCHEMA_FOLDER}/{name}" if beside else (bundled.SCHEMAS / name).as_uri()
    stem = file.resolve().parent.name if file.stem == "ruleset" else file.stem
    title = " ".join(stem.replace("-", " ").replace("_", " ").split()) or kind
    return [
        f"# yaml-language-server: $schema={schema}",
        f"{kind}: {WRITER.scalar(title[0].upper() + title[1:])}",
    ]


def _comment(text: str) -> list[str]:
    lines = textwrap.wrap(text, 96)
    return ["# " + "".join(char if char.isprintable() else " " for char in line) for line in lines]


def _joined(lines: list[str]) -> str:
    return "\n".join(lines) + "\n"
