"""The requests of the form that sets up an encounter, and the rules that a plan comes to."""

from dataclasses import replace
from pathlib import Path

from ...authoring.encounters import Entrant, Plan, Side, written
from ...authoring.revisions import moved, revised, rules_in, with_rules
from ...base.language import _
from ...base.problems import Problems
from ...game.game import Game
from ...loading import bundled
from ...loading.documents import Documents
from ...loading.file_names import sibling
from ...model.rules import Ruleset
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

    named, is_beside = named_in(game, bench), Path(name).parent == Path(plan.base).parent
    ticked = (offered.id_of(rule, bench.reader()) for rule in bench.house_rules)
    files = [
        (is_beside and named.get(id)) or offered.reference(id, name)
        for id in dict.fromkeys([*named, *ticked])
        if id not in plan.without
    ]
    return moved(with_rules(revised(game, plan), files), reference)


def named_in(game: Game, bench: Bench) -> dict[str, str]:
    """By id, as written: the rules that the encounter names itself, and not through a party."""
    source, documents = game.layers[-1].source, Documents(bench.reader(), Problems())
    home = bundled.game_of(game.layers[0].source.id)
    found = ((documents.meant(text, source, home), text) for text in rules_in(source.text))
    return {at.id: text for at, text in found if at}
