"""Encounters made with forms: what the forms offer, and the file that they come to."""

import re
from dataclasses import replace
from string import ascii_uppercase

from ..formulas.names import is_name, is_name_character, is_reserved, name_of
from ..language import _
from ..rules.model import Ruleset
from ..rules.types import Type
from . import folder, library
from .asking import Asked, Json, Refusal
from .bench import Bench
from .reading import problems_json
from .splicing import written, written_formula

_MOST_STAGED = 40
_NUMBERED = [f" {number}" for number in range(27, 1000)]


def encounter(asked: Asked) -> Json:
    """Without `form`, what to fill in. With one, its problems; with `as` too, it is saved."""
    bench = Bench.asked(asked)
    if "form" not in asked:
        rules = bench.game().rules
        catalog = rules.catalog.get("character", {})
        return {
            "catalog": [{"value": name, "label": rules.label(at)} for name, at in catalog.items()],
            "character": _fields(rules, "character"),
            "scene": _fields(rules, "scene"),
        }
    if name := asked.text("as"):
        saved = [rule for rule in bench.house_rules if rule in asked.texts("with")]
        text = _text(
            asked.part("form"),
            bench.game().rules,
            [library.reference(r, name) for r in (bench.target, *saved)],
        )
        Bench(name).with_text(name, text).game()
        folder.write(name, text, "")
        return {"file": name}
    problems = formed(bench, asked.part("form")).examine().problems
    return {"problems": problems_json(p for p in problems if p.severity == "error")}


def formed(bench: Bench, form: Asked) -> Bench:
    """The bench, with an encounter that is on no disk."""
    name = folder.free_name(_("encounter"), ".yaml")
    text = _text(form, bench.game().rules, [library.reference(bench.target, name)])
    return replace(bench.with_text(name, text), target=name)


def staged(bench: Bench, encounter: str) -> Bench:
    """On an encounter, or with none, on the catalog's characters, each against all."""
    if encounter:
        return replace(bench, target=encounter)
    rules = bench.game().rules
    likes = list(rules.catalog.get("character", {}))[:_MOST_STAGED] or [""]
    sides = [{"characters": [{"like": like}]} for like in (likes * 2 if len(likes) == 1 else likes)]
    return formed(bench, Asked({"title": _("The catalog's characters"), "sides": sides}))


def _fields(rules: Ruleset, sheet: str) -> list[Json]:
    if sheet not in rules.sheets:
        return []
    axes = {name: axis for axis, name in rules.sheets[sheet].axes.items()}
    declared = set(rules.sheets[sheet].order)
    return [
        {
            "name": name,
            "label": rules.label(f"sheets.{sheet}.{name}"),
            "axis": axes.get(name, ""),
            "kind": rules.field_type(sheet, name).kind,
            "options": _options(rules, sheet, name),
            "example": _example(rules, rules.field_type(sheet, name)),
        }
        for name in rules.sheets[sheet].fields
        if name in declared
    ]


def _example(rules: Ruleset, type: Type) -> str:
    """How to type a value, where that is not plain."""
    words = rules.words[type.name].words if type.kind == "by" else ()
    return f"{{{words[0]}: 2}}" if words else "[…]" if type.kind == "list" else ""


def _options(rules: Ruleset, sheet: str, field: str) -> list[Json]:
    type = rules.field_type(sheet, field)
    type = type.of if type.kind == "list" else type
    labels = {"yes": _("yes"), "no": _("no")} if type.kind == "flag" else {}
    labels |= {word: rules.word_label(word, type) for word in type.words}
    if type.kind == "record" and type.name != "character":
        labels |= {name: rules.label(at) for name, at in rules.catalog.get(type.name, {}).items()}
    return [{"value": value, "label": label} for value, label in labels.items()]


def _text(form: Asked, rules: Ruleset, files: list[str]) -> str:
    lines = [
        f"encounter: {written(form.text('title').strip() or _('Encounter'))}",
        f"rules: [{', '.join(written(name, True) for name in files)}]",
    ]
    if scene := _pairs(form.texts_by_name("scene")):
        lines.append(f"scene: {{{', '.join(scene)}}}")
    lines += ["", "sides:"]
    keys: set[str] = set()
    sides: set[str] = set()
    for side in form.parts("sides"):
        if characters := side.parts("characters"):
            name = _unique(side.text("name").strip() or _("Side"), sides)
            lines.append(f"  {written(name) if name_of(name) == _key(name) else _key(name)}:")
            lines += [f"    {entrant(character, keys, rules)}" for character in characters]
    if not keys:
        raise Refusal(_("Add a character first."))
    return "\n".join(lines) + "\n"


def entrant(character: Asked, keys: set[str], rules: Ruleset) -> str:
    """One line of a side. `keys` are the names taken, and it adds its own."""
    like, count = character.text("like"), character.number("count", 1)
    usual = rules.label(f"catalog.character.{like}") if like else _("Character")
    label = _unique(character.text("name").strip() or usual[:1].upper() + usual[1:], keys, count)
    values = {"like": like, "count": "" if count == 1 else str(count)}
    pairs = [f"label: {written(label, True)}", *_pairs(values | character.texts_by_name("fields"))]
    return f"{_key(label)}: {{{', '.join(pairs)}}}"


def _pairs(values: dict[str, str]) -> list[str]:
    given = {name: value.strip() for name, value in values.items() if value.strip()}
    return [f"{written(name, True)}: {_value(value)}" for name, value in given.items()]


def _value(value: str) -> str:
    # One value for each word may be typed as in a file.
    if re.fullmatch(r"\{.*\}", value) and written_formula(f"[{value}]") == f"[{value}]":
        return value
    return written_formula(value, True)


def _unique(label: str, taken: set[str], count: int = 1) -> str:
    """`label`, with a letter after it if another has it. Its names are then taken too."""
    for ending in ("", *(f" {letter}" for letter in ascii_uppercase[1:]), *_NUMBERED):
        key = _key(label + ending)
        made = {key, *(f"{key}_{n}" for n in range(1, min(count, 1000) + 1) if count > 1)}
        if not made & taken:
            taken |= made
            return label + ending
    raise Refusal(_("There are too many characters."))


def _key(label: str) -> str:
    """A name that formulas can use, whatever was typed."""
    key = name_of("".join(sign if is_name_character(sign) else " " for sign in label))
    return key if key and is_name(key) and not is_reserved(key) and key != "scene" else f"_{key}"
