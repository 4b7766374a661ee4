"""The requests of the form that sets up an encounter, and the rules that a plan comes to."""

from dataclasses import replace
from pathlib import Path

from ...authoring.encounters import Entrant, Plan, Side, written
from ...authoring.revisions import moved, revised, with_rules
from ...authoring.splicing import Document
from ...base.language import _
from ...loading.file_names import sibling
from ...model.rules import Ruleset
from ...syntax.tree import items_of, text_of
from .. import folder, offered
from ..requests import Refusal, malformed
from ..selection import Bench, Selection
from .faults import Fault, faults

_MOST_STAGED = 40


def check(asked: Selection, form: Plan) -> list[Fault]:
    problems = formed(asked.bench(), form).examine().problems
    return faults((one for one in problems if one.severity == "error"), asked.bench().game().rules)


def require_saved(bench: Bench) -> None:
    for rule, text in bench.unsaved:
        if not folder.inside(rule).is_file() or folder.read(rule, "house_rule")[0] != text:
            message = _(
                "The house rule {name} is in force, but has changes that are not saved. "
                "Save it under Rules first, so that this file can name it.",
                name=rule,
            )
            raise Refusal(message, 409)


def save(asked: Selection, form: Plan, file: str) -> None:
    require_saved(bench := asked.bench())
    # Only the encounter that is being changed may be written over.
    stamp = folder.read(file, "encounter")[1] if file == form.base else ""
    text = _text(bench, form, file, bench.game().rules)
    Bench(file).with_text(file, text).game()
    folder.write(file, text, stamp)


def formed(bench: Bench, plan: Plan) -> Bench:
    """The bench, with an encounter that is on no disk."""
    name = folder.free_name(_("encounter"))
    # The house rules stay on the bench, where a comparison can take them off.
    named = bench if plan.base else replace(bench, house_rules=())
    return replace(bench.with_text(name, _text(named, plan, name, bench.game().rules)), target=name)


def staged(bench: Bench, encounter: str) -> Bench:
    """On an encounter, or with none, on the catalog's characters, each against all."""
    if encounter:
        return replace(bench, target=encounter)
    likes = list(bench.game().rules.catalog.get("character", {}))[:_MOST_STAGED] or [""]
    sides = [Side([Entrant(like)]) for like in (likes * 2 if len(likes) == 1 else likes)]
    return formed(bench, Plan(sides, _("The catalog's characters")))


def _text(bench: Bench, plan: Plan, name: str, rules: Ruleset) -> str:
    """The file `name`, which names the rules on the bench."""
    if not plan.base:
        files = [offered.reference(one, name) for one in (bench.target, *bench.house_rules)]
        return moved(written(plan, files, rules), lambda party: offered.reference(party, name))
    game = replace(bench, target=plan.base).game()
    if game.kind != "encounter":
        raise malformed("base")
    new = {seat.file for side in plan.sides for seat in side.parties if not seat.key}

    def reference(party: str) -> str:
        path = party if party in new else sibling(game.layers[-1].source, party)[0]
        return offered.reference(path, name)

    layers = (layer.source.id for layer in game.layers[:-1] if layer.source.id not in plan.without)
    # What the file names already keeps its spelling, while that leads to the same place.
    source, spelling = game.layers[-1].source, {}
    if Path(name).parent == Path(plan.base).parent:
        for text in map(text_of, items_of(Document(source.text).top.get("rules"))):
            spelling[offered.id_of(sibling(source, text)[0], bench.reader())] = text
    files = [spelling.get(id) or offered.reference(id, name) for id in layers]
    return moved(with_rules(revised(game, plan), files), reference)
