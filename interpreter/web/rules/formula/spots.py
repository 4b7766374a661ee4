"""A place in the rules where a formula is being typed. It need not exist yet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from ....base.language import language
from ....base.problems import RulesError, Source, Span
from ....checking.build import Built, build
from ....checking.reach import Reach
from ....game.game import Game
from ....loading.assembly import Assembly
from ....loading.house_rules.draft import Draft, Operation
from ....loading.paths import Keys, child_shape, find, keys_of
from ....loading.schemas.shapes import Shape, sections_shape
from ....model.rules import Ruleset, Setup
from ....syntax.tree import Entry, Map, Node, Scalar
from ...requests import malformed
from ...selection import Bench, Selection, file_id

TYPED = "<typed>"  # the id of its source


@dataclass(frozen=True)
class Spot:
    path: str
    around: Mapping[str, str] = field(default_factory=dict)  # what a form has yet to write, by path
    before: str = ""  # if it is in a new step: the name of that step's neighbour
    after: str = ""
    lead: str = ""  # what a form writes in front of it, as `x in ` for a loop's list


class Tried:
    """The rule that holds the spot, checked with that text there."""

    def __init__(self, assembly: Assembly, rules: Ruleset, own: str, spot: Spot, text: str) -> None:
        self.keys, older = keys_of(spot.path), find(assembly.rules, spot.path)
        if older and older.span.source.id == own:
            older = older.previous if isinstance(older, Scalar) else None
        self.node = _typed(text, older)
        tree = _grafted(assembly.rules, spot, self.node)
        self.reach = Reach(assembly, rules, tree, self.keys)
        self.game = Game("", (), assembly, Built(self.reach.rules, Setup(), [], [], []))

    @classmethod
    def of(cls, asked: Selection, spot: Spot, text: str) -> "Tried":
        game, problems, stamps = (bench := asked.bench()).examine()
        found = (game.assembly, game.rules) if game else None
        if not (found := found or _despite_errors(bench, language(), frozenset(stamps.items()))):
            raise RulesError(problems)
        return cls(*found, file_id(asked.draft.file) if asked.draft else "", spot, text)


@lru_cache(maxsize=2)
def _despite_errors(bench: Bench, *_version: object) -> tuple[Assembly, Ruleset] | None:
    assembly = bench.assembly()
    return (assembly, build(assembly, assembly.rules, sound=False).rules) if assembly else None


def _typed(text: str, previous: Node | None = None) -> Scalar:
    source = Source("", text, TYPED)
    source.house_rule = TYPED
    return Scalar(text, Span(source, 0, len(text)), previous=previous)


def _grafted(rules: Map, spot: Spot, node: Scalar) -> Map:
    draft, keys, elsewhere = Draft(rules), keys_of(spot.path), _typed("").span

    def put(at: Keys, value: Node, beside: tuple[str, int] | None = None) -> None:
        _shapes(draft.rules, at)
        draft.apply(Operation(at, Entry(_typed(at[-1]), value), elsewhere, beside))

    steps = [n for n, shape in enumerate(_shapes(rules, keys), 1) if shape.name == "step_body"]
    if steps and (neighbour := spot.before or spot.after):
        put(keys[: steps[-1]], Map({}, elsewhere), (neighbour, int(not spot.before)))
    for path, text in spot.around.items():
        put(keys_of(path), _typed(text))
    put(keys, node)
    return draft.rules


def _shapes(rules: Map, keys: Keys) -> list[Shape]:
    shapes = [sections_shape()]
    for depth, key in enumerate(keys):
        if not (shape := child_shape(shapes[-1], key, find(rules, ".".join(keys[:depth])))):
            raise malformed("path")
        shapes.append(shape)
    return shapes[1:]
