"""What the forms for steps and for actions both need to know of a procedure."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from .....authoring.edits.steps import steps_in
from .....base.language import language
from .....checking.formulas.name_lookup import GLOBALS
from .....loading.paths import Keys, deepest, find, opened
from .....syntax.tree import Map, Node, entries_of, text_of
from ..base import Desk

_LISTS = ("steps", "otherwise")


def names_around(desk: Desk, keys: Keys) -> set[str]:
    """Those that a step or an input there would clash with, or hide."""
    rules = desk.rules
    taken = {*rules.values, *rules.word_paths, *GLOBALS, "ran", "actor"}
    for name, path in rules.calls.items():  # what can be called by its name alone
        if (rule := rules.rules.get(path)) and all(one.choice.default for one in rule.inputs):
            taken.add(name)
    taken |= entries_of(find(desk.tree, ".".join((*keys[:2], "inputs")))).keys()
    for depth in range(3, len(keys) - 1, 2):
        taken |= steps_in(find(desk.tree, ".".join(keys[:depth]))).keys()
        taken |= _item_of(find(desk.tree, ".".join(keys[: depth + 1])))
    own = (*keys[:2], "steps") if keys[2] == "inputs" else keys[:-1]
    return taken | {*_names_in(find(desk.tree, ".".join(own)))}


def _names_in(listed: Node | None) -> Iterator[str]:
    for name, step in steps_in(listed).items():
        yield from (name, *_item_of(step))
        for key in _LISTS if isinstance(step, Map) else ():
            yield from _names_in(step.get(key) if isinstance(step, Map) else None)


def _item_of(step: Node | None) -> set[str]:
    return {*re.findall(r"^\w+", text_of(step.get("for_each") if isinstance(step, Map) else None))}


def in_my_language(desk: Desk, keys: Keys, value: Any) -> Any:
    """What stands at `keys`, as a form's value, with its texts as this reader sees them."""
    if isinstance(value, list):
        return [in_my_language(desk, keys, item) for item in value] if keys[-1] in _LISTS else value
    texts = _texts(desk, keys) if deepest(desk.tree, keys).shape.keys else {}
    if not isinstance(value, Mapping):
        inner = [*entries_of(_opened(desk, keys))]
        return texts | {inner[0]: value} if texts and inner else value
    parts = {key: in_my_language(desk, (*keys, key), part) for key, part in value.items()}
    return texts | parts | texts


def _opened(desk: Desk, keys: Keys) -> Map | None:
    place = deepest(desk.tree, keys)
    return opened(place.node, place.shape, desk.tree)


def _texts(desk: Desk, keys: Keys) -> dict[str, str]:
    found, parts = dict[str, str](), entries_of(_opened(desk, keys))
    for translation in desk.assembly.translations:
        if translation.language == language() and (node := translation.texts.get(".".join(keys))):
            given = {key: e.value for key, e in entries_of(node).items()} or {"label": node}
            for key, text in given.items():
                is_stale = key in parts and parts[key].value.span.source.layer > translation.layer
                found |= {} if is_stale else {key: " ".join(text_of(text).split())}
    return found
