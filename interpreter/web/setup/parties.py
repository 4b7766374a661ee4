"""A party: made, looked at and changed. Each change is written at once."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ...authoring.encounters import Entrant, Plan, key_for, new_party
from ...authoring.revisions import rekeyed, revised, rules_in, with_rules
from ...authoring.splicing import Document
from ...base.language import _
from ...base.names import fold, name_of
from ...game.game import Game
from ...model.expressions import Named
from ...syntax.tree import entries_of, text_of
from .. import folder, offered
from ..requests import Refusal
from ..selection import Bench, Selection
from .encounters import require_saved
from .faults import Fault, faults
from .form import Sheet, present


class Party:
    def __init__(self, asked: Selection, file: str) -> None:
        folder.read(file, "party")
        game = replace(asked.bench(), target=file).game()
        self.file, self.title = file, game.title
        self.members = present(game, Document(game.layers[-1].source.text).top.get("characters"))
        self.character = Sheet(game.rules, "character", {})
        own = (one for one in game.warnings if one.span.source.id == game.layers[-1].source.id)
        self.warnings = faults((one for one in own if one.code != "empty-side"), game.rules)


def create(game: str, title: str) -> str:
    name = name_for(title)
    text = new_party(title.strip(), offered.reference(game, name))
    Bench(name).with_text(name, text).game()
    folder.write(name, text, "")
    return name


def change(asked: Selection, form: Plan) -> list[Fault]:
    """Nothing is written if there are any."""
    bench, stamp = replace(asked.bench(), target=form.base), folder.read(form.base, "party")[1]
    members = entries_of(Document(bench.game().layers[-1].source.text).top.get("characters"))
    text = revised(bench.game(), form)
    for one in (one for side in form.sides for one in side.characters if one.key):
        if one.key not in members:
            raise Refusal(_("{name} is no longer there.", name=one.key.replace("_", " ")), 404)
        if one.name.strip() and not one.gone:
            text = _following(text, one, bench.game(), form.base)
    problems = bench.with_text(form.base, text).examine().problems
    if not (errors := [one for one in problems if one.severity == "error"]):
        if not (named := naming(form.base, text, bench.house_rules)):
            require_saved(bench)
            Bench(form.base).with_text(form.base, text).game()
        folder.write(form.base, named or text, stamp)
    return faults(errors, bench.game().rules)


def _following(text: str, member: Entrant, game: Game, file: str) -> str:
    """The name for formulas follows a new label, which ends a clash with somebody else's.

    It stays if the party, or an encounter that can be played with it, uses either.
    """
    old, new = member.key, key_for(member.name)
    records = [one.record for one in game.setup.entrants]
    parts = [*records, *(held.of for one in records for held in one.holdings if held.of)]
    named = {node.key for part in parts for node in part.walk() if isinstance(node, Named)}
    if old not in game.setup.names or old in named or {new, f"{new}_1"} & {*game.setup.names}:
        return text
    either = f"{old}|{new}".replace("_", ".")
    pattern = rf"(?s)\A(?=.*{re.escape(fold(Path(file).name))}).*\b(?:{either})\b"
    others = offered.holding(pattern, game.layers[0].source.id, [game.layers[-1].source.id])
    if any(one.kind == "encounter" and Bench(one.name).examine().game for one in others):
        return text
    return rekeyed(text, old, new)


def naming(name: str, text: str, house_rules: Sequence[str]) -> str | None:
    """The party, naming those house rules without which it would not load, and no others.

    None if no such will do: it is loaded from the disk, where an unsaved one does not count.
    """
    named = rules_in(text)
    saved = (rule for rule in house_rules if offered.id_of(rule, folder.reader()))
    more = [
        one for rule in dict.fromkeys(saved) if (one := offered.reference(rule, name)) not in named
    ]
    for needed in ([], *([one] for one in more if more[1:]), more):
        trial = with_rules(text, [*named, *needed])
        if Bench(name).with_text(name, trial).examine().game:
            return trial
    return None


def name_for(title: str) -> str:
    if not title.strip():
        raise Refusal(_("Give it a name."))
    letters = "".join(sign if sign.isalnum() else " " for sign in title)
    return folder.free_name(name_of(letters).replace("_", "-")[:60] or "party")


def title_of(text: str) -> str:
    return text_of(Document(text).top.get("party"))
