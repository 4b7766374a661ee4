"""An encounter under the rules before the change and after it."""

from dataclasses import replace
from functools import cached_property, lru_cache

from ...base.problems import RulesError
from ...game.game import Game
from ...game.lineage import lineage
from ...game.without import without
from ...loading.disk import path_of
from .. import folder
from ..selection import Selection
from ..setup.encounters import staged


class Sides:
    """Against the "game" as published, or else the rules without the draft.

    With no house rule on the bench, the change is those that the encounter names.
    """

    def __init__(self, asked: Selection, encounter: str, against: str) -> None:
        self._bench = staged(asked.bench(), encounter)
        draft = asked.draft and asked.draft.file
        self._kept = tuple(name for name in asked.with_ if name != draft and against != "game")
        named = dict.fromkeys([*asked.with_, *self._bench.house_rules])  # the draft extends some
        self._gone = tuple(name for name in named if name not in self._kept)

    @cached_property
    def after(self) -> Game:
        return self._bench.game()

    @cached_property
    def before(self) -> Game | None:
        """None if nothing is changed. Raises RulesError if the encounter needs the change."""
        bench, kept, gone = self._bench, self._kept, self._gone
        if not bench.house_rules:
            layers = (one for one in self.after.layers if one.kind == "house_rule")
            gone = tuple(path_of(layer.source.id) for layer in layers)
        if not gone:
            return None
        # This bench is the same from one edit to the next, so it is checked only once.
        unsaved = tuple(pair for pair in bench.unsaved if pair[0] not in gone)
        if plain := replace(bench, house_rules=kept, unsaved=unsaved).examine().game:
            return _without(plain, tuple(one for one in gone if lineage(one, "", folder.reader())))
        return _without(
            replace(bench, house_rules=(*kept, *gone)).game() if kept else self.after, gone
        )

    def both(self, formula: str | None = None, of: str | None = None) -> tuple[list[Game], bool]:
        """The games that can answer, and whether the one before had to be left out."""
        after = self.after
        try:
            if self.before and (formula or of):
                self.before.asked(formula or '""', of)
        except RulesError:
            return [after], True
        return [*filter(None, [self.before]), after], False


@lru_cache(maxsize=8)
def _without(game: Game, house_rules: tuple[str, ...]) -> Game:
    return without(game, house_rules, folder.root())
