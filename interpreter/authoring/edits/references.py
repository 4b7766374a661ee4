"""What speaks of a name: to say so before it goes, or to have it follow a new spelling."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from ...base.problems import Problems, Span
from ...checking.build import references
from ...loading.assembly import Assembly
from ...loading.growth.names import Names
from ...loading.growth.renaming import Reference, Renaming
from ...loading.paths import Keys, deepest
from ...model.expressions import Where
from ...syntax.tree import Map, Node, Scalar, Seq, entries_of, scalars_in
from ...syntax.yaml.reader import read
from ..splicing import WRITER

_references = lru_cache(maxsize=1)(references)  # a form asks again at each key that is pressed


class Spot(NamedTuple):
    """A key or a value in a tree. An item of a list goes by its number, but a step by its name."""

    keys: Keys
    span: Span
    is_key: bool


class Use(NamedTuple):
    keys: Keys  # of the value, or of the key, in which the name stands
    is_key: bool
    places: list[Where]


def spots(node: Node, keys: Keys = ()) -> Iterator[Spot]:
    if isinstance(node, Map):
        for name, (key, value) in node.entries.items():
            yield Spot((*keys, name), key.span, True)
            yield from spots(value, (*keys, name))
    elif isinstance(node, Seq):
        are_steps = keys[-1:] in (("steps",), ("otherwise",))
        for number, item in enumerate(node.items):
            yield from spots(item, keys if are_steps else (*keys, str(number)))
    else:
        older: Node | None = node
        while older:
            yield Spot(keys, older.span, False)
            older = older.previous if isinstance(older, Scalar) else None


def spot_of(among: Iterable[Spot], span: Span) -> Spot | None:
    found = [one for one in among if one.span.holds(span)]
    return min(found, key=lambda one: (one.span.end - one.span.start, one.is_key), default=None)


def uses(assembly: Assembly, keys: Keys) -> list[Use]:
    """Where the rules in force name that, or a part of it, from outside it."""
    start = f"{'.'.join(keys)}."
    mentions = [
        one.at
        for one in _references(assembly)
        if one.paths and all(f"{path}.".startswith(start) for path in one.paths)
    ]
    everywhere = [*spots(assembly.rules)] if mentions else []
    found: dict[Spot, Use] = {}
    for at in mentions:
        spot = spot_of(everywhere, at.scalar.span)
        if spot and spot.keys[: len(keys)] != keys:
            found.setdefault(spot, Use(spot.keys, spot.is_key, [])).places.append(at)
    return [*found.values()]


def respelt(places: Iterable[Where], name: str) -> str:
    """The text that they are all in, with another name in their stead."""
    text = ""
    for scalar, start, end in sorted({*places}, key=lambda at: -at.start):
        text = text or scalar.text
        text = text[:start] + name + text[end:]
    return " ".join(text.split())


def renamed(assembly: Assembly, own: str, keys: Keys, name: str) -> str:
    """The text of the house rule `own`, in whose formulas and paths that thing has another name."""
    source = next(source for source in assembly.sources if source.id == own)
    tree, names = read(source, Problems()).tree, Names()
    assert isinstance(tree, Map)
    names.read_house_rule(tree)
    declared = [one for one in (*names.added, *names.rewritten) if one.keys == keys]
    path, mentions = ".".join(keys), _references(assembly)
    if entry := entries_of(deepest(assembly.rules, keys[:-1]).node).get(keys[-1]):
        mentions = [*mentions, Reference(Where.all_of(entry.key), [path])]
    new = Renaming({path: name}, declared, mentions, [assembly.rules]).file(tree)
    pairs = zip(_texts(tree), _texts(new), strict=True)
    changed = {old.span: after.text for old, after in pairs if old.text != after.text}
    text = source.text
    for span in sorted(changed, key=lambda span: -span.start):
        old, after = text[span.start : span.end], changed[span]
        if old[0] in "\"'>|" or "\n" in old:
            after = WRITER.flow(" ".join(after.split())) + old[len(old.rstrip()) :]
        text = text[: span.start] + after + text[span.end :]
    return text


def _texts(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Map):
        for key, value in node.entries.values():
            yield key
            yield from _texts(value)
    elif isinstance(node, Seq):
        for item in node.items:
            yield from _texts(item)
    else:
        yield from scalars_in(node)
