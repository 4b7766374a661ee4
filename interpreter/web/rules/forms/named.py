"""What the forms for anything with a name share: to add it, copy it, change it and rename it."""

import re
from abc import abstractmethod
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from ....authoring.edits.naming import name_from
from ....authoring.edits.placing import Editing
from ....authoring.edits.references import renamed, spots, uses
from ....base.language import _, language
from ....base.names import fold
from ....loading.paths import Keys, children, deepest
from ....model.types import PLAIN
from ....syntax.yaml.writer import Value
from ... import offered
from .base import Complaint, Desk, Field, Form, Values, capital, text_in
from .controls import Controls

_IN_FORMULAS = ("settings", "words", "conditions", "tables", "formulas", "modifiers", "dice")


class Named(Form):
    """`how` is `add`, to what `keys` lead to, or `copy` or `edit` of it."""

    def __init__(self, desk: Desk, keys: Keys, how: str) -> None:
        super().__init__(desk, keys, how)
        self.under = keys if how == "add" else keys[:-1]
        self.source = None if how == "add" else desk.place(keys)
        self.is_new = how != "edit"
        self.controls = Controls(desk.rules, desk.game)

    @abstractmethod
    def content(self, values: Values) -> dict[str, Value]:
        """The keys that the form has a say in."""

    def whole(self, values: Values) -> Value:
        """Of a new one."""
        return self.content(values)

    def change(self, editing: Editing, keys: Keys, values: Values) -> None:
        update(editing, keys, self.content(self.start()), self.content(values))

    def verb(self) -> str:
        return _("Add") if self.is_new else _("Apply")

    def title(self) -> str:
        name = capital(self.desk.label(self.keys))
        return (
            _("A copy of {name}", name=name) if self.how == "copy" else self.desk.title(self.keys)
        )

    def start(self) -> dict[str, Any]:
        if self.is_new:
            return {}
        note = self.desk.rules.notes.get(".".join(self.keys), "")
        return {"label": self.desk.label(self.keys), "note": note}

    def around(self, fields: list[Field]) -> list[Field]:
        name = Field(key="label", label=_("Name"), kind="text", required=True)
        return [name, *fields, Field(key="note", label=_("Note"), kind="note", wide=True)]

    def write(self, values: Values) -> str:
        desk, keys = self.desk, self.place(values)
        if not self.is_new and keys != self.keys:
            desk = Desk(
                desk.bench, desk.file, renamed(desk.assembly, desk.own, self.keys, keys[-1])
            )
        editing = desk.editing()
        if self.is_new:
            whole = self.whole(values)
            if isinstance(whole, dict) and whole.get("label") == keys[-1]:
                del whole["label"]
            editing.put(keys, whole)
            self.follow(editing, keys, values)
        else:
            self.change(editing, keys, values)
        return editing.text

    def follow(self, editing: Editing, keys: Keys, values: Values) -> None:
        """Writes what else a new one needs."""

    def place(self, values: Values) -> Keys:
        label, desk = text_in(values.get("label")), self.desk
        if not self.is_new and label == desk.label(self.keys):
            return self.keys
        holder = deepest(desk.tree, self.under)
        siblings = children(holder, desk.tree) if holder.keys == self.under else ()
        others = [one.keys for one in siblings if self.is_new or one.keys != self.keys]
        if not (name := self._name(label, {keys[-1] for keys in others})):
            raise Complaint("label", label and _("Give it a name, with a letter or a digit in it."))
        if any(fold(desk.label(keys)) == fold(label) for keys in others):
            raise Complaint("label", _("Another has this name already."))
        return (*self.under, name) if self.is_new or self._may_be_respelt else self.keys

    def _name(self, label: str, taken: set[str]) -> str:
        rules, under = self.desk.rules, self.under
        if under[0] in _IN_FORMULAS and len(under) == 1:
            taken |= {*rules.values, *rules.calls, *rules.words, *rules.word_paths, *rules.dice}
            taken |= set(rules.sheets) | _hiding(self.desk, under[0])
        elif under == ("sheets",):
            taken |= {*PLAIN, *rules.words, *rules.sheets}
        elif under[0] == "words":
            taken |= {*rules.values, *rules.words, *rules.conditions}
        elif under[:2] == ("sheets", "character"):
            taken |= {"name", "side", "conditions"}
        taken -= set() if self.is_new else {self.keys[-1]}
        kind = under[-1] if under[0] == "catalog" else under[-1].removesuffix("s")
        return name_from(label, kind, taken, words=8 if under[0] == "catalog" else 5)

    @cached_property
    def _may_be_respelt(self) -> bool:
        """Its name follows its label if it came from that, and all that use it can follow too."""
        desk, keys = self.desk, self.keys
        if self._name(desk.label(keys), set()) != keys[-1] or not desk.editing().made(keys):
            return False
        mentions = (at for use in uses(desk.assembly, keys) for at in use.places)
        is_own = all(at.scalar.span.source.id == desk.own for at in mentions)
        return is_own and not files_that_name(desk, keys)

    def outcome(self, values: Values, after: Desk) -> Iterator[tuple[str, str]]:
        keys = self.place(values)
        is_read = len(keys) == 2 or keys[0] in ("sheets", "words")
        if is_read and text_in(values.get("label")) != self.start().get("label"):
            yield _("In formulas"), keys[-1]


def _hiding(desk: Desk, section: str) -> set[str]:
    """Where an input or a step has a setting's name, a formula would read that instead."""
    if section != "settings":
        return set(PLAIN) if section == "words" else set()
    paths = (spot.keys for spot in spots(desk.tree) if spot.is_key)
    return {keys[-1] for keys in paths if keys[-2:-1] in (("inputs",), ("steps",), ("otherwise",))}


def update(editing: Editing, keys: Keys, before: Values, after: Values) -> None:
    """Writes the keys that differ. A text that the house rule translates changes there."""
    for key in {**after, **before}:
        old, new = before.get(key), after.get(key)
        if old == new:
            continue
        if new is None:
            editing.drop((*keys, key))
        elif key in ("label", "note") and editing.translates(keys):
            editing.translate(language(), keys, new, key)
        elif key in ("inputs", "columns", "tallies") and isinstance(old, Mapping):
            for name in {**old, **new}:
                if name in old and name in new:
                    update(editing, (*keys, key, name), old[name], new[name])
                else:
                    update(editing, (*keys, key), {name: old.get(name)}, {name: new.get(name)})
        else:
            editing.put((*keys, key), new)


def files_that_name(desk: Desk, keys: Keys) -> list[offered.File]:
    """The game's files that may well mean that thing, but for the house rule and its bases."""
    spellings = (re.escape(keys[-1]).replace("_", "[-_ ]"), re.escape(fold(desk.label(keys))))
    ids = [layer.source.id for layer in desk.assembly.layers]
    pattern, known = rf"\b({'|'.join(spellings)})\b", ids[: ids.index(desk.own) + 1]
    is_made = desk.editing().made(keys)  # then no bundled file can mean it
    return [file for file in offered.holding(pattern, ids[0], known) if file.own or not is_made]
