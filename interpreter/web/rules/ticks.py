"""Ticking a house rule writes it in the draft's `extends`, so the file holds what the screen shows.

A house rule that itself builds on the draft can't be written there. It applies above the draft.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from ...authoring import house_rules
from ...authoring.splicing import Document
from ..lineage import Lineage
from ..selection import Bench


@dataclass(frozen=True)
class Ticks:
    below: list[str]  # all that the draft builds on, in order
    above: list[str]  # the others in force
    heirs: list[str]  # those of `above` that build on the draft
    missing: list[str]


def settled(
    game: str, name: str, text: str, wanted: Sequence[str], untick: Sequence[str] = ()
) -> tuple[str, Ticks]:
    """The draft with `wanted` in force, but neither `untick` nor whatever builds on those."""
    lineage = _lineage(game, name, text)
    ticked = [one for one in wanted if lineage.kind(one) == "house_rule"]
    in_force = lineage.house_rules(name, *ticked)
    gone = {one for one in in_force if one != name and set(untick) & set(lineage.files(one))}
    heirs = [one for one in lineage.heirs(name, in_force) if one not in gone]
    heirs = [one for one in heirs if one not in lineage.files(name)]  # else they make a circle
    old, parents = lineage.parents(name), list[str]()
    for parent in old:
        staying = (one for one in lineage.house_rules(parent) if one not in {name, *gone})
        others = [one for one in staying if one not in lineage.files(*parents)]
        parents += others if parent in gone else [parent]
    covered = {name, *gone, *lineage.files(*parents, *heirs)}
    parents += dict.fromkeys(one for one in ticked if one not in covered)
    if parents != list(old) and house_rules.summary(text):
        parents = [one for one in parents if one != game]
        games = [one for one in lineage.files(*parents) if lineage.kind(one) == "ruleset"]
        parents = parents if games[:1] == [game] else [game, *parents]
        written = [old.get(one) or lineage.reference(one, name) for one in dict.fromkeys(parents)]
        text = house_rules.rebase(Document(text), written)
        lineage = _lineage(game, name, text)
    in_force = lineage.house_rules(name, *heirs)
    place = in_force.index(name) if name in in_force else len(in_force)
    missing = [one for one in in_force if not lineage.reader.has(lineage.id(one))]
    return text, Ticks(in_force[:place], in_force[place + 1 :], heirs, missing)


def moved(game: str, name: str, text: str, to: str) -> str:
    """The draft as it must read under another name, to go on extending the same files."""
    lineage = _lineage(game, name, text)
    written = lineage.moved(name, to)
    is_same = written == list(lineage.parents(name).values())
    return text if is_same else house_rules.rebase(Document(text), written)


def _lineage(game: str, name: str, text: str) -> Lineage:
    return Lineage(game, Bench(game).with_text(name, text).reader())
