"""The rules as they stood before and after each house rule."""

from dataclasses import replace
from functools import cached_property

from ....checking.build import build
from ....game.game import Game
from ....loading.assembly import Edit
from ....syntax.tree import Map
from ..spoken.formulas import Spoken
from ..spoken.steps import SpokenSteps
from .units import Unit, units


class Stage:
    """One state of the rules, in the words of one house rule."""

    def __init__(self, game: Game, characters: bool, file: str) -> None:
        self.words = Spoken(game, characters, file)
        self.whole = Spoken(game, characters)  # which spells `previous` out
        self.whole.labels = self.words.labels
        self.steps = SpokenSteps(self.words)

    @cached_property
    def units(self) -> dict[str, Unit]:
        return units(self.words)


class Stages:
    """Checking a state takes a while, so the first and the last stand for any that reads alike."""

    def __init__(self, game: Game, characters: bool, earlier: Game | None = None) -> None:
        """`earlier` is a state that is already checked: `game` with only its first house rules."""
        self.edits, self._game, self._characters = game.assembly.edits, game, characters
        self._games = {len(one.assembly.edits): one for one in (earlier, game) if one}
        self._stages: dict[tuple[int, str], Stage] = {}

    def before(self, edit: Edit) -> Stage:
        start = self._own(edit)[0]
        is_own = start in self._games or _touched(edit, self.edits[:start])
        return self._after(start if is_own else 0, "")

    def after(self, edit: Edit) -> Stage:
        count = self._own(edit)[-1] + 1 if self.later(edit) else len(self.edits)
        return self._after(count, edit.span.source.id)

    def later(self, edit: Edit) -> list[Edit]:
        """What other house rules go on to do to the same part."""
        return _touched(edit, self.edits[self._own(edit)[-1] + 1 :])

    def _own(self, edit: Edit) -> list[int]:
        return [n for n, one in enumerate(self.edits) if one.span.source is edit.span.source]

    def _after(self, count: int, file: str) -> Stage:
        if count not in self._games:
            game = self._game
            tree = self.edits[count - 1].result if count else game.assembly.base
            tree = Map({k: one for k, one in tree.entries.items() if k != "examples"}, tree.span)
            assembly = replace(game.assembly, encounter=None)
            built = build(assembly, tree, sound=False)
            self._games[count] = Game(game.target, game.house_rules, assembly, built)
        if (count, file) not in self._stages:
            self._stages[count, file] = Stage(self._games[count], self._characters, file)
        return self._stages[count, file]


def _touched(edit: Edit, others: tuple[Edit, ...]) -> list[Edit]:
    own = _stem(edit.path)
    return [e for e in others if own.startswith(_stem(e.path)) or _stem(e.path).startswith(own)]


def _stem(path: str) -> str:
    """A part's condition and its value are told together."""
    return path.removesuffix(".when").removesuffix(".value") + "."
