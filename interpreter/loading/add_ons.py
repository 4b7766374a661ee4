"""Finds the bundled house rule that has a name which the rules in play lack."""

import re
from collections.abc import Iterator, Sequence
from functools import cache as once
from typing import NamedTuple

from ..base.language import _
from ..base.names import name_of
from ..base.problems import Problems
from ..model.spellings import spelt, squeezed
from ..syntax.tree import Map, Node, Scalar, entries_of, items_of, text_of
from . import bundled, cache
from .disk import FileReader
from .paths import Keys, keys_of

_BY_OWNER = ("sheets", "catalog", "words")  # their names stand under a sheet or a list
_SECTIONS = ("conditions", "settings", "tables", "formulas", "modifiers", "procedures", "actions")
_LONGEST = 120


class _Added(NamedTuple):
    names: set[tuple[str, str]]  # the path that holds each, and one way to spell it
    notations: list[re.Pattern[str]]


def hint(in_play: Sequence[str], name: str, under: str = "", written: str = "") -> str:
    """Empty if no such house rule has it. `in_play` is a bundled game, then its house rules.

    `under` is the path where the name is wanted, and `written` the value, for notations.
    """
    if not in_play or len(name) > _LONGEST:
        return ""
    others = [rule for rule in bundled.house_rules(in_play[0]) if rule not in in_play]
    written = squeezed(written) if len(written) < _LONGEST and re.search(r"\d", written) else ""
    # Words with only spaces between them were read as one name.
    names = [spelt(name), *spelt(name).split("_")[:1] * under.startswith("words.")]
    found = (rule for one in names for rule in others if _has(rule, one, under, written))
    owner = next(found, None)
    if owner is None:
        return ""
    said = _(
        "It comes with the house rule {name}: name that in rules, extends or --with.",
        name=owner,
    )
    heirs = [rule for rule in others if f"\nextends: {owner}\n" in _text(rule)]
    return " ".join([said, *(_("{name} includes it.", name=rule) for rule in heirs)])


def _has(rule: str, name: str, under: str, written: str) -> bool:
    """Most files are ruled out by their text, and are never parsed."""
    if name and name in _spelling(rule):
        owners = {owner for owner, known in added(rule).names if known == name}
        if under in owners or (not under and any(not o.startswith("sheets.") for o in owners)):
            return True
    if not (written and "notations" in _text(rule)):
        return False
    return any(notation.fullmatch(written) for notation in added(rule).notations)


@once
def _text(rule: str) -> str:
    return FileReader().read(bundled.ids_for(rule)[0])


@once
def _spelling(rule: str) -> str:
    return name_of(_text(rule).replace("’", "'"))


@once
def added(rule: str) -> _Added:
    """Kept between runs, or the first mistake of each would wait for large files to be parsed."""
    found: _Added | None = cache.fetch(("added", rule))
    if found is None:
        found = _parsed(rule, reader := FileReader())
        cache.keep_bundled(("added", rule), reader.stamps, found)
    return found


def _parsed(rule: str, reader: FileReader) -> _Added:
    from .documents import Documents  # slow to import, and cached rules do without it

    documents = Documents(reader, Problems())
    file = documents.open(documents.typed(bundled.ids_for(rule)[0]), None)
    assert file
    names: dict[Keys, list[str]] = {}
    notations = []
    for path, content in entries_of(file.tree.get("add")).values():
        for keys, node in _below(keys_of(path.text), content):
            depth = 3 if keys[0] in _BY_OWNER else 2 if keys[0] in _SECTIONS else -1
            if len(keys) == depth:
                is_labelled = keys[0] in ("words", "conditions")
                names[keys] = [keys[-1], text_of(node) if is_labelled else ""]
            elif keys[depth:] in (("also",), ("label",)):
                names.setdefault(keys[:depth], []).extend(map(text_of, items_of(node)))
            elif keys[depth:][:1] == ("notations",) and keys[depth + 2 :] in ((), ("as",)):
                notations += [_pattern(node.text)] if isinstance(node, Scalar) else []
    for language in entries_of(file.tree.get("translations")).values():
        texts = language.value.get("texts") if isinstance(language.value, Map) else None
        for key, text in entries_of(texts).values():
            label = text.get("label") if isinstance(text, Map) else text
            names.get(keys_of(key.text), []).append(text_of(label))
    found = {(".".join(at[:-1]), spelt(one)) for at, ways in names.items() for one in ways}
    return _Added(found, notations)


def _below(keys: Keys, node: Node) -> Iterator[tuple[Keys, Node]]:
    yield keys, node
    is_list = keys == ("conditions",) or (keys[0] == "words" and len(keys) == 2)
    for item in items_of(node):
        if is_list and isinstance(item, Scalar):
            yield (*keys, name_of(item.text)), item
        for key, entry in entries_of(item).items():
            yield from _below((*keys, key), entry.value)


def _pattern(notation: str) -> re.Pattern[str]:
    """Its fields are taken to be figures or dashes, so that it fits few mistakes."""
    pieces = re.split(r"\{[^{}]*\}", notation)
    return re.compile(r"(?:\d\w*|-)".join(re.escape(squeezed(piece)) for piece in pieces))
