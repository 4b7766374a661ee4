"""What a rule book is made of: chapters, entries, lists, tables and phrases.

A phrase is a string in which each name of the rules is set between control characters, which no
text from a file can hold. That lets phrases go through translated sentences as they are.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from ...base.language import _, contracted

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]+")
# A stretch of a phrase: the path of a rule and its name, or else plain words.
RUN = re.compile("\x01([^\x02]*)\x02([^\x03]*)\x03|([^\x01]+)")


@dataclass
class Item:
    """A line of a list. Its texts are phrases."""

    text: str
    note: str = ""
    marks: list[str] = field(default_factory=list)  # the house rules behind it
    items: "list[Item]" = field(default_factory=list)
    otherwise: "list[Item]" = field(default_factory=list)
    is_heading: bool = False


@dataclass
class Line:
    """A row of a table. With one cell, it heads the rows below."""

    cells: list[str]
    path: str = ""
    note: str = ""
    marks: list[str] = field(default_factory=list)


@dataclass
class Entry:
    title: str = ""
    path: str = ""
    note: str = ""
    facts: list[tuple[str, str]] = field(default_factory=list)
    steps: list[Item] = field(default_factory=list)
    bullets: list[Item] = field(default_factory=list)
    head: list[str] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    figures: list[tuple[str, str]] = field(default_factory=list)  # on a card: a label, a number


@dataclass
class Chapter:
    path: str
    title: str
    entries: list[Entry]


def plain(text: str) -> str:
    return _CONTROL.sub(" ", text)


def name(text: str, path: str = "") -> str:
    return f"\x01{plain(path)}\x02{plain(text)}\x03"


def capital(phrase: str) -> str:
    start = phrase.index("\x02") + 1 if phrase.startswith("\x01") else 0
    return phrase[:start] + phrase[start : start + 1].upper() + phrase[start + 1 :]


def listed(phrases: Iterable[str]) -> str:
    *most, last = list(phrases) or [_("nothing")]
    return _("{one} and {other}", one=", ".join(most), other=last) if most else last


def sentence(phrase: str, end: str = ".") -> str:
    ended = end == "." and phrase.rstrip("”»\u00a0").endswith((".", "!", "?"))
    return capital(phrase) + ("" if ended else end)


def runs(phrase: str) -> list[tuple[str, str, str]]:
    """The finished phrase, as `RUN` splits it."""
    return RUN.findall(contracted(phrase))


def in_words(phrase: str) -> str:
    return "".join(name + words for _path, name, words in runs(phrase))


def length(phrase: str) -> int:
    return len(in_words(phrase))
