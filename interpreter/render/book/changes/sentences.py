"""Each house rule's changes in sentences, with their conditions, and the old value and the new."""

from collections.abc import Iterator
from itertools import groupby

from ....base.language import _
from ....game.game import Game
from ....loading.assembly import Edit
from ....model import rules as model
from ....model.expressions import is_never
from ..parts import Entry, Item, listed, plain, sentence
from ..secrets import belongings, is_secret
from ..tables import table
from ..tactics import tactics
from . import additions
from .phrases import differences, moved_rows, removal, subject
from .stages import Stage, Stages
from .units import Unit

_UNSEEN = ("examples", "checks")
# Keys that steer the program, and change nothing for a player.
_QUIET = {"say", "who", "preference", "also", "units", "notations", "shown", "quiet", "axis"}
_QUIET |= {"needs_at_least", "needs_at_most", "map", "square", "grid"}

_MOST_UNSORTED = 20  # a longer list of changes is sorted under headings

Addition = tuple[Stage, Unit]


def house_rules(game: Game, characters: bool = False, in_full: bool = True) -> list[Entry]:
    """`in_full`: with the new tables and catalog entries, which the book has elsewhere.

    A house rule that only brings characters and their gear is itself a secret.
    """
    stages, steering, entries = Stages(game, characters), tactics(game.rules), []
    gear = belongings(game.rules)
    for layer in (layer for layer in game.layers if layer.kind == "house_rule"):
        summary = Summary(stages, characters, steering)
        for edit in stages.edits:
            if edit.span.source.id == layer.source.id and edit.path.split(".")[0] not in _UNSEEN:
                summary.tell(edit)
        items = summary.items(in_full)
        if not summary.is_all_secret(gear):
            entries.append(Entry(plain(layer.title), "", plain(layer.about), bullets=items))
            entries += summary.tables() if in_full else []
    return entries


class Summary:
    def __init__(self, stages: Stages, characters: bool, steering: set[str]) -> None:
        self.stages, self.characters, self.steering = stages, characters, steering
        self._keeps_secrets = self._is_general = False
        self._found: list[Item | Addition] = []
        self._sections: list[str] = []  # of each of those
        self._told: dict[str, Item | None] = {}  # by path, with the last that was said of it

    def tell(self, edit: Edit) -> None:
        if self._is_kept(edit.path):
            # One line that changes them all, with a `*`, is a rule like any other.
            if edit.verb == "change" and not self._is_general:
                self._is_general = sum(one.span is edit.span for one in self.stages.edits) > 1
            return
        new, path, count = self.stages.after(edit), edit.path, len(self._found)
        if edit.verb in ("add", "insert") and path in new.units:
            self._compare(None, new, path)
        elif edit.verb == "move" and path in new.units:
            where = additions.position(new.units[path], edit.span.source.layer)
            what = subject(new.units[path])
            self._say(path, _("{what} now comes {where}", what=what, where=where))
        else:
            self._edit(edit, new)
        self._sections += [path.split(".")[0]] * len(self._found[count:])
        later = dict.fromkeys(one.span.source.house_rule or "" for one in self.stages.later(edit))
        if later and self._found[count:] and isinstance(last := self._found[-1], Item):
            titles = listed(_("“{text}”", text=plain(title)) for title in later)
            last.note = (
                f"{last.note} {_('See also {rules}, which comes after.', rules=titles)}".strip()
            )

    def is_all_secret(self, gear: set[str]) -> bool:
        is_gear = all(not isinstance(one, Item) and one[1].path in gear for one in self._found)
        return self._keeps_secrets and is_gear and not self._is_general

    def _edit(self, edit: Edit, new: Stage) -> None:
        path, (parent, _dot, last) = edit.path, edit.path.rpartition(".")
        keys = path.split(".")
        quiet = (n for n, key in enumerate(keys) if key in _QUIET)
        if any(".".join(keys[:n]) in new.units for n in quiet) and path not in new.units:
            return
        if last == "note" and parent in new.units:
            if not self._told.get(parent):
                self._say(parent, subject(new.units[parent]))
            if item := self._told[parent]:
                item.note = new.words.note(parent)
            return
        old = self.stages.before(edit)
        both = old.units | new.units
        inside = [one for one in both if f"{one}.".startswith(f"{path}.")]
        for one in inside:
            if not (above := both[one].parent) or above.path not in inside:
                self._compare(old, new, one, deep=True)
        while parent and parent not in both:
            parent = parent.rpartition(".")[0]
        if last == "label" and parent in old.units and parent in new.units:
            names = {"old": subject(old.units[parent]), "new": new.units[parent].title}
            self._say("", _("{old} is now called {new}", **names))
        elif not inside and last != "label":
            self._compare(old, new, parent)
            if not self._told.get(parent) and last not in ("when", "value", "default"):
                what = subject(both[parent]) if parent else new.words.link(path)
                self._say(parent, _("Changes {what}", what=what), new.words.note(parent))

    def _is_kept(self, path: str) -> bool:
        is_kept = is_secret(path) and not self.characters
        self._keeps_secrets |= is_kept
        return is_kept or ".".join(path.split(".")[:2]) in self.steering

    def _say(self, path: str, text: str, note: str = "") -> None:
        self._found.append(item := Item(sentence(text), note))
        self._told[path] = item

    def _compare(self, old: Stage | None, new: Stage, path: str, deep: bool = False) -> None:
        was, now = old.units.get(path) if old else None, new.units.get(path)
        if path in self._told or self._is_kept(path):
            return
        self._told[path] = None
        if old and was and now:
            if deep and now.step and now.step.inner and isinstance(now.rule, model.Procedure):
                text = sentence(_("{what} now goes like this", what=subject(now)), _(":"))
                self._found.append(Item(text, items=new.steps.told([now.step], now.rule)))
                return
            for text in differences(old, was, new, now):
                self._say(path, text)
            if is_never(now.when):
                self._told[f"{path}.otherwise"] = None
            for part in dict.fromkeys(one.path for one in (*was.parts, *now.parts) if deep):
                self._compare(old, new, part, deep)
        elif now:
            self._found.append((new, now))
        elif old and was:
            for row, text in moved_rows(old, was, new):
                if row.path not in self._told:
                    self._say(row.path, text)
                    return
            self._say(path, removal(old, was), "" if was.value else old.words.note(path))

    def items(self, in_full: bool, flat: bool = False) -> list[Item]:
        if len(items := list(_worded(self._found, in_full))) <= _MOST_UNSORTED or flat:
            return items
        titles = {
            "actions": _("Actions"),
            "catalog": _("Catalog"),
            "words": _("Words"),
            "conditions": _("Conditions"),
            "modifiers": _("Modifiers"),
            "settings": _("Settings"),
            "tables": _("Tables"),
            "sheets": _("Sheets"),
        }
        groups: dict[str, list[Item | Addition]] = {title: [] for title in titles.values()}
        for section, one in zip(self._sections, self._found, strict=True):
            groups.setdefault(titles.get(section, _("In detail")), []).append(one)
        found = ((title, list(_worded(group, in_full))) for title, group in groups.items())
        return [Item(title, items=items, is_heading=True) for title, items in found if items]

    def tables(self) -> list[Entry]:
        added = (one for one in self._found if not isinstance(one, Item) and not one[1].parent)
        return [table(s.words, u.rule) for s, u in added if isinstance(u.rule, model.Table)]


def _worded(found: list[Item | Addition], in_full: bool) -> Iterator[Item]:
    def company(one: Item | Addition) -> tuple[str, int] | None:
        return None if isinstance(one, Item) else additions.company(one[1])

    for place, group in groupby(found, company):
        some = list(group)
        if place and (pairs := [one for one in some if not isinstance(one, Item)]):
            yield from additions.together(pairs[0][0], [unit for _stage, unit in pairs], in_full)
        else:
            for one in some:
                yield from [one] if isinstance(one, Item) else additions.alone(*one)
