"""All the files behind one name, put together: what `loading` hands to `check`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from ..base.language import language
from ..base.names import name_of
from ..base.problems import Source, Span
from ..syntax.tree import Entry, Map, Node, text_of
from .bundled import game_of
from .growth.history import History

Kind = Literal["ruleset", "house_rule", "encounter"]
Verb = Literal["remove", "add", "insert", "move", "change"]


@dataclass(frozen=True, eq=False)
class Edit:
    """One line of a house rule, with any `*` resolved to one path."""

    verb: Verb
    path: str  # of the thing removed, added, inserted, moved or changed
    span: Span  # the line of the house rule that asks for it
    before: Node | None
    after: Node | None
    replay: Callable[[], Map]

    @property
    def result(self) -> Map:
        """The ruleset, examples aside, once this edit is made. Worked out anew at each reading."""
        return self.replay()


@dataclass(frozen=True, eq=False)
class Translation:
    language: str
    layer: int  # of the file that it translates
    texts: Map  # path: a label, or a mapping of label, note, say and ask
    names: Map  # name: the label of any input, step or item that has none


@dataclass(frozen=True, eq=False)
class Layer:
    """The ruleset, one house rule or the encounter. Title and about are in the current language."""

    kind: Kind
    title: str
    about: str
    source: Source


@dataclass(frozen=True, eq=False)
class Party:
    """A file of characters in the encounter. Opened by itself, it is the encounter too."""

    side: str
    source: Source

    def is_on(self, side: str) -> bool:
        return name_of(side) == self.side


@dataclass(frozen=True, eq=False)
class Assembly:
    kind: Kind  # of the file that was asked for
    layers: tuple[Layer, ...]  # the ruleset, the house rules in order, then any encounter
    base: Map  # the ruleset's sections, includes merged, before any house rule
    edits: tuple[Edit, ...]
    rules: Map  # the sections in force; `examples` holds only those that `test` runs
    encounter: Map | None
    translations: tuple[Translation, ...]
    sources: tuple[Source, ...]  # every file read, and a `link:` note for each symbolic link
    complete: bool  # no file or section was lost to a problem, so unknown names are really unknown
    history: History
    memo: dict[Any, Any]  # what earlier checks of the game have left for the next
    examples_of_house_rules: tuple[tuple[str, Entry], ...] = ()  # also of those merely extended
    parties: tuple[Party, ...] = ()

    def glossary(self) -> dict[str, str]:
        """The translations' `names` in the current language. A later file has the last word."""
        ours = (one.names for one in self.translations if one.language == language())
        found = {name: text_of(e.value) for names in ours for name, e in names.entries.items()}
        renamed = self.history.renamed.items()
        return found | {new: found[old] for old, new in renamed if old in found}


def only_plays(layers: Sequence[Layer]) -> bool:
    """An encounter of a bundled game, whose examples it can't upset. They are then not checked."""
    kinds = [layer.kind for layer in layers]
    return kinds == ["ruleset", "encounter"] and bool(game_of(layers[0].source.id))
