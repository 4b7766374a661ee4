"""One file's text as a tree that fits its schema."""

import os
from collections.abc import Sequence
from functools import cached_property, lru_cache
from threading import Lock
from typing import Any, NamedTuple

from ..base.language import language
from ..base.problems import Problem, Problems, Source
from ..syntax.tree import Map, Node, Scalar
from ..syntax.yaml.keywords import FileKind
from ..syntax.yaml.reader import read
from .bundled import game_of
from .groundwork import groundwork_of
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
    """A file is parsed once, however many house rules are then tried on it."""
    if kind in ("encounter", "party"):  # their sources are told their place in a game
        return Parsing(Source(name, text, id), kind)
    if kind == "house_rule":
        shelf = _house_rules(id, text, language())
    elif game := game_of(id):
        shelf = groundwork_of(game).parsings
    else:
        shelf = _rulesets(id, text, language())
    return shelf.setdefault((name, text, id, kind), Parsing(Source(name, text, id), kind))


def take_places(house_rules: Sequence[Source]) -> bool:
    """Numbers them from 1, unless one has another number in some other game: it is then dropped."""
    with _placing:
        moved = [one for place, one in enumerate(house_rules, 1) if one.layer not in (0, place)]
        for source in moved:
            _house_rules(source.id, source.text, language()).clear()
        for place, source in enumerate(() if moved else house_rules, 1):
            source.layer = place
    return not moved


def _shelf(_id: str, _text: str, _language: str) -> dict[tuple[str, ...], Parsing]:
    return {}


# Apart, so that the drafts of a house rule never push a game out.
_house_rules, _rulesets = lru_cache(maxsize=40)(_shelf), lru_cache(maxsize=100)(_shelf)
_placing = Lock()
