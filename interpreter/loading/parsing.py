"""One file's text as a tree that fits its schema."""

import os
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from ..base.language import language
from ..base.problems import Problem, Problems, Source
from ..syntax.tree import Map, Node, Scalar
from ..syntax.yaml.keywords import FileKind
from ..syntax.yaml.reader import read
from .bundled import game_of
from .schemas.conformer import Conformer
from .schemas.shapes import shape_of


class Parsed(NamedTuple):
    tree: Node | None
    problems: tuple[Problem, ...]
    damaged: bool  # lines were left out
    lost: bool  # something that others may name was dropped


class Parsing:
    """The work is done when `result` is first read."""

    def __init__(self, source: Source, kind: FileKind) -> None:
        self.source, self._kind = source, kind
        self.memo: dict[Any, Any] = {}  # see `Assembly`

    @cached_property
    def result(self) -> Parsed:
        problems = Problems()
        reading = read(self.source, problems)
        tree, conformer = reading.tree, Conformer(problems, reading.damaged)
        if isinstance(tree, Map):
            owner = Scalar(os.path.basename(self.source.name), tree.span.first_line)
            shape = shape_of("ruleset" if self._kind == "part" else self._kind)
            tree = conformer.conform(tree, shape, owner)
        return Parsed(tree, tuple(problems), reading.damaged, conformer.lost)


def parsing_of(name: str, text: str, id: str, kind: FileKind) -> Parsing:
    """A ruleset's files are parsed once, however many house rules are then tried on it."""
    if kind in ("house_rule", "encounter", "party"):  # their sources are told their place in a game
        return Parsing(Source(name, text, id), kind)
    return (_bundled if game_of(id) else _users)(name, text, id, kind, language())


def _new(name: str, text: str, id: str, kind: FileKind, _language: str) -> Parsing:
    return Parsing(Source(name, text, id), kind)


# Apart, so that the drafts of a file being edited never push a bundled game out.
_bundled, _users = lru_cache(maxsize=400)(_new), lru_cache(maxsize=100)(_new)
