"""A YAML file as a tree that remembers where each part was written. Never changed in place."""

from dataclasses import dataclass
from typing import NamedTuple

from ..problems import Source, Span


@dataclass(frozen=True, eq=False)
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
        if source.text[first:last] == self.text:
            return Span(source, first + start, first + end)
        return self.span


@dataclass(frozen=True, eq=False)
class Seq:
    items: "tuple[Node, ...]"
    span: Span


class Entry(NamedTuple):
    key: Scalar
    value: "Node"


@dataclass(frozen=True, eq=False)
class Map:
    entries: dict[str, Entry]  # by the key's one spelling, in the file's order
    span: Span

    def get(self, key: str) -> "Node | None":
        entry = self.entries.get(key)
        return entry.value if entry else None


@dataclass(frozen=True, eq=False)
class Broken:
    """Stands for a part whose problem is already reported, so that nothing else blames it."""

    span: Span


Node = Scalar | Seq | Map | Broken
