"""Encounters made with forms: what the forms offer, and the file that they come to."""

import re
from dataclasses import replace

from ..formulas.names import fold, is_name, is_reserved, name_of
from ..language import _
from ..rules.model import Ruleset
from . import folder, library
from .asking import Asked, Json, Refusal
from .bench import Bench
from .reading import problems_json
from .splicing import written, written_formula

_MOST_STAGED = 40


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
            asked.part("form"), [library.reference(r, name) for r in (bench.target, *saved)]
        )
        Bench(name).with_text(name, text).game()
        folder.write(name, text, "")
        return {"file": name}
    problems = formed(bench, asked.part("form")).examine().problems
    return {"problems": problems_json(p for p in problems if p.severity == "error")}


def formed(bench: Bench, form: Asked) -> Bench:
    """The bench, with an encounter that is on no disk."""
    name = folder.free_name(_("encounter"), ".yaml")
    text = _text(form, [library.reference(bench.target, name)])
    return replace(bench.with_text(name, text), target=name)


def staged(bench: Bench, encounter: str) -> Bench:
    """On an encounter, or with none, on the catalog's characters, each against all."""
    if encounter:
        return replace(bench, target=encounter)
    rules = bench.game().rules
    likes = list(rules.catalog.get("character", {}))[:_MOST_STAGED] or [""]
    sides = []
    for number, like in enumerate(likes * 2 if len(likes) == 1 else likes, 1):
        label = rules.label(f"catalog.character.{like}") if like else _("Character")
        name = f"{label} {number}" if len(likes) == 1 else label
        sides.append({"name": f"side_{number}", "characters": [{"like": like, "name": name}]})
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
        }
        for name in rules.sheets[sheet].fields
        if name in declared
    ]


def _options(rules: Ruleset, sheet: str, field: str) -> list[Json]:
    type = rules.field_type(sheet, field)
    type = type.of if type.kind == "list" else type
    labels = {"yes": _("yes"), "no": _("no")} if type.kind == "flag" else {}
    labels |= {word: rules.word_label(word, type) for word in type.words}
    if type.kind == "record" and type.name != "character":
        labels |= {name: rules.label(at) for name, at in rules.catalog.get(type.name, {}).items()}
    return [{"value": value, "label": label} for value, label in labels.items()]


def _text(form: Asked, rules: list[str]) -> str:
    lines = [
        f"encounter: {written(form.text('title').strip() or _('Encounter'))}",
        f"rules: [{', '.join(written(name, True) for name in rules)}]",
    ]
    if scene := _pairs(form.texts_by_name("scene")):
        lines.append(f"scene: {{{', '.join(scene)}}}")
    lines += ["", "sides:"]
    keys: set[str] = set()
    sides: set[str] = set()
    for side in form.parts("sides"):
        if characters := side.parts("characters"):
            name = side.text("name").strip()
            lines.append(f"  {_key(name or _('side'), sides, keep_spelling=True)}:")
            lines += [f"    {entrant(character, keys)}" for character in characters]
    if not keys:
        raise Refusal(_("Add a character first."))
    return "\n".join(lines) + "\n"


def entrant(character: Asked, keys: set[str]) -> str:
    """One line of a side. `keys` are the names taken, and it adds its own."""
    name, like = character.text("name").strip(), character.text("like")
    count = character.number("count", 1)
    values = {"like": like, "count": "" if count == 1 else str(count)}
    pairs = [f"label: {written(name, True)}"] if name else []
    pairs += _pairs(values | character.texts_by_name("fields"))
    key = _key(name or like or _("Character"), keys, count=min(count, 1000))
    return f"{key}: {{{', '.join(pairs)}}}"


def _pairs(values: dict[str, str]) -> list[str]:
    given = {name: value.strip() for name, value in values.items() if value.strip()}
    return [f"{written(name, True)}: {_value(value)}" for name, value in given.items()]


def _value(value: str) -> str:
    # A mapping, such as armour by location, may be typed as in a file.
    if re.fullmatch(r"\{.*\}", value) and written_formula(f"[{value}]") == f"[{value}]":
        return value
    return written_formula(value, True)


def _key(label: str, taken: set[str], count: int = 1, keep_spelling: bool = False) -> str:
    """A name that formulas can use, whatever was typed."""
    words = re.findall(r"\w+", label if keep_spelling else fold(label))
    stem = (" " if keep_spelling else "_").join(words)[:40].strip()
    tries = (stem, f"n{stem}", *(f"{start}_{n}" for n in range(2, 2000) for start in (stem, "n")))
    for key in tries:
        made = {name_of(key), *(f"{name_of(key)}_{n}" for n in range(1, count + 1) if count > 1)}
        if is_name(name_of(key)) and not is_reserved(name_of(key)) and not made & taken:
            taken |= made
            return key
    raise Refusal(_("There are too many characters."))
