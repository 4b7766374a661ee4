"""A YAML file as a tree that remembers where each part was written. Never changed in place."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..base.problems import Source, Span

_VISIBLE = re.compile(r"\S")
# What stands for one character of the text, in each style that has escapes.
_WRITTEN = {
    "'": re.compile(r"''|\S"),
    '"': re.compile(
        r"(?P<blank>\\[\sntrfvNLP_])|\\u[dD][89abAB]..\\u.{4}|\\(?P<code>x..|u.{4}|U.{8})|\\.|\S"
    ),
}


@dataclass(frozen=True, eq=False, repr=False)
class Scalar:
    """A value as text. What it means depends on where it stands."""

    text: str
    span: Span
    style: str = ""  # "" when plain, else the quote or block sign that opens it
    previous: "Node | None" = None  # what a house rule replaced with it

    @classmethod
    def typed(cls, text: str, name: str) -> "Scalar":
        """Text that comes from a prompt or the command line, not from a file."""
        return cls(text, Span(Source(name, text), 0, len(text)))

    def part(self, start: int, end: int) -> Span:
        """Where `text[start:end]` stands in the file."""
        source, first, last = self.span
        if last - first == len(self.text) and source.text.startswith(self.text, first):
            return Span(source, first + start, first + end)
        offsets, written = self._alignment
        if not written or len(written) != len(offsets):
            return self.span
        low, high = bisect_left(offsets, start), bisect_left(offsets, end)
        if low < high:
            return Span(source, written[low][0], written[high - 1][1])
        point = written[low][0] if low < len(written) else written[-1][1]
        return Span(source, point, point)

    @cached_property
    def _alignment(self) -> tuple[list[int], list[tuple[int, int]]]:
        """The visible characters, in the text and in the file: folding only ever changes blanks."""
        source, first, last = self.span
        if self.style in ("|", ">"):
            first = max(first, source.text.find("\n", first, last))
        elif self.style:
            first, last = first + 1, last - 1
        written = _WRITTEN.get(self.style, _VISIBLE).finditer(source.text, first, last)
        offsets = [match.start() for match in _VISIBLE.finditer(self.text)]
        return offsets, [match.span() for match in written if not _is_blank(match)]


def _is_blank(match: re.Match[str]) -> bool:
    if match.lastgroup == "code":
        return chr(int(match["code"][1:], 16)).isspace()
    return match.lastgroup == "blank"


@dataclass(frozen=True, eq=False, repr=False)
class Seq:
    items: "tuple[Node, ...]"
    span: Span


class Entry(NamedTuple):
    key: Scalar
    value: "Node"


@dataclass(frozen=True, eq=False, repr=False)
class Map:
    entries: dict[str, Entry]  # by the key's one spelling, in the file's order
    span: Span

    def get(self, key: str) -> "Node | None":
        entry = self.entries.get(key)
        return entry.value if entry else None

    def without(self, key: str) -> "Map":
        return Map({name: entry for name, entry in self.entries.items() if name != key}, self.span)


@dataclass(frozen=True, eq=False, repr=False)
class Broken:
    """Stands for a part whose problem is already reported, so that nothing else blames it."""

    span: Span


Node = Scalar | Seq | Map | Broken


def is_empty(node: Node | None) -> bool:
    """Whether nothing was written after the key."""
    return isinstance(node, Scalar) and not node.text


def items_of(node: Node | None) -> tuple[Node, ...]:
    """The items of a list, where one item may stand for a list of one."""
    if isinstance(node, Seq):
        return node.items
    return () if node is None or is_empty(node) else (node,)


def entries_of(node: Node | None) -> dict[str, Entry]:
    return node.entries if isinstance(node, Map) else {}


def text_of(node: Node | None) -> str:
    return node.text.strip() if isinstance(node, Scalar) else ""


def are_alike(one: object, other: object) -> bool:
    """Whether two trees, or tuples that hold some, say the same thing from the same places."""
    waiting = [(one, other)]
    for ours, theirs in waiting:
        if ours is theirs:
            continue
        if type(ours) is not type(theirs):
            return False
        if isinstance(ours, Scalar | Seq | Map | Broken):
            waiting += [(getattr(ours, k), getattr(theirs, k)) for k in ours.__match_args__]
        elif isinstance(ours, dict) and isinstance(theirs, dict):
            waiting.append((tuple(ours.items()), tuple(theirs.items())))
        elif isinstance(ours, tuple) and isinstance(theirs, tuple) and len(ours) == len(theirs):
            waiting += zip(ours, theirs, strict=True)
        elif ours != theirs:
            return False
    return True


def scalars_in(node: Node) -> Iterator[Scalar]:
    """Every value under `node`, keys aside."""
    if isinstance(node, Scalar):
        yield node
    elif isinstance(node, Seq):
        for item in node.items:
            yield from scalars_in(item)
    elif isinstance(node, Map):
        for entry in node.entries.values():
            yield from scalars_in(entry.value)
