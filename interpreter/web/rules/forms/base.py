"""What a form is made of. Its values are JSON: texts, and lists and mappings of them."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, TypedDict

from ....authoring.edits.steps import StepEditing
from ....authoring.splicing import typed_value
from ....base.language import _
from ....base.problems import Problem, RulesError
from ....loading.paths import Keys, Place, deepest, keys_of
from ....loading.schemas.shapes import sections_shape
from ....syntax.yaml.writer import Value
from ...requests import Refusal
from ...selection import Bench, file_id

Values = Mapping[str, Any]
Kind = (
    Literal["text", "note", "formula", "choice", "flag", "ticks", "file", "cells", "remark"]
    | Literal["list", "group", "record", "grid", "range"]
)
_PATH = re.compile(rf"\b({'|'.join(sections_shape().keys)})(\.[\w+-]+)+")
_STRUCTURE = ("rows", "steps", "otherwise", "inputs", "columns", "requires", "cost", "value")


class Choice(TypedDict, total=False):
    value: str
    label: str
    group: str


class Field(TypedDict, total=False):
    key: str
    label: str
    kind: Kind
    hint: str
    default: str  # what holds while it is left empty, for people
    usual: Any  # the same, as a value
    options: list[Choice]
    fields: list["Field"]  # of a group or a record; one for each item of a list; a grid's columns
    blank: Any  # a new item of a list
    each: bool  # a list may well want one of each option, as a deck does
    adds: str  # the label of the button that adds one
    required: bool
    more: bool  # folded away at first
    wide: bool
    reloads: bool  # the other fields depend on it
    spot: dict[str, Any]  # where a formula stands, for its box to offer the names in reach


class Complaint(Refusal):
    """About the field at `key`, with dots for one inside another."""

    def __init__(self, key: str, message: str = "") -> None:
        """With no message, the field is not filled in yet."""
        super().__init__(message or _("This is needed."))
        self.key, self.unfilled = key, not message


class Desk:
    """The rules in force, with the house rule being edited as `text` has it."""

    def __init__(self, bench: Bench, file: str, text: str) -> None:
        self.bench, self.file, self.text = bench.with_text(file, text), file, text
        self.own = file_id(file)
        self.game, self.problems, _stamps = self.bench.examine()
        # With errors in it too, since a form may be the way to mend them.
        if not (game := self.bench.attempt().game):
            raise RulesError(self.problems)
        self.assembly, self.tree, self.rules = game.assembly, game.assembly.rules, game.rules

    def editing(self) -> StepEditing:
        return StepEditing(self.text, self.assembly, self.own)

    def place(self, keys: Keys) -> Place:
        if (place := deepest(self.tree, keys)).keys != keys:
            raise Refusal(_("The house rule has just changed. Try again."))
        return place

    def label(self, keys: Keys) -> str:
        if keys[0] == "tables" and keys[2:3] == ("rows",) and keys[-1] in self.rules.word_paths:
            return self.rules.word_label(keys[-1])
        is_sheets = keys[0] in ("catalog", "checks") and len(keys) in (2, 4)
        return self.rules.label(".".join(("sheets", keys[1], *keys[3:]) if is_sheets else keys))

    def title(self, keys: Keys) -> str:
        """Where something is in the rules, by labels: `Trooper › Weapon`."""
        shape, found = deepest(self.tree, ()).shape, []
        for depth, key in enumerate(keys, 1):
            inner = deepest(self.tree, keys[:depth])
            is_named = key not in shape.keys and key not in _STRUCTURE and inner.keys[-1:] == (key,)
            if is_named and (depth > 2 or keys[0] != "catalog" or len(keys) == 2):
                found.append(capital(self.label(keys[:depth])))
            shape = inner.shape
        return " › ".join(found) or _("The fight")


class Form(ABC):
    """`keys` are those of the part that it was opened on, and `how` says what to do with it."""

    def __init__(self, desk: Desk, keys: Keys, how: str) -> None:
        self.desk, self.keys, self.how = desk, keys, how

    @abstractmethod
    def title(self) -> str: ...

    def verb(self) -> str:
        return _("Apply")

    def start(self) -> dict[str, Any]:
        return {}

    @abstractmethod
    def fields(self, values: Values) -> list[Field]: ...

    @abstractmethod
    def write(self, values: Values) -> str:
        """The house rule's new text."""

    def place(self, values: Values) -> Keys:
        """Where it writes. A problem under there goes to the field that has the remaining keys."""
        return self.keys

    def field_at(self, keys: Keys, values: Values) -> Keys:
        """For a form whose fields are not laid out as the keys that they write."""
        return keys

    def problems(self, values: Values) -> Sequence[Problem]:
        """Those that checking the new text would not find, or not place as well."""
        return ()

    def elsewhere(self, problem: Problem) -> Problem:
        """One that it brings about in another rule, with labels in place of paths."""
        message = _PATH.sub(lambda path: self.desk.title(keys_of(path[0])), problem.message)
        return replace(problem, message=message, hint="" if problem.related else problem.hint)

    def outcome(self, values: Values, after: Desk) -> Iterator[tuple[str, str]]:
        """What applying it would do, where the fields don't make that plain: names and texts."""
        return iter(())


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def text_in(value: object) -> str:
    """On one line, and with nothing that a file would refuse."""
    words = value.split() if isinstance(value, str) else ()
    return "".join(
        sign for sign in " ".join(words) if sign.isprintable() or sign == "\u200d"
    ).strip()


def items_in(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def parts_in(value: object) -> Values:
    return value if isinstance(value, Mapping) else {}


def content(fields: Sequence[Field], values: object) -> dict[str, Value]:
    """As a file holds them, less those left empty. What a grid holds is for its form to say."""
    given = parts_in(values)
    found = {one["key"]: _content(one, given.get(one["key"])) for one in fields if "key" in one}
    return {key: value for key, value in found.items() if value is not None}


def _content(field: Field, value: object) -> Value:
    kind, inner = field["kind"], field.get("fields", [])
    if kind in ("list", "ticks") and isinstance(value, list):
        items = map(_content, inner, value) if kind == "list" else map(text_in, value)
        return [item for item in items if item]
    if kind == "group":  # the words that it leaves out would be blank, whatever it is like
        usual = {one["key"]: one["usual"] for one in inner if one.get("usual")}
        return usual | given if (given := content(inner, value)) else None
    if kind == "record" and isinstance(value, Mapping):
        given = content(inner, value)
        return given["like"] if [*given] == ["like"] else given
    text = text_in(value)
    return (typed_value(text) if kind == "formula" else text) or None
